"""How closely a replayed mistake gives what the pupil wrote."""

from enum import IntEnum
from fractions import Fraction
from functools import cached_property

import numpy as np
from rapidfuzz.distance import OSA

from evaluator.diagnosis.patterns import node
from evaluator.maths.algebra import columns_for, proportional
from evaluator.maths.arithmetic import number_text
from evaluator.maths.evaluation import Values, sample, value_at
from evaluator.maths.expressions import letters
from evaluator.maths.polynomials import as_quotient
from evaluator.maths.solving import roots
from evaluator.maths.tree import Expr, Op

_CLOSE = 1e-9
_AT_A_ROOT = 1e-6
_ENOUGH_POINTS = 3


class Fit(IntEnum):
    """A closer fit is less likely to come about by chance."""

    NONE = 0
    ROOTS = 1
    """It is an equation that every root of the written one satisfies."""
    SCALED = 2
    """It is the written equation, rearranged."""
    EXACT = 3
    """It is the written expression, or each side is the written side."""


class WrittenExpression:
    """An expression that replayed ones are compared with."""

    def __init__(self, tree: Expr, names: frozenset[str]) -> None:
        self._columns = columns_for(names)
        self._values = sample(tree, self._columns)
        self._structure = value_at(tree) if np.isnan(self._values).all() else None
        self._allowance = rounding_allowance(tree.value) if tree.op == Op.NUM else 0.0

    def fit(self, tree: Expr) -> Fit:
        if self._structure is not None:
            value = value_at(tree)
            alike = value is not None and np.shape(value) == np.shape(self._structure)
            return Fit.EXACT if alike and np.allclose(value, self._structure) else Fit.NONE  # type: ignore[arg-type]
        agree = _agree(sample(tree, self._columns), self._values, self._allowance)
        return Fit.EXACT if agree else Fit.NONE


class WrittenEquation:
    """An equation, as the tuple of its sides, that replayed ones are compared with."""

    def __init__(self, tree: Expr, names: frozenset[str]) -> None:
        self._tree = tree
        self._columns = columns_for(names)
        self._sides: dict[int, tuple[Expr, Values]] = {}
        self._left, self._right = map(self._sampled, tree.args)
        self._difference = self._left - self._right

    def fit(self, tree: Expr) -> Fit:
        left, right = map(self._sampled, tree.args)
        if proportional(left - right, self._difference):
            ways = ((left, right), (right, left))
            is_same = any(_agree(a, self._left) and _agree(b, self._right) for a, b in ways)
            return Fit.EXACT if is_same else Fit.SCALED
        if self._roots and _holds_at(tree, self._roots) and not _agree(left, right):
            return Fit.ROOTS
        return Fit.NONE

    def _sampled(self, side: Expr) -> Values:
        """Evaluate a side once, since a mistake mostly leaves one of the two as it was."""
        if id(side) not in self._sides:
            self._sides[id(side)] = side, sample(side, self._columns)
        return self._sides[id(side)][1]

    @cached_property
    def _roots(self) -> dict[str, Values]:
        difference = node(Op.SUB, *self._tree.args)
        [name, *others] = letters(difference) or [""]
        is_plain = name and not others and as_quotient(difference)
        found = roots(difference, name) if is_plain else None
        return {name: np.array(found)} if found else {}


def _holds_at(equation: Expr, columns: dict[str, Values]) -> bool:
    """Whether an equation is true at all of these points."""
    return bool((abs(sample(node(Op.SUB, *equation.args), columns)) <= _AT_A_ROOT).all())


def rounding_allowance(value: Fraction | float | None) -> float:
    """Give how far a number with two or more decimal places may be from what it rounds."""
    places = len(f"{float(value or 0):.6f}".rstrip("0").partition(".")[2])
    return 0.51 * 10.0**-places if places > 1 and abs(float(value or 0)) >= 1 else 0.0


def look_alike(one: Fraction, other: Fraction) -> bool:
    """Whether one number may be the other with a digit changed, added, lost or swapped."""
    return OSA.distance(number_text(one), number_text(other)) == 1


def _agree(one: Values, other: Values, allowance: float = 0.0) -> bool:
    """Whether two functions agree wherever both have a value, and that is at enough points."""
    with np.errstate(all="ignore"):
        gap = abs(one - other)
        if (gap > allowance + _CLOSE * (1e-3 + abs(other))).any():
            return False
    return int(np.sum(~np.isnan(gap))) >= min(_ENOUGH_POINTS, np.size(gap))
