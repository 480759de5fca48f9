"""Replace the people in a text, whether or not the chat lists them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial

from evaluator.model import Problem
from importers.message import Person
from importers.privacy.contacts import hide_contacts
from importers.privacy.pseudonyms import Pseudonyms
from importers.privacy.roster import OUTSIDER, WORD, Closeness, NameMatch, Roster
from importers.privacy.spelling import given_name, inflections, is_eponym, is_formal_name, skeleton
from importers.vocabulary import Cue, everyday_words, fold, listed

SOMEONE = "[name]"
MAX_LEFTOVERS = 10_000

STAND_IN = re.compile(r"\[(?:name|phone|email|link|handle|card|chat|file|id)\]|\bP-[0-9a-f]{6,}\b")
_PIECE = re.compile(rf"({STAND_IN.pattern})|{WORD.pattern}")
_LITERAL = re.compile(r"(?<![\w.])@?\w[\w.#]{2,60}\w")
_PERSON = rf"(?:P-[0-9a-f]{{6,}}|{re.escape(SOMEONE)})"
_FULL_NAME = re.compile(rf"@?{_PERSON}(?:[ -]{_PERSON})*")
_PATRONYMIC = re.compile(
    r".{2,}(?:(?:[оеє]вич|ьич|лліч)(?:а|у|е|ем|еві|і)?|(?:[іїое]вн|ллічн|ничн)(?:а|и|і|у|о|ою|е|ы|ой)"
    r"|[oe]v[iy]ch|[ioe]vna)"
)
_SURNAME = re.compile(r".{2,}(?:енк(?:о|ом|ові)|(?:[чшщц]у|[нлр]ю)к(?:а|у|ом|ові)?|enko|chuk)")
_SENTENCE_START = re.compile(r"(?:^|[.!?\n:)])[\s\"«(]*$")
_LAST_WORD = re.compile(r"([^\W\d_]+)\.? $")
_NEXT_WORD = re.compile(r"(?:['’]s)? ([^\W\d_]+)")
_ADDRESSED = re.compile(r"\s*(?:[,!?]|$)")
_FORMULA = re.compile(r"[\d=+*/^²(]")


@cache
def _cue_words(cue: Cue) -> re.Pattern[str]:
    return re.compile("|".join(listed(cue)).replace("*", r"\w*"), re.IGNORECASE)


@lru_cache(maxsize=100_000)
def _looks_personal(word: str) -> bool:
    """Whether a word that no member's name explains is a name by its own shape."""
    plain = fold(word)
    if plain in everyday_words() or len(word) < 3 or is_eponym(word):
        return False
    if word.istitle():
        return bool(given_name(word) or _SURNAME.fullmatch(plain) or is_patronymic(word))
    return len(word) > 4 and is_formal_name(word)


def is_patronymic(word: str) -> bool:
    """Also true of adjectives such as "Основна", unless what they are made from is a name."""
    plain = fold(word)
    if not _PATRONYMIC.fullmatch(plain):
        return False
    father = re.sub(r"(?:[іїоеє]в[ни]|ьич|іч|нич|[ioe]v[niy]).{0,4}$", "", plain)
    return "вич" in plain or any(given_name(father + end) for end in ("", "о", "й", "я", "а", "ь"))


