"""Decide which solutions a teacher's remarks are about. In doubt, none gets a label."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from importers.privacy.roster import NameMatch, Roster
from importers.threads.classify import MessageKind
from importers.threads.clues import numbers_in, terms_of
from importers.threads.problem_index import NEXT_LESSON, ProblemIndex
from importers.threads.records import Attempt, Doubt, VerdictLink
from importers.threads.remarks import Ruling, TeacherRemark
from importers.vocabulary import Cue, Scan

NAME_REACH = timedelta(days=7)
UNNAMED_REACH = timedelta(days=2)
AFTERTHOUGHT = timedelta(minutes=30)
AT_ONCE = timedelta(minutes=10)
LONG_BEFORE = timedelta(hours=2)
REMEMBERED_ATTEMPTS = 12  # for each pupil
REMEMBERED_ANSWERS = 6  # for each problem
MAX_FRESH = 60
NUMBERS_OF_WORKING = 4


@dataclass(slots=True)
class Pupil:
    attempts: deque[Attempt] = field(default_factory=lambda: deque(maxlen=REMEMBERED_ATTEMPTS))
    last_kind: MessageKind = MessageKind.CHATTER
    last_position: int = -1
    asked_at: int = -1


@dataclass(slots=True)
class Occasion:
    """Where a teacher's message stands."""

    time: datetime
    scan: Scan
    replied: list[Attempt]
    is_reply: bool  # to a pupil, or to a message that the export lacks
    replied_author: str | None = None


