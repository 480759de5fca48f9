"""What can be seen in a chat message without reading its mathematics."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

from evaluator.reading.intents import cues
from evaluator.reading.intents.cues import Cue
from evaluator.reading.lexing.lexicon import detect_language, look_up, stem
from evaluator.reading.statements import read_statement

_READ_AT_EACH_END = 500
"""Characters. What a long message is for shows at its start or its end."""

_CONTACT = re.compile(r"https?://\S+|\b[\w.]{1,64}@\w\S*|@\w+|(?<![\w)])\+\d[\d ()-]{10,}\d(?! ?=)")
_SMILEY = re.compile(r"(?<!\S)(?:<3+|[:;=]-?[)(DP3]+|x[dD]+)(?=\s*$|\s+[^\W\d_]{2})")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_OPERAND_END, _OPERAND_START = r"[\w)\]}|'′%°!$€£.]", r"[-−–+±(\[{|√∛∅∞$€£\\.\w]"
_RELATION = re.compile(rf"{_OPERAND_END}\s*(?:[=≈≠≤≥∈]|[<>]=?|[-=]>|[→⇒])\s*(?={_OPERAND_START})")
_CALCULATION = re.compile(
    r"[\d)²³] ?[-−–+*/×·÷^] ?[$£€(√]?\d|\d [:xх] \d|\d[xх]\d|[√∫]|\\[a-z]{3}"
    r"|(?<![^\W\d_])[^\W\d_](?:[²³^]| ?[+*/] ?\w)|\d[a-zхπ] ?[-−+]|\) ?\("
)
_BLANK = re.compile(r"[-–—=+*/×·:(]\s*\?|\?(?=\s*[=+*×·/)])")
_SENTENCE = re.compile(r"(?:[^.!?\n;]|(?<=\d)\.(?=\d))+[.!?\n;]*")
_CLAUSE_BREAK = re.compile(r",(?!\d)|:\s|\s[-–—]\s(?=\D)|(?<=[\d)])\s+(?=[^\W\d_]{2})")
_IN_FORMULA = re.compile(
    r"\\[a-zA-Z]+|(?<=[\d=+*/^√])[^\W\d_]{1,3}\b|\b[^\W\d_]{1,3}(?=[=+*/^(²³\d])|\b[A-Z]{2,4}\b"
)
_VOCATIVE = re.compile(r"(?:^|^[^\W\d_]{2,5},? )([A-ZА-ЯІЇЄ][a-zа-яіїє]{2,}),")
_PROSE = re.compile(r"[^\W\d_]{3}")
_UP_TO_THE_LAST_NUMBER = re.compile(r"^.*\d")
_MOCKING_FACES = "😂🤣😭🙈🤦💀"
_OPENING_WORDS_SKIPPED = 3
_TOPICAL_CUES = (Cue.OPINION, Cue.EVERYDAY, Cue.SOCIAL, Cue.STUCK, Cue.CLASSMATE, Cue.HINT)


@dataclass(frozen=True, slots=True)
class Topic:
    """What the problem's statement speaks of."""

    statement: str
    words: str
    stems: frozenset[str]
    numbers: frozenset[str]

    @property
    def asks_yes_or_no(self) -> bool:
        return bool(self.statement) and read_statement(self.statement).yes_no

    @property
    def is_timeless(self) -> bool:
        """Whether it is known, and speaks of no time that an answer could be given in."""
        is_timed = cues.phrases_in(Cue.DURATION, self.words) or "/" in self.statement
        return bool(self.statement) and not is_timed and not re.search(r"\d:\d", self.statement)

    @property
    def is_answered_in_words(self) -> bool:
        if not self.statement:
            return False
        if not self.numbers or cues.phrases_in(Cue.WANTS_WORDS, self.words):
            return True
        if not (
            cues.phrases_in(Cue.WANTS_NUMBER, self.words) or _CALCULATION.search(self.statement)
        ):
            return True
        return self.asks_yes_or_no or "choice" in read_statement(self.statement).topics


@lru_cache(maxsize=256)
def topic_of(statement: str) -> Topic:
    words = cues.plain_words(statement)
    stems = frozenset(map(stem, words))
    return Topic(statement, " ".join(words), stems, frozenset(_NUMBER.findall(statement)))


