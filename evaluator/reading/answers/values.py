"""Read a run of mathematics as an answer: a number, a time, a ratio, an expression, an equation."""

import math
from dataclasses import replace
from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.arithmetic import last_place, number_text
from evaluator.maths.expressions import (
    branch,
    has,
    is_literal,
    variable,
)
from evaluator.maths.printing import render
from evaluator.maths.tree import Division, Expr, Op
from evaluator.model import Span
from evaluator.reading.answers.intervals import SET_OPERATIONS, from_inequality, from_set
from evaluator.reading.answers.numbers import is_unworked, number, number_value
from evaluator.reading.answers.times import time_value
from evaluator.reading.lexing.lexemes import OPEN, OPERATOR, VARIABLE, Lexeme
from evaluator.reading.model import Form, Value
from evaluator.reading.notation.brackets import split_at_comma
from evaluator.reading.parsing.nodes import as_set, leaf
from evaluator.reading.parsing.parser import parse
from evaluator.reading.parsing.sides import Run, Side

STRUCTURED = (Form.LIST, Form.TUPLE, Form.INTERVAL)
NO_SOLUTION = "no solution"
ROOTS = "roots"
"""The notation of a list that holds all the solutions of an equation."""

_COUNTERS = frozenset("knmlp")
"""The letters that run through the integers in a family of angles."""
_NOT_PLAIN_NUMBERS = (
    Op.VAR, Op.IMAGINARY, Op.APPLY, Op.TUPLE, Op.MATRIX, Op.SET, Op.INTERVAL, Op.NUMBER_SET
)  # fmt: skip
_TURNED = {">": "<", "≥": "≤"}


def value_of_run(run: Run, wanted: Form | None) -> Value | None:
    """Give what the run comes to. `wanted` settles what `3:45` or `2x = 6` is taken for."""
    sides = run.sides
    last = sides[-1].certain()
    relations = {side.relation.text for side in sides if side.relation}
    first, final = sides[0].expression, last.expression
    if final is None:
        return None
    if relations & {"∈", "∉"}:
        return _membership(first, last) if "∈" in relations else None
    if not relations <= {"=", "≈"}:
        if inequality := from_inequality(run) or _double_inequality(run) or _inequality(run):
            return inequality
    elif (
        len(sides) > 1 and first is not None and (value := _of_equality(run, first, final, wanted))
    ):
        return value
    value = value_of_side(last, wanted)
    if value is None:
        return None
    if twins := _twins(run, value, wanted):
        value = replace(value, twins=(*value.twins, *twins))
    return _named(value, first) if len(sides) > 1 else value


def _of_equality(run: Run, first: Expr, final: Expr, wanted: Form | None) -> Value | None:
    """Give the value of an equality whose answer is not simply its last side."""
    before = run.sides[-2].expression or first
    if _is_equation(before, final, wanted):
        is_formula = first.op is Op.VAR or _is_function_name(first)
        return _equation(first if is_formula else before, final)
    if final.op is Op.VAR and first.value is not None:
        return _named(value_of_side(run.sides[0], wanted), final)
    is_explained = (  # 20 = 15 + 5
        len(run.sides) == 2
        and first.op is Op.NUM
        and first.value == final.value
        and final.args
        and not (has(final, Op.POW, Op.PERCENT) or final.op is Op.MUL or is_literal(final))
    )
    return value_of_side(run.sides[0], wanted) if is_explained and wanted is Form.NUMBER else None


def _twins(run: Run, value: Value, wanted: Form | None) -> list[Value]:
    """Give what else the run may be meant to come to."""
    sides, last = run.sides, run.sides[-1]
    twins = []
    if last.items[-1].text == "!" and last.items[-1].doubtful:
        twins.append(value_of_side(last, wanted))
    elif last.other:
        twins.append(value_of_side(Side(last.items, expression=last.other), wanted))
    if len(sides) == 2 and _is_said_first(run, value):
        twins.append(value_of_side(sides[0]))
    if last.relation and last.relation.text == "≈":
        exact = value_of_side(sides[-2], wanted)  # The 1/3 of `1/3 ≈ 33%`, the 96π of `96π ≈ 302`.
        if exact and _is_exact_beside(exact, value):
            twins.append(
                replace(
                    exact, unit=exact.unit or (value.unit if exact.notation == "formula" else None)
                )
            )
    return [twin for twin in twins if twin]


def _is_exact_beside(exact: Value, rounded: Value) -> bool:
    """Tell whether a side before `≈` is itself an answer, which the last one only rounds."""
    if exact.notation == "fraction" and units.measures(rounded.unit, "percent"):
        return True
    formula, amount = exact.expression, exact.number
    if formula is None or amount is None or rounded.number is None or is_unworked(formula):
        return False
    is_fraction = exact.notation == "fraction" and exact.reduced and rounded.places > 0
    is_exact = is_fraction or has(formula, Op.PI, Op.E, Op.ROOT, Op.LOG, Op.LN)
    return is_exact and abs(amount - rounded.number) <= last_place(rounded.places)


