"""kill -9 at random moments, while classes hand in solutions and their teachers label them."""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, replace

from benchmarks.rig.classes import PupilsWork, open_classes, set_homework
from benchmarks.rig.extras import Extras
from benchmarks.rig.process import BotProcess, bot_process
from benchmarks.rig.tasks import CLASS_SIZE, made_up_tasks
from bot.sandbox.model import SandboxMessage
from bot.sandbox.server import Call

CLASSES = 4
SOLUTIONS_A_LIFE = 15
LABELLED_SHARE = 0.3
KILLS_DURING_START = 0.1


@dataclass(frozen=True)
class Faults:
    """Each of these must be zero."""

    solutions_lost: int = 0
    solutions_stored_twice: int = 0
    solutions_unanswered: int = 0
    labels_lost: int = 0
    labels_stored_twice: int = 0
    extras_lost_or_doubled: int = 0
    """Scheduled homework, hints given and rubric ticks."""
    replies_repeated_without_cause: int = 0
    events_set_aside: int = 0
    database_damaged: int = 0


@dataclass(frozen=True)
class Report:
    kills: int
    kills_with_work_unfinished: int
    solutions: int
    labels: int
    replies_repeated: int
    faults: Faults


class Ordeal:
    def __init__(self, bot: BotProcess, chance: random.Random) -> None:
        self._bot = bot
        self._chance = chance
        self._solutions: dict[SandboxMessage, PupilsWork] = {}
        self._replies: defaultdict[SandboxMessage, list[SandboxMessage]] = defaultdict(list)
        self._labels: dict[SandboxMessage, str] = {}
        self._activity = 0
        # A chat's messages go one at a time, so only the last before a kill can be unrecorded.
        self._latest: dict[int, SandboxMessage] = {}
        self._in_doubt: set[SandboxMessage] = set()
        bot.server.listeners.append(self._note)

    async def run(self, kills: int) -> Report:
        bot, chance = self._bot, self._chance
        start_up = await bot.start()
        tasks = made_up_tasks(kills * SOLUTIONS_A_LIFE // CLASS_SIZE + 1, chance)
        classes = await open_classes(bot, CLASSES)
        extras = Extras(bot, classes)
        await extras.prepare()
        homework = await set_homework(bot, classes, tasks)
        chance.shuffle(homework)
        await bot.stop()
        extras.hurry(kills * start_up, chance)
        unfinished = 0
        for _ in range(kills):
            extras.press_one()
            await self._live_and_die([homework.pop() for _ in range(SOLUTIONS_A_LIFE)], start_up)
            unfinished += len(self._replies) < len(self._solutions)
        extras.hurry(0, chance)
        await bot.start()
        while extras.press_one():
            await bot.settle()
        await bot.settle()
        await bot.settle()  # the last verdicts drew labels of their own
        await bot.stop()
        repeated = [reply for replies in self._replies.values() for reply in replies[:-1]]
        faults = replace(self._audit(repeated), extras_lost_or_doubled=extras.lost_or_doubled())
        return Report(
            kills, unfinished, len(self._solutions), len(self._labels), len(repeated), faults
        )

    async def _live_and_die(self, homework: list[PupilsWork], start_up: float) -> None:
        bot, chance = self._bot, self._chance
        if chance.random() < KILLS_DURING_START:
            await bot.launch()
            await asyncio.sleep(chance.uniform(0, start_up))
        else:
            await bot.start()
            # Counting calls, not seconds, puts the kill amid the work on a machine of any speed.
            backlog = len(self._solutions) - len(self._replies)
            last_call = self._activity + chance.randint(0, len(homework) + 2 * backlog)
            while homework and self._activity < last_call:
                self._hand_in(homework.pop())
                await asyncio.sleep(chance.uniform(0, 0.02))
            await bot.until(
                lambda: self._activity >= last_call or len(self._replies) == len(self._solutions)
            )
            await asyncio.sleep(chance.uniform(0, 0.01))
        await bot.stop(kill=True)
        for work in homework:
            self._hand_in(work)

    def _hand_in(self, work: PupilsWork) -> None:
        self._solutions[work.hand_in()] = work

    def _note(self, call: Call) -> None:
        if call.method == "getMe":  # a new life begins
            self._in_doubt.update(self._latest.values())
            self._latest.clear()
        if call.method != "sendMessage" or not call.result:
            return
        self._activity += 1
        chat = self._bot.world.chats[call.params["chat_id"]]
        reply = self._latest[chat.id] = chat.messages[call.result["message_id"]]
        solution = reply.reply_to
        if solution is None or solution not in self._solutions or not _is_verdict(reply):
            return
        work = self._solutions[solution]
        is_first = solution not in self._replies
        self._replies[solution].append(reply)
        if is_first and self._chance.random() < LABELLED_SHARE and work.label(reply):
            self._labels[solution] = "correct" if work.is_correct else "incorrect"

    def _audit(self, repeated: list[SandboxMessage]) -> Faults:
        rows = self._bot.rows
        stored = Counter(
            rows("SELECT chat_id, message_id, text FROM submissions WHERE chat_id < 0")
        )
        sent = Counter((each.chat.id, each.id, each.text) for each in self._solutions)
        labelled = Counter(
            rows(
                """SELECT chat_id, message_id, labels.mark
                   FROM labels JOIN submissions ON submissions.id = submission_id
                   WHERE chat_id < 0"""
            )
        )
        tapped = Counter((each.chat.id, each.id, mark) for each, mark in self._labels.items())
        return Faults(
            solutions_lost=(sent - stored).total(),
            solutions_stored_twice=(stored - sent).total(),
            solutions_unanswered=len(self._solutions) - len(self._replies),
            labels_lost=(tapped - labelled).total(),
            labels_stored_twice=(labelled - tapped).total(),
            replies_repeated_without_cause=len(set(repeated) - self._in_doubt),
            events_set_aside=len(rows("SELECT id FROM inbox WHERE set_aside_at IS NOT NULL")),
            database_damaged=rows("PRAGMA integrity_check") != [("ok",)],
        )


def _is_verdict(reply: SandboxMessage) -> bool:
    return reply.text.startswith(("✅", "❌", "⏳"))


async def survive(kills: int, seed: int, *, webhook: bool = False) -> Report:
    async with bot_process() as bot:
        if webhook:
            bot.use_webhook()
        return await Ordeal(bot, random.Random(seed)).run(kills)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--webhook", action="store_true", help="instead of polling")
    arguments = parser.parse_args()
    began = time.perf_counter()
    report = asyncio.run(survive(arguments.kills, arguments.seed, webhook=arguments.webhook))
    figures = asdict(report)
    faults = figures.pop("faults")
    for name, count in (figures | faults).items():
        print(f"{name.replace('_', ' '):32}{count:6d}")
    print(f"in {time.perf_counter() - began:.0f} s")
    sys.exit(report.faults != Faults())


if __name__ == "__main__":
    main()
