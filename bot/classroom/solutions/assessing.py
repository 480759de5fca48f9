"""What a pupil has handed in: a new attempt, more of the last one, a question, or nothing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.classroom import attempts, deadlines
from bot.classroom.grading import marking
from bot.classroom.grading.evaluators import Evaluators, Graded
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import continuing, sorting
from bot.classroom.solutions.continuing import Continuation, Sequel
from bot.classroom.solutions.entries import Aim, Entry, Plan, Response
from bot.classroom.solutions.showing import seen_mark
from bot.clock import HOUR
from bot.store.engine.database import Reader
from bot.store.problems import ProblemState
from bot.store.solutions import submissions
from bot.store.solutions.submissions import (
    SOLUTIONS,
    UNDECIDED,
    Mark,
    MarkedBy,
    Reason,
    Submission,
)
from evaluator.reading import Intent
from evaluator.reading.intents import Cue, Signs, says_only

QUESTIONS_PER_HOUR = 10
"""Questions cost no attempt. This many of one pupil's, on one problem, may await a teacher."""
SENTENCE_WORDS = 6

_LAST_CLAUSE = re.compile(r"(?:^|[\d)\n.,;!])([^\d)\n.,;!]+)[.!)\s]*$")


async def assess(db: Reader, evaluators: Evaluators, entry: Entry) -> Plan | Response:
    """Decide what an entry is, and grade it if it is a solution. It stores nothing."""
    earlier = await submissions.of_pupil(db, entry.problem.id, entry.person_id)
    if entry.album_id and earlier and earlier[-1].album_id == entry.album_id:
        return Plan(entry, earlier[-1].mark, earlier[-1].marked_by, amends=earlier[-1])
    last = next((s for s in reversed(earlier) if s.mark in SOLUTIONS), None)
    if last and may_conclude(last) and not entry.files and says_only(Cue.DONE, entry.text):
        judgement = await evaluators.judge(entry.problem, entry.klass, last.text, concluded=True)
        return _added_to(last, entry, judgement)
    kind = Intent.SOLUTION if entry.files else await sorting.sort(db, evaluators, entry, last)
    if isinstance(kind, Response):
        return kind
    if entry.problem.state is ProblemState.WITHDRAWN:
        raise Refusal("problem-withdrawn", problem=entry.problem.tag)
    if kind is Intent.QUESTION:
        return question(entry, earlier)
    if not await deadlines.in_time_for(db, entry.problem, entry.person_id, entry.sent_at):
        return Response.NONE if entry.aim is Aim.FOLLOWING else Plan(entry, Mark.LATE)
    return await _within_the_cap(db, evaluators, entry, earlier, last)


def may_conclude(submission: Submission) -> bool:
    """Whether the pupil's "that is my answer" could change anything, as far as they know."""
    is_open = seen_mark(submission) in UNDECIDED - {Mark.BARE} and not submission.concluded
    return is_open and submission.readable


def question(entry: Entry, earlier: Sequence[Submission]) -> Plan:
    recent = (s for s in earlier if s.sent_at > entry.sent_at - HOUR)
    if sum(s.reason is Reason.QUESTION for s in recent) >= QUESTIONS_PER_HOUR:
        raise Refusal("solve-many-questions")
    return Plan(entry, Mark.QUESTION)


async def _within_the_cap(
    db: Reader,
    evaluators: Evaluators,
    entry: Entry,
    earlier: Sequence[Submission],
    last: Submission | None,
) -> Plan | Response:
    plan = await _graded(db, evaluators, entry, last)
    if isinstance(plan, Response):
        return plan
    is_counted = (plan.attempt or entry.files) and not entry.by_teacher
    if is_counted and await attempts.wait(
        db, entry.klass, entry.problem.id, entry.person_id, entry.sent_at
    ):
        return Plan(entry, Mark.CAPPED)
    incomplete = (s for s in earlier if s.reason is Reason.INCOMPLETE and s != plan.amends)
    return replace(plan, supersedes=tuple(s.id for s in incomplete))


async def _graded(
    db: Reader, evaluators: Evaluators, entry: Entry, last: Submission | None
) -> Plan | Response:
    if entry.files:
        return Plan(entry, Mark.WAITING)
    alone = await _judge(evaluators, entry, entry.text)
    is_bare = bool(alone.verdict and (alone.verdict.bare_answer or alone.verdict.candidates))
    if entry.by_teacher and is_bare and len(entry.text.split()) >= SENTENCE_WORDS:
        return Response.NONE  # a hint with a number in it
    # The group must not learn of a private ✅, even from how the next message is taken.
    if last is None or (_is_private_tick(last) and not entry.has_private_piece):
        return _attempt(entry, alone)
    if seen_mark(last) is Mark.CORRECT and _adds_nothing(entry, alone):
        return Response.SOLVED
    written_at = max((p.sent_at for p in await submissions.pieces(db, last.id)), default=0)
    signs = Signs(entry.text, entry.problem.statement)
    return await _after(evaluators, Sequel(entry, signs, is_bare, last, written_at), alone)


def _is_private_tick(submission: Submission) -> bool:
    return submission.private and seen_mark(submission) is Mark.CORRECT


async def _after(evaluators: Evaluators, sequel: Sequel, alone: Graded) -> Plan:
    entry, last = sequel.entry, sequel.last
    link = continuing.link(sequel)
    if link is Continuation.OWED and last.attempt:
        return replace(_attempt(entry, alone), attempt=False, quotes_private=last.private)
    before = {
        Continuation.ADDITION: last.text,
        Continuation.MENDING: continuing.sound_beginning(last),
    }.get(link)
    if not before:
        return _attempt(entry, alone)
    whole = await _judge(evaluators, entry, f"{before}\n{entry.text}")
    if not last.held and _is_surely_right(alone) and not _is_surely_right(whole):
        whole = alone  # what came before was a false start
    if link is Continuation.MENDING:
        return replace(_attempt(entry, whole), quotes_private=last.private)
    return replace(_added_to(last, entry, whole), attempt=continuing.costs_attempt(sequel))


def _attempt(entry: Entry, judgement: Graded) -> Plan:
    mark, marked_by = marking.mark_for(judgement, entry.problem, entry.klass)
    return Plan(entry, mark, marked_by, judgement, attempt=True)


def _added_to(last: Submission, entry: Entry, judgement: Graded) -> Plan:
    """Amend the last solution, or carry it on in a new one if it must stay as it is.

    A label is final. And the group must not see, in any way, what became of work in private.
    """
    stays = last.marked_by is MarkedBy.TEACHER or (entry.has_private_piece and not last.private)
    plan = replace(_attempt(entry, judgement), attempt=False, quotes_private=last.private)
    return plan if stays else replace(plan, amends=last)


async def _judge(evaluators: Evaluators, entry: Entry, text: str) -> Graded:
    ending = _LAST_CLAUSE.search(entry.text[-80:])
    is_done = bool(ending and says_only(Cue.DONE, ending[1]))
    return await evaluators.judge(entry.problem, entry.klass, text, concluded=is_done)


def _is_surely_right(judgement: Graded) -> bool:
    verdict = judgement.verdict
    return bool(verdict and verdict.sure and verdict.score and not verdict.bare_answer)


def _adds_nothing(entry: Entry, alone: Graded) -> bool:
    """Whether what follows a ✅ is only an answer or a loose line, and no solution of its own."""
    verdict = alone.verdict
    is_loose = bool(verdict and (verdict.bare_answer or verdict.unfinished))
    return is_loose and entry.aim in (Aim.IMPLIED, Aim.FOLLOWING) and entry.said is None
