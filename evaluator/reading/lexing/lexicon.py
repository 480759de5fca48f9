"""What words mean, from the files in `languages/`.

Pupils mix languages, so a word that the text's own language lacks is looked up in the others.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from evaluator.maths.tree import Unit
from evaluator.maths.units import unit_named

SHORTEST_STEM = 3
SHORTEST_MISSPELT = 7
"""Shorter words have too many real neighbours: "thirty" and "thirsty", "months" and "moths"."""

_CHOICE = re.compile(r"\(([^()]*)\)")
_WORD = re.compile(r"[^\W\d_]{2,}")
_REPEATED_END = re.compile(r"(.)\1+$")
_REPEATED_SYLLABLE = re.compile(r"(..)\1{2,}.?")
_CYRILLIC = re.compile("[а-я]")
_LATIN_TWINS = str.maketrans("aceikopxy", "асеікорху")
_SAMPLE = 160


@dataclass(slots=True, eq=False)
class Meaning:
    """Everything that one word or phrase can mean. Context picks among them."""

    roles: frozenset[str] = frozenset()
    cardinal: Fraction | None = None
    scale: Fraction | None = None
    fraction: Fraction | None = None
    denominator: Fraction | None = None
    multiplier: Fraction | None = None
    operator: str = ""
    function: str = ""
    relation: str = ""
    unit: Unit | None = None
    term: tuple[str, str] | None = None
    """A word answer: its family and its canonical name."""
    constants: tuple[Fraction, ...] = ()


class Word(NamedTuple):
    text: str
    stem: str
    meaning: Meaning
    opens_phrase: bool
    numeral: bool


@dataclass(eq=False)
class Language:
    code: str
    own_letters: frozenset[str]
    decimal_comma: bool
    dash_is_verb: bool
    """A dash between a word and a number means "is" rather than "minus"."""
    suffixes: frozenset[str]
    precedence: int
    """The higher wins a text that could be in either language: "так", "2 год"."""
    reasons: dict[str, str]
    shown: dict[str, str]
    """How to show the neutral name of a unit, a function or a word answer."""
    meanings: dict[str, Meaning] = field(default_factory=dict)


@cache
def languages() -> tuple[Language, ...]:
    folder = files("evaluator.reading") / "languages"
    return tuple(
        load_language(path.name.removesuffix(".toml"), path.read_text(encoding="utf-8"))
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
        if path.name.endswith(".toml")
    )


def load_language(code: str, source: str) -> Language:
    data = tomllib.loads(source)
    endings = data.get("endings", {})
    language = Language(
        code,
        frozenset(data["own_letters"]),
        data["decimal_comma"],
        data["dash_is_verb"],
        frozenset(data["suffixes"].split()),
        data.get("precedence", 0),
        {kind: patterns.format_map(endings) for kind, patterns in data.get("reasons", {}).items()},
        data.get("shown", {}),
    )
    for attribute, value, patterns in _entries(data):
        for form in _forms(patterns.format_map(endings)):
            meaning = language.meanings.setdefault(form, Meaning())
            setattr(meaning, attribute, meaning.roles | value if attribute == "roles" else value)
    return language


def _entries(data: dict[str, Any]) -> Iterator[tuple[str, Any, str]]:
    readers: dict[str, Any] = {
        **dict.fromkeys(("cardinal", "scale", "fraction", "denominator", "multiplier"), Fraction),
        **dict.fromkeys(("operator", "function", "relation"), str),
        "unit": unit_named,
    }
    for attribute, read in readers.items():
        for name, patterns in data.get(attribute + "s", {}).items():
            yield attribute, read(name), patterns
    for role, patterns in data.get("roles", {}).items():
        yield "roles", {role}, patterns
    for family, terms in data.get("terms", {}).items():
        for name, patterns in terms.items():
            yield "term", (family, name), patterns
    for numbers, patterns in data.get("constants", {}).items():
        yield "constants", tuple(map(Fraction, numbers.split())), patterns


def _forms(patterns: str) -> Iterator[str]:
    """Spell out a list such as `go(|es) up, rise`."""
    pending = [pattern.strip() for pattern in patterns.split(",")]
    while pending:
        pattern = pending.pop()
        if choice := _CHOICE.search(pattern):
            before, after = pattern[: choice.start()], pattern[choice.end() :]
            pending.extend(before + option + after for option in choice[1].split("|"))
        else:
            yield pattern


@cache
def reason_phrases(kind: str) -> frozenset[str]:
    """Every language's phrases that mark an `excuse`, a `method` or a `proof`, or are `filler`."""
    listed = (language.reasons[kind] for language in languages() if kind in language.reasons)
    return frozenset(form for patterns in listed for form in _forms(patterns))


