"""What CSV files and workbooks share: a header somewhere near the top, then rows of cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any

from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.left_out import Omission, Omissions
from evaluator.rows.ratios import with_ratio_restored, wording_of
from evaluator.rows.record import Headings, RawRow
from evaluator.rows.words import table_words

Line = tuple[RowPlace, Sequence[Any]]
"""A row's place and its cells."""

HEADER_WITHIN = 50
_TOTALS = frozenset(table_words("total"))
_FIGURE = re.compile(r"[-\d\s.,%]+")
_RULE = re.compile(r"[-–—=_:\s]+")
_COMMENT = re.compile(r"#+ (?!\d+$)")  # "# 3" may be a problem's id.


def find_header(lines: Sequence[Line], headings: Headings) -> tuple[int, int]:
    """The number of known columns in the likeliest header, and that header's index."""
    counts = [headings.count(cells) for _, cells in lines[:HEADER_WITHIN]] or [0]
    return max(counts), counts.index(max(counts))


def no_header(name: str, headings: Headings) -> TableError:
    return TableError(
        RowFault.NO_HEADER,
        None,
        f"{name} has no header row; add one that names its columns ({', '.join(headings.names)}).",
    )


class Grid:
    """A table's header, and the lines under it. The lines can be read once."""

    def __init__(self, lines: Iterable[Line], headings: Headings, omissions: Omissions) -> None:
        self._headings, self._omissions = headings, omissions
        rest = iter(lines)
        top = list(islice(rest, HEADER_WITHIN))
        self._known, index = find_header(top, headings)
        for place, cells in top[:index]:
            omissions.add(Omission.TITLE, place, " ".join(filled(cells)))
        self._header_place, self.header = top[index]
        self._names = _column_names(self.header, headings, self._header_place)
        self._body = chain(top[index + 1 :], rest)

    def rows(self) -> list[Line]:
        """The lines under the header, without rules, comments, repeated headers and a total."""
        rows = [line for line in self._body if self._is_row(*line)]
        if rows and _is_total(rows[-1][1], rows[:-1]):
            place, cells = rows.pop()
            self._omissions.add(Omission.TOTAL, place, " ".join(filled(cells)))
        return rows

    def records(self, rows: Iterable[Line]) -> Iterator[RawRow]:
        wording = ""
        for place, cells in rows:
            fields = {}
            for index, (name, cell) in enumerate(zip_longest(self._names, cells)):
                if not _shown(cell):
                    continue
                if name not in self._headings.names:
                    self._omissions.add(Omission.COLUMN, place, name or column_letters(index))
                if name:
                    fields[name] = cell
            # A statement may be typed once, above its solutions.
            wording = wording_of(fields) or wording
            yield RawRow(with_ratio_restored(fields, wording), place, in_grid=True)

    def _is_row(self, place: RowPlace, cells: Sequence[Any]) -> bool:
        if all(map(_RULE.fullmatch, filled(cells))):
            return False
        if self._is_comment(cells):
            self._omissions.add(Omission.COMMENT, place, " ".join(filled(cells)))
            return False
        return self._headings.count(cells) < max(self._known, 2)

    def _is_comment(self, cells: Sequence[Any]) -> bool:
        """A line that starts with `# ` is a comment, unless it looks like a row of the table."""
        if not _COMMENT.match(_shown(cells[0])):
            return False
        first, *rest = filled(cells)
        if len(cells) > len(self.header) and filled(cells[len(self.header) :]):
            return True
        if rest:
            has_value = any(re.search(r"\d", text) for text in rest)
            return not (has_value or len(cells) == len(self.header))
        asks = {"statement": r"[\d?]", "problem": r"\?"}.get(self._names[0])
        return not (asks and re.search(asks, first))


def filled(cells: Sequence[Any]) -> list[str]:
    return [text for text in map(_shown, cells) if text]


def column_letters(index: int) -> str:
    """What a spreadsheet calls the column: A for 0, and AA for 26."""
    rest, last = divmod(index, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


def _column_names(header: Sequence[Any], headings: Headings, place: RowPlace) -> list[str]:
    """Each column's known name, or else its heading. A vague heading yields to a plain one."""
    names = [headings.column(cell) or _shown(cell) for cell in header]
    for name in headings.names:
        rivals = [index for index, each in enumerate(names) if each == name]
        plain = [index for index in rivals if not headings.is_vague(header[index])]
        if len(plain or rivals) > 1:
            raise TableError(
                RowFault.TWO_COLUMNS, place, f"two columns mean `{name}`; rename or remove one."
            )
        for index in set(rivals) - set(plain or rivals):
            names[index] = _shown(header[index])
    return names


def _shown(cell: Any) -> str:
    return "" if cell is None else str(cell).strip()


def _is_total(cells: Sequence[Any], above: Sequence[Line]) -> bool:
    first, *rest = filled(cells)
    if not (first.rstrip(":").casefold() in _TOTALS and all(map(_FIGURE.fullmatch, rest))):
        return False
    # "sum" may be a problem's id: then it is the only row, or has opened another.
    return bool(above) and all(filled(other)[0] != first for _, other in above)