@dataclass(frozen=True)
class ChatSentence:
    text: str

    @cached_property
    def words(self) -> str:
        return " ".join(cues.plain_words(self.text))

    @cached_property
    def clauses(self) -> list[str]:
        parts = (" ".join(cues.plain_words(part)) for part in _CLAUSE_BREAK.split(self.text))
        return [part for part in parts if part]

    @property
    def has_question_mark(self) -> bool:
        return "?" in self.text

    @cached_property
    def only_wants_a_verdict(self) -> bool:
        """Whether it ends in "is that right?" or in a result and a question mark."""
        *before, last = self.clauses or [""]
        ending = cues.without(last, Cue.ADDRESS)
        if any(cues.phrases_in(Cue.QUESTION, clause) for clause in before):
            return False
        if cues.is_phrase(Cue.CHECK_REQUEST, ending):
            return True
        is_worded = self.opens_asking or cues.phrases_in(Cue.QUESTION, self.words)
        return not is_worded and not _PROSE.search(cues.without(ending, Cue.ANSWER))

    @cached_property
    def opens_asking(self) -> bool:
        """Whether it opens as a question does, perhaps after "hi miss" or "but"."""
        words = self.words.split()
        for skipped, word in enumerate(words[: _OPENING_WORDS_SKIPPED + 1]):
            if cues.opens_with(Cue.QUESTION_OPENING, " ".join(words[skipped : skipped + 6])):
                return True
            if not _may_precede_question(word, words[skipped + 1 : skipped + 2]):
                break
        return False

    @cached_property
    def asks(self) -> bool:
        """Whether it asks for something other than a verdict."""
        if self.only_wants_a_verdict and not self.opens_asking:
            return False
        if cues.is_phrase(Cue.CHECK_REQUEST, cues.without(self.words, Cue.ADDRESS)):
            return False
        worded = self.opens_asking or cues.phrases_in(Cue.QUESTION, self.words)
        return bool(self.has_question_mark or worded or self._asks_after_a_sum)

    @property
    def _asks_after_a_sum(self) -> bool:
        """Whether a question in words follows a calculation and a comma."""
        calculation, comma, rest = self.text.partition(", ")
        is_prose = len(_PROSE.findall(rest)) > 2 and not _RELATION.search(rest)
        return bool(comma and is_prose) and "=" in calculation and ChatSentence(rest).opens_asking


def _may_precede_question(word: str, following: list[str]) -> bool:
    if any(cues.is_phrase(Cue.ADDRESS, each) for each in (word, *following)):
        return True
    return cues.is_phrase(Cue.SOCIAL, word) or cues.is_phrase(Cue.CONJUNCTION, word)


