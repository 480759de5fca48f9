"""Which solutions stand as correct, once labels have been changed and repeated."""

from collections.abc import Sequence

from evaluator.insights.model import Dossier, HandedIn
from evaluator.model import Label
from evaluator.reading import fingerprint


def standing(marks: Sequence[Label], labels: Sequence[Label], *, correct: bool) -> list[str]:
    """List the texts of `marks` that count as `correct`. The latest label on each decides."""
    if not labels or len({each.correct for each in (*marks, *labels)}) == 1:
        return [mark.solution for mark in marks if mark.correct == correct]
    latest = {fingerprint(label.solution): label.correct for label in labels}
    return [m.solution for m in marks if latest.get(fingerprint(m.solution), m.correct) == correct]


def handed_in(dossier: Dossier) -> Sequence[HandedIn]:
    """List a problem's marked solutions, with the latest label on each working as its mark."""
    if dossier.handed_in is not None:
        return dossier.handed_in
    marks = (*dossier.labels, *dossier.verdicts)
    right = set(standing(marks, dossier.labels, correct=True))
    return [
        HandedIn(dossier.problem.id, number, None, mark.solution, mark.solution in right)
        for number, mark in enumerate(marks)
    ]
