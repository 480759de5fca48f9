"""A class's week through the chat: how many taps its teacher makes, and how many wrong verdicts.

Thirty pupils get two problems a day for five days. Several times a day the teacher opens /review
and marks all that is there, spot checks included, by the suite's labels. Pupils answer the
bot's buttons, and none appeals.
"""

import argparse
import asyncio
import itertools
import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.rig.classes import (
    PlayedClass,
    PupilsWork,
    last_in,
    open_classes,
    press,
    set_homework,
)
from benchmarks.rig.process import BotProcess, bot_process
from benchmarks.rig.tasks import CLASS_SIZE, Task
from bot.chat.markup import length
from bot.delivery.outgoing import TEXT_LIMIT
from bot.sandbox.model import Press, SandboxMessage
from bot.sandbox.people import typed
from evaluator import InputError
from evaluator.benchmark.halves import Half
from evaluator.benchmark.replay import lessons
from evaluator.benchmark.suites import load_suites

PROBLEMS_A_DAY = 2
PROBLEMS_A_WEEK = 10
_SIGNS = {True: "✅", False: "❌"}
_COLUMNS = ("taps", "spot checks", "wrong", "left wrong", "unsettled", "pupils' taps")
_IT_IS_A_SOLUTION = ("My solution", "✍️ It is my solution")
_IT_IS_FINISHED = ("🏁",)
_PUPIL = re.compile(r"Seat\d\d")


class Week:
    def __init__(
        self, bot: BotProcess, klass: PlayedClass, chance: random.Random, visits: int
    ) -> None:
        self._bot = bot
        self._class = klass
        self._chance = chance
        self._visits = visits
        self._tally: Counter[str] = Counter()
        self._handed_in: dict[SandboxMessage, PupilsWork] = {}
        self._signs_seen: dict[SandboxMessage, list[str]] = {}
        bot.world.listeners.append(self._watch)

    async def play(self, tasks: Sequence[Task]) -> Counter[str]:
        for start in range(0, len(tasks), PROBLEMS_A_DAY):
            await self._play_day(tasks[start : start + PROBLEMS_A_DAY])
        for solution, work in self._handed_in.items():
            seen, wrong = self._signs_seen.get(solution, [""]), _SIGNS[not work.is_correct]
            self._tally["solutions"] += 1
            self._tally["wrong"] += wrong in seen
            self._tally["left wrong"] += seen[-1] == wrong
            self._tally["unsettled"] += seen[-1] not in _SIGNS.values()
        return self._tally

    async def _play_day(self, tasks: Sequence[Task]) -> None:
        homework = []
        for task in tasks:
            present = replace(self._class, pupils=self._class.pupils[: len(task.solutions)])
            homework += await set_homework(self._bot, [present], [task])
        self._chance.shuffle(homework)
        ends = [len(homework) * visit // self._visits for visit in range(self._visits + 1)]
        for start, end in itertools.pairwise(ends):
            for work in homework[start:end]:
                await self._hand_in(work)
            await self._review()

    async def _hand_in(self, work: PupilsWork) -> None:
        """Send a solution and, if the bot asks, say what it answers and that it is finished."""
        solution = work.hand_in()
        self._handed_in[solution] = work
        tag = work.post.text.split()[2]
        for labels in ((f"{tag} ",), _IT_IS_A_SOLUTION, _IT_IS_FINISHED):
            await self._bot.settle()
            reply = last_in(solution.chat)
            if reply.reply_to is solution and press(work.pupil, reply, *labels):
                self._tally["pupils' taps"] += 1
        await self._bot.settle()

    async def _review(self) -> None:
        teacher = self._class.teacher
        teacher.send(teacher.private_chat, typed("/review"))
        await self._bot.settle()
        card = last_in(teacher.private_chat)
        while data := self._choice(card):
            self._tally["taps"] += 1
            self._tally["spot checks"] += "🎲" in card.text
            teacher.press(card, data)
            await self._bot.settle()

    def _choice(self, card: SandboxMessage) -> str | None:
        """Choose the teacher's tap. It marks a group only if all of it deserves the same mark."""
        buttons = {b["text"]: b["callback_data"] for b in itertools.chain(*card.keyboard)}
        if "It is a solution" in buttons:
            return str(buttons["It is a solution"])
        if "✅ Correct" not in buttons:
            return None
        title = f"📝 Problem {card.text.split()[0]}\n"
        is_correct = {
            work.pupil.user.first_name: work.is_correct
            for work in self._handed_in.values()
            if work.post.text.startswith(title)
        }
        deserved = [is_correct[name] for name in _PUPIL.findall(card.text)]
        sign = _SIGNS[deserved[0]]
        together = f"All {len(deserved)} {sign}"
        if len(set(deserved)) == 1 and together in buttons:
            return str(buttons[together])
        return next(str(data) for text, data in buttons.items() if text.startswith(sign))

    def _watch(self, change: SandboxMessage | Press) -> None:
        """Note every version of each verdict, so that one corrected later still counts."""
        if (
            isinstance(change, SandboxMessage)
            and change.reply_to in self._handed_in
            and change.buttons
        ):
            self._signs_seen.setdefault(change.reply_to, []).append(change.text[0])


def read_tasks(folder: Path, half: Half, seed: int, *, key: bool) -> list[Task]:
    """Read one half's problems, each with at most a class's worth of its solutions."""
    rows = [row for suite in load_suites(folder) for row in suite.only(half).rows]
    sendable = [row for row in rows if length(row.solution or "") <= TEXT_LIMIT]
    return [
        Task(
            lesson[0].problem.statement,
            lesson[0].problem.answer if key else None,
            [(row.solution or "", bool(row.result)) for row in lesson],
        )
        for lesson in lessons(sendable, CLASS_SIZE, seed)
    ]


async def play(tasks: Sequence[Task], weeks: int, visits: int, seed: int) -> None:
    """Play each week with a new class on a new bot, so nothing learnt carries over."""
    print("per 100 solutions".ljust(24), *(name.rjust(12) for name in _COLUMNS))
    total: Counter[str] = Counter()
    for number in range(weeks):
        async with bot_process() as bot:
            await bot.start()
            [klass] = await open_classes(bot, 1)
            week = Week(bot, klass, random.Random(f"{seed} {number}"), visits)
            tally = await week.play(tasks[number * PROBLEMS_A_WEEK :][:PROBLEMS_A_WEEK])
        _report(f"week {number + 1}", tally)
        total += tally
    _report("all", total)


def _report(name: str, tally: Counter[str]) -> None:
    figures = (f"{100 * tally[column] / tally['solutions']:12.1f}" for column in _COLUMNS)
    print(f"{name}: {tally['solutions']} solutions".ljust(24), *figures, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="a suite's folder, such as DATA/word-problems")
    parser.add_argument("--half", type=Half, choices=list(Half), default=Half.HELD_OUT)
    parser.add_argument("--key", action="store_true", help="the teacher gives each answer")
    parser.add_argument("--weeks", type=int, help="by default, as many as the problems fill")
    parser.add_argument("--visits", type=int, default=3, help="/review sessions a day")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    try:
        tasks = read_tasks(arguments.suite, arguments.half, arguments.seed, key=arguments.key)
    except InputError as error:
        parser.error(str(error))
    most = len(tasks) // PROBLEMS_A_WEEK
    weeks = most if arguments.weeks is None else arguments.weeks
    if not (1 <= weeks <= most and arguments.visits >= 1):
        parser.error(f"give 1 or more visits and weeks; these problems fill {most} weeks")
    asyncio.run(play(tasks, weeks, arguments.visits, arguments.seed))


if __name__ == "__main__":
    main()
