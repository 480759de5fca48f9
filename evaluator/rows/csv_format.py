"""CSV with any of the usual separators."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from evaluator.rows.cells import unguard_cell
from evaluator.rows.decoding import MAX_BYTES
from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.grid import (
    HEADER_WITHIN,
    Line,
    filled,
    find_header,
    grid_records,
    is_comment,
    no_header,
)
from evaluator.rows.record import Headings, RawRow

_SEPARATORS = ",;\t|"


def csv_records(text: str, name: str, headings: Headings) -> Iterator[RawRow]:
    # The module's own limit would lose a whole file to one long solution.
    csv.field_size_limit(MAX_BYTES)
    separator, header_index, header = _layout(text, name, headings)
    spaced = len(header) > 1 and all(cell.startswith(" ") for cell in header[1:] if cell)
    try:
        lines = list(_lines(text, name, separator, spaced=spaced, strict=True))
    except TableError:
        trimmed = re.sub(rf'" +(?=[\r\n{separator}]|\Z)', '"', text)
        lines = list(_lines(trimmed, name, separator, spaced=spaced, strict=True))
    body = [line for line in lines[header_index + 1 :] if not _is_long_comment(line, header)]
    for place, cells in body:
        if filled(cells[len(header) :]):
            raise TableError(
                RowFault.EXTRA_CELLS,
                place,
                f"there are more cells than the header's {len(header)}; "
                f"put text that contains {separator!r} in double quotes.",
            )
    return grid_records([lines[header_index], *body], headings)


def _layout(text: str, name: str, headings: Headings) -> tuple[str, int, list[str]]:
    """The separator under which a header names most columns, the header's index, and its cells."""
    best, layout = 0, None
    for separator in _SEPARATORS:
        top: list[Line] = []
        with suppress(TableError):
            top.extend(islice(_lines(text, name, separator), HEADER_WITHIN))
        known, index = find_header(top, headings)
        if known > best:
            best, layout = known, (separator, index, list(top[index][1]))
    if layout is None:
        raise no_header(name, headings)
    return layout


def _is_long_comment(line: Line, header: list[str]) -> bool:
    """A comment that has separators in it, and so seems to be a row of the wrong width."""
    return is_comment(line[1]) and len(line[1]) != len(header)


def _lines(
    text: str, name: str, separator: str, *, spaced: bool = False, strict: bool = False
) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=spaced, strict=strict
    )
    number = 1
    try:
        for cells in reader:
            yield RowPlace(name, number), [unguard_cell(cell) for cell in cells]
            number = reader.line_num + 1
    except csv.Error as error:
        raise TableError(
            RowFault.QUOTES,
            RowPlace(name, number),
            "a quoted text does not end with its cell; "
            'close the quotes, and write a quote inside them as "".',
        ) from error
