"""What a pupil has handed in: a new attempt, more of the last one, a question, or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.classroom import attempts, deadlines, likeness
from bot.classroom.grading import marking
from bot.classroom.grading.evaluators import Evaluators, Judgement
from bot.classroom.offloading import read_aside
from bot.classroom.refusal import Refusal
from bot.events import Attachment
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import (
    DECIDED,
    SOLUTIONS,
    Mark,
    MarkedBy,
    Piece,
    Reason,
    Submission,
)
from bot.telegram_ids import is_private_chat_of
from evaluator import Kind
from evaluator.reading import Intent, describe_key, fingerprint, intent

CONTINUATION_SECONDS = 180
NUDGED_SECONDS = 15 * 60
"""A pupil who was told to go on, or to show working, has longer."""
MAX_PIECES = 5
FREE_PER_HOUR = 10
"""Questions cost no attempt, nor do unclear messages. This many of each may await a teacher."""
REMARK_WORDS = 8
SENTENCE_WORDS = 6


class Aim(Enum):
    """How the pupil showed which problem a message is for."""

    NAMED = auto()
    """By a reply to the problem, or by its tag."""
    IMPLIED = auto()
    """By writing privately, or replying to their own solution or its verdict."""
    FOLLOWING = auto()
    """Only by writing soon after a solution. It counts only while that one is fresh."""
    EDITED = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    """What a pupil sent for one problem."""

    person_id: int
    problem: StoredProblem
    klass: Class
    text: str
    pieces: tuple[Piece, ...]
    """The messages that it came in, the newest last."""
    aim: Aim
    topic_id: int | None = None
    files: tuple[Attachment, ...] = ()
    album_id: str | None = None
    by_teacher: bool = False

    @property
    def sent_at(self) -> float:
        return self.pieces[-1].sent_at


@dataclass(frozen=True, slots=True)
class Plan:
    """What to do with an entry."""

    entry: Entry
    mark: Mark
    marked_by: MarkedBy = MarkedBy.BOT
    judgement: Judgement | None = None
    amends: Submission | None = None
    attempt: bool = False
    supersedes: tuple[int, ...] = ()


async def assess(
    db: Reader, evaluators: Evaluators, entry: Entry, recent: Sequence[Submission]
) -> Plan | None:
    """None for chatter. `recent` is what the pupil has sent in the last hour, oldest first."""
    earlier = [s for s in recent if s.problem_id == entry.problem.id]
    if entry.album_id and earlier and earlier[-1].album_id == entry.album_id:
        return Plan(entry, earlier[-1].mark, earlier[-1].marked_by, amends=earlier[-1])
    kind = Intent.SOLUTION if entry.files else await _intent_of(evaluators, entry)
    if kind is not Intent.SOLUTION and (entry.by_teacher or entry.aim is Aim.FOLLOWING):
        return None
    if kind is Intent.CHATTER:
        return None
    if kind is Intent.QUESTION or (kind is Intent.UNCLEAR and _is_remark(entry, earlier)):
        return _question(entry, earlier)
    if not await deadlines.in_time_for(db, entry.problem, entry.person_id, entry.sent_at):
        return None if entry.aim is Aim.FOLLOWING else Plan(entry, Mark.LATE)
    alone = None
    if not entry.files:
        alone = await evaluators.judge(entry.problem, entry.klass, entry.text)
    is_sentence = len(entry.text.split()) >= SENTENCE_WORDS
    if entry.by_teacher and is_sentence and alone and _is_bare(alone):
        return None  # a hint with a number in it
    last = _continuable(entry, earlier)
    if alone and last and _continues(entry, last, alone):
        joined = await evaluators.judge(entry.problem, entry.klass, f"{last.text}\n{entry.text}")
        return Plan(entry, *marking.mark_for(joined, entry.problem, entry.klass), joined, last)
    if entry.aim is Aim.FOLLOWING and not (last and alone):
        return None
    # The working that a bare answer was asked for is part of the same attempt.
    owed = bool(last and last.mark is Mark.BARE and alone and not _is_bare(alone))
    is_free = owed or entry.by_teacher
    if not is_free and await attempts.wait(
        db, entry.klass, entry.problem.id, entry.person_id, entry.sent_at
    ):
        return Plan(entry, Mark.CAPPED)
    plan = _new_attempt(entry, earlier, alone, kind)
    return replace(plan, attempt=False) if owed else plan


async def _intent_of(evaluators: Evaluators, entry: Entry) -> Intent:
    kind = await read_aside(intent, entry.text, entry.problem.statement)
    if kind is Intent.SOLUTION or entry.aim is Aim.FOLLOWING:
        return kind
    fitted = await evaluators.current(entry.problem, entry.klass)
    if fitted.labelled.get(fingerprint(entry.text)) in DECIDED:
        return Intent.SOLUTION  # a teacher took these very words for one
    # A problem with no numbers is answered in plain words, so a whole sentence is never dropped.
    if kind is not Intent.CHATTER or likeness.numbers(entry.problem.statement):
        return kind
    if len(entry.text.split()) >= SENTENCE_WORDS:
        return Intent.QUESTION
    # Nor is a plain "No." under the problem itself.
    read = await read_aside(describe_key, entry.text, entry.problem.statement)
    return Intent.UNCLEAR if entry.aim is Aim.NAMED and read and read.kind == "yes_no" else kind


def _is_bare(judgement: Judgement) -> bool:
    return judgement.verdict is not None and judgement.verdict.bare_answer


def _is_remark(entry: Entry, earlier: Sequence[Submission]) -> bool:
    """A few words after a verdict are about the verdict, and for the teacher to read."""
    solutions = [s for s in earlier if s.mark in SOLUTIONS]
    judged = any(s.mark in DECIDED and not s.held for s in solutions[-1:])
    brief = len(entry.text.split()) <= REMARK_WORDS and not likeness.numbers(entry.text)
    return judged and brief and entry.aim is Aim.IMPLIED


def _question(entry: Entry, earlier: Sequence[Submission]) -> Plan | None:
    if sum(s.reason is Reason.QUESTION for s in earlier) < FREE_PER_HOUR:
        return Plan(entry, Mark.QUESTION)
    if is_private_chat_of(entry.person_id, entry.pieces[-1].chat_id):
        raise Refusal("solve-many-questions")
    return None  # the teacher can read it in the group


def _continuable(entry: Entry, earlier: Sequence[Submission]) -> Submission | None:
    """The pupil's last solution, if it is fresh and no teacher has labelled it."""
    last = next((s for s in reversed(earlier) if s.mark is not Mark.QUESTION), None)
    if last is None or last.mark not in SOLUTIONS or last.marked_by is MarkedBy.TEACHER:
        return None
    # After a verdict, a message with only new numbers is a fresh guess, or about something else.
    written = likeness.numbers(entry.text)
    known = likeness.numbers(f"{entry.problem.statement}\n{last.text}")
    if last.mark in DECIDED and written and written.isdisjoint(known):
        return None
    nudged = last.mark in (Mark.BARE, Mark.UNFINISHED)
    window = NUDGED_SECONDS if nudged else CONTINUATION_SECONDS * last.edition
    fresh = entry.sent_at - last.sent_at <= window and last.edition < MAX_PIECES
    return last if fresh and last.readable and last.reason is not Reason.APPEAL else None


