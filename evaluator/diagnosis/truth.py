"""Hold a pupil's line against the true solutions of a formal task."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from evaluator.diagnosis.names import Diagnosis
from evaluator.formal import CheckedAlgebra, Task
from evaluator.maths.evaluation import sample
from evaluator.maths.expressions import alternatives, in_radians, letters
from evaluator.maths.sets import Mismatch, Reals, Solutions, as_tuples, distinct, near
from evaluator.maths.tree import Expr

Point = dict[str, float]

_MISMATCHES = {
    Mismatch.LOST: Diagnosis.LOST_SOLUTION,
    Mismatch.EXTRANEOUS: Diagnosis.EXTRANEOUS_SOLUTION,
    Mismatch.REVERSED: Diagnosis.INEQUALITY_DIRECTION,
    Mismatch.ENDPOINT: Diagnosis.ENDPOINT,
    Mismatch.NO_PERIOD: Diagnosis.MISSING_CONSTANT,
    Mismatch.NO_CONSTANT: Diagnosis.MISSING_CONSTANT,
    Mismatch.UNFINISHED: Diagnosis.UNFINISHED,
}
_MOST_POINTS = 12
_TURNS = np.arange(-6.0, 7.0)
"""The values tried for the `n` of a periodic family."""

_COUNTERS = frozenset("nkm")


def name_of_mismatch(work: CheckedAlgebra) -> Diagnosis | None:
    """Name how the conclusion differs from the true set of solutions, where that is the mistake.

    An interval with a wrong end also has too few or too many numbers, but for another reason.
    """
    conclusion, truth = work.conclusion, work.task and work.task.answer
    if conclusion is None or conclusion.mismatch is None:
        return None
    found = conclusion.found
    if isinstance(found, Reals) and isinstance(truth, Reals) and not truth.is_discrete:
        true_ends = _ends(truth)
        if not all(any(near(end, other) for other in true_ends) for end in _ends(found)):
            return None
    if conclusion.mismatch is Mismatch.EXTRANEOUS and _adds_only_a_limit(work):
        return Diagnosis.ENDPOINT
    return _MISMATCHES.get(conclusion.mismatch)


def _adds_only_a_limit(work: CheckedAlgebra) -> bool:
    """Whether each false root is an end of the range that was asked for, such as 360°."""
    task, found = work.task, work.conclusion.found if work.conclusion else None
    if not (task and task.limits and isinstance(found, Reals) and isinstance(task.answer, Reals)):
        return False
    extra = _points(task, found - task.answer)
    met = [satisfied(limit.left, limit.right, extra, task.degrees) for limit in task.limits]
    return bool(extra) and all(map(any, zip(*filter(None, met), strict=True))) and any(met)


def true_points(task: Task | None) -> list[Point]:
    """List a task's solutions or, if they fill intervals, the ends of those."""
    return _points(task, task.solutions) if task and task.solutions else []


def lost_points(work: CheckedAlgebra) -> list[Point]:
    """List the true solutions that the conclusion lacks."""
    task, found = work.task, work.conclusion.found if work.conclusion else None
    if task is None or found is None or isinstance(found, Expr):
        return []
    return [
        point
        for point in true_points(task)
        if not (
            next(iter(point.values())) in found
            if isinstance(found, Reals)
            else tuple(point.values()) in found
        )
    ]


def satisfied(left: Expr, right: Expr, points: Sequence[Point], degrees: bool) -> list[bool] | None:
    """Say at which points two sides are equal, for either sign and any whole `n`.

    None if there are no points, or the sides are not about their letters alone.
    """
    names = letters(left) | letters(right)
    if not points or not names & points[0].keys() or not names - points[0].keys() <= _COUNTERS:
        return None
    holds = np.zeros(len(points), dtype=bool)
    # An angle may be meant in degrees or in radians, whichever the statement has.
    for scale in (1, np.pi / 180) if degrees else (1, 180 / np.pi):
        columns: dict[str, NDArray[np.float64]] = dict.fromkeys(
            _COUNTERS, np.tile(_TURNS, len(points))
        )
        for name in points[0]:
            columns[name] = np.repeat([point[name] * scale for point in points], len(_TURNS))
        for one in alternatives(in_radians(left)):
            for other in alternatives(in_radians(right)):
                ours, theirs = sample(one, columns), sample(other, columns)
                holds |= (
                    (abs(ours - theirs) <= 1e-7 * (1 + abs(ours))).reshape(len(points), -1).any(1)
                )
    return [bool(each) for each in holds]


def _points(task: Task, solutions: Solutions) -> list[Point]:
    if isinstance(solutions, Reals):
        values = solutions.members() if solutions.is_discrete else _ends(solutions)
        items = [[value] for value in sorted(values, key=abs)]
    else:
        items = [[value.real for value in item] for item in as_tuples(solutions).items]
    return [dict(zip(task.unknowns, item, strict=False)) for item in items[:_MOST_POINTS]]


def _ends(numbers: Reals) -> list[float]:
    return distinct(end for piece in numbers.pieces for end in piece.ends(0, 0))
