"""The first mistake of whole solutions: where it is, and what it is called."""

import random
from pathlib import Path

import pytest

from evaluator import Problem, fit
from evaluator.diagnosis import Diagnosis


def examples():
    for line in Path(__file__).with_name("mistakes.txt").read_text("utf-8").splitlines():
        if line.startswith("= "):
            problem = Problem(*line[2:].split(" || "))
        elif line and not line.startswith("#"):
            name, marked = line.replace(" ⏎ ", "\n").split(" ", 1)
            yield problem, name, marked


def quoted(problem, text):
    verdict = fit(problem).grade(text)
    assert verdict.score == 0
    return verdict.mistake and text[slice(*verdict.mistake)], verdict.diagnosis


@pytest.mark.parametrize(("problem", "name", "marked"), list(examples()))
def test_the_mistake_is_found_and_named(problem, name, marked):
    text = marked.replace("«", "").replace("»", "")
    verdict = fit(problem).grade(text)
    assert (verdict.score, verdict.diagnosis) == (0, name)
    if "«" in marked:
        assert marked.index("«") <= verdict.mistake[0] < verdict.mistake[1] <= marked.index("»")


def test_every_name_has_an_example():
    assert {name for _, name, _ in examples()} | {"irrelevant_quantity"} == set(Diagnosis)


TRIANGLE = Problem("A right triangle has a hypotenuse of 13 and a leg of 5. Find its area.", "30")
QUADRATIC = Problem("Розв'яжіть рівняння x² − 7x + 12 = 0.", "3; 4")
CHANGE = Problem("Sam buys 4 pens at $1.20 each and pays with $10. What is his change?", "5.20")


@pytest.mark.parametrize(
    ("problem", "text", "step", "name"),
    [
        (TRIANGLE, "13²-5²=144, √144=12, 12*5=60. Answer: 60", "12*5=60", "wrong_formula"),
        (QUADRATIC, "Д=1 х1=(7+1)/2=4 х2=(7-1)/2=2", "х2=(7-1)/2=2", "arithmetic"),
        (CHANGE, "4*1.2=4.8 10-4.8=6.20", "10-4.8=6.20", "arithmetic"),
        (Problem("Solve 2x + 3 = 11.", "4"), "2x=14\nx=7", "2x=14", "sign"),
        (Problem("Solve 5x − 5 = 20.", "5"), "5x=20\nx=4", "5x=20", "miscopied"),
        (
            Problem("A shop had 288 eggs and sold 215. How many are left?", "73"),
            "288 - 251 = 37",
            "288 - 251 = 37",
            "miscopied",
        ),
    ],
)
def test_one_whole_step_is_quoted_with_the_key_alone(problem, text, step, name):
    assert quoted(problem, text) == (step, name)


@pytest.mark.parametrize(
    ("problem", "answer", "name"),
    [
        (Problem("Work out 1/2 + 1/3.", "5/6"), "2/5", "fraction_rule"),
        (Problem("Work out 3 + 4 × 5.", "23"), "35", "order_of_operations"),
        (Problem("Expand (x + 3)².", "x² + 6x + 9"), "x² + 9", "false_distribution"),
        (Problem("Solve 3x + 5 = 20.", "5"), "x = 25/3", "sign"),
        (QUADRATIC, "x = 4", "lost_solution"),
        (
            Problem("A coat costs £72 after a 20% cut. Find its old price.", "90"),
            "86.4",
            "percent_base",
        ),
        (Problem("Solve 3x + 5 = 20.", "5"), "x = 417", None),
        (CHANGE, "$7.13", None),
    ],
)
def test_a_bare_answer_is_named_only_if_a_known_mistake_gives_it(problem, answer, name):
    assert quoted(problem, f"Answer: {answer}")[1] == name


PIECES = "x x 0 1 2 7 1/2 0.5 π 10^400 (x+1) √x |x| sin(x) log2(x) (1;2) 30° 5% n"


def test_odd_mathematics_gives_a_true_span_or_none():
    chance = random.Random(14)
    pieces = PIECES.split()
    signs = [*"+-*/^===<≥±,\n", " or ", "\nAnswer: "]
    graders = [fit(problem) for problem in dict.fromkeys(each for each, _, _ in examples())]
    for _ in range(400):
        parts = (chance.choice(pieces) + chance.choice(signs) for _ in range(chance.randint(1, 9)))
        text = "".join(parts) + chance.choice(pieces)
        mistake = chance.choice(graders).grade(text).mistake
        assert mistake is None or 0 <= mistake[0] < mistake[1] <= len(text), text
