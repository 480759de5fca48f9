"""Find the limit of an expression by evaluating it, to 40 digits, very near the point."""

from fractions import Fraction

from evaluator.maths.expressions import evaluate, size
from evaluator.maths.tree import Expr, Op

MAX_SIZE = 60

_NEAR = Fraction(1, 10**11), Fraction(1, 10**12)
_AGREEMENT = Fraction(1, 10**8)


def limit(node: Expr) -> Fraction | None:
    """Give the value of a `LIMIT` node. None if it is infinite or its two sides differ."""
    inner, letter, point = node.args
    if point.value is not None:
        near = [point.value + sign * step for sign in (1, -1) for step in _NEAR]
    elif point.op == Op.INFINITY:
        near = [1 / step for step in _NEAR]
    elif point.op == Op.NEG and point.args[0].op == Op.INFINITY:
        near = [-1 / step for step in _NEAR]
    else:
        return None
    if size(inner) > MAX_SIZE:
        return None
    values = [value for x in near if (value := evaluate(inner, {letter.name: x})) is not None]
    if len(values) < 2 or max(values) - min(values) > _AGREEMENT * (1 + abs(values[0])):
        return None
    simple = values[-1].limit_denominator(1000)
    return simple if abs(simple - values[-1]) <= _AGREEMENT else values[-1]
