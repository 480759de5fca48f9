"""A program that does one piece of algebra with SymPy, in a process that can be killed.

It reads `{"action", "letter", "trees"}` as JSON, and writes a list of trees. A tree is
`[op, text, *arguments]`, with the names of `Op`. No text is ever parsed as an expression. It is
run by its path and imports nothing of ours, so that it starts quickly, whatever started us.
"""

import json
import operator
import sys
from collections.abc import Callable
from functools import reduce
from typing import Any

import sympy  # type: ignore[import-untyped,unused-ignore]

MAX_MEMORY = 1 << 30
"""Of address space, which is several times what is really used."""

Tree = list[Any]

_CONSTANTS = {"pi": sympy.pi, "e": sympy.E, "i": sympy.I, "infinity": sympy.oo}
_FUNCTIONS = {
    "abs": sympy.Abs,
    "exp": sympy.exp,
    "ln": sympy.log,
    "sin": sympy.sin,
    "cos": sympy.cos,
    "tan": sympy.tan,
    "cot": sympy.cot,
    "arcsin": sympy.asin,
    "arccos": sympy.acos,
    "arctan": sympy.atan,
    "!": sympy.factorial,
    "conjugate": sympy.conjugate,
}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    **_FUNCTIONS,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "neg": operator.neg,
    "%": lambda value: value / 100,
    "°": lambda angle: angle * sympy.pi / 180,
    "root": lambda value, n: sympy.real_root(value, n) if value.is_number else sympy.root(value, n),
    "log": sympy.log,
    "C": sympy.binomial,
    "derivative": sympy.diff,
    "integral": sympy.integrate,
    "definite_integral": lambda inner, *limits: sympy.integrate(inner, limits),
    "limit": sympy.limit,
}


def _built(tree: Tree) -> Any:
    op, text, *arguments = tree
    if op == "num":
        return sympy.Rational(*map(int, text.split("/")))
    if op == "var":
        return sympy.Symbol(text, real=True)
    return _CONSTANTS[op] if op in _CONSTANTS else _OPERATIONS[op](*map(_built, arguments))


def _tree(value: Any) -> Tree:
    if value.is_Symbol:
        return ["var", value.name]
    if value.is_Add:
        return reduce(_added, value.as_ordered_terms()[1:], _tree(value.as_ordered_terms()[0]))
    if value.is_Integer and value >= 0:
        return ["num", str(value)]
    if value.is_Mul or value.is_Rational or (value.is_Pow and value.exp.is_negative):
        return _quotient(value)
    if value.is_Pow:
        is_root = value.exp == sympy.S.Half
        return [
            "root" if is_root else "^",
            "",
            _tree(value.base),
            _tree(sympy.Integer(2) if is_root else value.exp),
        ]
    if value.func is sympy.exp:
        return ["^", "", ["e", ""], _tree(value.args[0])]
    for op, known in (_CONSTANTS | _FUNCTIONS).items():
        if known is value or known is value.func:
            return [op, "", *map(_tree, value.args)]
    raise ValueError(value.func)


def _added(total: Tree, term: Any) -> Tree:
    is_negative = term.as_coeff_Mul()[0].is_negative
    return ["-" if is_negative else "+", "", total, _tree(-term if is_negative else term)]


def _quotient(value: Any) -> Tree:
    coefficient, rest = value.as_coeff_Mul()
    sides: tuple[list[Any], list[Any]] = (
        [sympy.Integer(abs(coefficient.p))],
        [sympy.Integer(coefficient.q)],
    )
    for factor in rest.as_ordered_factors():
        is_below = bool(factor.is_Pow and factor.exp.is_negative)
        sides[is_below].append(1 / factor if is_below else factor)
    top, bottom = ([_tree(factor) for factor in side if factor != 1] for side in sides)
    tree = _product(top or [["num", "1"]])
    tree = ["neg", "", tree] if coefficient < 0 else tree
    return ["/", "", tree, _product(bottom)] if bottom else tree


def _product(factors: list[Tree]) -> Tree:
    return reduce(lambda first, second: ["*", "", first, second], factors)


def _simplest(value: Any) -> Any:
    simple = sympy.simplify(value)
    forms = [sympy.expand(sympy.radsimp(simple))] if simple.is_number else []
    return min([*forms, sympy.expand(simple), sympy.factor(simple)], key=sympy.count_ops)


_ACTIONS: dict[str, Callable[[Any, Any], list[Any]]] = {
    "simplify": lambda value, _: [_simplest(value)],
    "factorise": lambda value, _: [sympy.factor(value)],
    "expand": lambda value, _: [sympy.expand(value)],
    "integrate": lambda value, _: [value.replace(sympy.log, lambda u: sympy.log(sympy.Abs(u)))],
    "solve": sympy.solve,
}


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    request = json.load(sys.stdin)
    action, letter = _ACTIONS[request["action"]], sympy.Symbol(request["letter"], real=True)
    results = [result for tree in request["trees"] for result in action(_built(tree), letter)]
    json.dump([_tree(result) for result in results], sys.stdout)


if __name__ == "__main__":
    main()
