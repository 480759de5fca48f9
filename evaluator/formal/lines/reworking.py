"""Tell a calculation that works out a task's own expression from one that only has its value.

`48 - 6` reworks `48 - 12:4·2`, since their terms match one for one. `40 + 2` does not.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, permutations

import numpy as np

from evaluator.formal.model import Condition
from evaluator.maths.arithmetic import is_irrational, same
from evaluator.maths.evaluation import value_at
from evaluator.maths.expressions import (
    TWO,
    branch,
    evaluate,
    has,
    is_literal,
    number,
    rewrite,
    signed_terms,
    signed_total,
    total,
)
from evaluator.maths.solving import tidy
from evaluator.maths.tree import Expr, Op
from evaluator.tuning.formal import LEAST_RARE_RESULT

MAX_TERMS = 8


def reworks(side: Expr, part: Expr) -> bool:
    """Whether a constant expression is a step in working out `part`."""
    if side.value is None or part.value is None or not _are_equal(side.value, part.value):
        return False
    if is_irrational(side.value):
        return True
    if side.op == part.op and len(side.args) == len(part.args):
        pairs = list(zip(side.args, part.args, strict=True))
        if all(reworks(a, b) or (is_literal(a) and a.value == b.value) for a, b in pairs):
            return True
    ours = _terms(side)
    for theirs in (_terms(part), _opened(part)):
        if 1 < len(ours) <= len(theirs) <= MAX_TERMS and _regroup(ours, theirs):
            return True
    return (
        _same_factors(side, part)
        or _splits_a_factor(side, part)
        or (_is_rare(side.value) and _shares_numbers(side, part))
    )


def undoes(sums: Sequence[Condition], difference: Expr, name: str) -> bool:
    """Whether sums such as `20 - 5 = 15, 15:3 = 5` solve an equation, whatever its numbers are."""
    given = {node.value for node in difference.numbers()}
    results: dict[Fraction | None, Expr] = {}

    def changed(node: Expr) -> Expr | None:
        if node.op == Op.POW:
            return branch(Op.POW, rewrite(node.args[0], changed), node.args[1])
        if node.op != Op.NUM or node.value is None:
            return None
        is_given = node.value in given and node.value != 0
        return number(node.value * Fraction(11, 10) + Fraction(37, 100)) if is_given else node

    def traced(node: Expr) -> Expr | None:
        return results.pop(node.value, None) or changed(node) if node.op == Op.NUM else None

    other = rewrite(difference, changed)
    for left, _, right in sums[:MAX_TERMS]:
        results[right.value] = term = rewrite(left, traced)
        if left.args and term.value is not None and evaluate(other, {name: term.value}) == 0:
            return True
    return False


def written_out(node: Expr) -> Iterator[Expr]:
    """Yield the sums by which a length, a dot product or a determinant is worked out."""
    values = [np.array(value_at(arg) or math.nan) for arg in node.args]
    shapes = [value.shape for value in values]
    if node.op == Op.ABS and (len(shapes[0]) == 1 or np.iscomplexobj(values[0])):
        items = values[0] if shapes[0] else np.array([values[0].real, values[0].imag])
        squares = total(branch(Op.POW, _number(item), TWO) for item in items.real)
        yield from (squares, branch(Op.ROOT, squares, TWO))
    elif node.op in (Op.DOT, Op.MUL) and shapes[0] == shapes[1] and len(shapes[0]) == 1:
        yield total(_number(product) for product in (values[0] * values[1]).real)
    elif node.op in (Op.ABS, Op.DETERMINANT) and shapes[0] in ((2, 2), (3, 3)):
        terms = list(_determinant_terms(values[0].real))
        yield signed_total(terms)
        if len(terms) > 2:
            yield total(
                _number(float(signed_total(terms[at : at + 2]).value or 0)) for at in (0, 2, 4)
            )


def _determinant_terms(matrix: np.ndarray) -> Iterator[tuple[int, Expr]]:
    for order in permutations(range(len(matrix))):
        sign = (-1) ** sum(first > second for first, second in combinations(order, 2))
        yield sign, _number(math.prod(matrix[row, column] for row, column in enumerate(order)))


def _number(value: float) -> Expr:
    return number(Fraction(tidy(float(value))) if math.isfinite(value) else 0)


def _are_equal(first: Fraction, second: Fraction) -> bool:
    return same(first, second) or abs(first - second) * 10**11 < abs(first)


def _float(value: Fraction | None) -> float:
    return float(value) if value is not None and abs(value) < 10**300 else math.nan


def _terms(node: Expr) -> list[float]:
    """List the values of the terms, those over a common denominator one by one."""
    if node.op == Op.DIV and node.args[0].op in (Op.ADD, Op.SUB) and node.args[1].value:
        return [value / _float(node.args[1].value) for value in _terms(node.args[0])]
    return [sign * _float(term.value) for sign, term in signed_terms(node)]


def _opened(node: Expr) -> list[float]:
    """List the values of the terms that it has once its brackets are multiplied out."""
    if node.op in (Op.ADD, Op.SUB, Op.NEG):
        return [sign * value for sign, term in signed_terms(node) for value in _opened(term)]
    is_square = node.op == Op.POW and node.args[1].value == 2
    if node.op != Op.MUL and not is_square:
        return _terms(node)
    first = _opened(node.args[0])
    second = first if is_square else _opened(node.args[1])
    return [a * b for a in first for b in second][: MAX_TERMS + 1]


def _regroup(ours: list[float], theirs: list[float]) -> bool:
    """Whether each of our terms is one of theirs, or several of them collected."""
    for value in ours:
        places = range(len(theirs))
        groups = (group for count in (1, 2, 3, 4) for group in combinations(places, count))
        sums = ((group, sum(theirs[at] for at in group)) for group in groups)
        found = next((g for g, total in sums if math.isclose(total, value, abs_tol=1e-9)), None)
        if found is None:
            return False
        theirs = [term for at, term in enumerate(theirs) if at not in found]
    return True


def _factors(node: Expr, power: int = 1) -> list[Fraction]:
    """List the sizes of the factors, those below the line turned over."""
    if node.op in (Op.MUL, Op.DIV, Op.NEG) and not is_literal(node):
        powers = (power, -power if node.op == Op.DIV else power)
        return [
            one for arg, own in zip(node.args, powers, strict=False) for one in _factors(arg, own)
        ]
    return [abs(node.value) ** power if node.value else Fraction(0)]


def _same_factors(side: Expr, part: Expr) -> bool:
    """Whether both are products, and share a factor, or all the numbers above and below."""
    ours, theirs = _factors(side), _factors(part)
    if len(ours) < 2 or len(theirs) < 2 or len(ours) > 2 * len(theirs):
        return False
    if len(ours) <= len(theirs) and (set(ours) & set(theirs)) - {1}:
        return True
    split = [
        {(1, v.numerator) for v in vs} | {(-1, v.denominator) for v in vs} for vs in (ours, theirs)
    ]
    return split[0] - {(1, 1), (-1, 1)} == split[1] - {(1, 1), (-1, 1)}


def _splits_a_factor(side: Expr, part: Expr) -> bool:
    """Whether it multiplies in parts, as `347·20 + 347·6` does for `347·26`."""
    terms = [set(_factors(term)) for _, term in signed_terms(side)]
    kept = set.intersection(*terms) & set(_factors(part)) if len(terms) > 1 else set()
    return part.op == Op.MUL and bool(kept - {1}) and has(side, Op.MUL)


def _is_rare(value: Fraction) -> bool:
    """Whether sums of a few small numbers would seldom hit it by chance."""
    return abs(value.numerator) * value.denominator > LEAST_RARE_RESULT


def _shares_numbers(side: Expr, part: Expr) -> bool:
    """Whether most of its numbers are values met in the other, or products of two of them."""
    met = {abs(node.value) for node in part.walk() if node.value is not None}
    met |= {first * second for first, second in combinations([*met, *met][:24], 2)}
    used = {abs(node.value or 0) for node in side.numbers()}
    return len(used & met) >= 2 and len(used & met) * 3 >= len(used) * 2
