"""Long polling that stores each batch before confirming it.

python-telegram-bot's own updater confirms first, so a crash there loses the batch.
"""

import asyncio

from bot.delivery import inbox
from bot.delivery.alarm import Alarm
from bot.delivery.turn import Refused, Services, Unreachable
from bot.delivery.wire.connection import Connection
from bot.delivery.wire.failures import TokenRejected, pause_after
from bot.store.engine.database import CannotWrite


async def poll(services: Services, connection: Connection, alarm: Alarm) -> None:
    offset = 0
    pause = 0.0
    webhook_is_off = False
    while True:
        try:
            if not webhook_is_off:
                await connection.delete_webhook()
                webhook_is_off = True
            updates = await connection.fetch_updates(offset)
            if updates:
                await inbox.receive(services.db, updates, services.clock.now())
            # An empty batch means that all is confirmed. Dropping the offset then
            # lets through the lower ids that Telegram may start from after an idle week.
            offset = updates[-1]["update_id"] + 1 if updates else 0
            pause = 0
            continue
        except TokenRejected:
            raise
        except (Unreachable, Refused, CannotWrite) as error:
            alarm.note(error)
            offset = 0  # the outage may last that week; what comes again is known by its id
            pause = pause_after(error, pause)
        await services.clock.wait(asyncio.Event(), pause)
