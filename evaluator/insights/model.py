"""The plain values that insights are made of."""

from dataclasses import dataclass, field
from enum import StrEnum

from evaluator.model import HeadStart, Label, Options, Problem, Span


@dataclass(frozen=True, slots=True)
class Dossier:
    """All that is known about one problem."""

    problem: Problem
    labels: tuple[Label, ...] = ()
    verdicts: tuple[Label, ...] = ()
    """The grader's own sure verdicts. They are shown and counted, but never learnt from."""
    options: Options = field(default_factory=Options)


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
    name: str
    """A formula such as `a!/(b!·c!)`, or words that the statements share, or nothing."""
    problems: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ideal:
    """The clearest correct solution by one method."""

    text: str
    key_points: tuple[Span, ...]
    method: str
    """A formula, or nothing where the calculation cannot be followed with certainty."""
    steps: tuple[str, ...]
    """Its calculation alone, with none of its author's words."""
    count: int
    """How many pupils' solutions go this way."""
    source: IdealSource

    @property
    def generated(self) -> bool:
        return self.source not in (IdealSource.REFERENCE, IdealSource.SOLUTIONS)


class MistakeKind(StrEnum):
    IRRELEVANT_QUANTITY = "irrelevant_quantity"
    ARITHMETIC = "arithmetic"
    STEP = "step"
    ANSWER = "answer"


@dataclass(frozen=True, slots=True)
class Mistake:
    """Wrong solutions that first go wrong in one way."""

    count: int
    example: str
    span: Span
    """The first wrong step of `example`."""
    step: str
    """That step's mathematics alone, with none of its author's words. May be empty."""
    fault: MistakeKind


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
