"""Exact arithmetic that refuses, rather than attempts, whatever would be too large."""

import math
import operator
from collections.abc import Callable
from decimal import Context, Decimal, DecimalException
from fractions import Fraction

MAX_BITS = 4096
MAX_FACTORIAL = 500
MAX_SERIES = 10**9
DIGITS = 40
"""How many digits of an irrational number are kept."""

PI = Fraction("3.141592653589793238462643383279502884197")
_NOISE = Fraction(1, 10**30)
_LONG = 10**25


def calculate(op: str, *values: Fraction) -> Fraction | None:
    """Apply an `Expr` operation. None if the result is undefined or too large."""
    try:
        result = _OPERATIONS[op](*values)
    except (ArithmeticError, DecimalException, ValueError):
        return None
    if result is None or _bits(result) > MAX_BITS:
        return None
    return result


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


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _decimal(value: Fraction, context: Context) -> Decimal:
    return context.divide(Decimal(value.numerator), Decimal(value.denominator))


def _tidy(value: Decimal, digits: int = DIGITS) -> Fraction | None:
    """A computed decimal, snapped to the simple fraction that it stands for, if any."""
    if not value.is_finite() or abs(value.adjusted()) > MAX_BITS // 4:
        return None
    result = Fraction(value)
    simple = result.limit_denominator(10**4)
    return simple if abs(simple - result) * 10 ** (digits - 4) <= abs(result) else result


def _power(base: Fraction, exponent: Fraction) -> Fraction | None:
    if base in (0, 1, -1) and exponent.denominator == 1:
        return (
            base ** (int(exponent) % 2 + (2 if exponent > 0 else -2)) if exponent else Fraction(1)
        )
    if (_bits(base) - 1) * abs(exponent) > MAX_BITS:
        return None
    if exponent.denominator == 1:
        return base**exponent.numerator
    if base < 0:
        size = _power(-base, exponent) if exponent.denominator % 2 else None
        return size and (-size if exponent.numerator % 2 else size)
    context = Context(prec=DIGITS)
    if exponent == Fraction(1, 2):
        return _tidy(context.sqrt(_decimal(base, context)))
    return _tidy(context.power(_decimal(base, context), _decimal(exponent, context)))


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


def _logarithm(value: Fraction, base: Fraction | None = None) -> Fraction | None:
    context = Context(prec=DIGITS)
    natural = context.ln(_decimal(value, context))
    if base is None:
        return _tidy(natural)
    return _tidy(context.divide(natural, context.ln(_decimal(base, context))))


def _sine(angle: Fraction) -> Fraction | None:
    context = Context(prec=DIGITS + 5)
    x = _decimal((angle + PI) % (2 * PI) - PI, context)
    term = total = x
    factor = context.minus(context.multiply(x, x))
    for n in range(2, 60, 2):
        term = context.divide(context.multiply(term, factor), n * (n + 1))
        total = context.add(total, term)
    return Fraction(0) if total.adjusted() < -35 else _tidy(total, DIGITS - 2)


def _tangent(angle: Fraction) -> Fraction | None:
    sine, cosine = _sine(angle), _sine(angle + PI / 2)
    return None if sine is None or cosine is None else sine / cosine


def _series(first: Fraction, second: Fraction, last: Fraction) -> Fraction | None:
    """`first + second + … + last`, if the terms go in equal steps."""
    count = (last - first) / (second - first) + 1
    if count.denominator != 1 or not 2 <= count <= MAX_SERIES:
        return None
    return count * (first + last) / 2


_OPERATIONS: dict[str, Callable[..., Fraction | None]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
    "neg": operator.neg,
    "±": operator.add,
    "%": lambda value: value / 100,
    "!": _whole(math.factorial, MAX_FACTORIAL),
    "root": lambda value, degree: _power(value, 1 / degree),
    "abs": abs,
    "C": _whole(math.comb, MAX_FACTORIAL),
    "A": _whole(math.perm, MAX_FACTORIAL),
    "mod": operator.mod,
    "gcd": _whole(math.gcd),
    "lcm": _whole(math.lcm),
    "floor": lambda value: Fraction(math.floor(value)),
    "ceil": lambda value: Fraction(math.ceil(value)),
    "log": _logarithm,
    "ln": _logarithm,
    "sin": _sine,
    "cos": lambda angle: _sine(angle + PI / 2),
    "tan": _tangent,
    "series": _series,
    "rem": lambda quotient, _remainder: quotient,
}
