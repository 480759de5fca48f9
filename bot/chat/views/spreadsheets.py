"""Tables as xlsx and CSV files, in which a user's text never becomes a formula."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass

from bot.classroom.points.earning import written
from evaluator.rows import guard_cell

_USUAL_WIDTH = 17


@dataclass(frozen=True, slots=True)
class SheetCell:
    value: str | float
    notes: tuple[str, ...] = ()
    """The bot's own words, shown in brackets after the value."""
    fill: str | None = None

    @property
    def suffix(self) -> str:
        return f" ({', '.join(self.notes)})" if self.notes else ""


@dataclass(frozen=True, slots=True)
class Worksheet:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[SheetCell]]
    widths: Sequence[int] = ()
    """Of the first columns, in characters."""


def as_csv(sheet: Worksheet, language: str) -> bytes:
    def text_of(cell: SheetCell) -> str:
        value = cell.value if isinstance(cell.value, str) else written(cell.value, language)
        return guard_cell(value + cell.suffix)

    text = io.StringIO()
    # Quoted throughout, as a spreadsheet set to semicolons would start a new cell at a bare one.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(map(guard_cell, sheet.headings))
    writer.writerows(map(text_of, row) for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def as_workbook(sheets: Sequence[Worksheet]) -> bytes:
    """Write the sheets as xlsx. A number's notes go in its format, so that it can be summed."""
    # Slow to import, and most runs of the bot never need it.
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for sheet in sheets:
        page = book.create_sheet(sheet.title)
        page.freeze_panes = "B2"
        for column in range(len(sheet.headings)):
            width = sheet.widths[column] if column < len(sheet.widths) else _USUAL_WIDTH
            page.column_dimensions[get_column_letter(column + 1)].width = width
        headings = [SheetCell(heading) for heading in sheet.headings]
        for row in (headings, *sheet.rows):
            cells = [WriteOnlyCell(page, "") for _ in row]
            for cell, content in zip(cells, row, strict=True):
                if isinstance(content.value, str):
                    text = ILLEGAL_CHARACTERS_RE.sub(" ", content.value + content.suffix)
                    cell.value = text.translate({0xFFFE: None, 0xFFFF: None})
                    cell.data_type = "s"  # Otherwise "=…" would be a formula.
                else:
                    cell.value = round(content.value, 2)
                    if content.notes:
                        cell.number_format = f'General"{content.suffix}"'
                if content.fill:
                    cell.fill = PatternFill("solid", fgColor=content.fill)
                if row is headings:
                    cell.font = Font(bold=True)
            page.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
