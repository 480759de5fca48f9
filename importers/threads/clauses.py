"""Cut a teacher's message into clauses, each with its names, problem numbers and verdict words."""

import re
from dataclasses import dataclass, field

from evaluator.rules import first_rule
from importers.privacy.roster import NameMatch, Roster
from importers.privacy.spelling import given_name
from importers.threads.turns_of_phrase import POSITIVE, TURNS_OF_PHRASE, MarkInContext
from importers.vocabulary import CuePhrase, Scan, ThreadCue, everyday_words, listed

STRANGER = NameMatch(frozenset(), frozenset(), doubtful=False, needs_comma=False)

# Where a phrase stands under several headings, the earlier one here is its meaning.
_MARKS = (
    *(
        ThreadCue.NEUTRAL,
        ThreadCue.LATER,
        ThreadCue.RETRACT,
        ThreadCue.CORRECT,
        ThreadCue.PARTIAL,
        ThreadCue.INCORRECT,
    ),
    *(ThreadCue.PRAISE, ThreadCue.HINT, ThreadCue.AGREE, ThreadCue.DISAGREE),
)
_GRAMMAR = frozenset(
    {
        ThreadCue.CONTRAST,
        ThreadCue.TURN,
        ThreadCue.NEGATION,
        ThreadCue.CONDITION,
        ThreadCue.ALSO,
        ThreadCue.FILLER,
        ThreadCue.MENTION,
    }
    | {
        ThreadCue.BOTH,
        ThreadCue.EVERYONE,
        ThreadCue.MARKER,
        ThreadCue.ORDINAL,
        ThreadCue.ABOUT,
        ThreadCue.TITLE,
    }
    | {ThreadCue.LIMIT, ThreadCue.UNFINISHED, ThreadCue.NEWS, ThreadCue.THANKS, ThreadCue.EXCEPT}
)
_PLAIN_WORDS = frozenset(
    {ThreadCue.MARKER, ThreadCue.ABOUT, ThreadCue.MENTION, ThreadCue.CONDITION, ThreadCue.NEGATION}
    | {ThreadCue.LIMIT, ThreadCue.UNFINISHED, ThreadCue.NEWS}
)
_HEARD = _GRAMMAR.union(_MARKS)
_SENTENCE_ENDS = frozenset(".!?\n;…")
_CLAUSE_ENDS = frozenset(",:()-")
_THAT = ("що", "что")
_CONJUNCTIONS = ("and", "&", "і", "й", "и", "та")
_MINE = ("my", "свій", "своє", "мій", "моє", "свой", "свое", "мой", "мое")
_OPENING_QUOTES = ('"', "«", "“", "„")
_FIRST_EMOJI = "\u2600"
_NEGATION_REACH = 3  # words
_ADJECTIVES = ("correct", "right", "правильн", "вірн", "верн")
_ORDER = re.compile(r"[а-яіїє]{3,}(?:йте|іть|ите|[аияу]т[иь])|буде|будет|було|было")
_GIVES_ANSWER = re.compile(
    r"\w+ (?:answer|value|result|відповідь|ответ|результат)"
    r"(?: (?:[-:]|is|was|тут|здесь|буде|будет))* (\d+)"
)


@dataclass(slots=True)
class VerdictWord:
    cue: ThreadCue
    of_answer: bool = False  # "the answer is right" leaves room for a "but"
    needs_whole_clause: bool = False

    @property
    def is_firm_yes(self) -> bool:
        is_plus = self.cue is ThreadCue.AGREE and not self.needs_whole_clause
        return is_plus or (self.cue is ThreadCue.CORRECT and not self.of_answer)


@dataclass(slots=True)
class Clause:
    opens_sentence: bool
    contrast: bool = False
    turn: bool = False
    names: list[NameMatch] = field(default_factory=list)
    mentioned: list[NameMatch] = field(default_factory=list)  # spoken of, not spoken to
    numbers: list[int] = field(default_factory=list)
    marks: list[VerdictWord] = field(default_factory=list)
    grammar: set[ThreadCue] = field(default_factory=set)
    told: str = ""  # the number in "the correct answer is 12"
    other_words: int = 0
    name_first: bool = False
    is_question: bool = False


