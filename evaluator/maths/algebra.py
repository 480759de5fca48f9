"""Exact algebra of bounded size: equivalent expressions, and the solutions of equations.

Expressions are compared at fixed sample points, which no school expression agrees on by chance.
An equation in one variable becomes the polynomial that has its solutions as simple roots.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest

from evaluator.maths.arithmetic import close, same
from evaluator.maths.expressions import evaluate
from evaluator.maths.tree import Expr

MAX_EFFORT = 200
MAX_DEGREE = 8
MAX_COEFFICIENT_BITS = 160

Polynomial = tuple[Fraction, ...]
"""Coefficients, lowest power first, with no leading zero. Zero is empty."""

_ONE: Polynomial = (Fraction(1),)
_SAMPLES = ("17/7", "-13/11", "5/13", "29/3", "-41/5", "3", "7", "12")
_ENOUGH_SAMPLES = 3
_COSTLY = 20


class _NotPolynomial(Exception):
    pass


def effort(expression: Expr) -> int:
    """Roughly how much work one evaluation is, in additions."""
    if expression.value is not None or not expression.args:
        return 1
    exponent = expression.args[-1].value if expression.op == "^" else None
    if exponent is not None and exponent.denominator == 1:
        own = min(abs(int(exponent)), _COSTLY)
    else:
        own = 1 if expression.op in ("+", "-", "*", "/", "neg", "%") else _COSTLY
    return own + sum(map(effort, expression.args))


def equivalent(left: Expr, right: Expr) -> bool | None:
    """None if they cannot be evaluated at enough points."""
    agreed = 0
    for first, second in _sampled(left, right):
        if not close(first, second):
            return False
        agreed += 1
        if agreed > _ENOUGH_SAMPLES:
            break
    return True if agreed >= _ENOUGH_SAMPLES else None


def same_equation(first: Expr, second: Expr) -> bool | None:
    """Whether `first = 0` and `second = 0` have the same solutions."""
    variables = first.variables()
    if variables != second.variables():
        return False
    if len(variables) == 1:
        ours, theirs = solutions(first), solutions(second)
        if ours is not None and theirs is not None:
            return ours == theirs
    pairs = list(_sampled(first, second))
    ratios = [a / b for a, b in pairs if a and b]
    if len(ratios) < _ENOUGH_SAMPLES:
        return None
    if all(same(ratio, ratios[0]) for ratio in ratios):
        return True
    return _same_curve(first, second)


def solutions(difference: Expr, known: dict[str, Fraction] | None = None) -> Polynomial | None:
    """The monic polynomial with the solutions of `difference = 0`; empty for an identity.

    All variables but one must be `known`. None if it is not a small rational equation.
    """
    try:
        top, bottom = _rational(difference, known or {})
        if len(top) > 2:
            slope = _trim([power * value for power, value in enumerate(top)][1:])
            top = _divide(top, common_factor(top, slope))[0]
        if top and len(bottom) > 1:
            top = _divide(top, common_factor(top, bottom))[0]
    except _NotPolynomial:
        return None
    return tuple(value / top[-1] for value in top)


def linear(difference: Expr) -> tuple[Fraction, Fraction] | None:
    """The root and the slope, if it is linear in its one variable."""
    try:
        top, bottom = _rational(difference, {})
    except _NotPolynomial:
        return None
    return (-top[0] / top[1], top[1] / bottom[0]) if (len(top), len(bottom)) == (2, 1) else None


def common_factor(first: Polynomial, second: Polynomial) -> Polynomial:
    while second:
        first, second = second, _divide(first, second)[1]
    return first


def _same_curve(first: Expr, second: Expr) -> bool | None:
    """`y = 6/x` and `xy = 6`: fix all variables but one, and compare the solutions."""
    for free in sorted(first.variables()):
        outcomes = set()
        for point in _points(first.variables() - {free}):
            ours, theirs = solutions(first, point), solutions(second, point)
            outcomes.add(None if ours is None or theirs is None else ours == theirs)
        if outcomes - {None}:
            return False not in outcomes
    return None


def _points(variables: frozenset[str]) -> Iterator[dict[str, Fraction]]:
    for sample in map(Fraction, _SAMPLES):
        yield {
            name: sample * (1 + place) + place**2 * (sample**2 if sample > 0 else 1)
            for place, name in enumerate(sorted(variables))
        }


def _sampled(left: Expr, right: Expr) -> Iterator[tuple[Fraction, Fraction]]:
    if effort(left) + effort(right) > MAX_EFFORT:
        return
    for point in _points(left.variables() | right.variables()):
        first, second = evaluate(left, point), evaluate(right, point)
        if first is not None and second is not None:
            yield first, second


def _rational(expression: Expr, known: dict[str, Fraction]) -> tuple[Polynomial, Polynomial]:
    op = expression.op
    value = known.get(expression.name) if op == "var" else expression.value
    if value is not None:
        return _trim([value]), _ONE
    if op == "var":
        return (Fraction(0), Fraction(1)), _ONE
    if op not in ("+", "-", "*", "/", "^", "neg", "%"):
        raise _NotPolynomial
    top, bottom = _rational(expression.args[0], known)
    if op in ("neg", "%"):
        return _times(top, (Fraction(-1) if op == "neg" else Fraction(1, 100),)), bottom
    if op == "^":
        return _raised(top, bottom, expression.args[1].value)
    other_top, other_bottom = _rational(expression.args[1], known)
    if op == "*":
        return _times(top, other_top), _times(bottom, other_bottom)
    if op == "/":
        if not other_top:
            raise _NotPolynomial
        return _times(top, other_bottom), _times(bottom, other_top)
    terms = zip_longest(_times(top, other_bottom), _times(other_top, bottom), fillvalue=Fraction(0))
    return _trim([a + b if op == "+" else a - b for a, b in terms]), _times(bottom, other_bottom)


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
            product[i + j] += a * b
    return _trim(product)


def _divide(top: Polynomial, bottom: Polynomial) -> tuple[Polynomial, Polynomial]:
    rest, quotient = list(top), []
    while len(rest) >= len(bottom):
        factor = rest.pop() / bottom[-1]
        quotient.append(factor)
        for offset, value in enumerate(bottom[:-1], len(rest) - len(bottom) + 1):
            rest[offset] -= factor * value
    while rest and not rest[-1]:
        rest.pop()
    return tuple(reversed(quotient)), tuple(rest)


def _trim(coefficients: list[Fraction]) -> Polynomial:
    while coefficients and not coefficients[-1]:
        coefficients.pop()
    if len(coefficients) > MAX_DEGREE + 1 or any(
        (value.numerator * value.denominator).bit_length() > MAX_COEFFICIENT_BITS
        for value in coefficients
    ):
        raise _NotPolynomial
    return tuple(coefficients)
