"""The exchange about a solution: a pupil's appeal, a teacher's comments."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions.submissions import Submission


class RemarkKind(StrEnum):
    APPEAL = "appeal"
    COMMENT = "comment"


@dataclass(frozen=True, slots=True)
class Remark:
    id: int
    submission_id: int
    kind: RemarkKind
    text: str
    made_at: float


@dataclass(frozen=True, slots=True)
class MistakeKey:
    """Solutions that share either part make the same mistake."""

    step: str
    ending: str | None
    """Unlike the step, it is known before the problem's evaluator has learnt anything."""


_REMARKS = records.Records(Remark)


async def add(
    tx: Transaction,
    about: Submission,
    kind: RemarkKind,
    text: str,
    now: float,
    mistake: MistakeKey | None,
) -> int:
    values: dict[str, object] = {"kind": kind, "text": text, "made_at": now}
    if mistake:
        values |= {"mistake": mistake.step, "ending": mistake.ending}
    return await records.insert(
        tx, "remarks", {"submission_id": about.id, "problem_id": about.problem_id, **values}
    )


async def exchange(db: Reader, about: Submission) -> list[Remark]:
    """List all that has passed between this pupil and the teachers on this problem."""
    rows = await db.rows(
        """SELECT remarks.* FROM submissions AS s JOIN remarks ON submission_id = s.id
           WHERE s.problem_id = ? AND s.person_id = ? ORDER BY remarks.id""",
        (about.problem_id, about.person_id),
    )
    return _REMARKS.all(rows)


async def comment_on_mistake(
    db: Reader, problem_id: int, mistake: MistakeKey, person_id: int | None
) -> Remark | None:
    """Find the latest comment on that mistake, unless this pupil has had one on it."""
    rows = await db.rows(
        """SELECT remarks.*, person_id FROM remarks JOIN submissions AS s ON s.id = submission_id
           WHERE remarks.problem_id = ? AND (mistake = ? OR ending = ?) AND s.mark != 'correct'
           ORDER BY remarks.id DESC""",
        (problem_id, mistake.step, mistake.ending),
    )
    if not rows or any(row["person_id"] == person_id for row in rows):
        return None
    return _REMARKS.of(rows[0])
