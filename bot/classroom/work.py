"""A submission together with its problem and class."""

from dataclasses import dataclass, replace

from bot.store import classes, problems
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Submission


@dataclass(frozen=True, slots=True)
class Work:
    submission: Submission
    problem: StoredProblem
    klass: Class


async def load(db: Reader, submission_id: int) -> Work | None:
    submission = await submissions.get(db, submission_id)
    return await around(db, submission) if submission else None


async def around(db: Reader, submission: Submission) -> Work | None:
    found = await problem_and_class(db, submission.problem_id)
    return Work(submission, *found) if found else None


async def problem_and_class(db: Reader, problem_id: int) -> tuple[StoredProblem, Class] | None:
    problem = await problems.get(db, problem_id)
    klass = await classes.get(db, problem.class_id) if problem else None
    return (problem, klass) if problem and klass else None


async def reload(db: Reader, work: Work) -> Work:
    """The same work, with the submission as it stands now."""
    return replace(
        work, submission=await submissions.get(db, work.submission.id) or work.submission
    )
