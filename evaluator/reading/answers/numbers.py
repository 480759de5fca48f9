"""Read an answer that is one number, with its unit and the notation that it is written in."""

import math
from dataclasses import replace
from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.arithmetic import number_text
from evaluator.maths.expressions import is_literal
from evaluator.maths.printing import render
from evaluator.maths.tree import Expr, Op, Unit
from evaluator.model import Span
from evaluator.reading.lexing.lexemes import CLOSE, NUMBER, Lexeme
from evaluator.reading.model import Form, Value

_ARITHMETIC = (Op.ADD, Op.SUB, Op.MUL, Op.DIV)


def number(value: Fraction, span: Span) -> Value:
    return Value(
        Form.NUMBER,
        number_text(value),
        span,
        value,
        notation="whole" if value.denominator == 1 else "decimal",
    )


def number_value(expression: Expr, items: list[Lexeme], span: Span) -> Value:
    """Give the value of an expression with no letters, as the `items` spell it."""
    numbers = [item for item in items if item.kind == NUMBER]
    last = items[-1]
    if last.kind == CLOSE and len(numbers) == 1 and not last.unit:  # "(70%)"
        last = numbers[0]
    amount, unit = _measure(expression, last, numbers)
    notation = _notation(expression, numbers)
    text = render(expression) if amount is None or notation == "formula" else number_text(amount)
    reduced = _is_reduced(expression, numbers)
    if notation == "fraction" and amount is not None and reduced:
        text = str(amount)
    value = Value(
        Form.NUMBER, text, span, amount, unit, expression,
        noun=last.noun.stem if last.noun else "",
        notation=notation, places=last.places, reduced=reduced,
    )  # fmt: skip
    if len(items) == 3 and "only_between" in items[1].roles and notation == "fraction":
        # "43 out of 48 are left" may answer "how many?".
        part = expression.args[0]
        return replace(value, twins=(number(part.value or Fraction(0), part.span),))
    return _with_other_reading(value, last) if len(numbers) == 1 else value


def is_unworked(expression: Expr) -> bool:
    """Tell whether plain arithmetic is left to do in it, as in `3/6 + 2/6` and `(5 ± 1)/2`."""
    return any(
        (node.op in _ARITHMETIC or (node.op is Op.PLUS_MINUS and node.args[0].value != 0))
        and not (node.op is Op.DIV and all(_is_plain(arg) for arg in node.args))
        and all(is_literal(arg) or _is_whole_root(arg) for arg in node.args)
        for node in expression.walk()
    )


def _is_plain(node: Expr) -> bool:
    return is_literal(node) and node.op is not Op.DIV


def _is_whole_root(node: Expr) -> bool:
    return node.op is Op.ROOT and node.value is not None and node.value.denominator == 1


def _measure(
    expression: Expr, last: Lexeme, numbers: list[Lexeme]
) -> tuple[Fraction | None, Unit | None]:
    """Give the amount and its unit. A percentage counts in hundredths."""
    unit = last.unit or next(
        (item.unit for item in numbers if units.measures(item.unit, "money")), None
    )
    amount = expression.value
    if unit and unit.name == "°" and any(node.op is Op.DEGREES for node in expression.walk()):
        return amount, None  # The degrees of `cos 58°` are its angle's.
    if unit is None or unit.name != "%":
        return amount, unit
    if is_literal(expression) or expression.op is Op.PERCENT:
        return amount and amount * 100, unit
    return amount, None


def _with_other_reading(value: Value, digits: Lexeme) -> Value:
    """Add what else the digits may mean: `1,500`, "2 million"."""
    if len(digits.twins) != 1 or not value.number or not digits.value:
        return value
    twin = digits.twins[0] * value.number / digits.value
    if not digits.spelled and digits.text[-4:-3] in (",", ".") and digits.notation != "recurring":
        return replace(value, misread=twin)
    return replace(value, twins=(replace(value, number=twin),))


def _notation(expression: Expr, numbers: list[Lexeme]) -> str:
    core = expression.args[0] if expression.op in (Op.NEG, Op.PERCENT) else expression
    if core.op == Op.NUM and numbers:
        written = numbers[0].notation
        if written in ("mixed", "uncarried", "fraction", "standard", "recurring"):
            return written
        return "decimal" if numbers[0].places else "whole"
    if core.op == Op.DIV and all(is_literal(arg) and arg.op != Op.DIV for arg in core.args):
        return "fraction"
    if (
        core.op == Op.MUL
        and is_literal(core.args[0])
        and core.args[1].op == Op.POW
        and core.args[1].args[0].value == 10
    ):
        return "standard"
    return "formula"


def _is_reduced(expression: Expr, numbers: list[Lexeme]) -> bool:
    for item in numbers:
        top, slash, bottom = item.text.partition("/")
        if slash and top.isdecimal() and bottom.isdecimal() and math.gcd(int(top), int(bottom)) > 1:
            return False
    for node in expression.walk():
        if node.op == Op.DIV and all(is_literal(arg) for arg in node.args):
            above, below = (arg.value or Fraction(0) for arg in node.args)
            if (
                below == 1
                or above.denominator > 1
                or below.denominator > 1
                or math.gcd(int(above), int(below)) > 1
            ):
                return False
        if (
            node.op == Op.ROOT
            and node.args[1].value == 2
            and _has_square_factor(node.args[0].value)
        ):
            return False
    return True


def _has_square_factor(value: Fraction | None) -> bool:
    return value is not None and any(value % (factor * factor) == 0 for factor in range(2, 32))