class Signs:
    """The signs in one message. Each is worked out only when a rule asks for it."""

    def __init__(self, text: str, statement: str = "", names: Collection[str] = ()) -> None:
        if len(text) > 2 * _READ_AT_EACH_END:
            text = f"{text[:_READ_AT_EACH_END]} {text[-_READ_AT_EACH_END:]}"
        self.mentions_someone = re.search(r"(?<!\S)@\w", text) is not None
        self.text = _SMILEY.sub(" ", _CONTACT.sub(" ", text)).strip()
        self.topic = topic_of(statement)
        self._names = names
        self._tokens = cues.plain_words(self.text)
        self.joined = " ".join(self._tokens)
        self._found: dict[Cue, bool] = {}

    def has(self, *wanted: Cue) -> bool:
        """Whether it has a phrase of any of these cues. The statement's own words are no sign."""
        return any(self._has(cue) for cue in wanted)

    def before(self, cue: Cue) -> str:
        """Return its plain words up to the first of the cue's phrases."""
        return cues.before(cue, self.joined)

    def _has(self, cue: Cue) -> bool:
        if cue not in self._found:
            words = cues.without(self.joined, Cue.HINT_MENTION) if cue is Cue.HINT else self.joined
            phrases = cues.phrases_in(cue, words) if self.words else []
            if cue in _TOPICAL_CUES:
                phrases = [p for p in phrases if not all(map(self._is_stated, p.split()))]
            self._found[cue] = bool(phrases)
        return self._found[cue]

    def _is_stated(self, word: str) -> bool:
        return stem(word) in self.topic.stems

    # Words

    @cached_property
    def words(self) -> list[str]:
        """Its words of prose, without the letters of its formulas."""
        text = _IN_FORMULA.sub(" ", self.text) if self.has_mathematics else self.text
        return [word for word in cues.plain_words(text) if len(word) > 1 and word.isalpha()]

    @cached_property
    def stated_words(self) -> int:
        """How many different words of substance it shares with the statement."""
        shared = {word for word in self.words if len(word) > 2 and self._is_stated(word)}
        return sum(not cues.is_phrase(Cue.SMALL, word) for word in shared)

    @cached_property
    def stray_words(self) -> int:
        """How many of its words belong neither to the problem nor to giving an answer."""
        rest = cues.without(
            self.joined, Cue.OWN_WORK, Cue.ANSWER, Cue.SOCIAL, Cue.ADDRESS, Cue.MATHS
        )
        return sum(
            not (self._is_stated(w) or cues.is_phrase(Cue.SMALL, w) or self._is_mathematical(w))
            for w in rest.split()
            if w in self.words
        )

    @cached_property
    def has_answer_word(self) -> bool:
        """Whether it has a word that can be an answer by itself: "isosceles", "likely"."""
        language = detect_language(self.text)
        terms = (look_up(word, language).meaning.term for word in self.words)
        return any(term and term[0] != "month" for term in terms)

    def _is_mathematical(self, word: str) -> bool:
        found = look_up(word, detect_language(self.text))
        meaning = found.meaning
        return bool(found.numeral or meaning.unit or meaning.operator or meaning.function)

    @property
    def mocks(self) -> bool:
        return self.has(Cue.MOCKING) or any(face in self.text for face in _MOCKING_FACES)

    @property
    def last_words(self) -> str:
        """What it says after its last number."""
        return _UP_TO_THE_LAST_NUMBER.sub("", self.joined).strip()

    @property
    def is_personal(self) -> bool:
        own_life = cues.phrases_in(Cue.PERSONAL, cues.without(self.joined, Cue.OWN_WORK))
        return any(not self._is_stated(phrase) for phrase in own_life)

    @cached_property
    def names_a_classmate(self) -> bool:
        names = {word for name in self._names for word in cues.plain_words(name)[:1]}
        if called := _VOCATIVE.match(self.text):
            name = called[1].lower()
            is_known = any(cues.is_phrase(cue, name) for cue in Cue)
            if not is_known and self.has(Cue.NO, Cue.SOCIAL, Cue.DENIAL):
                names.add(name)
        stems = {stem(name) for name in names if len(name) > 2} - self.topic.stems
        named = (word for word in self.words if stem(word) in stems)
        return self.mentions_someone or any(not cues.is_phrase(Cue.SMALL, w) for w in named)

    # Mathematics

    @cached_property
    def relations(self) -> int:
        """How many equations and inequalities it has."""
        return len(_RELATION.findall(self.text))

    @property
    def has_equation(self) -> bool:
        return self.relations > 0

    @cached_property
    def has_mathematics(self) -> bool:
        return self.has_equation or _CALCULATION.search(self.text) is not None

    @property
    def ends_in_an_operand(self) -> bool:
        """Whether its only number is something to multiply or divide by, and so no result."""
        if not self._tokens or [*filter(str.isdigit, self._tokens)] != self._tokens[-1:]:
            return False
        language = detect_language(self.text)
        return any(look_up(w, language).meaning.operator in ("*", "/") for w in self._tokens[-3:-1])

    @cached_property
    def amounts(self) -> list[str]:
        """Its numbers, but for those that name something ("page 4") or say when ("in 5 min")."""
        language, tokens = detect_language(self.text), self._tokens
        found = []
        for place, token in enumerate(tokens):
            spelt = not token.isdigit() and not cues.is_phrase(Cue.SMALL, token)
            is_number = token.isdigit() or (spelt and look_up(token, language).numeral)
            if is_number and not self._is_aside(tokens[place - 1 : place], tokens[place + 1 :][:1]):
                found.append(token)
        return found

    def _is_aside(self, before: list[str], after: list[str]) -> bool:
        if any(cues.is_phrase(Cue.LABEL, w) and not self._is_stated(w) for w in before + after):
            return True
        lasts = any(cues.is_phrase(Cue.DURATION, word) for word in after)
        if self.has(Cue.EVERYDAY, Cue.OPINION):
            is_hour = any(cues.is_phrase(Cue.AT_TIME, word) for word in before)
            return lasts or (is_hour and "%" not in self.text)
        return lasts and self.topic.is_timeless

    @cached_property
    def new_amounts(self) -> list[str]:
        return [amount for amount in self.amounts if amount not in self.topic.stems]

    @property
    def uses_the_givens(self) -> bool:
        """Whether it has a number of the statement, or the statement has none to use."""
        return not self.topic.numbers or len(self.new_amounts) < len(self.amounts)

    # Questions

    @cached_property
    def sentences(self) -> list[ChatSentence]:
        return [ChatSentence(text) for text in _SENTENCE.findall(_BLANK.sub(" ", self.text))]

    @cached_property
    def questions(self) -> list[ChatSentence]:
        """The sentences that ask something, but for those that the writer goes on to answer."""
        if not self.words:
            return []
        every = self.sentences
        return [s for n, s in enumerate(every) if s.asks and not self._is_rhetorical(s, every[n:])]

    def _is_rhetorical(self, asking: ChatSentence, rest: list[ChatSentence]) -> bool:
        """Whether it is copied from the statement, heads a step, or is a "Why? Because…"."""
        if len(rest) > 1 and asking.words.count(" ") > 1 and asking.words in self.topic.words:
            return True
        if cues.phrases_in(Cue.QUESTION, asking.words):
            return False
        following = " ".join(sentence.text for sentence in rest[1:])
        if cues.opens_with(Cue.BECAUSE, " ".join(cues.plain_words(following[:40]))):
            return True
        heading, colon, step = asking.text.partition(":")
        is_worked = _RELATION.search(following or (step if colon else ""))
        opening = " ".join(word for word in cues.plain_words(heading) if not word.isdigit())
        return bool(is_worked) and cues.opens_with(Cue.HEADING, opening)
