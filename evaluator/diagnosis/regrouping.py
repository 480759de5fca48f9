"""Work a solution's calculations again, in every other order and grouping."""

import math
import operator
from collections.abc import Callable, Iterable

from evaluator.derivation import Derivation
from evaluator.diagnosis.backsolve import MOST_NODES, OPERATIONS, is_small, number_of
from evaluator.maths.tree import Expr, Op

Product = tuple[float, ...]
"""The factors of a product."""

_MOST_TERMS = 7
_MOST_FACTORS = 6


def regroupings(work: Derivation) -> set[float]:
    """Find the values that the same calculation passes through in any other order or grouping."""
    expanded: dict[float, list[Product]] = {}
    values: set[float] = set()

    def expand(node: Expr) -> list[Product]:
        whole = number_of(node)
        if not node.args:
            return expanded.get(whole, [(whole,)])
        if node.op not in OPERATIONS:
            return [(whole,)]
        left, right = map(expand, node.args)
        if node.op is Op.DIV:
            divisor = right[0] if len(right) == 1 else (number_of(node.args[1]),)
            right = [tuple(1 / factor for factor in divisor if factor)]
        if node.op in (Op.MUL, Op.DIV):
            terms = [first + second for first in left for second in right]
        else:
            terms = left + [(-1.0, *term) if node.op is Op.SUB else term for term in right]
        if len(terms) > _MOST_TERMS or max(map(len, terms)) > _MOST_FACTORS:
            return [(whole,)]
        values.update(_partial(map(math.prod, terms), operator.add))
        for term in terms:
            products = _partial(term, operator.mul)
            values.update(products, (1 / product for product in products if product))
        return terms

    for link in work.links[:MOST_NODES]:
        if link.formula and link.value is not None and is_small(link):
            expanded.setdefault(link.value, expand(link.formula))
    return {round(abs(value), 6) for value in values}


def _partial(items: Iterable[float], join: Callable[[float, float], float]) -> list[float]:
    """List the sum, or the product, of every subset."""
    found: list[float] = []
    for item in items:
        found += [item, *(join(earlier, item) for earlier in found)]
    return found
