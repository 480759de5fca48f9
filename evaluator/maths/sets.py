"""Sets of solutions, and how one differs from another.

A set of real numbers is a union of pieces: points and intervals, each of which may repeat with a
period. Two such sets are compared at every end of either, and between each two ends, over a
common period. So neither the order of writing nor the choice of letters or families matters.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from evaluator.maths.evaluation import sample
from evaluator.maths.expressions import alternatives, letters
from evaluator.maths.tree import Expr

MAX_ENDS = 160
"""The most ends at which two sets are compared."""

_NEAR = 1e-7


class Mismatch(StrEnum):
    """How an answer differs from the true one."""

    LOST = "lost"
    EXTRANEOUS = "extraneous"
    REVERSED = "reversed"
    """It is the other side of the same boundaries."""
    ENDPOINT = "endpoint"
    NO_PERIOD = "no_period"
    NO_CONSTANT = "no_constant"
    UNFINISHED = "unfinished"
    """It is a value on the way, or is not yet in the form asked for."""
    DIFFERENT = "different"


def near(first: complex, second: complex) -> bool:
    """Whether two numbers differ by no more than the error of finding them."""
    return first == second or abs(first - second) <= _NEAR * min(1e-2 + abs(first), 1e9)


class Stretch(NamedTuple):
    """An interval or a point, repeated at every multiple of `period` if that is not zero."""

    low: float
    high: float
    has_low: bool = True
    has_high: bool = True
    period: float = 0.0

    def holds(self, value: float) -> bool:
        if self.period:
            turns = math.floor((value - self.low) / self.period + 1e-6)
            shifts = (turns * self.period, (turns - 1) * self.period)
            return any(self._holds_once(value, shift) for shift in shifts)
        return self._holds_once(value, 0.0)

    def ends(self, low: float, high: float) -> list[float]:
        """List its finite ends; if it repeats, those that lie between `low` and `high`."""
        ends = [end for end in {self.low, self.high} if math.isfinite(end)]
        if not self.period:
            return ends
        return [
            end + (math.floor((low - end) / self.period) + turn) * self.period
            for end in ends
            for turn in range(min(int((high - low) / self.period) + 3, MAX_ENDS))
        ]

    def _holds_once(self, value: float, shift: float) -> bool:
        if near(value, self.low + shift):
            return self.has_low
        if near(value, self.high + shift):
            return self.has_high
        return self.low + shift < value < self.high + shift


@dataclass(frozen=True, slots=True)
class Reals:
    """A set of real numbers."""

    pieces: tuple[Stretch, ...] = ()

    @classmethod
    def of(cls, values: Iterable[float], period: float = 0.0) -> "Reals":
        return cls(tuple(Stretch(value, value, period=period) for value in distinct(values)))

    def __contains__(self, value: float) -> bool:
        return any(piece.holds(value) for piece in self.pieces)

    def __or__(self, other: "Reals") -> "Reals":
        return Reals(self.pieces + other.pieces)

    def __and__(self, other: "Reals") -> "Reals":
        return _combined(self, other, keeps_other=True)

    def __sub__(self, other: "Reals") -> "Reals":
        return _combined(self, other, keeps_other=False)

    @property
    def is_periodic(self) -> bool:
        return any(piece.period for piece in self.pieces)

    @property
    def is_discrete(self) -> bool:
        """Whether it holds separate points alone."""
        return all(piece.low == piece.high for piece in self.pieces)

    def members(self) -> list[float]:
        """Pick numbers of the set: its points, over a period or two, and some of each interval."""
        return [value for value in probes(self) if value in self]


EVERYTHING = Reals((Stretch(-math.inf, math.inf, False, False),))


@dataclass(frozen=True, slots=True)
class Tuples:
    """The solutions of a system, with the letters in order. Complex roots are tuples of one."""

    items: tuple[tuple[complex, ...], ...] = ()

    def __contains__(self, item: Sequence[complex]) -> bool:
        return any(len(own) == len(item) and all(map(near, own, item)) for own in self.items)


Solutions = Reals | Tuples


class Difference(NamedTuple):
    mismatch: Mismatch
    witness: tuple[complex, ...]
    """A solution that is in one of the sets only."""


def distinct(values: Iterable[float]) -> list[float]:
    """Sort numbers, keeping one of any that are `near`."""
    kept: list[float] = []
    for value in sorted(values):
        if not kept or not near(kept[-1], value):
            kept.append(value)
    return kept


def probes(*sets: Reals) -> list[float]:
    """List points that stand for the whole line: the sets' ends, with a point on either side."""
    return with_gaps(_ends(sets))


def with_gaps(ends: list[float]) -> list[float]:
    """Put a point before, between and after sorted ends, so that the ends are at odd places."""
    if not ends:
        return [0.37]
    # The middle is avoided, since symmetry makes it a special point too often.
    between = [low + (high - low) * 0.47 for low, high in pairwise(ends)]
    inner = [point for pair in zip(ends, between, strict=False) for point in pair]
    return [ends[0] - 1.07, *inner, ends[-1], ends[-1] + 1.07]


