"""From an evaluator's verdict to a mark, and to a place in the teacher's queue."""

from bot.classroom import likeness
from bot.classroom.grading.evaluators import Graded
from bot.classroom.job_data import AboutClass
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store.classes import Class, VerdictMode
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import queue, remarks, submissions
from bot.store.solutions.submissions import DECIDED, Mark, MarkedBy, Reason, Submission
from evaluator import Verdict
from evaluator.reading import Intent, intent

SPOT_CHECK_SHARE = 0.05
MISSES_TO_STOP = 3
"""With this many recent misses on a problem, the bot gives no verdict on it alone."""
DIGEST_DELAY = 120
URGENT = (Reason.APPEAL, Reason.UNSURE, Reason.QUESTION, Reason.DOUBT)
"""What a pupil is waiting on or may be misled by, and so what a digest counts."""

_GOLDEN_RATIO = 0.6180339887

DIGEST_JOB = JobKind[AboutClass]("digest")


def mark_for(judgement: Graded, problem: StoredProblem, klass: Class) -> tuple[Mark, MarkedBy]:
    """Decide the mark that a judgement gives in this class."""
    verdict = judgement.verdict
    # This comes before a teacher's label on the same text, which would tell a guess from a hit.
    if verdict and (verdict.candidates or (verdict.bare_answer and klass.working_required)):
        return Mark.BARE, MarkedBy.BOT
    if judgement.twin:
        return judgement.twin, MarkedBy.TWIN
    if verdict is None or not _may_mark_alone(verdict, problem, klass):
        return Mark.WAITING, MarkedBy.BOT
    if verdict.sure:
        return Mark.CORRECT if verdict.score else Mark.INCORRECT, MarkedBy.BOT
    goes_on = verdict.unfinished and not judgement.concluded
    return Mark.UNFINISHED if goes_on else Mark.WAITING, MarkedBy.BOT


def mark_again(
    judgement: Graded, submission: Submission, problem: StoredProblem, klass: Class
) -> tuple[Mark, MarkedBy]:
    """Decide a stored submission's mark after a refit. What may be no solution gets no ❌."""
    mark, marked_by = mark_for(judgement, problem, klass)
    if submission.meant or mark is Mark.CORRECT or marked_by is MarkedBy.TWIN:
        return mark, marked_by
    is_solution = intent(submission.text, problem.statement) is Intent.SOLUTION
    return mark if is_solution else Mark.WAITING, marked_by


def _may_mark_alone(verdict: Verdict, problem: StoredProblem, klass: Class) -> bool:
    is_trusted = klass.verdict_mode is not VerdictMode.SUGGEST and problem.misses < MISSES_TO_STOP
    return is_trusted and len(verdict.items) == len(problem.task.rubric)


def is_spot_check(submission_id: int, problem: StoredProblem) -> bool:
    """Whether a teacher is to check it. The golden ratio spreads the checks evenly."""
    return submission_id * _GOLDEN_RATIO % 1 < SPOT_CHECK_SHARE * (1 + 3 * problem.misses)


async def reason_for(
    db: Reader,
    submission_id: int,
    person_id: int | None,
    problem: StoredProblem,
    mark: Mark,
    judgement: Graded | None,
) -> Reason | None:
    """Why a teacher should see a submission that the bot has just marked, if at all."""
    match mark:
        case Mark.WAITING:
            return Reason.UNSURE
        case Mark.BARE | Mark.UNFINISHED:
            return Reason.INCOMPLETE
        case Mark.QUESTION:
            return Reason.QUESTION
    if judgement is None or mark not in DECIDED:
        return None
    if mark is Mark.INCORRECT:
        mistake = likeness.mistake(judgement.text, judgement.verdict)
        if await remarks.comment_on_mistake(db, problem.id, mistake, person_id):
            return Reason.SAME_MISTAKE
    if not judgement.twin and is_spot_check(submission_id, problem):
        return Reason.SPOT_CHECK
    return None


async def enqueue(
    tx: Transaction, submission_id: int, class_id: int, reason: Reason | None, now: float
) -> None:
    """Put it in the queue for that reason, or with none take it out."""
    if reason is None:
        await queue.remove(tx, submission_id)
        return
    await queue.put(tx, submission_id, class_id, reason)
    if reason in URGENT:
        name = f"digest:{class_id}"
        digest = DIGEST_JOB({"class": class_id})
        await jobs.schedule(tx, digest, name, at=now + DIGEST_DELAY, key=name, keep_waiting=True)


async def record_verdict(
    tx: Transaction, submission_id: int, judgement: Graded | None, now: float
) -> None:
    if judgement and judgement.verdict:
        await submissions.add_verdict(
            tx, submission_id, judgement.verdict, judgement.version, judgement.revision, now
        )
