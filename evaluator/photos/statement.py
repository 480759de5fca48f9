"""Telling the problem's statement on a page from the pupil's solution."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from rapidfuzz import fuzz

from evaluator.model import MAX_TEXT_LENGTH, Span
from evaluator.photos.glyphs import bare, is_cyrillic
from evaluator.photos.transcript import Transcript
from evaluator.reading import read_solution, read_statement

# Per cent of likeness. The first step of "3(x + 2) = 2x + 11" is much like it, and so is the
# closing sentence of a short story; nothing is much like a long story at the top of the page.
_EXACT, _CLOSE, _RECOGNISABLE = 100, 90, 65
_SENTENCE_LETTERS, _STORY_LETTERS = 20, 60
_HEADING_LENGTH = 40  # a name, a date and a number
_LONG_LATIN_WORD = re.compile(r"(?!sqrt|arc)(?<![A-Za-z])[A-Za-z]+[a-z]{3}")
_LATIN = re.compile(r"[A-Za-z]{2}")
_NOT_COMPARED = re.compile(r"[^\w=+*/^<>%()-]")


def split_off(transcript: Transcript, statement: str) -> Transcript:
    """The solution alone, read in the light of the statement."""
    solution = transcript.without_statement(_copies(transcript, statement))
    in_cyrillic = 2 * sum(map(is_cyrillic, statement)) > sum(map(str.isalpha, statement))
    return _doubting_latin(solution) if in_cyrillic else solution


def _copies(transcript: Transcript, statement: str) -> Sequence[Span]:
    if whole := _whole_statement(transcript, statement):
        return [whole]
    return read_solution(transcript.text[:MAX_TEXT_LENGTH], read_statement(statement)).pasted


def _doubting_latin(solution: Transcript) -> Transcript:
    """Lower the confidence of long Latin words.

    Handwritten Cyrillic comes out as confident Latin nonsense. Formulas have no long words.
    """
    if len(_LONG_LATIN_WORD.findall(solution.text)) < 2:
        return solution
    words = (
        replace(word, confidence=0) if _LATIN.search(solution.text, *word.span) else word
        for word in solution.words
    )
    return replace(solution, words=tuple(words))


def _whole_statement(transcript: Transcript, statement: str) -> Span | None:
    """The lines most like the statement, letter by letter: recognisers lose and add spaces."""
    words = list(re.finditer(r"\S+", transcript.text))
    wanted = _comparable(statement)
    if not (words and wanted):
        return None
    pieces = [_comparable(word[0]) for word in words]
    page, offsets = "".join(pieces), [0, *accumulate(map(len, pieces))]
    starts = _line_starts(transcript, words)
    sentence_ends = {index + 1 for index, word in enumerate(words) if word[0][-1] in ".?!"}

    def likeness(first: int, after: int) -> float:
        return fuzz.ratio(wanted, page[offsets[first] : offsets[after]])

    first = max(starts, key=lambda at: fuzz.ratio(wanted, page[offsets[at] :][: len(wanted)]))
    ends = [
        end
        for end in sorted({*starts, len(words)} | sentence_ends)
        if end > first and offsets[end] - offsets[first] <= 2 * len(wanted) + _HEADING_LENGTH
    ]
    if not ends:
        return None
    after = max(ends, key=lambda end: (likeness(first, end), end in starts))
    first = max((at for at in starts if at < after), key=lambda at: likeness(at, after))
    if likeness(first, after) < _needed(wanted, at_top=offsets[first] <= _HEADING_LENGTH):
        return None
    return words[first].start(), words[after - 1].end()


def _needed(wanted: str, *, at_top: bool) -> int:
    letters = sum(map(str.isalpha, wanted))
    if letters >= _STORY_LETTERS and at_top:
        return _RECOGNISABLE
    return _CLOSE if letters >= _SENTENCE_LETTERS else _EXACT


def _line_starts(transcript: Transcript, words: list[re.Match[str]]) -> list[int]:
    """Find where lines start, on the paper as well as in the text, which runs prose on."""
    lines = {word.span: (word.box.page, word.box.line) for word in transcript.words}
    return [0] + [
        index
        for index, (before, word) in enumerate(pairwise(words), start=1)
        if "\n" in transcript.text[before.end() : word.start()]
        or lines.get(before.span()) != lines.get(word.span())
    ]


def _comparable(text: str) -> str:
    return _NOT_COMPARED.sub("", bare(text)).lower()
