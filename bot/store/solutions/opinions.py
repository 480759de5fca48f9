"""An outside model's opinions, which classes allow them, and how they have held up."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import Json, TypeAdapter

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions.submissions import Reason, Submission
from evaluator import KeyPoint
from evaluator.outside.opinion import Opinion
from evaluator.tuning.outside import RECORD_LENGTH


@dataclass(frozen=True, slots=True)
class _Stored:
    correct: bool
    reason: str
    key_points: Json[tuple[KeyPoint, ...]]
    met: Json[tuple[bool, ...]]


_OPINIONS = records.Records(_Stored)
_POINTS = TypeAdapter(tuple[KeyPoint, ...])


async def allowed_server(db: Reader, class_id: int) -> str | None:
    found: str | None = await db.value(
        "SELECT outside_server FROM classes WHERE id = ?", (class_id,)
    )
    return found


async def get(db: Reader, submission_id: int, basis: str, model: str) -> Opinion | None:
    """The stored opinion, unless it was of another text or key, or another model's."""
    row = await db.row(
        "SELECT * FROM opinions WHERE submission_id = ? AND basis = ? AND model = ?",
        (submission_id, basis, model),
    )
    stored = _OPINIONS.one(row)
    return Opinion(stored.correct, stored.reason, stored.key_points, stored.met) if stored else None


async def put(
    tx: Transaction, submission: Submission, basis: str, model: str, opinion: Opinion
) -> None:
    points = _POINTS.dump_json(opinion.key_points).decode()
    said = (opinion.correct, opinion.reason, points, json.dumps(opinion.met))
    await tx.execute(
        "INSERT OR REPLACE INTO opinions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (submission.id, submission.edition, basis, model, *said),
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


async def written_in(db: Reader, class_id: int, texts: Sequence[str]) -> set[str]:
    """Those of the texts that were sent in this class."""
    rows = await db.rows(
        """SELECT text FROM submissions JOIN problems ON problems.id = problem_id
           WHERE class_id = ? AND text IN (SELECT value FROM json_each(?))""",
        (class_id, json.dumps(texts)),
    )
    return {row["text"] for row in rows}


async def waiting(db: Reader, class_id: int, *, with_opinion: bool) -> list[int]:
    """The class's unsure submissions that have an opinion, or those that have none."""
    rows = await db.rows(
        """SELECT submission_id FROM queue LEFT JOIN opinions USING (submission_id)
           WHERE class_id = ? AND queue.reason = ? AND (model IS NOT NULL) = ?
           ORDER BY submission_id""",
        (class_id, Reason.UNSURE, with_opinion),
    )
    return [row["submission_id"] for row in rows]


async def open_card(db: Reader, submission_id: int, now: float) -> int | None:
    """The card on which a teacher is looking at this submission."""
    found: int | None = await db.value(
        """SELECT max(cards.id) FROM queue
           JOIN cards ON teacher_id = claimed_by AND cards.submission_id = queue.submission_id
           WHERE queue.submission_id = ? AND claimed_until > ?""",
        (submission_id, now),
    )
    return found
