"""WhatsApp's text export, from Android or iOS."""

import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from importers.formats import limits
from importers.formats.files.decoding import too_long
from importers.formats.files.source import Break, beside
from importers.formats.reading import ExportPass, Format, file_by_file
from importers.formats.times.dates import DateOrder, midnight, settle_order
from importers.formats.whatsapp.bodies import Bodies, clean_name, make_notice
from importers.formats.whatsapp.headers import INVISIBLE, Header, is_cut_header, parse_header
from importers.message import NOBODY, ExportedChat, ExportedMessage, Participant

IOS_FILE_NAME = "_chat.txt"

# A colon within an open quotation belongs to a notice: Nina named the group "8B: algebra".
_QUOTATION = r'["“„«](?:[^:"”“»]{0,100}["”“»]|(?!.{0,200}["”“»]))'
_AUTHOR = re.compile(rf'((?:[^:"“„«]|:(?=\S)|{_QUOTATION}){{1,100}}?):(?: |\xa0|$)')
_TIGHT_AUTHOR = re.compile(r'([^:"“„«]{1,40}):(?!//)(?!(?<=\d:)\d)')
_TITLE_PREFIX = re.compile(
    r"^(?:WhatsApp[\s-]Chat\s(?:-|with|mit)|Чат\sWhatsApp\s(?:із|з|с)|Chat\sWhatsApp\ss\suživatelem"
    r"|Chat\sde\sWhatsApp\scon|Discussion\sWhatsApp\savec)\s"
)
_AMERICAN_DATE = re.compile(r"(?:[1-9]/[1-9]\d?|1\d/[1-9])/\d\d")  # no zeros, and a short year
_LINES_TO_RECOGNISE = 20


@dataclass(slots=True)
class _Entry:
    """A header and the lines under it."""

    header: Header
    number: int
    marked: bool
    author: str | None
    lines: list[str]


def _entries(lines: Iterator[str], on_stray: Callable[[], None] = lambda: None) -> Iterator[_Entry]:
    entry: _Entry | None = None
    style, size, line, number = None, 0, "", 0
    try:
        for number, line in enumerate(lines, 1):
            plain = INVISIBLE.sub("", line)
            header = parse_header(plain)
            opened = _open_entry(header, line, plain, number) if header else None
            # A line in another style than the file's was typed or pasted, unless it is a whole
            # message as an export writes it: people do join two exports into one file.
            if opened and (
                style in (None, opened.header.style)
                or (opened.author and opened.header.could_be_exported)
            ):
                if entry:
                    yield entry
                entry, size, style = opened, 0, style or opened.header.style
            elif entry:
                entry.lines.append(line)
                size += len(line) + 1
                if size > limits.MAX_RECORD_CHARS:
                    raise too_long(entry.number)
            elif plain.strip():
                on_stray()
    except Break:
        if entry and size <= limits.MAX_RECORD_CHARS:
            yield entry
        raise
    if entry is None:
        return
    cut = len(entry.lines) > 1 and is_cut_header(INVISIBLE.sub("", line), entry.header.found[0])
    if cut:
        entry.lines.pop()
    yield entry
    if cut:
        raise Break(f"at line {number:,}")


def _open_entry(header: Header, line: str, plain: str, number: int) -> _Entry:
    found = _AUTHOR.match(plain, header.end) or _TIGHT_AUTHOR.match(plain, header.end)
    start = found.end() if found else header.end
    if len(line) != len(plain):  # find the same place in the line as it was written
        for mark in INVISIBLE.finditer(line):
            if mark.start() >= start:
                break
            start += 1
    marked = line.startswith(("\u200e", "\u200f"))
    return _Entry(header, number, marked, found[1] if found else None, [line[start:]])


def _date_order(name: str, reading: ExportPass) -> DateOrder:
    def headers() -> Iterator[Header]:
        with suppress(Break):  # the real pass reports it
            for entry in _entries(reading.lines(name, preview=True)):
                yield entry.header

    remaining = headers()
    first = next(remaining, None)
    if first is None:
        return "dmy"
    american = _AMERICAN_DATE.fullmatch(first.date) or (
        "/" in first.date and first.found["time"].endswith(("AM", "PM"))
    )
    return settle_order(
        (header.date for header in chain([first], remaining)),
        reading.date_order,
        lambda rest: reading.warn(name, rest),
        likely="mdy" if american else "dmy",
    )


def _chat(name: str, reading: ExportPass) -> ExportedChat:
    if posixpath.basename(name) == IOS_FILE_NAME:
        title = reading.source.folder_title(name)
    else:
        title = posixpath.splitext(posixpath.basename(name))[0]
    return ExportedChat(name, _TITLE_PREFIX.sub("", INVISIBLE.sub("", title)))


def _read(name: str, reading: ExportPass) -> Iterator[ExportedMessage]:
    chat = _chat(name, reading)
    if not reading.enters(chat):
        return

    def locate(attachment: str) -> str | None:
        path = beside(name, attachment)
        return path if reading.source.has(path) else None

    if name not in reading.settled_orders:
        reading.settled_orders[name] = _date_order(name, reading)
    order = reading.settled_orders[name]
    bodies = {ios: Bodies(locate, ios=ios) for ios in (False, True)}
    people: dict[str, Participant] = {}
    entries = _entries(reading.lines(name), lambda: reading.skip_malformed(name))
    for number, entry in enumerate(entries, 1):
        header = entry.header
        day = midnight(header.date, order)
        assert day is not None  # noqa: S101  # or the line would not have been a header
        message = ExportedMessage(
            str(number), chat, NOBODY, day + header.time, "", zone_known=False
        )
        body = "\n".join(map(str.rstrip, entry.lines))
        if entry.author is None:
            make_notice(message, INVISIBLE.sub("", body).strip())
        else:
            if entry.author not in people:
                author = clean_name(entry.author) or entry.author
                people[entry.author] = Participant(f"whatsapp:{author}", author)
            message.author = people[entry.author]
            bodies[header.bracketed].fill(message, body, line_marked=entry.marked)
        yield message


def _recognises(start: str) -> bool:
    """A header near the top. The oldest form, which any log has too, also needs an author."""
    lines = start.split("\n")
    if not any(parse_header(INVISIBLE.sub("", line)) for line in lines[:_LINES_TO_RECOGNISE]):
        return False
    return any(entry.author or entry.header.could_be_exported for entry in _entries(iter(lines)))


WHATSAPP = Format("WhatsApp", _recognises, file_by_file(_read))
