"""Send a suite's solutions through the bot, and compare its replies with `mathmark grade`.

Each problem has a class and a teacher of its own, and each solution a pupil of its own.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.rig.classes import PlayedClass, open_classes, press, set_homework
from benchmarks.rig.process import BotProcess, bot_process
from benchmarks.rig.tasks import CLASS_SIZE, Task
from bot.chat.markup import length
from bot.delivery.outgoing import TEXT_LIMIT
from bot.sandbox.model import SandboxMessage
from evaluator import InputError
from evaluator.benchmark.suites import Split, load_suites
from evaluator.rows import Row, write_rows

_SIGNS = {(1, True): "✅", (0, True): "❌", (1, False): "⏳", (0, False): "⏳"}


def grade(learn: Sequence[Row], test: Sequence[Row]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "bot", "grade", "--json", f"{folder}/test.jsonl"]
        write_rows(test, Path(folder, "test.jsonl"))
        if learn:
            write_rows(learn, Path(folder, "learn.jsonl"))
            command += ["--train", f"{folder}/learn.jsonl"]
        output = subprocess.run(command, capture_output=True, check=True).stdout
    return [_SIGNS[each["score"], each["sure"]] for each in map(json.loads, output.splitlines())]


async def send(bot: BotProcess, klass: PlayedClass, learn: list[Row], test: list[Row]) -> list[str]:
    """The sign on the bot's reply to each test row, once the teacher has labelled `learn`."""
    rows, problem = learn + test, test[0].problem
    task = Task(
        problem.statement, problem.answer, [(r.solution or "", bool(r.result)) for r in rows]
    )
    homework = await set_homework(bot, [replace(klass, pupils=klass.pupils[: len(rows)])], [task])

    async def replies(solutions: list[SandboxMessage]) -> list[SandboxMessage | None]:
        await bot.settle()
        by_solution = {message.reply_to: message for message in klass.group.messages.values()}
        return [by_solution.get(solution) for solution in solutions]

    taught = homework[: len(learn)]
    for work, verdict in zip(taught, await replies([w.hand_in() for w in taught]), strict=True):
        if verdict:
            work.label(verdict)
    await bot.settle()
    tested = homework[len(learn) :]
    solutions = [work.hand_in() for work in tested]
    # `grade` takes every row as concluded.
    for work, verdict in zip(tested, await replies(solutions), strict=True):
        if verdict:
            press(work.pupil, verdict, "🏁")
    verdicts = await replies(solutions)
    return [verdict.text[0] if verdict else "nothing" for verdict in verdicts]


async def compare(lessons: Sequence[tuple[list[Row], list[Row]]]) -> Counter[tuple[str, str]]:
    """How often each (sign from `grade`, sign from the bot) came up."""
    pairs: Counter[tuple[str, str]] = Counter()
    # One teacher's strictness carries over between problems, so labelled ones are graded apart.
    together = not any(learn for learn, _ in lessons)
    batches = [([], [row for _, test in lessons for row in test])] if together else lessons
    expected = iter([sign for batch in batches for sign in await asyncio.to_thread(grade, *batch)])
    async with bot_process() as bot:
        await bot.start()
        for klass, lesson in zip(await open_classes(bot, len(lessons)), lessons, strict=True):
            pairs.update((next(expected), sign) for sign in await send(bot, klass, *lesson))
    return pairs


def lessons_of(split: Split, labels: int) -> list[tuple[list[Row], list[Row]]]:
    """Each problem's rows to label and to test: with the answer and no labels, or the reverse."""
    found: dict[str, tuple[list[Row], list[Row]]] = {}
    for side, rows in enumerate((split.first_labels(labels), split.test)):
        for row in rows:
            if length(row.solution or "") <= TEXT_LIMIT:
                answer = None if labels else row.problem.answer
                problem = replace(row.problem, answer=answer, reference=None)
                found.setdefault(problem.id, ([], []))[side].append(replace(row, problem=problem))
    return [(learn, test[: CLASS_SIZE - len(learn)]) for learn, test in found.values() if test]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="a suite's folder, such as DATA/word-problems")
    parser.add_argument(
        "--labels",
        type=int,
        choices=range(21),
        default=0,
        metavar="0-20",
        help="for each problem, in place of its answer",
    )
    parser.add_argument("--problems", type=int, help="only the first few")
    arguments = parser.parse_args()
    try:
        split = load_suites(arguments.suite)[0].splits[0]
    except InputError as error:
        parser.error(str(error))
    pairs = asyncio.run(compare(lessons_of(split, arguments.labels)[: arguments.problems]))
    same = sum(count for (expected, got), count in pairs.items() if expected == got)
    print(f"{same} of {pairs.total()} solutions got the same verdict")
    for (expected, got), count in sorted(pairs.items()):
        print(f"  grade {expected}, bot {got}: {count}")


if __name__ == "__main__":
    main()
