"""Whether a word that no member's name explains is a name all the same."""

import re
from functools import cache, lru_cache

from importers.privacy.spelling import given_name, is_eponym, is_formal_name
from importers.vocabulary import ThreadCue, alternatives, everyday_words, fold, is_lesson_word

_PATRONYMIC = re.compile(
    r".{2,}(?:(?:[оеє]вич|ьич|лліч)(?:а|у|е|ем|еві|і)?|(?:[іїое]вн|ллічн|ничн)(?:а|и|і|у|о|ою|е|ы|ой)"
    r"|[oe]v[iy]ch|[ioe]vna)"
)
_SURNAME = re.compile(
    r".{2,}(?:енк(?:о|ом|ові)|(?:[чшщц]у|[нлр]ю)к(?:а|у|ом|ові)?|швілі|швили|дзе"
    r"|enko|chuk|czyk|czuk|[oe]wski|[oe]wska|shvili|escu)"
)
_SENTENCE_START = re.compile(r"(?:^|[.!?\n:)])[\s\"«(]*$")
_LAST_WORD = re.compile(r"([^\W\d_]+)(\.?) $")
_NEXT_WORD = re.compile(r"(?:['’]s)? ([^\W\d_]+)")
_ADDRESSED = re.compile(r"\s*(?:[,!?]|$)")
_SIGNED_OFF = re.compile(r"(?:,? \d{1,2}[ -]?[^\W\d_](?: кла\w+)?| x+)?[^\w=]*$")
_FORMULA = re.compile(r"[\d=+*/^²(]")
_REACH = 30  # characters


@cache
def _ending_with(cue: ThreadCue) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{alternatives(cue)})\.? $", re.IGNORECASE)


@cache
def _starting_with(cue: ThreadCue) -> re.Pattern[str]:
    return re.compile(rf"(?:['’]s)? (?:{alternatives(cue)})(?!\w)", re.IGNORECASE)


class WordInContext:
    """A word among its neighbours."""

    def __init__(self, match: re.Match[str]) -> None:
        self.word = match[0]
        self._text, self._end = match.string, match.end()
        self.before = self._text[max(0, match.start() - _REACH) : match.start()]

    def follows(self, cue: ThreadCue) -> bool:
        return bool(_ending_with(cue).search(self.before))

    def precedes(self, cue: ThreadCue) -> bool:
        return bool(_starting_with(cue).match(self._text, self._end))

    @property
    def previous(self) -> str:
        """The word just before it in the same sentence, or ""."""
        found = _LAST_WORD.search(self.before)
        return found[1] if found and not found[2] else ""

    @property
    def next(self) -> str:
        found = _NEXT_WORD.match(self._text, self._end)
        return found[1] if found else ""

    @property
    def opens_sentence(self) -> bool:
        return bool(_SENTENCE_START.search(self.before))

    @property
    def ends_sentence(self) -> bool:
        return self._text[self._end : self._end + 1] in ".!?\n"

    @property
    def is_addressed(self) -> bool:
        return bool(_ADDRESSED.match(self._text, self._end))

    @property
    def is_signature(self) -> bool:
        """Whether nothing follows it but a class, as in "Quill, 7B"."""
        return bool(self.before and _SIGNED_OFF.match(self._text, self._end))

    @property
    def in_formula(self) -> bool:
        after = self._text[self._end : self._end + 2].lstrip()[:1]
        return bool(_FORMULA.match(self.before[-2:].rstrip()[-1:]) or after in tuple("=+*/^²("))

    @property
    def names_theorem(self) -> bool:
        return self.follows(ThreadCue.THEOREM) or self.precedes(ThreadCue.THEOREM)


@lru_cache(maxsize=100_000)
def looks_personal(word: str) -> bool:
    """Whether a word is a name by its own shape."""
    plain = fold(word)
    if plain in everyday_words() or len(word) < 3 or is_eponym(word):
        return False
    if word.istitle():
        return bool(given_name(word) or _SURNAME.fullmatch(plain) or is_patronymic(word))
    return len(word) > 4 and is_formal_name(word)


def stands_for_person(place: WordInContext) -> bool:
    """Whether the words around a capitalised one show a person, as in "with Tendai"."""
    if not could_be_surname(place.word) or place.names_theorem:
        return False
    if place.follows(ThreadCue.TITLE):
        return True
    if is_lesson_word(place.word) or place.in_formula:
        return False
    if place.follows(ThreadCue.PRAISE) or (place.follows(ThreadCue.CREDIT) and place.is_signature):
        return True
    if place.follows(ThreadCue.COMPANION) or any(
        map(is_unknown_name, (place.previous, place.next))
    ):
        return True
    return place.precedes(ThreadCue.DEED) and (place.word.isascii() or not place.opens_sentence)


def is_unknown_name(word: str) -> bool:
    return bool(word) and could_be_surname(word) and not is_lesson_word(word)


def could_be_surname(word: str) -> bool:
    capitalised = word[0].isupper() and not word.isupper()
    return capitalised and len(word) > 2 and not (fold(word) in everyday_words() or is_eponym(word))


def is_patronymic(word: str) -> bool:
    """Whether a word is a patronymic.

    Also true of adjectives such as "Основна", unless what they are made from is a name.
    """
    plain = fold(word)
    if not _PATRONYMIC.fullmatch(plain):
        return False
    father = re.sub(r"(?:[іїоеє]в[ни]|ьич|іч|нич|[ioe]v[niy]).{0,4}$", "", plain)
    return "вич" in plain or any(given_name(father + end) for end in ("", "о", "й", "я", "а", "ь"))
