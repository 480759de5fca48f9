"""The hourly cap on a pupil's attempts at one problem."""

from collections.abc import Sequence

from bot.store import submissions
from bot.store.classes import Class
from bot.store.database import Reader
from bot.store.submissions import SOLUTIONS, Submission

HOUR = 3600


def wait(klass: Class, sent: Sequence[Submission], moment: float) -> float:
    """Seconds from `moment` until the next attempt. `sent` is the pupil's work on the problem."""
    used = sorted(s.sent_at for s in sent if s.attempt and s.mark in SOLUTIONS)
    if not 0 < klass.attempts_per_hour <= len(used):
        return 0
    return max(used[-klass.attempts_per_hour] + HOUR - moment, 0)


async def wait_after(db: Reader, submission: Submission, klass: Class) -> float:
    sent = await submissions.of_pupil(db, submission.problem_id, submission.person_id)
    return wait(klass, sent, submission.sent_at)
