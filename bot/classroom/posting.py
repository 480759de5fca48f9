"""A teacher sets a problem."""

import re
from typing import Any

import evaluator
from bot.classroom import learning
from bot.classroom.refusal import Refusal
from bot.store import people, problems
from bot.store.classes import Class
from bot.store.database import Transaction
from bot.store.problems import Problem

STATEMENT_LIMIT = 3500
"""In UTF-16 units, as Telegram counts. The rest of a message is for the title and deadline."""

_KEY_LINE = re.compile(
    r"""(?:^[^\w\n]*|(?<=[.?!])[ \t]+)
        (?: (?P<answer>(?:(?:correct|final|правильна|правильный)[ ])?
                       (?:answers?|ans|відповід[ьі]|відп|ответы?|отв))
          | solutions?|reference|розв\W?язання|розв\W?язок|рішення|решение )
        [.*_]*[ \t]*[:：][*_]*""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def parse(text: str) -> evaluator.Problem:
    """Split what a teacher typed at its "Answer:" and "Solution:" lines, in either order."""
    marks = list(_KEY_LINE.finditer(text))
    ends = [*(mark.start() for mark in marks), len(text)]
    answers: list[str] = []
    references: list[str] = []
    for mark, end in zip(marks, ends[1:], strict=True):
        (answers if mark["answer"] else references).append(text[mark.end() : end].strip())
    answer = next(filter(None, answers), None)
    return evaluator.Problem(text[: ends[0]].strip(), answer, "\n".join(references).strip() or None)


def check(task: evaluator.Problem) -> None:
    if not task.statement:
        raise Refusal("problem-empty")
    if len(task.statement.encode("utf-16-le")) // 2 > STATEMENT_LIMIT:
        raise Refusal("problem-too-long", limit=STATEMENT_LIMIT)


async def add(
    tx: Transaction,
    klass: Class,
    task: evaluator.Problem,
    author_id: int | None,
    now: float,
    **columns: Any,
) -> Problem:
    """It takes the class's next number, unless `columns` gives one, as for a lettered part."""
    check(task)
    author = await people.get(tx, author_id) if author_id else None
    columns.setdefault("number", await problems.next_number(tx, klass.id))
    columns.setdefault("strictness", author.strictness if author else 0)
    problem = await problems.add(tx, klass.id, task, now, author_id=author_id, **columns)
    await learning.schedule_refit(tx, problem.id)
    return problem


async def change_key(tx: Transaction, problem_id: int, **key: str | None) -> None:
    """Set `answer` or `reference`. Teachers' labels stand; the bot's verdicts are given anew."""
    await problems.update(tx, problem_id, **key)
    await learning.relearn(tx, problem_id, redo_from=learning.EVERY_VERDICT)
