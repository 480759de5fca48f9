"""The words of a story: which are small, which are one word, and what they hint at."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from evaluator.reading import stem

_WORD = re.compile(r"[^\W\d_]+")
_APOSTROPHE = re.compile(r"['’ʼ`]")
# Ukrainian and Russian nouns gain a vowel in some cases: мушлі, мушель.
_FLEETING_VOWEL = re.compile(r"(?<=\w\w)[оеіё](?=[б-джзк-нп-тф-щ]$)")


class _Vocabulary(NamedTuple):
    cues: re.Pattern[str]
    small: frozenset[str]
    joining: frozenset[str]
    dating: frozenset[str]
    forms: dict[str, str]
    parting: frozenset[str]
    pronouns: frozenset[str]
    linking: frozenset[str]


@cache
def _vocabulary() -> _Vocabulary:
    source = files(__package__).joinpath("cues.toml").read_text(encoding="utf-8")
    languages = list(tomllib.loads(source).values())
    small, joining, dating, pairs, *others = (
        frozenset(word for language in languages for word in language.pop(kind).split())
        for kind in ("small", "joining", "dating", "forms", "parting", "pronouns", "linking")
    )
    forms = dict(pair.split(":") for pair in pairs)
    groups = (f"(?P<{cue}>{pattern})" for cue, pattern in cue_patterns(languages).items())
    return _Vocabulary(
        re.compile(rf"\b(?:{'|'.join(groups)})\b"), small, joining, dating, forms, *others
    )


def cue_patterns(languages: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """Turn each cue's lists of words, one for each language, into one regular expression."""
    patterns = {}
    for cue in languages[0]:
        entries = (entry.strip() for language in languages for entry in language[cue].split(","))
        patterns[cue] = re.sub(r"(?<!\.)\*", r"\\w*", "|".join(entries))
    return patterns


def plain(text: str) -> str:
    """Put a text in lower case, with single spaces and no apostrophes, as cues are written."""
    return " ".join(_APOSTROPHE.sub("", unicodedata.normalize("NFC", text).casefold()).split())


def cues_in(text: str) -> frozenset[str]:
    found = _vocabulary().cues.finditer(plain(text))
    return frozenset(match.lastgroup for match in found if match.lastgroup)


@cache
def clause_break() -> re.Pattern[str]:
    """Give the pattern of the punctuation and the words at which a clause ends."""
    return re.compile(rf"[.?!;,](?!\d)|\n|\b(?:{'|'.join(sorted(_vocabulary().parting))})\b")


@cache
def pronouns() -> frozenset[str]:
    return frozenset(map(root, _vocabulary().pronouns))


def leads_to_a_thing(word: str) -> bool:
    return word in _vocabulary().linking


def joins_a_list(gap: str) -> bool:
    return set(gap.replace(",", " ").split()) <= _vocabulary().joining


def leads_to_a_year(text: str) -> bool:
    return not _vocabulary().dating.isdisjoint(text.casefold().split()[-1:])


def words_in(text: str) -> list[str]:
    return _WORD.findall(plain(text))


@lru_cache(maxsize=1 << 16)
def root(word: str) -> str:
    """Stem a word until nothing more comes off, so that "яблука" and "яблук" agree."""
    word = _vocabulary().forms.get(word, word)
    while len(shorter := _FLEETING_VOWEL.sub("", stem(word))) < len(word):
        word = shorter
    return word


def telling_words(text: str) -> list[str]:
    """List all but the small words, as written."""
    small = _vocabulary().small
    return [word for word in words_in(text) if word not in small]


def roots_in(text: str) -> list[str]:
    return [root(word) for word in telling_words(text)]