def settle(attempt: Attempt, opinion: Ruling, source: VerdictLink, time: datetime) -> None:
    """The last verdict stands."""
    result = None if opinion is Ruling.UNCLEAR else opinion is Ruling.CORRECT
    if attempt.result is not None and result is not attempt.result:
        source = VerdictLink.CORRECTION
    if result and not attempt.result and len(attempt.problem.accepted) < REMEMBERED_ANSWERS:
        attempt.problem.accepted += numbers_in(attempt.text)[-1:]
    attempt.answered, attempt.queried = True, False
    attempt.result, attempt.marked_at = result, time
    attempt.source = None if result is None else source
    attempt.doubt = Doubt.UNCLEAR_VERDICT if result is None else None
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
        """Returns the solutions spoken of, and how many verdicts found no solution."""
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
                    _doubt(targets, Doubt.UNCLEAR_VERDICT)
                if source is VerdictLink.REPLY and Cue.NEGATION in remark.grammar and not touched:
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
        if remark.says(Cue.TRY):
            return _tried([a for a in own if a.problem is replied[0].problem], remark.numbers)
        if remark.numbers:
            numbered = _numbered([*own, *replied], remark.numbers)
            if numbered or len(replied) > 1 or remark.says(Cue.MARKER):
                return numbered
        if remark.says(Cue.BOTH) and len(replied) == 1:
            others = [a for a in own if not a.answered and a.problem is not replied[0].problem]
            return replied + others[-1:]
        if len(replied) > 1 and remark.opinion is not Ruling.CORRECT:
            return replied if remark.says(Cue.BOTH) else _doubt(replied, Doubt.UNCLEAR_PROBLEM)
        return replied

    def _of_name(self, name: NameMatch, remark: TeacherRemark, occasion: Occasion) -> list[Attempt]:
        author = occasion.replied_author
        unknown = not name.others
        if author and (author in name.others or (unknown and len(remark.names) == 1)):
            return self._of_reply(remark, occasion)
        if unknown:  # perhaps someone whom the export shows as a phone number
            nameless = {a.author for a in self.waiting()}
            people = {person for person in nameless if not self._roster.has_given_name(person)}
            speakers = {
                p for p, pupil in self.pupils.items() if pupil.last_position > self.teacher_at
            }
            if len(speakers) == len(remark.names) == 1:  # or a child who writes as their parent
                people |= speakers & nameless
        else:
            # A near reading of someone who is here beats a far one, even with nothing to mark.
            people = set(name.people & self.pupils.keys() or name.others)
        spoke = {p for p in people if p in self.pupils and self._has_new_work(self.pupils[p])}
        found = [a for p in sorted(spoke or people) if (a := self._of_pupil(p, remark, occasion))]
        if len(found) == 1:
            return found[0]
        rivals = (attempt for attempts in found for attempt in attempts)
        return _doubt(rivals, Doubt.UNCLEAR_PUPIL) if remark.opinion else []

    def _has_new_work(self, pupil: Pupil) -> bool:
        return bool(pupil.attempts) and pupil.attempts[-1].position > self.teacher_at

    def _of_pupil(self, person: str, remark: TeacherRemark, occasion: Occasion) -> list[Attempt]:
        pupil = self.pupils.get(person)
        attempts = [
            attempt
            for attempt in (pupil.attempts if pupil else ())
            if occasion.time - attempt.time <= NAME_REACH
        ]
        if not pupil or not attempts:
            return []
        if remark.says(Cue.TRY):
            return _tried(
                [a for a in attempts if a.problem is attempts[-1].problem], remark.numbers
            )
        if numbered := _numbered(attempts, remark.numbers):
            return numbered
        if Cue.RETRACT in remark.cues:
            marked = [attempt for attempt in attempts if attempt.result is not None]
            return self._most_like(marked or attempts, occasion)
        pending = [a for a in attempts if not a.answered] or attempts[-1:]
        certain = [a for a in pending if not a.tentative]
        is_stale = not certain or pending[-1].time - certain[-1].time > LONG_BEFORE
        pending = pending[-1:] if is_stale else certain
        last = pending[-1]
        if last is not attempts[-1] and attempts[-1].answered:
            # The teacher has passed over these once already.
            return [a for a in pending if self._likeness(a, occasion) >= 1][-1:]
        if last.superseded and not last.answered:
            return _doubt([last], Doubt.UNCLEAR_ATTEMPT) if remark.opinion else []
        is_fresh = last.position > self.teacher_at
        if pupil.asked_at > last.position and not (remark.explicit and is_fresh):
            return []  # more likely the answer to that question
        moved_on = pupil.last_position > last.position and pupil.last_kind is not MessageKind.NUDGE
        if moved_on and not is_fresh and not (remark.explicit and last in self.fresh):
            return _doubt([last], Doubt.UNCLEAR_VERDICT) if remark.opinion else []
        if last.answered and not remark.explicit:
            return []
        if last.result is not None and last.source is not VerdictLink.REACTION:
            says_otherwise = remark.opinion is (Ruling.INCORRECT if last.result else Ruling.CORRECT)
            is_same_day = occasion.time - last.time <= NEXT_LESSON
            overturns = says_otherwise and is_same_day and not moved_on
            return [last] if overturns or self._is_afterthought(last, occasion) else []
        rivals = list({a.problem: a for a in pending if a in self.fresh or a is last}.values())
        if len(rivals) == 1:
            return [last]
        if len(remark.names) == 1 and (remark.says(Cue.BOTH) or remark.says(Cue.EVERYONE)):
            return rivals
        alike = [attempt for attempt in rivals if self._likeness(attempt, occasion) >= 0.7]
        if len(alike) == 1:
            return alike
        if last.time - max(a.time for a in rivals if a is not last) > LONG_BEFORE:
            return [last]
        return _doubt(rivals, Doubt.UNCLEAR_PROBLEM) if remark.opinion else []

    def _is_afterthought(self, attempt: Attempt, occasion: Occasion) -> bool:
        recently = self._marked_time and occasion.time - self._marked_time <= AFTERTHOUGHT
        return bool(recently) and attempt in self._just_marked

    def _likeness(self, attempt: Attempt, occasion: Occasion) -> float:
        return self._board.overlaps(terms_of(occasion.scan))[attempt.problem]

    def _most_like(self, attempts: list[Attempt], occasion: Occasion) -> list[Attempt]:
        return [max(attempts, key=lambda a: (self._likeness(a, occasion) >= 1, a.position))]

    def _unaddressed(self, remark: TeacherRemark, occasion: Occasion) -> list[Attempt]:
        waiting = [a for a in self.waiting() if occasion.time - a.time <= UNNAMED_REACH]
        if Cue.RETRACT in remark.cues and not waiting:
            recent = [a for a in self._just_marked if self._is_afterthought(a, occasion)]
            return recent if len(recent) == 1 else []
        guesses = (a.position for a in waiting if a.tentative and a.related)
        interrupted_at = max(self.asked_at, self.guessed_at, *guesses)
        if not (remark.says(Cue.BOTH) and len(waiting) == 2):
            waiting = [attempt for attempt in waiting if not attempt.tentative] or waiting[-1:]
        if remark.says(Cue.TRY):
            is_one_pupil = len({(a.author, a.problem) for a in waiting}) == 1
            return _tried(waiting, remark.numbers) if is_one_pupil else []
        if remark.numbers:
            waiting = [attempt for attempt in waiting if attempt.problem.number in remark.numbers]
        if not waiting:
            return []
        last = waiting[-1]
        if remark.cues == {Cue.LATER} or not remark.is_plain_verdict:
            return []
        if self.disputed_at > last.position and remark.opinion is Ruling.CORRECT:
            return _doubt(waiting, Doubt.UNCLEAR_PUPIL)  # it may be the critic who is correct
        is_late = occasion.time - last.time > LONG_BEFORE
        wordy = (c.other_words and (c.marks or not remark.explicit) for c in remark.clauses)
        if is_late and (last.tentative or any(wordy)):
            return []  # "Great work yesterday. Books in today."
        if not remark.explicit and (self.asked_at > last.position or remark.says(Cue.EVERYONE)):
            return []
        if last.position < self.teacher_at < self._last_spoken() and not remark.explicit:
            return _doubt(waiting, Doubt.UNCLEAR_ATTEMPT)  # it may be for what was said since
        if remark.excepted:
            return self._all_but(remark, waiting)
        if remark.says(Cue.BOTH) and len(waiting) > 1:
            return waiting if len(waiting) == 2 else _doubt(waiting, Doubt.UNCLEAR_PUPIL)
        if remark.says(Cue.EVERYONE) and len(waiting) > 1:
            has_exception = any(
                c.other_words > 1 or Cue.MENTION in c.grammar for c in remark.clauses
            )
            return _doubt(waiting, Doubt.UNCLEAR_PUPIL) if has_exception else waiting
        if interrupted_at > last.position:  # the verdict may be for what came after
            return _doubt(waiting, Doubt.UNCLEAR_ATTEMPT)
        others = [a for a in waiting if (a.author, a.problem) != (last.author, last.problem)]
        if not others or (
            occasion.time - last.time <= AT_ONCE and last.time - others[-1].time > LONG_BEFORE
        ):
            return [last]
        return _doubt(waiting, Doubt.UNCLEAR_PUPIL)

    def _last_spoken(self) -> int:
        return max(pupil.last_position for pupil in self.pupils.values())

    def _all_but(self, remark: TeacherRemark, waiting: list[Attempt]) -> list[Attempt]:
        """As in "Everyone except Ben is right", when they all solved one problem."""
        left_out = [name.others & self.pupils.keys() for name in remark.excepted]
        is_plain = not any(clause.other_words for clause in remark.clauses)
        if not (is_plain and all(left_out)) or len({a.problem for a in waiting}) > 1:
            return _doubt(waiting, Doubt.UNCLEAR_PUPIL)
        latest = {attempt.author: attempt for attempt in waiting}
        return [a for a in latest.values() if not any(a.author in people for people in left_out)]