def _membership(member: Expr | None, side: Side) -> Value | None:
    """Give the set of `x ∈ (1; 5]`. The `k ∈ Z` beside a family of roots is no value."""
    whole = side.expression
    if whole is None or member is None:
        return None
    if whole.op is Op.NUMBER_SET and (whole.name != "R" or member.name.lower() in ("c", "k", "n")):
        return None
    return _named(value_of_side(replace(side, expression=as_set(whole)), Form.INTERVAL), member)


def _inequality(run: Run) -> Value | None:
    """Give an inequality that is no plain interval, such as `x > a`, with its sign as notation."""
    left, right, sign = run.sides[-2].expression, run.sides[-1].expression, run.sides[-1].relation
    if left is None or right is None or sign is None or sign.text in ("=", "≈"):
        return None
    if not (left.variables() or right.variables()):
        return None
    difference = branch(Op.SUB, *((right, left) if sign.text in _TURNED else (left, right)))
    text = f"{render(left)} {sign.text} {render(right)}"
    notation = _TURNED.get(sign.text, sign.text)
    return Value(Form.EQUATION, text, difference.span, expression=difference, notation=notation)


def _is_said_first(run: Run, value: Value) -> bool:
    """Tell whether the answer may as well be the first side: "2/3 is 12/18 simplified"."""
    first, relation = run.sides[0].expression, run.sides[1].relation
    is_said = relation is not None and relation.spelled and not value.reduced
    return is_said and first is not None and is_literal(first) and first.value == value.number


def value_of_side(side: Side, wanted: Form | None = None) -> Value | None:
    expression, items = side.expression, side.items
    if expression is None:
        return None
    span = items[0].start, items[-1].end
    if time := time_value(expression, items, wanted, span):
        return time
    if has(expression, Op.PLUS_MINUS):
        return _both_signs(items, span)
    if value := _bracketed(_as_pair(side, wanted) or side, wanted, span):
        return value
    is_ratio = expression.division in (Division.RATIO, Division.CLOCK)
    if is_ratio and wanted in (Form.RATIO, None) and (ratio := _ratio(expression, span)):
        return ratio
    if expression.op is Op.REMAINDER and all(arg.value is not None for arg in expression.args):
        parts = tuple(number(arg.value or Fraction(0), arg.span) for arg in expression.args)
        return Value(Form.TUPLE, render(expression), span, items=parts, expression=expression)
    if expression.value is None and has(expression, *_NOT_PLAIN_NUMBERS):
        return Value(Form.EXPRESSION, render(expression), span, expression=expression)
    return number_value(expression, items, span)


def _as_pair(side: Side, wanted: Form | None) -> Side | None:
    """Read `(2,5)` and `A(2; 3)` as pairs, where a pair may be wanted."""
    items = side.items
    if wanted is Form.TUPLE and items[0].kind != VARIABLE and items[0].text in ("A", "C"):
        items = items[1:]
    elif wanted not in (*STRUCTURED, None) or items[0].kind != OPEN or items[0].notation:
        return None
    elif items[0].text != "{" or wanted or not items[0].glued:
        items = split_at_comma(items) or []
    pair = parse(items) if items and items is not side.items else None
    return (
        Side(items, expression=pair)
        if pair and pair.op in (Op.TUPLE, Op.INTERVAL, Op.SET)
        else None
    )


def _bracketed(side: Side, wanted: Form | None, span: Span) -> Value | None:
    """Give the value of a point, a matrix, a set or an interval."""
    expression = side.expression
    if expression is None or expression.value is not None:
        return None
    expression = _scaled(expression) or expression
    if expression.op is Op.EMPTY_SET:
        return no_solution(span)
    if expression.variables() and _is_range(expression, wanted):
        return _range_with_letters(as_set(expression), span)
    interval = (
        from_set(as_set(expression), span) if as_set(expression).op in SET_OPERATIONS else None
    )
    if expression.op not in (Op.TUPLE, Op.MATRIX, Op.SET) or (interval and wanted is Form.INTERVAL):
        return interval
    items = [value_of_side(_part(side, arg), Form.NUMBER) for arg in expression.args]
    values = [item for item in items if item]
    if len(values) < len(items):
        return None
    if expression.op is Op.SET:
        return collection(Form.LIST, flattened(values), span)
    return replace(collection(Form.TUPLE, values, span), twins=(interval,) if interval else ())


