"""One task for each key that has work, so that nobody waits behind anybody else."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from bot.clock import Clock
from bot.delivery.alarm import Alarm
from bot.delivery.wire.failures import Throttled

Key = TypeVar("Key", bound=Hashable)

Step = Callable[[Key], Awaitable[float | None]]
"""Does one piece of a lane's work. Returns the pause before the next, or None if none was left."""

_PAUSE_AFTER_ERROR = 2.0
_GRACE_SECONDS = 5.0


class Lanes(Generic[Key]):
    """The work itself stays on disk; memory holds only the keys that are busy."""

    def __init__(self, step: Step[Key], clock: Clock, alarm: Alarm) -> None:
        self._step = step
        self._clock = clock
        self._alarm = alarm
        self._nudges: dict[Key, asyncio.Event] = {}
        self._tasks: dict[Key, asyncio.Task[None]] = {}
        self._stopping = False

    @property
    def busy(self) -> bool:
        return bool(self._nudges)

    def wake(self, key: Key) -> None:
        """There is new work: start the lane, or cut its pause short."""
        self.start(key)
        if key in self._nudges:
            self._nudges[key].set()

    def start(self, key: Key) -> None:
        if key not in self._nudges and not self._stopping:
            self._nudges[key] = asyncio.Event()
            run = self._run(key, self._nudges[key])
            self._tasks[key] = asyncio.create_task(run, name=f"lane {key}")

    async def finished(self, key: Key) -> None:
        """Returns once that lane has no work in hand."""
        if task := self._tasks.get(key):
            await asyncio.wait([task])

    async def stop(self) -> None:
        """Lets each step in progress finish, within reason, and starts no other."""
        self._stopping = True
        for nudge in self._nudges.values():
            nudge.set()
        if self._tasks:
            _, late = await asyncio.wait(self._tasks.values(), timeout=_GRACE_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, key: Key, nudge: asyncio.Event) -> None:
        try:
            while not self._stopping:
                nudge.clear()
                try:
                    pause = await self._step(key)
                except Exception as error:
                    self._alarm.note(error)
                    pause = error.seconds if isinstance(error, Throttled) else _PAUSE_AFTER_ERROR
                if pause:
                    await self._clock.wait(nudge, pause)
                elif pause is None and not nudge.is_set():
                    return
        finally:
            del self._nudges[key], self._tasks[key]
