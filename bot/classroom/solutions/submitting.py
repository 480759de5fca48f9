"""Storing what a pupil has handed in, with its mark and its place in the teacher's queue."""

from bot.classroom import attempts, deadlines
from bot.classroom.grading import marking, refitting
from bot.classroom.grading.evaluators import Graded
from bot.classroom.solutions import showing
from bot.classroom.solutions.entries import Plan
from bot.classroom.work import Work, reload
from bot.store import problems
from bot.store.classes import Class, VerdictMode
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import queue, submissions
from bot.store.solutions.submissions import Mark, MarkedBy, Reason, Submission
from bot.telegram_ids import is_private_chat_of, writes_as_chat
from evaluator.reading import fingerprint


async def record(tx: Transaction, plan: Plan, now: float) -> tuple[Work, Submission | None]:
    """Store a plan. Returns the work, and for an amendment the submission as it was."""
    entry = plan.entry
    was = await submissions.get(tx, plan.amends.id) if plan.amends else None
    if was and plan.judgement and was.marked_by is MarkedBy.TEACHER:
        was = None  # labelled while this was being graded, and a label is final
    if was:
        submission_id = was.id
        await _amend(tx, plan, was)
    else:
        submission_id = await _add(tx, plan)
    await submissions.add_pieces(
        tx, submission_id, entry.pieces, attempt=bool(was and plan.attempt)
    )
    for superseded in plan.supersedes:
        await queue.remove(tx, superseded)
    [submission] = await submissions.where(tx, "s.id = ?", submission_id)
    recorded = Work(submission, entry.problem, entry.klass)
    if plan.judgement or not was:
        await _queue(tx, recorded, plan.mark, plan.judgement, now)
    return await reload(tx, recorded), was


async def record_reading(tx: Transaction, work: Work, judgement: Graded, now: float) -> None:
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
        concluded=judgement.concluded,
    )
    await _queue(tx, work, mark, judgement, now)


async def conclude(tx: Transaction, work: Work, judgement: Graded, now: float) -> None:
    """Mark work anew, now that its author has said that it is done."""
    submission, problem = work.submission, work.problem
    mark, marked_by = marking.mark_for(judgement, problem, work.klass)
    await submissions.update(tx, submission.id, concluded=True, mark=mark, marked_by=marked_by)
    await _queue(tx, work, mark, judgement, now)


async def _add(tx: Transaction, plan: Plan) -> int:
    entry, newest = plan.entry, plan.entry.pieces[-1]
    held = await _holds(tx, entry.problem, entry.klass, entry.person_id)
    removed = entry.klass.verdict_mode is VerdictMode.PRIVATE and plan.mark is not Mark.QUESTION
    sent_privately = entry.has_private_piece or plan.quotes_private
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
        concluded=plan.judgement.concluded if plan.judgement else False,
        thread_id=entry.thread_id,
    )


async def _holds(tx: Transaction, problem: StoredProblem, klass: Class, person_id: int) -> bool:
    """Whether a new mark must wait. If so, have it let out when its time comes."""
    held = deadlines.holds(klass, person_id)
    if held and (problem.deadline or problem.closed_at):
        await deadlines.watch(tx, problem.id)
    return held


async def _amend(tx: Transaction, plan: Plan, was: Submission) -> None:
    changes: submissions.SubmissionColumns = {"edition": was.edition + 1}
    if judgement := plan.judgement:
        changes |= {"text": judgement.text, "fingerprint": judgement.fingerprint}
        changes |= {"mark": plan.mark, "marked_by": plan.marked_by}
        changes |= {"concluded": judgement.concluded}
        # The verdict follows the newest message, but never back from a private chat.
        newest = plan.entry.pieces[-1]
        if newest.chat_id == was.chat_id or is_private_chat_of(was.person_id, newest.chat_id):
            changes |= {"chat_id": newest.chat_id, "message_id": newest.message_id}
            changes |= {
                "topic_id": plan.entry.topic_id,
                "thread_id": plan.entry.thread_id or was.thread_id,
            }
    else:
        changes |= {"files": was.files + plan.entry.files, "text": _with_caption(was, plan)}
    await submissions.update(tx, was.id, **changes)


def _with_caption(album: Submission, plan: Plan) -> str:
    """Join the captions of an album, which may stand under any of its pictures."""
    return "\n".join(text for text in dict.fromkeys((album.text, plan.entry.text)) if text)


async def _queue(
    tx: Transaction, work: Work, mark: Mark, judgement: Graded | None, now: float
) -> None:
    """Store the verdict behind a new mark, and tell the teacher's queue of it."""
    submission, problem = work.submission, work.problem
    # Work that was let out at an earlier deadline waits again once it is graded anew.
    if not submission.held and await _holds(tx, problem, work.klass, submission.person_id or 0):
        await submissions.update(tx, submission.id, held=True)
    await marking.record_verdict(tx, submission.id, judgement, now)
    reason = await marking.reason_for(
        tx, submission.id, submission.person_id, problem, mark, judgement
    )
    if submission.reason is Reason.APPEAL and mark is not Mark.CORRECT:
        reason = Reason.APPEAL
    if reason or submission.reason:
        await marking.enqueue(tx, submission.id, work.klass.id, reason, now)
    # A label that came during grading has had its refit without this solution.
    if judgement and judgement.revision != await problems.revision(tx, problem.id):
        await refitting.schedule_refit(tx, problem.id)
    # After the deadline there is no "go on", and a rubric's missed items may be named.
    if problem.deadline and (mark is Mark.UNFINISHED or problem.task.rubric):
        await showing.redraw(tx, problem.id, at=problem.deadline + 1)
