"""Handing in solutions at a pace, and timing the replies as the sandbox sees them."""

import asyncio
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass

from benchmarks.rig.classes import PupilsWork
from benchmarks.rig.process import BotProcess
from benchmarks.rig.tasks import CLASS_SIZE
from bot.sandbox.model import Press, SandboxMessage

STEADY_RATE = 30
STEADY_SOLUTIONS = 750
_LABELS_ON_EACH_PROBLEM = 5
_IN_FLIGHT = 60
_LONGEST_RUN_SECONDS = 300


@dataclass(frozen=True)
class Timing:
    waits: list[float]
    seconds: float
    cpu_seconds: float

    @property
    def rate(self) -> float:
        return len(self.waits) / self.seconds

    @property
    def cpu_ms(self) -> float:
        """The bot's processor time for each solution, which a busy machine hardly changes."""
        return 1000 * self.cpu_seconds / len(self.waits)

    def percentile_ms(self, percent: int) -> float:
        return 1000 * statistics.quantiles(self.waits, n=100, method="inclusive")[percent - 1]


class Traffic:
    def __init__(self, bot: BotProcess) -> None:
        self.replies: dict[PupilsWork, SandboxMessage] = {}
        self._bot = bot
        self._unanswered: dict[SandboxMessage, tuple[PupilsWork, float]] = {}
        self._waits: list[float] = []
        self._answered = asyncio.Event()
        bot.world.listeners.append(self._note)

    async def run(self, homework: Sequence[PupilsWork], rate: float | None = None) -> Timing:
        """Send `rate` messages a second or, without a rate, as fast as the bot answers."""
        self._waits = []
        began, cpu_before = time.perf_counter(), self._bot.cpu_seconds()
        async with asyncio.timeout(_LONGEST_RUN_SECONDS):
            for number, work in enumerate(homework):
                if rate:
                    await asyncio.sleep(began + number / rate - time.perf_counter())
                else:
                    await self._drain(_IN_FLIGHT - 1)
                self._unanswered[work.hand_in()] = work, time.perf_counter()
            await self._drain(0)
        seconds = time.perf_counter() - began
        return Timing(self._waits, seconds, self._bot.cpu_seconds() - cpu_before)

    async def _drain(self, down_to: int) -> None:
        while len(self._unanswered) > down_to:
            self._answered.clear()
            await self._answered.wait()

    def _note(self, change: SandboxMessage | Press) -> None:
        if isinstance(change, SandboxMessage) and change.reply_to in self._unanswered:
            work, handed_in = self._unanswered.pop(change.reply_to)
            self._waits.append(time.perf_counter() - handed_in)
            self.replies[work] = change
            self._answered.set()


async def teach(bot: BotProcess, homework: list[PupilsWork]) -> list[PupilsWork]:
    """The first pupils hand in each problem, and their teacher labels them. Returns the rest."""
    traffic = Traffic(bot)
    seats = range(_LABELS_ON_EACH_PROBLEM)
    await traffic.run([work for seat in seats for work in homework[seat::CLASS_SIZE]])
    for work, verdict in traffic.replies.items():
        work.label(verdict)
    await bot.settle()
    return [work for work in homework if work not in traffic.replies]