def _scaled(product: Expr) -> Expr | None:
    """Multiply out a number times a vector or a matrix: `1/2 · (2; 4)`."""
    if product.op is not Op.MUL or product.args[0].value is None:
        return None
    factor, table = product.args

    def times(node: Expr) -> Expr:
        if node.op in (Op.TUPLE, Op.MATRIX):
            return node._replace(args=tuple(map(times, node.args)))
        entry = branch(Op.MUL, factor, node, span=node.span)
        return entry if entry.value is None else leaf(entry.value, node.span)

    return times(table) if table.op in (Op.TUPLE, Op.MATRIX) else None


def _is_range(expression: Expr, wanted: Form | None) -> bool:
    return (as_set(expression) if wanted is Form.INTERVAL else expression).op in SET_OPERATIONS


def _range_with_letters(expression: Expr, span: Span) -> Value:
    """Give an interval whose ends have letters, as that of a trigonometric inequality has."""
    return Value(Form.INTERVAL, render(expression), span, expression=expression)


def _double_inequality(run: Run) -> Value | None:
    """Give the interval of `π/6 + 2πk < x < 5π/6 + 2πk`."""
    signs = [side.relation.text for side in run.sides if side.relation]
    sides = [side.expression for side in run.sides if side.expression]
    if len(sides) != 3 or not {"<", "≤"}.issuperset(signs) or sides[1].op is not Op.VAR:
        return None
    ends = branch(Op.INTERVAL, sides[0], sides[2])._replace(
        closed=(signs[0] == "≤", signs[1] == "≤")
    )
    return _range_with_letters(ends, ends.span)


def _part(side: Side, node: Expr) -> Side:
    items = [one for one in side.items if node.span[0] <= one.start < node.span[1]]
    return Side(items or side.items, expression=node)


def flattened(values: list[Value]) -> list[Value]:
    """Put the items of each list in its place, under its name."""
    return [
        replace(item, name=item.name or one.name) if one.name else item
        for one in values
        for item in (one.items if one.form is Form.LIST else (one,))
    ]


def collection(form: Form, items: list[Value], span: Span | None = None) -> Value:
    """Make a list or a tuple. Its text reads back as the same value."""
    texts = [f"{item.name} = {full_text(item)}" if item.name else full_text(item) for item in items]
    text = "; ".join(texts)
    span = span or (min(item.span[0] for item in items), max(item.span[1] for item in items))
    return Value(form, f"({text})" if form is Form.TUPLE else text, span, items=tuple(items))


def paired(items: list[Value]) -> list[Value]:
    """Gather `x = 3, y = 4, x = -4, y = -3` into pairs. Any other items stay as they are."""
    names = sorted({base_name(item.name) for item in items})
    columns = [[item for item in items if base_name(item.name) == name] for name in names]
    if len(names) < 2 or "" in names or {len(column) for column in columns} in ({1}, set()):
        return items
    if len({len(column) for column in columns}) > 1:
        return items
    ordered = (sorted(column, key=lambda item: item.name) for column in columns)
    return [collection(Form.TUPLE, list(row)) for row in zip(*ordered, strict=True)]


def base_name(name: str) -> str:
    """Give the `x` of `x1` and `x2`, which are two values of one unknown."""
    return name.rstrip("0123456789")


def is_periodic(expression: Expr | None) -> bool:
    """Tell whether it is a family of angles, such as `π/6 + 2πk` or `30° + 180°n`."""
    if expression is None or len(names := expression.variables()) != 1 or not names <= _COUNTERS:
        return False
    return any(
        node.op is Op.PI or (node.unit and node.unit.name == "°") or node.value in (180, 360)
        for node in expression.walk()
    )


def no_solution(span: Span) -> Value:
    return Value(Form.WORDS, NO_SOLUTION, span, name="solutions", notation="term")


def full_text(value: Value) -> str:
    return f"{value.text} {value.unit.name}" if value.unit else value.text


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
    """Tell whether the answer is the equation itself. Unless one is wanted, `x = 3` is just 3."""
    if is_periodic(right) or right.op in (Op.TUPLE, Op.MATRIX, Op.SET, Op.EMPTY_SET):
        return False
    if wanted is Form.EQUATION:
        return bool(left.variables() or right.variables())
    return (
        wanted is None
        and bool(left.variables())
        and bool(
            (left.args and left.op is not Op.ABS) or right.variables() or _is_function_name(left)
        )
    )


def _equation(left: Expr, right: Expr) -> Value:
    """Make an equation's value, in which `f(x)` counts as `y`."""
    subject = variable("y")._replace(span=left.span) if _is_function_name(left) else left
    difference = branch(Op.SUB, subject, right)
    text = f"{render(left)} = {render(right)}"
    return Value(Form.EQUATION, text, difference.span, expression=difference)


def _both_signs(items: list[Lexeme], span: Span) -> Value | None:
    """Read `1 ± √2` as a list of two numbers."""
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
