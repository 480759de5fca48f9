"""How a class's solutions were marked, and how often the teachers agreed with the bot."""

from dataclasses import dataclass

from bot.store.engine import records
from bot.store.engine.database import Reader
from bot.store.solutions.submissions import Reason


@dataclass(frozen=True, slots=True)
class Tally:
    """The counts for one problem's solutions. Those in the archive are left out."""

    problem_id: int
    solutions: int
    marked: int
    """Those that stand as correct or incorrect."""
    automatic: int
    """The marked ones that no teacher has labelled."""
    taps: int
    spot_checks: int
    spot_agreed: int
    other_checks: int
    """Sure verdicts that a teacher labelled by choice or on appeal, so no fair sample."""
    other_agreed: int


_TALLIES = records.Records(Tally)


async def of_class(db: Reader, class_id: int) -> list[Tally]:
    """Count problem by problem. A label that was undone counts for nothing."""
    rows = await db.rows(
        """WITH solutions AS (
               SELECT problem_id, number, s.mark IN ('correct', 'incorrect') AS is_marked,
                   marked_by != 'teacher' AS is_automatic, s.mark != 'ignored' AS is_solution,
                   count(labels.id) FILTER (WHERE source != 'group') AS taps,
                   max(iif(flipped AND checked IS NOT NULL, 0, checked = nullif(s.mark, 'ignored')))
                       AS agreed,
                   coalesce(max(was_reason = :check AND checked IS NOT NULL), 0) AS is_spot_check
               FROM problems JOIN submissions AS s ON problem_id = problems.id
               LEFT JOIN labels ON submission_id = s.id AND undone_at IS NULL
               WHERE class_id = :class AND state != 'withdrawn' AND person_id IS NOT NULL
                   AND s.mark NOT IN ('question', 'capped', 'late')
               GROUP BY s.id)
           SELECT problem_id, sum(is_solution) AS solutions, sum(is_marked) AS marked,
               sum(is_marked AND is_automatic) AS automatic, sum(taps) AS taps,
               count(agreed) FILTER (WHERE is_spot_check) AS spot_checks,
               count(*) FILTER (WHERE agreed AND is_spot_check) AS spot_agreed,
               count(agreed) FILTER (WHERE NOT is_spot_check) AS other_checks,
               count(*) FILTER (WHERE agreed AND NOT is_spot_check) AS other_agreed
           FROM solutions GROUP BY problem_id ORDER BY number, problem_id""",
        {"class": class_id, "check": Reason.SPOT_CHECK},
    )
    return _TALLIES.all(rows)
