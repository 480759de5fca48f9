"""A whole class hands in within ten seconds, again and again, under Telegram's flood limits."""

import argparse
import asyncio
import random
import statistics
import time

from benchmarks.rig.classes import PupilsWork, open_classes, set_homework
from benchmarks.rig.process import BotProcess, bot_process
from benchmarks.rig.tasks import CLASS_SIZE, made_up_tasks
from bot.sandbox.model import Press, SandboxMessage
from bot.sandbox.server import Call
from bot.sandbox.world import BOT

RUSHES = 4
RUSH_SECONDS = 10
SECONDS_APART = 30


async def rush(bot: BotProcess, homework: list[PupilsWork], chance: random.Random) -> list[float]:
    """Each pupil's wait for a verdict, whether it is a reply or a line in a shared message."""
    waiting: dict[str, float] = {}
    waits = []

    def note(change: SandboxMessage | Press) -> None:
        if isinstance(change, SandboxMessage) and change.author == BOT:
            for name in [name for name in waiting if name in change.text]:
                waits.append(time.perf_counter() - waiting.pop(name))

    async def hand_in(work: PupilsWork) -> None:
        await asyncio.sleep(chance.uniform(0, RUSH_SECONDS))
        work.hand_in()
        waiting[work.pupil.user.first_name] = time.perf_counter()

    bot.world.listeners.append(note)
    await asyncio.gather(*map(hand_in, homework))
    await bot.until(lambda: not waiting)
    bot.world.listeners.remove(note)
    return waits


async def play(seed: int) -> None:
    chance = random.Random(seed)
    async with bot_process() as bot:
        calls: list[Call] = []
        bot.server.listeners.append(calls.append)
        bot.world.flood.enabled = bot.telegram["flood_limits"] = True
        await bot.start()
        classes = await open_classes(bot, 1)
        homework = await set_homework(bot, classes, made_up_tasks(RUSHES, chance))
        for number in range(RUSHES):
            sent_before, began = len(classes[0].group.messages), time.perf_counter()
            waits = await rush(bot, homework[number * CLASS_SIZE :][:CLASS_SIZE], chance)
            messages = len(classes[0].group.messages) - sent_before - CLASS_SIZE
            print(
                f"rush {number + 1}: {len(waits)} verdicts in {messages} messages; wait "
                f"{statistics.median(waits):.1f} s at the median, {max(waits):.1f} s at most"
            )
            await asyncio.sleep(began + SECONDS_APART - time.perf_counter())
    print("429 answers:", sum(call.error.status == 429 for call in calls if call.error))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    asyncio.run(play(parser.parse_args().seed))


if __name__ == "__main__":
    main()
