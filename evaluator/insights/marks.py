"""Which solutions stand as correct, once labels have been changed and repeated."""

from collections.abc import Sequence

from evaluator.model import Label
from evaluator.reading import fingerprint


def standing(marks: Sequence[Label], labels: Sequence[Label], *, correct: bool) -> list[str]:
    """The texts of `marks` that count as `correct`: the latest label on that working decides."""
    if not labels or len({each.correct for each in (*marks, *labels)}) == 1:
        return [mark.solution for mark in marks if mark.correct == correct]
    latest = {fingerprint(label.solution): label.correct for label in labels}
    return [m.solution for m in marks if latest.get(fingerprint(m.solution), m.correct) == correct]
