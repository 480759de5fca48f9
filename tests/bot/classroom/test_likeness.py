"""When two solutions make the same mistake, and how they differ."""

import pytest

from bot.classroom import likeness
from evaluator import Verdict


def step_of(text, diagnosis):
    verdict = Verdict(0, 0.1, True, mistake=(0, len(text)), diagnosis=diagnosis)
    return likeness.mistake(text, verdict).step


@pytest.mark.parametrize(
    ("one", "other", "diagnosis", "same"),
    [
        ("3x = 8 - 6", "3y - y = 2", "sign", True),
        ("48 - 29 = 21", "48-29=21 rolls", "arithmetic", True),
        ("48 - 29 = 21", "48 - 29 = 29", "arithmetic", False),
        ("2,5 * 4 = 8", "2.50 · 4 = 8", None, True),
        ("it must be odd", "it must be even", None, False),
    ],
)
def test_a_mistake_is_told_by_its_name_or_else_by_its_numbers(one, other, diagnosis, same):
    assert (step_of(one, diagnosis) == step_of(other, diagnosis)) is same


def test_differences_show_what_was_added_and_dropped():
    changes = likeness.differences("so 19 rolls are left", "so 19 buns are left")
    assert {("dropped", " rolls"), ("added", " buns")} <= set(changes)
    assert likeness.differences("48 - 29", "48-29") == []
