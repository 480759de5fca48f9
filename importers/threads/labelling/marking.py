"""Decide which solutions a teacher's remarks are about. In doubt, none gets a label."""

from collections import deque
from collections.abc import Iterable
from datetime import datetime
from functools import partial

from evaluator.tuning.importing import (
    AFTERTHOUGHT,
    AT_ONCE,
    NAME_REACH,
    SAME_WORDING,
    UNNAMED_REACH,
)
from importers.privacy.roster import NameMatch, Roster
from importers.threads.clues import numbers_in, terms_of
from importers.threads.labelling.named_verdicts import NamedVerdict
from importers.threads.labelling.occasions import Occasion, Pupil
from importers.threads.labelling.unnamed_verdicts import UnnamedVerdict
from importers.threads.problem_index import ProblemIndex
from importers.threads.records import Attempt, LabelDoubt, VerdictLink, leave_in_doubt
from importers.threads.remarks import RemarkRuling, TeacherRemark
from importers.vocabulary import ThreadCue

REMEMBERED_ANSWERS = 6  # for each problem
MAX_FRESH = 60
NUMBERS_OF_WORKING = 4


def settle(attempt: Attempt, opinion: RemarkRuling, source: VerdictLink, time: datetime) -> None:
    """Record a verdict on an attempt, in place of any earlier one."""
    result = None if opinion is RemarkRuling.UNCLEAR else opinion is RemarkRuling.CORRECT
    if attempt.result is not None and result is not attempt.result:
        source = VerdictLink.CORRECTION
    if result and not attempt.result and len(attempt.problem.accepted) < REMEMBERED_ANSWERS:
        attempt.problem.accepted += numbers_in(attempt.text)[-1:]
    elif attempt.result and not result:
        for answer in set(numbers_in(attempt.text)[-1:]) & set(attempt.problem.accepted):
            attempt.problem.accepted.remove(answer)
    attempt.answered, attempt.queried = True, False
    attempt.result, attempt.marked_at = result, time
    attempt.source = None if result is None else source
    attempt.doubt = LabelDoubt.UNCLEAR_VERDICT if result is None else None
    attempt.tentative &= result is None


