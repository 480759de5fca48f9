"""Gather a statement's equations and inequalities into a task, with angles in radians."""

from collections.abc import Iterable
from dataclasses import replace

from evaluator.formal.conditions import letters_of, waves
from evaluator.formal.model import Condition, Task, TaskKind
from evaluator.formal.task.parts import Parts, ranges_of
from evaluator.maths.expressions import (
    branch,
    has,
    in_radians,
    letters,
)
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation

_LEAST_RANGE_IN_DEGREES = 45


def posed(parts: Parts, conditions: list[Condition]) -> Task | None:
    """Make a task of equations, with the inequalities as their range, or of inequalities alone."""
    inequalities = [parts.spelled(one) for one in parts.inequalities]
    limits, conditions = (inequalities, conditions) if conditions else ([], inequalities)
    names = tuple(sorted(frozenset[str]().union(*map(letters_of, conditions))))
    if not names or parts.objects or any(has(side, Op.APPLY) for side in _sides(conditions)):
        return None
    if any(_is_an_odd_root(node) for side in _sides(conditions) for node in side.walk()):
        return None
    kind = TaskKind.SYSTEM if len(names) > 1 else TaskKind.EQUATION
    task = Task(
        kind if conditions[0].relation is Relation.EQUAL else TaskKind.INEQUALITY,
        names,
        tuple(conditions),
        (*limits, *ranges_of(parts, names[0])),
        definitions=parts.functions,
    )
    return _with_angles(task) if any(map(waves, _sides(conditions))) else task


def _sides(conditions: Iterable[Condition]) -> list[Expr]:
    return [side for condition in conditions for side in condition[::2]]


def _is_an_odd_root(node: Expr) -> bool:
    """Whether it is like `x^(2/3)`, which some schools allow for negative `x` and some do not."""
    exponent = node.args[1].value if node.op == Op.POW and node.value is None else None
    return exponent is not None and exponent.denominator > 1 and exponent.denominator % 2 == 1


def _with_angles(task: Task) -> Task:
    degrees = any(map(_is_in_degrees, _sides(task.limits)))
    return replace(
        task,
        conditions=tuple(_in_radians(one, False) for one in task.conditions),
        limits=tuple(_in_radians(one, degrees) for one in task.limits),
        degrees=degrees,
    )


def _is_in_degrees(side: Expr) -> bool:
    is_large = side.value is not None and abs(side.value) >= _LEAST_RANGE_IN_DEGREES
    return has(in_radians(side), Op.DEGREES) or (is_large and not has(side, Op.PI))


def _in_radians(condition: Condition, degrees: bool) -> Condition:
    left, right = (in_radians(side) for side in condition[::2])
    if degrees:
        left, right = (
            side if letters(side) or has(side, Op.DEGREES) else branch(Op.DEGREES, side)
            for side in (left, right)
        )
    return Condition(left, condition.relation, right)