def assembled(ends: list[float], inside: Sequence[bool], period: float = 0.0) -> Reals:
    """Build a set from whether each point of `with_gaps(ends)` belongs to it."""
    bounds = [-math.inf, *ends, math.inf]
    pieces, start = [], None
    for place, is_in in enumerate([*inside, False]):
        if is_in and start is None:
            start = place
        elif not is_in and start is not None:
            low, high = bounds[(start + 1) // 2], bounds[(place + 1) // 2]
            pieces.append(Stretch(low, high, start % 2 == 1, place % 2 == 0, period))
            start = None
    return Reals(tuple(pieces))


def difference(found: Solutions, truth: Solutions) -> Difference | None:
    """Say how `found` differs from `truth`. None if they are the same set."""
    if isinstance(found, Reals) and isinstance(truth, Reals):
        return _real_difference(found, truth)
    ours, theirs = as_tuples(found), as_tuples(truth)
    lost = [item for item in theirs.items if item not in ours]
    extra = [item for item in ours.items if item not in theirs]
    return Difference(_plain_mismatch(lost, extra), (extra + lost)[0]) if lost or extra else None


def as_tuples(solutions: Solutions) -> Tuples:
    if isinstance(solutions, Tuples):
        return solutions
    return Tuples(tuple((value,) for value in solutions.members()))


def family(expression: Expr) -> Reals | None:
    """Give the values of a constant, or of an expression whose one letter is any whole number.

    None unless they repeat with a period, as `(-1)ⁿπ/6 + πn` does.
    """
    names = letters(expression)
    if len(names) > 1:
        return None
    found = Reals()
    for one in alternatives(expression):
        values = sample(one, dict.fromkeys(names, np.arange(-2.0, 6.0)))
        if np.isnan(values).any():
            return None
        if not names:
            found |= Reals.of([float(values)])
            continue
        steps = values[2:] - values[:-2]
        if not steps[0] or not np.allclose(steps, steps[0]):
            return None
        found |= Reals.of(map(float, values[2:4]), abs(float(steps[0])))
    return found


def same_families(ours: Sequence[Expr], theirs: Sequence[Expr]) -> bool | None:
    """Whether two unions of `family` are one set. None if any of them is no such family."""
    unions = []
    for expressions in (ours, theirs):
        families = [one for one in map(family, expressions) if one is not None]
        if len(families) < len(expressions):
            return None
        unions.append(Reals(tuple(piece for one in families for piece in one.pieces)))
    return difference(*unions) is None


def common_period(periods: Iterable[float]) -> float:
    """Give the least common multiple, or a long stretch if there is no small one."""
    common = 0.0
    for period in filter(None, periods):
        ratio = Fraction(common / period).limit_denominator(12) if common else None
        common = period if ratio is None else max(common * ratio.denominator, period)
    return common


def _ends(sets: Sequence[Reals]) -> list[float]:
    pieces = [piece for one in sets for piece in one.pieces]
    period = common_period(piece.period for piece in pieces)
    fixed = [end for piece in pieces if not piece.period for end in piece.ends(0, 0)]
    low, high = min(fixed, default=0.0) - period, max(fixed, default=0.0) + period
    ends = [end for piece in pieces for end in piece.ends(low, high)]
    return distinct(sorted(ends, key=abs)[:MAX_ENDS])


def _combined(first: Reals, second: Reals, keeps_other: bool) -> Reals:
    """Intersect or subtract. A repeating set stays so only with another, or the whole line."""
    ends = _ends((first, second))
    inside = [x in first and (x in second) == keeps_other for x in with_gaps(ends)]
    pieces = first.pieces + second.pieces
    if any(piece.ends(0, 0) and not piece.period for piece in pieces):
        return assembled(ends, inside)
    period = common_period(piece.period for piece in pieces)
    return one_period(ends, inside, period) if period else assembled(ends, inside)


def one_period(ends: list[float], inside: Sequence[bool], period: float) -> Reals:
    """Build a repeating set from ends that cover at least from `-period` to `period`."""
    if all(inside):
        return EVERYTHING
    pieces = assembled(ends, inside, period).pieces
    margin = period * 1e-7
    return Reals(tuple(piece for piece in pieces if -period + margin < piece.low <= margin))


def _real_difference(found: Reals, truth: Reals) -> Difference | None:
    points = probes(found, truth)
    apart = [(place, x) for place, x in enumerate(points) if (x in found) != (x in truth)]
    if not apart:
        return None
    lost = [x for _, x in apart if x in truth]
    extra = [x for _, x in apart if x in found]
    gaps_apart = sum(place % 2 == 0 for place, _ in apart)
    witness = (min(extra or lost, key=abs),)
    if truth.is_periodic and not found.is_periodic and found.pieces and not extra:
        return Difference(Mismatch.NO_PERIOD, witness)
    if gaps_apart == len(points) // 2 + 1 and lost and extra:
        return Difference(Mismatch.REVERSED, witness)
    if not gaps_apart and all(_is_an_end(points, place, truth) for place, _ in apart):
        return Difference(Mismatch.ENDPOINT, witness)
    return Difference(_plain_mismatch(lost, extra), witness)


def _is_an_end(points: list[float], place: int, truth: Reals) -> bool:
    """Whether an interval of the set reaches the point at `place`."""
    return points[place - 1] in truth or points[place + 1] in truth


def _plain_mismatch(lost: Sequence[object], extra: Sequence[object]) -> Mismatch:
    if lost and extra:
        return Mismatch.DIFFERENT
    return Mismatch.LOST if lost else Mismatch.EXTRANEOUS
