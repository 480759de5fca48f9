"""Problems with pupils' solutions to send: from a suite, or made up."""

import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from evaluator.errors import InputError
from evaluator.reading import Intent, intent
from evaluator.rows import read_rows

CLASS_SIZE = 30

Item = TypeVar("Item")


@dataclass(frozen=True)
class Task:
    statement: str
    answer: str | None
    solutions: list[tuple[str, bool]]  # one for each pupil, and whether it is correct


def suite_tasks(folder: Path, count: int) -> list[Task]:
    """The suite's problems and solutions, repeated as need be.

    Each text is signed with a made-up word of its own, so that no cache has seen it before.
    """
    tasks: dict[str, Task] = {}
    for path in sorted(folder.glob("*.jsonl*")):
        for row in read_rows(path):
            if row.solution and row.result is not None and _gets_a_verdict(row.solution):
                task = Task(row.problem.statement, row.problem.answer, [])
                tasks.setdefault(row.problem.id, task).solutions.append((row.solution, row.result))
    if not tasks:
        raise InputError(f"{folder} has no labelled rows; name a suite's folder.")
    names = ("".join(letters).title() for letters in itertools.product("bdgkmz", "aeiou", repeat=4))
    return [
        Task(
            f"{next(names)}. {task.statement}",
            task.answer,
            [(f"{next(names)}.\n{text}", ok) for text, ok in _cycled(task.solutions, CLASS_SIZE)],
        )
        for task in _cycled(tasks.values(), count)
    ]


def _gets_a_verdict(text: str) -> bool:
    """The bot leaves chatter and questions unanswered, and a benchmark waits for every reply."""
    return intent(text) is Intent.SOLUTION


def _cycled(items: Iterable[Item], count: int) -> Iterator[Item]:
    return itertools.islice(itertools.cycle(items), count)


def made_up_tasks(count: int, chance: random.Random) -> list[Task]:
    return [_made_up_task(chance) for _ in range(count)]


def _made_up_task(chance: random.Random) -> Task:
    had, used = chance.randrange(500, 900), chance.randrange(100, 400)
    solutions = []
    for pupil in range(CLASS_SIZE):
        # Each subtracts in two steps of their own, so that no label carries over to a twin.
        first = 10 + pupil
        slip = chance.choice((0, 0, 10))
        left = had - used + slip
        steps = f"{had} - {first} = {had - first}, {had - first} - {used - first} = {left}"
        solutions.append((f"{steps}, so {left} bricks are left", not slip))
    statement = f"A builder has {had} bricks and uses {used} of them. How many bricks are left?"
    return Task(statement, str(had - used), solutions)
