"""What a teacher's message says, and of whom."""

from dataclasses import dataclass, field
from enum import Enum, auto

from importers.privacy.roster import NameMatch, Roster
from importers.threads.clauses import Clause, VerdictWord, read_clauses
from importers.threads.turns_of_phrase import POSITIVE
from importers.vocabulary import Scan, ThreadCue, Vocabulary

MAX_VERDICT_LENGTH = 2000

_NEGATIVE = frozenset({ThreadCue.INCORRECT, ThreadCue.DISAGREE})
_EXPLICIT = frozenset({ThreadCue.CORRECT, ThreadCue.INCORRECT})


class RemarkRuling(Enum):
    CORRECT = auto()
    INCORRECT = auto()
    UNCLEAR = auto()  # mixed, put off, or taken back with nothing in its place


@dataclass(slots=True)
class TeacherRemark:
    """The clauses that are about the same people and problems."""

    clauses: list[Clause] = field(default_factory=list)
    names: list[NameMatch] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    cues: set[ThreadCue] = field(default_factory=set)  # of its verdict words
    grammar: set[ThreadCue] = field(default_factory=set)
    opinion: RemarkRuling | None = None
    explicit: bool = False
    """Said in words that can only be a verdict, unlike "yes" or "lovely"."""

    @property
    def excepted(self) -> list[NameMatch]:
        return [name for c in self.clauses if ThreadCue.EXCEPT in c.grammar for name in c.mentioned]

    @property
    def is_plain_verdict(self) -> bool:
        """Whether the verdict is the point, unlike in "Head your pages correctly tomorrow"."""
        return any(
            clause.marks and clause.other_words <= (3 if index == 0 else 1)
            for index, clause in enumerate(self.clauses)
        )

    @property
    def is_about_news(self) -> bool:
        """Whether it is like "Ann, you forgot your bag", unlike "Correct, and happy birthday"."""
        return ThreadCue.NEWS in self.grammar and any(
            ThreadCue.NEWS in c.grammar and (c.marks or not self.explicit) for c in self.clauses
        )

    def says(self, cue: ThreadCue) -> bool:
        """Whether a word such as "both" stands in a clause that gives a verdict or only names."""
        return cue in self.grammar and any(
            cue in c.grammar and (c.marks or not c.other_words) for c in self.clauses
        )


def read_remarks(scan: Scan, roster: Roster) -> list[TeacherRemark]:
    remarks = [TeacherRemark()]
    for clause in read_clauses(scan, roster):
        last = remarks[-1]
        if _changes_subject(last, clause):
            same_pupil = not clause.names and not clause.grammar & {
                ThreadCue.BOTH,
                ThreadCue.EVERYONE,
            }
            last = TeacherRemark(names=list(last.names) if same_pupil else [])
            remarks.append(last)
        last.clauses.append(clause)
        last.cues.update(mark.cue for mark in clause.marks)
        last.grammar |= clause.grammar
        last.names += clause.names
        last.numbers += clause.numbers
    previous = None
    for remark in remarks:
        remark.opinion = _weigh(remark.clauses)
        if ThreadCue.UNFINISHED in remark.grammar and remark.opinion is RemarkRuling.CORRECT:
            remark.opinion = RemarkRuling.UNCLEAR
        remark.explicit = bool(remark.cues & _EXPLICIT)
        if previous and remark.opinion is None and remark.names and _only_says_also(remark):
            remark.opinion, remark.explicit = previous.opinion, previous.explicit
        previous = remark
    return remarks


def _only_says_also(remark: TeacherRemark) -> bool:
    return any(
        ThreadCue.ALSO in clause.grammar and not clause.other_words for clause in remark.clauses
    )


def _changes_subject(remark: TeacherRemark, clause: Clause) -> bool:
    if not (clause.names or clause.numbers) or not remark.clauses:
        return False
    has_subject = bool(remark.names or remark.numbers)
    if not remark.cues:
        finished = clause.opens_sentence or any(c.other_words for c in remark.clauses)
        return has_subject and finished and bool(clause.names)
    starts_afresh = clause.opens_sentence or clause.turn
    if not clause.names and not remark.numbers:
        return bool(clause.marks) and starts_afresh
    return starts_afresh or (has_subject and _starts_another_list(remark, clause))


def _starts_another_list(remark: TeacherRemark, clause: Clause) -> bool:
    """Tell "Ann yes, Bob no" from "Both right, Ann, Bob", where the list goes on."""
    first = next(c for c in remark.clauses if c.names or c.numbers or c.marks)
    verdict_first = bool(first.marks) and not (first.name_first or first.numbers)
    return not verdict_first or bool(clause.marks or clause.other_words)