class Marker:
    """Remembers one topic's recent solutions, and labels them as a teacher speaks."""

    def __init__(self, roster: Roster, board: ProblemIndex) -> None:
        self._roster = roster
        self._board = board
        self.pupils: dict[str, Pupil] = {}
        self.fresh: deque[Attempt] = deque(maxlen=MAX_FRESH)  # since the teacher last spoke freely
        self.asked_at = -1  # the position of the last question that no teacher has answered
        self.guessed_at = -1  # the position of the last possible answer not taken for work
        self.disputed_at = -1  # the position where a pupil last called something wrong
        self.teacher_at = -1
        self._just_marked: list[Attempt] = []
        self._marked_time: datetime | None = None

    def waiting(self) -> list[Attempt]:
        return [attempt for attempt in self.fresh if not attempt.answered]

    def hear(self, remarks: list[TeacherRemark], occasion: Occasion) -> tuple[list[Attempt], int]:
        """Label the solutions spoken of. Returns them, and how many verdicts found no solution."""
        _join_vocative(remarks, occasion)
        _drop_bystanders(remarks, occasion)
        touched: list[Attempt] = []
        lost = 0
        for remark in sorted(remarks, key=_turn):
            if remark.is_about_news and not occasion.replied:
                continue
            targets, source = self._targets(remark, occasion)
            targets = [t for t in targets if t not in touched or remark.names]
            if remark.opinion is None:
                if source is not VerdictLink.NEXT_MESSAGE:
                    for target in targets:
                        target.queried |= not target.answered
                        target.answered = True
                    leave_in_doubt(targets, LabelDoubt.UNCLEAR_VERDICT)
                if (
                    source is VerdictLink.REPLY
                    and ThreadCue.NEGATION in remark.grammar
                    and not touched
                ):
                    _reopen(targets, occasion.time)
                continue
            lost += not targets and remark.explicit
            for target in targets:
                if _may_change(target, remark):
                    settle(
                        target, _opinion_of(target, remark, remark.opinion), source, occasion.time
                    )
                target.answered = True
            touched += targets
        self._just_marked, self._marked_time = touched, occasion.time
        return touched or occasion.replied, lost

    def _targets(
        self, remark: TeacherRemark, occasion: Occasion
    ) -> tuple[list[Attempt], VerdictLink]:
        if remark.names:
            targets: list[Attempt] = []
            for name in remark.names:
                targets += self._of_name(name, remark, occasion)
            only_reply = targets and all(target in occasion.replied for target in targets)
            return targets, VerdictLink.REPLY if only_reply else VerdictLink.NAME
        if occasion.is_reply:
            return self._of_reply(remark, occasion), VerdictLink.REPLY
        if remark.opinion is None:
            return [], VerdictLink.NEXT_MESSAGE
        targets = self._unaddressed(remark, occasion)
        return targets, VerdictLink.GROUP if len(targets) > 1 else VerdictLink.NEXT_MESSAGE

    def _of_reply(self, remark: TeacherRemark, occasion: Occasion) -> list[Attempt]:
        replied = occasion.replied
        if not replied:
            return []
        own = self.pupils[replied[0].author].attempts if replied[0].author in self.pupils else ()
        if remark.says(ThreadCue.TRY):
            return _tried([a for a in own if a.problem is replied[0].problem], remark.numbers)
        if remark.numbers:
            numbered = _numbered([*own, *replied], remark.numbers)
            if numbered or len(replied) > 1 or remark.says(ThreadCue.MARKER):
                return numbered
        if remark.says(ThreadCue.BOTH) and len(replied) == 1:
            others = [a for a in own if not a.answered and a.problem is not replied[0].problem]
            return replied + others[-1:]
        if len(replied) > 1 and remark.opinion is not RemarkRuling.CORRECT:
            return (
                replied
                if remark.says(ThreadCue.BOTH)
                else leave_in_doubt(replied, LabelDoubt.UNCLEAR_PROBLEM)
            )
        return replied

    def _of_name(self, name: NameMatch, remark: TeacherRemark, occasion: Occasion) -> list[Attempt]:
        author = occasion.replied_author
        if author and (author in name.others or (not name.others and len(remark.names) == 1)):
            return self._of_reply(remark, occasion)
        if name.others:
            # A near reading of someone who is here beats a far one, even with nothing to mark.
            people = set(name.people & self.pupils.keys() or name.others)
        else:
            people = self._nameless(alone=len(remark.names) == 1)
        spoke = {p for p in people if p in self.pupils and self._has_new_work(self.pupils[p])}
        found = [a for p in sorted(spoke or people) if (a := self._of_pupil(p, remark, occasion))]
        if len(found) == 1:
            return found[0]
        rivals = (attempt for attempts in found for attempt in attempts)
        return leave_in_doubt(rivals, LabelDoubt.UNCLEAR_PUPIL) if remark.opinion else []

    def _nameless(self, *, alone: bool) -> set[str]:
        """Find whom an unknown name may mean: one shown as a number, or writing as their parent."""
        waiting = {attempt.author for attempt in self.waiting()}
        people = {person for person in waiting if not self._roster.has_given_name(person)}
        speakers = {p for p, pupil in self.pupils.items() if pupil.last_position > self.teacher_at}
        return people | (speakers & waiting) if alone and len(speakers) == 1 else people

    def _has_new_work(self, pupil: Pupil) -> bool:
        return bool(pupil.attempts) and pupil.attempts[-1].position > self.teacher_at

    def _of_pupil(self, person: str, remark: TeacherRemark, occasion: Occasion) -> list[Attempt]:
        pupil = self.pupils.get(person, Pupil())
        attempts = [a for a in pupil.attempts if occasion.time - a.time <= NAME_REACH]
        if not attempts:
            return []
        if remark.says(ThreadCue.TRY):
            tries = [a for a in attempts if a.problem is attempts[-1].problem]
            return _tried(tries, remark.numbers)
        if numbered := _numbered(attempts, remark.numbers):
            return numbered
        likeness = partial(self._likeness, occasion)
        if ThreadCue.RETRACT in remark.cues:
            marked = [attempt for attempt in attempts if attempt.result is not None] or attempts
            return [max(marked, key=lambda a: (likeness(a) >= SAME_WORDING, a.position))]
        just_marked = self._marked_lately(occasion)
        return NamedVerdict(
            remark,
            occasion.time,
            pupil,
            attempts,
            self.teacher_at,
            self.fresh,
            just_marked,
            likeness,
        ).targets()

    def _marked_lately(self, occasion: Occasion) -> list[Attempt]:
        is_recent = self._marked_time and occasion.time - self._marked_time <= AFTERTHOUGHT
        return self._just_marked if is_recent else []

    def _likeness(self, occasion: Occasion, attempt: Attempt) -> float:
        return self._board.overlaps(terms_of(occasion.scan))[attempt.problem]

    def _unaddressed(self, remark: TeacherRemark, occasion: Occasion) -> list[Attempt]:
        recent = [a for a in self.waiting() if occasion.time - a.time <= UNNAMED_REACH]
        if ThreadCue.RETRACT in remark.cues and not recent:
            marked = self._marked_lately(occasion)
            return list(marked) if len(marked) == 1 else []
        waiting = _likely_meant(recent, remark)
        if remark.says(ThreadCue.TRY):
            is_one_pupil = len({(a.author, a.problem) for a in waiting}) == 1
            return _tried(waiting, remark.numbers) if is_one_pupil else []
        if not waiting:
            return []
        at = waiting[-1].position
        guesses = (a.position for a in recent if a.tentative and a.related)
        return UnnamedVerdict(
            remark=remark,
            time=occasion.time,
            waiting=waiting,
            pupils=self.pupils.keys(),
            was_disputed=self.disputed_at > at,
            was_asked_about=self.asked_at > at,
            was_interrupted=max(self.asked_at, self.guessed_at, *guesses) > at,
            was_talked_past=at < self.teacher_at < self._last_spoken(),
        ).targets()

    def _last_spoken(self) -> int:
        return max(pupil.last_position for pupil in self.pupils.values())