def words_in_role(role: str) -> list[str]:
    """Give every language's words that have a role."""
    meanings = (pair for language in languages() for pair in language.meanings.items())
    return sorted({form for form, meaning in meanings if role in meaning.roles})


def detect_language(text: str, fallback: str = "") -> Language:
    """The language that knows most of the text's first words; the code `fallback` wins a tie."""
    sample = text[:_SAMPLE].lower()
    words, letters = set(_WORD.findall(sample)), set(sample)

    def score(language: Language) -> tuple[int, bool, int]:
        known = len(language.meanings.keys() & words)
        own = len(language.own_letters & letters)
        return known + 2 * own, language.code == fallback, language.precedence * bool(known)

    return max(languages(), key=score)


@lru_cache(maxsize=50_000)
def look_up(written: str, language: Language) -> Word:
    text = _plain(written)
    if _CYRILLIC.search(text):
        text = text.translate(_LATIN_TWINS)  # A Latin "c" typed into "см"
    meaning = (
        find_meaning(text, language)
        or _drawn_out(text, language)
        or _misspelt(text, language)
        or Meaning()
    )
    numeral = any(
        value is not None
        for value in (meaning.cardinal, meaning.scale, meaning.fraction, meaning.multiplier)
    )
    return Word(text, stem(text), meaning, text in phrase_openings(), numeral)


def find_meaning(form: str, language: Language) -> Meaning | None:
    for candidate in (language, *languages()):
        if form in candidate.meanings:
            return candidate.meanings[form]
    return None


def stem(word: str) -> str:
    """Give the word without case or ending, so that "Apples" and "apple" are one."""
    word = _plain(word)
    suffixes = _suffixes()
    for cut in range(max(SHORTEST_STEM, len(word) - 4), len(word)):
        if word[cut:] in suffixes:
            return word[:cut]
    return word


@cache
def phrase_openings() -> frozenset[str]:
    """Give every proper beginning of a phrase of several words."""
    phrases = (form.split() for one in languages() for form in one.meanings if " " in form)
    return frozenset(" ".join(words[:end]) for words in phrases for end in range(1, len(words)))


def _plain(word: str) -> str:
    return word.lower().replace("'", "").replace("ё", "е")


@cache
def _suffixes() -> frozenset[str]:
    return frozenset().union(*(language.suffixes for language in languages()))


def _drawn_out(word: str, language: Language) -> Meaning | None:
    """Give the exclamation in "yesss" and "hahahaha"."""
    short = _REPEATED_SYLLABLE.sub(r"\1\1", _REPEATED_END.sub(r"\1", word[:_SAMPLE]))
    meaning = find_meaning(short, language)
    return meaning if meaning and meaning.roles & {"chatter", "yes", "no"} else None


def _misspelt(word: str, language: Language) -> Meaning | None:
    """Give the number, unit, operation or answer word that is one slip away."""
    if len(word) < SHORTEST_MISSPELT - 1:
        return None
    forms = _worth_correcting().get(word[0], ())
    found = process.extractOne(word, forms, scorer=OSA.distance, score_cutoff=1)
    # In English another last letter makes another word: "seventy" and "seventh".
    if found is None or (
        len(word) == len(found[0]) and word[:-1] == found[0][:-1] and word.isascii()
    ):
        return None
    return find_meaning(found[0], language)


@cache
def _worth_correcting() -> dict[str, list[str]]:
    forms: dict[str, list[str]] = {}
    for language in languages():
        for form, meaning in language.meanings.items():
            senses = meaning.cardinal, meaning.scale, meaning.unit, meaning.operator, meaning.term
            matters = any(senses) or meaning.roles & {"answer", "because"}
            if matters and len(form) + bool(meaning.term) >= SHORTEST_MISSPELT:
                forms.setdefault(form[0], []).append(form)
    return forms
