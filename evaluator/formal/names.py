"""Put what names stand for in their place: functions, their derivatives, vectors and values."""

import re
from collections.abc import Mapping
from dataclasses import replace

from evaluator.maths.calculus import MAX_SIZE, UNDEFINED, derivative
from evaluator.maths.expressions import branch, rewrite, size, substitute, variable
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim

FUNCTION = "function"
"""Marks the definition of a function. Its arguments are the body and the variable."""

COUNTERS = frozenset({"n", "k", "m", "l", "n1", "n2", "k1", "k2"})
"""The letters that count the turns of a periodic family."""
DOMAIN_NAMES = frozenset({"D", "Df", "D_f", "Dy"})

_INDEXED = re.compile(r"(\D)_?(?:[1-4]|1,?2|3,?4|min|max)")
_MAX_PRIMES = 2
_TYPED_FOR = {"α": "a", "β": "b", "θ": "xt", "φ": "f"}


def function_of(body: Expr, letter: str) -> Expr:
    return Expr(Op.APPLY, (body, variable(letter)), body.span, None, FUNCTION)


def is_function(definition: Expr) -> bool:
    return definition.op == Op.APPLY and definition.name == FUNCTION


def without_index(name: str) -> str:
    """Give the `x` of a root's name such as `x1`. Any other name is given back."""
    found = _INDEXED.fullmatch(name)
    return found[1] if found else name


def in_the_tasks_letters(claims: tuple[Claim, ...], unknowns: tuple[str, ...]) -> tuple[Claim, ...]:
    """Read the letters of a phone's keyboard as those of the task: `a` for `α`, `X` for `x`."""
    meanings = {
        typed: letter
        for letter in unknowns
        for typed in (*_TYPED_FOR.get(letter, ""), letter.swapcase())
        if typed not in unknowns and typed not in "DF"
    }

    def renamed(node: Expr) -> Expr | None:
        is_typed = node.op == Op.VAR and node.name in meanings
        return node._replace(name=meanings[node.name]) if is_typed else None

    written = {name for claim in claims for side in claim.sides for name in side.variables()}
    if not written & meanings.keys():
        return claims
    return tuple(
        replace(
            claim,
            sides=tuple(rewrite(side, renamed) for side in claim.sides),
            other_sides=tuple(rewrite(side, renamed) for side in claim.other_sides),
        )
        for claim in claims
    )


def spelled_out(expression: Expr, definitions: Mapping[str, Expr], but: str = "") -> Expr:
    """Replace each defined name by its definition, which must itself be spelled out.

    `but` is a letter that stays as it is where it stands alone.
    """

    def meaning(node: Expr) -> Expr | None:
        if node.value is not None or (node.op == Op.VAR and node.name == but):
            return node
        if node.op not in (Op.VAR, Op.APPLY):
            return None
        name = node.name.rstrip("'")
        if name not in definitions:
            return _between_points(node, definitions)
        arguments = [rewrite(arg, meaning) for arg in node.args]
        found = _applied(definitions[name], len(node.name) - len(name), arguments)
        return None if found is None else found._replace(span=node.span)

    if not definitions:
        return expression
    result = rewrite(expression, meaning)
    return result if size(result) <= MAX_SIZE else UNDEFINED


def _applied(definition: Expr, primes: int, arguments: list[Expr]) -> Expr | None:
    if not is_function(definition):
        if primes or len(arguments) > 1:
            return None
        return branch(Op.MUL, definition, arguments[0]) if arguments else definition
    if primes > _MAX_PRIMES or len(arguments) > 1:
        return None
    body, letter = definition.args
    for _ in range(primes):
        body = derivative(body, letter.name)
    if arguments and size(body) * size(arguments[0]) > MAX_SIZE * 4:
        return UNDEFINED
    return substitute(body, {letter.name: arguments[0]}) if arguments else body


def _between_points(node: Expr, definitions: Mapping[str, Expr]) -> Expr | None:
    """Read `AB` as the vector between two given points, or the product of two given matrices."""
    if node.op != Op.VAR or len(node.name) != 2 or not set(node.name) <= definitions.keys():
        return None
    start, end = (definitions[name] for name in node.name)
    if start.op == end.op == Op.TUPLE:
        return branch(Op.SUB, end, start, span=node.span)
    return branch(Op.MUL, start, end, span=node.span)
