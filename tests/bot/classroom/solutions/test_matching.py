"""Which problem a text is about."""

from types import SimpleNamespace

import pytest

from bot.classroom.solutions import matching

TRAIN = "A train goes at 65 km/h for 4 hours. How far does it go?"
BOXES = "There are 5 boxes of 60 nails, and 20 are lost. How many are left?"
ROLLS = "A baker made 48 rolls and 15 pies. She sold 29 rolls. How many rolls are left?"


def problems(*statements):
    return [SimpleNamespace(number=n, statement=s) for n, s in enumerate(statements, 1)]


@pytest.mark.parametrize(
    ("text", "other", "own", "is_asked"),
    [
        ("48 - 29 = 19", ROLLS, TRAIN, True),
        ("5 * 60 = 300, 300 - 20 = 280", BOXES, TRAIN, True),
        ("60*4=240 5*4=20 240+20=260", BOXES, TRAIN, False),
        ("3/4", "Find 3/4 + 1/6.", "Reduce 18/24.", False),
    ],
)
def test_another_problem_must_suit_clearly_better(text, other, own, is_asked):
    assert matching.suits_better(text, other, than=own) is is_asked


def test_a_copied_formula_outweighs_shared_numbers():
    among = problems("Share 10 sweets as 5 to 3.", "Differentiate y = 5x² + 3x.")
    assert matching.best_fits("y'=(5x²+3x)'=10x+3", among) == among[1:]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("80*0.15=10", [1]),
        ("2x=8, x=4", [2]),
        ("the odd ones pair up", [3]),
        ("80", []),
        ("80-3=77", []),
    ],
)
def test_among_a_few_problems_a_single_tie_is_enough(text, numbers):
    among = problems("Find 15% of 80.", "Solve 2x+3=11.", "Prove that odd plus odd is even.")
    assert [problem.number for problem in matching.only_tie(text, among)] == numbers
