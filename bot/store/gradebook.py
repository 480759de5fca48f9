"""All that a class's pupils have handed in, with no more of each verdict than points need."""

from dataclasses import dataclass

from pydantic import Json

from bot.store.engine import records
from bot.store.engine.database import Reader
from bot.store.solutions import credit
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import Mark, MarkedBy
from evaluator import Verdict


@dataclass(frozen=True, slots=True)
class GradebookEntry:
    id: int
    """The submission's."""
    problem_id: int
    person_id: int
    name: str
    username: str | None
    text: str
    readable: bool
    sent_at: float
    mark: Mark
    marked_by: MarkedBy
    held: bool
    share: float | None
    ticks: Json[Ticks] | None
    verdict: Json[Verdict] | None
    """Only one that judges a rubric's items."""


_ATTEMPTS = records.Records(GradebookEntry)
_SELECT = f"""
    SELECT s.id, s.problem_id, s.person_id, name, username, text, readable, sent_at, s.mark,
        marked_by, held, {credit.COLUMNS},
        (SELECT iif(json_array_length(details, '$.items'), details, NULL) FROM verdicts
         WHERE submission_id = s.id ORDER BY id DESC LIMIT 1) AS verdict
    FROM problems JOIN submissions AS s ON problem_id = problems.id
    JOIN people ON people.id = s.person_id
    LEFT JOIN members ON members.person_id = people.id AND members.class_id = :class
    {credit.JOIN}
    WHERE problems.class_id = :class AND state != 'withdrawn'
        AND problems.id = coalesce(:problem, problems.id)
        AND s.person_id = coalesce(:person, s.person_id)
        AND role IS NOT 'teacher' AND s.mark NOT IN ('question', 'ignored')
    ORDER BY s.id
"""  # noqa: S608


async def attempts(
    db: Reader, class_id: int, problem_id: int | None = None, person_id: int | None = None
) -> list[GradebookEntry]:
    """Return them oldest first, without questions and teachers' own tries."""
    values = {"class": class_id, "problem": problem_id, "person": person_id}
    return _ATTEMPTS.all(await db.rows(_SELECT, values))
