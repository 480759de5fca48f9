"""The letters and numbers that set a problem's parts apart: "a)", "(б)", "2." and the like."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

LATIN = "abcdefghijklmnop"
CYRILLIC = "абвгдежзиклмнопр"
_SERIES: tuple[Sequence[str], ...] = (
    LATIN,
    CYRILLIC,
    "абвгдеєжзиіїйклм",
    "абвгґдеєжзиіїйкл",
    ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii"),
    tuple(str(number) for number in range(1, len(LATIN) + 1)),
)
_LOOK_ALIKES = str.maketrans("асе", "ace")
_MARK = re.compile(
    r"(?<![^\s;,:])(\(?)([^\W\d_]|\d\d?|i{2,3}|iv|vi{1,3})(?:(\))|\.(?=[ \t]+\S))", re.IGNORECASE
)
_FUNCTION = re.compile(r"\b(?:a?(?:sin|cos|tan|tg|ctg)|l[ng]|log|[fgh]) $")


@dataclass(frozen=True, slots=True)
class PartMark:
    label: str
    start: int
    end: int
    starts_line: bool
    dotted: bool


def marks_in(text: str) -> list[PartMark]:
    """Find all that may be marks. The "a)" of "(x + a)" and the "(a)" of "sin (a)" are not."""
    marks = []
    for found in _MARK.finditer(text):
        before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        closes = not found[1] and found[3] and re.search(r"[(\[][^()\[\]]*$", before)
        is_operand = re.search(r"[-+−*×·/=^]\s*$", before) and before.strip() not in "-*"
        if not (closes or is_operand or (found[1] and _FUNCTION.search(before))):
            label, dotted = found[2].lower(), not found[3]
            marks.append(PartMark(label, *found.span(), not before.strip(" \t-*•"), dotted))
    return marks


def opening_mark(line: str) -> PartMark | None:
    """The mark that a line starts with."""
    marks = marks_in(line[:20])
    return marks[0] if marks and not line[: marks[0].start].strip(" \t\n-*•") else None


def run_in(text: str) -> dict[str, PartMark]:
    """The marks that count up from the first letter or from 1, by label. At least two, or none."""
    marks = marks_in(text)
    runs = [
        _run([mark for mark in marks if mark.dotted is dotted], series)
        for series in _SERIES
        for dotted in (False, True)
    ]
    sound = [run for run in runs if len(run) > 1 and _stands_apart(text, run)]
    return min(sound, key=lambda run: (next(iter(run.values())).start, -len(run)), default={})


def by_label(text: str, labels: Sequence[str]) -> dict[str, str]:
    """Split a key that opens with one of the labels. Parts may be left out or out of order."""
    marks = marks_in(text)
    found: dict[str, PartMark] = {}
    for mark in marks:
        label = label_among(mark.label, labels)
        if label and mark.dotted is marks[0].dotted:
            found.setdefault(label, mark)
    if not found or text[: next(iter(found.values())).start].strip():
        return {}
    ends = [*(mark.start for mark in found.values()), len(text)][1:]
    values = {
        label: text[mark.end : end].strip().rstrip(";,")
        for (label, mark), end in zip(found.items(), ends, strict=True)
    }
    return values if all(values.values()) else {}


def with_brackets(key: str) -> str:
    """Rewrite the "a - 20" or "a: 20" of a key as "a) 20"."""
    return re.sub(r"(?m)(^|[;,] )([^\W\d_])(?::| [-–—]) ", r"\1\2) ", key)


def label_among(typed: str, labels: Sequence[str]) -> str | None:
    """The label that is meant: the same one, or the one in the same place of another series."""
    same = next((label for label in labels if is_same(typed, label)), None)
    place = place_of(typed)
    if same or place is None or place_of(labels[0]) != 0:
        return same
    return labels[place] if place < len(labels) else None


def place_of(label: str) -> int | None:
    """0 for "a" or "1", 1 for "b", "б" or "2", and so on."""
    return next((series.index(label) for series in _SERIES if label in [*series]), None)


def is_same(typed: str, label: str) -> bool:
    return typed.lower().translate(_LOOK_ALIKES) == label.translate(_LOOK_ALIKES)


def follows(label: str, earlier: str) -> bool:
    """Whether the label comes straight after the earlier one in some series."""
    return any(
        is_same(earlier, one) and is_same(label, other)
        for series in _SERIES
        for one, other in pairwise(series)
    )


def _run(marks: Sequence[PartMark], series: Sequence[str]) -> dict[str, PartMark]:
    run: dict[str, PartMark] = {}
    for mark in marks:
        if len(run) < len(series) and is_same(mark.label, series[len(run)]):
            run[series[len(run)]] = mark
    return run


def _stands_apart(text: str, run: dict[str, PartMark]) -> bool:
    """Whether the marks are not just the ends of sentences, as in "…is 1. Add 2. What is…"."""
    first = next(iter(run.values()))
    return not first.dotted or first.starts_line or text[: first.start].rstrip()[-1] in ":.?!"
