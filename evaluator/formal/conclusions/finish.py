"""Tell whether an expression is in the form that a task asks for: simplified, or factorised."""

import math
from fractions import Fraction
from itertools import combinations

from evaluator.formal.model import TaskKind
from evaluator.maths.algebra import columns_for, proportional
from evaluator.maths.calculus import CALCULUS
from evaluator.maths.evaluation import sample
from evaluator.maths.expressions import (
    evaluate,
    factors,
    has,
    is_literal,
    letters,
    operands,
    signed_terms,
    size,
)
from evaluator.maths.polynomials import as_quotient, common_factor
from evaluator.maths.solving import polynomial_roots
from evaluator.maths.tree import Expr, Op

MAX_SIZE = 60
"""No finished answer has more nodes than this."""

_SUMS = (Op.ADD, Op.SUB)


def is_finished(kind: TaskKind, answer: Expr) -> bool:
    if size(answer) > MAX_SIZE or has(answer, Op.APPLY, *CALCULUS):
        return False
    if kind in (TaskKind.DIFFERENTIATE, TaskKind.INTEGRATE, TaskKind.TANGENT):
        return True
    if kind is TaskKind.FACTORISE:
        parts = factors(answer)
        return (len(parts) > 1 or answer.op in (Op.POW, Op.MUL)) and all(map(_is_prime, parts))
    if kind is TaskKind.EXPAND and any(_has_brackets(term) for _, term in signed_terms(answer)):
        return False
    return _is_simple(answer)


def _has_brackets(term: Expr) -> bool:
    return any(part.op in _SUMS for part in factors(term))


def _is_simple(node: Expr) -> bool:
    """Whether nothing in it is left to work out, collect or cancel."""
    if is_literal(node) or not node.args:
        return _is_reduced(node)
    if node.op == Op.DIV and all(map(is_literal, node.args)):
        return _is_reduced(node)
    if node.value is not None and node.value.denominator < 10**12:
        return (node.op in (Op.NEG, Op.DEGREES) and _is_simple(node.args[0])) or _is_standard(node)
    if node.op in _SUMS:
        terms = [term for _, term in signed_terms(node)]
        return all(map(_is_simple, terms)) and _are_collected(terms)
    if node.op in (Op.MUL, Op.DIV) and not _is_cancelled(node):
        return False
    if node.op == Op.POW and node.args[0].op in (Op.POW, Op.MUL):
        return False
    return not _has_a_square_inside(node) and all(map(_is_simple, node.args))


def _is_standard(node: Expr) -> bool:
    """Whether it is in standard form, or a power that may be left as it is."""
    power = node.args[-1] if node.op == Op.MUL else node
    return power.op == Op.POW and power.args[0].value == 10 and is_literal(node.args[0])


def _is_reduced(node: Expr) -> bool:
    if node.op != Op.DIV or node.value is None:
        return all(map(_is_reduced, node.args))
    return abs(node.args[1].value or 0) == node.value.denominator != 1


def _has_a_square_inside(node: Expr) -> bool:
    if node.op != Op.ROOT or node.args[1].value != 2:
        return False
    inside = node.args[0]
    if inside.value is None:
        return inside.op == Op.POW and inside.args[1].value == 2
    return any(inside.value % (n * n) == 0 for n in range(2, 30))


def _are_alike(first: Expr, second: Expr) -> bool:
    """Whether one is a simple fraction of the other."""
    if first.value is not None and second.value is not None:
        return bool(second.value) and _is_simple_ratio(float(first.value / second.value))
    columns = columns_for(letters(first) | letters(second))
    ratio = proportional(sample(first, columns), sample(second, columns)) if columns else None
    return ratio is not None and _is_simple_ratio(ratio)


def _is_simple_ratio(ratio: float) -> bool:
    return math.isclose(Fraction(ratio).limit_denominator(1000), ratio, rel_tol=1e-11)


def _are_collected(terms: list[Expr]) -> bool:
    is_open = any(_has_brackets(term) for term in terms)
    return not is_open and not any(_are_alike(*pair) for pair in combinations(terms, 2))


def _is_cancelled(node: Expr) -> bool:
    if any(_are_alike(*pair) for pair in combinations(factors(node), 2)):
        return False
    numbers = [
        [part.value for part in operands(side, Op.MUL, Op.NEG) if part.op == Op.NUM and part.value]
        for side in (node.args if node.op == Op.DIV else (node,))
    ]
    if any(len(side) > 1 for side in numbers):
        return False
    if node.op == Op.MUL:
        return True
    if all(numbers) and (numbers[0][0] / numbers[1][0]).denominator != numbers[1][0]:
        return False
    quotient = as_quotient(node) if len(letters(node)) == 1 else None
    is_nested = any(has(side, Op.DIV) and letters(side) for side in node.args[1:])
    return not is_nested and (quotient is None or len(common_factor(*quotient)) == 1)


def _is_prime(factor: Expr) -> bool:
    """Whether a factor shows no way to be split further."""
    terms = [term for _, term in signed_terms(factor)]
    if len(terms) == 1:
        return True
    if not _are_collected(terms) or frozenset.intersection(*map(letters, terms)):
        return False
    ones = dict.fromkeys(letters(factor), Fraction(1))
    if math.gcd(*((evaluate(term, ones) or Fraction(1)).numerator for term in terms)) > 1:
        return False
    for name in sorted(letters(factor)):
        others = {
            one: Fraction(value)
            for one, value in zip(sorted(letters(factor) - {name}), (7, 11, 13, 17), strict=False)
        }
        top, _ = as_quotient(factor, others) or ((), ())
        if len(top) == 2:
            return len(terms) < 4
        if any(not root.imag and _is_simple_ratio(root.real) for root in polynomial_roots(top)):
            return False
    return True
