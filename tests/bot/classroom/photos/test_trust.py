"""How much the bot checks and asks, as its verdicts stand or fall."""

from types import SimpleNamespace

import pytest

from bot.classroom.grading import marking, refitting


@pytest.mark.parametrize(
    ("history", "misses"),
    [("", 0), ("++-", 1), ("-++", 1), ("-+++", 0), ("--+-", 3), ("-------+++", 2)],
)
def test_confirmed_verdicts_wipe_out_misses(history, misses):
    assert refitting.recent_misses(sign == "+" for sign in history) == misses


@pytest.mark.parametrize(("misses", "share"), [(0, 0.05), (1, 0.2), (2, 0.35)])
def test_spot_checks_grow_with_misses(misses, share):
    problem = SimpleNamespace(misses=misses)
    checked = sum(marking.is_spot_check(number, problem) for number in range(1, 1001))
    assert checked == pytest.approx(1000 * share, abs=3)
