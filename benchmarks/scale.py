"""Start-up, latency and memory with 1,000 classes and a million submissions stored."""

import argparse
import asyncio
import itertools
import math
import random
from pathlib import Path

from benchmarks.rig.classes import open_classes, set_homework
from benchmarks.rig.history import add_history
from benchmarks.rig.process import bot_process
from benchmarks.rig.tasks import CLASS_SIZE, Task, suite_tasks
from benchmarks.rig.traffic import STEADY_RATE, STEADY_SOLUTIONS, Traffic, teach

CLASSES = 1000
POSTS_AT_ONCE = 50  # each is compared with its class's history, which takes a while
ROUNDS = 6
SOLUTIONS_A_ROUND = 2000


async def measure(tasks: list[Task], submissions: int) -> None:
    async with bot_process() as bot:
        await bot.start()
        classes = await open_classes(bot, CLASSES)
        played = await set_homework(bot, classes[:1], tasks[:1])
        await Traffic(bot).run(await teach(bot, played))
        await bot.stop()
        add_history(bot.database, classes, math.ceil(submissions / CLASSES / CLASS_SIZE))
        await bot.start()
        homework = []
        for start in range(0, CLASSES, POSTS_AT_ONCE):
            batch = slice(start, start + POSTS_AT_ONCE)
            homework += await set_homework(bot, classes[batch], tasks[batch])
        print(f"after {CLASSES} new problems: {bot.megabytes():.0f} MB")
        random.Random(0).shuffle(homework)
        await bot.stop()

        [(stored,)] = bot.rows("SELECT count(*) FROM submissions")
        size = bot.database.stat().st_size / 1e9
        print(f"{CLASSES} classes, {stored} submissions, {size:.1f} GB")
        print(f"start-up: {await bot.start():.2f} s ({bot.cpu_seconds():.2f} s of CPU)")
        # Solutions go to all classes at random, so most find their evaluator not yet in memory.
        traffic, queue = Traffic(bot), iter(homework)
        steady = await traffic.run(list(itertools.islice(queue, STEADY_SOLUTIONS)), STEADY_RATE)
        median, p99 = steady.percentile_ms(50), steady.percentile_ms(99)
        print(f"30 a second: {median:.1f} ms at the median, {p99:.1f} ms at p99")
        for _ in range(ROUNDS):
            full = await traffic.run(list(itertools.islice(queue, SOLUTIONS_A_ROUND)))
            print(
                f"after {len(traffic.replies)} solutions: {bot.megabytes():.0f} MB, "
                f"{full.rate:.0f} a second, {full.cpu_ms:.1f} ms of CPU for each"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="a folder of labelled rows")
    parser.add_argument("--submissions", type=int, default=1_000_000)
    arguments = parser.parse_args()
    asyncio.run(measure(suite_tasks(arguments.suite, CLASSES), arguments.submissions))


if __name__ == "__main__":
    main()
