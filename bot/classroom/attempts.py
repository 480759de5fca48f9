"""The hourly cap on a pupil's attempts at one problem."""

from bot.clock import HOUR
from bot.store import erasure
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Submission


async def wait(
    db: Reader, klass: Class, problem_id: int, person_id: int | None, moment: float
) -> float:
    """Seconds from `moment` until the next attempt."""
    used = await submissions.attempt_times(db, problem_id, person_id)
    used = sorted(used + await erasure.kept_attempts(db, problem_id, person_id))
    if not 0 < klass.attempts_per_hour <= len(used):
        return 0
    return max(used[-klass.attempts_per_hour] + HOUR - moment, 0)


async def wait_after(db: Reader, submission: Submission, klass: Class) -> float:
    return await wait(db, klass, submission.problem_id, submission.person_id, submission.sent_at)
