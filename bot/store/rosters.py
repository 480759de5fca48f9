"""The people whose names may stand in a class's texts."""

from bot.store.engine.database import Reader
from bot.store.people import PROFILES, Profile


async def past_and_present(db: Reader, class_id: int) -> list[Profile]:
    rows = await db.rows(
        """SELECT * FROM people WHERE id IN (
               SELECT person_id FROM members WHERE class_id = ?1
               UNION SELECT person_id FROM submissions JOIN problems ON problems.id = problem_id
               WHERE class_id = ?1)""",
        (class_id,),
    )
    return PROFILES.all(rows)
