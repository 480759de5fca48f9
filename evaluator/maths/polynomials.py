"""Exact polynomials in one letter, of bounded size."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import zip_longest

from evaluator.maths.tree import Expr, Op

MAX_DEGREE = 10
MAX_COEFFICIENT_BITS = 160

Polynomial = tuple[Fraction, ...]
"""Coefficients, lowest power first, with no leading zero. Zero is empty."""

_ONE: Polynomial = (Fraction(1),)
_RATIONAL = frozenset({Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.POW, Op.NEG, Op.PERCENT})


class _NotPolynomial(Exception):
    pass


def as_quotient(
    expression: Expr, known: Mapping[str, Fraction] | None = None
) -> tuple[Polynomial, Polynomial] | None:
    """Write it as one polynomial over another, uncancelled. All letters but one must be `known`."""
    try:
        return _rational(expression, known or {})
    except _NotPolynomial:
        return None


def root_polynomial(
    difference: Expr, known: Mapping[str, Fraction] | None = None
) -> Polynomial | None:
    """Give the monic polynomial whose simple roots solve `difference = 0`; empty for an identity.

    None if it is not a small rational equation.
    """
    quotient = as_quotient(difference, known)
    return None if quotient is None else without_roots_of(simple_roots(quotient[0]), quotient[1])


def simple_roots(polynomial: Polynomial) -> Polynomial:
    """Give the monic polynomial that has each of its roots once."""
    if len(polynomial) > 2:
        slope = tuple(power * value for power, value in enumerate(polynomial))[1:]
        polynomial = divide(polynomial, common_factor(polynomial, slope))[0]
    return tuple(value / polynomial[-1] for value in polynomial)


def without_roots_of(simple: Polynomial, other: Polynomial) -> Polynomial:
    """Divide out of a monic polynomial with simple roots those that `other` shares."""
    if not simple or len(other) < 2:
        return simple
    rest = divide(simple, common_factor(simple, other))[0]
    return tuple(value / rest[-1] for value in rest)


def common_factor(first: Polynomial, second: Polynomial) -> Polynomial:
    while second:
        first, second = second, divide(first, second)[1]
    return first


def divide(top: Polynomial, bottom: Polynomial) -> tuple[Polynomial, Polynomial]:
    """Give the quotient and the remainder."""
    rest, quotient = list(top), []
    while len(rest) >= len(bottom):
        factor = rest.pop() / bottom[-1]
        quotient.append(factor)
        for offset, value in enumerate(bottom[:-1], len(rest) - len(bottom) + 1):
            rest[offset] -= factor * value
    while rest and not rest[-1]:
        rest.pop()
    return tuple(reversed(quotient)), tuple(rest)


def _rational(expression: Expr, known: Mapping[str, Fraction]) -> tuple[Polynomial, Polynomial]:
    op = expression.op
    value = known.get(expression.name) if op == Op.VAR else expression.value
    if value is not None:
        return _trim([value]), _ONE
    if op == Op.VAR:
        return (Fraction(0), Fraction(1)), _ONE
    if op not in _RATIONAL:
        raise _NotPolynomial
    top, bottom = _rational(expression.args[0], known)
    if op in (Op.NEG, Op.PERCENT):
        return _times(top, (Fraction(-1) if op == Op.NEG else Fraction(1, 100),)), bottom
    if op == Op.POW:
        return _raised(top, bottom, expression.args[1].value)
    other_top, other_bottom = _rational(expression.args[1], known)
    if op == Op.MUL:
        return _times(top, other_top), _times(bottom, other_bottom)
    if op == Op.DIV:
        if not other_top:
            raise _NotPolynomial
        return _times(top, other_bottom), _times(bottom, other_top)
    terms = zip_longest(_times(top, other_bottom), _times(other_top, bottom), fillvalue=Fraction(0))
    combined = [a + b if op == Op.ADD else a - b for a, b in terms]
    return _trim(combined), _times(bottom, other_bottom)


def _raised(
    top: Polynomial, bottom: Polynomial, power: Fraction | None
) -> tuple[Polynomial, Polynomial]:
    if power is None or power.denominator != 1 or abs(power) > MAX_DEGREE or not top:
        raise _NotPolynomial
    result = _ONE, _ONE
    for _ in range(abs(int(power))):
        result = _times(result[0], top), _times(result[1], bottom)
    return result if power >= 0 else (result[1], result[0])


def _times(first: Polynomial, second: Polynomial) -> Polynomial:
    if second is _ONE or first is _ONE:
        return first if second is _ONE else second
    product = [Fraction(0)] * (len(first) + len(second))
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            if a and b:
                product[i + j] += a * b
    return _trim(product)


def _trim(coefficients: list[Fraction]) -> Polynomial:
    while coefficients and not coefficients[-1]:
        coefficients.pop()
    if len(coefficients) > MAX_DEGREE + 1 or any(
        (value.numerator * value.denominator).bit_length() > MAX_COEFFICIENT_BITS
        for value in coefficients
    ):
        raise _NotPolynomial
    return tuple(coefficients)
