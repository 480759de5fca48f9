"""Erasing work past the retention period, unless the clock has made an implausible jump."""

import logging
from datetime import UTC, datetime

from bot.chat.feature import Arguments
from bot.chat.markup import button, keyboard
from bot.chat.scene import Scene, Visit
from bot.classroom.job_data import NoData
from bot.classroom.records import erasing
from bot.classroom.refusal import Refusal
from bot.clock import DAY, HOUR
from bot.delivery import jobs, outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Message
from bot.store import people, retention_clock
from bot.store.engine.database import Transaction

log = logging.getLogger(__name__)

LONGEST_PLAUSIBLE_JUMP = 120 * DAY
"""Longer than a summer holiday with the bot switched off, and shorter than a mistyped year."""
_PAUSE = 6 * HOUR
_NAME = "retention"

RETENTION_JOB = JobKind[NoData](_NAME)


async def start(scene: Scene, tx: Transaction) -> None:
    if scene.services.config.retention_days:
        await _schedule(tx)
    else:
        await retention_clock.forget(tx)


async def erase_old_work(scene: Scene, data: NoData) -> None:
    days, owners, now = scene.services.config.retention_days, await scene.owner_ids(), scene.now
    if not days:
        return
    oldest, more = now - days * DAY, False
    async with scene.transaction() as tx:
        trusted = await retention_clock.trusted_at(tx, now)
        if now - trusted > LONGEST_PLAUSIBLE_JUMP:
            # Work that comes in meanwhile must not make the new date look trusted.
            await retention_clock.trust(tx, trusted)
            await _ask_owners(scene, tx, trusted, await retention_clock.work_older(tx, oldest))
        else:
            await retention_clock.trust(tx, now)
            more = await erasing.erase_older(tx, scene.evaluators, oldest, owners, now)
        await _schedule(tx, 0 if more else now + _PAUSE)


async def on_answer(visit: Visit, arguments: Arguments) -> None:
    """Take the date that the owner saw as right, or with 0 look at the clock again."""
    [confirmed] = arguments.numbers(1)
    if not visit.is_owner(visit.person):
        raise Refusal("only-owner")
    async with visit.transaction() as tx:
        trusted = max(await retention_clock.trusted_at(tx, visit.now), confirmed)
        if visit.now - trusted > LONGEST_PLAUSIBLE_JUMP:
            raise Refusal("clock-still-ahead")
        await retention_clock.trust(tx, visit.now)
        await _schedule(tx)
        await visit.respond(tx, visit.words("clock-trusted"))


async def _schedule(tx: Transaction, at: float = 0) -> None:
    await jobs.schedule(tx, RETENTION_JOB({}), _NAME, at=at, key=_NAME)


async def _ask_owners(scene: Scene, tx: Transaction, trusted: float, count: int) -> None:
    before, now = _date(trusted), _date(scene.now)
    log.warning("The clock jumped from %s to %s; erasing waits for the owner.", before, now)
    for owner_id in await scene.owner_ids():
        words = scene.words_of(await people.get(tx, owner_id))
        buttons = keyboard(
            [button(words.plain("button-clock-mended"), "clock", 0)],
            [button(words.plain("button-clock-right"), "clock", int(scene.now))],
        )
        message = Message(words("clock-jumped", before=before, now=now, count=count), buttons)
        await outbox.show(tx, owner_id, f"clock:{trusted:.0f}", message)


def _date(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()
