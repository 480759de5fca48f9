"""Parse one side of an equation into an expression tree.

Some spellings may be meant two ways: `1/2x`, `√2x`, `sin x/2`, `e^2x`. The parser takes the
likelier way, and `parse_both` gives the other too.
"""

from collections.abc import Sequence
from itertools import pairwise

from evaluator.maths.expressions import branch, has, operands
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
from evaluator.reading.parsing.nodes import (
    INVERSES,
    UnreadableError,
    as_angle,
    as_set,
    constant_node,
    leaf,
    list_node,
    main_letter,
    matrix_node,
    number_node,
    with_unit,
)

MAX_ITEMS = 160
MAX_DEPTH = 30

_BRACKET_FUNCTIONS = {"⟦": Op.ABS, "⌊": Op.FLOOR, "⌈": Op.CEIL}
_SUM_SIGNS = ("+", "-", "±")
_PRODUCT_SIGNS = {
    "*": Op.MUL, "/": Op.DIV, "÷": Op.DIV, ":": Op.DIV, "mod": Op.MOD, "C": Op.COMBINATIONS
}  # fmt: skip
_SET_SIGNS = (Op.UNION, Op.INTERSECTION, Op.WITHOUT)
_OF_TWO_ARGUMENTS = frozenset({"C", "A", "gcd", "lcm", "min", "max", "dot"})
_ROOTS = {"sqrt": 2, "cbrt": 3, "fourth_root": 4}
_RECIPROCALS = {"sec": Op.COS, "csc": Op.SIN}


def parse(items: Sequence[Lexeme]) -> Expr | None:
    """Parse the items. None unless they are exactly one expression, within the size limits."""
    if len(items) == 1 and items[0].kind == NUMBER:
        return number_node(items[0])
    return _Parser(items, otherwise=False).whole()


def parse_both(items: Sequence[Lexeme]) -> tuple[Expr | None, Expr | None]:
    """Parse the items the likelier way, and the other way if they can be meant two ways."""
    if len(items) == 1 and items[0].kind == NUMBER:
        return number_node(items[0]), None
    parser = _Parser(items, otherwise=False)
    likelier = parser.whole()
    return likelier, _Parser(items, otherwise=True).whole() if parser.has_chosen else None