def _likely_meant(waiting: list[Attempt], remark: TeacherRemark) -> list[Attempt]:
    """Leave out what may be chatter, and work on other problems than those numbered."""
    if not (remark.says(ThreadCue.BOTH) and len(waiting) == 2):
        waiting = [attempt for attempt in waiting if not attempt.tentative] or waiting[-1:]
    if remark.numbers and not remark.says(ThreadCue.TRY):
        return [attempt for attempt in waiting if attempt.problem.number in remark.numbers]
    return waiting


def _reopen(attempts: list[Attempt], time: datetime) -> None:
    """Put old ✅ marks in doubt.

    A later reply that denies something may take a verdict back in words that are not listed.
    """
    for attempt in attempts:
        if attempt.result and attempt.marked_at and time - attempt.marked_at > AT_ONCE:
            settle(attempt, RemarkRuling.UNCLEAR, VerdictLink.REPLY, time)


def _turn(remark: TeacherRemark) -> int:
    """Order remarks: verdicts by name first, and "both wrong" before the hints that follow it."""
    if remark.names:
        return 2 if remark.opinion is None else 0
    return 1 if remark.says(ThreadCue.BOTH) else 3


def _opinion_of(attempt: Attempt, remark: TeacherRemark, said: RemarkRuling) -> RemarkRuling:
    """Decide what a remark says of one attempt.

    To tell a pupil an answer that is nowhere in their work is to call the work incorrect.
    """
    told = {clause.told for clause in remark.clauses} - {""}
    is_news = told and not any(number in attempt.text for number in told)
    return RemarkRuling.INCORRECT if is_news and ThreadCue.CORRECT not in remark.cues else said


def _may_change(attempt: Attempt, remark: TeacherRemark) -> bool:
    """Whether a remark is firm enough to set or change this attempt's label.

    A "well done" or a hint that follows a verdict does not overturn it.
    """
    numbers = len(numbers_in(attempt.text)) if attempt.related else 0
    if remark.cues == {ThreadCue.PRAISE}:
        is_soft = numbers < NUMBERS_OF_WORKING
    else:
        is_soft = not (remark.explicit or numbers or attempt.pictured)
    if attempt.tentative and is_soft:
        return False  # it may have been news of a football match
    if attempt.result is None or attempt.source is VerdictLink.REACTION:
        return attempt.result is None or ThreadCue.LATER not in remark.cues
    if remark.opinion is RemarkRuling.UNCLEAR:
        return ThreadCue.RETRACT in remark.cues or remark.explicit
    return remark.explicit or bool(
        remark.cues & {ThreadCue.RETRACT, ThreadCue.AGREE, ThreadCue.DISAGREE}
    )


def _numbered(attempts: Iterable[Attempt], numbers: list[int]) -> list[Attempt]:
    latest = {attempt.problem.number: attempt for attempt in attempts if not attempt.tentative}
    return [latest[number] for number in numbers if number in latest]


def _tried(attempts: list[Attempt], numbers: list[int]) -> list[Attempt]:
    """A pupil's first or second attempt at a problem. "Second try" may be the only one seen."""
    return [attempts[min(number, len(attempts)) - 1] for number in numbers if number and attempts]


def _join_vocative(remarks: list[TeacherRemark], occasion: Occasion) -> None:
    """Give the verdict in "No. Will, what about the sign?" to Will."""
    if len(remarks) < 2 or occasion.is_reply:
        return
    first, second = remarks[:2]
    if first.says(ThreadCue.BOTH) or first.says(ThreadCue.EVERYONE) or first.excepted:
        return
    if first.opinion and not first.names and second.opinion is None and len(second.names) == 1:
        first.names = second.names
        del remarks[1]


def _drop_bystanders(remarks: list[TeacherRemark], occasion: Occasion) -> None:
    """Drop names that a reply only talks of, as in "Ann has said it all, this is wrong"."""
    for remark in remarks if occasion.replied else ():
        talked_of = [n for c in remark.clauses if c.other_words and not c.marks for n in c.names]
        remark.names = [name for name in remark.names if name not in talked_of]
