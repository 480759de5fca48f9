"""Hands inbox rows to the handler: in order within a lane, side by side between lanes."""

import asyncio
import contextlib
import json
import logging
from collections.abc import AsyncIterator

from bot.delivery import inbox, jobs
from bot.delivery.alarm import Alarm
from bot.delivery.lanes import Lanes
from bot.delivery.turn import Handler, Refused, Services, Trouble, Turn, Unreachable
from bot.delivery.wire.connection import Connection
from bot.delivery.wire.updates import to_event
from bot.events import ChatMoved, Event, Job, MemberChanged, Posted, Pressed, Reacted
from bot.store.engine.database import CannotWrite, Row, Transaction

log = logging.getLogger(__name__)

TRIES = 3
TRIES_IF_KILLED = 12
"""More than for an error, since a kill from outside also strikes whatever was in hand."""
_SWEEP_SECONDS = 0.5
_PRUNE_SECONDS = 3600


class Dispatcher:
    def __init__(
        self, services: Services, connection: Connection, handler: Handler, alarm: Alarm
    ) -> None:
        self._db = services.db
        self._clock = services.clock
        self._connection = connection
        self._handler = handler
        self._alarm = alarm
        self._last_left_over = 0
        self._one_suspect = asyncio.Lock()
        self.lanes: Lanes[str] = Lanes(self._step, self._clock, alarm)
        self._db.commit_listeners.append(self._wake_lanes)

    async def resume(self) -> None:
        """Note which rows an earlier run left. Any of them may be what ended it."""
        self._last_left_over = await inbox.last_id(self._db)

    async def keep_time(self) -> None:
        """Finds the work that no commit announces: left over, fallen due, or another process's."""
        never = asyncio.Event()
        prune_at = 0.0
        while True:
            now = self._clock.now()
            await self.start_due_lanes()
            if now >= prune_at:
                prune_at = now + _PRUNE_SECONDS
                with contextlib.suppress(CannotWrite):
                    async with self._db.transaction() as tx:
                        await inbox.prune(tx, now)
            await self._clock.wait(never, _SWEEP_SECONDS)

    async def start_due_lanes(self) -> None:
        for lane in await inbox.due_lanes(self._db, self._clock.now()):
            self.lanes.start(lane)

    def _wake_lanes(self, committed: Transaction) -> None:
        for lane in committed.due_lanes:
            self.lanes.wake(lane)

    async def _step(self, lane: str) -> float | None:
        row = await inbox.next_in_lane(self._db, lane, self._clock.now())
        if row is None:
            return None
        turn = Turn(self._db, row["id"])
        if row["failures"] >= TRIES_IF_KILLED:
            await self._set_aside(row)
            return 0
        try:
            event = self._event(row)
            if isinstance(event, Posted | Pressed | Reacted | MemberChanged):
                # Until the move is handled, a new supergroup is not known to be a class.
                await self.lanes.finished(jobs.lane_of_move(event.chat.id))
            async with self._failed_if_killed(row):
                await self._handle(event, turn)
        except (Unreachable, CannotWrite):
            raise
        except Exception as error:
            self._alarm.note(error)
            if not turn.committed:
                await self._count_error(row)
        return 0

    async def _count_error(self, row: Row) -> None:
        await self._store_failures(row, row["failures"] + 1)
        if row["failures"] + 1 >= TRIES:
            await self._set_aside(row)

    @contextlib.asynccontextmanager
    async def _failed_if_killed(self, row: Row) -> AsyncIterator[None]:
        """Count a left-over row's try as failed beforehand, so that none loops across restarts.

        New rows are spared this extra commit. Rows that have failed already take turns, so that
        one which kills the bot does not use up the tries of those beside it.
        """
        if row["id"] > self._last_left_over:
            yield
            return
        async with self._one_suspect if row["failures"] else contextlib.nullcontext():
            await self._store_failures(row, row["failures"] + 1)
            try:
                yield
            except (Unreachable, CannotWrite):
                await self._store_failures(row, row["failures"])
                raise

    def _event(self, row: Row) -> Event | None:
        payload = json.loads(row["payload"])
        if row["job_kind"] == jobs.CHAT_MOVED:
            return ChatMoved(**payload)
        if row["job_kind"]:
            return Job(row["job_kind"], payload)
        return to_event(payload, self._connection.me)

    async def _handle(self, event: Event | None, turn: Turn) -> None:
        if event is not None:
            await self._handler.handle(event, turn)
        if not turn.committed:
            async with turn.transaction():
                pass
        if isinstance(event, Pressed):
            # A late or lost answer only leaves a spinner; the press itself is already saved.
            with contextlib.suppress(Refused, Unreachable):
                await self._connection.answer_press(
                    event.query_id, turn.toast_text, alert=turn.toast_is_alert
                )

    async def _store_failures(self, row: Row, failures: int) -> None:
        async with self._db.transaction() as tx:
            await inbox.set_failures(tx, row["id"], failures)

    async def _set_aside(self, row: Row) -> None:
        async with self._db.transaction() as tx:
            await inbox.set_aside(tx, row["id"], self._clock.now())
        log.error("Inbox row %d keeps failing and is set aside; run mathmark doctor.", row["id"])
        self._alarm.sound(Trouble.SET_ASIDE)
