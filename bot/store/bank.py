"""The problems that a teacher's new one may be compared with."""

import json
from collections.abc import Collection

import evaluator
from bot.store.engine.database import Reader
from bot.store.problems import PROBLEMS, StoredProblem


async def newest(db: Reader, class_ids: Collection[int], limit: int) -> list[StoredProblem]:
    """List the latest problems of some classes, oldest first, archived ones included."""
    rows = await db.rows(
        """SELECT * FROM problems WHERE class_id IN (SELECT value FROM json_each(?))
           ORDER BY id DESC LIMIT ?""",
        (json.dumps(list(class_ids)), limit),
    )
    return PROBLEMS.all(reversed(rows))


async def accepted(
    db: Reader, problem_ids: Collection[int], each: int, *, by_teacher: bool
) -> dict[int, list[evaluator.Label]]:
    """List the latest solutions of each problem that were marked correct, oldest first."""
    rows = await db.rows(
        """SELECT problem_id, text FROM (
               SELECT id, problem_id, text,
                   row_number() OVER (PARTITION BY problem_id ORDER BY id DESC) AS age
               FROM submissions WHERE problem_id IN (SELECT value FROM json_each(?))
                   AND (marked_by = 'teacher') = ? AND mark = 'correct' AND readable)
           WHERE age <= ? ORDER BY id""",
        (json.dumps(list(problem_ids)), by_teacher, each),
    )
    found: dict[int, list[evaluator.Label]] = {}
    for row in rows:
        found.setdefault(row["problem_id"], []).append(evaluator.Label(row["text"], correct=True))
    return found
