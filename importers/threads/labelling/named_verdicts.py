"""Which of a pupil's solutions a remark that names the pupil is about."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from evaluator.rules import Rule, first_rule
from evaluator.tuning.importing import ALIKE_WORDING, LONG_BEFORE, NEXT_LESSON, SAME_WORDING
from importers.threads.classify import MessageKind
from importers.threads.labelling.occasions import Pupil
from importers.threads.records import Attempt, LabelDoubt, VerdictLink, leave_in_doubt
from importers.threads.remarks import RemarkRuling, TeacherRemark
from importers.vocabulary import ThreadCue


@dataclass
class NamedVerdict:
    """A remark, and the recent solutions of the pupil whom it names."""

    remark: TeacherRemark
    time: datetime
    pupil: Pupil
    attempts: list[Attempt]
    teacher_at: int
    fresh: Collection[Attempt]
    just_marked: Collection[Attempt]
    likeness: Callable[[Attempt], float]
    """How far the teacher's words point at an attempt's problem."""

    def targets(self) -> list[Attempt]:
        rule = first_rule(_RULES, self)
        return rule.outcome(self) if rule else self.doubt(self.rivals, LabelDoubt.UNCLEAR_PROBLEM)

    def doubt(self, attempts: list[Attempt], why: LabelDoubt) -> list[Attempt]:
        return leave_in_doubt(attempts, why) if self.remark.opinion else []

    @cached_property
    def pending(self) -> list[Attempt]:
        """The unanswered attempts, less those that may be chatter beside recent real work."""
        pending = [a for a in self.attempts if not a.answered] or self.attempts[-1:]
        certain = [a for a in pending if not a.tentative]
        is_stale = not certain or pending[-1].time - certain[-1].time > LONG_BEFORE
        return pending[-1:] if is_stale else certain

    @property
    def last(self) -> Attempt:
        return self.pending[-1]

    @cached_property
    def rivals(self) -> list[Attempt]:
        """The latest fresh attempt at each problem."""
        recent = (a for a in self.pending if a in self.fresh or a is self.last)
        return list({attempt.problem: attempt for attempt in recent}.values())

    @property
    def alike(self) -> list[Attempt]:
        return [attempt for attempt in self.rivals if self.likeness(attempt) >= ALIKE_WORDING]

    @property
    def is_fresh(self) -> bool:
        return self.last.position > self.teacher_at

    @property
    def moved_on(self) -> bool:
        """Whether the pupil has since said something other than "please check"."""
        pupil = self.pupil
        return pupil.last_position > self.last.position and pupil.last_kind is not MessageKind.NUDGE


def _was_passed_over(case: NamedVerdict) -> bool:
    return case.last is not case.attempts[-1] and case.attempts[-1].answered


def _answers_a_question(case: NamedVerdict) -> bool:
    has_asked = case.pupil.asked_at > case.last.position
    return has_asked and not (case.remark.explicit and case.is_fresh)


def _may_be_for_later_words(case: NamedVerdict) -> bool:
    is_plainly_for_it = case.remark.explicit and case.last in case.fresh
    return case.moved_on and not case.is_fresh and not is_plainly_for_it


def _is_already_marked(case: NamedVerdict) -> bool:
    return case.last.result is not None and case.last.source is not VerdictLink.REACTION


def _is_for_all_of_them(case: NamedVerdict) -> bool:
    remark = case.remark
    return len(remark.names) == 1 and (
        remark.says(ThreadCue.BOTH) or remark.says(ThreadCue.EVERYONE)
    )


def _others_are_old(case: NamedVerdict) -> bool:
    return case.last.time - max(a.time for a in case.rivals if a is not case.last) > LONG_BEFORE


def _the_one_described(case: NamedVerdict) -> list[Attempt]:
    return [attempt for attempt in case.pending if case.likeness(attempt) >= SAME_WORDING][-1:]


def _second_thought(case: NamedVerdict) -> list[Attempt]:
    last = case.last
    says_otherwise = case.remark.opinion is (
        RemarkRuling.INCORRECT if last.result else RemarkRuling.CORRECT
    )
    overturns = says_otherwise and case.time - last.time <= NEXT_LESSON and not case.moved_on
    return [last] if overturns or last in case.just_marked else []


_RULES: tuple[Rule[NamedVerdict, Callable[[NamedVerdict], list[Attempt]]], ...] = (
    Rule("the teacher passed over it before", _was_passed_over, _the_one_described),
    Rule(
        "the pupil has since given another number",
        lambda case: case.last.superseded and not case.last.answered,
        lambda case: case.doubt([case.last], LabelDoubt.UNCLEAR_ATTEMPT),
    ),
    Rule("it answers the pupil's question", _answers_a_question, lambda _: []),
    Rule(
        "it may be for the pupil's later words",
        _may_be_for_later_words,
        lambda case: case.doubt([case.last], LabelDoubt.UNCLEAR_VERDICT),
    ),
    Rule(
        "soft words on answered work",
        lambda case: case.last.answered and not case.remark.explicit,
        lambda _: [],
    ),
    Rule("it is already marked", _is_already_marked, _second_thought),
    Rule("only one problem waits", lambda case: len(case.rivals) == 1, lambda case: [case.last]),
    Rule("it says both, or all", _is_for_all_of_them, lambda case: case.rivals),
    Rule("its words fit one problem", lambda case: len(case.alike) == 1, lambda case: case.alike),
    Rule("the other problems are old", _others_are_old, lambda case: [case.last]),
)
