"""Cut a message at its headings ("Q3", "3)", "4.1.", "(b)", "B.", a bullet), or into paragraphs."""

import re
from dataclasses import dataclass
from functools import cache

from importers.vocabulary import ThreadCue, alternatives

_ALPHABETS = ("abcdefgh", "абвгдежз")
_LETTER = r"\(?(?P<letter>[a-hа-з])(?:\)|(?-i:(?<=[A-HА-З]))\.(?! ?[^\W\d]\.))"  # not "A. B. Orr"
_BULLET = re.compile(
    r"^ ?(?:[•▪◾►▶➡✏❓⭐🔸🔹📌📍📝👉🟢🔵]\ufe0f?|[-–—*] |(?:[IІ]{1,3}|[IІ]?V)[.)] )\s*",
    re.MULTILINE,
)
_BARE_LETTER = re.compile(r"^([A-HА-З])[ :]\s*", re.MULTILINE)
_PARAGRAPH = re.compile(r"(?:^(?=.*\d)|\n\s*\n)")
_LOOSE_LETTER = re.compile(
    r"\W*(?i:(?:part |q)?([a-h])(?:[.:,] | is | \d))|([B-HБГДЖ])[ :]|(А) (?=\d)"
)


@dataclass(frozen=True, slots=True)
class MessagePart:
    """A part of a message, without its heading."""

    number: int | None
    text: str
    marked: bool = False  # headed "Q3" or "Задача 3", not merely "3)"
    label: str | None = None  # a heading that is no plain number: "b" or "4.1"


@cache
def _numbered() -> re.Pattern[str]:
    marker = rf"(?:{alternatives(ThreadCue.MARKER)})\.? ?[№#]? ?"
    return re.compile(
        rf"(?:^[^\w\n№#(]{{0,4}}|(?<=[.!?:\u2600-\U0001faff] )|(?<=, )(?=№))(?:{marker}"
        r"(?P<marked>\d{1,4})(?![\d,.]\d)\b"
        r"(?:[*_]*(?: ?\([^()\n]{1,30}\))?[.:)]|[*_]* [-–—](?= ))?"
        r"|(?P<bare>\d{1,2})(?:\*?[.)](?!\d)|\ufe0f?\u20e3))[*_]*\s*",
        re.IGNORECASE | re.MULTILINE,
    )


@cache
def _labelled() -> re.Pattern[str]:
    marker = rf"(?:{alternatives(ThreadCue.MARKER)})\.? ?"
    return re.compile(
        rf"^[*_]?(?P<marker>{marker})?(?:{_LETTER}|(?P<dotted>\d{{1,2}}\.\d{{1,2}})[.):]?)[*_]*\s+",
        re.IGNORECASE | re.MULTILINE,
    )


def _label(heading: re.Match[str]) -> str:
    if heading["dotted"]:
        return heading["dotted"]
    return _latin(heading["letter"])


def _latin(letter: str) -> str:
    return letter.lower().translate(str.maketrans(*reversed(_ALPHABETS)))


def _cut(text: str, headings: list[re.Match[str]]) -> tuple[str, list[str]]:
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    bodies = [
        text[at.end() : end].lstrip(",;").strip() for at, end in zip(headings, ends, strict=False)
    ]
    return (text[: headings[0].start()] if headings else text).strip(), bodies


def split_numbered(text: str) -> tuple[str, list[MessagePart]]:
    """The text before the first heading, and the numbered pieces."""
    headings = list(_numbered().finditer(text))
    if any(heading["marked"] for heading in headings):
        headings = [heading for heading in headings if heading["marked"]]
    kept: list[re.Match[str]] = []
    for heading in headings:
        number = int(heading["marked"] or heading["bare"])
        if heading["marked"] or not kept or number > int(kept[-1]["bare"]):
            kept.append(heading)
    preamble, bodies = _cut(text, kept)
    return preamble, [
        MessagePart(int(at["marked"] or at["bare"]), body, bool(at["marked"]))
        for at, body in zip(kept, bodies, strict=True)
    ]


def split_labelled(text: str) -> tuple[str, list[MessagePart]]:
    """The same for headings such as "(b)" and "4.1."."""
    headings = list(_labelled().finditer(text))
    preamble, bodies = _cut(text, headings)
    pieces = []
    for at, body in zip(headings, bodies, strict=True):
        label = _label(at)
        number = int(label.partition(".")[2]) if at["dotted"] else _ALPHABETS[0].index(label) + 1
        pieces.append(MessagePart(number, body, bool(at["marker"]), label))
    return preamble, pieces


def split_lettered(text: str) -> list[MessagePart]:
    """Cut at letters without a bracket, as in "A 5/36" and "B: x = 3"."""
    headings = list(_BARE_LETTER.finditer(text))
    bodies = _cut(text, headings)[1]
    return [
        MessagePart(None, body, label=_latin(at[1]))
        for at, body in zip(headings, bodies, strict=True)
    ]


def split_bulleted(text: str) -> tuple[str, list[MessagePart]]:
    preamble, bodies = _cut(text, list(_BULLET.finditer(text)))
    return preamble, [MessagePart(number, body) for number, body in enumerate(bodies, start=1)]


def split_paragraphs(text: str) -> tuple[str, list[MessagePart]]:
    """Cut at blank lines. An opening paragraph without a number is the preamble."""
    preamble, bodies = _cut(text, list(_PARAGRAPH.finditer(text)))
    return preamble, [MessagePart(number, body) for number, body in enumerate(bodies, start=1)]


def opening_label(text: str) -> str | None:
    """The label that a pupil's message may begin with: "b) …", "part c, …", "4.1 …"."""
    if heading := _labelled().match(text):
        return _label(heading)
    loose = _LOOSE_LETTER.match(text)
    return _latin(loose[loose.lastindex or 0]) if loose else None
