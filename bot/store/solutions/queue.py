"""What awaits a teacher, and the cards that it is shown on."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Json

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import submissions
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import Reason, Submission

CLAIM_SECONDS = 5 * 60
"""How long an open card keeps a solution from a co-teacher."""
CARDS_KEPT = 20


@dataclass(frozen=True, slots=True)
class Card:
    id: int
    teacher_id: int
    submission_id: int | None
    alike: Json[tuple[tuple[int, int], ...]]
    skipped: Json[tuple[int, ...]]
    last_labels: Json[tuple[int, ...]]
    ticks: Json[Ticks] | None
    """The rubric's items, as the card shows them."""
    seen_label: int | None
    """The label that stood when it was drawn. If another does now, a colleague was quicker."""
    seen_edition: int | None
    pinned: int | None
    """The submission that it stays on, if it was opened from a list."""


_CARDS = records.Records(Card)


async def put(tx: Transaction, submission_id: int, class_id: int, reason: Reason) -> None:
    """Have it await a teacher for that reason, unless its problem is withdrawn."""
    await tx.execute(
        """INSERT INTO queue (submission_id, class_id, reason)
           SELECT s.id, ?, ? FROM submissions AS s JOIN problems ON problems.id = problem_id
           WHERE s.id = ? AND state != 'withdrawn'
           ON CONFLICT DO UPDATE SET reason = excluded.reason""",
        (class_id, reason, submission_id),
    )


async def remove(tx: Transaction, submission_id: int) -> None:
    await tx.execute("DELETE FROM queue WHERE submission_id = ?", (submission_id,))


async def remove_for(tx: Transaction, problem_id: int, reason: Reason) -> None:
    """Take out all of a problem's submissions that wait for this reason."""
    await tx.execute(
        """DELETE FROM queue WHERE reason = :reason
           AND class_id = (SELECT class_id FROM problems WHERE id = :problem)
           AND submission_id IN (SELECT id FROM submissions WHERE problem_id = :problem)""",
        {"reason": reason, "problem": problem_id},
    )


async def count_method(db: Reader, problem_id: int, method: str) -> int:
    """Count the problem's unsure solutions that use this method."""
    found = await db.value(
        """SELECT count(*) FROM submissions AS s JOIN queue ON queue.submission_id = s.id
           WHERE problem_id = ? AND reason = ? AND ? = (
               SELECT json_extract(details, '$.method') FROM verdicts
               WHERE submission_id = s.id ORDER BY id DESC LIMIT 1)""",
        (problem_id, Reason.UNSURE, method),
    )
    return int(found)


async def counts(db: Reader, class_ids: Sequence[int]) -> Counter[Reason]:
    rows = await db.rows(
        """SELECT reason, count(*) FROM queue
           WHERE class_id IN (SELECT value FROM json_each(?)) GROUP BY reason""",
        (json.dumps(class_ids),),
    )
    return Counter({Reason(reason): count for reason, count in rows})


async def front(
    db: Reader, card: Card, class_ids: Sequence[int], now: float, limit: int
) -> list[Submission]:
    """Return the most urgent that this card has not skipped and no co-teacher has open."""
    return await submissions.where(
        db,
        """s.id IN (
               SELECT submission_id FROM queue
               WHERE class_id IN (SELECT value FROM json_each(?))
                   AND submission_id NOT IN (SELECT value FROM json_each(?))
                   AND (claimed_by = ? OR claimed_until <= ?)
               ORDER BY reason, submission_id LIMIT ?)
           ORDER BY queue.reason, s.id""",
        *(json.dumps(class_ids), json.dumps(card.skipped), card.teacher_id, now, limit),
    )


async def claim(
    tx: Transaction, teacher_id: int, class_ids: Sequence[int], claimed: Iterable[int], now: float
) -> None:
    """Take these submissions, and let go of any taken before."""
    await tx.execute(
        """UPDATE queue SET claimed_by = NULL, claimed_until = 0
           WHERE class_id IN (SELECT value FROM json_each(?)) AND claimed_by = ?""",
        (json.dumps(class_ids), teacher_id),
    )
    await tx.execute_many(
        "UPDATE queue SET claimed_by = ?, claimed_until = ? WHERE submission_id = ?",
        [(teacher_id, now + CLAIM_SECONDS, submission_id) for submission_id in claimed],
    )


async def add_card(tx: Transaction, teacher_id: int, pinned: int | None = None) -> Card:
    query = "INSERT INTO cards (teacher_id, pinned) VALUES (?, ?) RETURNING *"
    [row] = await tx.rows(query, (teacher_id, pinned))
    return _CARDS.of(row)


async def drop_old_cards(tx: Transaction, teacher_id: int) -> list[int]:
    """Delete all but the teacher's latest few. Returns their ids."""
    rows = await tx.rows(
        """DELETE FROM cards WHERE id IN (
               SELECT id FROM cards WHERE teacher_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)
           RETURNING id""",
        (teacher_id, CARDS_KEPT),
    )
    return [row["id"] for row in rows]


async def card(db: Reader, card_id: int) -> Card | None:
    return _CARDS.one(await db.row("SELECT * FROM cards WHERE id = ?", (card_id,)))


async def latest_card_on(db: Reader, teacher_id: int, problem_id: int) -> Card | None:
    """Find the teacher's newest card that shows a solution to this problem."""
    row = await db.row(
        """SELECT cards.* FROM cards JOIN submissions AS s ON s.id = submission_id
           WHERE teacher_id = ? AND problem_id = ? ORDER BY cards.id DESC LIMIT 1""",
        (teacher_id, problem_id),
    )
    return _CARDS.one(row)


async def save_card(tx: Transaction, card: Card) -> None:
    values: dict[str, Any] = {
        "submission_id": card.submission_id,
        "alike": json.dumps(card.alike),
        "skipped": json.dumps(card.skipped),
        "last_labels": json.dumps(card.last_labels),
        "ticks": None if card.ticks is None else json.dumps(card.ticks),
        "seen_label": card.seen_label,
        "seen_edition": card.seen_edition,
    }
    await records.update(tx, "cards", card.id, values)
