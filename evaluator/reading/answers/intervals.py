"""Sets of numbers, written as intervals or as inequalities. Equal sets get equal text."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from evaluator.maths import algebra
from evaluator.maths.arithmetic import number_text
from evaluator.maths.expressions import branch
from evaluator.maths.tree import Expr, Op
from evaluator.model import Span
from evaluator.reading.model import Form, Value
from evaluator.reading.parsing.sides import Run

SET_OPERATIONS = frozenset({Op.INTERVAL, Op.UNION, Op.INTERSECTION, Op.WITHOUT, Op.NUMBER_SET})

_MOST_PIECES = 100
_INFINITY = Fraction(2**5000)
"""Beyond any number that `calculate` returns."""


class Interval(NamedTuple):
    low: Fraction
    low_open: bool
    high: Fraction
    high_closed: bool


_WHOLE_LINE = Interval(-_INFINITY, True, _INFINITY, False)


def from_set(expression: Expr, span: Span) -> Value | None:
    """Give the value of intervals, their unions and the like. None unless all ends are numbers."""
    pieces = _set_pieces(expression)
    return None if pieces is None else _value(pieces, span)


def _set_pieces(node: Expr) -> list[Interval] | None:
    if node.op in (Op.UNION, Op.INTERSECTION, Op.WITHOUT):
        first, second = map(_set_pieces, node.args)
        if first is None or second is None or len(first) * len(second) > _MOST_PIECES:
            return None
        if node.op is Op.UNION:
            return first + second
        return _intersect(first, second if node.op is Op.INTERSECTION else _complement(second))
    if node.op is Op.NUMBER_SET:
        return [_WHOLE_LINE] if node.name == "R" else None
    ends = [end for arg in node.args if (end := _end(arg)) is not None]
    if len(ends) < len(node.args):
        return None
    if node.op in (Op.SET, Op.EMPTY_SET):
        return [_point(end) for end in ends]
    if node.op is Op.INTERVAL and ends[0] <= ends[1]:
        return [Interval(ends[0], not node.closed[0], ends[1], node.closed[1])]
    return None


def _point(value: Fraction) -> Interval:
    return Interval(value, False, value, True)


def _complement(pieces: list[Interval]) -> list[Interval]:
    gaps, low, low_open = [], -_INFINITY, True
    for piece in _merged(pieces):
        gaps.append(Interval(low, low_open, piece.low, piece.low_open))
        low, low_open = piece.high, piece.high_closed
    return [*gaps, Interval(low, low_open, _INFINITY, False)]


def from_inequality(run: Run) -> Value | None:
    """Give the interval of `x > 3`, `0 < x ≤ 1`, `2x < 6`, `x ≠ 2`."""
    pieces = [_WHOLE_LINE]
    for before, after in zip(run.sides, run.sides[1:3], strict=False):
        left, right = before.expression, after.certain().expression
        if left is None or right is None or after.relation is None:
            return None
        difference = branch(Op.SUB, left, right)
        line = _line(left, right, difference) if len(difference.variables()) == 1 else None
        if line is None or after.relation.text not in ("<", ">", "≤", "≥", "≠"):
            return None
        pieces = _intersect(pieces, _half_lines(after.relation.text, *line))
    return _value(pieces, (run.sides[0].items[0].start, run.sides[-1].items[-1].end))


def combine(values: list[Value], either: bool) -> Value:
    """Give the union of interval answers if `either`, and otherwise what they have in common."""
    sets = [_pieces(value) for value in values]
    common = sets[0]
    for other in sets[1:]:
        common = _intersect(common, other)
    # Pupils also join the two halves of `x < 1, x > 3` with a comma or an "and".
    pieces = common if common and not either else [piece for one in sets for piece in one]
    return _value(pieces, (values[0].span[0], values[-1].span[1]))


def _line(left: Expr, right: Expr, difference: Expr) -> tuple[Fraction, Fraction] | None:
    for name, bound, slope in ((left, right, 1), (right, left, -1)):
        if name.op == Op.VAR and (end := _end(bound)) is not None:
            return end, Fraction(slope)
    return algebra.linear(difference)


def _end(expression: Expr) -> Fraction | None:
    if expression.op == Op.INFINITY:
        return _INFINITY
    if expression.op == Op.NEG and expression.args[0].op == Op.INFINITY:
        return -_INFINITY
    return expression.value


def _half_lines(relation: str, root: Fraction, slope: Fraction) -> list[Interval]:
    strict = relation not in "≤≥"
    below, above = (
        Interval(-_INFINITY, True, root, not strict),
        Interval(root, strict, _INFINITY, False),
    )
    if relation == "≠":
        return [below, above]
    return [above if (relation in ">≥") == (slope > 0) else below]


def _intersect(first: list[Interval], second: list[Interval]) -> list[Interval]:
    pieces = (Interval(*max(a[:2], b[:2]), *min(a[2:], b[2:])) for a in first for b in second)
    return [
        one
        for one in pieces
        if one.low < one.high or (one.low == one.high and one.high_closed and not one.low_open)
    ]


def _merged(pieces: Iterable[Interval]) -> list[Interval]:
    merged: list[Interval] = []
    for piece in sorted(pieces):
        last = merged[-1] if merged else None
        if last and (
            piece.low < last.high
            or (piece.low == last.high and (last.high_closed or not piece.low_open))
        ):
            merged[-1] = Interval(*last[:2], *max(last[2:], piece[2:]))
        else:
            merged.append(piece)
    return merged


def _value(pieces: list[Interval], span: Span) -> Value:
    """Make an interval's value. Its items are the ends, each with its bracket as `name`."""
    ends = []
    for low, low_open, high, high_closed in _merged(pieces):
        for end, bracket in ((low, "(" if low_open else "["), (high, "]" if high_closed else ")")):
            if abs(end) == _INFINITY:
                ends.append(
                    Value(
                        Form.NUMBER,
                        "∞" if end > 0 else "-∞",
                        span,
                        end,
                        name=")" if end > 0 else "(",
                    )
                )
            else:
                ends.append(Value(Form.NUMBER, number_text(end), span, end, name=bracket))
    text = " ∪ ".join(
        f"{low.name}{low.text}; {high.text}{high.name}"
        for low, high in zip(ends[::2], ends[1::2], strict=True)
    )
    in_words = {"": "no solution", "(-∞; ∞)": "infinitely many"}.get(text)
    twins = (
        [Value(Form.WORDS, in_words, span, name="solutions", notation="term")] if in_words else []
    )
    return Value(Form.INTERVAL, text or "∅", span, items=tuple(ends), twins=tuple(twins))


def _pieces(value: Value) -> list[Interval]:
    if value.number is not None:
        return [_point(value.number)]
    return [
        Interval(
            low.number or Fraction(0), low.name == "(", high.number or Fraction(0), high.name == "]"
        )
        for low, high in zip(value.items[::2], value.items[1::2], strict=True)
    ]
