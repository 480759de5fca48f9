"""Which problem, and which lettered part of it, a pupil's message says it is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.store.problems import StoredProblem

_LETTER = "[a-zа-яґєії]"
_WORD = "(?:problem|task|задача|завдання|задание)"
_TAG = re.compile(
    rf"""(?:\b{_WORD}\s*)?
         (?<![\d\#&])(?:\#|№\s?)(?P<number>[0-9]{{1,5}})(?P<part>{_LETTER})?(?![\w/]|[.,]\d)
         [.:,)]?(?:\s+[-–—](?=\s))?""",
    re.IGNORECASE | re.VERBOSE,
)
_HEADING = re.compile(
    rf"\s*{_WORD}\s+(?P<number>[0-9]{{1,5}})(?P<part>{_LETTER})?(?:[.:,)](?!\d)|(?=\s+[\w(]))",
    re.IGNORECASE,
)
_PART = re.compile(
    rf"(?:(?:^|(?<=[;,.]\s))[ \t]*\(?|(?P<inline>[ \t]))(?P<letter>{_LETTER})\)",
    re.IGNORECASE | re.MULTILINE,
)
_ALPHABETS = ("abcdefghij", "абвгдежзик")


@dataclass(frozen=True, slots=True)
class Tag:
    number: int
    part: str
    rest: str
    """The message without the tag."""
    leading: bool
    """It opens the message, and no other tag follows."""


def find(text: str) -> Tag | None:
    """Find the first `#3`, `№3` or `#3b`, or else an opening "Problem 3".

    That may be a textbook's number, so it never counts as leading, and a reply outranks it.
    """
    found = _TAG.search(text) or _HEADING.match(text)
    if found is None:
        return None
    before, after = text[: found.start()].strip(), text[found.end() :].strip()
    leading = found.re is _TAG and not before and not _TAG.search(after)
    rest = f"{before} {after}".strip()
    return Tag(int(found["number"]), (found["part"] or "").lower(), rest, leading)


def every(text: str) -> list[re.Match[str]]:
    """Find each `#3` or `№3b`, and each "Problem 3" that opens a line: `number` and `part`."""
    found = list(_TAG.finditer(text))
    starts = (0, *(line_break.end() for line_break in re.finditer("\n", text)))
    headings = [heading for start in starts if (heading := _HEADING.match(text, start))]
    return sorted({m.end(): m for m in headings + found}.values(), key=lambda m: m.start())


def opens_with_part(text: str) -> bool:
    """Whether it starts with a part's letter, as "b) 48 + 15" does."""
    return _PART.match(text.lstrip()) is not None


def part_named(parts: Sequence[StoredProblem], letter: str) -> StoredProblem | None:
    """Find the part with this letter, or with the one in its place in the other alphabet."""
    for alphabet, other in (_ALPHABETS, _ALPHABETS[::-1]):
        if letter and letter in alphabet:
            names = (letter, other[alphabet.index(letter)])
            return next((part for part in parts if part.part in names), None)
    return next((part for part in parts if part.part == letter), None)


def split_parts(parts: Sequence[StoredProblem], text: str) -> list[tuple[StoredProblem, str]]:
    """Cut out the text after each of "a)", "b)". Empty unless the message starts with one."""
    starts: dict[int, tuple[StoredProblem, re.Match[str]]] = {}
    for found in _PART.finditer(text):
        if found["inline"] and _in_brackets(text[: found.start()]):
            continue
        if part := part_named(parts, found["letter"].lower()):
            starts.setdefault(part.id, (part, found))
    marks = [found for _, found in starts.values()]
    if not marks or text[: marks[0].start()].strip():
        return []
    ends = [*(found.start() for found in marks[1:]), len(text)]
    pieces = [
        (part, text[found.end() : end].strip(" \t\n;,"))
        for (part, found), end in zip(starts.values(), ends, strict=True)
    ]
    return [(part, piece) for part, piece in pieces if piece]


def _in_brackets(before: str) -> bool:
    depth = 0
    for bracket in re.findall("[()]", before):
        depth = depth + 1 if bracket == "(" else max(depth - 1, 0)
    return depth > 0
