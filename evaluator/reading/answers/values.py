"""Read a run of mathematics as an answer: a number, a time, a ratio, an expression, an equation."""

import math
from dataclasses import replace
from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.arithmetic import number_text
from evaluator.maths.expressions import (
    HALF_DAY,
    branch,
    clock_minutes,
    is_literal,
    operands,
    variable,
)
from evaluator.maths.printing import render
from evaluator.maths.tree import Division, Expr, Op
from evaluator.model import Span
from evaluator.reading.answers.intervals import from_inequality
from evaluator.reading.lexing.lexemes import CLOSE, NUMBER, OPERATOR, Lexeme
from evaluator.reading.model import Form, Value
from evaluator.reading.parsing.parser import parse
from evaluator.reading.parsing.runs import Run, Side


def value_of_run(run: Run, wanted: Form | None) -> Value | None:
    """What the run comes to. `wanted` settles what `3:45` or `2x = 6` is taken for."""
    sides = run.sides
    last = sides[-1].certain()
    relations = {side.relation.text for side in sides if side.relation}
    if not relations <= {"=", "≈"} and (interval := from_inequality(run)):
        return interval
    first, final = sides[0].expression, last.expression
    if final is None:
        return None
    if len(sides) > 1 and first is not None and relations <= {"=", "≈"}:
        before = sides[-2].expression or first
        if _is_equation(before, final, wanted):
            return _equation(before, final)
        if final.op == Op.VAR and first.value is not None:
            return _named(value_of_side(sides[0], wanted), final)
        if (
            len(sides) == 2
            and first.op == Op.NUM
            and first.value == final.value
            and final.args
            and wanted is Form.NUMBER
            and not any(node.op in (Op.POW, Op.PERCENT) for node in final.walk())
            and final.op != Op.MUL
            and not is_literal(final)
        ):
            return value_of_side(sides[0], wanted)
    value = value_of_side(last, wanted)
    if (
        value
        and last is not sides[-1]
        and (whole := value_of_side(sides[-1], wanted))
        and sides[-1].items[-1].text == "!"
    ):
        value = replace(value, twins=(whole,))
    if value and len(sides) == 2 and _is_said_first(run, value):
        value = replace(value, twins=(*value.twins, *filter(None, [value_of_side(sides[0])])))
    if value and units.measures(value.unit, "percent") and "≈" in relations and len(sides) > 1:
        exact = value_of_side(sides[-2], wanted)  # The 1/3 of `1/3 ≈ 33%`.
        if exact and exact.notation == "fraction":
            value = replace(value, twins=(*value.twins, exact))
    return _named(value, first) if len(sides) > 1 else value


def _is_said_first(run: Run, value: Value) -> bool:
    """In "2/3 is 12/18 simplified", the answer may as well be the first."""
    first, relation = run.sides[0].expression, run.sides[1].relation
    is_said = relation is not None and relation.spelled and not value.reduced
    return is_said and first is not None and is_literal(first) and first.value == value.number


def value_of_side(side: Side, wanted: Form | None = None) -> Value | None:
    expression, items = side.expression, side.items
    if expression is None:
        return None
    span = items[0].start, items[-1].end
    if time := _time(expression, items, wanted, span):
        return time
    if any(node.op == Op.PLUS_MINUS for node in expression.walk()):
        return _both_signs(items, span)
    if (
        expression.division in (Division.RATIO, Division.CLOCK)
        and wanted in (Form.RATIO, None)
        and (ratio := _ratio(expression, span))
    ):
        return ratio
    if expression.op == Op.REMAINDER and all(arg.value is not None for arg in expression.args):
        parts = tuple(number(arg.value or Fraction(0), arg.span) for arg in expression.args)
        return Value(Form.TUPLE, render(expression), span, items=parts, expression=expression)
    if expression.variables():
        return Value(Form.EXPRESSION, render(expression), span, expression=expression)
    return _number(expression, items, span)


def number(value: Fraction, span: Span) -> Value:
    return Value(
        Form.NUMBER,
        number_text(value),
        span,
        value,
        notation="whole" if value.denominator == 1 else "decimal",
    )


def collection(form: Form, items: list[Value], span: Span | None = None) -> Value:
    """A list or a tuple. Its text reads back as the same value."""
    texts = [f"{item.name} = {full_text(item)}" if item.name else full_text(item) for item in items]
    text = "; ".join(texts)
    span = span or (min(item.span[0] for item in items), max(item.span[1] for item in items))
    return Value(form, f"({text})" if form is Form.TUPLE else text, span, items=tuple(items))


def full_text(value: Value) -> str:
    return f"{value.text} {value.unit.name}" if value.unit else value.text


def time_of_day(minutes: Fraction, span: Span, either_half: bool) -> Value:
    """`either_half`: nothing says whether it is morning or afternoon."""
    minutes %= 2 * HALF_DAY
    twins = (time_of_day(minutes + HALF_DAY, span, False),) if either_half else ()
    hours, rest = divmod(int(minutes), 60)
    text = f"{hours}:{rest:02}" if either_half else f"{hours:02}:{rest:02}"
    seconds = int(minutes % 1 * 60)
    return Value(Form.TIME, f"{text}:{seconds:02}" if seconds else text, span, minutes, twins=twins)