def _reopen(attempts: list[Attempt], time: datetime) -> None:
    """A later reply that denies something may take a verdict back in words that are not listed."""
    for attempt in attempts:
        if attempt.result and attempt.marked_at and time - attempt.marked_at > AT_ONCE:
            settle(attempt, Ruling.UNCLEAR, VerdictLink.REPLY, time)


def _turn(remark: TeacherRemark) -> int:
    """Verdicts by name are heard first, and "both wrong" before the hints that follow it."""
    if remark.names:
        return 2 if remark.opinion is None else 0
    return 1 if remark.says(Cue.BOTH) else 3


def _opinion_of(attempt: Attempt, remark: TeacherRemark, said: Ruling) -> Ruling:
    """To tell a pupil an answer that is nowhere in their work is to call the work incorrect."""
    told = {clause.told for clause in remark.clauses} - {""}
    is_news = told and not any(number in attempt.text for number in told)
    return Ruling.INCORRECT if is_news and Cue.CORRECT not in remark.cues else said


def _may_change(attempt: Attempt, remark: TeacherRemark) -> bool:
    """A "well done" or a hint that follows a verdict does not overturn it."""
    numbers = len(numbers_in(attempt.text)) if attempt.related else 0
    if remark.cues == {Cue.PRAISE}:
        is_soft = numbers < NUMBERS_OF_WORKING
    else:
        is_soft = not (remark.explicit or numbers or attempt.pictured)
    if attempt.tentative and is_soft:
        return False  # it may have been news of a football match
    if attempt.result is None or attempt.source is VerdictLink.REACTION:
        return attempt.result is None or Cue.LATER not in remark.cues
    if remark.opinion is Ruling.UNCLEAR:
        return Cue.RETRACT in remark.cues or remark.explicit
    return remark.explicit or bool(remark.cues & {Cue.RETRACT, Cue.AGREE, Cue.DISAGREE})


def _numbered(attempts: Iterable[Attempt], numbers: list[int]) -> list[Attempt]:
    latest = {attempt.problem.number: attempt for attempt in attempts if not attempt.tentative}
    return [latest[number] for number in numbers if number in latest]


def _tried(attempts: list[Attempt], numbers: list[int]) -> list[Attempt]:
    """A pupil's first or second attempt at a problem. "Second try" may be the only one seen."""
    return [attempts[min(number, len(attempts)) - 1] for number in numbers if number and attempts]


def _doubt(attempts: Iterable[Attempt], why: Doubt) -> list[Attempt]:
    for attempt in attempts:
        if attempt.result is None:
            attempt.doubt = why
    return []


def _join_vocative(remarks: list[TeacherRemark], occasion: Occasion) -> None:
    """In "No. Will, what about the sign?" the verdict is Will's."""
    if len(remarks) < 2 or occasion.is_reply:
        return
    first, second = remarks[:2]
    if first.says(Cue.BOTH) or first.says(Cue.EVERYONE) or first.excepted:
        return
    if first.opinion and not first.names and second.opinion is None and len(second.names) == 1:
        first.names = second.names
        del remarks[1]


def _drop_bystanders(remarks: list[TeacherRemark], occasion: Occasion) -> None:
    """In the reply "Ann has said it all, this is wrong", the verdict is not Ann's."""
    for remark in remarks if occasion.replied else ():
        talked_of = [n for c in remark.clauses if c.other_words and not c.marks for n in c.names]
        remark.names = [name for name in remark.names if name not in talked_of]
