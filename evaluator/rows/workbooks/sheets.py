"""Excel workbooks, read row by row, so that empty rows and cells cost nothing."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import DATA_TAG, FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.functions import iterparse

from evaluator.rows.decoding import too_big
from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.grid import Grid, Line, column_letters, filled, find_header, no_header
from evaluator.rows.left_out import Omission, Omissions
from evaluator.rows.record import Headings, RawRow
from evaluator.rows.workbooks.shown import shown_value

MAX_UNPACKED_BYTES = 64 * 2**20
_MARKUP_PER_BYTE = 8
"""A workbook may unpack to this many times the limit, since most of it is markup."""
_MAX_COLUMNS = 200
_PICTURES = "xl/media/"


@dataclass
class _Sheet:
    start: RowPlace
    is_visible: bool
    lines: list[Line] = field(default_factory=list)
    hidden_rows: set[RowPlace] = field(default_factory=set)


def xlsx_records(
    data: bytes, name: str, headings: Headings, omissions: Omissions, most_bytes: int
) -> Iterator[RawRow]:
    """The rows of every visible sheet whose header is as full as the best one."""
    sheets = _sheets(data, name, omissions, min(MAX_UNPACKED_BYTES, most_bytes * _MARKUP_PER_BYTE))
    known = [find_header(sheet.lines, headings)[0] if sheet.is_visible else 0 for sheet in sheets]
    if not any(known):
        raise no_header(name, headings)
    for sheet, count in zip(sheets, known, strict=True):
        if count >= min(max(known), 2):
            grid = Grid(sheet.lines, headings, omissions)
            for record in grid.records(grid.rows()):
                yield record.as_hidden() if record.at in sheet.hidden_rows else record
        elif sheet.lines:
            omissions.add(Omission.SHEET, sheet.start, sheet.start.sheet or "")


def _sheets(data: bytes, name: str, omissions: Omissions, most_bytes: int) -> list[_Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = (part for part in archive.infolist() if not part.filename.startswith(_PICTURES))
            if sum(part.file_size for part in parts) > most_bytes:
                raise too_big(name, most_bytes)
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not need
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, rich_text=True, keep_links=False
            )
            return [_sheet(worksheet, name, omissions) for worksheet in book.worksheets]
    except (TableError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise TableError(
            RowFault.WORKBOOK,
            None,
            f"{name} is not a workbook that can be read; save it again as .xlsx or CSV.",
        ) from error


def _sheet(worksheet: Any, name: str, omissions: Omissions) -> _Sheet:
    sheet = _Sheet(RowPlace(name, 1, worksheet.title), worksheet.sheet_state == "visible")
    for number, is_hidden, values in _stored_rows(worksheet):
        place = RowPlace(name, number, worksheet.title)
        for index in values:
            if index >= _MAX_COLUMNS:
                omissions.add(Omission.COLUMN, place, column_letters(index))
        width = max((index + 1 for index in values if index < _MAX_COLUMNS), default=0)
        if width:
            sheet.lines.append((place, [values.get(index) for index in range(width)]))
            if is_hidden:
                sheet.hidden_rows.add(place)
    return sheet


def _stored_rows(worksheet: Any) -> Iterator[tuple[int, bool, dict[int, Any]]]:
    """Each stored row's number, whether it is hidden, and its filled cells by column.

    openpyxl's public iterators make up every missing row and cell, of which a small file can
    have billions, so this drives its parser directly.
    """
    book = worksheet.parent
    with worksheet._get_source() as source:
        parser: Any = WorkSheetParser(
            source,
            worksheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
        for row in _row_elements(source):
            number, cells = parser.parse_row(row)
            parser.row_dimensions.clear()
            values = {
                cell["column"] - 1: _value(worksheet, cell, element.findtext(FORMULA_TAG))
                for cell, element in zip(cells, row, strict=True)
            }
            is_hidden = row.get("hidden") in ("1", "true") or row.get("ht") == "0"
            yield number, is_hidden, {at: value for at, value in values.items() if filled([value])}


def _row_elements(source: Any) -> Iterator[Any]:
    """The XML of each row, which is dropped from memory once it has been read."""
    rows = None
    for event, element in iterparse(source, events=("start", "end")):
        if event == "start" and element.tag == DATA_TAG:
            rows = element
        elif event == "end" and element.tag == ROW_TAG and rows is not None:
            yield element
            rows.remove(element)


def _value(worksheet: Any, cell: dict[str, Any], formula: str | None) -> Any:
    if cell["value"] is None:
        # A formula that was never computed is text that began with "=".
        return f"={formula}" if formula and cell["data_type"] == "n" else None
    return shown_value(cell["value"], ReadOnlyCell(worksheet, **cell).number_format or "")
