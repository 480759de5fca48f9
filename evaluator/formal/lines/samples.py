"""The points at which one solution's lines are compared, and the budget for comparing them."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from evaluator.maths.algebra import ENOUGH_SAMPLES, SAMPLES, column
from evaluator.maths.evaluation import Values, sample
from evaluator.maths.expressions import size
from evaluator.maths.tree import Expr

MAX_WORK = 16_000
"""The most work for one solution, in nodes evaluated. Lines past it are left unchecked."""

_OVERHEAD = 6
_NUDGES = 0.0713, -0.0591, 0.2317, -0.1873, 0.4129, -0.3541, 0.0217, -0.0139


class OutOfWork(Exception):
    """A solution has used up its budget."""


class Budget:
    def __init__(self) -> None:
        self._left = MAX_WORK

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise OutOfWork


@lru_cache(maxsize=256)
def _column(name: str, length: int) -> Values:
    """Give a letter's samples, going on with further ones if more are wanted."""
    return np.resize(np.concatenate([column(name), column(name + "'")]), length)


class _Columns(dict[str, Any]):
    """Gives each letter its samples when it is first asked for."""

    def get(self, name: str, _default: Any = None) -> Any:
        if name not in self:
            self[name] = _column(name, len(next(iter(self.values()))))
        return self[name]


class Samples:
    """Values for every letter at each of some points, with each expression's values remembered."""

    def __init__(self, columns: Mapping[str, Values], budget: Budget) -> None:
        self.columns = _Columns(columns)
        self.budget = budget
        self._seen: dict[int, tuple[Expr, Values]] = {}

    @classmethod
    def around(cls, points: Sequence[Mapping[str, float]], budget: Budget) -> "Samples":
        """Sample everywhere, and also near the true solutions, since a domain may be narrow."""
        columns = {"": _column("", SAMPLES + len(_NUDGES))}
        for place, name in enumerate(points[0] if points else ()):
            nudged = [
                points[at % len(points)][name] + _NUDGES[(at + 3 * place) % len(_NUDGES)]
                for at in range(len(_NUDGES))
            ]
            columns[name] = np.concatenate([column(name), nudged])
        return cls(columns, budget)

    def of(self, expression: Expr) -> Values:
        if id(expression) not in self._seen:
            self.budget.spend(size(expression) + _OVERHEAD)
            self._seen[id(expression)] = expression, sample(expression, self.columns)
        return self._seen[id(expression)][1]

    def given(self, values: Mapping[str, Values | float]) -> "Samples":
        """Take the same points, but with these values for some letters."""
        zeros = np.zeros(len(next(iter(self.columns.values()))))
        fixed = {name: zeros + value for name, value in values.items()}
        return Samples({**self.columns, **fixed}, self.budget)

    def agree(self, first: Expr, second: Expr) -> bool:
        return alike(self.of(first), self.of(second))


def alike(first: Values, second: Values) -> bool:
    """Whether two functions are equal wherever both have a value, and that is often enough."""
    count = 0
    for ours, theirs in zip(first.tolist(), second.tolist(), strict=True):
        if abs(ours - theirs) > 1e-8 * (abs(ours) + abs(theirs) + 1e-4):
            return False
        count += math.isfinite(ours - theirs)
    return count > ENOUGH_SAMPLES


def varies(values: Values) -> bool:
    known = filter(math.isfinite, values.tolist())
    first = next(known, 0.0)
    return any(abs(value - first) > 1e-9 * (1 + abs(first)) for value in known)


def fitted_quadratic(inputs: Values, outputs: Values) -> tuple[float, float, float] | None:
    """Give `a`, `b` and `c`, if each output is `at² + bt + c` of its input, and they vary."""
    pairs = [
        (t, y)
        for t, y in zip(inputs.tolist(), outputs.tolist(), strict=True)
        if abs(t) < 200 and math.isfinite(y)
    ]
    ordered = sorted(pairs, key=lambda pair: abs(pair[0]))[: max(len(pairs) * 2 // 3, 3)]
    if len(pairs) < 3 + ENOUGH_SAMPLES:
        return None
    ordered.sort()
    (t0, y0), (t1, y1), (t2, y2) = ordered[0], ordered[len(ordered) // 2], ordered[-1]
    if min(t1 - t0, t2 - t1) < 1e-6:
        return None
    slope = (y1 - y0) / (t1 - t0)
    a = ((y2 - y1) / (t2 - t1) - slope) / (t2 - t0)
    b, c = slope - a * (t0 + t1), y0 - slope * t0 + a * t0 * t1
    scale = abs(a) + abs(b) + abs(c)
    if any(abs((a * t + b) * t + c - y) > 1e-8 * scale * (1 + t * t) for t, y in pairs):
        return None
    a, b, c = (one if abs(one) > 1e-9 * scale else 0.0 for one in (a, b, c))
    return (a, b, c) if a or b else None


def exact_fit(table: Values, target: Values) -> Values | None:
    """Give the weights with which the columns of a table add up to the target, if there are any."""
    usable = np.isfinite(table).all(axis=1) & np.isfinite(target)
    table, target = table[usable], target[usable]
    if len(target) <= table.shape[1] + ENOUGH_SAMPLES or abs(table).max() > 1e100:
        return None
    weights = np.linalg.lstsq(table, target, rcond=1e-11)[0].astype(np.float64)
    misfit = abs(table @ weights - target)
    return weights if (misfit <= 1e-7 * (abs(target) + abs(target).mean() + 1e-3)).all() else None
