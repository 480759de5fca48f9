"""Print an expression tree as plain text that reads back as the same expression."""

from collections.abc import Callable

from evaluator.maths.arithmetic import number_text
from evaluator.maths.tree import Expr, Op

_BINDING: dict[str, int] = {
    Op.REMAINDER: 0,
    Op.UNION: 0,
    Op.INTERSECTION: 0,
    Op.WITHOUT: 0,
    Op.ADD: 1,
    Op.SUB: 1,
    Op.PLUS_MINUS: 1,
    Op.SERIES: 1,
    Op.NEG: 2,
    Op.MUL: 2,
    Op.DIV: 2,
    Op.MOD: 2,
    Op.POW: 4,
}
_TIGHTEST = 5
_LEAVES: dict[str, str] = {
    Op.PI: "π",
    Op.E: "e",
    Op.IMAGINARY: "i",
    Op.INFINITY: "∞",
    Op.EMPTY_SET: "∅",
    Op.SET: "∅",
}
_SIGNS: dict[str, str] = {Op.DIV: "/", Op.POW: "^", Op.REMAINDER: " r "}
_PATTERNS: dict[str, str] = {
    Op.SERIES: "{} + {} + … + {}",
    Op.CONJUGATE: "conj({})",
    Op.INTEGRAL: "∫({})d{}",
    Op.DEFINITE_INTEGRAL: "∫_({2})^({3})({0})d{1}",
    Op.BETWEEN_LIMITS: "({0})|_({2})^({3})",
    Op.LIMIT: "lim_({1}→{2})({0})",
    Op.DERIVATIVE: "({0})'",
}


def render(expression: Expr) -> str:
    op, args = expression.op, expression.args
    if op == Op.NUM:
        return expression.digits if expression.value is None else number_text(expression.value)
    if not args:
        return _LEAVES.get(op, expression.name)
    if op in _PATTERNS:
        return _PATTERNS[op].format(*map(render, args))
    if op in _SHAPES:
        return _SHAPES[op](expression)
    if op not in _BINDING:
        return f"{expression.name if op == Op.APPLY else op}({_listed(expression)})"
    binding = _BINDING[op]
    left = _bracketed(args[0], binding + (op == Op.POW))
    return left + _SIGNS.get(op, f" {op} ") + _bracketed(args[1], binding + 1)


def _listed(node: Expr) -> str:
    return "; ".join(map(render, node.args))


def _root(node: Expr) -> str:
    radicand, degree = (_bracketed(arg, _TIGHTEST) for arg in node.args)
    return f"√{radicand}" if node.args[1].value == 2 else f"{radicand}^(1/{degree})"


def _postfix(node: Expr) -> str:
    return _bracketed(node.args[0], _TIGHTEST) + node.op


def _interval(node: Expr) -> str:
    return "(["[node.closed[0]] + _listed(node) + ")]"[node.closed[1]]


def _bracketed(expression: Expr, binding: int) -> str:
    text = render(expression)
    own = _BINDING.get(expression.op, _TIGHTEST)
    if expression.op == Op.NUM and not text.replace(".", "").isdigit():
        own = _BINDING[Op.DIV]
    return f"({text})" if own < binding else text


_SHAPES: dict[str, Callable[[Expr], str]] = {
    Op.NEG: lambda node: "-" + _bracketed(node.args[0], _BINDING[Op.NEG]),
    Op.FACTORIAL: _postfix,
    Op.PERCENT: _postfix,
    Op.DEGREES: _postfix,
    Op.ROOT: _root,
    Op.LOG: lambda node: f"log_{_bracketed(node.args[1], _TIGHTEST)}({render(node.args[0])})",
    Op.TUPLE: lambda node: f"({_listed(node)})",
    Op.MATRIX: lambda node: f"({_listed(node)})",
    Op.SET: lambda node: f"{{{_listed(node)}}}",
    Op.INTERVAL: _interval,
}
