"""A teacher's label holds for every solution that reads the same, whatever the method."""

from collections.abc import Iterable
from dataclasses import replace

from evaluator.model import KeyPoint, Kind, Label, Verdict
from evaluator.reading import fingerprint

_AGREED = 0.995
_CONTESTED = 0.6


class Labelled:
    def __init__(self, labels: Iterable[Label]) -> None:
        self._latest: dict[str, bool] = {}
        self._contested: set[str] = set()
        for label in labels:
            if mark := fingerprint(label.solution):
                if self._latest.get(mark, label.correct) != label.correct:
                    self._contested.add(mark)
                self._latest[mark] = label.correct

    def overrule(self, text: str, verdict: Verdict) -> Verdict:
        """The verdict as it stands, unless this text is labelled."""
        mark = fingerprint(text) if self._latest else ""
        if mark not in self._latest:
            return verdict
        correct, sure = self._latest[mark], mark not in self._contested
        confidence = _AGREED if sure else _CONTESTED
        span = len(text) - len(text.lstrip()), len(text.rstrip())
        return replace(
            verdict,
            score=int(correct),
            p_correct=confidence if correct else 1 - confidence,
            sure=sure,
            key_points=(KeyPoint(span, text.strip(), 1 if correct else -1, 1.0, Kind.LABELLED),),
            mistake=None if correct else verdict.mistake,
            unfinished=False,
        )
