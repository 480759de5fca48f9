"""The parts of a derivation: its links, and the numbers that they calculate with."""

from enum import StrEnum
from typing import NamedTuple

from evaluator.formal import Line
from evaluator.model import Span
from evaluator.reading import Expr, Op, Step


class Origin(StrEnum):
    """Where a written number comes from."""

    GIVEN = "given"
    WORKED_OUT = "worked_out"
    """Another link calculates it."""
    CONSTANT = "constant"
    """It is common knowledge, like the 60 minutes of an hour."""
    MENTAL = "mental"
    """It is one unwritten operation away from known numbers."""
    ALGEBRA = "algebra"
    """It is a letter, or a coefficient that rearranging gave."""
    UNKNOWN = "unknown"


class Operand(NamedTuple):
    """A number that a link calculates with. A letter's value is NaN."""

    value: float
    span: Span
    origin: Origin

    @property
    def traced(self) -> bool:
        return self.origin is not Origin.UNKNOWN


class MentalStep(NamedTuple):
    """An operation that was not written down, but would explain a number."""

    op: Op
    first: float
    second: float


class Link(NamedTuple):
    """One claim: a calculation, an equation, or a number stated in passing."""

    span: Span
    value: float | None
    """What it arrives at."""
    operands: tuple[Operand, ...] = ()
    parts: tuple[float, ...] = ()
    """The values of its sub-expressions."""
    step: Step | None = None
    formula: Expr | None = None
    """What is calculated, when that is one expression of numbers alone."""
    holds: bool | None = None
    """True if it follows, False if it is false, and None if it is unchecked."""
    witness: str = ""
    """What shows a false link to be false. It may give the answer away."""
    rests_on: tuple[int, ...] = ()
    """The earlier links whose results it takes up, by index."""
    line: Line | None = None
    """The line tester's judgement of it, if it has letters."""

    @property
    def false(self) -> bool:
        return self.holds is False

    @property
    def calculated(self) -> bool:
        return bool(self.operands)
