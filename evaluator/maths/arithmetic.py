"""Exact arithmetic that refuses, rather than attempts, whatever would be too large.

Irrational values come from mpmath's stateless functions, which threads can share. It is imported
only when the first of them is needed.
"""

import math
import operator
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction

from evaluator.maths.tree import Op

MAX_BITS = 4096
MAX_FACTORIAL = 500
MAX_SERIES = 10**9
DIGITS = 40
"""How many digits of an irrational number are kept."""

PI = Fraction("3.141592653589793238462643383279502884197")
E = Fraction("2.718281828459045235360287471352662497757")
_BITS = 150
_LARGEST_ANGLE = 10**6
_NOISE = Fraction(1, 10**30)
_LONG = 10**25


def calculate(op: str, *values: Fraction) -> Fraction | None:
    """Apply an `Expr` operation. None if the result is no real number, or is too large."""
    if op not in _OPERATIONS:
        return None
    try:
        result = _OPERATIONS[op](*values)
    except (ArithmeticError, ValueError):
        return None
    if result is None or _bits(result) > MAX_BITS:
        return None
    return _without_dust(op, result, values) if result.denominator > _LONG else result


def same(left: Fraction, right: Fraction) -> bool:
    """Equality, blind only to the last digits of irrational numbers."""
    if left == right:
        return True
    return (is_irrational(left) or is_irrational(right)) and close(left, right)


def close(left: Fraction, right: Fraction) -> bool:
    """Equality to 30 digits."""
    return left == right or abs(left - right) <= _NOISE * max(abs(left), abs(right))


def is_irrational(value: Fraction) -> bool:
    """Whether the value looks cut off at `DIGITS` digits. A tiny exact value does not."""
    return value.denominator > _LONG and abs(value.numerator) > _LONG


def round_half_up(value: Fraction, step: Fraction) -> Fraction:
    """Round to a multiple of `step` as schools do, with a final 5 going away from zero."""
    size = math.floor(abs(value) / step + Fraction(1, 2)) * step
    return size if value >= 0 else -size


def last_place(places: int) -> Fraction:
    return Fraction(10) ** -places


def decimal_places(value: Fraction) -> int | None:
    """How many places the value takes as a decimal; None if it never ends, or hardly."""
    return next((n for n in range(13) if 10**n % value.denominator == 0), None)


