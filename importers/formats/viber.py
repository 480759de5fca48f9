"""Viber's CSV history: date, time, name, phone, text. Written without a real file to try it on."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from importlib.resources import files
from itertools import islice

import yaml

from importers.flaws import Flaw
from importers.formats import limits
from importers.formats.files.decoding import too_long
from importers.formats.files.source import Break
from importers.formats.reading import ExportPass, Format, file_by_file
from importers.formats.times.clock_times import TIME, parse_time
from importers.formats.times.dates import DATE, midnight, settle_order
from importers.message import ExportedChat, ExportedMessage, Participant
from importers.vocabulary import fold


def _cell(name: str, content: str) -> str:
    """A cell that is bare, "quoted" or written as the formula ="quoted"."""
    return rf' ?(?P<{name}_quote>=?")?(?P<{name}>{content})(?({name}_quote)") ?'


# Text is not always quoted, so a CSV parser would split it: it is all that follows the phone.
_ROW = re.compile(
    "\ufeff?"
    + _cell("date", DATE)
    + r"(?P<separator>[,;\t])"
    + _cell("time", TIME)
    + "(?P=separator)"
    + _cell("name", r"[^\t]{0,100}?")
    + "(?P=separator)"
    + _cell("phone", r"(?:\+?\d{0,4} ?\(null\)|'?\+?\d[\d ()-]{4,20}|\d[.,]\d+E\+\d+)?")
    + "(?P=separator)"
)
_DATED = re.compile(_cell("date", DATE) + r'[,;\t] ?=?"?\d\d?[:.]\d')
_QUOTED = re.compile(r'=?"((?:[^"]|"")*+)"(?:[,;\t](?! ).*)?')  # and any columns added after it
_EMPTY_ROW = re.compile(r"[,;\t]{4,}")
_LINES_TO_RECOGNISE = 10
_COLUMNS = 5
_ROWS_TO_SUSPECT = 3


@dataclass
class _Row:
    found: re.Match[str]
    time: timedelta
    lines: list[str]
    size: int = 0

    def text(self, added_columns: int) -> str:
        text = "\n".join(self.lines).strip(" \n")
        if quoted := _QUOTED.fullmatch(text):
            return quoted[1].replace('""', '"').strip()
        for _ in range(added_columns):
            text = _last_cell(self.found["separator"]).sub("", text, count=1)
        return text.strip()

    def may_have_added_column(self) -> bool:
        text = "\n".join(self.lines).strip(" \n")
        return self.found["separator"] in text and not _QUOTED.fullmatch(text)

    def is_unclosed(self) -> bool:
        return self.lines[0].startswith('"') and "".join(self.lines).count('"') % 2 == 1

    def author(self) -> Participant:
        name = self.found["name"].replace('""', '"').strip()
        phone = self.found["phone"].lstrip("'")
        # The exporting person's is `+44(null)`, and a spreadsheet may have rounded anyone's.
        if "E" in phone or "null" in phone:
            phone = ""
        digits = "".join(filter(str.isdigit, phone))
        return Participant(
            f"viber:{digits or name}", name or phone, (phone,) if phone and name else ()
        )


@cache
def _media_markers() -> dict[str, str]:
    """Load the words that Viber writes in place of media, with the kind that each stands for."""
    source = (files(__package__) / "viber_media.yaml").read_text("utf-8")
    return {
        fold(marker.strip()): kind
        for kind, markers in yaml.safe_load(source).items()
        for marker in markers.split(",")
    }


@cache
def _last_cell(separator: str) -> re.Pattern[str]:
    return re.compile(rf'{separator}(?:"(?:[^"]|"")*+"|[^{separator}\n]*+)\Z')


def _added_columns(lines: Iterable[str]) -> int | None:
    """How many columns follow the text, by the header. None without a header."""
    above: list[str] = []
    for line in islice(lines, _LINES_TO_RECOGNISE):
        if row := _open_row(line):
            widths = (header.count(row.found["separator"]) + 1 for header in reversed(above))
            return next((width - _COLUMNS for width in widths if width >= _COLUMNS), None)
        above.append(line)
    return None


def _open_row(line: str) -> _Row | None:
    found = _ROW.match(line)
    if not found or midnight(found["date"], "dmy") is None:
        return None
    time = parse_time(found["time"])
    return None if time is None else _Row(found, time, [line[found.end() :]])


def _rows(lines: Iterator[str], on_stray: Callable[[], None] = lambda: None) -> Iterator[_Row]:
    row, line, number = None, "", 0
    for number, line in enumerate(lines, 1):
        opened = _open_row(line)
        if opened or _DATED.match(line):
            if row:
                yield row
            row = opened
            if not opened:
                on_stray()
        elif row and not _EMPTY_ROW.fullmatch(line):
            row.lines.append(line)
            row.size += len(line) + 1
            if row.size > limits.MAX_RECORD_CHARS:
                raise too_long(number)
    # A last line that has no end is cut if it is half a row, or within an unclosed quotation.
    if line and (row is None or row.is_unclosed()):
        raise Break(f"at line {number:,}")
    if row:
        yield row


def _read(name: str, reading: ExportPass) -> Iterator[ExportedMessage]:
    chat = ExportedChat(name, posixpath.splitext(posixpath.basename(name))[0])
    if not reading.enters(chat):
        return

    def dates() -> Iterator[str]:
        with suppress(Break):  # the real pass reports it
            yield from (row.found["date"] for row in _rows(reading.lines(name, preview=True)))

    order = settle_order(dates(), reading.date_order, lambda rest: reading.warn(name, rest))
    rows = _rows(reading.lines(name), lambda: reading.skip_malformed(name))
    added = None
    with suppress(Break):
        added = _added_columns(reading.lines(name, preview=True))
    number, all_longer = 0, added is None
    for number, row in enumerate(rows, 1):
        all_longer = all_longer and row.may_have_added_column()
        if day := midnight(row.found["date"], order):
            time = day + row.time
            text = row.text(added or 0)
            media = _media_markers().get(fold(text))
            author, text = row.author(), "" if media else text
            yield ExportedMessage(
                str(number), chat, author, time, text, zone_known=False, media=media
            )
    if all_longer and number >= _ROWS_TO_SUSPECT:
        reading.warn(
            name,
            Flaw.COLUMNS.caution(
                "seems to have a column after the text, which was read as part of it; "
                "remove the column, or add a header row that names every column."
            ),
        )


def _recognises(start: str) -> bool:
    return any(map(_open_row, start.split("\n")[:_LINES_TO_RECOGNISE]))


VIBER = Format("Viber CSV", _recognises, file_by_file(_read))
