"""Parse one side of an equation into an expression tree."""

from fractions import Fraction
from itertools import pairwise

from evaluator.maths.arithmetic import PI
from evaluator.maths.expressions import branch, operands
from evaluator.maths.tree import Division, Expr, Op
from evaluator.model import Span
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    POSTFIX,
    STARTS_OPERAND,
    STOP,
    VARIABLE,
    Lexeme,
)

MAX_ITEMS = 160
MAX_DEPTH = 30

_BRACKET_FUNCTIONS = {"⟦": "abs", "⌊": "floor", "⌈": "ceil"}
_TWO_ARGUMENTS = frozenset({"C", "A", "gcd", "lcm"})
_PRODUCT_SIGNS = {"*": "*", "/": "/", "÷": "/", ":": "/", "mod": "mod", "C": "C"}


class _Unreadable(Exception):
    pass


def parse(items: list[Lexeme]) -> Expr | None:
    """None unless the items are exactly one expression, within the size limits."""
    if len(items) == 1 and items[0].kind == NUMBER:
        return _number(items[0])
    if len(items) > MAX_ITEMS:
        return None
    try:
        return _Parser(items).whole()
    except _Unreadable:
        return None


def leaf(value: Fraction | int, span: Span) -> Expr:
    return Expr(Op.NUM, (), span, Fraction(value))


def _number(item: Lexeme) -> Expr:
    name = item.text[:20] + "…" if item.value is None else ""
    if item.unit is not None and item.unit.name == "%":
        number = Expr(Op.NUM, (), (item.start, item.digits_end), item.value, name, digits=name)
        return branch(Op.PERCENT, number, span=(item.start, item.end))
    return Expr(Op.NUM, (), (item.start, item.end), item.value, name, item.unit, digits=name)


