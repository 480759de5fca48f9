"""Keep text from being run as a formula when a CSV file is opened in a spreadsheet."""

import re

_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    "|янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек"
    "|січ|лют|бер|кві|тра|чер|лип|сер|вер|жов|лис|гру)"
)
SHORT_DATE = re.compile(rf"\d\d?[-.]{_MONTH}|{_MONTH}[-.]\d\d", re.IGNORECASE)
"""How Excel saves a fraction or a decimal that it took for a date: 02-Jan, 01.фев, Mar-16."""
SHEET_ERROR = re.compile(
    r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!|ИМЯ\?|ЗНАЧ!|ССЫЛКА!|ДЕЛ/0!|Н/Д)"
)
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")


class GuardedText(str):
    """Text that was marked as text, and so is no spreadsheet's date or error."""


def guard_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for something else."""
    return f"'{text}" if _needs_guard(text) else text


def unguard_cell(text: str) -> str:
    """Undo `guard_cell`."""
    return GuardedText(text[1:]) if text.startswith("'") and _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    # Such text gets one more apostrophe even if it has some, so that reading can undo it.
    bare = text.lstrip("'")
    return bool(_FORMULA.match(bare) or SHORT_DATE.fullmatch(bare) or SHEET_ERROR.fullmatch(bare))
