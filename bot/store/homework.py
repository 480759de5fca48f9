"""Homework: a titled set of problems with one deadline."""

from dataclasses import dataclass
from typing import TypedDict, Unpack

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import PROBLEMS, StoredProblem


@dataclass(frozen=True, slots=True)
class Homework:
    id: int
    class_id: int
    title: str
    deadline: float | None
    post_at: float
    pending: str | None
    """Its problems as JSON, while it is scheduled. They get rows and numbers when it is posted."""
    author_id: int | None
    reminded: bool
    summed_up: float | None
    """The deadline whose summary has been sent."""


class HomeworkColumns(TypedDict, total=False):
    """What `add` and `update` may set."""

    title: str
    deadline: float | None
    post_at: float
    pending: str | None
    author_id: int | None
    reminded: bool
    summed_up: float | None


_HOMEWORK = records.Records(Homework)


async def get(db: Reader, homework_id: int) -> Homework | None:
    return _HOMEWORK.one(await db.row("SELECT * FROM homework WHERE id = ?", (homework_id,)))


async def of_class(db: Reader, class_id: int) -> list[Homework]:
    """Those that are posted and still have a problem, oldest first."""
    rows = await db.rows(
        """SELECT * FROM homework WHERE class_id = ? AND EXISTS (
               SELECT 1 FROM problems WHERE homework_id = homework.id AND state != 'withdrawn')
           ORDER BY post_at, id""",
        (class_id,),
    )
    return _HOMEWORK.all(rows)


async def scheduled(db: Reader, class_id: int) -> list[Homework]:
    """Those that are not posted yet, soonest first."""
    rows = await db.rows(
        "SELECT * FROM homework WHERE class_id = ? AND pending IS NOT NULL ORDER BY post_at, id",
        (class_id,),
    )
    return _HOMEWORK.all(rows)


async def problems_of(db: Reader, homework_id: int) -> list[StoredProblem]:
    """Its problems and their parts in order, without the withdrawn ones."""
    rows = await db.rows(
        "SELECT * FROM problems WHERE homework_id = ? AND state != 'withdrawn' ORDER BY number, id",
        (homework_id,),
    )
    return PROBLEMS.all(rows)


async def add(tx: Transaction, class_id: int, **columns: Unpack[HomeworkColumns]) -> Homework:
    added = await records.insert(tx, "homework", {"class_id": class_id, **columns})
    [row] = await tx.rows("SELECT * FROM homework WHERE id = ?", (added,))
    return _HOMEWORK.of(row)


async def update(tx: Transaction, homework_id: int, **columns: Unpack[HomeworkColumns]) -> None:
    await records.update(tx, "homework", homework_id, columns)


async def delete(tx: Transaction, homework_id: int) -> None:
    await tx.execute("DELETE FROM homework WHERE id = ?", (homework_id,))
