"""A pupil appeals; a teacher comments."""

from bot.classroom import likeness
from bot.classroom.grading import marking
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import matching
from bot.classroom.work import Work
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import queue, remarks, submissions
from bot.store.solutions.remarks import MistakeKey, Remark, RemarkKind
from bot.store.solutions.submissions import Mark, MarkedBy, Reason, Submission
from evaluator.reading import Intent
from evaluator.reading.intents import Classification, Cue, Signs

APPEALABLE = frozenset({Mark.INCORRECT, Mark.IGNORED, Mark.BARE, Mark.UNFINISHED})

REASON_SECONDS = 15 * 60
"""For this long after "I disagree", the pupil's next message in the group is their reason."""


def disagrees(signs: Signs) -> bool:
    """Whether a message objects to a verdict. With a new sum, "this is right" is another try."""
    return signs.has(Cue.DISAGREES) or (signs.has(Cue.PROTESTS) and not signs.has_equation)


def mends(read: Classification, appealed: Submission) -> bool:
    """Whether what follows an appeal is new work to be marked, rather than a reason."""
    signs = read.signs
    if read.intent is not Intent.SOLUTION or signs.has(Cue.DISAGREES, Cue.PROTESTS):
        return False
    if appealed.mark is not Mark.INCORRECT:
        return True
    if not signs.has_mathematics:
        return False
    # What a "because" defends stands before it.
    claim = signs.before(Cue.BECAUSE) if signs.has(Cue.BECAUSE) else signs.text
    known = {*matching.numbers(appealed.text), *signs.topic.numbers, ""}
    is_new_answer = matching.last_number(claim) not in known
    return is_new_answer or not (signs.stray_words or signs.has(Cue.BECAUSE))


async def awaiting_reason(db: Reader, person_id: int, moment: float) -> Submission | None:
    """Find the solution that this pupil has just appealed, if they have not said why yet."""
    open_appeals = await submissions.where(
        db, "s.person_id = ? AND queue.reason = ? ORDER BY s.id DESC", person_id, Reason.APPEAL
    )
    for submission in open_appeals:
        said = await _appeals_of(db, submission)
        has_reason = any(remark.text and not is_bare_objection(remark.text) for remark in said)
        if said and not has_reason and moment - said[-1].made_at <= REASON_SECONDS:
            return submission
    return None


def is_bare_objection(text: str) -> bool:
    signs = Signs(text)
    return signs.has(Cue.DISAGREES) and len(signs.words) <= 3 and not signs.amounts


async def appeal(tx: Transaction, work: Work, text: str, now: float) -> None:
    """Appeal a solution, which may be done once, or add to an appeal that is still open."""
    submission = work.submission
    if submission.reason is Reason.APPEAL:
        if not text:
            raise Refusal("appeal-already")
    elif submission.mark not in APPEALABLE or submission.held:
        raise Refusal("stale-button")
    elif await was_appealed(tx, submission):
        raise Refusal("appeal-decided")
    await remarks.add(tx, submission, RemarkKind.APPEAL, text, now, None)
    await marking.enqueue(tx, submission.id, work.klass.id, Reason.APPEAL, now)


async def may_appeal(db: Reader, submission: Submission) -> bool:
    if submission.mark not in APPEALABLE or submission.held or submission.reason is Reason.APPEAL:
        return False
    return submission.marked_by is MarkedBy.BOT or not await was_appealed(db, submission)


async def was_appealed(db: Reader, submission: Submission) -> bool:
    return bool(await _appeals_of(db, submission))


async def _appeals_of(db: Reader, submission: Submission) -> list[Remark]:
    said = await remarks.exchange(db, submission)
    return [r for r in said if r.kind is RemarkKind.APPEAL and r.submission_id == submission.id]


async def comment(tx: Transaction, submission: Submission, text: str, now: float) -> int:
    """Store a teacher's comment, and return its id. It settles a question, but not a solution."""
    mistake = _mistake(submission)
    remark_id = await remarks.add(tx, submission, RemarkKind.COMMENT, text, now, mistake)
    if submission.reason in (Reason.QUESTION, Reason.SAME_MISTAKE):
        await queue.remove(tx, submission.id)
    return remark_id


async def comment_to_offer(db: Reader, submission: Submission) -> Remark | None:
    """Find what a teacher wrote to another pupil who made this mistake."""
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
