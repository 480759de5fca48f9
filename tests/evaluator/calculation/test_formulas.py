"""The file of school formulas, and applying it to a statement."""

import re
import tomllib
from fractions import Fraction
from importlib.resources import files

import pytest

from evaluator.calculation.formula_file import school_formulas
from evaluator.calculation.formulas import by_formulas
from evaluator.story.quantities import read_story


def data(package, name):
    return tomllib.loads(files(package).joinpath(name).read_text(encoding="utf-8"))


def test_every_subject_has_words_in_every_language():
    words = data("evaluator.calculation", "formulas.toml")["words"]
    cues = data("evaluator.story", "cues.toml")["en"]
    assert words["en"].keys() == words["uk"].keys() == words["ru"].keys()
    subjects = {name for each in school_formulas() for either in each.subjects for name in either}
    assert subjects <= words["en"].keys() | cues.keys()
    assert all(re.fullmatch(r"[a-z_]+", each.name) and each.inputs for each in school_formulas())


@pytest.mark.parametrize(
    ("statement", "answer", "name"),
    [
        ("Катети прямокутного трикутника 6 і 8. Знайдіть гіпотенузу.", 10, "pythagoras"),
        ("A right triangle has a leg 5 and hypotenuse 13. Find its area.", 30, "triangle_area"),
        ("In triangle ABC, AB = 8, AC = 5 and angle A = 60°. Find BC.", 7, "cosine_rule"),
        ("Основания трапеции 7 и 13, высота 6. Найдите площадь.", 60, "trapezium_area"),
        ("Диагонали ромба равны 16 и 12. Найдите его периметр.", 40, "square_perimeter"),
        ("A cone has radius 6 and slant height 10. Find its volume.", "301.6", "cone_volume"),
        ("Знайдіть суму 20 членів арифметичної прогресії 7, 11, 15", 900, "arithmetic_sum"),
        ("Find the fifth term of a geometric sequence with a = 2, r = 3.", 162, "geometric_term"),
        ("In how many ways can 3 of 10 pupils be chosen?", 120, "combinations"),
        ("Find each interior angle of a regular octagon.", 135, "polygon_angle"),
    ],
)
def test_a_named_subject_finds_its_formula(statement, answer, name):
    found = by_formulas(read_story(statement), Fraction(answer), Fraction(0))
    assert name in [each.name for each in found]


@pytest.mark.parametrize(
    ("statement", "answer"),
    [
        ("A garden is 6 by 8. What is its size?", 10),
        ("A farmer has 5 cows and 8 hens. How many legs are there?", 36),
        ("A rectangle has sides 6 and 4. Find its area.", 20),
    ],
)
def test_a_formula_must_be_called_for_and_give_what_is_asked(statement, answer):
    assert not by_formulas(read_story(statement), Fraction(answer), Fraction(0))
