"""Compare expressions and equations by sampling.

Two expressions are compared at fixed points of both signs, small and large, at which no school
expressions agree by chance. Every point where both have a value is used. A difference that
floating point shows is confirmed to 40 digits before it is believed.
"""

import random
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.maths.arithmetic import close, same
from evaluator.maths.calculus import carried_out, derivative
from evaluator.maths.evaluation import STRUCTURES, Columns, Values, sample, value_at
from evaluator.maths.expressions import alternatives, evaluate, has, letters, size
from evaluator.maths.polynomials import as_quotient, root_polynomial
from evaluator.maths.tree import Expr, Op

MAX_SIZE = 600
"""The most nodes that two expressions may have between them, to be compared."""
MAX_EFFORT = 1500
"""The most work, by `effort`, that is spent on confirming differences between two expressions."""

SAMPLES = 32
ENOUGH_SAMPLES = 3
TOLERANCE = 1e-9

# Whole numbers serve (-1)ⁿ and factorials; the smallest and the largest serve narrow domains.
_SIZES = (2.43, 0.37, 1.19, 5.71, 0.83, 3.29, 9.67, 0.13, 1.61, 4.13, 7, 4, 13, 27.3, 141.7, 0.59)
_COSTLY = 20
_CHEAP = frozenset({Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.NEG, Op.PERCENT})

Allowed = Callable[[Columns], NDArray[np.bool_]]


class Agreement(NamedTuple):
    holds: bool | None
    """None if they have values together at too few points."""
    witness: tuple[tuple[str, float], ...] = ()
    """The letters' values at a point where they differ."""


def effort(expression: Expr) -> int:
    """Estimate how much work one exact evaluation is, in additions."""
    if expression.value is not None or not expression.args:
        return 1
    exponent = expression.args[-1].value if expression.op == Op.POW else None
    if exponent is not None and exponent.denominator == 1:
        own = min(abs(int(exponent)), _COSTLY)
    else:
        own = 1 if expression.op in _CHEAP else _COSTLY
    return own + sum(map(effort, expression.args))


@lru_cache(maxsize=256)
def column(name: str) -> Values:
    """Give the values at which a letter is sampled. In the first half, all are positive."""
    chance = random.Random(name)
    sizes = [base if base % 1 == 0 else base * chance.uniform(0.9, 1.1) for base in _SIZES]
    first, second = (chance.sample(sizes, len(sizes)) for _ in range(2))
    signs = chance.sample([-1] * 10 + [1] * 6, len(sizes))
    values = np.round([*first, *(s * v * 1.0 for s, v in zip(signs, second, strict=True))], 4)
    values[len(sizes) :] *= np.where(values[len(sizes) :] % 1 == 0, 1, 1.0625)
    values.flags.writeable = False
    return values


def columns_for(names: Iterable[str]) -> dict[str, Values]:
    return {name: column(name) for name in names}


def equivalent(left: Expr, right: Expr) -> bool | None:
    """Whether they are equal wherever both have a value. None if that cannot be told."""
    return agreement(left, right).holds


def agreement(left: Expr, right: Expr, allowed: Allowed | None = None) -> Agreement:
    """Compare two expressions, only at the `allowed` points if that is given."""
    if size(left) + size(right) > MAX_SIZE:
        return Agreement(None)
    if has(left, Op.PLUS_MINUS) or has(right, Op.PLUS_MINUS):
        return _both_signs(alternatives(left), alternatives(right), allowed)
    if left.value is not None and right.value is not None:
        return Agreement(same(left.value, right.value))
    if has(left, *STRUCTURES) or has(right, *STRUCTURES):
        return _structured_agreement(left, right)
    return _real_agreement(carried_out(left), carried_out(right), allowed)


def same_up_to_constant(left: Expr, right: Expr, name: str | None = None) -> bool | None:
    """Whether they are antiderivatives of one function."""
    names = [name] if name else sorted(letters(left) | letters(right))
    outcomes = {equivalent(derivative(left, one), derivative(right, one)) for one in names}
    if False in outcomes:
        return False
    return None if None in outcomes else True


def proportional(first: Values, second: Values) -> float | None:
    """Give the constant by which samples of one function are those of another, if there is one."""
    ratio, count = 0.0, 0
    # A plain loop is the quickest here, since most pairs part at the second point.
    for ours, theirs in zip(first.tolist(), second.tolist(), strict=True):
        if abs(ours) > 1e-11 and abs(theirs) > 1e-11:
            ratio, count = ratio or ours / theirs, count + 1
            if not abs(ours / theirs - ratio) <= 1e-7 * abs(ratio):
                return None
    return ratio if count > ENOUGH_SAMPLES else None


