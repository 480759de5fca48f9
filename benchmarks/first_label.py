"""The first label on a problem with many solutions waiting: how soon the tap is answered, and how
the work of settling the others grows with their number.
"""

import argparse
import asyncio
import itertools
import statistics
import time
from typing import NamedTuple

from benchmarks.rig.classes import last_in, open_classes, press
from benchmarks.rig.process import bot_process
from bot.sandbox.model import SandboxMember, User
from bot.sandbox.people import SandboxPerson, typed
from bot.sandbox.server import Call

STATEMENT = "A builder has 900 bricks and uses 475 of them. How many bricks are left?"
_SYLLABLES = ["".join(pair) for pair in itertools.product("bdgkmz", "aeiou")]


class LabelTimes(NamedTuple):
    tap_answered: float
    next_card: float
    cpu: float
    """The bot's own seconds, until every verdict is edited."""
    settled: int


async def first_label(waiting: int) -> LabelTimes:
    async with bot_process() as bot:
        await bot.start()
        [klass] = await open_classes(bot, 1)
        teacher, group = klass.teacher, klass.group
        teacher.send(teacher.private_chat, typed(f"/problem {STATEMENT}"))
        await bot.settle()
        post = last_in(group)
        # Each text is signed with a word of its own, so that none is settled as a mere copy.
        names = ("".join(parts).title() for parts in itertools.product(_SYLLABLES, repeat=2))
        for number, name in enumerate(itertools.islice(names, waiting)):
            pupil = SandboxPerson(bot.world, bot.world.add_user(User(50_000 + number, name)))
            group.members[pupil.user.id] = SandboxMember(pupil.user)
            pupil.send(group, typed(f"{name}.\n900 - 475 = 425 bricks are left"), reply_to=post)
        await bot.settle()
        teacher.send(teacher.private_chat, typed("/review"))
        await bot.settle()
        card = last_in(teacher.private_chat)

        answered: list[float] = []

        def note(call: Call) -> None:
            if call.method == "answerCallbackQuery":
                answered.append(time.perf_counter())

        bot.server.listeners.append(note)
        shown, began, cpu_before = card.text, time.perf_counter(), bot.cpu_seconds()
        press(teacher, card, "✅")
        await bot.until(lambda: answered and card.text != shown)
        moved_on = time.perf_counter()
        await bot.settle()
        [(settled,)] = bot.rows("SELECT count(*) FROM submissions WHERE mark = 'correct'")
        cpu = bot.cpu_seconds() - cpu_before
        return LabelTimes(answered[0] - began, moved_on - began, cpu, settled)


async def measure(sizes: list[int], runs: int) -> None:
    print("waiting  settled  tap answered, ms  next card, ms  CPU, ms  CPU each, ms")
    for waiting in sizes:
        results = [await first_label(waiting) for _ in range(runs)]
        tap, card, cpu, settled = map(statistics.median, zip(*results, strict=True))
        times = f"{1000 * tap:17.0f} {1000 * card:14.0f} {1000 * cpu:8.0f}"
        print(f"{waiting:7} {settled:8.0f} {times} {1000 * cpu / waiting:13.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waiting", type=int, nargs="+", default=[30, 300])
    parser.add_argument("--runs", type=int, default=3, help="the median of so many is printed")
    arguments = parser.parse_args()
    most = len(_SYLLABLES) ** 2
    if arguments.runs < 1 or not all(1 <= size <= most for size in arguments.waiting):
        parser.error(f"give 1 or more runs, and from 1 to {most} waiting solutions")
    asyncio.run(measure(arguments.waiting, arguments.runs))


if __name__ == "__main__":
    main()
