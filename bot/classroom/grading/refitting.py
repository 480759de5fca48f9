"""After anything that an evaluator is fitted on changes: refit it, and settle what it can."""

import asyncio
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.classroom import deadlines
from bot.classroom.grading import marking
from bot.classroom.grading.evaluators import Fitted, Graded
from bot.classroom.job_data import AboutProblem
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import archive, problems
from bot.store.classes import Class
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, UNDECIDED, Mark, MarkedBy, Reason, Submission

EVERY_VERDICT = 0
"""For `redo_from`: no automatic verdict stands, as after a change of key."""
AGREEMENTS_PER_MISS = 3

REFIT_JOB = JobKind[AboutProblem]("refit")


@dataclass(frozen=True, slots=True)
class Regrade:
    """A submission as it was read, and how it should stand."""

    submission: Submission
    judgement: Graded
    mark: Mark
    marked_by: MarkedBy
    doubted: bool = False
    """The evaluator now leans the other way. The mark stands until a teacher has looked."""


async def relearn(
    tx: Transaction, problem_id: int, *, redo_from: int | None = None, lane: str | None = None
) -> int:
    """Outdate the problem's evaluator and have it refitted. Returns the new revision.

    Waiting solutions are graded again. Verdicts already given stand, but for those given from
    revision `redo_from` on.
    """
    revision = await problems.revise(tx, problem_id, redo_from)
    await schedule_refit(tx, problem_id, lane)
    # A copy of a copy is linked to the original too, so one step reaches all who learn from it.
    for heir in await archive.heirs(tx, problem_id):
        await problems.revise(tx, heir, None if redo_from is None else EVERY_VERDICT)
        await schedule_refit(tx, heir, lane)
    return revision


async def relearn_across(tx: Transaction, class_id: int) -> None:
    """Refit what learns across classes, since this class's teachers have changed."""
    for heir in await archive.heirs_across(tx, class_id):
        await relearn(tx, heir)


async def schedule_refit(tx: Transaction, problem_id: int, lane: str | None = None) -> None:
    name = f"refit:{problem_id}"
    await jobs.schedule(tx, REFIT_JOB({"problem": problem_id}), lane or name, key=name)


def recent_misses(agreements: Iterable[bool]) -> int:
    """Count the overruled verdicts, of which a few confirmed ones wipe out one."""
    debt = 0
    for agreed in agreements:
        debt = max(0, debt - 1) if agreed else debt + AGREEMENTS_PER_MISS
        debt = min(debt, marking.MISSES_TO_STOP * AGREEMENTS_PER_MISS)
    return math.ceil(debt / AGREEMENTS_PER_MISS)


async def regrade(
    db: Reader, fitted: Fitted, problem: StoredProblem, klass: Class
) -> list[Regrade]:
    """List what this evaluator would change. It writes nothing, so it can serve for a preview."""
    stored = await submissions.of_problem(db, problem.id)
    reopened = _excused(stored, problem, await problems.extensions(db, problem.id))
    reopened |= _owed_part_credit(stored)
    shaken = problem.misses > 0 or _was_surprised(stored)

    def consider_all() -> list[Regrade]:
        found = (_consider(s, fitted, problem, klass, s.id in reopened, shaken) for s in stored)
        return [change for change in found if change]

    return await asyncio.to_thread(consider_all)


def _was_surprised(stored: Sequence[Submission]) -> bool:
    """Whether the latest label went against the bot's guess, which may change other verdicts."""
    latest = max(stored, key=lambda submission: submission.label_id or 0, default=None)
    if latest is None or latest.label_id is None or latest.verdict is None:
        return False
    return latest.verdict.score != (latest.mark is Mark.CORRECT)


def _excused(
    stored: Sequence[Submission], problem: StoredProblem, extensions: Mapping[int, float]
) -> set[int]:
    """Find each pupil's last submission, if it was late and no longer is."""
    last = {s.person_id: s for s in stored if s.person_id and s.mark is not Mark.QUESTION}
    return {
        s.id
        for person_id, s in last.items()
        if s.mark is Mark.LATE and deadlines.in_time(problem, extensions.get(person_id), s.sent_at)
    }


def _owed_part_credit(stored: Sequence[Submission]) -> set[int]:
    """Find the automatic ❌ on a text to which a teacher has given part of the points."""
    given = {s.fingerprint for s in stored if s.readable and (s.share or s.ticks)}
    return {
        s.id
        for s in stored
        if s.readable
        and s.fingerprint in given
        and (s.mark, s.marked_by) == (Mark.INCORRECT, MarkedBy.BOT)
    }


