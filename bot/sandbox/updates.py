"""The updates that wait for the bot, and long polling for them."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox import limits
from bot.sandbox.errors import ApiError
from bot.sandbox.model import Json

_ONLY_ON_REQUEST = ("chat_member", "message_reaction", "message_reaction_count")


@dataclass(frozen=True)
class _Waiting:
    update: Json
    expires: float


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self.next_id = 1000
        self.allowed: list[str] = []
        self.listeners: list[Callable[[Json], None]] = []
        self._now = now
        self._waiting: deque[_Waiting] = deque()
        self._arrival = asyncio.Event()
        self._conflict: asyncio.Future[str] | None = None

    def add(self, kind: str, payload: object) -> None:
        """Queue an update, if the bot asked for its kind. The payload is not checked."""
        if kind not in self.allowed if self.allowed else kind in _ONLY_ON_REQUEST:
            return
        update = {"update_id": self.next_id, kind: payload}
        self.next_id += 1
        self.repeat(update)
        for listener in self.listeners:
            listener(update)

    def repeat(self, update: Json) -> None:
        """Queue an update as it is, as Telegram does when a confirmation never reached it."""
        is_press = "callback_query" in update
        life = limits.PRESS_LIFE_SECONDS if is_press else limits.UPDATE_LIFE_SECONDS
        self._waiting.append(_Waiting(update, self._now() + life))
        self._arrival.set()

    def pending(self) -> list[Json]:
        """Whatever the bot has not confirmed and is not yet too old."""
        now = self._now()
        self._waiting = deque(waiting for waiting in self._waiting if waiting.expires > now)
        return [waiting.update for waiting in self._waiting]

    def confirm_below(self, offset: int) -> None:
        while self._waiting and self._waiting[0].update["update_id"] < offset:
            self._waiting.popleft()

    def drop_all(self) -> None:
        self._waiting.clear()

    async def wait(self) -> None:
        while not self.pending():
            self._arrival.clear()
            await self._arrival.wait()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.interrupt("other getUpdates request; make sure that only one bot instance is running")
        if offset < 0 and (latest := self.pending()[offset:]):
            offset = latest[0]["update_id"]
        self.confirm_below(offset)
        if seconds > 0 and not self.pending():
            await self._hold(min(seconds, limits.POLL_SECONDS))
        return self.pending()[: max(1, min(limit, limits.UPDATES_IN_A_BATCH))]

    def interrupt(self, cause: str) -> None:
        """End the open poll, if there is one, with 409."""
        if self._conflict and not self._conflict.done():
            self._conflict.set_result(cause)
            self._arrival.set()

    async def _hold(self, seconds: float) -> None:
        conflict = self._conflict = asyncio.get_running_loop().create_future()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (conflict.done() or self.pending()):
                    self._arrival.clear()
                    await self._arrival.wait()
        if conflict.done():
            raise ApiError(409, f"Conflict: terminated by {conflict.result()}")
