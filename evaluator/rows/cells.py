"""What spreadsheets do to the text in a cell, and how to keep them from doing it."""

import re
from typing import Self

from evaluator.rows.words import table_words

_MONTH = f"(?:{'|'.join(table_words('months'))})"
SHORT_DATE = re.compile(rf"\d\d?[-.]{_MONTH}|{_MONTH}[-.]\d\d", re.IGNORECASE)
"""How Excel saves a fraction or a decimal that it took for a date: 02-Jan, 01.фев, Mar-16."""
SHEET_ERROR = re.compile("|".join(map(re.escape, table_words("errors"))))
INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0f\ufeff]")
_PADDED_TIME = re.compile(r"\s*(?=[\d:]{0,9}\b0)\d+(?::\d\d){1,2}\s*")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")


class GuardedText(str):
    """Text that was marked as text, and so is no spreadsheet's date or error."""


class DoubtfulText(str):
    """The likelier reading of a cell that a spreadsheet may have changed, with the `other`."""

    other: str

    def __new__(cls, text: str, other: str = "") -> Self:
        doubtful = super().__new__(cls, text)
        doubtful.other = other
        return doubtful


def guard_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for something else."""
    return f"'{text}" if _needs_guard(text) else text


def unguard_cell(text: str) -> str:
    """Undo `guard_cell`."""
    return GuardedText(text[1:]) if text.startswith("'") and _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    # Such text gets one more apostrophe even if it has some, so that reading can undo it.
    bare = text.lstrip("'")
    misread = (SHORT_DATE, SHEET_ERROR, _PADDED_TIME)
    return bool(_FORMULA.match(bare)) or any(form.fullmatch(bare) for form in misread)
