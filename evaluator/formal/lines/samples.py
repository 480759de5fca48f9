"""The points at which one solution's lines are compared, and the budget for comparing them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from evaluator.maths.algebra import ENOUGH_SAMPLES, column
from evaluator.maths.evaluation import Values, sample
from evaluator.maths.expressions import size
from evaluator.maths.tree import Expr

MAX_WORK = 24_000
"""The most work for one solution, in nodes evaluated. Lines past it are left unchecked."""

_OVERHEAD = 6
_NUDGES = np.array([0.0713, -0.0591, 0.2317, -0.1873, 0.4129, -0.3541, 0.0217, -0.0139])


class OutOfWork(Exception):
    """A solution has used up its budget."""


class Budget:
    def __init__(self) -> None:
        self._left = MAX_WORK

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise OutOfWork


class _Columns(dict[str, Any]):
    """Gives each letter its samples when it is first asked for."""

    def get(self, name: str, _default: Any = None) -> Any:
        if name not in self:
            self[name] = np.resize(column(name), len(next(iter(self.values()))))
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
        columns = {"": np.concatenate([column(""), _NUDGES])}
        for place, name in enumerate(points[0] if points else ()):
            centres = np.resize([point[name] for point in points], len(_NUDGES))
            columns[name] = np.concatenate([column(name), centres + np.roll(_NUDGES, place * 3)])
        return cls(columns, budget)

    def of(self, expression: Expr) -> Values:
        if id(expression) not in self._seen:
            self.budget.spend(size(expression) + _OVERHEAD)
            self._seen[id(expression)] = expression, sample(expression, self.columns)
        return self._seen[id(expression)][1]

    def given(self, values: Mapping[str, Values | float]) -> "Samples":
        """Take the same points, but with these values for some letters."""
        shape = np.shape(next(iter(self.columns.values())))
        fixed = {name: np.broadcast_to(value, shape) for name, value in values.items()}
        return Samples({**self.columns, **fixed}, self.budget)

    def agree(self, first: Expr, second: Expr) -> bool:
        return alike(self.of(first), self.of(second))


def alike(first: Values, second: Values) -> bool:
    """Whether two functions are equal wherever both have a value, and that is often enough."""
    with np.errstate(all="ignore"):
        gaps = abs(first - second) / (abs(first) + abs(second) + 1e-4)
    gaps = gaps[~np.isnan(gaps)]
    return len(gaps) > ENOUGH_SAMPLES and bool(gaps.max() <= 1e-8)


def varies(values: Values) -> bool:
    known = values[~np.isnan(values)]
    return len(known) > 1 and bool(known.max() - known.min() > 1e-9 * (1 + abs(known[0])))


def fitted_polynomial(inputs: Values, outputs: Values, degree: int = 2) -> Values | None:
    """Give coefficients, highest first, if the outputs are such a polynomial of the inputs."""
    usable = ~np.isnan(outputs) & (abs(inputs) < 200)
    inputs, outputs = inputs[usable], outputs[usable]
    if len(inputs) < degree + ENOUGH_SAMPLES + 1 or not varies(inputs) or not varies(outputs):
        return None
    weights = 1 / (1 + abs(inputs) ** degree)
    powers = np.vander(inputs, degree + 1) * weights[:, None]
    coefficients = exact_fit(powers, outputs * weights)
    if coefficients is None:
        return None
    return np.where(abs(coefficients) < 1e-9 * abs(coefficients).max(), 0, coefficients)


def exact_fit(table: Values, target: Values) -> Values | None:
    """Give the weights with which the columns of a table add up to the target, if there are any."""
    usable = np.isfinite(table).all(axis=1) & np.isfinite(target)
    table, target = table[usable], target[usable]
    if len(target) <= table.shape[1] + ENOUGH_SAMPLES or abs(table).max() > 1e100:
        return None
    weights = np.linalg.lstsq(table, target, rcond=1e-11)[0].astype(np.float64)
    misfit = abs(table @ weights - target)
    return (
        weights if (misfit <= 1e-7 * (abs(target) + np.median(abs(target)) + 1e-3)).all() else None
    )
