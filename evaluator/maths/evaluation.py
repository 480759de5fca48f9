"""Evaluate expression trees quickly, in floating point, at many points at once.

A value that is undefined, or too large, is NaN. The cost is a few microseconds a node, whatever
the numbers are, so no text can make it slow. What floating point leaves in doubt is settled by
`expressions.evaluate`, which keeps 40 digits.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.maths.calculus import carried_out
from evaluator.maths.expressions import TRIGONOMETRIC, branch, has, letters, with_args
from evaluator.maths.limits import limit
from evaluator.maths.tree import Expr, Op

Values = NDArray[np.float64]
Columns = Mapping[str, Any]
"""For each letter, one number or an array of them."""
Structured = float | complex | tuple[Any, ...]
"""A number, a vector, or a matrix as a tuple of its rows."""

STRUCTURES = (Op.TUPLE, Op.MATRIX, Op.IMAGINARY)

_DUST = 1e-13
"""What is nearer to zero than this is taken for zero, where that decides if a value exists."""
_NAN = np.float64("nan")
_PANELS = 24
_MAX_POWER = 64


def sample(expression: Expr, columns: Columns) -> Values:
    """Give its real value at each of the points whose coordinates are in `columns`."""
    with np.errstate(all="ignore"):
        values: Values = _real(expression, columns)
        if not values.ndim:
            values = np.full(_shape(columns), values)
        return np.asarray(values + 0 * values)  # Infinity becomes NaN.


def sample_sum(terms: Iterable[tuple[int, Expr]], columns: Columns) -> tuple[Values, Values]:
    """Give the sum of signed terms at each point, and the sum of their sizes."""
    total = scale = np.zeros(_shape(columns))
    with np.errstate(all="ignore"):
        for sign, term in terms:
            values = _real(term, columns)
            total, scale = total + values if sign > 0 else total - values, scale + abs(values)
        return total + 0 * total, scale


def real_value(expression: Expr, point: Mapping[str, float] | None = None) -> float | None:
    if expression.value is not None and expression.value.numerator.bit_length() < 1000:
        return expression.value.numerator / expression.value.denominator
    with np.errstate(all="ignore"):
        value = float(_real(expression, point or {}))
    return value if math.isfinite(value) else None


def value_at(
    expression: Expr, point: Mapping[str, Any] | None = None, degrees: bool = False
) -> Structured | None:
    """Give its value, which may be complex, a vector or a matrix. None if it has none.

    `degrees`: the arguments of sines and their kin are in degrees.
    """
    tree = _taking_degrees(expression) if degrees else expression
    try:
        with np.errstate(all="ignore"):
            value = np.asarray(_structured(tree, point or {}))
    except (ValueError, ArithmeticError):
        return None
    if not np.isfinite(value).all():
        return None
    if (abs(value.imag) <= _DUST * abs(value)).all():
        value = value.real
    return _as_tuples(value.tolist())


def _shape(columns: Columns) -> tuple[int, ...]:
    return next(filter(None, (getattr(one, "shape", ()) for one in columns.values())), ())


def _as_tuples(value: Any) -> Structured:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value


def _taking_degrees(node: Expr) -> Expr:
    args = [_taking_degrees(arg) for arg in node.args]
    if node.op in TRIGONOMETRIC and not has(args[0], Op.DEGREES, Op.PI):
        args = [branch(Op.DEGREES, args[0])]
    return with_args(node, args)


def _real(node: Expr, columns: Columns) -> Any:
    if node.value is not None:
        try:
            return np.float64(node.value.numerator / node.value.denominator)
        except OverflowError:
            return _NAN
    if node.op == Op.VAR:
        return np.asarray(columns.get(node.name, _NAN), dtype=float)
    if function := _REAL.get(node.op):
        return function(*[_real(arg, columns) for arg in node.args])
    return _CALCULUS[node.op](node, columns) if node.op in _CALCULUS else _NAN


def _divided(top: Any, bottom: Any) -> Any:
    if not bottom.ndim:
        return top / (_NAN if abs(bottom) < _DUST else bottom)
    return top / np.where(abs(bottom) < _DUST, _NAN, bottom)


def _power(base: Any, exponent: Any) -> Any:
    if not exponent.ndim and abs(exponent) > 0:
        return base**exponent
    # IEEE gives 1 for NaN to the power 0, and for 1 to the power NaN.
    return np.power(base, exponent) + 0 * (base + exponent)


def _root(radicand: Any, degree: Any) -> Any:
    size = np.where(abs(radicand) < _DUST, 0, abs(radicand)) ** (1 / degree)
    return np.where(radicand > -_DUST, size, np.where(degree % 2 == 1, -size, _NAN))


def _ln(value: Any) -> Any:
    return np.log(np.where(value < _DUST, _NAN, value))


def _gamma(value: float) -> float:
    return math.gamma(value + 1) if 0 <= value <= 170 else math.nan


_factorial = np.vectorize(_gamma, otypes=[float])


@cache
def _quadrature(panels: int) -> tuple[Values, Values]:
    """Give Gauss's points and weights on [0, 1], crowded at the ends, where roots are steep."""
    points, weights = np.polynomial.legendre.leggauss(12)
    t = ((np.arange(panels)[:, None] + (points + 1) / 2) / panels).ravel()
    return t * t * (3 - 2 * t), np.tile(weights, panels) / (2 * panels) * 6 * t * (1 - t)


