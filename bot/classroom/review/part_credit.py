"""Once a teacher gives part of a problem's points, its automatic ❌ may deserve some too.

Without a rubric the bot can give only all or nothing, so it offers those solutions for review.
"""

from bot.classroom.points import rubrics
from bot.classroom.work import Work
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import labels, queue, submissions
from bot.store.solutions.submissions import DECIDED, MarkedBy, Reason, Submission


async def offer_all(tx: Transaction, labelled: Work) -> None:
    """After a label, offer all of the problem's automatic ❌, or take the offers back."""
    problem = labelled.problem
    if await _is_given(tx, problem):
        for each in rubrics.still_counting(await submissions.of_problem(tx, problem.id)):
            if _is_unseen_zero(each):
                await queue.put(tx, each.id, problem.class_id, Reason.PART_CREDIT)
    else:
        await queue.remove_for(tx, problem.id, Reason.PART_CREDIT)


async def offer(tx: Transaction, told: Work) -> None:
    """After a verdict, offer it if it is such a ❌, or take the pupil's offers back after a ✅."""
    submission, problem = told.submission, told.problem
    if submission.mark not in DECIDED or not await _is_given(tx, problem):
        return
    attempts = await submissions.of_pupil(tx, problem.id, submission.person_id)
    counting = rubrics.still_counting(attempts)
    for each in attempts:
        if each in counting and _is_unseen_zero(each):
            await queue.put(tx, each.id, problem.class_id, Reason.PART_CREDIT)
        elif each not in counting and each.reason is Reason.PART_CREDIT:
            await queue.remove(tx, each.id)


async def _is_given(db: Reader, problem: StoredProblem) -> bool:
    return not problem.rubric and await labels.any_share(db, problem.id)


def _is_unseen_zero(submission: Submission) -> bool:
    return submission.marked_by is MarkedBy.BOT and submission.reason is None
