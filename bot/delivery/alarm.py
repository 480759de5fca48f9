"""Logging faults, and telling the owners about those that need a person."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

from bot.clock import Clock
from bot.delivery.outgoing import Message
from bot.delivery.turn import Refused, Trouble, Unreachable
from bot.delivery.wire.connection import Connection
from bot.delivery.wire.failures import (
    PerhapsDelivered,
    SecondInstance,
    TokenRejected,
    until_answered,
)
from bot.store.engine.database import CannotWrite

log = logging.getLogger(__name__)

_REPEATED = 5
_REPEATED_WITHIN = 600
_TELL_EVERY = 3600
_LOG_EVERY = 60


class Alarm:
    """Logs errors, and tells the owners of trouble.

    Alerts go straight to Telegram: the outbox is of no use on a full disk.
    """

    def __init__(
        self,
        connection: Connection,
        clock: Clock,
        alerts: Callable[[Trouble], Awaitable[list[tuple[int, str]]]],
    ) -> None:
        self._connection = connection
        self._clock = clock
        self._alerts = alerts
        self._error_times: deque[float] = deque(maxlen=_REPEATED)
        self._last: dict[str, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def note(self, error: Exception) -> None:
        if isinstance(error, CannotWrite):
            if self._is_time_for("log disk", _LOG_EVERY):
                log.error(
                    "The database cannot be written (%s). Free some disk space; "
                    "until then, new messages stay with Telegram, which keeps them for a day.",
                    error,
                )
            self.sound(Trouble.CANNOT_WRITE)
        elif isinstance(error, SecondInstance):
            if self._is_time_for("log rival", _LOG_EVERY):
                log.error("Another program is fetching this bot's messages; stop one of the two.")
            self.sound(Trouble.SECOND_INSTANCE)
        elif isinstance(error, Unreachable):
            if self._is_time_for("log network", _LOG_EVERY):
                log.warning("Telegram does not answer (%s); trying again.", error)
        else:
            log.error("Unexpected error", exc_info=error)
            now = self._clock.monotonic()
            self._error_times.append(now)
            if (
                len(self._error_times) == _REPEATED
                and now - self._error_times[0] < _REPEATED_WITHIN
            ):
                self.sound(Trouble.REPEATED_ERRORS)

    def sound(self, trouble: Trouble) -> None:
        if self._is_time_for(trouble, _TELL_EVERY):
            task = asyncio.create_task(self._tell_owners(trouble), name="alarm")
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _tell_owners(self, trouble: Trouble) -> None:
        for owner_id, html in await self._alerts(trouble):
            with contextlib.suppress(TokenRejected):
                await until_answered(partial(self._tell, owner_id, html), self._clock)

    async def _tell(self, owner_id: int, html: str) -> None:
        with contextlib.suppress(Refused, PerhapsDelivered):
            await self._connection.send(owner_id, Message(html))

    def _is_time_for(self, what: str, every: float) -> bool:
        now = self._clock.monotonic()
        if what in self._last and now - self._last[what] < every:
            return False
        self._last[what] = now
        return True
