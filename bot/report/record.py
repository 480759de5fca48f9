"""What a report is made from, whether it comes from the database or from rows."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from evaluator import Verdict
from evaluator.insights import Dossier


class Outcome(StrEnum):
    """How a solution, or a pupil's work on a problem, has ended. Each is a style of the page."""

    CORRECT = "correct"
    RETRIED = "retried"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    WAITING = "waiting"
    INCOMPLETE = "incomplete"
    LATE = "late"
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class ReportedMark:
    outcome: Outcome
    automatic: bool = False
    points: float | None = None
    """None where they say no more than the outcome does."""


@dataclass(frozen=True, slots=True)
class ReportedAttempt:
    pupil: Hashable | None
    text: str
    mark: ReportedMark
    verdict: Verdict | None
    """For its highlights."""


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    dossier: Dossier
    attempts: Sequence[ReportedAttempt]
    marks: Mapping[Hashable, ReportedMark]
    """The mark that counts, for each pupil who sent anything."""
    worth: float = 1


@dataclass(frozen=True, slots=True)
class Score:
    points: float
    out_of: float
    grade: str


@dataclass(frozen=True, slots=True)
class ReportStretch:
    """A part of the class's work that is summed up on its own: a homework, a week, or all of it."""

    title: str
    """A homework's title, or nothing."""
    solutions: Collection[int] | None
    """By `HandedIn.number`. None stands for all."""
    scores: Mapping[Hashable, Score]
    """By pupil. Empty where no points are summed."""


@dataclass(frozen=True, slots=True)
class TeacherAgreement:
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
    agreement: TeacherAgreement
    stretches: Sequence[ReportStretch]
