"""Work a calculation out again with other numbers in place of the givens.

Two calculations are one method if they change alike. Varied numbers are seldom whole, so each
operation on whole numbers is replaced by a smooth one.
"""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from evaluator.calculation.terms import Term
from evaluator.reading import Expr, Op

_FIGURES = 6
_NOTHING = 1e-9


def _power(base: float, exponent: float) -> float:
    sign = -1 if base < 0 and round(exponent) % 2 else 1
    return sign * math.pow(abs(base), exponent)


def _arrangements(every: float, chosen: float) -> float:
    return math.gamma(every + 1) / math.gamma(every - chosen + 1)


def _series(first: float, second: float, last: float) -> float:
    return (first + last) * ((last - first) / (second - first) + 1) / 2


def _same(value: float, *_: float) -> float:
    return value


def _blend(weight: float) -> Callable[..., float]:
    """Stand in for an operation with no smooth form, by one that nothing else agrees with."""
    return lambda *values: math.fsum(math.pow(abs(value), weight) for value in values)


_SMOOTH: Mapping[str, Callable[..., float]] = {
    Op.ADD: operator.add,
    Op.SUB: operator.sub,
    Op.MUL: operator.mul,
    Op.DIV: operator.truediv,
    Op.NEG: operator.neg,
    Op.PLUS_MINUS: operator.add,
    Op.POW: _power,
    Op.ROOT: lambda value, degree: math.copysign(math.pow(abs(value), 1 / degree), value),
    Op.PERCENT: lambda value: value / 100,
    Op.ABS: abs,
    Op.MIN: min,
    Op.MAX: max,
    Op.FLOOR: _same,
    Op.CEIL: _same,
    Op.REMAINDER: _same,
    Op.FACTORIAL: lambda value: math.gamma(value + 1),
    Op.ARRANGEMENTS: _arrangements,
    Op.COMBINATIONS: lambda every, chosen: _arrangements(every, chosen) / math.gamma(chosen + 1),
    Op.SERIES: _series,
    Op.MOD: _blend(0.7),
    Op.GCD: _blend(0.8),
    Op.LCM: _blend(0.9),
    Op.EXP: math.exp,
    Op.LN: math.log,
    Op.LOG: math.log,
    Op.DEGREES: math.radians,
    Op.SIN: math.sin,
    Op.COS: math.cos,
    Op.TAN: math.tan,
    Op.COT: lambda angle: 1 / math.tan(angle),
    Op.ARCSIN: math.asin,
    Op.ARCCOS: math.acos,
    Op.ARCTAN: math.atan,
}


def smoothly(op: str, values: Sequence[float]) -> float:
    """Apply an operation to floats. The result is NaN where it is undefined."""
    try:
        return _SMOOTH[op](*values)
    except (ArithmeticError, KeyError, TypeError, ValueError):
        return math.nan


def worked_out(term: Term, leaf: Callable[[Term], float]) -> float:
    """Work out a term smoothly, with the value that `leaf` gives each of its numbers."""
    if not term.args:
        return leaf(term)
    return smoothly(term.op, [worked_out(arg, leaf) for arg in term.args])


def smooth_value(tree: Expr, inputs: Mapping[str, float]) -> float:
    """Work out an expression smoothly, with these values for its letters."""
    if tree.value is not None:
        return as_float(tree.value)
    if not tree.args:
        return inputs.get(tree.name, math.nan)
    return smoothly(tree.op, [smooth_value(arg, inputs) for arg in tree.args])


def as_float(value: Fraction) -> float:
    try:
        return value.numerator / value.denominator
    except OverflowError:
        return math.inf


def signature(exact: float, varied: float) -> str:
    """Name a method by how far its result moves when the givens are varied.

    It is a ratio, so that rounding, a change of unit and 3.14 for π leave it the same.
    """
    change = varied / exact - 1 if abs(exact) > _NOTHING else varied
    return f"{change if abs(change) > _NOTHING else 0:.{_FIGURES - 1}e}"
