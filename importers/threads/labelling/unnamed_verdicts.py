"""Which waiting solutions a verdict is about, when it names nobody and replies to nothing."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from datetime import datetime

from evaluator.rules import Rule, first_rule
from evaluator.tuning.importing import AT_ONCE, LONG_BEFORE
from importers.threads.records import Attempt, LabelDoubt, leave_in_doubt
from importers.threads.remarks import RemarkRuling, TeacherRemark
from importers.vocabulary import ThreadCue


@dataclass(frozen=True, slots=True, kw_only=True)
class UnnamedVerdict:
    """A remark, the solutions that wait, and what has happened since the last of them."""

    remark: TeacherRemark
    time: datetime
    waiting: list[Attempt]
    pupils: Set[str]
    was_disputed: bool
    was_asked_about: bool
    was_interrupted: bool
    was_talked_past: bool
    """The teacher has spoken since, and then a pupil."""

    @property
    def last(self) -> Attempt:
        return self.waiting[-1]

    def targets(self) -> list[Attempt]:
        rule = first_rule(_RULES, self)
        return rule.outcome(self) if rule else _unclear_pupil(self)


def _nothing(case: UnnamedVerdict) -> list[Attempt]:
    return []


def _unclear_pupil(case: UnnamedVerdict) -> list[Attempt]:
    return leave_in_doubt(case.waiting, LabelDoubt.UNCLEAR_PUPIL)


def _unclear_attempt(case: UnnamedVerdict) -> list[Attempt]:
    return leave_in_doubt(case.waiting, LabelDoubt.UNCLEAR_ATTEMPT)


def _is_no_verdict(case: UnnamedVerdict) -> bool:
    return case.remark.cues == {ThreadCue.LATER} or not case.remark.is_plain_verdict


def _is_late_small_talk(case: UnnamedVerdict) -> bool:
    """Whether it is like "Great work yesterday. Books in today."."""
    remark = case.remark
    wordy = (c.other_words and (c.marks or not remark.explicit) for c in remark.clauses)
    return case.time - case.last.time > LONG_BEFORE and (case.last.tentative or any(wordy))


def _is_soft_and_general(case: UnnamedVerdict) -> bool:
    return not case.remark.explicit and (
        case.was_asked_about or case.remark.says(ThreadCue.EVERYONE)
    )


def _stands_alone(case: UnnamedVerdict) -> bool:
    last = case.last
    others = [a for a in case.waiting if (a.author, a.problem) != (last.author, last.problem)]
    is_prompt = case.time - last.time <= AT_ONCE
    return not others or (is_prompt and last.time - others[-1].time > LONG_BEFORE)


def _all_but_those_named(case: UnnamedVerdict) -> list[Attempt]:
    """Read "Everyone except Ben is right", when they all solved one problem."""
    left_out = [name.others & case.pupils for name in case.remark.excepted]
    is_plain = not any(clause.other_words for clause in case.remark.clauses)
    if not (is_plain and all(left_out)) or len({a.problem for a in case.waiting}) > 1:
        return _unclear_pupil(case)
    latest = {attempt.author: attempt for attempt in case.waiting}
    return [a for a in latest.values() if not any(a.author in people for people in left_out)]


def _everyone(case: UnnamedVerdict) -> list[Attempt]:
    has_exception = any(
        c.other_words > 1 or ThreadCue.MENTION in c.grammar for c in case.remark.clauses
    )
    return _unclear_pupil(case) if has_exception else case.waiting


_RULES: tuple[Rule[UnnamedVerdict, Callable[[UnnamedVerdict], list[Attempt]]], ...] = (
    Rule("it is no verdict", _is_no_verdict, _nothing),
    Rule(
        "it may be a critic who is correct",
        lambda case: case.was_disputed and case.remark.opinion is RemarkRuling.CORRECT,
        _unclear_pupil,
    ),
    Rule("it is small talk, long after", _is_late_small_talk, _nothing),
    Rule("it is soft, and for a question or the class", _is_soft_and_general, _nothing),
    Rule(
        "it is soft, and may be for what was said since",
        lambda case: case.was_talked_past and not case.remark.explicit,
        _unclear_attempt,
    ),
    Rule("it leaves some pupils out", lambda case: case.remark.excepted, _all_but_those_named),
    Rule(
        "it says both",
        lambda case: case.remark.says(ThreadCue.BOTH) and len(case.waiting) > 1,
        lambda case: case.waiting if len(case.waiting) == 2 else _unclear_pupil(case),
    ),
    Rule(
        "it says everyone",
        lambda case: case.remark.says(ThreadCue.EVERYONE) and len(case.waiting) > 1,
        _everyone,
    ),
    Rule("it may be for what came after", lambda case: case.was_interrupted, _unclear_attempt),
    Rule("one solution stands alone", _stands_alone, lambda case: [case.last]),
)
