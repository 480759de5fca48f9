"""Who is in a chat, and which words may mean each of them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import permutations

from importers.message import Participant
from importers.privacy.contacts import phone_tail
from importers.privacy.spelling import (
    given_name,
    inflections,
    is_cyrillic,
    pet_forms,
    skeleton,
    variants,
)
from importers.vocabulary import ThreadCue, everyday_words, fold, listed

OUTSIDER = ""
"""The id of everyone who is named in a chat but is not in it."""

WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['’ʼ`](?=[^\W\d_]{2}|[яюєї]))*")
CAPITALISED = r"[A-ZÀ-ÞА-ЯІЇЄҐ][^\W\d_]+(?:['’ʼ-][^\W\d_]{2,})?"
_ADDRESS = re.compile(rf"(?:^|(?<=[,.!] ))({CAPITALISED})(?=[,!]|\.?$| [-—])")
_SMALL_TALK = re.compile(r"\D{1,70}")
_CAMEL_HUMP = re.compile(r"(?<=[a-zа-яії]{3})(?=[A-ZА-ЯІЇЄ][a-zа-яії]{2})")


class Closeness(IntEnum):
    """How a word comes from a name. The closest reading of a word wins."""

    OWN = 0
    OWN_INFLECTED = 1
    VARIANT = 2
    VARIANT_INFLECTED = 3
    GUESS = 4


_WHOLE_NAMES = (Closeness.OWN, Closeness.VARIANT)


@dataclass(frozen=True, slots=True)
class NameMatch:
    people: frozenset[str]  # ids, closest reading only
    others: frozenset[str]  # ids by any reading
    doubtful: bool  # also an ordinary word or a mere guess, so the context must decide
    needs_comma: bool  # at the start of a sentence it is more likely the ordinary word
    closeness: Closeness = Closeness.OWN


@cache
def _not_names() -> frozenset[str]:
    return frozenset(map(fold, (*listed(ThreadCue.TITLE), *listed(ThreadCue.RELATION))))


def name_parts(name: str) -> list[str]:
    words = (*WORD.findall(name), *WORD.findall(_CAMEL_HUMP.sub(" ", name)))
    return [word for word in dict.fromkeys(words) if word[1:] and fold(word) not in _not_names()]


@lru_cache(maxsize=4096)
def _forms(part: str) -> dict[str, Closeness]:
    related = variants(part)
    slavic = {skeleton(name) for name in related if is_cyrillic(name)}
    guesses = pet_forms(part).union(*(pet_forms(name) for name in related if is_cyrillic(name)))
    return (
        dict.fromkeys(guesses, Closeness.GUESS)
        | dict.fromkeys(set().union(*map(inflections, slavic)), Closeness.VARIANT_INFLECTED)
        | dict.fromkeys(map(skeleton, related), Closeness.VARIANT)
        | dict.fromkeys(inflections(skeleton(part)), Closeness.OWN_INFLECTED)
        | {skeleton(part): Closeness.OWN}
    )


class Roster:
    def __init__(self, people: Iterable[Participant] = ()) -> None:
        self.names: dict[str, list[str]] = {}  # by id, the display name first
        self.phones: set[str] = set()
        self.literals: dict[str, str] = {}  # handles and ids in lower case, and whose they are
        self.spoken: set[str] = set()  # listed given names that someone was called by
        self._forms: dict[str, dict[str, Closeness]] = {}
        self._spellings: set[str] = set()
        self._clipped: set[str] = set()  # "Гриш" and "Вань", as friends call Гриша and Ваня
        self._beginnings: set[str] = set()
        self._with_given_name: set[str] = set()
        self.match = lru_cache(maxsize=100_000)(self._match)
        for person in people:
            self.add(person)

    def add(self, person: Participant) -> None:
        if person.id not in self.names:
            self.names[person.id] = []
            own_id = person.id.partition(":")[2]
            for number in re.findall(r"\d{7,}", own_id) if own_id != person.name else ():
                self.literals[number] = self.literals[own_id.lower()] = person.id
        for name in (person.name, *person.aliases):
            self.add_name(person.id, name)

    def add_name(self, person: str, name: str) -> None:
        known = self.names.setdefault(person, [])
        if not name or name in known:
            return
        known.append(name)
        if tail := phone_tail(name):
            self.phones.add(tail)
            return
        handle = name.removeprefix("@")
        is_handle = re.fullmatch(r"[\w.#]{4,}", handle) and re.search(r"[\d_.]", handle)
        if is_handle and WORD.search(handle):
            self.literals[handle.lower()] = person
        for part in name_parts(name):
            # The pieces of "math_fan_09" are not names, but the first of "olena_k" is.
            if not is_handle or variants(part) or (part.istitle() and not _is_everyday(part)):
                self._add_part(person, part)
        for first, second in permutations(name_parts(name)[:3], 2) if not is_handle else ():
            self._add_joined(person, first + second)
        self.match.cache_clear()

    def overhear(self, text: str) -> None:
        """Note the names in small talk, in address or in a signature, but not in a story."""
        if _SMALL_TALK.fullmatch(text):
            words = WORD.findall(text)
        else:
            words = [] if text.islower() else _ADDRESS.findall(text)
        self.spoken.update(filter(None, map(given_name, words)))

    def may_shorten(self, word: str) -> bool:
        """Whether it is short and starts like a member's name, as "anu" does like Ananya."""
        return 3 <= len(word) <= 5 and word[:2] in self._beginnings

    def begins_a_name(self, word: str) -> bool:
        """Whether it is the first letters of a member's name."""
        return any(spelling.startswith(fold(word)) for spelling in self._spellings)

    def has_given_name(self, person: str) -> bool:
        """Whether the export names this person, and does not show a phone or a nickname."""
        return person in self._with_given_name

    def spell_out_handles(self, text: str) -> str:
        """Write each known @handle as its owner's display name."""

        def display_name(match: re.Match[str]) -> str:
            owner = self.literals.get(match[1].lower())
            return self.names[owner][0] if owner and self.names[owner] else match[0]

        return re.sub(r"@([\w.]*\w)", display_name, text)

    def _add_part(self, person: str, part: str) -> None:
        related = variants(part)
        if related:
            self._with_given_name.add(person)
        self._beginnings.add(fold(part)[:2])
        self._spellings.update(map(fold, (part, *related)))
        self._spellings.update(f"{fold(name)}y" for name in related if len(name) > 3)  # "joshy"
        self._clipped.update(
            fold(name[:-1]) + "ь" * name.endswith("я")
            for name in (part, *related)
            if len(name) > 3 and name.endswith(("а", "я"))
        )
        for form, closeness in _forms(part).items():
            owners = self._forms.setdefault(form, {})
            owners[person] = min(closeness, owners.get(person, closeness))

    def _add_joined(self, person: str, joined: str) -> None:
        """Add a whole name in one word, as hashtags and user names have it."""
        self._spellings.add(fold(joined))
        self._forms.setdefault(skeleton(joined), {})[person] = Closeness.OWN

    def _match(self, word: str) -> NameMatch | None:
        base, plain = skeleton(word), fold(word)
        owners = self._forms.get(base)
        if not owners or len(word) < 2:
            return None
        closeness = min(owners.values())
        spelled = plain in self._spellings
        everyday = plain in everyday_words()
        guessed = _is_guess(word, closeness, spelled=spelled)
        if _means_something_else(word, closeness, spelled=spelled, guessed=guessed):
            return None
        is_call = plain in self._clipped and not everyday
        is_short_guess = guessed and closeness not in _WHOLE_NAMES and len(base) < 5
        is_own = spelled and closeness is Closeness.OWN
        return NameMatch(
            people=frozenset(person for person, how in owners.items() if how is closeness),
            others=frozenset(owners),
            doubtful=everyday or (guessed and not (is_call and len(word) > 3)),
            needs_comma=(everyday and not is_own) or (is_short_guess and not is_call),
            closeness=closeness,
        )


def _is_guess(word: str, closeness: Closeness, *, spelled: bool) -> bool:
    """Whether the word is so short that it may share a name's letters by chance."""
    letters = len(skeleton(word))
    if is_cyrillic(word):
        return len(word) < 3 or (closeness is Closeness.GUESS and letters < 6)
    # English words end in "e", "a" and "i" too, and short skeletons are easily shared.
    return not spelled and letters < (5 if closeness in _WHOLE_NAMES else 7)


def _means_something_else(word: str, closeness: Closeness, *, spelled: bool, guessed: bool) -> bool:
    """Whether it is an ordinary word, or another name: "Оленка" is not made from "Оля"."""
    is_ordinary = _is_everyday(word) and not spelled and (guessed or not is_cyrillic(word))
    return is_ordinary or (closeness is Closeness.GUESS and bool(given_name(word)))


def _is_everyday(word: str) -> bool:
    return fold(word) in everyday_words()
