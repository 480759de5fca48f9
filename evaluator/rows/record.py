"""One line of a table, and the matching of its headings to the columns that we know."""

import datetime as dt
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from evaluator.rows.cells import SHEET_ERROR, SHORT_DATE, DoubtfulText, GuardedText
from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.words import table_words

Columns = Mapping[str, Sequence[str]]
"""Each known column's name, with the other headings that mean it."""

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_AS_TEXT = "format the column as Text and type the value again"


class TypedNumber(float):
    """A number that remembers its spelling, so that the answer `0.50` keeps its zero."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        number = super().__new__(cls, spelling)
        number.spelling = spelling
        return number


@dataclass(frozen=True, slots=True)
class RawRow:
    """One row of a table. `fields` has known columns under their own names."""

    fields: Mapping[str, Any]
    at: RowPlace
    in_grid: bool = False
    """Whether it is from a spreadsheet, where a blank can mean "as above"."""
    hidden: bool = False
    """Whether the workbook hides the row, as a filter does."""

    def as_hidden(self) -> Self:
        return replace(self, hidden=True)

    @property
    def place(self) -> str:
        """Where the row stands, like "rows.csv, line 3"."""
        return str(self.at)

    def error(self, message: str, fault: RowFault = RowFault.VALUE) -> TableError:
        return TableError(fault, self.at, f"{message}.")

    def text(self, column: str) -> str | None:
        """The value as typed, or None when blank. Refuses one that a spreadsheet has spoilt."""
        value = self.fields.get(column)
        if value is None or (isinstance(value, float) and math.isnan(value)):
            return None
        if isinstance(value, list | dict):
            raise self.error(f"`{column}` must be one text, not a list; put it in quotes")
        if isinstance(value, dt.date):
            raise self._became_date(column, f"{value:%Y-%m-%d}")
        if isinstance(value, bool):
            return str(value).lower()
        text = value.spelling if isinstance(value, TypedNumber) else str(value)
        suspect = self.in_grid and not isinstance(value, GuardedText)
        if suspect and SHORT_DATE.fullmatch(text):
            raise self._became_date(column, text)
        if suspect and SHEET_ERROR.fullmatch(text):
            raise self.error(
                f"`{column}` holds the spreadsheet error {text}; {_AS_TEXT}", RowFault.SPOILT_CELL
            )
        if not text.strip():
            return None
        # Half of an emoji, left by a tool that cut the text, cannot be stored or printed.
        return text if text.isascii() else _HALF_CHARACTER.sub("\ufffd", text)

    def other_reading(self, column: str) -> str | None:
        """What else the cell may mean: 2:3 for the time 2:03, or 10/3 where it shows 3.33."""
        value = self.fields.get(column)
        return value.other if isinstance(value, DoubtfulText) else None

    def _became_date(self, column: str, shown: str) -> TableError:
        return self.error(
            f"`{column}` is the date {shown}, which is what a spreadsheet makes of 1/2 or 1.5; "
            + _AS_TEXT,
            RowFault.SPOILT_CELL,
        )


class Headings:
    """Finds known columns whatever their case, spacing, punctuation or language."""

    def __init__(self, columns: Columns) -> None:
        self.names = tuple(columns)
        self._by_letters = {
            _letters(heading): name
            for name, others in columns.items()
            for heading in (name, *others)
        }
        self._vague = {_letters(heading) for heading in table_words("vague")}

    def column(self, heading: object) -> str | None:
        if not isinstance(heading, str):
            return None
        return heading if heading in self.names else self._by_letters.get(_letters(heading[:100]))

    def is_vague(self, heading: str) -> bool:
        """Whether the heading, like `Question`, may stand beside a plainer one for its column."""
        return heading not in self.names and _letters(heading) in self._vague

    def count(self, headings: Iterable[object]) -> int:
        return len({self.column(heading) for heading in headings} - {None})

    def rename(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """The fields under their columns' names. Of two for one column, the plainer key wins."""
        winners: dict[str | None, str] = {}
        for key in sorted(fields, key=lambda key: (key not in self.names, self.is_vague(key))):
            winners.setdefault(self.column(key), key)
        names = {key: name for name, key in winners.items() if name}
        return {names.get(key, key): value for key, value in fields.items()}


@lru_cache(maxsize=1024)
def _letters(heading: str) -> str:
    plain = unicodedata.normalize("NFKC", heading).casefold().replace("ʼ", "")
    return "".join(filter(str.isalnum, plain.partition("(")[0])) or plain.strip(" .:")
