"""The hints that each pupil has been given."""

from dataclasses import dataclass

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class GivenHint:
    problem_id: int
    person_id: int
    position: int
    """Among the problem's hints, from 0."""
    given_at: float


_GIVEN = records.Records(GivenHint)


async def add(tx: Transaction, problem_id: int, person_id: int, position: int, now: float) -> None:
    await tx.execute(
        "INSERT OR IGNORE INTO hints_given VALUES (?, ?, ?, ?)",
        (problem_id, person_id, position, now),
    )


async def count(db: Reader, problem_id: int, person_id: int | None) -> int:
    """Count the hints that one pupil has had on one problem."""
    query = "SELECT count(*) FROM hints_given WHERE problem_id = ? AND person_id = ?"
    return int(await db.value(query, (problem_id, person_id)))


async def counts_in_class(db: Reader, class_id: int) -> dict[tuple[int, int], int]:
    """Count the hints for each problem's id and pupil's id that have any."""
    rows = await db.rows(
        """SELECT problem_id, person_id, count(*) FROM hints_given
           WHERE problem_id IN (SELECT id FROM problems WHERE class_id = ?) GROUP BY 1, 2""",
        (class_id,),
    )
    return {(problem_id, person_id): hints for problem_id, person_id, hints in rows}


async def of_person(db: Reader, person_id: int) -> list[GivenHint]:
    query = "SELECT * FROM hints_given WHERE person_id = ? ORDER BY given_at"
    return _GIVEN.all(await db.rows(query, (person_id,)))
