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
from evaluator.rows.grid import HEADER_WITHIN, Grid, Line, filled, find_header, no_header
from evaluator.rows.left_out import Omissions
from evaluator.rows.record import Headings, RawRow

_SEPARATORS = ",;\t|"


def csv_records(text: str, name: str, headings: Headings, omissions: Omissions) -> Iterator[RawRow]:
    # The module's own limit would lose a whole file to one long solution.
    csv.field_size_limit(MAX_BYTES)
    separator, header = _layout(text, name, headings)
    spaced = len(header) > 1 and all(cell.startswith(" ") for cell in header[1:] if cell)

    def read(text: str) -> tuple[Grid, list[Line]]:
        grid = Grid(_lines(text, name, separator, spaced=spaced, strict=True), headings, omissions)
        return grid, grid.rows()

    try:
        grid, rows = read(text)
    except TableError:
        grid, rows = read(re.sub(rf'" +(?=[\r\n{separator}]|\Z)', '"', text))
    for place, cells in rows:
        if filled(cells[len(header) :]):
            raise TableError(
                RowFault.EXTRA_CELLS,
                place,
                f"there are more cells than the header's {len(header)}; "
                f"put text that contains {separator!r} in double quotes.",
            )
    return grid.records(rows)


def _layout(text: str, name: str, headings: Headings) -> tuple[str, list[str]]:
    """The separator under which a header names most columns, and that header's cells."""
    best, layout = 0, None
    for separator in _SEPARATORS:
        top: list[Line] = []
        with suppress(TableError):
            top.extend(islice(_lines(text, name, separator), HEADER_WITHIN))
        known, index = find_header(top, headings)
        if known > best:
            best, layout = known, (separator, list(top[index][1]))
    if layout is None:
        raise no_header(name, headings)
    return layout


def _lines(
    text: str, name: str, separator: str, *, spaced: bool = False, strict: bool = False
) -> Iterator[Line]:
    """The lines that hold something. Blank ones are never kept, however many there are."""
    stream = io.TextIOWrapper(io.BytesIO(text.rstrip("\r\n").encode()), "utf-8", newline="")
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=spaced, strict=strict)
    number = 1
    try:
        for cells in reader:
            if cells and "".join(cells).strip():
                yield RowPlace(name, number), [unguard_cell(cell) for cell in cells]
            number = reader.line_num + 1
    except csv.Error as error:
        raise TableError(
            RowFault.QUOTES,
            RowPlace(name, number),
            "a quoted text does not end with its cell; "
            'close the quotes, and write a quote inside them as "".',
        ) from error