def _integral(node: Expr, _columns: Columns) -> Any:
    """Integrate twice, finely and coarsely, and believe the result only if they agree."""
    inner, letter, *ends = node.args
    lower, upper = (_real(end, {}) for end in ends)
    if has(inner, Op.DEFINITE_INTEGRAL, Op.LIMIT) or letters(node):
        return _NAN
    results = []
    for points, weights in map(_quadrature, (_PANELS, _PANELS + 7)):
        values = _real(inner, {letter.name: lower + (upper - lower) * points})
        results.append(np.sum(values * weights) * (upper - lower))
    scale = np.sum(abs(values) * weights) * abs(upper - lower)
    if not abs(results[0] - results[1]) <= 1e-10 * scale:
        return _NAN
    return np.float64(0) if abs(results[1]) < 1e-11 * scale else results[1]


def _limit(node: Expr, _columns: Columns) -> Any:
    value = limit(node)
    return _NAN if value is None else np.float64(value)


def _carried_out(node: Expr, columns: Columns) -> Any:
    done = carried_out(node)
    return _NAN if done.op == Op.BETWEEN_LIMITS else _real(done, columns)


_CALCULUS: dict[str, Callable[[Expr, Columns], Any]] = {
    Op.DERIVATIVE: _carried_out,
    Op.BETWEEN_LIMITS: _carried_out,
    Op.DEFINITE_INTEGRAL: _integral,
    Op.LIMIT: _limit,
}
_REAL: dict[str, Callable[..., Any]] = {
    Op.ADD: np.add,
    Op.SUB: np.subtract,
    Op.MUL: np.multiply,
    Op.DIV: _divided,
    Op.POW: _power,
    Op.NEG: np.negative,
    Op.PERCENT: lambda value: value / 100,
    Op.ROOT: _root,
    Op.ABS: np.abs,
    Op.FLOOR: np.floor,
    Op.CEIL: np.ceil,
    Op.MIN: lambda *values: reduce(np.minimum, values),
    Op.MAX: lambda *values: reduce(np.maximum, values),
    Op.FACTORIAL: _factorial,
    Op.COMBINATIONS: lambda n, k: _factorial(n) / _factorial(k) / _factorial(n - k),
    Op.ARRANGEMENTS: lambda n, k: _factorial(n) / _factorial(n - k),
    Op.EXP: np.exp,
    Op.LOG: lambda value, base: _divided(_ln(value), _ln(base)),
    Op.LN: _ln,
    Op.DEGREES: np.radians,
    Op.SIN: np.sin,
    Op.COS: np.cos,
    Op.TAN: lambda angle: _divided(np.sin(angle), np.cos(angle)),
    Op.COT: lambda angle: _divided(np.cos(angle), np.sin(angle)),
    Op.ARCSIN: np.arcsin,
    Op.ARCCOS: np.arccos,
    Op.ARCTAN: np.arctan,
    Op.ARCCOT: lambda value: np.pi / 2 - np.arctan(value),
}


def _structured(node: Expr, point: Mapping[str, Any]) -> Any:
    """Evaluate as an array of no, one or two dimensions. Raise ValueError if shapes misfit."""
    if node.op == Op.IMAGINARY:
        return np.asarray(1j)
    if node.op == Op.VAR:
        return np.asarray(point.get(node.name, _NAN))
    if node.value is not None or not node.args or node.op in _CALCULUS:
        return np.asarray(_real(node, {k: v for k, v in point.items() if np.isreal(v) is True}))
    values = [_structured(arg, point) for arg in node.args]
    if node.op in _REAL and all(value.ndim == 0 and np.isrealobj(value) for value in values):
        return np.asarray(_REAL[node.op](*values))
    if node.op not in _STRUCTURED:
        raise ValueError(node.op)
    return np.asarray(_STRUCTURED[node.op](*values))


def _alike(first: Any, second: Any) -> Any:
    """Give the second, if it has the shape of the first."""
    if first.shape != second.shape:
        raise ValueError("shapes differ")
    return second


def _scalar(value: Any) -> Any:
    return _alike(np.asarray(0), value)


def _structured_product(first: Any, second: Any) -> Any:
    return first @ second if first.ndim and second.ndim else first * second


def _structured_power(base: Any, exponent: Any) -> Any:
    if np.iscomplexobj(exponent) or _scalar(exponent) % 1:
        return _scalar(base) ** _scalar(exponent) if np.iscomplexobj(exponent) else _NAN
    if base.ndim == 0:
        return base ** float(exponent)
    if base.ndim == 1:
        return base @ base if exponent == 2 else _NAN
    return np.linalg.matrix_power(base, int(exponent)) if abs(exponent) <= _MAX_POWER else _NAN


_STRUCTURED: dict[str, Callable[..., Any]] = {
    Op.TUPLE: lambda *items: np.array(items),
    Op.MATRIX: lambda *rows: np.array(rows),
    Op.ADD: lambda first, second: first + _alike(first, second),
    Op.SUB: lambda first, second: first - _alike(first, second),
    Op.NEG: np.negative,
    Op.MUL: _structured_product,
    Op.DOT: _structured_product,
    Op.DIV: lambda top, bottom: top / _scalar(bottom),
    Op.POW: _structured_power,
    Op.ABS: lambda value: np.linalg.det(value) if value.ndim == 2 else np.linalg.norm(value),
    Op.DETERMINANT: np.linalg.det,
    Op.CONJUGATE: np.conjugate,
    Op.EXP: lambda value: np.exp(_scalar(value)),
}
