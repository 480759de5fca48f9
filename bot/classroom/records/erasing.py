"""Erasing a pupil, a class, or work past the retention period. No other pupil's mark changes."""

from collections.abc import Collection, Sequence
from typing import TypedDict

from bot.classroom.grading import refitting
from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.job_data import NoData
from bot.classroom.problems import cards
from bot.clock import HOUR
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import erasure
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey

BATCH = 500
"""Old submissions erased in one transaction, so that verdicts do not wait for a whole year's."""
STRAGGLERS_AFTER = 10 * 60
REBUILD_EVERY = HOUR
"""Rebuilding the file holds up every write, so an hour's erasures share one."""

ERASED_ATTEMPTS_JOB = JobKind[NoData]("erased-attempts")


class Scrubbing(TypedDict):
    rebuild: bool


SCRUB_JOB = JobKind[Scrubbing]("scrub")


class ErasedWork(TypedDict):
    submissions: Sequence[int]


STRAGGLERS_JOB = JobKind[ErasedWork]("stragglers")


async def erase_person(
    tx: Transaction, evaluators: Evaluators, person_id: int, pseudonym: str | None, now: float
) -> bool:
    """Erase a person's work and all else about them. Returns whether their name went too."""
    # Or erasing would be a way round the cap on attempts.
    if await erasure.keep_attempts(tx, person_id, now - HOUR):
        await jobs.schedule(tx, ERASED_ATTEMPTS_JOB({}), "scrub", at=now + HOUR)
    work = await erasure.work_of_person(tx, person_id, pseudonym)
    await erase_work(tx, evaluators, work, now)
    return await erasure.drop_person(tx, person_id)


async def erase_class(
    tx: Transaction, evaluators: Evaluators, class_id: int, spared: Collection[int], now: float
) -> None:
    """Erase a class and its people, but for those in another class or among the `spared`."""
    await erase_work(tx, evaluators, await erasure.work_of_class(tx, class_id), now)
    every = await erasure.problems_of_class(tx, class_id)
    names = (MessageKey.ANSWER, MessageKey.SOLVE, MessageKey.COPIES, MessageKey.CARD_OF_PROBLEM)
    await erasure.drop_messages(tx, [name.of(each) for each in every for name in names])
    for problem_id in every:
        evaluators.forget(problem_id)
    for person_id in await erasure.drop_class(tx, class_id):
        if person_id not in spared:
            await erasure.drop_person(tx, person_id)


async def erase_older(
    tx: Transaction, evaluators: Evaluators, moment: float, spared: Collection[int], now: float
) -> bool:
    """Erase one batch of what was sent before `moment`. Returns whether more may be left."""
    work = await erasure.work_before(tx, moment, BATCH)
    if work:
        await erase_work(tx, evaluators, work, now)
    departed = [person_id for person_id in await erasure.departed(tx) if person_id not in spared]
    for person_id in departed:
        await erasure.drop_person(tx, person_id)
    if await erasure.drop_leftovers(tx, moment) or departed:
        await _schedule_scrubs(tx, now)
    return len(work) == BATCH


async def erase_work(
    tx: Transaction, evaluators: Evaluators, submission_ids: Sequence[int], now: float
) -> None:
    for problem_id in await erasure.problems_taught_by(tx, submission_ids):
        await erasure.unlearn(tx, problem_id, submission_ids)
        await refitting.relearn(tx, problem_id)
        evaluators.forget(problem_id)
    for problem_id in await erasure.problems_answered_by(tx, submission_ids):
        await cards.outdate(tx, problem_id)
    await erasure.drop_work(tx, submission_ids)
    # A verdict that is on its way to Telegram now is noted in the store once it has arrived.
    stragglers = STRAGGLERS_JOB({"submissions": submission_ids})
    await jobs.schedule(tx, stragglers, "scrub", at=now + STRAGGLERS_AFTER)
    await _schedule_scrubs(tx, now)


async def _schedule_scrubs(tx: Transaction, now: float) -> None:
    await jobs.schedule(tx, SCRUB_JOB({"rebuild": False}), "scrub")
    at = ((now + STRAGGLERS_AFTER) // REBUILD_EVERY + 1) * REBUILD_EVERY
    rebuild = SCRUB_JOB({"rebuild": True})
    await jobs.schedule(tx, rebuild, "scrub", at=at, key=f"rebuild:{at:.0f}")
