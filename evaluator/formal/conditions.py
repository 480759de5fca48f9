"""Turn claims into conditions, and conditions into constraints and sets of numbers."""

import math
from collections.abc import Iterator

from evaluator.formal.model import Condition
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import TRIGONOMETRIC, alternatives, branch, letters
from evaluator.maths.sets import EVERYTHING, Reals, Stretch, family
from evaluator.maths.solving import Constraint
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Relation

EQUALITIES = frozenset({Relation.EQUAL, Relation.ABOUT})
ORDERS = frozenset({Relation.LESS, Relation.AT_MOST, Relation.GREATER, Relation.AT_LEAST})
SETS = (Op.INTERVAL, Op.UNION, Op.INTERSECTION, Op.WITHOUT, Op.SET, Op.EMPTY_SET, Op.NUMBER_SET)

SIGNS = {
    Relation.EQUAL: frozenset({0}),
    Relation.ABOUT: frozenset({0}),
    Relation.LESS: frozenset({-1}),
    Relation.AT_MOST: frozenset({-1, 0}),
    Relation.GREATER: frozenset({1}),
    Relation.AT_LEAST: frozenset({0, 1}),
    Relation.UNEQUAL: frozenset({-1, 1}),
}
"""The signs that each relation allows to the left side less the right."""


def links(claim: Claim) -> Iterator[Condition]:
    for left, relation, right in zip(claim.sides, claim.relations, claim.sides[1:], strict=False):
        yield Condition(left, relation, right)


def difference_of(condition: Condition) -> Expr:
    if condition.right.value == 0:
        return condition.left
    return branch(Op.SUB, condition.left, condition.right)


def constraint_of(condition: Condition) -> Constraint:
    return Constraint(difference_of(condition), SIGNS[condition.relation])


def letters_of(condition: Condition) -> frozenset[str]:
    return letters(condition.left) | letters(condition.right)


def waves(side: Expr) -> bool:
    """Whether a letter in it is an angle."""
    return any(node.op in TRIGONOMETRIC and node.value is None for node in side.walk())


def bounds_of(letter: Expr, interval: Expr) -> list[Condition]:
    """Write `x ∈ [a; b)` as inequalities."""
    relations = (Relation.GREATER, Relation.AT_LEAST), (Relation.LESS, Relation.AT_MOST)
    return [
        Condition(letter, choice[closed], end)
        for end, closed, choice in zip(interval.args, interval.closed, relations, strict=True)
        if end.value is not None
    ]


def is_interval(node: Expr) -> bool:
    return node.op == Op.INTERVAL or (node.op == Op.TUPLE and len(node.args) == 2)


def set_of(node: Expr) -> Reals | None:
    """Read an interval, a listed set, or a union or difference of them."""
    if is_interval(node):
        return interval_between(node.args[0], node.args[1], *node.closed)
    if node.op in (Op.EMPTY_SET, Op.NUMBER_SET):
        return Reals() if node.op == Op.EMPTY_SET else EVERYTHING if node.name == "R" else None
    if node.op not in SETS:
        return None
    parts = [family(arg) if node.op == Op.SET else set_of(arg) for arg in node.args]
    read = [part for part in parts if part is not None]
    if len(read) < len(parts):
        return None
    if node.op in (Op.SET, Op.UNION):
        return Reals(tuple(piece for part in read for piece in part.pieces))
    return read[0] & read[1] if node.op == Op.INTERSECTION else read[0] - read[1]


def interval_between(low: Expr, high: Expr, has_low: bool, has_high: bool) -> Reals | None:
    """Make an interval. Its ends may repeat together, as in `(2πn; π + 2πn)`."""
    ends = _end(low), _end(high)
    if ends[0] is None or ends[1] is None or ends[0][1] != ends[1][1]:
        return None
    (start, period), (stop, _) = ends[0], ends[1]
    if start > stop:
        return None
    closed = has_low and math.isfinite(start), has_high and math.isfinite(stop)
    return Reals((Stretch(start, stop, *closed, period),))


def half_line(relation: Relation, bound: Expr) -> Reals | None:
    """Give the numbers that stand in a relation to a bound."""
    if relation is Relation.UNEQUAL:
        excluded = family(bound)
        return None if excluded is None else EVERYTHING - excluded
    value = real_value(bound)
    if value is None:
        return None
    closed = 0 in SIGNS[relation]
    if 1 in SIGNS[relation]:
        return Reals((Stretch(value, math.inf, closed, False),))
    return Reals((Stretch(-math.inf, value, False, closed),))


def mirrored(condition: Condition) -> Condition:
    """Swap the sides, keeping the meaning."""
    opposite = frozenset(-sign for sign in SIGNS[condition.relation])
    relation = next(one for one, signs in SIGNS.items() if signs == opposite)
    return Condition(condition.right, relation, condition.left)


def _end(node: Expr) -> tuple[float, float] | None:
    """Give an end of an interval, and the period with which it repeats."""
    if node.op == Op.INFINITY:
        return math.inf, 0.0
    if node.op == Op.NEG and node.args[0].op == Op.INFINITY:
        return -math.inf, 0.0
    names = letters(node)
    first, second = (real_value(node, dict.fromkeys(names, turn)) for turn in (0.0, 1.0))
    if first is None or second is None or len(names) > 1 or len(alternatives(node)) > 1:
        return None
    return first, round(abs(second - first), 12)
