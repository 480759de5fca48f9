"""When a verdict may be given without the teacher, as ordered tables of named rules.

The first rule that applies decides. One that asks is named after its `Doubt`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from evaluator.derivation import Derivation
from evaluator.evidence.finding import Case, Indicator
from evaluator.evidence.methods import Footing, Support
from evaluator.evidence.misreading import FIRM, is_denied, lists_candidates
from evaluator.evidence.progress import is_unfinished
from evaluator.evidence.reasons import argues_by_examples, is_told_in_words
from evaluator.methods.hybrid.study import Evidence, Study
from evaluator.model import Doubt, Options
from evaluator.reading import Match
from evaluator.rules import Rule, first_rule
from evaluator.tuning import grading as tuning

_LONGEST_SIGN_OFF = 60
_WORD = re.compile(r"[^\W\d_]{3,}")
_BETWEEN_NUMBERS = re.compile(r"\d.{0,80}[=<>≤≥].{0,80}\d")


class Ruling(Enum):
    PASS = auto()
    FAIL = auto()
    ASK = auto()
    WEIGH = auto()
    """Be sure if the learnt probability is high enough, and else ask for the rule's reason."""


@dataclass(frozen=True)
class Facts:
    """What the rules may ask about one solution."""

    work: Derivation
    evidence: Evidence
    study: Study
    options: Options
    concluded: bool

    @property
    def case(self) -> Case:
        return self.evidence.standing.case

    @cached_property
    def support(self) -> Support:
        return self.study.methods.support(self.work)

    @cached_property
    def unfinished(self) -> bool:
        match, answer = self.evidence.standing.match, self.work.reading.answer
        is_undone = match is Match.WRONG_FORM and answer is not None and answer.unfinished
        if match not in (Match.WRONG_VALUE, Match.UNKNOWN) and not is_undone:
            return False
        if self.case is Case.OPEN or _ends_unread(self):
            return False
        faulty = self.has(Indicator.IRRELEVANT) or self.has(Indicator.UNTRACED)
        return is_unfinished(
            self.work,
            self.study.quantities,
            self.study.methods,
            concluded=self.concluded,
            faulty=faulty,
        )

    def has(self, feature: Indicator) -> bool:
        return any(finding.feature is feature for finding in self.evidence.findings)


def _ends_unread(facts: Facts) -> bool:
    """Whether no answer was found, and the end of the text, where it would be, was not read."""
    reading = facts.work.reading
    if reading.answer or facts.evidence.standing.certain or facts.case is Case.OPEN:
        return False
    read_to = max([token.span[1] for token in reading.tokens], default=0)
    unread_to = max([end for _, end in reading.unread], default=-1)
    return unread_to >= read_to or len(reading.text) - read_to > _LONGEST_SIGN_OFF


def _has_unread_answer(facts: Facts) -> bool:
    answer, key = facts.work.reading.answer, facts.study.answers.key
    if facts.evidence.standing.certain:
        return False
    return (answer is not None and not answer.whole) or (key is not None and not key.whole)


def _has_doubtful_answer(facts: Facts) -> bool:
    answer = facts.work.reading.answer
    if answer is None or answer.hedge:
        return False
    is_doubtful = answer.doubtful and not facts.evidence.standing.certain
    return is_doubtful or is_denied(facts.work) or lists_candidates(facts.work)


def _lacks_a_witness(facts: Facts) -> bool:
    """Whether algebra has no false line, and its wrong value was only picked out of the prose."""
    work, answer = facts.work, facts.work.reading.answer
    if not work.algebra.task or work.false_links or answer is None or answer.explicitness in FIRM:
        return False
    is_wrong_value = facts.evidence.standing.match is Match.WRONG_VALUE
    last_line = work.reading.text.rstrip().rpartition("\n")[2]
    return is_wrong_value and len(_WORD.findall(last_line)) > 1


def _is_argued(facts: Facts) -> bool:
    """Whether it is an argument too long to be judged by its wording."""
    is_long = len(facts.work.reading.tokens) > tuning.LONGEST_JUDGED_BY_WORDING
    return facts.study.answers.proof or is_long


def _is_by_examples(facts: Facts) -> bool:
    return argues_by_examples(facts.work, facts.study.answers.proof)


def _has_unread_step(facts: Facts) -> bool:
    """Whether a claim about numbers was left unread, and so may be false."""
    unread = (facts.work.reading.text[slice(*span)] for span in facts.work.reading.unread)
    return any(_BETWEEN_NUMBERS.search(text) for text in unread)


