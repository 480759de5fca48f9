"""Storing what a pupil has handed in, with its mark and its place in the teacher's queue."""

from bot.classroom import attempts, deadlines
from bot.classroom.grading import marking, refitting
from bot.classroom.grading.evaluators import Judgement
from bot.classroom.solutions.assessing import Plan
from bot.classroom.work import Work
from bot.store import problems
from bot.store.classes import VerdictMode
from bot.store.engine.database import Transaction
from bot.store.solutions import queue, submissions
from bot.store.solutions.submissions import Mark, MarkedBy, Submission
from bot.telegram_ids import is_private_chat_of, writes_as_chat
from evaluator.reading import fingerprint


async def record(tx: Transaction, plan: Plan, now: float) -> tuple[Work, Submission | None]:
    """Returns the work, and for an amendment the submission as it was."""
    entry = plan.entry
    was = await submissions.get(tx, plan.amends.id) if plan.amends else None
    if was and plan.judgement and was.marked_by is MarkedBy.TEACHER:
        was = None  # labelled while this was being graded, and a label is final
    if was:
        submission_id = was.id
        await _amend(tx, plan, was)
    else:
        submission_id = await _add(tx, plan)
    await submissions.add_pieces(tx, submission_id, entry.pieces)
    for superseded in plan.supersedes:
        await queue.remove(tx, superseded)
    if plan.judgement or not was:
        await _note_mark(tx, submission_id, plan, now, queued=bool(was and was.reason))
    [submission] = await submissions.where(tx, "s.id = ?", submission_id)
    return Work(submission, entry.problem, entry.klass), was


async def record_reading(tx: Transaction, work: Work, judgement: Judgement, now: float) -> None:
    """Mark a picture by the text that its author has confirmed, if it is still waiting."""
    submission, problem, klass = work.submission, work.problem, work.klass
    if submission.readable or submission.mark is not Mark.WAITING:
        return
    mark, marked_by = marking.mark_for(judgement, problem, klass)
    if await attempts.wait_after(tx, submission, klass):
        mark, marked_by = Mark.CAPPED, MarkedBy.BOT
    await submissions.update(
        tx,
        submission.id,
        text=judgement.text,
        fingerprint=judgement.fingerprint,
        readable=True,
        attempt=True,
        edition=submission.edition + 1,
        mark=mark,
        marked_by=marked_by,
    )
    await marking.record_verdict(tx, submission.id, judgement, now)
    reason = await marking.reason_for(
        tx, submission.id, submission.person_id, problem, mark, judgement
    )
    await marking.enqueue(tx, submission.id, klass.id, reason, now)


async def _add(tx: Transaction, plan: Plan) -> int:
    entry, newest = plan.entry, plan.entry.pieces[-1]
    held = deadlines.holds(entry.klass, entry.person_id)
    if held and (entry.problem.deadline or entry.problem.closed_at):
        await deadlines.watch(tx, entry.problem.id)
    removed = entry.klass.verdict_mode is VerdictMode.PRIVATE and plan.mark is not Mark.QUESTION
    sent_privately = is_private_chat_of(entry.person_id, newest.chat_id)
    moved_to_private = removed and not writes_as_chat(entry.person_id)
    return await submissions.add(
        tx,
        problem_id=entry.problem.id,
        person_id=entry.person_id,
        text=plan.judgement.text if plan.judgement else entry.text,
        fingerprint=plan.judgement.fingerprint if plan.judgement else fingerprint(entry.text),
        files=entry.files,
        album_id=entry.album_id,
        readable=not entry.files,
        attempt=plan.attempt,
        chat_id=newest.chat_id,
        message_id=newest.message_id,
        topic_id=entry.topic_id,
        sent_at=newest.sent_at,
        mark=plan.mark,
        marked_by=plan.marked_by,
        private=sent_privately or moved_to_private,
        held=held,
    )


async def _amend(tx: Transaction, plan: Plan, was: Submission) -> None:
    changes: submissions.SubmissionColumns = {"edition": was.edition + 1}
    if judgement := plan.judgement:
        changes |= {"text": judgement.text, "fingerprint": judgement.fingerprint}
        changes |= {"mark": plan.mark, "marked_by": plan.marked_by}
    else:
        changes |= {"files": was.files + plan.entry.files, "text": was.text or plan.entry.text}
    await submissions.update(tx, was.id, **changes)


async def _note_mark(
    tx: Transaction, submission_id: int, plan: Plan, now: float, *, queued: bool
) -> None:
    entry, judgement = plan.entry, plan.judgement
    await marking.record_verdict(tx, submission_id, judgement, now)
    reason = await marking.reason_for(
        tx, submission_id, entry.person_id, entry.problem, plan.mark, judgement
    )
    if reason or queued:
        await marking.enqueue(tx, submission_id, entry.klass.id, reason, now)
    # A label that came during grading has had its refit without this solution.
    if judgement and judgement.revision != await problems.revision(tx, entry.problem.id):
        await refitting.schedule_refit(tx, entry.problem.id)
