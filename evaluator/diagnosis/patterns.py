"""Patterns over expression trees, written as formulas: `(a + b)**n` becomes `a**n + b**n`.

A letter stands for any expression, and for the same one each time that it occurs. A sum or a
product matches its terms in any order, and `a + b` also matches a difference. The letters `j` and
`k` stand for a factor that may be absent, and `a**n` matches a bare variable too.
"""

import ast
import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import reduce

from evaluator.maths.expressions import NOWHERE, branch, number, operands, variable
from evaluator.maths.tree import Expr, Op

Bindings = Mapping[str, Expr]

_OPERATORS = {ast.Add: Op.ADD, ast.Sub: Op.SUB, ast.Mult: Op.MUL, ast.Div: Op.DIV, ast.Pow: Op.POW}
_OPTIONAL = ("j", "k")
_MOST_OPERANDS = 6
_LARGEST_RADICAND = 10_000
_SQUARE_PART = "square_part"


def node(op: Op, *args: Expr) -> Expr:
    """Make a node without working out its value, since most trial trees are thrown away."""
    return Expr(op, args, NOWHERE, None)


def parse(formula: str) -> Expr:
    """Read one of the project's own formulas. Functions are named by the values of `Op`."""
    return _converted(ast.parse(formula, mode="eval").body)


def matches(pattern: Expr, tree: Expr, bound: Bindings) -> Iterator[Bindings]:
    """Yield each way in which a tree has a pattern's form."""
    if pattern.op is Op.VAR:
        if pattern.name not in bound:
            yield {**bound, pattern.name: tree}
        elif same_tree(bound[pattern.name], tree):
            yield bound
    elif not pattern.args:
        if not tree.args and pattern.value == tree.value:
            yield bound
    else:
        for args in _readings(pattern, tree):
            yield from _all_match(pattern.args, args, bound)


def filled(template: Expr, bound: Bindings) -> Expr:
    """Put expressions in place of a template's letters."""
    if template.op is Op.VAR:
        return bound[template.name]
    args = tuple(filled(arg, bound) for arg in template.args)
    if template.op is Op.APPLY:
        return number(_square_part(args[0].value))
    if template.op is Op.LCM:
        return branch(Op.LCM, *args)
    return template._replace(args=args)


def places(tree: Expr) -> Iterator[tuple[tuple[int, ...], Expr]]:
    """Yield every node with the path to it, parents first."""
    yield (), tree
    for index, arg in enumerate(tree.args):
        for path, below in places(arg):
            yield (index, *path), below


def replaced(tree: Expr, path: tuple[int, ...], new: Expr) -> Expr:
    if not path:
        return new
    args = list(tree.args)
    args[path[0]] = replaced(args[path[0]], path[1:], new)
    return tree._replace(args=tuple(args), value=None)


def same_tree(one: Expr, other: Expr) -> bool:
    """Whether two trees are written alike, wherever they stand."""
    if one.op != other.op or one.name != other.name or len(one.args) != len(other.args):
        return False
    return all(map(same_tree, one.args, other.args)) if one.args else one.value == other.value


def negated(tree: Expr) -> Expr:
    """Change an expression's sign, at its first factor so that it keeps its form."""
    if tree.op == Op.NEG:
        return tree.args[0]
    if tree.op in (Op.MUL, Op.DIV):
        return replaced(tree, (0,), negated(tree.args[0]))
    return node(Op.NEG, tree)


def terms(tree: Expr) -> list[Expr]:
    """List a sum's terms, each with its sign. A bracket after a minus is one term."""
    if tree.op == Op.ADD:
        return [*terms(tree.args[0]), *terms(tree.args[1])]
    return [*terms(tree.args[0]), negated(tree.args[1])] if tree.op == Op.SUB else [tree]


def _readings(pattern: Expr, tree: Expr) -> Iterator[tuple[Expr, ...]]:
    """Yield each way to see a tree as the pattern's operation, by its arguments."""
    if pattern.op is Op.ADD:
        yield from _splits(terms(tree), Op.ADD)
    elif pattern.op is Op.MUL:
        yield from _splits(operands(tree, Op.MUL), Op.MUL)
        if pattern.args[0].name in _OPTIONAL:
            yield number(1), tree
    elif pattern.op == tree.op and len(pattern.args) == len(tree.args):
        yield tree.args
    elif pattern.op is Op.POW and tree.op == Op.VAR and pattern.args[1].op is Op.VAR:
        yield tree, number(1)


def _splits(parts: list[Expr], op: Op) -> Iterator[tuple[Expr, Expr]]:
    """Yield each part with all the others, in both orders."""
    for index, part in enumerate(parts if 1 < len(parts) <= _MOST_OPERANDS else ()):
        rest = reduce(lambda a, b: node(op, a, b), parts[:index] + parts[index + 1 :])
        yield part, rest
        if len(parts) > 2:
            yield rest, part


def _all_match(
    patterns: tuple[Expr, ...], trees: tuple[Expr, ...], bound: Bindings
) -> Iterator[Bindings]:
    if not patterns:
        yield bound
        return
    for more in matches(patterns[0], trees[0], bound):
        yield from _all_match(patterns[1:], trees[1:], more)


def _converted(written: ast.expr) -> Expr:
    match written:
        case ast.Name(id="pi"):
            return Expr(Op.PI, (), NOWHERE, Fraction(math.pi))
        case ast.Name(id=name):
            return variable(name)
        case ast.Constant(value=int(value)):
            return number(value)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return node(Op.NEG, _converted(operand))
        case ast.BinOp(left=left, op=operator, right=right):
            return node(_OPERATORS[type(operator)], _converted(left), _converted(right))
        case ast.Compare(left=left, comparators=[right]):
            return node(Op.TUPLE, _converted(left), _converted(right))
        case ast.Call(func=ast.Name(id="sqrt"), args=[radicand]):
            return node(Op.ROOT, _converted(radicand), number(2))
        case ast.Call(func=ast.Name(id=name), args=args):
            return node(Op.APPLY if name == _SQUARE_PART else Op(name), *map(_converted, args))
    raise ValueError(f"A pattern cannot hold {ast.unparse(written)}.")


def _square_part(value: Fraction | None) -> int:
    """Find the greatest square that divides a whole number: 25 for 50."""
    if value is None or value.denominator != 1 or not 0 < value <= _LARGEST_RADICAND:
        return 1
    return max(n * n for n in range(1, math.isqrt(int(value)) + 1) if value % (n * n) == 0)