def same_equation(first: Expr, second: Expr) -> bool | None:
    """Whether `first = 0` and `second = 0` have the same solutions."""
    names = first.variables()
    if names != second.variables():
        return False
    if size(first) + size(second) > MAX_SIZE:
        return None
    if len(names) == 1:
        ours, theirs = root_polynomial(first), root_polynomial(second)
        if ours is not None and theirs is not None:
            return ours == theirs
    columns = columns_for(names)
    if proportional(sample(first, columns), sample(second, columns)):
        return True
    return _same_curve(first, second) if effort(first) + effort(second) < MAX_EFFORT / 8 else None


def linear(difference: Expr) -> tuple[Fraction, Fraction] | None:
    """Give the root and the slope, if it is linear in its one letter."""
    top, bottom = as_quotient(difference) or ((), ())
    return (-top[0] / top[1], top[1] / bottom[0]) if (len(top), len(bottom)) == (2, 1) else None


def _both_signs(ours: list[Expr], theirs: list[Expr], allowed: Allowed | None) -> Agreement:
    """Compare `a ± b` with `c ± d`, in either order. One value against two decides nothing."""
    if len(ours) != len(theirs):
        return Agreement(None)
    orders = [
        [agreement(a, b, allowed).holds for a, b in zip(ours, order, strict=True)]
        for order in (theirs, theirs[::-1])
    ]
    if any(map(all, orders)):
        return Agreement(True)
    return Agreement(False if all(False in order for order in orders) else None)


def _real_agreement(left: Expr, right: Expr, allowed: Allowed | None) -> Agreement:
    columns = columns_for(letters(left) | letters(right))
    first, second = (np.atleast_1d(sample(side, columns)) for side in (left, right))
    usable = ~(np.isnan(first) | np.isnan(second))
    if allowed and columns:
        usable &= allowed(columns)
    gaps = abs(first - second)
    differing = usable & (gaps > TOLERANCE * np.maximum(abs(first), abs(second)))
    affordable = MAX_EFFORT // (effort(left) + effort(right)) if differing.any() else 0
    # The widest gaps come first, so once a few prove to be rounding errors, the rest are too.
    widths = np.where(differing, gaps / (1 + abs(first) + abs(second)), -1)
    for index in np.argsort(-widths)[: min(int(differing.sum()), ENOUGH_SAMPLES)]:
        point = tuple((name, float(values[index])) for name, values in sorted(columns.items()))
        differs = _differ_exactly(left, right, point) if affordable else None
        if differs or (differs is None and widths[index] > 1e-6 and affordable):
            return Agreement(False, point)
        if differs is None and widths[index] > TOLERANCE:
            return Agreement(None)
    return Agreement(True if usable.sum() >= (ENOUGH_SAMPLES if columns else 1) else None)


def _differ_exactly(left: Expr, right: Expr, point: tuple[tuple[str, float], ...]) -> bool | None:
    exact = {name: Fraction(f"{value:.10g}") for name, value in point}
    first, second = evaluate(left, exact), evaluate(right, exact)
    return None if first is None or second is None else not close(first, second)


def _structured_agreement(left: Expr, right: Expr) -> Agreement:
    columns = columns_for(letters(left) | letters(right))
    for index in (0, 1, SAMPLES - 1, SAMPLES - 2) if columns else (0,):
        point = {name: float(values[index]) for name, values in sorted(columns.items())}
        first, second = value_at(left, point), value_at(right, point)
        if first is None or second is None or (columns and np.shape(first) != np.shape(second)):
            return Agreement(None)
        if np.shape(first) != np.shape(second) or not np.allclose(first, second, 1e-9, 1e-10):
            return Agreement(False, tuple(point.items()))
    return Agreement(True)


def _same_curve(first: Expr, second: Expr) -> bool | None:
    """Compare `y = 6/x` with `xy = 6`: fix all letters but one, and compare the solutions."""
    for free in sorted(first.variables())[:3]:
        outcomes = set()
        for point in _exact_points(first.variables() - {free}):
            ours, theirs = root_polynomial(first, point), root_polynomial(second, point)
            outcomes.add(None if ours is None or theirs is None else ours == theirs)
        if outcomes - {None}:
            return False not in outcomes
    return None


def _exact_points(names: frozenset[str]) -> Iterator[dict[str, Fraction]]:
    for index in (0, 1, SAMPLES - 1):
        yield {name: Fraction(f"{column(name)[index]:.2f}") for name in names}
