"""Empties the outbox, a lane for each chat. It owns pacing, retries and giving up."""

import contextlib
import dataclasses
import logging
from collections.abc import AsyncIterator

from bot.delivery import jobs, ledger, outbox, sharing
from bot.delivery.alarm import Alarm
from bot.delivery.events import Job
from bot.delivery.lanes import Lanes
from bot.delivery.ledger import Owed
from bot.delivery.outgoing import Delete, Message, SetMenu, Show, Withdraw
from bot.delivery.pace import Pace
from bot.delivery.turn import Refused, Services, Unreachable
from bot.delivery.wire.connection import Connection
from bot.delivery.wire.failures import Moved, PerhapsDelivered, Throttled, says
from bot.store.database import CannotWrite, Transaction

log = logging.getLogger(__name__)

SENDS_IN_DOUBT = 2
"""A new message that timed out this often, while Telegram was up, counts as delivered."""

_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_NO_TOPIC = ("message thread not found", "topic_closed", "topic_deleted")


class Courier:
    def __init__(self, services: Services, connection: Connection, alarm: Alarm) -> None:
        self._db = services.db
        self._connection = connection
        self._alarm = alarm
        self._pace = Pace(services.clock, limited=services.config.telegram.flood_limits)
        self._disk_failed = False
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
            if rows[0].timeouts:
                # While Telegram is down a timeout says nothing, and must not use up a try.
                await self._connection.sign_in()
            await self._deliver_or_give_up(chat_id, rows)
            self._pace.recover(chat_id)
        except Throttled as throttled:
            self._pace.hold(chat_id, throttled.seconds)
        except Unreachable as error:
            self._alarm.note(error)
            self._pace.back_off(chat_id)
        return 0

    def _next_delivery(self, chat_id: int, owed: list[Owed]) -> list[Owed]:
        """The rows that one call will settle."""
        if owed[0].is_shared:
            return [row for row in owed if row.message_id == owed[0].message_id]
        verdicts = sharing.can_share(owed) if chat_id < 0 else []
        if len(verdicts) > 1 and self._pace.would_delay(chat_id, len(verdicts)):
            return verdicts
        return owed[:1]

    async def _deliver_or_give_up(self, chat_id: int, rows: list[Owed]) -> None:
        first = rows[0]
        try:
            await self._deliver(chat_id, rows)
        except PerhapsDelivered:
            if first.is_paced and first.message_id is None:
                await self._count_timeout(rows)
            raise
        except Moved as moved:
            async with self._recording() as tx:
                await ledger.readdress(tx, rows, moved.new_chat_id)
                await jobs.announce_move(tx, chat_id, moved.new_chat_id)
        except Refused as refusal:
            if first.message_id is not None and says(refusal, *_GONE):
                async with self._recording() as tx:
                    await ledger.record_gone(tx, chat_id, first.message_id)
            else:
                await self._give_up(chat_id, rows, refusal)

    async def _deliver(self, chat_id: int, rows: list[Owed]) -> None:
        row = rows[0]
        if row.is_shared or len(rows) > 1:
            return await self._deliver_shared(chat_id, rows)
        match row.action:
            case Show(message, edit_only) if row.message_id or not edit_only:
                return await self._show(chat_id, row, message)
            case Withdraw() if row.message_id:
                await self._connection.delete(chat_id, row.message_id)
            case Delete(message_id):
                await self._connection.delete(chat_id, message_id)
            case SetMenu() as menu:
                await self._connection.set_menu(chat_id, menu)
        async with self._recording() as tx:
            await ledger.tick_off(tx, rows)
            if row.message_id:
                await ledger.record_gone(tx, chat_id, row.message_id)

    async def _show(self, chat_id: int, row: Owed, message: Message) -> None:
        file = message.file.identity if message.file else None
        if row.message_id and file == row.file and not message.ask_reply:
            await self._edit(chat_id, row.message_id, message)
            async with self._recording() as tx:
                return await ledger.tick_off(tx, [row])
        message_id = await self._send(chat_id, message)
        async with self._recording() as tx:
            await ledger.tick_off(tx, [row])
            if row.key:
                await ledger.record_shown(tx, chat_id, message_id, row.key, file)
            if row.message_id:
                await outbox.delete(tx, chat_id, row.message_id)

    async def _deliver_shared(self, chat_id: int, rows: list[Owed]) -> None:
        message_id = rows[0].message_id
        briefs = await ledger.briefs_in(self._db, chat_id, message_id)
        for row in rows:
            if row.key and row.brief:
                briefs[row.key] = row.brief
            elif row.key:
                briefs.pop(row.key, None)
        message = sharing.shared_message(briefs.values(), sharing.topic_of(rows[0]))
        if message_id is None:
            message_id = await self._send(chat_id, message)
        elif briefs:
            await self._edit(chat_id, message_id, message)
        else:
            await self._connection.delete(chat_id, message_id)
        async with self._recording() as tx:
            # A row that lost its brief stays owed, and goes out as a message of its own.
            await ledger.tick_off(tx, [row for row in rows if row.brief])
            await ledger.record_shared(tx, chat_id, message_id, briefs)

    async def _send(self, chat_id: int, message: Message) -> int:
        try:
            async with self._spending(chat_id):
                return await self._connection.send(chat_id, message)
        except Refused as refusal:
            if message.topic_id is None or not says(refusal, *_NO_TOPIC):
                raise
        return await self._send(chat_id, dataclasses.replace(message, topic_id=None, reply_to=None))

    async def _edit(self, chat_id: int, message_id: int, message: Message) -> None:
        async with self._spending(chat_id):
            await self._connection.edit(chat_id, message_id, message)

    @contextlib.asynccontextmanager
    async def _spending(self, chat_id: int) -> AsyncIterator[None]:
        if self._disk_failed:
            # A send that cannot be recorded would be repeated for as long as the disk is full.
            async with self._recording() as tx:
                await ledger.prove_writable(tx)
        await self._pace.take_overall_turn()
        try:
            yield
        finally:
            self._pace.spend(chat_id)

    @contextlib.asynccontextmanager
    async def _recording(self) -> AsyncIterator[Transaction]:
        try:
            async with self._db.transaction() as tx:
                yield tx
        except CannotWrite:
            self._disk_failed = True
            raise
        self._disk_failed = False

    async def _count_timeout(self, rows: list[Owed]) -> None:
        spent = [row for row in rows if row.timeouts + 1 >= SENDS_IN_DOUBT]
        async with self._recording() as tx:
            await ledger.count_timeout(tx, rows)
            await ledger.tick_off(tx, spent)
        if spent:
            log.warning("A message timed out twice, and is taken to have been delivered.")

    async def _give_up(self, chat_id: int, rows: list[Owed], refusal: Refused) -> None:
        log.warning("Telegram refused a %s for chat %d: %s", rows[0].action.kind, chat_id, refusal)
        async with self._recording() as tx:
            await ledger.tick_off(tx, rows)
            for row in rows:
                if job := row.action.if_refused:
                    told = Job(job.kind, {**job.data, "chat_id": chat_id})
                    await jobs.schedule(tx, told, jobs.lane_of_person(chat_id))
