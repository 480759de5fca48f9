"""What in a message points at a problem: its number, and the terms that they share."""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache

from evaluator.tuning.importing import IN_LETTERS_WEIGHT, SMALL_NUMBER_WEIGHT, WORD_WEIGHT
from importers.vocabulary import CuePhrase, Scan, ThreadCue, built_in, listed

STEM_LENGTH = 5
IN_LETTERS = "x"
"""A term of every text that calculates with an unknown."""

_NUMBERING = frozenset({ThreadCue.MARKER, ThreadCue.ABOUT, ThreadCue.ORDINAL})
_OPENING_WORDS = 4
_HEADING_ENDS = frozenset(":,-.\n")
_NAMING_WORDS = 6
_HEADING = re.compile(r"\W*\d{1,2}(?:\)|\. )")
_TO = ("до", "по", "к", "во", "про")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_LINK = re.compile(r"\w{0,9}://\S*")
_ALGEBRA = re.compile(r"\b(?:\d+[a-z]|[a-z][/^]\d+)\b")
_UNKNOWN = re.compile(r"[nxy](?<![^\W\d].)(?=\s?[-+=²^])")
_LOOSE_NUMBER = re.compile(
    r"^\W*(\d{1,2})(?:\)|[.:] | is | [-–] (?!\d)| (?:yes|no|так|ні|да|нет)\b)"
    r"|\b(?:for|до|по|к|во) (\d{1,2})[ ,:]+[^\W\d]"
)


@cache
def _empty_words() -> frozenset[str]:
    cues = (
        ThreadCue.FILLER,
        ThreadCue.ASKS,
        ThreadCue.TASK,
        ThreadCue.ANSWER,
        ThreadCue.MENTION,
        ThreadCue.MARKER,
        ThreadCue.CONDITION,
    )
    return frozenset(word for cue in cues for phrase in listed(cue) for word in phrase.split())


@lru_cache(maxsize=1024)  # each step asks again of the same message
def terms_of(scan: Scan) -> frozenset[str]:
    """Numbers, word stems, and pieces of formulas such as "5x" and "x/3"."""
    latin = scan.text.replace("х", "x")
    algebra = _ALGEBRA.findall(latin) + [IN_LETTERS] * bool(_UNKNOWN.search(latin))
    linked = "://" in scan.text  # an address has numbers and words that say nothing
    words = built_in().scan(_LINK.sub(" ", scan.text)).words if linked else scan.words
    return frozenset(filter(None, map(_term, words))).union(algebra)


@lru_cache(maxsize=100_000)
def _term(word: str) -> str | None:
    if word[0].isdigit():
        return word.replace(",", ".")
    if len(word) < 4 or word in _empty_words():
        return None
    return word.rstrip("sаеиіоуюяыьй")[:STEM_LENGTH]


def stated_number(scan: Scan) -> int | None:
    """Find the problem's number in "Q3", "№3" or "the third one"."""
    if scan.cues.isdisjoint(_NUMBERING):
        return None
    numbers = (_number_at(scan, phrase) for phrase in scan.phrases)
    return next((number for number in numbers if number is not None), None)


def _number_at(scan: Scan, phrase: CuePhrase) -> int | None:
    own = scan.words[phrase.start]
    following, second = [*scan.words[phrase.end : phrase.end + 2], "", ""][:2]
    number = second if following in (".", "№", "#") else following
    if ThreadCue.MARKER in phrase.cues and number.isdecimal() and len(number) < 5:
        # "number 5" and "з 5" are plain speech anywhere but at the start.
        is_heading = phrase.start < 3 or ThreadCue.ABOUT in phrase.cues or own in "q№"
        return int(number) if is_heading else None
    if phrase.start >= _OPENING_WORDS:
        return None
    if ThreadCue.ABOUT in phrase.cues and phrase.start and not number.isdecimal():
        before = scan.words[phrase.start - 1]  # "4 задача"
        return int(before) if before.isdecimal() and len(before) < 3 and not own.isascii() else None
    return phrase.ordinal if phrase.ordinal and _ends_heading(scan, phrase.end) else None


def _ends_heading(scan: Scan, at: int) -> bool:
    return scan.has_at(at, ThreadCue.ABOUT) or not _HEADING_ENDS.isdisjoint(scan.words[at : at + 1])


def naming_terms(scan: Scan) -> list[str]:
    """Find the words that may name a problem: "the trains one", "про потяги", "Pizza: …"."""
    words = scan.words[:_NAMING_WORDS]
    places = [
        at
        for at in range(len(words))
        if scan.has_at(at + 1, ThreadCue.ABOUT)
        or (at < _OPENING_WORDS and scan.has_at(at - 1, ThreadCue.TOPIC))
        or (at < 2 and words[at + 1 : at + 2] == [":"])
    ]
    return [term for at in places if words[at].isalpha() and (term := _term(words[at]))]


def hinted_number(scan: Scan) -> int | None:
    """A number that may be a problem's: "3) …", "for 3", "third …"."""
    found = _LOOSE_NUMBER.search(scan.text[:30])
    if not found:
        early = (p for p in scan.phrases if p.ordinal and p.start < 10)
        return next(
            (p.ordinal for p in early if p.start < 2 or scan.words[p.start - 1] in _TO), None
        )
    number = int(found[1] or found[2])
    numbers_steps = number == 1 and re.search(r"\b2[).]", scan.text)
    return None if numbers_steps else number


def opening_number(scan: Scan) -> int | None:
    """Find a heading such as "3)" or "шоста:". A "1)" more often numbers a first step."""
    is_followed_by_a_word = any(len(word) > 1 and word.isalpha() for word in scan.words[1:2])
    is_ordinal = scan.has_at(0, ThreadCue.ORDINAL) and not is_followed_by_a_word
    is_heading = is_ordinal or _HEADING.match(scan.text)
    number = hinted_number(scan) if is_heading else None
    return None if number == 1 else number


@lru_cache(maxsize=100_000)
def weight(term: str) -> float:
    """Weigh a shared term, in units of one number of several digits."""
    if not term[0].isdigit():
        return IN_LETTERS_WEIGHT if term == IN_LETTERS else WORD_WEIGHT
    return SMALL_NUMBER_WEIGHT if len(term) == 1 else 1.0


def total_weight(terms: Iterable[str]) -> float:
    return math.fsum(map(weight, terms))


def numbers_in(text: str) -> list[str]:
    """List a text's numbers in the order written."""
    return [number.replace(",", ".") for number in _NUMBER.findall(text)]


def numbers_of(scan: Scan) -> set[str]:
    return {term for term in terms_of(scan) if term[0].isdigit()}