def _weigh(clauses: list[Clause]) -> RemarkRuling | None:
    before: list[VerdictWord] = []
    after: list[VerdictWord] = []  # after a "but"
    objection: Clause | None = None
    for clause in clauses:
        if clause.contrast and before and objection is None:
            objection = clause
        (after if objection else before).extend(clause.marks)
    cues = [mark.cue for mark in before + after]
    if ThreadCue.RETRACT in cues:
        return _weigh_retraction(cues)
    if not cues:
        return None
    if ThreadCue.LATER in cues:
        return RemarkRuling.UNCLEAR
    if objection and _accepts_in_an_earlier_sentence(clauses, objection) and _NEGATIVE & {*cues}:
        return RemarkRuling.UNCLEAR  # the next sentence may be for someone whose name was missed
    if objection:
        return _weigh_objection(before, {mark.cue for mark in after}, objection)
    opinion = _weigh_plain(cues)
    if (
        opinion is RemarkRuling.INCORRECT
        and ThreadCue.INCORRECT not in cues
        and _says_just_correct(clauses)
    ):
        return RemarkRuling.UNCLEAR  # "No, that's right"
    return opinion


def _weigh_retraction(cues: list[ThreadCue]) -> RemarkRuling:
    """Weigh what follows "sorry, I misread", where the last verdict stands."""
    decided = [cue for cue in cues if cue in POSITIVE | _NEGATIVE | {ThreadCue.HINT}]
    decided = [cue for cue in decided if cue in _EXPLICIT] or decided
    if not decided:
        return RemarkRuling.UNCLEAR
    return RemarkRuling.CORRECT if decided[-1] in POSITIVE else RemarkRuling.INCORRECT


def _accepts_in_an_earlier_sentence(clauses: list[Clause], objection: Clause) -> bool:
    at = next(index for index, clause in enumerate(clauses) if clause is objection)
    start = max(index for index in range(at + 1) if clauses[index].opens_sentence or not index)
    return any(mark.is_firm_yes for clause in clauses[:start] for mark in clause.marks)


def _says_just_correct(clauses: list[Clause]) -> bool:
    return any(
        m.cue is ThreadCue.CORRECT and m.is_firm_yes
        for c in clauses
        if not c.other_words
        for m in c.marks
    )


def _weigh_plain(cues: list[ThreadCue]) -> RemarkRuling:
    if negative := next((cue for cue in cues if cue in _NEGATIVE), None):
        called_correct = ThreadCue.CORRECT in cues[: cues.index(negative)]
        return RemarkRuling.UNCLEAR if called_correct else RemarkRuling.INCORRECT
    if ThreadCue.HINT in cues:
        if cues[0] is ThreadCue.CORRECT:
            return RemarkRuling.CORRECT
        return RemarkRuling.UNCLEAR if POSITIVE.intersection(cues) else RemarkRuling.INCORRECT
    if ThreadCue.PARTIAL in cues and ThreadCue.CORRECT not in cues:
        return RemarkRuling.UNCLEAR
    return RemarkRuling.CORRECT


def _weigh_objection(
    before: list[VerdictWord], after: set[ThreadCue], objection: Clause
) -> RemarkRuling:
    first = _weigh_plain([mark.cue for mark in before])
    if after & _NEGATIVE:
        return RemarkRuling.INCORRECT
    if ThreadCue.CORRECT in after:
        return RemarkRuling.UNCLEAR if first is RemarkRuling.INCORRECT else RemarkRuling.CORRECT
    if first is RemarkRuling.INCORRECT:
        return first
    if any(mark.is_firm_yes for mark in before):
        objects = (
            ThreadCue.HINT in after
            or objection.is_question
            or ThreadCue.NEGATION in objection.grammar
        )
        return RemarkRuling.UNCLEAR if objects else first
    if ThreadCue.HINT in after or any(mark.cue is ThreadCue.PARTIAL for mark in before):
        return RemarkRuling.INCORRECT
    return RemarkRuling.UNCLEAR


def read_verdict(text: str, vocabulary: Vocabulary, *, alone: bool = False) -> bool | None:
    """Read a teacher's reply to one solution: correct, incorrect, or None in any doubt.

    With `alone`, a reply that also says something else, such as "no, use a ruler", is None too.
    """
    if len(text) > MAX_VERDICT_LENGTH:
        return None
    remarks = read_remarks(vocabulary.scan(text), Roster())
    if alone and any(clause.other_words for remark in remarks for clause in remark.clauses):
        return None
    opinions = {remark.opinion for remark in remarks} - {None}
    if opinions in ({RemarkRuling.CORRECT}, {RemarkRuling.INCORRECT}):
        return RemarkRuling.CORRECT in opinions
    return None