class Anonymiser:
    """Members become their pseudonyms, and other people and contacts become placeholders."""

    def __init__(
        self, key: bytes, people: Roster | Iterable[Person], titles: Iterable[str] = ()
    ) -> None:
        self.roster = people if isinstance(people, Roster) else Roster(people)
        self.leftovers: Counter[str] = Counter()
        """Capitalised words that were left in, and may be names."""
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

    def statement(self, text: str, private: Iterable[str] = ()) -> str:
        """Anonymise a problem. Names in it that are no member's are its characters, and stay."""
        for word in WORD.findall(text):
            if word[0].isupper() and skeleton(word) not in self._characters:
                for base in {skeleton(word), skeleton(given_name(word) or word)}:
                    self._characters |= {base, *inflections(base)}
        return self.text(text, private, statement=text)

    def text(self, text: str, private: Iterable[str] = (), *, statement: str = "") -> str:
        """`private`: pieces that the messenger marked as contacts. `statement`: its problem."""
        if self._titles:
            text = self._titles.sub("[chat]", text)
        if self.roster.literals:
            text = _LITERAL.sub(self._replace_literal, text)
        text = hide_contacts(text, self.roster.phones)
        for piece in private:
            # Messengers take any long number for a phone, and "2.5" or "a.in" for a link.
            if len(piece) > 5 and not re.fullmatch(r"[1-9][\d\s.,:=*/+-]*", piece):
                text = text.replace(piece, "[link]" if WORD.search(piece) else "[phone]")
        hidden = _PIECE.sub(partial(self._replace_word, self._namesakes(statement)), text)
        return hidden if hidden == text else _FULL_NAME.sub(_shorten, hidden)

    def _replace_literal(self, match: re.Match[str]) -> str:
        person = self.roster.literals.get(match[0].removeprefix("@").lower())
        if person is None or match.string[match.end() : match.end() + 1] == "@":
            return match[0]
        before = match.string[match.start() - 1 : match.start()]
        if before in ("/", "=") and not match[0].isdigit():  # in a link, which goes whole
            return match[0]
        return self.pseudonym(person) if person else "[handle]"

    def _find_namesakes(self, statement: str) -> frozenset[str]:
        """A story's "Masha" stays, if the class's Maria is never called that."""
        forms: set[str] = set()
        for word in WORD.findall(statement):
            member = word.istitle() and self.roster.match(word)
            if member and member.closeness >= Closeness.VARIANT:
                name = given_name(word) or word
                if name not in self.roster.spoken:
                    forms |= {skeleton(word), skeleton(name), *inflections(skeleton(name))}
        return frozenset(forms)

    def _replace_word(self, namesakes: frozenset[str], match: re.Match[str]) -> str:
        word = match[0]
        if match[1] or len(word) < 2:
            return word
        member = self.roster.match(word)
        if member and member.closeness >= Closeness.VARIANT and skeleton(word) in namesakes:
            return word
        if member and self._means_member(match, member):
            people = member.people - {OUTSIDER}
            return self.pseudonym(next(iter(people))) if len(people) == 1 else SOMEONE
        personal = _looks_personal(word)
        if not (personal or word[0].isupper()) or skeleton(word) in self._characters:
            return word
        before = _before(match)
        if personal or (_follows(before, Cue.TITLE) and could_be_surname(word)):
            return SOMEONE
        is_signature = bool(before) and not WORD.search(match.string, match.end())
        if could_be_surname(word) and (is_signature or not _SENTENCE_START.search(before)):
            previous = _LAST_WORD.search(before)
            if previous and "." not in previous[0] and self._is_given_name(previous[1]):
                return SOMEONE
            if word in self.leftovers or len(self.leftovers) < MAX_LEFTOVERS:
                self.leftovers[word] += 1
        return word

    def _is_given_name(self, word: str) -> bool:
        return word.istitle() and _looks_personal(word) and skeleton(word) not in self._characters

    def _means_member(self, match: re.Match[str], member: NameMatch) -> bool:
        word, text = match[0], match.string
        if is_eponym(word):
            following = _NEXT_WORD.match(text, match.end())
            if _follows(_before(match), Cue.THEOREM) or (
                following and _cue_words(Cue.THEOREM).fullmatch(following[1])
            ):
                return False
        if word.isupper() and len(word) <= 4 and word.isascii() and _in_formula(match):
            return False  # the triangle ADA, the segment MO
        if not member.doubtful:
            return word.istitle() or len(word) > 3 or not _in_formula(match)
        before = _before(match)
        addressed = bool(_ADDRESSED.match(text, match.end()))
        if word.istitle():
            return addressed or not (member.needs_comma and _SENTENCE_START.search(before))
        if before.endswith("@") or self._beside_own_name(match, member):
            return True
        greeted = _follows(before, Cue.GREETING)
        if member.needs_comma or fold(word) in everyday_words():
            return addressed and (greeted or not before)
        return not _in_formula(match) and (addressed or greeted or not before)

    def _beside_own_name(self, match: re.Match[str], member: NameMatch) -> bool:
        """In "will tanaka", the surname shows that "will" is a name."""
        neighbours = _LAST_WORD.search(_before(match)), _NEXT_WORD.match(match.string, match.end())
        others = (self.roster.match(found[1]) for found in neighbours if found)
        return not member.needs_comma and any(o and o.people & member.people for o in others)


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 25) : match.start()]


def _follows(before: str, cue: Cue) -> bool:
    previous = _LAST_WORD.search(before)
    return bool(previous and _cue_words(cue).fullmatch(previous[1]))


def _in_formula(match: re.Match[str]) -> bool:
    before = match.string[max(0, match.start() - 2) : match.start()].rstrip()[-1:]
    after = match.string[match.end() : match.end() + 2].lstrip()[:1]
    return bool(_FORMULA.match(before) or after in tuple("=+*/^²("))


def could_be_surname(word: str) -> bool:
    capitalised = word[0].isupper() and not word.isupper()
    return capitalised and len(word) > 2 and not (fold(word) in everyday_words() or is_eponym(word))


def _is_coined(title: str) -> bool:
    return len(title) > 4 and not title.isalpha() and not title.isdigit()


def _shorten(match: re.Match[str]) -> str:
    """One stand-in for a whole name, not one for each of its words."""
    pseudonyms = dict.fromkeys(re.findall(r"P-[0-9a-f]+", match[0]))
    return " ".join(pseudonyms) or SOMEONE
