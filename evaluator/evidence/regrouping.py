"""Work a solution's calculations again: in another order, or with one value replaced."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence

from evaluator.evidence.tracing import Move, Trace, amount
from evaluator.maths.tree import Expr

Term = tuple[float, ...]
"""The factors of a product."""

_MOST_TERMS = 7
_MOST_FACTORS = 6
_MOST_NODES = 60
_OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


def regroupings(trace: Trace) -> set[float]:
    """The values that the same calculation passes through in any other order or grouping."""
    expanded: dict[float, list[Term]] = {}
    values: set[float] = set()

    def expand(node: Expr) -> list[Term]:
        whole = _number(node)
        if not node.args:
            return expanded.get(whole, [(whole,)])
        if node.op not in _OPERATIONS:
            return [(whole,)]
        left, right = map(expand, node.args)
        if node.op == "/":
            divisor = right[0] if len(right) == 1 else (_number(node.args[1]),)
            right = [tuple(1 / factor for factor in divisor if factor)]
        if node.op in "*/":
            terms = [first + second for first in left for second in right]
        else:
            terms = left + [(-1.0, *term) if node.op == "-" else term for term in right]
        if len(terms) > _MOST_TERMS or max(map(len, terms)) > _MOST_FACTORS:
            return [(whole,)]
        values.update(_partial(map(math.prod, terms), operator.add))
        for term in terms:
            products = _partial(term, operator.mul)
            values.update(products, (1 / product for product in products if product))
        return terms

    for move in trace.moves[:_MOST_NODES]:
        if move.formula and move.value is not None and _is_small(move):
            expanded.setdefault(move.value, expand(move.formula))
    return {round(abs(value), 6) for value in values}


def replay(moves: Sequence[Move], old: float, new: float) -> dict[float, float]:
    """What each later result would have been, had `old` been `new`."""
    changed = {old: new}
    for move in moves:
        affected = any(operand.value in changed for operand in move.operands)
        if affected and move.formula and move.value is not None and _is_small(move):
            changed[move.value] = round(_value(move.formula, changed), 6)
    return changed


def _number(node: Expr) -> float:
    return 0.0 if node.value is None else amount(node.value)


def _is_small(move: Move) -> bool:
    return len(move.operands) + len(move.parts) <= _MOST_NODES


def _partial(items: Iterable[float], join: Callable[[float, float], float]) -> list[float]:
    """The sum, or the product, of every subset."""
    found: list[float] = []
    for item in items:
        found += [item, *(join(earlier, item) for earlier in found)]
    return found


def _value(node: Expr, changed: Mapping[float, float]) -> float:
    if node.op not in _OPERATIONS:
        value = _number(node)
        return changed.get(value, value)
    left, right = (_value(argument, changed) for argument in node.args)
    return _OPERATIONS[node.op](left, right) if right or node.op != "/" else math.nan
