"""The inbox table: an update is on disk here before Telegram hears that it arrived."""

import json
from collections.abc import Sequence
from typing import Any

from bot.delivery.jobs import lane_of_move, lane_of_person
from bot.store.engine.database import Database, Reader, Row, Transaction

# Telegram redelivers for a day at most, and reuses ids only after an idle week.
REMEMBER_SECONDS = 2 * 86400
SET_ASIDE_SECONDS = 30 * 86400

_ANONYMOUS_LANE = "unknown"


async def receive(db: Database, updates: Sequence[dict[str, Any]], now: float) -> None:
    """Store the updates that have not been seen before."""
    by_id = {update["update_id"]: update for update in updates}
    async with db.transaction() as tx:
        fresh = await tx.rows(
            """INSERT INTO seen_updates SELECT value, ?1 FROM json_each(?2) WHERE true
               ON CONFLICT DO UPDATE SET received_at = ?1 WHERE received_at < ?1 - ?3
               RETURNING update_id""",
            (now, json.dumps(list(by_id)), REMEMBER_SECONDS),
        )
        ids = {row["update_id"] for row in fresh}
        rows = [(_lane(update), json.dumps(update)) for id_, update in by_id.items() if id_ in ids]
        await tx.execute_many("INSERT INTO inbox (lane, payload) VALUES (?, ?)", rows)
        tx.due_lanes.update(lane for lane, _ in rows)


def _lane(update: dict[str, Any]) -> str:
    match update.get("message"):
        case {"migrate_to_chat_id": int(new_id)}:
            return lane_of_move(new_id)
        case {"migrate_from_chat_id": _, "chat": {"id": int(new_id)}}:
            return lane_of_move(new_id)
    for body in update.values():
        for field in ("sender_chat", "from", "user", "chat"):
            sender = body.get(field) if isinstance(body, dict) else None
            if isinstance(sender, dict) and isinstance(sender.get("id"), int):
                return lane_of_person(sender["id"])
    return _ANONYMOUS_LANE


async def next_in_lane(db: Reader, lane: str, now: float) -> Row | None:
    return await db.row(
        """SELECT id, job_kind, payload, failures FROM inbox INDEXED BY inbox_by_lane
           WHERE lane = ? AND set_aside_at IS NULL AND due_at <= ? ORDER BY id LIMIT 1""",
        (lane, now),
    )


async def due_lanes(db: Reader, now: float) -> list[str]:
    rows = await db.rows(
        """SELECT lane FROM inbox INDEXED BY inbox_by_due
           WHERE set_aside_at IS NULL AND due_at <= ? GROUP BY lane ORDER BY min(id)""",
        (now,),
    )
    return [row["lane"] for row in rows]


async def last_id(db: Reader) -> int:
    return int(await db.value("SELECT coalesce(max(id), 0) FROM inbox"))


async def set_failures(tx: Transaction, inbox_id: int, failures: int) -> None:
    await tx.execute("UPDATE inbox SET failures = ? WHERE id = ?", (failures, inbox_id))


async def set_aside(tx: Transaction, inbox_id: int, now: float) -> None:
    # A job that is set aside gives up its key, or it would block its successors.
    await tx.execute(
        "UPDATE inbox SET set_aside_at = ?, job_key = NULL WHERE id = ?", (now, inbox_id)
    )


async def retry_set_aside(tx: Transaction) -> int:
    return await tx.execute(
        "UPDATE inbox SET failures = 0, set_aside_at = NULL WHERE set_aside_at IS NOT NULL"
    )


async def prune(tx: Transaction, now: float) -> None:
    await tx.execute("DELETE FROM seen_updates WHERE received_at < ?", (now - REMEMBER_SECONDS,))
    await tx.execute("DELETE FROM inbox WHERE set_aside_at < ?", (now - SET_ASIDE_SECONDS,))
