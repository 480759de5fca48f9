"""Excel workbooks: each cell as the teacher saw it."""

import datetime as dt
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import openpyxl

from evaluator.rows.faults import RowFault, RowPlace, TableError
from evaluator.rows.grid import Line, find_header, grid_records, no_header
from evaluator.rows.record import Headings, RawRow

MAX_UNPACKED_BYTES = 64 * 2**20
_MAX_COLUMNS = 200


def xlsx_records(data: bytes, name: str, headings: Headings) -> Iterator[RawRow]:
    """The rows of every visible sheet whose header is as full as the best one."""
    sheets = _sheets(data, name)
    known = [find_header(lines, headings)[0] for lines in sheets]
    if not any(known):
        raise no_header(name, headings)
    for lines, count in zip(sheets, known, strict=True):
        if count >= min(max(known), 2):
            yield from grid_records(lines, headings)


def _sheets(data: bytes, name: str) -> list[list[Line]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TableError(
                    RowFault.WORKBOOK,
                    None,
                    f"{name} unpacks to over {MAX_UNPACKED_BYTES // 2**20} MB; save it as CSV.",
                )
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not need
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
                for computed in (True, False)
            )
            return [
                list(_lines(sheet, formulas[sheet.title], name))
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            ]
    except TableError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise TableError(
            RowFault.WORKBOOK,
            None,
            f"{name} is not a workbook that can be read; save it again as .xlsx or CSV.",
        ) from error


def _lines(values: Any, formulas: Any, name: str) -> Iterator[Line]:
    # Some programs record a sheet's size wrongly.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for number, (cells, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        if cells:
            pairs = zip(cells[:_MAX_COLUMNS], typed, strict=False)
            yield RowPlace(name, number, values.title), [_value(*pair) for pair in pairs]


def _value(cell: Any, typed: Any) -> Any:
    value = cell.value
    if value is None:
        # A formula that was never computed is text that began with "=".
        return typed.value if isinstance(typed.value, str) and cell.data_type == "n" else None
    if isinstance(value, str):
        return value.replace("_x000D_", "\r")
    if isinstance(value, dt.time):
        value = dt.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, dt.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, cell.number_format or "")
    return value


def _number(value: float, style: str) -> str:
    """The number in the form that its style shows, but never rounded."""
    style = re.sub(r'"[^"]*"|\\.|\[[^\]]*\]', "", style)
    if "?/" in style:
        fraction = Fraction(value).limit_denominator(1000)
        if abs(fraction - value) < 1e-12:
            return str(fraction)
    value, sign = (value * 100, "%") if "%" in style else (value, "")
    text = f"{value:.15g}"
    if decimals := re.search(r"\.(0+)", style):
        padded = f"{value:.{len(decimals[1])}f}"
        text = padded if float(padded) == float(text) else text
    return text + sign
