"""Grades on each scale, and thresholds as a teacher types them."""

import pytest

from bot.classroom.points import scales
from bot.classroom.refusal import Refusal
from bot.store.classes import Class, Scale, VerdictMode


def class_on(scale, thresholds=None):
    settings = ("uk", "UTC", VerdictMode.CHAT, True, 5, 0.97, False)
    return Class(1, -1, "8-A", True, None, None, *settings, scale, thresholds)


@pytest.mark.parametrize(
    ("scale", "points", "out_of", "grade"),
    [
        (Scale.POINTS, 2.5, 8, "2,5/8"),
        (Scale.PER_CENT, 5, 8, "63%"),
        (Scale.FIVE, 0.7, 1, "4"),
        (Scale.FIVE, 6.9, 10, "3"),
        (Scale.FIVE, 0, 10, "2"),
        (Scale.LETTERS, 0.3 + 0.3 + 0.3, 1, "A"),
        (Scale.LETTERS, 5, 10, "F"),
        (Scale.TWELVE, 0, 12, "1"),
        *((Scale.TWELVE, points, 12, str(points)) for points in range(1, 13)),
    ],
)
def test_points_become_a_grade(scale, points, out_of, grade):
    assert scales.grade(points, out_of, class_on(scale)) == grade


def test_a_class_has_its_own_thresholds():
    assert scales.grade(6, 10, class_on(Scale.FIVE, (80, 60, 40))) == "4"


@pytest.mark.parametrize(
    ("text", "thresholds"),
    [
        *((text, (85, 65, 40)) for text in ("85 65 40", "85%, 65%, 40%", "85,65,40", "40 65 85")),
        ("87,5 65 40", (87.5, 65, 40)),
        ("5: 85", (85, 70, 50)),
        ("5 - 85%\n3 - 45%", (85, 70, 45)),
    ],
)
def test_typed_thresholds(text, thresholds):
    assert scales.read_thresholds(text, class_on(Scale.FIVE)) == thresholds


@pytest.mark.parametrize(
    "text", ["85 65", "85 85 40", "120 65 40", "85 40 65", "7: 85", "4: 95", "85 65 40 or so", ""]
)
def test_thresholds_that_do_not_fit_are_refused(text):
    with pytest.raises(Refusal):
        scales.read_thresholds(text, class_on(Scale.FIVE))
