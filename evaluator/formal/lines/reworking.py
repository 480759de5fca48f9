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

MAX_TERMS = 7

_Term = tuple[float, bool]
"""A term's value, and whether it has brackets to open."""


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
    ours, theirs = _terms(side), _terms(part)
    if 1 < len(ours) <= MAX_TERMS >= len(theirs) and _regroup([v for v, _ in ours], theirs):
        return len(theirs) > 1 or _shares_numbers(side, part)
    return _same_factors(side, part) or (_is_rare(side.value) and _shares_numbers(side, part))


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


def _terms(node: Expr) -> list[_Term]:
    """List the terms, those over a common denominator one by one."""
    if node.op == Op.DIV and node.args[0].op in (Op.ADD, Op.SUB) and node.args[1].value:
        return [
            (value / _float(node.args[1].value), opens) for value, opens in _terms(node.args[0])
        ]
    return [(sign * _float(t.value), has(t, Op.ADD, Op.SUB)) for sign, t in signed_terms(node)]


def _regroup(ours: list[float], theirs: list[_Term]) -> bool:
    """Whether each of our terms is one or more of theirs, or part of one that was opened."""
    if not ours or not theirs:
        return math.isclose(sum(ours), sum(value for value, _ in theirs), abs_tol=1e-9)
    (value, opens), rest = theirs[0], theirs[1:]
    for chosen in _choices(len(ours), 1, len(ours) if opens else 1):
        if math.isclose(sum(ours[at] for at in chosen), value, abs_tol=1e-9):
            return _regroup([one for at, one in enumerate(ours) if at not in chosen], rest)
    for chosen in _choices(len(rest), 1, len(rest)):
        collected = value + sum(rest[at][0] for at in chosen)
        places = [at for at, one in enumerate(ours) if math.isclose(one, collected, abs_tol=1e-9)]
        if places or abs(collected) < 1e-9:
            left = [one for at, one in enumerate(rest) if at not in chosen]
            return _regroup([one for at, one in enumerate(ours) if [at] != places[:1]], left)
    return False


def _choices(count: int, least: int, most: int) -> Iterator[tuple[int, ...]]:
    return (chosen for n in range(least, most + 1) for chosen in combinations(range(count), n))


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


def _is_rare(value: Fraction) -> bool:
    """Whether sums of a few small numbers would seldom hit it by chance."""
    return abs(value.numerator) * value.denominator > 200


def _shares_numbers(side: Expr, part: Expr) -> bool:
    """Whether most of its numbers are values met in the other, or products of two of them."""
    met = {abs(node.value) for node in part.walk() if node.value is not None}
    met |= {first * second for first, second in combinations([*met, *met][:24], 2)}
    used = {abs(node.value or 0) for node in side.numbers()}
    return len(used & met) >= 2 and len(used & met) * 3 >= len(used) * 2
