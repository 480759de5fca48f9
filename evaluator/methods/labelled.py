"""A teacher's label holds for every solution that reads the same, whatever the method."""

from collections.abc import Iterable
from dataclasses import replace

from evaluator.model import Doubt, KeyPoint, Kind, Label, Verdict
from evaluator.reading import fingerprint
from evaluator.tuning import grading as tuning

_NOT_DIGITS = bytes(code for code in range(128) if not chr(code).isdigit())


class Labelled:
    def __init__(self, labels: Iterable[Label]) -> None:
        # Texts that read the same have the same digits, and those are far quicker to compare.
        self._by_digits: dict[bytes, list[Label]] = {}
        for label in labels:
            self._by_digits.setdefault(_digits(label.solution), []).append(label)
        self._results: dict[bytes, dict[str, list[bool]]] = {}

    def overrule(self, text: str, verdict: Verdict, *, concluded: bool = True) -> Verdict:
        """The verdict as it stands, unless this text is labelled."""
        results = self._labels_on(text)
        # A cross on someone's abandoned beginning says nothing of one that is still being written.
        if not results or (verdict.unfinished and not concluded and not results[-1]):
            return verdict
        correct, sure = results[-1], len(set(results)) == 1
        confidence = tuning.LABELS_AGREE if sure else tuning.LABELS_DIFFER
        span = len(text) - len(text.lstrip()), len(text.rstrip())
        return replace(
            verdict,
            score=int(correct),
            p_correct=confidence if correct else 1 - confidence,
            sure=sure,
            key_points=(KeyPoint(span, text.strip(), 1 if correct else -1, 1.0, Kind.LABELLED),),
            mistake=None if correct else verdict.mistake,
            unfinished=False,
            unsure_because=None if sure else Doubt.LABELS_DISAGREE,
            diagnosis=None if correct else verdict.diagnosis,
        )

    def _labels_on(self, text: str) -> list[bool]:
        digits = _digits(text)
        if digits not in self._by_digits:
            return []
        if digits not in self._results:
            results: dict[str, list[bool]] = {}
            for label in self._by_digits[digits]:
                results.setdefault(fingerprint(label.solution), []).append(label.correct)
            self._results[digits] = results
        return self._results[digits].get(fingerprint(text), [])


def _digits(text: str) -> bytes:
    return text.encode("ascii", "ignore").translate(None, _NOT_DIGITS)