def ratio_of(terms: list[Fraction], span: Span) -> Value:
    whole = all(term.denominator == 1 for term in terms)
    return Value(
        Form.RATIO,
        ":".join(map(number_text, terms)),
        span,
        terms[0] / terms[1] if len(terms) == 2 and terms[1] else None,
        items=tuple(number(term, span) for term in terms),
        reduced=whole and math.gcd(*map(int, terms)) == 1,
    )


def _named(value: Value | None, name: Expr | None) -> Value | None:
    is_name = name is not None and (name.op is Op.VAR or _is_function_name(name))
    return replace(value, name=name.name) if value and name and is_name else value


def _is_function_name(side: Expr) -> bool:
    """Tell whether it is the `f(x)` that a formula is given for."""
    return side.op is Op.APPLY and side.args[0].op is Op.VAR


def _is_equation(left: Expr, right: Expr, wanted: Form | None) -> bool:
    """Whether the answer is the equation itself. Unless one is wanted, `x = 3` is just 3."""
    if wanted is Form.EQUATION:
        return bool(left.variables() or right.variables())
    return wanted is None and bool(left.variables()) and bool(left.args or right.variables())


def _equation(left: Expr, right: Expr) -> Value:
    if _is_function_name(left):
        left = variable("y")._replace(span=left.span)
    difference = branch(Op.SUB, left, right)
    return Value(
        Form.EQUATION, f"{render(left)} = {render(right)}", difference.span, expression=difference
    )


def _number(expression: Expr, items: list[Lexeme], span: Span) -> Value:
    numbers = [item for item in items if item.kind == NUMBER]
    last = items[-1]
    if last.kind == CLOSE and len(numbers) == 1 and not last.unit:  # "(70%)"
        last = numbers[0]
    unit = last.unit or next(
        (item.unit for item in numbers if units.measures(item.unit, "money")), None
    )
    amount = expression.value
    if unit and unit.name == "%":
        if is_literal(expression) and amount is not None:
            amount *= 100
        elif expression.op != Op.PERCENT:
            unit = None
        elif amount is not None:
            amount *= 100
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
    if len(numbers) == 1 and len(last.twins) == 1 and amount and last.value:
        twin = last.twins[0] * amount / last.value
        if not last.spelled and last.text[-4:-3] in (",", ".") and last.notation != "recurring":
            return replace(value, misread=twin)
        return replace(value, twins=(replace(value, number=twin),))
    return value


def _notation(expression: Expr, numbers: list[Lexeme]) -> str:
    core = expression.args[0] if expression.op in (Op.NEG, Op.PERCENT) else expression
    if core.op == Op.NUM:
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


def _both_signs(items: list[Lexeme], span: Span) -> Value | None:
    """`1 ± √2` is two numbers."""
    values = []
    for sign in "+-":
        signed = [
            Lexeme(OPERATOR, sign, item.start, item.end, item.glued) if item.text == "±" else item
            for item in items
        ]
        value = value_of_side(Side(signed, expression=parse(signed)), Form.NUMBER)
        if value is None:
            return None
        values.append(value)
    return collection(Form.LIST, values, span)


def _ratio(expression: Expr, span: Span) -> Value | None:
    terms: list[Expr] = []
    while expression.division in (Division.RATIO, Division.CLOCK):
        expression, last = expression.args
        terms.insert(0, last)
    values = [
        term.value for term in (expression, *terms) if term.value is not None and is_literal(term)
    ]
    return ratio_of(values, span) if len(values) == len(terms) + 1 else None


def _time(expression: Expr, items: list[Lexeme], wanted: Form | None, span: Span) -> Value | None:
    half = items[-1].notation if items[-1].notation in ("am", "pm", "oclock") else ""
    if (
        wanted is not Form.TIME
        and not half
        and not (wanted is None and expression.division is Division.CLOCK)
    ):
        return None
    minutes, value = clock_minutes(expression), expression.value
    if (
        minutes is None
        and expression.division is Division.RATIO
        and (start := clock_minutes(expression.args[0])) is not None
    ):
        minutes = start + (expression.args[1].value or 0) / Fraction(60)
    elif (
        minutes is None and expression.op == Op.SUB and len(items) == 3 and len(items[2].text) == 2
    ):
        hours, rest = (term.value or Fraction(0) for term in operands(expression, Op.SUB)[:2])
        minutes = hours * 60 + rest
    elif minutes is None and expression.op == Op.NUM and value is not None:
        if (
            items[0].notation == "compound"
            and units.measures(expression.unit, "time")
            and expression.unit
        ):
            minutes = value * expression.unit.size / 60
        elif (
            0 <= value <= 24
            and items[0].places in (0, 2)
            and value % 1 < Fraction(3, 5)
            and (expression.unit is None or expression.unit.name == "h")
        ):
            minutes = value // 1 * 60 + value % 1 * 100
    if minutes is None or not 0 <= minutes <= 2 * HALF_DAY:
        return None
    if half in ("am", "pm") and minutes < HALF_DAY + 60:
        return time_of_day(minutes % HALF_DAY + HALF_DAY * (half == "pm"), span, False)
    return time_of_day(
        minutes, span, 60 <= minutes < HALF_DAY + 60 and not items[0].text.startswith("0")
    )
