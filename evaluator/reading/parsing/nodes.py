"""Make the node for a number, a constant, a function's call or a bracketed list."""

from fractions import Fraction

from evaluator.maths.arithmetic import PI, E
from evaluator.maths.expressions import branch, has, in_radians
from evaluator.maths.tree import Expr, Op
from evaluator.model import Span
from evaluator.reading.lexing.lexemes import Lexeme
from evaluator.tuning.reading import SMALLEST_ANGLE_IN_DEGREES

INVERSES = {Op.SIN: Op.ARCSIN, Op.COS: Op.ARCCOS, Op.TAN: Op.ARCTAN, Op.COT: Op.ARCCOT}
IN_RADIANS = (Op.PI, *INVERSES.values())
"""What shows an angle to be in radians."""
_CONSTANTS = {Op.PI: PI, Op.E: E}


class UnreadableError(Exception):
    """The lexemes are not one expression."""


def leaf(value: Fraction | int, span: Span) -> Expr:
    return Expr(Op.NUM, (), span, Fraction(value))


def number_node(item: Lexeme) -> Expr:
    digits = item.text[:20] + "…" if item.value is None else ""
    if item.unit is not None and item.unit.name == "%":
        number = Expr(Op.NUM, (), (item.start, item.digits_end), item.value, digits=digits)
        return branch(Op.PERCENT, number, span=(item.start, item.end))
    return Expr(Op.NUM, (), (item.start, item.end), item.value, unit=item.unit, digits=digits)


def constant_node(item: Lexeme) -> Expr:
    op = Op(item.text)
    name = item.stem if op is Op.NUMBER_SET else ""
    return Expr(op, (), (item.start, item.end), _CONSTANTS.get(op), name)


def with_unit(expression: Expr, last: Lexeme) -> Expr:
    """Give an expression the unit that follows its last bracket or digit."""
    if last.unit is None:
        return expression
    if last.unit.name == "%":
        return branch(Op.PERCENT, expression)
    return expression._replace(unit=last.unit)


def as_angle(angle: Expr) -> Expr:
    """Turn the argument of a sine or the like into radians."""
    if any(node.unit and node.unit.name == "°" for node in angle.walk()):
        is_marked_outside = angle.args and angle.unit
        return (
            branch(Op.DEGREES, angle._replace(unit=None))
            if is_marked_outside
            else in_radians(angle)
        )
    value = angle.value
    if value is None or angle.unit or has(angle, *IN_RADIANS):
        return angle
    is_degrees = abs(value) >= SMALLEST_ANGLE_IN_DEGREES and value.denominator <= 100
    return branch(Op.DEGREES, angle) if is_degrees else angle


def main_letter(expression: Expr) -> Expr:
    """Give the variable by which `(…)'` or `[…]_0^1` goes: x, unless there is just one other."""
    names = expression.variables()
    return Expr(Op.VAR, (), expression.span, None, min(names) if len(names) == 1 else "x")


def list_node(brackets: str, items: list[Expr], span: Span) -> Expr:
    """Make a set, a matrix, an interval or a tuple of what stands between two brackets."""
    if brackets == "{}":
        return Expr(Op.SET, tuple(items), span, None)
    rows = [item._replace(op=Op.TUPLE, closed=(False, False)) for item in items if _is_row(item)]
    if len(rows) == len(items) and len({len(row.args) for row in rows}) == 1:
        return Expr(Op.MATRIX, tuple(rows), span, None)
    is_unbounded = any(has(item, Op.INFINITY) for item in items)
    if len(items) == 2 and (brackets != "()" or is_unbounded):
        closed = brackets[0] == "[", brackets[1] == "]"
        return Expr(Op.INTERVAL, tuple(items), span, None, closed=closed)
    if brackets not in ("()", "[]"):
        raise UnreadableError
    return Expr(Op.TUPLE, tuple(items), span, None)


def matrix_node(rows: list[list[Expr]], span: Span) -> Expr:
    """Make a matrix. One of a single row or column is a vector."""
    if len({len(row) for row in rows}) > 1:
        raise UnreadableError
    if len(rows) == 1 or len(rows[0]) == 1:
        return Expr(Op.TUPLE, tuple(item for row in rows for item in row), span, None)
    return Expr(Op.MATRIX, tuple(branch(Op.TUPLE, *row) for row in rows), span, None)


def as_set(expression: Expr) -> Expr:
    """Take a pair in round brackets for an open interval."""
    is_pair = expression.op is Op.TUPLE and len(expression.args) == 2
    return expression._replace(op=Op.INTERVAL) if is_pair else expression


def _is_row(item: Expr) -> bool:
    return item.op is Op.TUPLE or (item.op is Op.INTERVAL and all(item.closed))