def _continues(entry: Entry, last: Submission, alone: Judgement) -> bool:
    verdict = alone.verdict
    if entry.aim is Aim.EDITED or alone.twin or verdict is None:
        return False
    whole = not (
        verdict.bare_answer
        or verdict.unfinished
        or any(point.kind is Kind.UNSUPPORTED for point in verdict.key_points)
    )
    if verdict.bare_answer and last.mark is Mark.BARE:
        return False  # a second guess
    if entry.aim is Aim.NAMED:
        return last.mark is Mark.UNFINISHED and (not whole or _takes_up(entry.text, last.text))
    return last.mark is Mark.UNFINISHED or not (whole and verdict.sure)


def _takes_up(text: str, earlier: str) -> bool:
    """It uses the earlier result without working it out again."""
    written = likeness.numbers(text)
    return likeness.last_number(earlier) in written and not likeness.numbers(earlier) <= written


def _new_attempt(
    entry: Entry, earlier: Sequence[Submission], judgement: Judgement | None, kind: Intent
) -> Plan:
    superseded = tuple(s.id for s in earlier if s.reason is Reason.INCOMPLETE)
    if judgement is None:
        return Plan(entry, Mark.WAITING, supersedes=superseded)
    mark, marked_by = marking.mark_for(judgement, entry.problem, entry.klass, kind)
    if mark is Mark.WAITING and (kind is Intent.UNCLEAR or judgement.verdict is None):
        unread = sum(s.reason is Reason.UNSURE and not s.attempt for s in earlier)
        if judgement.verdict and entry.klass.attempts_per_hour and unread >= FREE_PER_HOUR:
            return Plan(entry, Mark.CAPPED)
        # Had it been right it would have got a ✅, so as a guess it costs an attempt.
        is_guess = bool(
            judgement.verdict and judgement.verdict.sure and likeness.numbers(entry.text)
        )
        return Plan(entry, mark, judgement=judgement, attempt=is_guess)
    return Plan(entry, mark, marked_by, judgement, attempt=True, supersedes=superseded)