def read_clauses(scan: Scan, roster: Roster) -> list[Clause]:
    return _Reader(scan, roster).read()


class _Reader:
    def __init__(self, scan: Scan, roster: Roster) -> None:
        self._scan = scan
        self._roster = roster
        self._phrases = {p.start: p for p in reversed(scan.phrases) if p.cues & _HEARD}
        self._clauses = [Clause(opens_sentence=True)]
        self._negated_at = self._mention_at = self._name_at = -_NEGATION_REACH - 1

    def read(self) -> list[Clause]:
        at = 0
        while at < len(self._scan.words):
            at = self._step(at)
        for clause in self._clauses:
            _tidy(clause)
        _address_the_thanked(*self._clauses[:2])
        return self._clauses

    def _step(self, at: int) -> int:
        word, clause = self._scan.words[at], self._clauses[-1]
        phrase = self._phrases.get(at)
        if word in ("+", "-") and not self._is_sign(at, phrase):
            phrase = None
        if word == "," and self._word(at + 1) in _THAT and self._is_negated(at):
            clause.grammar.add(ThreadCue.LIMIT)  # "не скажу, що правильно" is one clause
        elif phrase is None and (word in _SENTENCE_ENDS or word in _CLAUSE_ENDS):
            clause.is_question |= word == "?"
            self._open(sentence=word in _SENTENCE_ENDS)
        elif phrase is None and word[0] > _FIRST_EMOJI and clause.other_words:
            self._open(sentence=True)  # it stands for a full stop
        elif (phrase is None or phrase.end == at + 1) and (name := self._name(at)):
            self._add_name(name, at)
        elif phrase:
            return self._add_phrase(phrase)
        elif word.isdecimal() and len(word) < 3 and not clause.other_words:
            clause.numbers.append(int(word))
        else:
            clause.other_words += word[0].isalnum() or word in "=*/+"
        return at + 1

    def _open(self, *, sentence: bool) -> Clause:
        last = self._clauses[-1]
        if last.names or last.numbers or last.marks or last.other_words or last.grammar:
            self._clauses.append(Clause(opens_sentence=sentence))
        else:
            last.opens_sentence |= sentence
        self._negated_at = self._mention_at = -_NEGATION_REACH - 1
        return self._clauses[-1]

    def _word(self, at: int) -> str:
        return self._scan.words[at] if 0 <= at < len(self._scan.words) else "\n"

    def _is_negated(self, at: int) -> bool:
        return at - self._negated_at <= _NEGATION_REACH

    def _is_sign(self, at: int, phrase: CuePhrase | None) -> bool:
        """Whether this "+" or "-" is a verdict rather than an operator or a dash."""
        after = phrase.end if phrase else at + 1
        following = self._word(after)
        if following in _SENTENCE_ENDS or following in (",", ")"):
            return True
        if self._word(at) == "+":
            return not following[0].isdecimal() and (len(following) > 1 or at == 0)
        is_list = self._word(after + 1) in ("+", "-") or self._word(after + 1)[0] > _FIRST_EMOJI
        return self._name_at == at - 1 and is_list and self._name(after) is not None

    def _name(self, at: int) -> NameMatch | None:
        token, word = self._scan.tokens[at], self._scan.words[at]
        if len(word) < 2 or not word[0].isalpha():
            return None
        if token[-2:] in ("'s", "’s"):
            token = token[:-2]
        name = self._roster.match(token)
        if name is None:
            is_stranger = token.istitle() and word not in everyday_words() and given_name(token)
            return STRANGER if is_stranger and at not in self._phrases else None
        if at in self._phrases and self._word(at + 1) != ",":
            return None
        return name if self._stands_as_name(name, at) else None

    def _stands_as_name(self, name: NameMatch, at: int) -> bool:
        """Whether a word that is both a name and an ordinary word is the name here."""
        word, is_set_off = self._scan.words[at], self._word(at + 1) in ",\n+-"
        if name.doubtful and not self._scan.tokens[at][0].isupper():
            return is_set_off or self._word(at - 1) == "@"
        ends_list = self._word(at - 1) in _CONJUNCTIONS and self._name_at == at - 2
        is_listed = ends_list or self._word(at + 1) in _CONJUNCTIONS
        is_name = word not in everyday_words() or word in listed(ThreadCue.SELDOM)
        return (is_listed and is_name) or is_set_off or not name.needs_comma

    def _add_name(self, name: NameMatch, at: int) -> None:
        clause = self._clauses[-1]
        continues, self._name_at = self._name_at == at - 1, at
        if at - self._mention_at <= 2 or (ThreadCue.EXCEPT in clause.grammar and clause.mentioned):
            self._mention_at = at - 1
            clause.mentioned.append(name)
            return
        if continues and clause.names:
            last = clause.names[-1]
            if both := last.others & name.others:  # a given name and its surname
                clause.names[-1] = NameMatch(both, both, doubtful=False, needs_comma=False)
                return
            if name is STRANGER:
                return
        if clause.name_first and clause.marks:  # "Ann + Bob -"
            clause = self._open(sentence=False)
            clause.turn = True
        clause.name_first |= not (clause.marks or clause.other_words)
        clause.names.append(name)

    def _add_phrase(self, phrase: CuePhrase) -> int:
        clause, cues = self._clauses[-1], phrase.cues
        limits = ThreadCue.LIMIT in cues and self._word(phrase.start - 1)[0].isalpha()
        if (ThreadCue.CONTRAST in cues and not limits) or (
            ThreadCue.TURN in cues and not clause.other_words
        ):
            clause = self._open(sentence=False)
            clause.contrast |= ThreadCue.CONTRAST in cues
            clause.turn = True
            return phrase.end
        following = phrase.end + (self._word(phrase.end) == ".")
        if ThreadCue.MARKER in cues and (number := self._word(following)).isdecimal():
            self._add_number(int(number[:4]))
            self._clauses[-1].grammar.add(ThreadCue.MARKER)
            return following + 1
        if phrase.ordinal and ThreadCue.PARTIAL not in cues:
            self._add_number(phrase.ordinal)
            is_try = self._scan.has_at(phrase.end, ThreadCue.TRY)
            # In "second try right, first wrong" the word is said once.
            if is_try or any(ThreadCue.TRY in each.grammar for each in self._clauses):
                self._clauses[-1].grammar.add(ThreadCue.TRY)
            if is_try:
                return phrase.end + 1
        if cue := next((cue for cue in _MARKS if cue in cues), None):
            self._add_mark(cue, phrase)
        elif cues <= _PLAIN_WORDS:
            clause.other_words += ThreadCue.ABOUT not in cues
        self._note_grammar(clause, phrase)
        return phrase.end

    def _note_grammar(self, clause: Clause, phrase: CuePhrase) -> None:
        cues = phrase.cues
        if cues & {ThreadCue.NEGATION, ThreadCue.DISAGREE} and self._denies_the_rest(phrase):
            clause.grammar.add(ThreadCue.UNFINISHED)
        if ThreadCue.NEGATION in cues:
            self._negated_at = phrase.end - 1
        if ThreadCue.MENTION in cues:
            self._mention_at = phrase.end - 1
        clause.grammar |= cues & _GRAMMAR
        if phrase.end - phrase.start > 1 and self._scan.has_at(phrase.start, ThreadCue.BOTH):
            clause.grammar.add(ThreadCue.BOTH)  # "both right"

    def _denies_the_rest(self, phrase: CuePhrase) -> bool:
        """Whether it is like "the first half is, the second is not", unlike "ошибки нет"."""
        before = self._phrases.get(phrase.start - 1)
        closes = not self._word(phrase.end)[0].isalnum() and self._word(phrase.start - 1).isalpha()
        return closes and not (before and before.cues & {ThreadCue.INCORRECT, ThreadCue.HINT})

    def _add_number(self, number: int) -> None:
        clause = self._clauses[-1]
        if clause.numbers and clause.marks:  # "Q1 + Q2 -"
            clause = self._open(sentence=False)
        clause.numbers.append(number)

    def _add_mark(self, cue: ThreadCue, phrase: CuePhrase) -> None:
        clause = self._clauses[-1]
        if self._is_withdrawn(cue, phrase):
            return
        after = self._phrases.get(phrase.end)
        is_word = self._word(phrase.start)[0].isalpha()
        reached = is_word or self._negated_at == phrase.start - 1
        word = MarkInContext(
            cue=cue,
            own=phrase.cues,
            following=after.cues if after else frozenset(),
            following_is_one_word=bool(after and after.end == phrase.end + 1),
            negated=self._is_negated(phrase.start) and reached,
            conditional=ThreadCue.CONDITION in clause.grammar,
            goes_on=self._word(phrase.end)[0].isalnum(),
        )
        if rule := first_rule(TURNS_OF_PHRASE, word):
            if rule.outcome is ThreadCue.NEUTRAL:
                clause.other_words += 1
            elif rule.outcome:
                clause.marks.append(VerdictWord(rule.outcome))
        elif cue is ThreadCue.CORRECT and (told := self._what_is_correct(phrase)) is not None:
            clause.marks.append(VerdictWord(ThreadCue.LATER))
            clause.told = told
        else:
            bare = cue in (ThreadCue.AGREE, ThreadCue.DISAGREE) and is_word
            clause.marks.append(VerdictWord(cue, ThreadCue.PARTIAL in phrase.cues, bare))

    def _is_withdrawn(self, cue: ThreadCue, phrase: CuePhrase) -> bool:
        """Whether a verdict is named and not given, as in `I take back my "correct"`."""
        before = self._word(phrase.start - 1)
        is_named = cue in POSITIVE and (before in _MINE or before in _OPENING_QUOTES)
        return is_named and ThreadCue.RETRACT in self._scan.cues

    def _what_is_correct(self, phrase: CuePhrase) -> str | None:
        """Find what a teacher calls correct, where that is not the pupil's work.

        For "правильна відповідь 12", "12"; for "правильно писати", ""; None for a verdict.
        """
        if not self._word(phrase.start).startswith(_ADJECTIVES):
            return None
        if _ORDER.fullmatch(self._word(phrase.end)):
            return ""
        told = _GIVES_ANSWER.match(" ".join(self._scan.words[phrase.start : phrase.end + 4]))
        return told[1] if told else None


def _address_the_thanked(first: Clause, second: Clause | None = None) -> None:
    """Give the verdict in "Thanks Ann, that's correct" to Ann."""
    only_thanks = ThreadCue.THANKS in first.grammar and not (first.marks or first.other_words)
    if only_thanks and second and second.marks and not (second.names or second.opens_sentence):
        first.names += first.mentioned


def _tidy(clause: Clause) -> None:
    if clause.other_words:
        clause.marks = [mark for mark in clause.marks if not mark.needs_whole_clause]
        if not (
            clause.marks and clause.grammar & {ThreadCue.MARKER, ThreadCue.ABOUT, ThreadCue.TRY}
        ):
            clause.numbers = []
    if ThreadCue.LIMIT in clause.grammar:
        clause.marks = [
            VerdictWord(ThreadCue.PARTIAL) if m.cue in POSITIVE else m for m in clause.marks
        ]
    if clause.is_question:
        doubts = (ThreadCue.INCORRECT, ThreadCue.HINT)
        clause.marks = [VerdictWord(ThreadCue.HINT) for mark in clause.marks if mark.cue in doubts]
    if clause.other_words and not clause.marks and not clause.name_first:
        clause.names = []
