"""Lines on paper -> text as it would be typed: a line that only ran out of room is not a step."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from evaluator.photos.transcript import Box, RecognisedWord, Transcript
from evaluator.tuning.photos import FULL_LINE


class PlacedText(NamedTuple):
    text: str
    box: Box
    confidence: float


Line = Sequence[PlacedText]

_OPERATORS = "=+*·×"  # a line may end in a dash or colon of prose
_QUANTITY = re.compile(r"[\d,.%]+ [^\W\d]{2}")
_NOT_PROSE = re.compile(r"\w\)|.*=")


def join_lines(lines: Sequence[Line]) -> Transcript:
    widest = max(map(_length, lines))
    text = ""
    words = []
    for before, line in zip([None, *lines], lines, strict=False):
        if before:
            line = _without_repeated_sign(before, line)
            text += " " if _runs_on(before, line, widest) else "\n"
        for index, (word, box, confidence) in enumerate(line):
            text += " " if index else ""
            words.append(RecognisedWord((len(text), len(text) + len(word)), box, confidence))
            text += word
    return Transcript(text, tuple(words))


def _without_repeated_sign(before: Line, line: Line) -> Line:
    """Drop the second of the two signs that pupils write at a line break."""
    (word, box, confidence), *rest = line
    if word[0] not in _OPERATORS or word[0] != before[-1].text[-1]:
        return line
    if len(word) == 1:
        return rest or line
    return [PlacedText(word[1:], box.part(1 / len(word), 1), confidence), *rest]


def _runs_on(before: Line, line: Line, widest: float) -> bool:
    last, first = before[-1].text, line[0].text
    if last[-1] in _OPERATORS:
        return True
    # Only prose runs on: two calculations must not become one.
    opening = " ".join(word.text for word in line[:2])
    is_prose = first[0].islower() or (last.isalpha() and _QUANTITY.match(opening))
    is_full = _length(before) > FULL_LINE and _length(before) + _length(line[:1]) > widest
    return bool(is_prose and is_full and not _NOT_PROSE.match(opening))


def _length(line: Line) -> float:
    return math.dist(line[0].box.corners[0], line[-1].box.corners[1])
