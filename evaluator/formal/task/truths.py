"""Find a task's own answer, by the numerical methods of `evaluator.maths`."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

import numpy as np

from evaluator.formal.conditions import constraint_of, difference_of
from evaluator.formal.model import Condition, Task, TaskKind
from evaluator.formal.task.wording import TaskCue
from evaluator.maths.algebra import column
from evaluator.maths.calculus import derivative
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import ZERO, branch, has, letters, number, substitute, variable
from evaluator.maths.polynomials import root_polynomial
from evaluator.maths.sets import Reals, Solutions, Tuples, as_tuples, near
from evaluator.maths.solving import Constraint, polynomial_roots, solve, solve_system, tidy
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation

MAX_WHOLE_NUMBERS = 1000

_SUMMARIES: dict[TaskCue, Callable[[list[float]], float]] = {
    TaskCue.SUM: sum,
    TaskCue.PRODUCT: math.prod,
    TaskCue.COUNT: len,
    TaskCue.GREATEST: max,
    TaskCue.LEAST: min,
}
SELECTIONS = (*_SUMMARIES, TaskCue.WHOLE, TaskCue.POSITIVE, TaskCue.NEGATIVE)
"""The cues that ask for some of the solutions, or for one number made of them."""

_VERTEX = ("x0", "xv", "xb", "x_v", "x_b")
_ANY_SIGN = frozenset({-1, 0, 1})


def solved(task: Task) -> Task | None:
    """Solve the conditions. None if they cannot be solved."""
    if len(task.unknowns) > 1:
        is_system = task.kind is TaskKind.SYSTEM
        found: Solutions | None = _system(task, {}) if is_system else None
    elif task.unknowns == ("z",) and (roots := _complex_roots(task)):
        found = roots
    else:
        found = solve([*map(constraint_of, task.conditions + task.limits)], task.unknowns[0])
    return None if found is None else replace(task, solutions=found, answer=found)


def selected(task: Task | None, cues: frozenset[TaskCue]) -> Task | None:
    """Answer "the sum of the roots" or "the greatest whole solution", if that is what is asked."""
    if task is None or not cues & set(SELECTIONS):
        return task
    summaries = [summary for cue, summary in _SUMMARIES.items() if cue in cues]
    values = _listed(task.solutions, cues) if isinstance(task.solutions, Reals) else None
    if not values or len(summaries) > 1 or task.degrees:
        return replace(task, answer=None)
    if not summaries:
        is_finite = max(map(abs, values)) < MAX_WHOLE_NUMBERS
        return replace(task, answer=Reals.of(values) if is_finite else None)
    result = summaries[0](values)
    ends = [result] if cues & {TaskCue.GREATEST, TaskCue.LEAST} else values
    is_finite = max(map(abs, ends)) < MAX_WHOLE_NUMBERS
    return replace(task, answer=exact(result) if is_finite else None)


def deduced(task: Task, target: Expr) -> Task | None:
    """Find the one value that `target` has wherever the conditions hold."""
    if not letters(target) or has(target, Op.APPLY):
        return None
    names = tuple(sorted({*task.unknowns, *letters(target)}))
    task = replace(task, kind=TaskKind.DEDUCE, unknowns=names, subject=target)
    points = _points_of(task)
    values = [real_value(target, dict(zip(names, point, strict=True))) for point in points]
    known = [value for value in values if value is not None]
    if not known or not all(near(value, known[0]) for value in known):
        return None
    return replace(task, solutions=Tuples(tuple(points)), answer=exact(known[0]))


def domain(body: Expr, letter: str, names: Mapping[str, Expr]) -> Task | None:
    found = solve([Constraint(body, _ANY_SIGN)], letter)
    if found is None:
        return None
    task = Task(TaskKind.DOMAIN, (letter,), subject=body, definitions=names)
    return replace(task, solutions=found, answer=found)


def tangent(body: Expr, letter: str, names: Mapping[str, Expr], point: Expr) -> Task | None:
    height, slope = (substitute(one, {letter: point}) for one in (body, derivative(body, letter)))
    if height.value is None or slope.value is None:
        return None
    gradient, intercept = (
        number(slope.value),
        number(height.value - slope.value * (point.value or 0)),
    )
    line = branch(Op.ADD, branch(Op.MUL, gradient, variable(letter)), intercept)
    values = {"x0": point, "x1": point, "y0": height, "y1": height}
    values |= {"k": slope, "m": slope, "b": intercept, "c": intercept}
    return Task(
        TaskKind.TANGENT, (letter,), subject=body, definitions={**names, **values}, answer=line
    )


def extrema(task: Task, cues: frozenset[TaskCue]) -> Task | None:
    """Find the critical points, and the greatest or least value if that is what is asked."""
    (letter,), body = task.unknowns, task.subject or ZERO
    level = Condition(derivative(body, letter), Relation.EQUAL, ZERO)
    critical = solve([*map(constraint_of, (level, *task.limits))], letter)
    if critical is None or not critical.is_discrete:
        return None
    places = critical.members()
    task = replace(task, conditions=(level,), solutions=critical)
    if len(places) == 1:
        vertex = exact(places[0])
        names = dict.fromkeys(_VERTEX, vertex)
        names |= {"y" + name[1:]: substitute(body, {letter: vertex}) for name in _VERTEX}
        task = replace(task, definitions={**task.definitions, **names})
    choices = [_SUMMARIES[cue] for cue in (TaskCue.GREATEST, TaskCue.LEAST) if cue in cues]
    if len(choices) != 1 or cues & {TaskCue.POINT, TaskCue.EXTREMUM} or has(body, Op.ABS):
        return task
    return replace(task, answer=_extreme_value(task, places, choices[0]))


def _extreme_value(
    task: Task, places: list[float], best: Callable[[list[float]], float]
) -> Expr | None:
    """Take the best of the critical points and closed ends, if no other point beats it."""
    (letter,), body = task.unknowns, task.subject or ZERO
    allowed = solve([Constraint(body, _ANY_SIGN), *map(constraint_of, task.limits)], letter)
    if allowed is None or len(allowed.pieces) != 1:
        return None
    ends = [end for end in allowed.pieces[0][:2] if math.isfinite(end) and end in allowed]
    probes = [x for x in (*column(letter).tolist(), *allowed.members(), -1e4, 1e4) if x in allowed]
    heights, others = (
        [height for x in points if (height := real_value(body, {letter: x})) is not None]
        for points in (places + ends, probes)
    )
    is_reached = heights and near(best(heights), best(heights + others))
    return exact(best(heights)) if is_reached else None


def exact(value: float) -> Expr:
    """Make a number of a computed value, as a simple fraction if it is one."""
    simple = Fraction(value).limit_denominator(10_000)
    return number(simple if abs(simple - value) <= 1e-11 * abs(value) + 1e-13 else Fraction(value))


def _listed(solutions: Reals, cues: frozenset[TaskCue]) -> list[float] | None:
    if TaskCue.WHOLE in cues:
        wholes = map(float, range(-MAX_WHOLE_NUMBERS, MAX_WHOLE_NUMBERS + 1))
        values = [value for value in wholes if value in solutions]
    elif solutions.is_discrete and not solutions.is_periodic:
        values = solutions.members()
    else:
        return None
    if TaskCue.POSITIVE in cues:
        values = [value for value in values if value > 0]
    return [value for value in values if value < 0] if TaskCue.NEGATIVE in cues else values


def _complex_roots(task: Task) -> Tuples | None:
    """Solve a polynomial equation in `z`, if some of its roots are not real."""
    if task.kind is not TaskKind.EQUATION or len(task.conditions) > 1 or task.limits:
        return None
    roots = polynomial_roots(root_polynomial(difference_of(task.conditions[0])) or ())
    return Tuples(tuple((root,) for root in roots)) if any(root.imag for root in roots) else None


def _system(task: Task, fixed: dict[str, float]) -> Tuples | None:
    """Solve for the letters that are not `fixed`, and keep the solutions within the limits."""
    meanings = {name: number(Fraction(value)) for name, value in fixed.items()}
    differences = [substitute(difference_of(one), meanings) for one in task.conditions]
    free = [name for name in task.unknowns if name not in fixed]
    if len(free) == 1:
        roots = solve([Constraint(one) for one in differences], free[0])
        found = as_tuples(roots) if roots is not None and roots.is_discrete else None
    else:
        found = solve_system(differences, free)
    if found is None:
        return None
    points = [fixed | {n: v.real for n, v in zip(free, item, strict=True)} for item in found.items]
    kept = [p for p in points if all(np.all(constraint_of(one).holds(p)) for one in task.limits)]
    return Tuples(tuple(tuple(point[name] for name in task.unknowns) for point in kept))


def _points_of(task: Task) -> list[tuple[float, ...]]:
    """Find points that satisfy the conditions. Spare letters are tried at several values."""
    if len(task.unknowns) == 1:
        found = solved(replace(task, kind=TaskKind.EQUATION, unknowns=task.unknowns))
        solutions = found.solutions if found else None
        return [(x,) for x in solutions.members()] if isinstance(solutions, Reals) else []
    for trials in _trials(task):
        systems = [_system(task, fixed) for fixed in trials]
        points = [tuple(v.real for v in item) for one in systems if one for item in one.items]
        if len(points) >= min(len(trials), 3):
            return [tuple(map(tidy, point)) for point in points]
    return []


def _trials(task: Task) -> Iterator[list[dict[str, float]]]:
    spare = len(task.unknowns) - len(task.conditions)
    if spare <= 0:
        yield [{}]
        return
    for names in (task.unknowns[-spare:], task.unknowns[:spare]):
        yield [
            {name: round(float(column(name)[at]), 2) for name in names} for at in (0, 1, 2, -1, -2)
        ]