class _Parser:
    def __init__(self, items: list[Lexeme]) -> None:
        self._items = [*items, *[Lexeme(STOP, "", 0, 0, False)] * 4]
        self._position = 0
        self._depth = 0

    def whole(self) -> Expr:
        expression = self._sum()
        if self._accept("rem"):
            expression = branch(Op.REMAINDER, expression, self._sum())
        if self._peek().kind != STOP:
            raise _Unreadable
        return expression

    def _peek(self, ahead: int = 0) -> Lexeme:
        return self._items[self._position + ahead]

    def _take(self) -> Lexeme:
        item = self._items[self._position]
        if item.kind == STOP:
            raise _Unreadable
        self._position += 1
        return item

    def _accept(self, text: str) -> bool:
        found = self._peek().text == text and self._peek().kind != VARIABLE
        self._position += found
        return found

    def _since(self, first: Lexeme) -> Span:
        return first.start, max(first.end, self._items[self._position - 1].end)

    def _sum(self) -> Expr:
        left = self._product()
        while (sign := self._peek()).kind == OPERATOR and sign.text in "+-±":
            self._take()
            if self._accept("…"):
                left = self._series(left)
            else:
                right = self._product()
                left = branch(Op(sign.text), *((right, left) if sign.swapped else (left, right)))
        return left

    def _series(self, start: Expr) -> Expr:
        """`1 + 2 + … + 9`. With one term before the dots, the step is 1."""
        self._accept("+")
        terms, last = operands(start, Op.ADD), self._product()
        values = [term.value for term in terms if term.value is not None]
        if len(values) < len(terms) or len({b - a for a, b in pairwise(values)}) > 1:
            raise _Unreadable
        second = terms[1] if len(terms) > 1 else leaf(values[0] + 1, start.span)
        return branch(Op.SERIES, terms[0], second, last)

    def _product(self) -> Expr:
        left = self._factor(fraction=True)
        while True:
            sign = self._peek()
            if sign.kind == OPERATOR and sign.text in _PRODUCT_SIGNS:
                self._take()
                digits = self._peek().text
                right = self._factor(fraction=not (sign.text == "/" and sign.glued))
                pair = (right, left) if sign.swapped else (left, right)
                name = _quotient_name(sign, left, right, digits)
                left = _written(branch(Op(_PRODUCT_SIGNS[sign.text]), *pair), name)
            elif sign.kind in STARTS_OPERAND:
                left = branch(Op.MUL, left, self._factor(fraction=True))
            else:
                return left

    def _factor(self, fraction: bool) -> Expr:
        """A signed power. `3/4` with no spaces binds first, as in `6 ÷ 3/4`."""
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _Unreadable
        first = self._peek()
        if first.kind == OPERATOR and first.text in "+-±":
            self._take()
            result = self._factor(fraction)
            if first.text == "-":
                result = branch(Op.NEG, result, span=self._since(first))
            elif first.text == "±":
                result = branch(Op.PLUS_MINUS, leaf(0, (first.start, first.end)), result)
        else:
            result = self._power()
            slash, below = self._peek(), self._peek(1)
            if (
                fraction
                and result.op == Op.NUM
                and slash.text == "/"
                and slash.glued
                and below.glued
                and below.kind == NUMBER
                and self._peek(2).kind != POSTFIX
                and self._peek(2).text != "^"
            ):
                self._position += 2
                bottom = Expr(Op.NUM, (), (below.start, below.digits_end or below.end), below.value)
                result = _written(
                    branch(Op.DIV, result, bottom, span=self._since(first)), "fraction"
                )
                result = self._with_unit(result, below)
        self._depth -= 1
        return result

    def _power(self) -> Expr:
        first = self._peek()
        base = self._atom()
        while (sign := self._peek()).kind == POSTFIX:
            self._take()
            extra = () if sign.value is None else (leaf(sign.value, (sign.start, sign.end)),)
            base = branch(Op(sign.text), base, *extra, span=self._since(first))
        if self._accept("^"):
            return branch(Op.POW, base, self._factor(fraction=False))
        return base

    def _atom(self) -> Expr:
        item = self._take()
        span = item.start, item.end
        if item.kind == NUMBER:
            return _number(item)
        if item.kind == VARIABLE:
            return Expr(Op.VAR, (), span, None, item.text)
        if item.kind == CONSTANT:
            return Expr(Op(item.text), (), span, PI if item.text == "pi" else None)
        if item.kind == FUNCTION:
            return self._call(item)
        if item.kind != OPEN:
            raise _Unreadable
        inner = self._sum()
        close = self._close()
        if item.text in _BRACKET_FUNCTIONS:
            inner = branch(Op(_BRACKET_FUNCTIONS[item.text]), inner)
        return self._with_unit(inner._replace(span=self._since(item)), close)

    def _close(self) -> Lexeme:
        close = self._take()
        if close.kind != CLOSE:
            raise _Unreadable
        return close

    @staticmethod
    def _with_unit(expression: Expr, last: Lexeme) -> Expr:
        if last.unit is None:
            return expression
        return (
            branch(Op.PERCENT, expression)
            if last.unit.name == "%"
            else expression._replace(unit=last.unit)
        )

    def _call(self, function: Lexeme) -> Expr:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _Unreadable
        name, here = function.text, (function.start, function.end)
        if name == "frac":
            op, args = "/", [self._atom(), self._atom()]
        elif name in _TWO_ARGUMENTS:
            # Schools differ on which index comes first, but n is never the smaller.
            op, args = name, self._two_arguments()
            if (
                name in "CA"
                and (args[0].value or 0) < (args[1].value or 0)
                and args[0].op == Op.NUM
            ):
                args.reverse()
        elif name in ("sqrt", "cbrt"):
            degree = self._atom() if self._peek().text == "[" else leaf(2 + (name == "cbrt"), here)
            op, args = "root", [self._atom(), degree]
        elif name == "log":
            base = self._atom() if self._accept("_") else leaf(function.value or 10, here)
            op, args = name, [self._atom(), base]
        else:
            argument = self._atom()
            if self._peek(-1).kind == NUMBER and self._peek().kind == VARIABLE:  # sin 2x
                argument = branch(Op.MUL, argument, self._atom())
            op, args = name, [_in_radians(argument)]
        self._depth -= 1
        # A unit after the last bracket belongs to the whole: \frac{3}{4} hours.
        last, percent = (
            args[-1],
            args[-1].op == Op.PERCENT and self._peek(-1).kind == CLOSE and self._peek(-1).unit,
        )
        if op == Op.DIV and (percent or self._peek(-1).unit):
            args[-1] = last.args[0] if percent else last._replace(unit=None)
            return self._with_unit(
                _written(branch(Op(op), *args, span=self._since(function)), "fraction"),
                self._peek(-1),
            )
        return _written(
            branch(Op(op), *args, span=self._since(function)), "fraction" if op == Op.DIV else ""
        )

    def _two_arguments(self) -> list[Expr]:
        if self._peek().text == "{":
            return [self._atom(), self._atom()]
        if self._take().kind != OPEN:
            raise _Unreadable
        item = self._peek()
        if item.kind == NUMBER and "," in item.text and self._peek(1).kind == CLOSE:
            self._take()
            halves = item.text.split(",")
            if (
                len(halves) != 2
                or not all(half.isdecimal() for half in halves)
                or item.value is None
            ):
                raise _Unreadable
            args = [leaf(int(half), (item.start, item.end)) for half in halves]
        else:
            args = [self._sum()]
            if self._take().kind != COMMA:
                raise _Unreadable
            args.append(self._sum())
        self._close()
        return args


def _written(node: Expr, name: str) -> Expr:
    return node._replace(name=name, division=Division(name)) if name else node


def _in_radians(angle: Expr) -> Expr:
    if angle.unit is None or angle.unit.name != "°":
        return angle
    return branch(Op.MUL, angle, leaf(PI / 180, angle.span))


def _quotient_name(sign: Lexeme, left: Expr, right: Expr, digits: str) -> str:
    """Remember a colon, which may be a ratio's or a clock's, and a slash between literals."""
    if sign.text == "/":
        return "fraction" if sign.spelled and "only_between" in sign.roles else ""
    if sign.text != ":":
        return ""
    hours, minutes = left.value, right.value
    if left.op == right.op == Op.NUM and hours is not None and minutes is not None:
        is_time = hours.denominator == 1 and hours <= 24 and minutes < 60
        if is_time and sign.glued and len(digits) == 2 and digits.isdecimal():
            return "clock"
    return "ratio"
