"""Replace the people in a text, whether or not the chat lists them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial

from evaluator.model import Problem
from importers.message import Participant
from importers.privacy.contacts import hide_contacts
from importers.privacy.likeness import (
    WordInContext,
    is_unknown_name,
    looks_personal,
    stands_for_person,
)
from importers.privacy.pseudonyms import PSEUDONYM, Pseudonyms
from importers.privacy.roster import CAPITALISED, OUTSIDER, WORD, Closeness, Roster
from importers.privacy.sightings import Sighting
from importers.privacy.spelling import given_name, inflections, is_eponym, skeleton
from importers.vocabulary import ThreadCue, alternatives, everyday_words, fold, is_lesson_word

SOMEONE = "[name]"
MAX_LEFTOVERS = 10_000

STAND_IN = re.compile(
    rf"\[(?:name|phone|email|link|handle|card|chat|file|id)\]|{PSEUDONYM.pattern}"
)
_PIECE = re.compile(rf"({STAND_IN.pattern})|{WORD.pattern}")
_LITERAL = re.compile(r"(?<![\w.])@?(?=[\w#]{0,60}?[\d_.])\w[\w.#]{2,60}\w")
_PERSON = rf"(?:{PSEUDONYM.pattern}|{re.escape(SOMEONE)})"
_FULL_NAME = re.compile(rf"@?{_PERSON}(?:[ -]{_PERSON})*")
_USER_NAME = re.compile(
    r"(?<![\w.@\[-])(?=[a-z.]*[\d_]|[a-z]+\.[a-z])[a-z][\w.]{3,30}\w", re.IGNORECASE
)
# Who sent a problem in is no character of it: "…? From Bartholomew", "(від Оленки)".
_CREDIT = re.compile(
    rf"(?:^|(?<=[,.!?(—–\n]))\s*(?i:{alternatives(ThreadCue.CREDIT)}) {CAPITALISED}"
    rf"(?:(?: and | і | и |, | ){CAPITALISED}){{0,3}}(?=[^\w,]*$|\s*[:)])"
)
_LATIN = re.compile("[a-zA-Z]")
_STEM = 5  # letters that a character's name keeps in any case


@cache
def _account() -> re.Pattern[str]:
    link = r"(?:[ :,—–-]+(?:is|its|name|me|at|on|це|это|я|мій|мой))*[ :—–-]+"
    return re.compile(rf"(?<!\w)(?:{alternatives(ThreadCue.NETWORK)}){link}$", re.IGNORECASE)


class Anonymiser:
    """Members become their pseudonyms, and other people and contacts become placeholders."""

    def __init__(
        self, key: bytes, people: Roster | Iterable[Participant], titles: Iterable[str] = ()
    ) -> None:
        self.roster = people if isinstance(people, Roster) else Roster(people)
        self.leftovers: Counter[str] = Counter()
        """Capitalised words that were left in, and may be names."""
        self.characters: Counter[str] = Counter()
        """Names that were left in problems, as their stories' characters."""
        self._pseudonyms = Pseudonyms(key)
        for person in sorted(self.roster.names):
            self._pseudonyms.of(person)
        self._characters: set[str] = set()
        self._namesakes = lru_cache(maxsize=256)(self._find_namesakes)
        # A one-word title such as "Algebra" or "7" is also a word of the lesson.
        telling = [title for title in titles if len(title.split()) > 1 or _is_coined(title)]
        telling += [part for title in telling for part in re.findall(r'[«"“](.{4,}?)[»"”]', title)]
        names = "|".join(map(re.escape, sorted(set(telling), key=len, reverse=True)))
        self._titles = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE) if names else None

    def pseudonym(self, person: str) -> str:
        return self._pseudonyms.of(person)

    def problem(self, problem: Problem, private: Sequence[str] = ()) -> Problem:
        statement = self.statement(problem.statement, private)
        answer, reference = (
            text and self.text(text, private, statement=problem.statement)
            for text in (problem.answer, problem.reference)
        )
        return Problem(statement, answer, reference, problem.id)

    def statement(self, text: str, private: Iterable[str] = (), *, story: str = "") -> str:
        """Anonymise a problem. Its characters stay, and are listed, since one may be a person.

        `story` is the problem itself, where the text also has greetings or praise.
        """
        story = _without_credits(story or text)
        for word in WORD.findall(story):
            if word[0].isupper() and skeleton(word) not in self._characters:
                for base in {skeleton(word), skeleton(given_name(word) or word)}:
                    self._characters |= {base, *inflections(base)}
        hidden = self.text(text, private, statement=story)
        for found in WORD.finditer(hidden):
            word = found[0]
            is_odd = is_unknown_name(word) and not WordInContext(found).opens_sentence
            if word.istitle() and word in story and (looks_personal(word) or is_odd):
                self.characters[word] += 1
        return hidden

    def text(self, text: str, private: Iterable[str] = (), *, statement: str = "") -> str:
        """Anonymise a message about `statement`. The messenger marked `private` as contacts."""
        statement = _without_credits(statement)
        if self._titles:
            text = self._titles.sub("[chat]", text)
        if self.roster.literals:
            text = _LITERAL.sub(self._replace_literal, text)
        text = hide_contacts(text, self.roster.phones, statement)
        if _LATIN.search(text):
            text = _USER_NAME.sub(self._replace_user_name, text)
        for piece in private:
            # Messengers take any long number for a phone, and "2.5" or "a.in" for a link.
            if len(piece) > 5 and not re.fullmatch(r"[1-9][\d\s.,:=*/+-]*", piece):
                text = text.replace(piece, "[link]" if WORD.search(piece) else "[phone]")
        hidden = _PIECE.sub(partial(self._replace_word, statement), text)
        return hidden if hidden == text else _FULL_NAME.sub(_shorten, hidden)

    def _replace_literal(self, match: re.Match[str]) -> str:
        person = self.roster.literals.get(match[0].removeprefix("@").lower())
        if person is None or match.string[match.end() : match.end() + 1] == "@":
            return match[0]
        before = match.string[match.start() - 1 : match.start()]
        if before in ("/", "=") and not match[0].isdigit():  # in a link, which goes whole
            return match[0]
        return self.pseudonym(person) if person else "[handle]"

    def _replace_user_name(self, match: re.Match[str]) -> str:
        """Hide a user name that has no "@".

        Without an "@", "gleb2011" differs from "sqrt2025" by the name or the network by it.
        """
        parts = re.findall(r"[a-zA-Z]{3,}", match[0])
        members = (self.roster.match(part) for part in (*parts, "".join(parts)) if part)
        is_name = any(member and not member.doubtful for member in members)
        return "[handle]" if is_name or _account().search(WordInContext(match).before) else match[0]

    def _find_namesakes(self, statement: str) -> frozenset[str]:
        """Find the characters who only share a member's name.

        A story's "Masha" stays, if the class's Maria is never called that.
        """
        forms: set[str] = set()
        for word in WORD.findall(statement):
            member = word.istitle() and self.roster.match(word)
            if member and member.closeness >= Closeness.VARIANT:
                name = given_name(word) or word
                if name not in self.roster.spoken:
                    forms |= {skeleton(word), skeleton(name), *inflections(skeleton(name))}
        return frozenset(forms)

    def _replace_word(self, statement: str, match: re.Match[str]) -> str:
        word = match[0]
        if match[1] or len(word) < 2:
            return word
        member = self.roster.match(word)
        if member:
            is_far = member.closeness >= Closeness.VARIANT
            if is_far and skeleton(word) in self._namesakes(statement):
                return word
            if Sighting(WordInContext(match), member, statement, self.roster).means_member():
                people = member.people - {OUTSIDER}
                return self.pseudonym(next(iter(people))) if len(people) == 1 else SOMEONE
        if not (word[0].isupper() or looks_personal(word) or self.roster.may_shorten(word)):
            return word
        place = WordInContext(match)
        is_credited = (
            place.follows(ThreadCue.CREDIT) and place.is_signature and word not in statement
        )
        if self._is_character(word, statement) and not is_credited:
            return word
        if self._is_outsider(place, statement):
            return SOMEONE
        self._note_if_odd(place)
        return word

    def _note_if_odd(self, place: WordInContext) -> None:
        word = place.word
        is_odd = is_unknown_name(word) and (place.is_signature or not place.opens_sentence)
        if is_odd and (word in self.leftovers or len(self.leftovers) < MAX_LEFTOVERS):
            self.leftovers[word] += 1

    def _is_character(self, word: str, statement: str) -> bool:
        if skeleton(word) in self._characters:
            return True
        if word.isascii() and given_name(word):  # "Sam" for the statement's Samwise
            return word.istitle() and bool(re.search(rf"\b{word}[a-z]", statement))
        return len(word) > _STEM and word.istitle() and word[:_STEM] in statement

    def _is_outsider(self, place: WordInContext, statement: str) -> bool:
        word = place.word
        if looks_personal(word):
            return not (word.istitle() and place.follows(ThreadCue.THEOREM))
        if not word[0].isupper():  # "like anu said"
            is_plain = fold(word) in everyday_words() or is_lesson_word(word)
            is_called = not place.before and self.roster.begins_a_name(word)  # "xio you need"
            return not is_plain and (is_called or place.precedes(ThreadCue.DEED))
        previous = place.previous
        if previous.istitle() and word.istitle() and self._is_given_name(previous, statement):
            return not (is_lesson_word(word) or place.in_formula or is_eponym(word))
        return stands_for_person(place)

    def _is_given_name(self, word: str, statement: str) -> bool:
        return looks_personal(word) and not self._is_character(word, statement)


@lru_cache(maxsize=256)
def _without_credits(statement: str) -> str:
    return _CREDIT.sub("", statement)


def _is_coined(title: str) -> bool:
    return len(title) > 4 and not title.isalpha() and not title.isdigit()


def _shorten(match: re.Match[str]) -> str:
    """One stand-in for a whole name, not one for each of its words."""
    pseudonyms = dict.fromkeys(PSEUDONYM.findall(match[0]))
    return " ".join(pseudonyms) or SOMEONE
