"""Throughput and latency with flood limits off, beside an echo bot on the same library."""

import argparse
import asyncio
import dataclasses
import itertools
import random
import statistics
from pathlib import Path

from benchmarks.rig.classes import PupilsWork, open_classes, set_homework
from benchmarks.rig.process import BotProcess, bot_process
from benchmarks.rig.tasks import Task, suite_tasks
from benchmarks.rig.traffic import STEADY_RATE, STEADY_SOLUTIONS, Traffic, teach
from bot.sandbox.limits import TEXT_LENGTH

CLASSES = 20
PROBLEMS = 160
WARM_UP_SOLUTIONS = 50
FULL_SPEED_SOLUTIONS = 3000
FLOOD_MESSAGES = 500


async def measure(bot: BotProcess, homework: list[PupilsWork]) -> dict[str, float]:
    traffic, queue = Traffic(bot), iter(homework)

    def take(count: int) -> list[PupilsWork]:
        return list(itertools.islice(queue, count))

    await traffic.run(take(WARM_UP_SOLUTIONS), STEADY_RATE)
    steady = await traffic.run(take(STEADY_SOLUTIONS), STEADY_RATE)
    full = await traffic.run(take(FULL_SPEED_SOLUTIONS))
    flooder = next(queue)
    others = [work for work in queue if work.pupil != flooder.pupil]
    for number in range(FLOOD_MESSAGES):
        text = f"{number} + 1 = {number + 1}\n" + f"{flooder.text}\n" * TEXT_LENGTH
        dataclasses.replace(flooder, text=text[:TEXT_LENGTH]).hand_in()
    await bot.until(lambda: not bot.world.updates.pending())
    flooded = await traffic.run(others, STEADY_RATE)
    return {
        "full speed: solutions a second": full.rate,
        "full speed: CPU ms for each": full.cpu_ms,
        "30 a second: median ms": steady.percentile_ms(50),
        "30 a second: p99 ms": steady.percentile_ms(99),
        "beside a flood: median ms": flooded.percentile_ms(50),
        "beside a flood: p99 ms": flooded.percentile_ms(99),
    }


async def compare(tasks: list[Task]) -> None:
    async with bot_process() as bot:
        await bot.start()
        homework = await teach(
            bot, await set_homework(bot, await open_classes(bot, CLASSES), tasks)
        )
        random.Random(0).shuffle(homework)
        ours = await measure(bot, homework)
        await bot.stop()
        marks = bot.rows("SELECT mark, count(*) FROM submissions GROUP BY mark")
        bot.world.updates.drop_all()
        bot.command = ["benchmarks.rig.echo"]
        await bot.start()
        echo = await measure(bot, homework)
    length = statistics.mean(len(work.text) for work in homework)
    print(f"{length:.0f} characters a solution;", ", ".join(f"{n} {mark}" for mark, n in marks))
    print(f"{'':32}{'Mathmark':>10}{'echo':>10}{'ratio':>10}")
    for name, figure in ours.items():
        print(f"{name:32}{figure:10.1f}{echo[name]:10.1f}{figure / echo[name]:10.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="a folder of labelled rows")
    asyncio.run(compare(suite_tasks(parser.parse_args().suite, PROBLEMS)))


if __name__ == "__main__":
    main()
