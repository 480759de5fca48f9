"""What a report is made from, whether it comes from the database or from rows."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from evaluator import Verdict
from evaluator.insights import Dossier


@dataclass(frozen=True, slots=True)
class ReportedAttempt:
    pupil: Hashable | None
    text: str
    correct: bool | None
    """None while it is not marked."""
    by_teacher: bool
    verdict: Verdict | None
    """For its highlights."""


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    dossier: Dossier
    attempts: Sequence[ReportedAttempt]


@dataclass(frozen=True, slots=True)
class Agreement:
    checked: int
    """Sure verdicts that the teacher also marked."""
    agreed: int
    alone: int
    solutions: int
    replayed: bool


@dataclass(frozen=True, slots=True)
class ClassRecord:
    title: str
    pupils: Mapping[Hashable, str]
    """Names, in the order to list them."""
    sheets: Sequence[Sheet]
    agreement: Agreement