def number_text(value: Fraction) -> str:
    """Canonical text: `12`, `4.25`, `1/3`; twelve digits of an irrational number."""
    if value.denominator == 1:
        return str(value.numerator)
    if is_irrational(value):
        return f"{_decimal(value, Context(prec=12)).normalize():f}"
    places = decimal_places(value)
    if places is None:
        return str(value)
    digits = str(abs(value.numerator) * 10**places // value.denominator).zfill(places + 1)
    return f"{'-' if value < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def _without_dust(op: str, result: Fraction, values: tuple[Fraction, ...]) -> Fraction:
    """Drop the error that cut-off irrationals leave, so that `√2·√2` is 2 and `√8 - 2√2` is 0."""
    if not any(map(is_irrational, values)):
        return result
    if op in (Op.ADD, Op.SUB) and abs(result) <= _NOISE * abs(values[0]):
        return Fraction(0)
    return _snapped(result)


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _decimal(value: Fraction, context: Context) -> Decimal:
    return context.divide(Decimal(value.numerator), Decimal(value.denominator))


def _computed(function: str, *values: Fraction) -> Fraction | None:
    """Apply one of mpmath's functions, and snap to the simple fraction that results, if any."""
    from mpmath import libmp  # type: ignore[import-untyped,unused-ignore]

    arguments = (libmp.from_rational(v.numerator, v.denominator, _BITS) for v in values)
    _, mantissa, exponent, size = result = getattr(libmp, f"mpf_{function}")(*arguments, _BITS)
    if (not mantissa and exponent) or abs(exponent + size) > MAX_BITS // 2:
        return None
    return _snapped(Fraction(*map(int, libmp.to_rational(result))))


def _snapped(value: Fraction) -> Fraction:
    simple = value.limit_denominator(10**4)
    return simple if abs(simple - value) * 10 ** (DIGITS - 6) <= abs(value) else value


def _growth(base: Fraction) -> int:
    """Count the bits by which each further power of it grows."""
    if is_irrational(base):
        return abs(base.numerator.bit_length() - base.denominator.bit_length()) + 1
    return _bits(base) - 1


def _power(base: Fraction, exponent: Fraction) -> Fraction | None:
    if base in (0, 1, -1) and exponent.denominator == 1:
        return (
            base ** (int(exponent) % 2 + (2 if exponent > 0 else -2)) if exponent else Fraction(1)
        )
    if _growth(base) * abs(exponent) > MAX_BITS:
        return None
    if exponent.denominator == 1:
        if is_irrational(base) and abs(exponent) > 2:
            return _computed("pow", base, exponent)
        return base**exponent.numerator
    if base < 0:
        size = _power(-base, exponent) if exponent.denominator % 2 else None
        return size and (-size if exponent.numerator % 2 else size)
    if exponent == Fraction(1, 2):
        scale = base.denominator << _BITS
        return _snapped(Fraction(math.isqrt(base.numerator * scale << _BITS), scale))
    return _computed("pow", base, exponent)


def _whole(
    function: Callable[..., int], limit: int | None = None
) -> Callable[..., Fraction | None]:
    """Lift a function of integers, whose last argument says how much work it is."""

    def apply(*values: Fraction) -> Fraction | None:
        if any(value.denominator != 1 for value in values):
            return None
        if limit is not None and (
            values[-1] > limit or _bits(values[0]) * values[-1] > 2 * MAX_BITS
        ):
            return None
        return Fraction(function(*map(int, values)))

    return apply


def _logarithm(value: Fraction, base: Fraction = E) -> Fraction | None:
    if value <= 0 or base <= 0:
        return None
    top, bottom = _computed("log", value), _computed("log", base)
    return None if top is None or bottom is None else _snapped(top / bottom)


def _sine(angle: Fraction) -> Fraction | None:
    sine = _computed("sin", angle) if abs(angle) <= _LARGEST_ANGLE else None
    return Fraction(0) if sine and abs(sine) < _NOISE else sine


def _tangent(angle: Fraction) -> Fraction | None:
    sine, cosine = _sine(angle), _sine(angle + PI / 2)
    return None if sine is None or cosine is None else _snapped(sine / cosine)


def _arccotangent(value: Fraction) -> Fraction | None:
    angle = _computed("atan", value)
    return None if angle is None else PI / 2 - angle


def _series(first: Fraction, second: Fraction, last: Fraction) -> Fraction | None:
    """`first + second + … + last`, if the terms go in equal steps."""
    count = (last - first) / (second - first) + 1
    if count.denominator != 1 or not 2 <= count <= MAX_SERIES:
        return None
    return count * (first + last) / 2


_OPERATIONS: dict[str, Callable[..., Fraction | None]] = {
    Op.ADD: operator.add,
    Op.SUB: operator.sub,
    Op.MUL: operator.mul,
    Op.DIV: operator.truediv,
    Op.POW: _power,
    Op.NEG: operator.neg,
    Op.PLUS_MINUS: operator.add,
    Op.PERCENT: lambda value: value / 100,
    Op.ROOT: lambda value, degree: _power(value, 1 / degree),
    Op.ABS: abs,
    Op.FLOOR: lambda value: Fraction(math.floor(value)),
    Op.CEIL: lambda value: Fraction(math.ceil(value)),
    Op.MIN: lambda *values: min(values),
    Op.MAX: lambda *values: max(values),
    Op.FACTORIAL: _whole(math.factorial, MAX_FACTORIAL),
    Op.COMBINATIONS: _whole(math.comb, MAX_FACTORIAL),
    Op.ARRANGEMENTS: _whole(math.perm, MAX_FACTORIAL),
    Op.MOD: operator.mod,
    Op.GCD: _whole(math.gcd),
    Op.LCM: _whole(math.lcm),
    Op.REMAINDER: lambda quotient, _remainder: quotient,
    Op.SERIES: _series,
    Op.EXP: lambda value: _power(E, value),
    Op.LOG: _logarithm,
    Op.LN: _logarithm,
    Op.DEGREES: lambda angle: angle * PI / 180,
    Op.SIN: _sine,
    Op.COS: lambda angle: _sine(angle + PI / 2),
    Op.TAN: _tangent,
    Op.COT: lambda angle: _tangent(PI / 2 - angle),
    Op.ARCSIN: lambda value: _computed("asin", value),
    Op.ARCCOS: lambda value: _computed("acos", value),
    Op.ARCTAN: lambda value: _computed("atan", value),
    Op.ARCCOT: _arccotangent,
    Op.CONJUGATE: lambda value: value,
}
