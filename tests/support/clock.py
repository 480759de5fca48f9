"""A clock that moves only when a test says so, however slow the machine is."""

import asyncio
from datetime import UTC, datetime

from bot.clock import Clock

MONDAY_MORNING = datetime(2026, 3, 2, 9, tzinfo=UTC).timestamp()


class StoppedClock(Clock):
    def __init__(self):
        self._now = MONDAY_MORNING
        self._alarms = {}

    def now(self):
        return self._now

    def monotonic(self):
        return self._now - MONDAY_MORNING

    async def wait(self, event, seconds):
        if seconds <= 0 or event.is_set():
            await asyncio.sleep(0)
            return
        alarm = asyncio.get_running_loop().create_future()
        self._alarms[alarm] = self._now + seconds
        signalled = asyncio.ensure_future(event.wait())
        try:
            await asyncio.wait([alarm, signalled], return_when=asyncio.FIRST_COMPLETED)
        finally:
            signalled.cancel()
            del self._alarms[alarm]

    def advance(self, seconds):
        self._now += seconds
        for alarm, due in self._alarms.items():
            if due <= self._now and not alarm.done():
                alarm.set_result(None)
