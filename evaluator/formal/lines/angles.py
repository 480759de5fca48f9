"""Read a pupil's angles, which may be in degrees with or without the sign, as radians."""

from evaluator.formal.conditions import letters_of
from evaluator.formal.lines.ledger import LineLedger
from evaluator.formal.model import Condition
from evaluator.maths.arithmetic import PI
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import (
    TRIGONOMETRIC,
    branch,
    has,
    in_radians,
    letters,
    number,
    rewrite,
    substitute,
    variable,
    with_args,
)
from evaluator.maths.tree import Expr, Op

_ARCS = (Op.ARCSIN, Op.ARCCOS, Op.ARCTAN, Op.ARCCOT)
_DEGREES_IN_A_RADIAN = number(180 / PI)
_SCHOOL_STEP = 15
"""A whole angle that is a multiple of this is in degrees, sign or no sign."""


def as_meant(ledger: LineLedger, condition: Condition) -> Condition:
    """Give the condition in radians. One about letters that are no angles stays as it is."""
    left, relation, right = condition
    task = ledger.task
    angles = letters_of(condition) & set(task.unknowns) if task and ledger.is_angular else set()
    is_trigonometric = any(has(side, *TRIGONOMETRIC) for side in (left, right))
    if task and angles and not is_trigonometric and in_degrees([left, right], task.degrees):
        if left.op == Op.VAR or right.op == Op.VAR:
            left, right = (
                side if side.name in angles else from_degrees(side) for side in (left, right)
            )
            return Condition(left, relation, right)
        scaled = {name: branch(Op.MUL, variable(name), _DEGREES_IN_A_RADIAN) for name in angles}
        left, right = (substitute(_as_degrees(side), scaled) for side in (left, right))
        return Condition(left, relation, right)
    if angles or (any(has(side, Op.PI, *_ARCS) for side in (left, right)) and task):
        return Condition(in_radians(left), relation, in_radians(right))
    return condition


def agree_in_degrees(link: Condition) -> bool:
    """Whether `arcsin 0.3 = 17.5` holds to the nearest degree, with no sign of degrees written."""
    if not any(has(side, *_ARCS) for side in link[::2]):
        return False
    left, right = (real_value(_as_degrees(side)) for side in link[::2])
    return left is not None and right is not None and round(left - right) == 0


def in_degrees(sides: list[Expr], is_expected: bool) -> bool:
    """Whether the numbers of a line about an angle are degrees."""
    if any(has(side, Op.PI) for side in sides):
        return False
    if is_expected or any(has(in_radians(side), Op.DEGREES) for side in sides):
        return True
    values = [node.value for side in sides for node in side.numbers()]
    return any(value and value % _SCHOOL_STEP == 0 for value in values)


def from_degrees(side: Expr) -> Expr:
    """Turn an angle in degrees, or each end of a set of them, into radians."""
    if side.op in (Op.SET, Op.TUPLE, Op.INTERVAL, Op.UNION):
        return with_args(side, [from_degrees(arg) for arg in side.args])
    if not side.args and side.value is None and not letters(side):
        return side
    return branch(Op.DEGREES, _as_degrees(side), span=side.span)


def _as_degrees(side: Expr) -> Expr:
    """Make every angle in it a plain number of degrees."""

    def plain(node: Expr) -> Expr | None:
        if node.op == Op.DEGREES:
            return node.args[0]
        if node.op in _ARCS:
            return branch(Op.MUL, node, _DEGREES_IN_A_RADIAN, span=node.span)
        return node._replace(unit=None) if node.op == Op.NUM else None

    return rewrite(side, plain)
