"""All that a class's pupils have handed in, without the verdicts' details."""

from dataclasses import dataclass

from bot.store.engine import records
from bot.store.engine.database import Reader
from bot.store.solutions.submissions import Mark, MarkedBy


@dataclass(frozen=True, slots=True)
class GradebookEntry:
    problem_id: int
    person_id: int
    name: str
    username: str | None
    text: str
    readable: bool
    sent_at: float
    mark: Mark
    marked_by: MarkedBy


_ATTEMPTS = records.Records(GradebookEntry)


async def attempts(
    db: Reader, class_id: int, problem_id: int | None = None
) -> list[GradebookEntry]:
    """Oldest first. Questions, and teachers' own tries, are left out."""
    rows = await db.rows(
        """SELECT problem_id, s.person_id, name, username, text, readable, sent_at, mark, marked_by
           FROM problems JOIN submissions AS s ON problem_id = problems.id
           JOIN people ON people.id = s.person_id
           LEFT JOIN members ON members.person_id = people.id AND members.class_id = ?1
           WHERE problems.class_id = ?1 AND problems.id = coalesce(?2, problems.id)
               AND role IS NOT 'teacher' AND mark NOT IN ('question', 'ignored')
           ORDER BY s.id""",
        (class_id, problem_id),
    )
    return _ATTEMPTS.all(rows)
