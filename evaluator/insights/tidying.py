"""Take the chatter out of a solution, and keep its author's own lines and notation."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from evaluator.derivation import Derivation, derive
from evaluator.model import Span
from evaluator.reading import fingerprint
from evaluator.story.vocabulary import root, roots_in, telling_words, words_in

_SHORTEST_BEGINNING = 4
_LONGEST_INTERJECTION = 4
"""Words. In a solution that is all words, only clauses this short can be chatter."""

_SHORTEST_PREAMBLE = 3
_CLAUSE_END = re.compile(r"\n|(?<=[.!?,;:])\s+|\s+(?=\()")
_ORNAMENT = re.compile(r"[\U0001F000-\U0001FAFF\u2600-\u27BF\uFE0F\u200D]+|(?<=\s):-?[()D]+")


def tidied(work: Derivation) -> str:
    """Give the text without its chatter, unless that would change how its mathematics reads."""
    reading = work.reading
    written = [claim.span for claim in reading.claims if not claim.in_prose]
    maths = sorted([*written, *reading.unread, *(number.phrase for number in reading.numbers)])
    maths += [reading.answer.span] if reading.answer else []
    stated = frozenset(roots_in(work.statement.text))
    kept = "".join(
        _kept(reading.text, clause, maths, written, stated)
        for clause in _clauses(reading.text, maths)
        if not any(start <= clause[0] and clause[1] <= end + 1 for start, end in reading.pasted)
    )
    lines = (" ".join(line.split()).strip(",;: ") for line in _ORNAMENT.sub("", kept).splitlines())
    text = "\n".join(filter(None, lines))
    is_same = text and _mathematics(derive(text, work.setting)) == _mathematics(work)
    return text if is_same else reading.text.strip()


def _clauses(text: str, maths: Sequence[Span]) -> Iterator[Span]:
    """Cut a text into clauses, each with the space that follows it. No formula is cut."""
    start = 0
    for found in _CLAUSE_END.finditer(text):
        if not any(low < found.start() < high for low, high in maths):
            yield start, found.end()
            start = found.end()
    yield start, len(text)


def _kept(
    text: str, clause: Span, maths: Sequence[Span], written: Sequence[Span], stated: frozenset[str]
) -> str:
    """Give what stays of one clause: all of it, its mathematics alone, or only its line break."""
    start, end = clause
    ending = "\n" if "\n" in text[start:end][len(text[start:end].rstrip()) :] else " "
    inside = [span for span in maths if start <= span[0] < end]
    if not inside:
        is_long = len(words_in(text[start:end])) > _LONGEST_INTERJECTION
        is_label = text[start:end].rstrip().endswith(":") and len(text[start:end].split()) <= 2
        is_working = is_label or _is_working(text[start:end], stated) or (is_long and not written)
        return text[start:end] if is_working else ending
    first, last = min(inside)[0], max(high for _, high in inside)
    # The words around a number that stands in a sentence are that sentence, and not chatter.
    if any(first == low for low, _ in written) and _is_chatter(
        text[start:first], stated, _SHORTEST_PREAMBLE
    ):
        start = first
    if any(last == high for _, high in written) and _is_chatter(text[last:end], stated, 1):
        return text[start:last] + ("," if text[start:end].rstrip().endswith(",") else "") + ending
    return text[start:end]


def _is_chatter(text: str, stated: frozenset[str], fewest_words: int) -> bool:
    is_long_enough = len(words_in(text)) >= fewest_words and bool(telling_words(text))
    return is_long_enough and not _is_working(text, stated)


def _is_working(text: str, stated: frozenset[str]) -> bool:
    whole, beginnings = _working_words()
    return any(
        word in whole or word.startswith(beginnings) or root(word) in stated
        for word in words_in(text)
    )


@cache
def _working_words() -> tuple[frozenset[str], tuple[str, ...]]:
    source = files(__package__).joinpath("working_words.toml").read_text(encoding="utf-8")
    words = frozenset(word for listed in tomllib.loads(source).values() for word in listed.split())
    return words, tuple(word for word in words if len(word) >= _SHORTEST_BEGINNING)


def _mathematics(work: Derivation) -> object:
    reading = work.reading
    claims = [
        (fingerprint(reading.text[slice(*claim.span)]), claim.purposes)
        for claim in reading.claims
        if not claim.in_prose
    ]
    return claims, reading.answer and reading.answer.value.text
