"""Solve equations, inequalities and systems numerically, at bounded cost.

A rational equation is solved through its exact polynomial, so no root is missed. Any other is
scanned on a fine grid, which is crowded near the points where it stops being defined. Each root
is checked by substituting it. A scan can miss a root, so its callers hold it against the key.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.maths.calculus import carried_out
from evaluator.maths.evaluation import Columns, Values, real_value, sample, sample_sum
from evaluator.maths.expressions import (
    ONE,
    TRIGONOMETRIC,
    branch,
    letters,
    signed_terms,
    size,
)
from evaluator.maths.polynomials import Polynomial, root_polynomial
from evaluator.maths.sets import (
    Reals,
    Tuples,
    assembled,
    common_period,
    distinct,
    one_period,
    with_gaps,
)
from evaluator.maths.tree import Expr, Op

MAX_SIZE = 250
MAX_ROOTS = 120
MAX_BOUNDARIES = 10
MAX_UNKNOWNS = 4

_WHOLE_LINE = (-1e7, 1e7)
_STARTS = 240
_MOST_SOLUTIONS = 8


class Constraint(NamedTuple):
    """It holds where `difference` has one of the `signs`, which are among -1, 0 and 1."""

    difference: Expr
    signs: frozenset[int] = frozenset({0})

    def holds(self, columns: Columns) -> NDArray[np.bool_]:
        """Test it at each point. It fails where it has no value."""
        signs = signs_of(self.difference, columns)
        return np.asarray((signs[..., None] == list(self.signs)).any(axis=-1))


def signs_of(difference: Expr, columns: Columns) -> Values:
    """Give -1, 0, 1 or NaN at each point. What is small beside its own terms is zero."""
    values, scale = sample_sum(signed_terms(difference) or [(1, difference)], columns)
    return np.asarray(np.sign(values) * (abs(values) > 1e-10 * scale + 1e-11))


def solve(constraints: Sequence[Constraint], name: str) -> Reals | None:
    """Find where all the constraints hold. None if they are too large or too wavy to solve."""
    plain = [one._replace(difference=carried_out(one.difference)) for one in constraints]
    if any(letters(tree) - {name} or size(tree) > MAX_SIZE for tree, _ in plain):
        return None
    ops = {node.op for tree, _ in plain for node in tree.walk() if node.value is None}
    if ops <= SMOOTH:
        return _smooth_solutions(plain, name)
    return _whole_solutions(plain, name) if ops <= SMOOTH | _COUNTING else None


def _smooth_solutions(constraints: list[Constraint], name: str) -> Reals | None:
    periods = [period_of(tree, name) for tree, _ in constraints]
    steady = [one for one, period in zip(constraints, periods, strict=True) if period == 0]
    window = _WHOLE_LINE if len(steady) == len(periods) else _window(steady, periods, name)
    if window is None:
        return None
    found = [_turning_points(tree, name, window) for tree, _ in constraints]
    if None in found:
        return None
    ends = distinct(point for points in found for point in points or ())
    columns = {name: np.array(with_gaps(ends))}
    inside = np.logical_and.reduce([one.holds(columns) for one in constraints]).tolist()
    if steady:
        return assembled(ends, inside)
    return one_period(ends, inside, common_period(period or 0 for period in periods))


def roots(difference: Expr, name: str) -> tuple[float, ...] | None:
    """Solve `difference = 0`. None unless it has finitely many real roots that can be found."""
    found = solve([Constraint(difference)], name)
    if found is None or found.is_periodic or not found.is_discrete:
        return None
    return tuple(piece.low for piece in found.pieces)


def polynomial_roots(polynomial: Polynomial) -> list[complex]:
    if len(polynomial) == 2:
        return [float(-polynomial[0] / polynomial[1])]
    found = np.roots([float(value) for value in reversed(polynomial)])
    return [complex(tidy(root.real), tidy(root.imag)) for root in map(complex, found)]


def tidy(value: float, error: float = 1e-11) -> float:
    """Snap a computed number to the simple fraction, or fraction of π, that it stands for."""
    for unit, largest in ((1.0, 1000 if error < 1e-9 else 60), (math.pi, 24)):
        simple = float(Fraction(value / unit).limit_denominator(largest)) * unit
        if abs(simple - value) <= error * max(abs(value), 0.01):
            return simple
    return value


def boundaries(expression: Expr) -> Iterator[Expr]:
    """Yield the expressions at whose zeros it may stop being defined, or has a corner."""
    for node in expression.walk():
        if node.value is None and node.op in _BOUNDARIES:
            yield from (edge for edge in _BOUNDARIES[node.op](*node.args) if edge.value is None)


def period_of(expression: Expr, name: str) -> float | None:
    """Give a period; 0 if the letter is in no sine or its kin; None if it waves without one."""
    waves = [
        node.args[0]
        for node in expression.walk()
        if node.op in TRIGONOMETRIC and name in letters(node)
    ]
    if not waves:
        return 0.0
    points = np.array([0.31, 1.13, 2.71, -0.67, 4.3, -2.2])
    slopes = [np.diff(sample(angle, {name: np.array([0.0, 1.0])}))[0] for angle in waves]
    if not all(1e-3 < abs(slope) < 1e3 for slope in slopes):
        return None
    period = common_period(2 * math.pi / abs(float(slope)) for slope in slopes)
    here, there = (sample(expression, {name: points + shift}) for shift in (0, period))
    return period if np.allclose(here, there, equal_nan=True) else None


def solve_system(differences: Sequence[Expr], names: Sequence[str]) -> Tuples | None:
    """Find where all are zero, by Newton's method from many starts.

    None if there are too few equations or too many solutions. Of a system that is not linear it
    may miss some.
    """
    if not 0 < len(names) <= min(len(differences), MAX_UNKNOWNS):
        return None
    if any(letters(tree) - set(names) or size(tree) > MAX_SIZE for tree in differences):
        return None
    if any(n.value is None and n.op not in SMOOTH for tree in differences for n in tree.walk()):
        return None

    def residuals(points: Values) -> Values:
        columns = dict(zip(names, points.T, strict=True))
        return np.stack([sample(tree, columns) for tree in differences], axis=1)

    is_linear = _is_linear(residuals, len(names))
    points = _newton(residuals, _starts(len(names))[: 3 if is_linear else _STARTS], is_linear)
    columns = dict(zip(names, points.T, strict=True))
    solved = np.logical_and.reduce([signs_of(tree, columns) == 0 for tree in differences])
    found = Tuples()
    for point in points[solved & (abs(points).max(axis=1) < 1e7)].tolist():
        if not any(np.allclose(point, item, 1e-4, 1e-4) for item in found.items):
            found = Tuples((*found.items, _tidied(point, differences, names)))
        if len(found.items) > (1 if is_linear else _MOST_SOLUTIONS):
            return None
    return found if found.items or is_linear else None


def _tidied(
    point: list[float], differences: Sequence[Expr], names: Sequence[str]
) -> tuple[float, ...]:
    """Snap a solution to simple numbers, if they solve the system as well."""
    simple = tuple(tidy(value, 1e-6) for value in point)
    columns = dict(zip(names, simple, strict=True))
    return simple if all(signs_of(tree, columns) == 0 for tree in differences) else tuple(point)


def _whole_solutions(constraints: Sequence[Constraint], name: str) -> Reals:
    """Try each whole number, as far as floating point holds its factorial."""
    numbers = np.arange(171.0)
    inside = np.logical_and.reduce([one.holds({name: numbers}) for one in constraints])
    return Reals.of(numbers[inside].tolist())


def _starts(count: int) -> Values:
    chance = np.random.default_rng(count)
    sizes = 10 ** chance.uniform(-0.7, 1.8, (_STARTS, 1))
    points = chance.normal(size=(_STARTS, count)) * sizes
    points[::3] = abs(points[::3])
    return points


def _is_linear(residuals: Callable[[Values], Values], count: int) -> bool:
    first, second = _starts(count)[:8], _starts(count)[8:16]
    return bool(
        np.allclose(residuals(first) + residuals(second), 2 * residuals((first + second) / 2))
    )


def _newton(residuals: Callable[[Values], Values], points: Values, is_linear: bool) -> Values:
    count = points.shape[1]
    for _ in range(3 if is_linear else 45):
        here = residuals(points)
        step = 1.0 if is_linear else 1e-7 * (1 + abs(points).max(axis=1, keepdims=True))
        with np.errstate(all="ignore"):
            slopes = [(residuals(points + unit * step) - here) / step for unit in np.eye(count)]
            jacobian = np.nan_to_num(np.stack(slopes, axis=2)).clip(-1e30, 1e30)
            normal = jacobian.transpose(0, 2, 1) @ jacobian
            normal += np.eye(count) * (1e-14 * abs(normal).max(axis=(1, 2), keepdims=True) + 1e-30)
            pull = jacobian.transpose(0, 2, 1) @ np.nan_to_num(here).clip(-1e30, 1e30)[..., None]
            points = points - np.linalg.solve(normal, pull)[..., 0].clip(-1e9, 1e9)
    return points


def _window(
    plain: list[Constraint], periods: list[float | None], name: str
) -> tuple[float, float] | None:
    """Choose where to scan a wavy problem: over its range, or over a period on either side."""
    if not plain:
        period = common_period(period or 0 for period in periods)
        return None if None in periods else (-1.3 * period, 1.3 * period)
    allowed = solve(plain, name)
    if allowed is None or not allowed.pieces:
        return None
    low, high = allowed.pieces[0].low, allowed.pieces[-1].high
    return (low - 0.5, high + 0.5) if high - low < 1000 else None


def _turning_points(tree: Expr, name: str, window: tuple[float, float]) -> list[float] | None:
    """List all the points at which its sign may change."""
    edges = list({edge._replace(span=(0, 0)): edge for edge in boundaries(tree)}.values())
    if len(edges) > MAX_BOUNDARIES * 3:
        return None
    points: list[float] = []
    scans = 0
    # Inner boundaries come first, since the scan of an outer one is crowded near them.
    for part in [*reversed(edges), tree]:
        polynomial = root_polynomial(part)
        if polynomial is not None:
            points += [root.real for root in polynomial_roots(polynomial) if not root.imag]
            continue
        scans += 1
        found = _scan(part, name, window, distinct(points)) if scans <= MAX_BOUNDARIES else None
        if found is None:
            return None
        points += found
    return points


def _grid(window: tuple[float, float], edges: list[float]) -> Values:
    if window != _WHOLE_LINE:
        parts = [np.linspace(*window, 3001)]
    else:
        far = np.geomspace(25, window[1], 400)
        parts = [np.linspace(-25.003, 25.004, 2501), far, -far]
    crowd = np.geomspace(1e-9, 0.02, 40)
    parts += [edge + side * crowd for edge in [0.0, *edges[:40]] for side in (-1, 1)]
    grid = np.sort(np.concatenate(parts))
    return grid[np.diff(grid, prepend=-np.inf) > 0]


def _scan(
    tree: Expr, name: str, window: tuple[float, float], edges: list[float]
) -> list[float] | None:
    """Zoom in on each dip of the absolute value, and keep those that reach zero."""
    grid = _grid(window, edges)
    heights = np.nan_to_num(abs(sample(tree, {name: grid})), nan=np.inf)
    signs = signs_of(tree, {name: grid})
    middle, before, after = heights[1:-1], heights[:-2], heights[2:]
    is_flat = (signs[:-2] == 0) & (signs[2:] == 0)
    is_dip = (middle <= before) & (middle < after) & (middle < 0.999 * np.maximum(before, after))
    dips = np.flatnonzero(is_dip & ~is_flat)
    if len(dips) > MAX_ROOTS:
        return None
    low, high = grid[dips], grid[dips + 2]
    rows, steps = np.arange(len(dips)), np.linspace(0, 1, 65)
    for _ in range(10):
        points = low[:, None] + (high - low)[:, None] * steps
        best = np.nan_to_num(abs(sample(tree, {name: points})), nan=np.inf).argmin(axis=1)
        low, high = points[rows, np.maximum(best - 1, 0)], points[rows, np.minimum(best + 1, 64)]
    found = [_root_near(tree, name, point) for point in ((low + high) / 2).tolist()]
    return [root for root in found if root is not None] + _flat_roots(tree, name, grid[signs == 0])


def _flat_roots(tree: Expr, name: str, zeros: Values) -> list[float]:
    """Find the root at zero, which the crowded grid shows as a flat stretch and not as a dip."""
    return [0.0] if (abs(zeros) < 1e-5).any() and real_value(tree, {name: 0.0}) is not None else []


def _root_near(tree: Expr, name: str, point: float) -> float | None:
    aside = 1e-3 * max(abs(point), 1e-3)
    for root in (tidy(point, 1e-5), point):
        signs = signs_of(tree, {name: np.array([root, root - aside, root + aside])})
        if signs[0] == 0 and (signs[1:] != 0).any():
            return root
    return None


def _power_boundaries(base: Expr, exponent: Expr) -> list[Expr]:
    is_whole = exponent.value is not None and exponent.value.denominator == 1 and exponent.value > 0
    return [] if is_whole else [base]


def _unit_boundaries(value: Expr) -> list[Expr]:
    return [branch(Op.SUB, value, ONE), branch(Op.ADD, value, ONE)]


_BOUNDARIES: dict[str, Callable[..., list[Expr]]] = {
    Op.DIV: lambda _top, bottom: [bottom],
    Op.POW: _power_boundaries,
    Op.ROOT: lambda radicand, _degree: [radicand],
    Op.ABS: lambda value: [value],
    Op.LN: lambda value: [value],
    Op.LOG: lambda value, base: [value, base, branch(Op.SUB, base, ONE)],
    Op.TAN: lambda angle: [branch(Op.COS, angle)],
    Op.COT: lambda angle: [branch(Op.SIN, angle)],
    Op.ARCSIN: _unit_boundaries,
    Op.ARCCOS: _unit_boundaries,
}
SMOOTH = frozenset(
    {*_BOUNDARIES, *TRIGONOMETRIC, Op.VAR, Op.ADD, Op.SUB, Op.MUL, Op.NEG, Op.PERCENT}
    | {Op.EXP, Op.DEGREES, Op.ARCTAN, Op.ARCCOT}
)
"""The operations that change sign only at their roots and boundaries."""
_COUNTING = frozenset({Op.FACTORIAL, Op.COMBINATIONS, Op.ARRANGEMENTS})
