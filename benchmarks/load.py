"""Throughput and latency with flood limits off, beside an echo bot on the same library."""

import argparse
import asyncio
import itertools
import random
import statistics
from pathlib import Path

from benchmarks.rig.classes import Homework, open_classes, set_homework
from benchmarks.rig.process import BotProcess, bot_process
from benchmarks.rig.tasks import Task, suite_tasks
from benchmarks.rig.traffic import STEADY_RATE, STEADY_SOLUTIONS, Timing, Traffic, teach

CLASSES = 20
PROBLEMS = 160
WARM_UP_SOLUTIONS = 50


async def measure(bot: BotProcess, homework: list[Homework]) -> tuple[Timing, Timing]:
    traffic, queue = Traffic(bot), iter(homework)
    await traffic.run(list(itertools.islice(queue, WARM_UP_SOLUTIONS)), STEADY_RATE)
    steady = await traffic.run(list(itertools.islice(queue, STEADY_SOLUTIONS)), STEADY_RATE)
    return steady, await traffic.run(list(queue))


async def compare(tasks: list[Task]) -> None:
    async with bot_process() as bot:
        await bot.start()
        homework = await teach(
            bot, await set_homework(bot, await open_classes(bot, CLASSES), tasks)
        )
        random.Random(0).shuffle(homework)
        ours_steady, ours_full = await measure(bot, homework)
        await bot.stop()
        marks = bot.rows("SELECT mark, count(*) FROM submissions GROUP BY mark")
        bot.world.updates.drop_all()
        bot.command = ["benchmarks.rig.echo"]
        await bot.start()
        echo_steady, echo_full = await measure(bot, homework)
    length = statistics.mean(len(work.text) for work in homework)
    print(f"{len(ours_full.waits)} solutions at full speed, {STEADY_SOLUTIONS} at a steady pace")
    print(f"{length:.0f} characters on average; marked:", *(f"{n} {mark}" for mark, n in marks))
    print(f"{'':32}{'Mathmark':>10}{'echo':>10}{'ratio':>10}")
    for name, ours, echo in (
        ("full speed: solutions a second", ours_full.rate, echo_full.rate),
        ("full speed: CPU ms for each", ours_full.cpu_ms, echo_full.cpu_ms),
        ("30 a second: median ms", ours_steady.percentile_ms(50), echo_steady.percentile_ms(50)),
        ("30 a second: p99 ms", ours_steady.percentile_ms(99), echo_steady.percentile_ms(99)),
    ):
        print(f"{name:32}{ours:10.1f}{echo:10.1f}{ours / echo:10.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="a folder of labelled rows")
    asyncio.run(compare(suite_tasks(parser.parse_args().suite, PROBLEMS)))


if __name__ == "__main__":
    main()
