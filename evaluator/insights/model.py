"""The plain values that insights are made of."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum

from evaluator.diagnosis.names import Diagnosis
from evaluator.model import HeadStart, Label, Options, Problem, Span


@dataclass(frozen=True, slots=True)
class HandedIn:
    """One marked solution, and who sent it."""

    problem: str
    number: int
    """Tells it from the problem's other solutions. In the bot it is the submission's id."""
    pupil: Hashable | None
    text: str
    correct: bool
    share: float = 0.0
    """The part of the points that it earned, if it is not correct."""

    @property
    def author(self) -> Hashable:
        """Who counts as having sent it. Each solution with no known pupil counts for one."""
        return (self.problem, self.number) if self.pupil is None else self.pupil


@dataclass(frozen=True, slots=True)
class Dossier:
    """All that is known about one problem."""

    problem: Problem
    labels: tuple[Label, ...] = ()
    verdicts: tuple[Label, ...] = ()
    """The grader's own sure verdicts. They are shown and counted, but never learnt from."""
    options: Options = field(default_factory=Options)
    handed_in: tuple[HandedIn, ...] | None = None
    """Oldest first. When None, each label and verdict stands for a pupil of its own."""


class IdealSource(StrEnum):
    REFERENCE = "reference"
    SOLUTIONS = "solutions"
    STATEMENT = "statement"
    SEARCH = "search"
    SIMILAR = "similar"


@dataclass(frozen=True, slots=True)
class Irrelevant:
    """A number of the statement that plays no part, with its phrase."""

    span: Span
    text: str
    source: IdealSource

    @property
    def guessed(self) -> bool:
        return self.source is not IdealSource.SOLUTIONS


@dataclass(frozen=True, slots=True)
class Similar:
    problem: str
    similarity: float
    pairs: tuple[tuple[str, str], ...]
    """Phrases that correspond: this problem's, then the other's."""
    by_calculation: bool
    """False when only the statements could be compared."""


@dataclass(frozen=True, slots=True)
class Group:
    number: int
    topic: str
    """One of `naming.TOPICS`, such as `quadratic_equations`, or nothing."""
    problems: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ideal:
    """The clearest correct solution by one method."""

    text: str
    """Its author's own lines, without the chatter."""
    original: str
    """All that its author wrote."""
    key_points: tuple[Span, ...]
    method: str
    """One of `naming.METHODS`, such as `discriminant`, or nothing."""
    steps: tuple[str, ...]
    """Its equations and calculations as they are written, without the words."""
    count: int
    """How many pupils' solutions go this way."""
    source: IdealSource

    @property
    def generated(self) -> bool:
        return self.source not in (IdealSource.REFERENCE, IdealSource.SOLUTIONS)

    @property
    def guessed(self) -> bool:
        """Whether it only happens to give the answer, so that it must not be published."""
        return self.source in (IdealSource.SEARCH, IdealSource.SIMILAR)


@dataclass(frozen=True, slots=True)
class Slip:
    """Where one wrong solution first goes wrong."""

    solution: HandedIn
    span: Span
    step: str
    """That step's mathematics as the pupil wrote it, without words. May be empty."""
    diagnosis: Diagnosis | None
    numbers: tuple[str, ...]
    """The step's numbers, sorted, by which two unnamed mistakes are seen to be one."""
    answer: str
    is_answer: bool
    """Nothing but the answer can be pointed at."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """Wrong solutions that first go wrong in one way."""

    slips: tuple[Slip, ...]
    example: Slip

    @property
    def diagnosis(self) -> Diagnosis | None:
        return self.example.diagnosis

    @property
    def pupils(self) -> tuple[Hashable, ...]:
        return tuple(dict.fromkeys(slip.solution.author for slip in self.slips))

    @property
    def count(self) -> int:
        """How many pupils made it, however many tries each took."""
        return len(self.pupils)

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(slip.solution.problem for slip in self.slips))


@dataclass(frozen=True, slots=True)
class Struggle:
    """A pupil who needs help, and why."""

    pupil: Hashable
    unsolved: tuple[str, ...]
    """The problems that they tried and have not got right."""
    diagnoses: tuple[Diagnosis, ...]
    """Their mistakes in those problems, and any that they made in several. Commonest first."""


@dataclass(frozen=True, slots=True)
class Inheritance:
    """What a new problem takes from a known one."""

    source: str
    answer: str
    steps: tuple[str, ...]
    head_start: HeadStart
    confirmed: bool
    """The new problem's own answer or reference agrees with `answer`."""


@dataclass(frozen=True, slots=True)
class Insight:
    problem: Problem
    group: Group
    similar: tuple[Similar, ...]
    irrelevant: tuple[Irrelevant, ...]
    ideals: tuple[Ideal, ...]
    mistakes: tuple[Mistake, ...]
