"""Long polling that stores each batch before confirming it.

python-telegram-bot's own updater confirms first, so a crash there loses the batch.
"""

import asyncio
import logging

from bot.delivery import inbox
from bot.delivery.alarm import Alarm
from bot.delivery.pace import longer_backoff
from bot.delivery.turn import Refused, Services, Trouble, Unreachable
from bot.delivery.wire.connection import Connection
from bot.delivery.wire.failures import SecondInstance, Throttled, TokenRejected
from bot.store.database import CannotWrite

log = logging.getLogger(__name__)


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
        except Throttled as throttled:
            pause = throttled.seconds
        except SecondInstance:
            log.error("Another program is fetching this bot's messages; stop one of the two.")
            alarm.sound(Trouble.SECOND_INSTANCE)
            pause = longer_backoff(pause)
        except (Unreachable, Refused, CannotWrite) as error:
            alarm.note(error)
            pause = longer_backoff(pause)
        await services.clock.wait(asyncio.Event(), pause)
