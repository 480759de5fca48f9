"""The pupils' solutions that a problem's published solution rests on."""

from collections.abc import Mapping

from bot.store.engine.database import Reader, Transaction


async def set_sources(tx: Transaction, problem_id: int, sources: Mapping[int, bool]) -> None:
    """Record, by submission, whether the post shows it as a model or as a mistake."""
    await tx.execute("DELETE FROM published_sources WHERE problem_id = ?", (problem_id,))
    await tx.execute_many(
        "INSERT INTO published_sources SELECT id, problem_id, ? FROM submissions WHERE id = ?",
        [(correct, submission_id) for submission_id, correct in sources.items()],
    )


async def is_outdated(db: Reader, problem_id: int) -> bool:
    """Whether a published model is no longer correct, or a published mistake now is."""
    query = """SELECT 1 FROM published_sources AS p JOIN submissions AS s ON s.id = submission_id
               WHERE p.problem_id = ? AND correct != (mark = 'correct')"""
    return bool(await db.value(query, (problem_id,)))
