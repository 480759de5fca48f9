"""Imported problems, and the posted problems that learn from them."""

from bot.store.engine.database import Reader, Transaction
from bot.store.problems import PROBLEMS, StoredProblem

WITH_INHERITED = """(
    SELECT ?1 UNION ALL
    SELECT archived_id FROM inheritances
    JOIN problems AS heir ON heir.id = problem_id JOIN problems AS old ON old.id = archived_id
    WHERE problem_id = ?1 AND EXISTS (
        SELECT 1 FROM related_classes WHERE class_id = heir.class_id AND other_id = old.class_id)
)"""
"""SQL for the ids of the problems whose labels train problem ?1."""

_RELATED = "class_id IN (SELECT other_id FROM related_classes WHERE class_id = ?)"


async def add(tx: Transaction, problem_id: int, gist: str) -> None:
    await tx.execute("INSERT INTO archive VALUES (?, ?)", (problem_id, gist))


async def of_class(db: Reader, class_id: int) -> list[StoredProblem]:
    """List a class's imported problems, oldest first."""
    query = "SELECT * FROM problems WHERE class_id = ? AND number IS NULL ORDER BY id"
    return PROBLEMS.all(await db.rows(query, (class_id,)))


async def with_gist(db: Reader, class_id: int, gist: str) -> list[StoredProblem]:
    """Find imported problems by gist, in this class and those that share a teacher with it."""
    query = f"""SELECT problems.* FROM archive JOIN problems ON id = problem_id
                WHERE gist = ? AND {_RELATED} ORDER BY id"""  # noqa: S608
    return PROBLEMS.all(await db.rows(query, (gist, class_id)))


async def open_problems(db: Reader, class_id: int) -> list[StoredProblem]:
    """List the open problems of this class, and of the classes that share a teacher with it."""
    query = f"SELECT * FROM problems WHERE state = 'open' AND {_RELATED}"  # noqa: S608
    return PROBLEMS.all(await db.rows(query, (class_id,)))


async def bequeath(tx: Transaction, archived_id: int, problem_id: int) -> None:
    await tx.execute("INSERT OR IGNORE INTO inheritances VALUES (?, ?)", (problem_id, archived_id))


async def heirs(db: Reader, archived_id: int) -> list[int]:
    rows = await db.rows(
        "SELECT problem_id FROM inheritances WHERE archived_id = ?", (archived_id,)
    )
    return [row["problem_id"] for row in rows]


async def heirs_across(db: Reader, class_id: int) -> list[int]:
    """This class's problems that are linked to another's, and others' that are linked to its."""
    rows = await db.rows(
        """SELECT heir.id FROM problems AS heir JOIN inheritances ON problem_id = heir.id
           JOIN problems AS old ON old.id = archived_id
           WHERE heir.class_id = ?1 AND old.class_id != ?1
           UNION SELECT heir.id FROM problems AS old JOIN inheritances ON archived_id = old.id
           JOIN problems AS heir ON heir.id = problem_id
           WHERE old.class_id = ?1 AND heir.class_id != ?1""",
        (class_id,),
    )
    return [row["id"] for row in rows]


async def inherited_labels(db: Reader, problem_id: int) -> int:
    query = f"""SELECT count(*) FROM submissions WHERE problem_id IN {WITH_INHERITED}
                AND problem_id != ?1 AND marked_by = 'teacher' AND mark != 'ignored'"""  # noqa: S608
    found: int = await db.value(query, (problem_id,))
    return found
