"""Differentiate expression trees by the rules of school."""

from collections.abc import Callable

from evaluator.maths.arithmetic import PI
from evaluator.maths.expressions import (
    NOWHERE,
    ONE,
    TWO,
    ZERO,
    branch,
    letters,
    number,
    size,
    substitute,
    with_args,
)
from evaluator.maths.tree import Expr, Op

MAX_SIZE = 400
"""The most nodes that are differentiated, since each derivative is several times as large."""

CALCULUS = (Op.DERIVATIVE, Op.INTEGRAL, Op.DEFINITE_INTEGRAL, Op.BETWEEN_LIMITS, Op.LIMIT)

UNDEFINED = Expr(Op.NUM, (), NOWHERE, None)
"""Stands for a derivative that cannot be found. It has no value anywhere."""


def derivative(expression: Expr, name: str) -> Expr:
    """Differentiate with respect to a letter. An indefinite integral gives its integrand back."""
    plain = carried_out(expression)
    return _derivative(plain, name) if size(plain) <= MAX_SIZE else UNDEFINED


def carried_out(expression: Expr) -> Expr:
    """Replace each `(…)'`, and each antiderivative between limits, by what it comes to."""
    if expression.value is not None or not expression.args:
        return expression
    if expression.op == Op.DERIVATIVE:
        return derivative(expression.args[0], expression.args[1].name)
    node = with_args(expression, [carried_out(arg) for arg in expression.args])
    if node.op != Op.BETWEEN_LIMITS or size(node) > MAX_SIZE:
        return node
    inner, letter, lower, upper = node.args
    return _minus(*(substitute(inner, {letter.name: end}) for end in (upper, lower)))


def _derivative(node: Expr, name: str) -> Expr:
    if node is UNDEFINED:
        return node
    if node.op == Op.INTEGRAL:
        return node.args[0] if node.args[1].name == name else UNDEFINED
    if name not in letters(node):
        return ZERO
    if node.op == Op.VAR:
        return ONE
    slopes = [_derivative(arg, name) for arg in node.args]
    if node.op in _OUTER:
        return _times(_OUTER[node.op](node.args[0]), slopes[0])
    if node.op in _BINARY:
        return _BINARY[node.op](*node.args, *slopes)
    return UNDEFINED


def _plus(first: Expr, second: Expr) -> Expr:
    if 0 in (first.value, second.value):
        return second if first.value == 0 else first
    return branch(Op.ADD, first, second)


def _minus(first: Expr, second: Expr) -> Expr:
    return first if second.value == 0 else branch(Op.SUB, first, second)


def _times(first: Expr, second: Expr) -> Expr:
    if 0 in (first.value, second.value):
        return ZERO
    if 1 in (first.value, second.value):
        return second if first.value == 1 else first
    return branch(Op.MUL, first, second)


def _over(top: Expr, bottom: Expr) -> Expr:
    return ZERO if top.value == 0 else branch(Op.DIV, top, bottom)


def _square(base: Expr) -> Expr:
    return branch(Op.POW, base, TWO)


def _quotient(top: Expr, bottom: Expr, top_slope: Expr, bottom_slope: Expr) -> Expr:
    if bottom_slope.value == 0:
        return _over(top_slope, bottom)
    return _over(_minus(_times(top_slope, bottom), _times(top, bottom_slope)), _square(bottom))


def _power(base: Expr, exponent: Expr, base_slope: Expr, exponent_slope: Expr) -> Expr:
    lowered = branch(Op.POW, base, branch(Op.SUB, exponent, ONE))
    through_base = _times(_times(exponent, lowered), base_slope)
    if exponent_slope.value == 0:
        return through_base
    growth = _times(branch(Op.POW, base, exponent), branch(Op.LN, base))
    return _plus(through_base, _times(growth, exponent_slope))


def _root(radicand: Expr, degree: Expr, slope: Expr, degree_slope: Expr) -> Expr:
    if degree_slope.value != 0:
        return UNDEFINED
    lowered = branch(Op.POW, branch(Op.ROOT, radicand, degree), branch(Op.SUB, degree, ONE))
    return _over(slope, _times(degree, lowered))


def _logarithm(value: Expr, base: Expr, slope: Expr, base_slope: Expr) -> Expr:
    logs = branch(Op.LN, value), branch(Op.LN, base)
    return _quotient(*logs, _over(slope, value), _over(base_slope, base))


def _arcsine(value: Expr) -> Expr:
    return _over(ONE, branch(Op.ROOT, _minus(ONE, _square(value)), TWO))


_OUTER: dict[str, Callable[[Expr], Expr]] = {
    Op.NEG: lambda _: number(-1),
    Op.DEGREES: lambda _: number(PI / 180),
    Op.ABS: lambda u: _over(u, branch(Op.ABS, u)),
    Op.EXP: lambda u: branch(Op.EXP, u),
    Op.LN: lambda u: _over(ONE, u),
    Op.SIN: lambda u: branch(Op.COS, u),
    Op.COS: lambda u: branch(Op.NEG, branch(Op.SIN, u)),
    Op.TAN: lambda u: _over(ONE, _square(branch(Op.COS, u))),
    Op.COT: lambda u: _over(number(-1), _square(branch(Op.SIN, u))),
    Op.ARCSIN: _arcsine,
    Op.ARCCOS: lambda u: branch(Op.NEG, _arcsine(u)),
    Op.ARCTAN: lambda u: _over(ONE, _plus(ONE, _square(u))),
    Op.ARCCOT: lambda u: _over(number(-1), _plus(ONE, _square(u))),
}
_BINARY: dict[str, Callable[..., Expr]] = {
    Op.ADD: lambda _u, _v, du, dv: _plus(du, dv),
    Op.SUB: lambda _u, _v, du, dv: _minus(du, dv),
    Op.MUL: lambda u, v, du, dv: _plus(_times(du, v), _times(u, dv)),
    Op.DIV: _quotient,
    Op.POW: _power,
    Op.ROOT: _root,
    Op.LOG: _logarithm,
}
