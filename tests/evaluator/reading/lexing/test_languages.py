"""A language is one data file."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import evaluator
from evaluator.reading import stem
from evaluator.reading.lexing.lexicon import detect_language

POLISH = """
own_letters = "ąćęłńśźż"
decimal_comma = true
dash_is_verb = true
suffixes = "a i y ów"

[cardinals]
4 = "cztery"
5 = "pię(ć|ciu)"
20 = "dwadzieścia"

[operators]
"*" = "razy"

[units]
kg = "kilogram(|y|ów)"

[roles]
equals = "to, równa się"
answer = "odpowiedź"
"""
READ_POLISH = """
from evaluator.reading import read_solution
reading = read_solution("cztery razy pięć równa się dwadzieścia. Odpowiedź: 1,250 kilogramów")
answer = reading.answer
print(reading.steps[0].holds, answer.value.text, answer.value.unit.name, answer.explicitness)
"""


def test_adding_a_file_adds_a_language(tmp_path):
    package = tmp_path / "evaluator"
    shutil.copytree(Path(evaluator.__file__).parent, package)
    (package / "reading/languages/pl.toml").write_text(POLISH, encoding="utf-8")
    (tmp_path / "read_polish.py").write_text(READ_POLISH, encoding="utf-8")
    printed = subprocess.check_output([sys.executable, tmp_path / "read_polish.py"], text=True)
    assert printed.split() == ["True", "1.25", "kg", "marked"]


@pytest.mark.parametrize(
    ("text", "fallback", "code"),
    [
        ("so there are 5 left", "uk", "en"),
        ("відповідь 5", "en", "uk"),
        ("получилось 5", "uk", "ru"),
        ("2 год", "uk", "uk"),
        ("1 год", "ru", "ru"),
        ("1,500", "ru", "ru"),
        ("1,500", "", "en"),
    ],
)
def test_a_text_too_short_to_tell_takes_the_statements_language(text, fallback, code):
    assert detect_language(text, fallback).code == code


@pytest.mark.parametrize(
    "forms", ["Apples apple", "цукерка цукерки цукерок", "олівець олівці олівців", "чашка чашек"]
)
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1
