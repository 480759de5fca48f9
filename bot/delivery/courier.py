"""Empties the outbox, a lane for each chat. It owns pacing, retries and giving up."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Concatenate, ParamSpec

from bot.delivery import fallback, ledger, sharing
from bot.delivery.alarm import Alarm
from bot.delivery.lanes import Lanes
from bot.delivery.ledger import Owed
from bot.delivery.outgoing import Delete, Message, SetMenu, Show, Withdraw
from bot.delivery.pace import Pace
from bot.delivery.turn import Refused, Services, Unreachable
from bot.delivery.wire.connection import Connection
from bot.delivery.wire.failures import Moved, PerhapsDelivered, Throttled, says
from bot.store.engine.database import CannotWrite, Transaction
from bot.telegram_ids import is_group

log = logging.getLogger(__name__)

Details = ParamSpec("Details")

_DISK_PAUSE = 2.0
_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")


class Courier:
    def __init__(self, services: Services, connection: Connection, alarm: Alarm) -> None:
        self._db = services.db
        self._clock = services.clock
        self._connection = connection
        self._alarm = alarm
        self._pace = Pace(services.clock, limited=services.config.telegram.flood_limits)
        self.lanes: Lanes[int] = Lanes(self._step, services.clock, alarm)
        self._db.commit_listeners.append(self._wake_lanes)

    async def resume(self) -> None:
        for chat_id in await ledger.owed_chats(self._db):
            self.lanes.wake(chat_id)

    def _wake_lanes(self, committed: Transaction) -> None:
        for chat_id in committed.owed_chats:
            self.lanes.wake(chat_id)

    async def _step(self, chat_id: int) -> float | None:
        if held := self._pace.held_for(chat_id):
            return held
        owed = await ledger.owed_to(self._db, chat_id)
        if not owed:
            return None
        if owed[0].is_paced and (delay := self._pace.delay(chat_id)):
            return delay
        rows = self._next_delivery(chat_id, owed)
        try:
            if rows[0].doubts:
                # While Telegram is down a timeout says nothing, and must not use up a try.
                await self._connection.sign_in()
            await self._deliver_or_give_up(chat_id, rows)
            self._pace.recover(chat_id)
        except Throttled as throttled:
            self._pace.throttle(chat_id, throttled.seconds)
        except Unreachable as error:
            self._alarm.note(error)
            self._pace.back_off(chat_id)
        except Exception as error:
            # It may have come after the send, and must not hold up the chat for ever.
            self._alarm.note(error)
            await self._record(ledger.in_doubt, rows)
            self._pace.back_off(chat_id)
        return 0

    def _next_delivery(self, chat_id: int, owed: list[Owed]) -> list[Owed]:
        """The rows that one call will settle."""
        if owed[0].is_shared:
            return [row for row in owed if row.message_id == owed[0].message_id]
        is_crowded = is_group(chat_id) and self._pace.would_delay(chat_id, len(owed))
        verdicts = sharing.can_share(owed) if is_crowded else []
        if len(verdicts) > 1 and self._pace.would_delay(chat_id, len(verdicts)):
            return verdicts
        return owed[:1]

    async def _deliver_or_give_up(self, chat_id: int, rows: list[Owed]) -> None:
        first = rows[0]
        try:
            if first.is_shared or len(rows) > 1:
                await self._deliver_shared(chat_id, rows)
            else:
                await self._deliver(chat_id, first)
        except PerhapsDelivered:
            # Only a new message does harm by arriving twice.
            if first.is_paced and first.message_id is None:
                await self._record(ledger.in_doubt, rows)
            raise
        except Moved as move:
            await self._record(ledger.moved, chat_id, rows, move.new_chat_id)
        except Refused as refusal:
            if first.message_id is not None and says(refusal, *_GONE):
                await self._record(ledger.gone, chat_id, first.message_id)
            else:
                log.warning("Telegram refused a %s in %d: %s", first.action.kind, chat_id, refusal)
                await self._record(ledger.refused, chat_id, rows)

    async def _deliver(self, chat_id: int, row: Owed) -> None:
        match row.action:
            case Show(message, edit_only) if row.message_id or not edit_only:
                file = message.file.identity if message.file else None
                if row.message_id is None or file != row.file or message.ask_reply:
                    message_id = await self._send(chat_id, message)
                    return await self._record(ledger.sent, chat_id, row, message_id, file)
                await self._edit(chat_id, row.message_id, message)
            case Withdraw() if row.message_id:
                await self._take_back(chat_id, row.message_id, row.file)
                await self._record(ledger.gone, chat_id, row.message_id)
            case Delete(message_id):
                await self._connection.delete(chat_id, message_id)
            case SetMenu() as menu:
                await self._connection.set_menu(chat_id, menu)
        await self._record(ledger.done, [row])

    async def _deliver_shared(self, chat_id: int, rows: list[Owed]) -> None:
        message_id = rows[0].message_id
        briefs = await ledger.briefs_in(self._db, chat_id, message_id)
        for row in rows:
            if row.key and row.brief:
                briefs[row.key] = row.brief
            elif row.key:
                briefs.pop(row.key, None)
        message = sharing.shared_message(briefs.values(), rows[0])
        if message_id is None:
            message_id = await self._send(chat_id, message)
        elif briefs:
            await self._edit(chat_id, message_id, message)
        else:
            await self._take_back(chat_id, message_id)
        await self._record(ledger.shared, chat_id, rows, message_id, briefs)

    async def _send(self, chat_id: int, message: Message) -> int:
        try:
            async with self._spending(chat_id):
                return await self._connection.send(chat_id, message)
        except Refused as refusal:
            return await self._send(chat_id, fallback.instead_of(message, refusal))

    async def _edit(self, chat_id: int, message_id: int, message: Message) -> None:
        try:
            async with self._spending(chat_id):
                await self._connection.edit(chat_id, message_id, message)
        except Refused as refusal:
            await self._edit(chat_id, message_id, fallback.instead_of(message, refusal))

    async def _take_back(self, chat_id: int, message_id: int, file: str | None = None) -> None:
        try:
            await self._connection.delete(chat_id, message_id)
        except Refused as refusal:
            await self._edit(chat_id, message_id, fallback.instead_of_deleting(file, refusal))

    @contextlib.asynccontextmanager
    async def _spending(self, chat_id: int) -> AsyncIterator[None]:
        await self._pace.take_overall_turn()
        try:
            yield
        finally:
            self._pace.spend(chat_id)

    async def _record(
        self,
        write: Callable[Concatenate[Transaction, Details], Awaitable[None]],
        *args: Details.args,
        **kwargs: Details.kwargs,
    ) -> None:
        """Write to the ledger, waiting out a full disk: an unrecorded send would be repeated."""
        while True:
            try:
                async with self._db.transaction() as tx:
                    return await write(tx, *args, **kwargs)
            except CannotWrite as error:
                self._alarm.note(error)
                await self._clock.wait(asyncio.Event(), _DISK_PAUSE)
