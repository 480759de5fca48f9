"""Build, rewrite and exactly evaluate expression trees."""

import operator
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import reduce

from evaluator.maths.arithmetic import calculate
from evaluator.maths.tree import Division, Expr, Op
from evaluator.model import Span

HALF_DAY = 720  # minutes
NOWHERE: Span = (0, 0)
"""The span of a node that nobody wrote."""

TRIGONOMETRIC = frozenset({Op.SIN, Op.COS, Op.TAN, Op.COT})
_VAR = Op.VAR  # Looking a member up takes longer than the rest of visiting a node.
_BINDING_A_LETTER = frozenset({Op.DEFINITE_INTEGRAL, Op.BETWEEN_LIMITS, Op.LIMIT})


def branch(
    op: Op | str,
    *args: Expr,
    span: Span | None = None,
    name: str = "",
    division: Division | None = None,
) -> Expr:
    """Make a node over `args`, with its value worked out."""
    if span is None:
        span = min(args[0].span[0], args[-1].span[0]), max(args[0].span[1], args[-1].span[1])
    return Expr(Op(op), args, span, _value(op, args), name, division=division)


def number(value: Fraction | int) -> Expr:
    return Expr(Op.NUM, (), NOWHERE, Fraction(value))


def variable(name: str) -> Expr:
    return Expr(Op.VAR, (), NOWHERE, None, name)


ZERO, ONE, TWO = number(0), number(1), number(2)


def total(addends: Iterable[Expr]) -> Expr:
    parts = list(addends)
    return reduce(lambda a, b: branch(Op.ADD, a, b), parts) if parts else ZERO


def product(multipliers: Iterable[Expr]) -> Expr:
    parts = list(multipliers)
    return reduce(lambda a, b: branch(Op.MUL, a, b), parts) if parts else ONE


def rewrite(expression: Expr, rule: Callable[[Expr], Expr | None]) -> Expr:
    """Replace each outermost node for which `rule` gives another. The rest is shared."""
    if (replaced := rule(expression)) is not None:
        return replaced
    if not expression.args:
        return expression
    return with_args(expression, [rewrite(arg, rule) for arg in expression.args])


def with_args(node: Expr, args: list[Expr]) -> Expr:
    """Give a node other arguments, and the value that goes with them."""
    if all(map(operator.is_, args, node.args)):
        return node
    return node._replace(args=tuple(args), value=_value(node.op, args))


def substitute(expression: Expr, meanings: Mapping[str, Expr]) -> Expr:
    """Put expressions in the place of letters, other than the letter of an integral or limit."""

    def meaning(node: Expr) -> Expr | None:
        if node.value is not None:
            return node
        if node.op in _BINDING_A_LETTER and node.args[1].name in meanings:
            free = {name: new for name, new in meanings.items() if name != node.args[1].name}
            return substitute(node, free)
        return meanings.get(node.name) if node.op == Op.VAR else None

    return rewrite(expression, meaning) if meanings else expression


def letters(expression: Expr) -> frozenset[str]:
    """Give the variables on which its value depends: `∫₀¹ x dx` has none."""
    found, nodes = set(), [expression]
    for node in nodes:
        if node.value is not None:
            continue
        if node.op == _VAR:
            found.add(node.name)
        elif node.op in _BINDING_A_LETTER:
            found.update(*(letters(arg) - {node.args[1].name} for arg in node.args))
        else:
            nodes += node.args
    return frozenset(found)


def alternatives(expression: Expr) -> list[Expr]:
    """Write out `±` both ways. All its signs are taken together."""
    if not has(expression, Op.PLUS_MINUS):
        return [expression]
    return [_with_sign(expression, sign) for sign in (Op.ADD, Op.SUB)]


def has(expression: Expr, *ops: Op) -> bool:
    stack = [expression]
    for node in stack:
        if node.op in ops:
            return True
        stack += node.args
    return False


def size(expression: Expr) -> int:
    """Count its nodes."""
    nodes = [expression]
    for node in nodes:
        nodes += node.args
    return len(nodes)


def in_radians(expression: Expr) -> Expr:
    """Turn each number that is marked with ° into radians."""

    def converted(node: Expr) -> Expr | None:
        if node.op == Op.DEGREES:
            return node
        if node.unit and node.unit.name == "°" and node.op == Op.NUM:
            return branch(Op.DEGREES, node._replace(unit=None))
        return None

    return rewrite(expression, converted)


def evaluate(expression: Expr, variables: Mapping[str, Fraction]) -> Fraction | None:
    """Work out its value to 40 digits. None if it is no real number, or is too large."""
    if expression.value is not None:
        return expression.value
    if not expression.args:
        return variables.get(expression.name)
    values = []
    for arg in expression.args:
        value = evaluate(arg, variables)
        if value is None:
            return None
        values.append(value)
    return calculate(expression.op, *values)


def is_literal(expression: Expr) -> bool:
    """Whether it is just a way to write a number: `5`, `-5`, `25%`, `3/4`."""
    if expression.op in (Op.NEG, Op.PERCENT):
        return is_literal(expression.args[0])
    if expression.op == Op.DIV:
        return expression.division is Division.FRACTION and all(
            arg.op != Op.DIV and is_literal(arg) for arg in expression.args
        )
    return expression.op == Op.NUM


def clock_minutes(expression: Expr) -> Fraction | None:
    """Give the minutes after midnight, if it could be a time such as `9:45`."""
    if expression.division is not Division.CLOCK:
        return None
    hours, minutes = (arg.value or Fraction(0) for arg in expression.args)
    return hours * 60 + minutes


def operands(expression: Expr, *ops: str) -> list[Expr]:
    """List the terms of a sum or the factors of a product, however they are grouped."""
    if expression.op not in ops:
        return [expression]
    return [operand for arg in expression.args for operand in operands(arg, *ops)]


def signed_terms(expression: Expr, sign: int = 1) -> list[tuple[int, Expr]]:
    """List the terms of a sum, each with the sign that it has once brackets are opened."""
    if expression.op == Op.NEG:
        return signed_terms(expression.args[0], -sign)
    if expression.op not in (Op.ADD, Op.SUB):
        return [] if expression.value == 0 else [(sign, expression)]
    first, second = expression.args
    return signed_terms(first, sign) + signed_terms(
        second, sign if expression.op == Op.ADD else -sign
    )


def signed_total(terms: Iterable[tuple[int, Expr]]) -> Expr:
    return total(term if sign > 0 else branch(Op.NEG, term) for sign, term in terms)


def factors(expression: Expr) -> list[Expr]:
    """List the factors with letters in them, above and below the line, without their powers."""
    if expression.value is not None:
        return []
    if expression.op in (Op.MUL, Op.DIV, Op.NEG):
        return [factor for arg in expression.args for factor in factors(arg)]
    if expression.op in (Op.POW, Op.ROOT) and expression.args[1].value is not None:
        return factors(expression.args[0])
    return [expression]


def _value(op: str, args: Iterable[Expr]) -> Fraction | None:
    values = []
    for arg in args:
        if arg.value is None:
            return None
        values.append(arg.value)
    return calculate(op, *values)


def _with_sign(node: Expr, sign: Op) -> Expr:
    args = [_with_sign(arg, sign) for arg in node.args]
    if node.op != Op.PLUS_MINUS:
        return with_args(node, args)
    if args[0].value == 0:
        return args[1] if sign == Op.ADD else branch(Op.NEG, args[1], span=node.span)
    return branch(sign, *args, span=node.span)