def _consider(
    submission: Submission,
    fitted: Fitted,
    problem: StoredProblem,
    klass: Class,
    reopened: bool,
    shaken: bool,
) -> Regrade | None:
    """Decide how one submission should change, if at all.

    With `shaken`, verdicts that stand are looked at again, to find those now in doubt.
    """
    if submission.marked_by is MarkedBy.TEACHER:
        return None
    if not submission.readable:
        unread = Graded(submission.text, submission.fingerprint, fitted.revision)
        return Regrade(submission, unread, Mark.WAITING, MarkedBy.BOT) if reopened else None
    if reopened or _is_open(submission, fitted, problem):
        return _marked_anew(submission, _judged(submission, fitted), problem, klass)
    may_be_doubted = submission.marked_by is MarkedBy.BOT and submission.reason is None
    if shaken and may_be_doubted and submission.mark in DECIDED:
        return _doubted(submission, _judged(submission, fitted))
    return None


def _judged(submission: Submission, fitted: Fitted) -> Graded:
    return fitted.judge(submission.text, submission.concluded)


def _doubted(submission: Submission, judgement: Graded) -> Regrade | None:
    verdict = judgement.verdict
    if verdict is None or verdict.score == (submission.mark is Mark.CORRECT):
        return None
    return Regrade(submission, judgement, submission.mark, submission.marked_by, doubted=True)


def _marked_anew(
    submission: Submission, judgement: Graded, problem: StoredProblem, klass: Class
) -> Regrade | None:
    mark, marked_by = marking.mark_again(judgement, submission, problem, klass)
    if submission.person_id is None and marked_by is MarkedBy.BOT:
        mark = Mark.WAITING  # An archive row is there to be labelled.
    stood = (submission.mark, submission.marked_by, submission.verdict)
    if (mark, marked_by, judgement.verdict) == stood and not _has_old_key(submission, problem):
        return None
    return Regrade(submission, judgement, mark, marked_by)


def _is_open(submission: Submission, fitted: Fitted, problem: StoredProblem) -> bool:
    """Whether the bot may mark it anew without asking."""
    twin = fitted.labelled.get(submission.fingerprint)
    if submission.marked_by is MarkedBy.TWIN:
        return twin is not submission.mark
    if submission.mark in UNDECIDED:
        return True
    if submission.mark not in DECIDED:
        return False
    if twin is not None:
        return twin is not submission.mark
    if _has_old_key(submission, problem):
        return True
    return problem.redo_from is not None and (submission.verdict_revision or 0) >= problem.redo_from


def _has_old_key(submission: Submission, problem: StoredProblem) -> bool:
    """Whether its verdict missed a change of key, under a label or while it was being graded."""
    revision = submission.verdict_revision
    return revision is not None and revision < problem.keyed_from


async def apply(tx: Transaction, change: Regrade, problem: StoredProblem, now: float) -> bool:
    """Store a change, unless the submission has moved on. Returns whether the mark changed."""
    was = await submissions.get(tx, change.submission.id)
    if was is None or _standing(was) != _standing(change.submission):
        return False
    if change.doubted:
        await marking.enqueue(tx, was.id, problem.class_id, was.reason or Reason.DOUBT, now)
        return False
    await marking.record_verdict(tx, was.id, change.judgement, now)
    await submissions.update(tx, was.id, mark=change.mark, marked_by=change.marked_by)
    if change.mark is was.mark:
        if change.marked_by is MarkedBy.TWIN and was.reason is Reason.PART_CREDIT:
            await marking.enqueue(tx, was.id, problem.class_id, None, now)
        return False
    if was.person_id is None:
        reason = Reason.ARCHIVE if change.mark is Mark.WAITING else None
    elif was.reason is Reason.APPEAL and change.mark is not Mark.CORRECT:
        reason = Reason.APPEAL
    else:
        reason = await marking.reason_for(
            tx, was.id, was.person_id, problem, change.mark, change.judgement
        )
    await marking.enqueue(tx, was.id, problem.class_id, reason, now)
    return True


def _standing(submission: Submission) -> tuple[int, Mark, MarkedBy]:
    return submission.edition, submission.mark, submission.marked_by
