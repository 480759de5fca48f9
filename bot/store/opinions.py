"""An outside model's opinions, which classes allow them, and how they have held up."""

from dataclasses import dataclass

from pydantic import Json, TypeAdapter

from bot.store import records
from bot.store.database import Reader, Transaction
from bot.store.submissions import Submission
from evaluator import KeyPoint
from evaluator.outside.opinion import Opinion

RECORD_LENGTH = 300
"""Only a teacher's latest labels count, so that old agreement cannot hide new mistakes."""


@dataclass(frozen=True, slots=True)
class _Stored:
    correct: bool
    reason: str
    key_points: Json[tuple[KeyPoint, ...]]


_OPINIONS = records.Records(_Stored)
_POINTS = TypeAdapter(tuple[KeyPoint, ...])


async def allowed_server(db: Reader, class_id: int) -> str | None:
    found: str | None = await db.value(
        "SELECT outside_server FROM classes WHERE id = ?", (class_id,)
    )
    return found


async def get(db: Reader, submission_id: int, basis: str) -> Opinion | None:
    """None too if the opinion was of another text or key."""
    row = await db.row(
        "SELECT * FROM opinions WHERE submission_id = ? AND basis = ?", (submission_id, basis)
    )
    stored = _OPINIONS.one(row)
    return Opinion(stored.correct, stored.reason, stored.key_points) if stored else None


async def put(
    tx: Transaction, submission: Submission, basis: str, model: str, opinion: Opinion
) -> None:
    points = _POINTS.dump_json(opinion.key_points).decode()
    await tx.execute(
        "INSERT OR REPLACE INTO opinions VALUES (?, ?, ?, ?, ?, ?, ?)",
        (submission.id, submission.edition, basis, model, opinion.correct, opinion.reason, points),
    )


async def record(db: Reader, teacher_id: int, model: str) -> tuple[int, int]:
    """How often the teacher agreed with the model, and out of how many distinct solutions."""
    rows = await db.rows(
        """SELECT (labels.mark = 'correct') = opinions.correct, max(labels.id) AS latest
           FROM labels
           JOIN submissions AS s ON s.id = labels.submission_id
           JOIN opinions ON opinions.submission_id = s.id AND opinions.edition = s.edition
           WHERE teacher_id = ? AND model = ? AND labels.mark != 'ignored' AND source != 'group'
               AND labels.id = (SELECT max(id) FROM labels
                                WHERE submission_id = s.id AND undone_at IS NULL)
           GROUP BY s.problem_id, s.fingerprint ORDER BY latest DESC LIMIT ?""",
        (teacher_id, model, RECORD_LENGTH),
    )
    return sum(row[0] for row in rows), len(rows)
