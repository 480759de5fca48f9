"""Invented class chats, written as scripts and saved as real exports.

A line is a message: `DAY HH:MM Author[ >N]: text[ {Reactor emoji}][ => WORD:MARK]`.
`>N` replies to the Nth message before, and `⏎` is a line break. A solution ends with a word of its
problem's statement and the teacher's verdict: 1, 0, or ? for none.
"""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from rapidfuzz import fuzz

from importers import ChatImport, ImportOptions
from importers.privacy.contacts import hide_contacts

KEY = b"a key that only the tests use"

SAME_TEXT = 60

_HIDDEN = re.compile(r"P-[0-9a-f]{6,}|\[name\]")
_LINE = re.compile(
    r"(?:(?P<day>\d+) (?P<hour>\d\d):(?P<minute>\d\d) )?(?P<author>.+?)(?: >(?P<back>\d+))?: ?"
    r"(?P<photo>\[photo\] ?)?(?P<text>.*?)(?: \{(?P<reactor>.+) (?P<emoji>\S+)\})?"
    r"(?: => (?P<expected>.+))?"
)


@dataclass
class Line:
    time: datetime
    author: str
    text: str
    back: int
    photo: bool
    reaction: tuple[str, str] | None
    expected: list[tuple[str, bool | None]]


def parse(script):
    lines = []
    written = [line.strip() for line in script.splitlines()]
    for index, line in enumerate(line for line in written if line and line[0] != "#"):
        found = _LINE.fullmatch(line)
        clock = [found["day"] or 1, found["hour"] or 9, found["minute"] or index]
        marks = [item.split(":") for item in (found["expected"] or "").split()]
        lines.append(
            Line(
                datetime(2025, 10, *map(int, clock), tzinfo=UTC),
                found["author"],
                found["text"].replace("⏎", "\n"),
                int(found["back"] or 0),
                bool(found["photo"]),
                (found["reactor"], found["emoji"]) if found["emoji"] else None,
                [(word, {"1": True, "0": False, "?": None}[mark]) for word, mark in marks],
            )
        )
    return lines


def telegram_export(script, title="Maths club 7B"):
    ids = {}

    def person(name):
        return {"from": name, "from_id": ids.setdefault(name, f"user{880_000_001 + len(ids)}")}

    messages = []
    for number, line in enumerate(parse(script), start=1):
        message = {"id": number, "type": "message", "text": line.text, **person(line.author)}
        message["date"] = line.time.strftime("%Y-%m-%dT%H:%M:%S")
        message["date_unixtime"] = str(int(line.time.timestamp()))
        if line.back:
            message["reply_to_message_id"] = number - line.back
        if line.photo:
            message["photo"] = f"photos/photo_{number}.jpg"
        if line.reaction:
            reactor, emoji = line.reaction
            reaction = {"type": "emoji", "count": 1, "emoji": emoji, "recent": [person(reactor)]}
            message["reactions"] = [reaction]
        messages.append(message)
    chat = {"name": title, "type": "private_supergroup", "id": 55, "messages": messages}
    return json.dumps(chat, ensure_ascii=False, indent=1).encode()


def whatsapp_export(script):
    lines = (f"{ln.time:%Y/%m/%d, %H:%M} - {ln.author}: {ln.text}\n" for ln in parse(script))
    return "".join(lines).encode()


def import_script(folder, script, *, whatsapp=False, **options):
    """The rows and the report."""
    path = folder / ("chat.txt" if whatsapp else "result.json")
    path.write_bytes(whatsapp_export(script) if whatsapp else telegram_export(script))
    with ChatImport([path], KEY, ImportOptions(**options)) as found:
        return list(found.rows()), found.report


def compare(script, rows):
    """The script's marked solutions that no row recovers, and the labelled rows that are false."""
    unclaimed = [row for row in rows if row.result is not None]
    missed = []
    for line in parse(script):
        for word, result in line.expected:
            fits = [r for r in unclaimed if word in r.problem.statement and r.result is result]
            row = max(fits, key=partial(likeness, line), default=None)
            if row and likeness(line, row) >= SAME_TEXT:
                unclaimed.remove(row)
            elif result is not None:
                missed.append(line.text)
    return missed, [(row.problem.statement[:30], row.solution, row.result) for row in unclaimed]


def likeness(line, row):
    """Names change, and a row may join several messages or hold a part of one."""
    typed, kept = hide_contacts(line.text, set()), _HIDDEN.sub("", row.solution)
    if len(line.expected) == 1 and not all(n in kept for n in re.findall(r"\d+", typed)[:3]):
        return 0
    return fuzz.partial_ratio(typed, kept) + fuzz.ratio(typed, kept) / 100
