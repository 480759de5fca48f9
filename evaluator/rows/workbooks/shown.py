"""A workbook's cell as the teacher saw it."""

import datetime as dt
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from openpyxl.cell.rich_text import CellRichText, TextBlock

from evaluator.rows.cells import DoubtfulText, GuardedText

_TYPED_DIGITS = 9
"""A fraction with more significant digits than this was computed, and nobody typed it."""
_LARGEST_DENOMINATOR = 1000
_SCRIPT_SIGNS = {"superscript": "^", "subscript": "_"}
_DEGREE = ("o", "о", "°", "º")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


def shown_value(value: Any, style: str) -> Any:
    """The text that a value shows under its number format. Dates and truth values stay."""
    if isinstance(value, CellRichText):
        value = "".join(map(_run, value))
    if isinstance(value, str):
        text = value.replace("_x000D_", "\r")
        # A workbook knows text from a time, so this was typed as it stands.
        return GuardedText(text) if re.fullmatch(r"[\d:]+:\d\d", text) else text
    if isinstance(value, dt.time):
        value = dt.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, dt.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, re.sub(r'"[^"]*"|\\.|\[[^\]]*\]', "", style).partition(";")[0])
    return value


def _run(run: str | TextBlock) -> str:
    """A piece of a cell's text. A raised piece is a power, and a lowered one an index."""
    text = str(run)
    sign = _SCRIPT_SIGNS.get(str(run.font.vertAlign)) if isinstance(run, TextBlock) else None
    script = text.strip()
    if not (sign and script) or script in _ORDINAL_ENDINGS:
        return text
    if sign == "^" and script in _DEGREE:
        return text.replace(script, "°")
    digits = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻" if sign == "^" else "₀₁₂₃₄₅₆₇₈₉₋₋")
    if re.fullmatch(r"[-−]?[0-9]+", script):
        return text.translate(digits)
    return text.replace(script, sign + (script if len(script) == 1 else f"({script})"))


def _number(value: float, style: str) -> str:
    """The number as its style shows it. Where that rounds it, the text is doubtful."""
    fraction = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
    is_fraction = abs(fraction - value) < 1e-12
    if "?/" in style and is_fraction:
        return str(fraction)
    scale, sign = (100, "%") if "%" in style else (1, "")
    stored = f"{value * scale:.15g}"
    shown = _rounded(stored, style)
    if float(shown) == float(stored) and not _is_computed(stored):
        return shown + sign
    if not _is_computed(stored):
        return DoubtfulText(stored + sign, shown + sign)
    exact = f"{fraction * scale}{sign}" if is_fraction else stored + sign
    return exact if shown == stored else DoubtfulText(shown + sign, exact)


def _is_computed(stored: str) -> bool:
    return "." in stored and len(stored.lstrip("-0.").replace(".", "")) > _TYPED_DIGITS


def _rounded(stored: str, style: str) -> str:
    """The number with as many decimals as the style shows. General shows them all."""
    places = re.search(r"0(?:\.(0*)(#*))?(?![0,])", style)
    if not places or "E" in style or "e" in stored:
        return stored
    fixed, optional = len(places[1] or ""), len(places[2] or "")
    step = Decimal(1).scaleb(-(fixed + optional))
    text = f"{Decimal(stored).quantize(step, ROUND_HALF_UP, Context(prec=100)):f}"
    return re.sub(rf"0{{1,{optional}}}$", "", text).rstrip(".") if optional else text
