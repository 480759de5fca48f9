"""A clock that moves only when a test says so, however slow the machine is."""

import asyncio
from datetime import UTC, datetime

from bot.clock import Clock

MONDAY_MORNING = datetime(2026, 3, 2, 9, tzinfo=UTC).timestamp()


class StoppedClock(Clock):
    def __init__(self):
        self._now = MONDAY_MORNING
        self._sleepers = {}

    def now(self):
        return self._now

    def monotonic(self):
        return self._now - MONDAY_MORNING

    async def wait(self, event, seconds):
        if seconds <= 0 or event.is_set():
            await asyncio.sleep(0)
            return
        alarm = asyncio.get_running_loop().create_future()
        task = asyncio.current_task()
        self._sleepers[task] = (self._now + seconds, alarm, event)
        signalled = asyncio.ensure_future(event.wait())
        try:
            await asyncio.wait([alarm, signalled], return_when=asyncio.FIRST_COMPLETED)
        finally:
            signalled.cancel()
            del self._sleepers[task]

    def holds(self, task):
        """Whether nothing but the passing of time will wake this task."""
        _, alarm, event = self._sleepers.get(task, (None, None, None))
        return alarm is not None and not alarm.done() and not event.is_set()

    def advance(self, seconds):
        self._now += seconds
        for due, alarm, _ in self._sleepers.values():
            if due <= self._now and not alarm.done():
                alarm.set_result(None)