def _is_explained_in_words(facts: Facts) -> bool:
    return is_told_in_words(facts.work) and not _is_argued(facts)


def _has_footing(footing: Footing) -> Callable[[Facts], bool]:
    return lambda facts: facts.support.footing is footing


def _always(_: Facts) -> bool:
    return True


_ANY_CASE: tuple[Rule[Facts, Ruling], ...] = (
    Rule(Doubt.NO_KEY, lambda facts: facts.study.blind, Ruling.ASK),
    Rule(Doubt.KEY_IN_DOUBT, lambda facts: facts.evidence.standing.disputed, Ruling.ASK),
    Rule(Doubt.UNREAD, _ends_unread, Ruling.ASK),
    Rule(Doubt.UNFINISHED, lambda facts: facts.unfinished, Ruling.ASK),
    Rule(Doubt.UNREAD, _has_unread_answer, Ruling.ASK),
    Rule(Doubt.UNCLEAR_ANSWER, _has_doubtful_answer, Ruling.ASK),
)
_ANSWER_SUFFICES: Rule[Facts, Ruling] = Rule(
    Doubt.LOW_CONFIDENCE,
    lambda facts: not facts.options.working_required and not facts.work.false_links,
    Ruling.WEIGH,
)
_BY_CASE: dict[Case, tuple[Rule[Facts, Ruling], ...]] = {
    Case.RIGHT: (
        _ANSWER_SUFFICES,
        Rule(Doubt.PROOF, lambda facts: facts.study.answers.proof, Ruling.ASK),
        Rule(Doubt.FALSE_LINE, lambda facts: facts.work.false_links, Ruling.ASK),
        Rule("refused_new_method", _has_footing(Footing.REFUSED), Ruling.FAIL),
        Rule(Doubt.REFUSED_METHOD, _has_footing(Footing.CONTESTED), Ruling.ASK),
        Rule(Doubt.UNREAD, _has_unread_step, Ruling.ASK),
        Rule("sound_method", _has_footing(Footing.SOUND), Ruling.PASS),
        Rule(Doubt.WORDING, _is_explained_in_words, Ruling.WEIGH),
        Rule(Doubt.NEW_METHOD, _has_footing(Footing.NEW), Ruling.ASK),
        Rule(Doubt.UNCHECKED_LINE, _has_footing(Footing.UNCHECKED), Ruling.ASK),
        Rule(Doubt.NOT_DERIVED, _always, Ruling.ASK),
    ),
    Case.BARE: (_ANSWER_SUFFICES, Rule(Doubt.BARE_ANSWER, _always, Ruling.ASK)),
    Case.CLAIM: (
        _ANSWER_SUFFICES,
        Rule(
            "proven",
            lambda facts: facts.work.algebra.proven and not facts.work.false_links,
            Ruling.PASS,
        ),
        Rule(Doubt.PROOF, _is_argued, Ruling.ASK),
        Rule(Doubt.PROOF, _is_by_examples, Ruling.ASK),
        Rule(Doubt.UNCHECKED_LINE, lambda facts: facts.work.algebra.task, Ruling.ASK),
        Rule(Doubt.WORDING, _always, Ruling.WEIGH),
    ),
    Case.WRONG: (
        Rule(Doubt.UNCLEAR_ANSWER, lambda facts: facts.evidence.standing.unclear, Ruling.ASK),
        Rule("wrong_conclusion", lambda facts: facts.evidence.standing.certain, Ruling.FAIL),
        Rule(Doubt.UNCLEAR_ANSWER, _lacks_a_witness, Ruling.ASK),
        Rule(Doubt.UNCLEAR_ANSWER, _always, Ruling.WEIGH),
    ),
    Case.MISSING: (
        Rule(Doubt.PROOF, lambda facts: facts.study.answers.proof, Ruling.ASK),
        Rule(Doubt.NO_ANSWER, _is_explained_in_words, Ruling.WEIGH),
        Rule(Doubt.NO_ANSWER, _always, Ruling.ASK),
    ),
    Case.UNKEYED: (Rule(Doubt.NO_KEY, _always, Ruling.WEIGH),),
    Case.OPEN: (
        Rule(Doubt.PROOF, _is_argued, Ruling.ASK),
        Rule(Doubt.WORDING, _always, Ruling.WEIGH),
    ),
}


def deciding_rule(facts: Facts) -> Rule[Facts, Ruling]:
    """Find the rule that decides. Each table ends with one that always applies."""
    rules = (*_ANY_CASE, *_BY_CASE[facts.case])
    return first_rule(rules, facts) or rules[-1]