class _Parser:
    def __init__(self, items: Sequence[Lexeme], otherwise: bool, depth: int = 0) -> None:
        self.has_chosen = False
        self._items = [*items, *[Lexeme(STOP, "", 0, 0, False)] * 4]
        self._otherwise = otherwise
        self._position = 0
        self._depth = depth

    def whole(self) -> Expr | None:
        if len(self._items) > MAX_ITEMS + 4:
            return None
        try:
            expression = self._sets()
            if self._accept("rem"):
                expression = branch(Op.REMAINDER, expression, self._sum())
        except UnreadableError:
            return None
        return expression if self._peek().kind == STOP else None

    def _peek(self, ahead: int = 0) -> Lexeme:
        return self._items[self._position + ahead]

    def _take(self) -> Lexeme:
        item = self._items[self._position]
        if item.kind == STOP:
            raise UnreadableError
        self._position += 1
        return item

    def _accept(self, text: str) -> bool:
        found = self._peek().text == text and self._peek().kind != VARIABLE
        self._position += found
        return found

    def _since(self, first: Lexeme) -> Span:
        return first.start, max(first.end, self._items[self._position - 1].end)

    def _chooses(self, likelier: bool) -> bool:
        """Decide a point that the writing leaves open."""
        self.has_chosen = True
        return likelier != self._otherwise

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise UnreadableError

    def _script(self, items: Sequence[Lexeme]) -> Expr:
        expression = _Parser(items, False, self._depth + 1).whole()
        if expression is None:
            raise UnreadableError
        return expression

    def _sets(self) -> Expr:
        left = self._sum()
        while (sign := self._peek()).kind == OPERATOR and sign.text in _SET_SIGNS:
            self._take()
            left = branch(Op(sign.text), as_set(left), as_set(self._sum()))
        return left

    def _sum(self) -> Expr:
        left = self._product()
        while (sign := self._peek()).text in (*_SUM_SIGNS, "|"):
            self._take()
            if sign.text == "|":
                left = self._between_limits(left, sign)
            elif self._accept("…"):
                left = self._series(left)
            else:
                right = self._product()
                left = branch(Op(sign.text), *((right, left) if sign.swapped else (left, right)))
        return left

    def _between_limits(self, antiderivative: Expr, bar: Lexeme) -> Expr:
        if has(antiderivative, Op.BETWEEN_LIMITS):
            raise UnreadableError
        limits = self._script(bar.lower), self._script(bar.upper)
        span = antiderivative.span[0], bar.end
        letter = main_letter(antiderivative)
        return branch(Op.BETWEEN_LIMITS, antiderivative, letter, *limits, span=span)

    def _series(self, start: Expr) -> Expr:
        """Read the rest of `1 + 2 + … + 9`. With one term before the dots, the step is 1."""
        self._accept("+")
        terms, last = operands(start, Op.ADD), self._product()
        values = [term.value for term in terms if term.value is not None]
        if len(values) < len(terms) or len({b - a for a, b in pairwise(values)}) > 1:
            raise UnreadableError
        second = terms[1] if len(terms) > 1 else leaf(values[0] + 1, start.span)
        return branch(Op.SERIES, terms[0], second, last)

    def _product(self) -> Expr:
        left = self._factor(fraction=True)
        while True:
            sign = self._peek()
            if sign.kind == OPERATOR and sign.text in _PRODUCT_SIGNS:
                self._take()
                op, digits = _PRODUCT_SIGNS[sign.text], self._peek().text
                right = self._factor(fraction=not (sign.text == "/" and sign.glued))
                if op is Op.DIV:
                    right = self._divisor(left, sign, right)
                if (
                    sign.text in (":", "÷")
                    and self._peek().text == "/"
                    and self._chooses(self._peek().glued)
                ):
                    bar = self._take()  # One fraction is divided by another.
                    right = branch(Op.DIV, right, self._divisor(right, bar, self._factor(False)))
                pair = (right, left) if sign.swapped else (left, right)
                left = branch(op, *pair, division=_division(sign, left, right, digits))
            elif sign.kind in STARTS_OPERAND:
                left = branch(Op.MUL, left, self._factor(fraction=True))
            else:  # The unit of `96π cm³` belongs to the whole term.
                return with_unit(left, self._peek(-1)) if self._peek(-1).kind == CONSTANT else left

    def _divisor(self, dividend: Expr, sign: Lexeme, first: Expr) -> Expr:
        """Take all of the `4x²` in `4x⁶ ÷ 4x²`, but not the `x` of the coefficient in `1/2x`."""
        if not self._factor_touches():
            return first
        is_coefficient = sign.text == "/" and first.op is Op.NUM and dividend.value is not None
        is_monomial = self._peek().kind in (VARIABLE, CONSTANT) or self._peek().text == "sqrt"
        if not self._chooses(is_monomial and not is_coefficient):
            return first
        while self._factor_touches() and not (is_monomial and self._peek().kind == OPEN):
            first = branch(Op.MUL, first, self._power())
        return first

    def _factor_touches(self, ahead: int = 0) -> bool:
        following = self._peek(ahead)
        return following.glued and following.kind in STARTS_OPERAND and following.kind != NUMBER

    def _factor(self, fraction: bool) -> Expr:
        """Read a signed power. `3/4` with no spaces binds first, as in `6 ÷ 3/4`."""
        self._descend()
        first = self._peek()
        if first.kind == OPERATOR and first.text in _SUM_SIGNS:
            self._take()
            result = self._factor(fraction)
            if first.text == "-":
                result = branch(Op.NEG, result, span=self._since(first))
            elif first.text == "±":
                result = branch(Op.PLUS_MINUS, leaf(0, (first.start, first.end)), result)
        else:
            result = self._power()
            if fraction and result.op is Op.NUM and self._is_fraction_bar():
                self._take()
                below = self._take()
                bottom = Expr(Op.NUM, (), (below.start, below.digits_end or below.end), below.value)
                span = self._since(first)
                result = branch(Op.DIV, result, bottom, span=span, division=Division.FRACTION)
                result = with_unit(result, below)
        self._depth -= 1
        return result

    def _is_fraction_bar(self) -> bool:
        slash, below, following = self._peek(), self._peek(1), self._peek(2)
        is_tight = slash.text == "/" and slash.glued and below.glued and below.kind == NUMBER
        if (
            not is_tight
            or following.text in ("^", "!")
            or (following.kind == POSTFIX and following.value)
        ):
            return False
        return not self._factor_touches(2) or self._chooses(True)

    def _power(self) -> Expr:
        first = self._peek()
        base = self._atom()
        while (sign := self._peek()).kind == POSTFIX and sign.text != "|":
            self._take()
            if sign.text == "]":
                base = self._between_limits(base, sign)
            elif sign.text == "'":
                base = branch(Op.DERIVATIVE, base, main_letter(base), span=self._since(first))
            else:
                extra = () if sign.value is None else (leaf(sign.value, (sign.start, sign.end)),)
                base = branch(Op(sign.text), base, *extra, span=self._since(first))
        if self._accept("^"):
            return branch(Op.POW, base, self._exponent(base, self._peek(-1)))
        return base

    def _exponent(self, base: Expr, caret: Lexeme) -> Expr:
        """Read an exponent. Typed with no brackets, `e^2x` and `x^1/2` go on past the digit."""
        is_typed = caret.start != self._peek().start
        exponent = self._factor(fraction=False)
        if is_typed and base.value is not None and self._peek(-1).kind == VARIABLE:
            return self._with_lost_term(exponent)
        if not is_typed or self._peek(-1).kind != NUMBER:
            return exponent
        if base.value is not None and self._peek().kind == VARIABLE and self._factor_touches():
            return branch(Op.MUL, exponent, self._atom()) if self._chooses(True) else exponent
        is_unit = exponent.value in (1, -1) and self._peek().text == "/" and self._peek().glued
        if is_unit and self._peek(1).kind == NUMBER and self._chooses(exponent.value == 1):
            self._take()
            return branch(Op.DIV, exponent, self._atom(), division=Division.FRACTION)
        return exponent

    def _with_lost_term(self, letter: Expr) -> Expr:
        """Take the term that `3^x+1` or `√x+7` may have lost with its brackets."""
        sign, term = self._peek(), self._peek(1)
        is_tight = sign.text in ("+", "-") and sign.glued and term.glued and term.kind == NUMBER
        if not is_tight or self._factor_touches(2) or not self._chooses(False):
            return letter
        return branch(Op(self._take().text), letter, self._atom())

    def _atom(self) -> Expr:
        item = self._take()
        if item.kind == NUMBER:
            return number_node(item)
        if item.kind == VARIABLE:
            return Expr(Op.VAR, (), (item.start, item.end), None, item.text)
        if item.kind == CONSTANT:
            return constant_node(item)
        if item.kind not in (FUNCTION, OPEN):
            raise UnreadableError
        self._descend()
        node = self._call(item) if item.kind == FUNCTION else self._bracket(item)
        self._depth -= 1
        return node

    def _bracket(self, opening: Lexeme) -> Expr:
        self._depth -= 1  # The factor inside counts this level.
        rows = self._rows()
        self._depth += 1
        close, span = self._peek(-1), self._since(opening)
        if opening.text == "⦅":
            return matrix_node(rows, span)
        inner, *others = (item for row in rows for item in row)
        if others:
            return list_node(opening.text + close.text, [inner, *others], span)
        if opening.text == "∫":
            inner = self._integral(inner, opening, close)
        elif opening.text in _BRACKET_FUNCTIONS:
            inner = branch(_BRACKET_FUNCTIONS[opening.text], inner)
        elif opening.text == "{" and self._is_set_operand(opening):
            inner = branch(Op.SET, inner)
        return with_unit(inner._replace(span=span), close)

    def _is_set_operand(self, opening: Lexeme) -> bool:
        before = self._items[self._items.index(opening) - 1]
        return before.text in _SET_SIGNS or self._peek().text in _SET_SIGNS

    def _rows(self) -> list[list[Expr]]:
        """Read the items up to the closing bracket, and take that too."""
        rows = [[self._sum()]]
        while (sign := self._take()).kind == COMMA:
            if sign.text == "⫽":
                rows.append([])
            rows[-1].append(self._sum())
        if sign.kind != CLOSE:
            raise UnreadableError
        return rows

    def _integral(self, integrand: Expr, sign: Lexeme, differential: Lexeme) -> Expr:
        letter = Expr(
            Op.VAR, (), (differential.start, differential.end), None, differential.text[1:]
        )
        if not (sign.lower or sign.upper):
            return branch(Op.INTEGRAL, integrand, letter)
        limits = self._script(sign.lower), self._script(sign.upper)
        return branch(Op.DEFINITE_INTEGRAL, integrand, letter, *limits)

    def _call(self, function: Lexeme) -> Expr:
        name = function.text
        if function.notation == "named":
            return branch(Op.APPLY, *self._arguments(), span=self._since(function), name=name)
        if name == "frac":
            return self._built_up_fraction(function)
        if name in _OF_TWO_ARGUMENTS:
            node = self._of_several(Op(name))
        elif name in _ROOTS:
            node = self._root(function)
        elif name == "limit":
            node = self._limit(function)
        elif name.startswith("d/d"):
            letter = Expr(Op.VAR, (), (function.start, function.end), None, name[3:])
            node = branch(Op.DERIVATIVE, self._argument(), letter)
        else:
            node = self._elementary(function)
        return node._replace(span=self._since(function))

    def _built_up_fraction(self, function: Lexeme) -> Expr:
        top, bottom = self._atom(), self._atom()
        last = self._peek(-1)
        if last.unit:  # It belongs to the whole: \frac{3}{4} hours.
            bottom = bottom.args[0] if bottom.op is Op.PERCENT else bottom._replace(unit=None)
        span = self._since(function)
        return with_unit(branch(Op.DIV, top, bottom, span=span, division=Division.FRACTION), last)

    def _arguments(self) -> list[Expr]:
        if self._take().kind != OPEN:
            raise UnreadableError
        return self._rows()[0]

    def _of_several(self, op: Op) -> Expr:
        is_braced = self._peek().text == "{" and self._peek().notation != "list"
        args = [self._atom(), self._atom()] if is_braced else self._arguments()
        is_count = op in (Op.COMBINATIONS, Op.ARRANGEMENTS)
        if len(args) < 2 or (is_count and len(args) > 2):
            raise UnreadableError
        # Schools differ on which index comes first, but n is never the smaller.
        if is_count and args[0].op is Op.NUM and (args[0].value or 0) < (args[1].value or 0):
            args.reverse()
        node = args[0]
        for arg in args[1:]:
            node = branch(op, node, arg)
        return node

    def _root(self, function: Lexeme) -> Expr:
        degree = leaf(_ROOTS[function.text], (function.start, function.end))
        if function.lower:
            degree = self._script(function.lower)
        elif self._peek().text == "[":
            degree = self._atom()
        if self._peek().kind == OPEN:
            return branch(Op.ROOT, self._atom(), degree)
        radicand = self._factor(fraction=False)
        if self._peek().kind == VARIABLE and self._factor_touches() and self._chooses(False):
            radicand = branch(Op.MUL, radicand, self._power())
        elif self._peek(-1).kind == VARIABLE:
            radicand = self._with_lost_term(radicand)
        return branch(Op.ROOT, radicand, degree)

    def _limit(self, function: Lexeme) -> Expr:
        below = function.lower
        if len(below) < 3 or below[1].text != "→":
            raise UnreadableError
        return branch(Op.LIMIT, self._sum(), self._script(below[:1]), self._script(below[2:]))

    def _elementary(self, function: Lexeme) -> Expr:
        """Read a sine, a logarithm or the like, with the power that may be written on its name."""
        name, here = function.text, (function.start, function.end)
        power = self._script(function.upper) if function.upper else None
        op = Op.LOG if name == "lg" else _RECIPROCALS.get(name) or Op(name)
        argument = self._argument()
        if op is Op.LOG:
            node = branch(
                op, argument, self._script(function.lower) if function.lower else leaf(10, here)
            )
        elif function.lower:
            raise UnreadableError
        elif op in INVERSES and power is not None and power.value == -1:
            return branch(INVERSES[op], argument)
        else:
            node = branch(op, as_angle(argument) if op in INVERSES else argument)
        if name in _RECIPROCALS:
            node = branch(Op.DIV, leaf(1, here), node)
        node = node._replace(span=self._since(function))
        return node if power is None else branch(Op.POW, node, power)

    def _argument(self) -> Expr:
        """Read a function's argument. With no brackets, it is a monomial: `sin 2x`, `cos π/3`."""
        if self._peek().kind == OPEN:
            return self._atom()
        argument = self._factor(fraction=False)
        while self._peek().kind in (VARIABLE, CONSTANT):
            argument = branch(Op.MUL, argument, self._power())
        slash, below = self._peek(), self._peek(1)
        if slash.text != "/" or not slash.glued or below.kind != NUMBER:
            return argument
        is_inside = has(argument, Op.PI) or argument.value == 1
        if not self._chooses(is_inside):
            return argument
        self._take()
        return branch(Op.DIV, argument, self._atom())


def _division(sign: Lexeme, left: Expr, right: Expr, digits: str) -> Division | None:
    """Tell a colon, which may be a ratio's or a clock's, and the "out of" of a fraction."""
    if sign.text == "/":
        return Division.FRACTION if sign.spelled and "only_between" in sign.roles else None
    if sign.text != ":":
        return None
    hours, minutes = left.value, right.value
    if left.op is right.op is Op.NUM and hours is not None and minutes is not None:
        is_time = hours.denominator == 1 and hours <= 24 and minutes < 60
        if is_time and sign.glued and len(digits) == 2 and digits.isdecimal():
            return Division.CLOCK
    return Division.RATIO
