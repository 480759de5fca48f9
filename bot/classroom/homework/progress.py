"""What a pupil has left to hand in."""

from bot.classroom import deadlines
from bot.store import homework
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, SOLUTIONS, Mark, Submission


async def left_for(db: Reader, homework_id: int, person_id: int, now: float) -> list[StoredProblem]:
    """The problems that they may still send and have not, in order.

    Whether their work was right plays no part, so this gives away no verdict that is held back.
    """
    sent = {s.problem_id for s in await submissions.of_person(db, person_id) if _is_handed_in(s)}
    return [
        problem
        for problem in await homework.problems_of(db, homework_id)
        if problem.id not in sent and await deadlines.in_time_for(db, problem, person_id, now)
    ]


def _is_handed_in(submission: Submission) -> bool:
    counts = SOLUTIONS if submission.held else DECIDED | {Mark.WAITING}
    return submission.mark in counts
