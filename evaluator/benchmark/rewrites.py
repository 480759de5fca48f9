"""Other ways to write the same solution.

These work on the characters, without our reader, so that they can show its faults. Each leaves
alone whatever it is not certain of: `3/4` may be a fraction, `1:30` a time and `3-4` a range.
"""

import re
from collections.abc import Callable

_NUMBER = r"\d+(?:\.\d+)?"
_OPERATOR = r"[-−+*×·÷]"
# A calculation that stands by itself: it starts a line, a numbered action or a clause.
_START = r"(^(?:\d+\) *)?|[^\W\d_]{2}[.,:;]? )"
_SUM = re.compile(rf"{_START}({_NUMBER})( ?[+*×·] ?)({_NUMBER})(?= ?=)", re.MULTILINE)
_QUOTIENT = re.compile(
    rf"{_START}({_NUMBER} ?)[/:]( ?{_NUMBER})(?= ?= ?{_NUMBER}\b(?![/:%]))", re.MULTILINE
)
_CALCULATION = re.compile(rf"{_NUMBER}(?: ?{_OPERATOR} ?{_NUMBER})+ ?= ?(?=\d)")
_OTHER_SIGN = str.maketrans({"*": "×", "×": "·", "·": "*", "-": "−", "−": "-"})


def other_notation(text: str) -> str:
    """Swap the signs: `6*4=24` becomes `6×4=24`, and `8:2=4` becomes `8÷2=4`."""
    text = _CALCULATION.sub(lambda found: found[0].translate(_OTHER_SIGN), text)
    return _QUOTIENT.sub(r"\1\2÷\3", text)


def other_order(text: str) -> str:
    """Swap the operands: `6+4=10` becomes `4+6=10`."""
    return _SUM.sub(r"\1\4\3\2", text)


def other_spacing(text: str) -> str:
    """Add or remove the spaces in calculations, and double those between words."""

    def respaced(found: re.Match[str]) -> str:
        tight = found[0].replace(" ", "")
        return re.sub(rf"{_OPERATOR}|=", r" \g<0> ", tight) if tight == found[0] else tight

    return re.sub(r"(?<=[^\W\d_]) (?=[^\W\d_])", "  ", _CALCULATION.sub(respaced, text))


REWRITES: dict[str, Callable[[str], str]] = {
    "notation": other_notation,
    "order": other_order,
    "spacing": other_spacing,
}
