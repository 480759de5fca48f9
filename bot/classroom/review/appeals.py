"""A pupil appeals; a teacher comments."""

import re

from bot.classroom import likeness
from bot.classroom.grading import marking
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import queue, remarks
from bot.store.solutions.remarks import MistakeKey, Remark, RemarkKind
from bot.store.solutions.submissions import Mark, MarkedBy, Reason, Submission

APPEALABLE = frozenset({Mark.INCORRECT, Mark.IGNORED, Mark.BARE, Mark.UNFINISHED})

_DISAGREES = re.compile(
    r"disagree|(?:n.?t|not) agree|не\s*(?:згод|згід|погодж|соглас|соглаш)", re.IGNORECASE
)
_PROTESTS = re.compile(
    r"""\b(?: (?:it|that|this|mine|answer|solution|i)\W*(?:is|s|was|am|m)\ (?:right|correct)
            | (?:bot|you)\W*(?:is|s|are|re)?\ (?:wrong|mistaken|made\ a\ mistake)
            | (?:це|тут|все|усе|мене|это|всё|меня)\ (?:же?\ )?(?:правильно|вірно|верно)
            | (?:бот|ти|ты)\ (?:помил|ошиб|не\ ?прав)\w*
          )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def disagrees(text: str) -> bool:
    """With numbers in it, "this is right" is more likely to be another try."""
    protests = _PROTESTS.search(text) and not likeness.numbers(text)
    return bool(protests or _DISAGREES.search(text))


async def appeal(tx: Transaction, work: Work, text: str, now: float) -> None:
    """A solution may be appealed once. Until a teacher decides, the pupil may add to it."""
    submission = work.submission
    if submission.reason is Reason.APPEAL:
        if not text:
            raise Refusal("appeal-already")
    elif submission.mark not in APPEALABLE or submission.held:
        raise Refusal("stale-button")
    elif await _was_appealed(tx, submission):
        raise Refusal("appeal-decided")
    await remarks.add(tx, submission, RemarkKind.APPEAL, text, now, None)
    await marking.enqueue(tx, submission.id, work.klass.id, Reason.APPEAL, now)


async def may_appeal(db: Reader, submission: Submission) -> bool:
    if submission.mark not in APPEALABLE or submission.held or submission.reason is Reason.APPEAL:
        return False
    return submission.marked_by is MarkedBy.BOT or not await _was_appealed(db, submission)


async def _was_appealed(db: Reader, submission: Submission) -> bool:
    said = await remarks.exchange(db, submission)
    return any(r.kind is RemarkKind.APPEAL and r.submission_id == submission.id for r in said)


async def comment(tx: Transaction, submission: Submission, text: str, now: float) -> int:
    """Returns the remark's id. It settles a question, but a solution still needs its label."""
    mistake = _mistake(submission)
    remark_id = await remarks.add(tx, submission, RemarkKind.COMMENT, text, now, mistake)
    if submission.reason in (Reason.QUESTION, Reason.SAME_MISTAKE):
        await queue.remove(tx, submission.id)
    return remark_id


async def comment_to_offer(db: Reader, submission: Submission) -> Remark | None:
    """What a teacher wrote to another pupil who made this mistake."""
    mistake = _mistake(submission)
    if mistake is None or submission.person_id is None:
        return None
    return await remarks.comment_on_mistake(
        db, submission.problem_id, mistake, submission.person_id
    )


def _mistake(submission: Submission) -> MistakeKey | None:
    if not submission.readable or submission.mark in (Mark.CORRECT, Mark.QUESTION):
        return None
    return likeness.mistake(submission.text, submission.verdict)
