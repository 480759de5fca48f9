"""The jobs that a problem or a homework sets for later: posting, a reminder, and a summary."""

from datetime import datetime, time, timedelta
from typing import TypedDict
from zoneinfo import ZoneInfo

from bot.classroom.job_data import AboutProblem
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store.engine.database import Transaction
from bot.store.homework import Homework
from bot.store.problems import StoredProblem

DAY_STARTS, DAY_ENDS = time(8), time(20)
"""Pupils are reminded only between these times, in the class's zone."""
_HOURS_OF_NOTICE = (24, 3)
"""A reminder comes a day ahead or, if that moment is gone, a few hours ahead."""
_SOONEST_REMINDER_SECONDS = 3600
"""After the post."""
_GRACE_SECONDS = 5
"""What was sent in the deadline's last second is marked before the summary is written."""


class AboutHomework(TypedDict):
    homework: int


POST_HOMEWORK_JOB = JobKind[AboutHomework]("post-homework")
REMIND_JOB = JobKind[AboutHomework]("remind")
SUM_UP_HOMEWORK_JOB = JobKind[AboutHomework]("sum-up-homework")
SUM_UP_PROBLEM_JOB = JobKind[AboutProblem]("sum-up-problem")


async def plan_post(tx: Transaction, set_: Homework) -> None:
    await _schedule(tx, POST_HOMEWORK_JOB, set_, set_.post_at)


async def plan_for_homework(tx: Transaction, set_: Homework, time_zone: str, now: float) -> None:
    """Set the reminder and the summary by its deadline, in place of any set before."""
    await _schedule(tx, SUM_UP_HOMEWORK_JOB, set_, set_.deadline and set_.deadline + _GRACE_SECONDS)
    await plan_reminder(tx, set_, next_reminder(set_, time_zone, now))


async def plan_reminder(tx: Transaction, set_: Homework, at: float | None) -> None:
    await _schedule(tx, REMIND_JOB, set_, None if set_.reminded else at)


async def plan_for_problem(tx: Transaction, first_part: StoredProblem) -> None:
    """Set the summary of a problem that is in no homework."""
    name = f"sum-up-problem:{first_part.id}"
    await jobs.cancel(tx, name)
    if first_part.deadline:
        job = SUM_UP_PROBLEM_JOB({"problem": first_part.id})
        await jobs.schedule(tx, job, name, at=first_part.deadline + _GRACE_SECONDS, key=name)


def next_reminder(set_: Homework, time_zone: str, now: float) -> float | None:
    """The first fitting moment after `now`, if there is one."""
    if set_.deadline is None:
        return None
    moments = (_by_day(set_.deadline - 3600 * hours, time_zone) for hours in _HOURS_OF_NOTICE)
    soonest = max(now, set_.post_at + _SOONEST_REMINDER_SECONDS)
    return next((moment for moment in moments if moment > soonest), None)


def next_daytime(moment: float, time_zone: str) -> float:
    """The moment itself by day, and otherwise the next morning."""
    local = datetime.fromtimestamp(moment, ZoneInfo(time_zone))
    if DAY_STARTS <= local.time() < DAY_ENDS:
        return moment
    day = local.date() + timedelta(days=local.time() >= DAY_ENDS)
    return datetime.combine(day, DAY_STARTS, local.tzinfo).timestamp()


def _by_day(moment: float, time_zone: str) -> float:
    """The moment itself by day, and otherwise the last hour of the day before it."""
    local = datetime.fromtimestamp(moment, ZoneInfo(time_zone))
    if DAY_STARTS <= local.time() < DAY_ENDS:
        return moment
    day = local.date() - timedelta(days=local.time() < DAY_STARTS)
    return datetime.combine(day, DAY_ENDS, local.tzinfo).timestamp() - 3600


async def _schedule(
    tx: Transaction, kind: JobKind[AboutHomework], set_: Homework, at: float | None
) -> None:
    """With no time, it only cancels."""
    name = f"{kind.name}:{set_.id}"
    await jobs.cancel(tx, name)
    if at:
        await jobs.schedule(tx, kind({"homework": set_.id}), name, at=at, key=name)
