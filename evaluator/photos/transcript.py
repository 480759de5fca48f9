"""Recognised text that remembers where on the page each word stands."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from itertools import groupby
from typing import Any, Self

from rapidfuzz.distance import Levenshtein

from evaluator.errors import InputError
from evaluator.model import Span
from evaluator.tuning.photos import BELIEVED_WORD

FORMAT_VERSION = 1
_LEGIBLE_SHARE = 2 / 3

Point = tuple[float, float]
"""Fractions of the page's width and height, from its top left corner."""


@dataclass(frozen=True, slots=True)
class Box:
    """Part of one line. `corners` run clockwise from the top left of the writing as it is read."""

    page: int
    line: int
    corners: tuple[Point, Point, Point, Point]

    def part(self, start: float, end: float) -> "Box":
        """The stretch between two fractions of this box's length."""
        top_left, top_right, bottom_right, bottom_left = self.corners
        corners = (
            _between(top_left, top_right, start),
            _between(top_left, top_right, end),
            _between(bottom_left, bottom_right, end),
            _between(bottom_left, bottom_right, start),
        )
        return Box(self.page, self.line, corners)

    def through(self, last: "Box") -> "Box":
        """Join this box with a later one on its line."""
        corners = (self.corners[0], last.corners[1], last.corners[2], self.corners[3])
        return Box(self.page, self.line, corners)


@dataclass(frozen=True, slots=True)
class RecognisedWord:
    """`confidence` is the recognisers' own, 0 to 1; they can be sure of a misread digit."""

    span: Span
    box: Box
    confidence: float = 1


@dataclass(frozen=True, slots=True)
class Transcript:
    """`statement` is where the problem's statement stands, once it is cut out of `text`."""

    text: str
    words: tuple[RecognisedWord, ...]
    statement: tuple[Box, ...] = ()

    @property
    def legible(self) -> bool:
        """Whether the recognisers believe most of the words. With handwriting they often don't."""
        believed = sum(word.confidence >= BELIEVED_WORD for word in self.words)
        return believed >= _LEGIBLE_SHARE * len(self.words)

    def boxes(self, span: Span) -> list[Box]:
        """Where a span of the text is written: one box for each line that it touches."""
        lines = groupby(self._parts(span), key=lambda box: (box.page, box.line))
        return [parts[0].through(parts[-1]) for parts in (list(line) for _, line in lines)]

    def _parts(self, span: Span) -> Iterator[Box]:
        low = bisect_right(self.words, span[0], key=lambda word: word.span[1])
        high = bisect_left(self.words, span[1], key=lambda word: word.span[0])
        for word in self.words[low:high]:
            first, last = word.span
            start, end = max(first, span[0]), min(last, span[1])
            if start < end:
                length = last - first
                yield word.box.part((start - first) / length, (end - first) / length)

    def without_statement(self, spans: Sequence[Span]) -> "Transcript":
        """The solution alone: the words that begin inside `spans` are cut out."""
        text = ""
        words = []
        previous_end = 0
        placed = {word.span: word for word in self.words}
        for start, end in (found.span() for found in re.finditer(r"\S+", self.text)):
            if not any(first <= start < last for first, last in spans):
                text += ("\n" if "\n" in self.text[previous_end:start] else " ") if text else ""
                if word := placed.get((start, end)):
                    words.append(replace(word, span=(len(text), len(text) + end - start)))
                text += self.text[start:end]
                previous_end = end
        statement = tuple(box for span in spans for box in self.boxes(span))
        return Transcript(text, tuple(words), statement)

    def without(self, spans: Sequence[Span]) -> "Transcript":
        """The rest of the text, on the same pages."""
        return replace(self.without_statement(spans), statement=self.statement)

    def retyped(self, text: str) -> "Transcript":
        """A better reading of the same pages, each word placed where the one it replaces stood."""
        if not self.words:
            return replace(self, text=text)
        origins = _origins(self.text, text)
        words = []
        for word in re.finditer(r"\S+", text):
            start, end = origins[word.start()], origins[word.end() - 1] + 1
            boxes = self.boxes((start, end))
            words.append(RecognisedWord(word.span(), boxes[0] if boxes else self._nearest(start)))
        return replace(self, text=text, words=tuple(words))

    def _nearest(self, place: int) -> Box:
        return min(self.words, key=lambda word: min(abs(edge - place) for edge in word.span)).box

    def to_json(self) -> str:
        fields = {
            "version": FORMAT_VERSION,
            "text": self.text,
            "words": [astuple(word) for word in self.words],
            "statement": [astuple(box) for box in self.statement],
        }
        return json.dumps(fields, ensure_ascii=False)

    @classmethod
    def from_json(cls, stored: str) -> Self:
        fields = json.loads(stored)
        if fields["version"] > FORMAT_VERSION:
            raise InputError("This transcript is from a newer Mathmark: upgrade to open it.")
        words = tuple(
            RecognisedWord(tuple(span), _box(*box), sure) for span, box, sure in fields["words"]
        )
        statement = tuple(_box(*box) for box in fields["statement"])
        return cls(fields["text"], words, statement)


def _box(page: int, line: int, corners: list[Any]) -> Box:
    a, b, c, d = map(tuple, corners)
    return Box(page, line, (a, b, c, d))


def _between(start: Point, end: Point, share: float) -> Point:
    x, y = (round(a + (b - a) * share, 5) for a, b in zip(start, end, strict=True))
    return x, y


def _origins(old: str, new: str) -> list[int]:
    """For each character of `new`, the place in `old` that it came from or was put in at."""
    return [
        edit.src_start + offset * (edit.src_end - edit.src_start) // length
        for edit in Levenshtein.opcodes(old, new)
        for length in [edit.dest_end - edit.dest_start]
        for offset in range(length)
    ]
