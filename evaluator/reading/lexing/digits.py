"""Numbers written in digits, under every convention for commas, dots and spaces."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

MAX_DIGITS = 300

PATTERN = r"""
    (?<![\d,])[1-9]\d{0,2}(?:(?:,\d\d){1,3},\d{3}|(?:,\d{3}){1,9})(?:\.\d+)?(?!\d|,\d)
  | (?<!\d[ .])(?<![_^g])(?<!=\d/)(?<!=\d\d/)
    [1-9]\d{0,2}(?:[ '_]\d{3}){1,4}(?:[.,]\d+)?(?!\d|[ ]\d{3}\b)
  | (?<![\d.])[1-9]\d{0,2}(?:(?:\.\d{3}){2,9}(?:,\d+)?|\.\d{3},\d\d)(?![\d.]\d|\d)
  | (?<!log)(?<!_)\d+[.,]\d{0,9}\(\d{1,9}\)
  | (?:\d+\.\d+|(?<![\w.)])\.\d+|(?<!\d,)\d+,\d+(?!\d|[.,]\d)|\d+)(?:[eE][-+]?\d{1,3}(?![\w]))?
"""

_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_HALVES = re.compile(r"(\d{1,20})[,. ](\d{1,20})")
_RECURRING = re.compile(r"(\d+)[.,](\d*)\((\d+)\)")


class Digits(NamedTuple):
    value: Fraction | None
    """None past `MAX_DIGITS`."""
    places: int = 0
    twins: tuple[Fraction, ...] = ()
    notation: str = ""


@lru_cache(maxsize=10_000)
def read_digits(text: str, decimal_comma: bool) -> Digits:
    """Read a match of `PATTERN`. `decimal_comma` settles what `1,500` is first taken for."""
    if len(text) > MAX_DIGITS:
        return Digits(None)
    if text.isdigit():
        return Digits(Fraction(int(text)))
    if found := _RECURRING.fullmatch(text):
        whole_part, fixed, period = found.groups()
        repeating, product = (
            recurring(*found.groups()),
            Fraction(f"{whole_part}.{fixed}0") * int(period),
        )
        # Where decimals take a point, 0.5(20) is usually a product.
        if fixed and not decimal_comma and "." in text:
            return Digits(product, twins=(repeating,))
        return Digits(repeating, twins=(product,) if fixed else (), notation="recurring")
    if "e" in text.lower():
        return Digits(Fraction(text.replace(",", ".")), notation="standard")
    if _GROUPED.fullmatch(text):
        whole, decimal = Fraction(text[:-4] + text[-3:]), Fraction(text.replace(",", "."))
        if "," in text and not decimal_comma:
            return Digits(whole, 0, (decimal,))
        return Digits(decimal, 3, (whole,))
    number = text.replace(" ", "").replace("'", "")
    marks = [character for character in number if character in ".,"]
    if marks and marks.count(marks[-1]) == 1:
        whole_part, _, decimals = number.rpartition(marks[-1])
    else:
        whole_part, decimals = number, ""
    value = Fraction(int(re.sub(r"\D", "", whole_part) + decimals), 10 ** len(decimals))
    return Digits(value, len(decimals))


def halves(text: str) -> tuple[Fraction, ...]:
    """Give the two numbers that `8,8` is in "5+3=8,8*2=16"; nothing if it cannot be two."""
    found = _HALVES.fullmatch(text)
    return tuple(map(Fraction, found.groups())) if found else ()


def recurring(whole: str, fixed: str, period: str) -> Fraction:
    shift: int = 10 ** len(fixed)
    return Fraction(int(whole + fixed), shift) + Fraction(
        int(period), shift * int("9" * len(period))
    )
