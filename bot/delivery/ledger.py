"""The courier's view of the outbox: what is owed next, and the record of what was delivered."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.delivery import jobs, outbox
from bot.delivery.outgoing import ACTION_JSON, BRIEF_JSON, Action, Brief, Show
from bot.events import Job
from bot.store.engine.database import Reader, Transaction

SENDS_IN_DOUBT = 2
"""What went unconfirmed this often, while Telegram was up, counts as delivered."""

_AT_ONCE = 60


@dataclass(frozen=True)
class Owed:
    id: int
    key: str | None
    action_json: str
    is_paced: bool
    doubts: int
    message_id: int | None
    """Of the message that shows `key` now, if one does."""
    file: str | None
    is_shared: bool

    @cached_property
    def action(self) -> Action:
        return ACTION_JSON.validate_json(self.action_json)

    @property
    def brief(self) -> Brief | None:
        return self.action.message.brief if isinstance(self.action, Show) else None


async def owed_chats(db: Reader) -> list[int]:
    return [row["chat_id"] for row in await db.rows("SELECT DISTINCT chat_id FROM outbox")]


async def owed_to(db: Reader, chat_id: int) -> list[Owed]:
    """The chat's next outbox rows.

    Most urgent first: what no limit holds back, then new messages, then edits.
    """
    rows = await db.rows(
        """SELECT id, key, action, is_paced, doubts, message_id, file, brief IS NOT NULL
           FROM outbox LEFT JOIN shown USING (key, chat_id) WHERE chat_id = ?
           ORDER BY is_paced, message_id IS NOT NULL AND chat_id < 0, id LIMIT ?""",
        (chat_id, _AT_ONCE),
    )
    return [Owed(*row) for row in rows]


async def briefs_in(db: Reader, chat_id: int, message_id: int | None) -> dict[str, Brief]:
    rows = await db.rows(
        """SELECT key, brief FROM shown WHERE chat_id = ? AND message_id = ? AND brief NOT NULL
           ORDER BY length(key), key""",
        (chat_id, message_id),
    )
    return {row["key"]: BRIEF_JSON.validate_json(row["brief"]) for row in rows}


async def done(tx: Transaction, rows: Iterable[Owed]) -> None:
    await tx.execute_many("DELETE FROM outbox WHERE id = ?", [(row.id,) for row in rows])


async def sent(tx: Transaction, chat_id: int, row: Owed, message_id: int, file: str | None) -> None:
    await done(tx, [row])
    if row.message_id:
        replaced = f"replaced:{row.message_id}"
        await _now_shows(tx, replaced, chat_id, row.message_id, row.file)
        await outbox.withdraw(tx, chat_id, replaced)
    if row.key:
        await _now_shows(tx, row.key, chat_id, message_id, file)


async def _now_shows(
    tx: Transaction, key: str, chat_id: int, message_id: int, file: str | None
) -> None:
    await tx.execute(
        "INSERT OR REPLACE INTO shown (key, chat_id, message_id, file) VALUES (?, ?, ?, ?)",
        (key, chat_id, message_id, file),
    )


async def shared(
    tx: Transaction,
    chat_id: int,
    rows: Iterable[Owed],
    message_id: int,
    briefs: Mapping[str, Brief],
) -> None:
    # A row that lost its brief stays owed, and goes out as a message of its own.
    await done(tx, [row for row in rows if row.brief])
    await gone(tx, chat_id, message_id)
    await tx.execute_many(
        "INSERT OR REPLACE INTO shown (key, chat_id, message_id, brief) VALUES (?, ?, ?, ?)",
        [
            (key, chat_id, message_id, BRIEF_JSON.dump_json(brief).decode())
            for key, brief in briefs.items()
        ],
    )


async def gone(tx: Transaction, chat_id: int, message_id: int) -> None:
    """What its keys are still owed is then sent anew, unless it only edits or withdraws."""
    await tx.execute(
        "DELETE FROM shown WHERE chat_id = ? AND message_id = ?", (chat_id, message_id)
    )


async def in_doubt(tx: Transaction, rows: Sequence[Owed]) -> None:
    await tx.execute_many(
        "UPDATE outbox SET doubts = doubts + 1 WHERE id = ?", [(row.id,) for row in rows]
    )
    await done(tx, [row for row in rows if row.doubts + 1 >= SENDS_IN_DOUBT])


async def refused(tx: Transaction, chat_id: int, rows: Sequence[Owed]) -> None:
    await done(tx, rows)
    for row in rows:
        if job := row.action.if_refused:
            told = Job(job.kind, {**job.data, "chat_id": chat_id})
            await jobs.schedule(tx, told, jobs.lane_of_person(chat_id))


async def moved(tx: Transaction, chat_id: int, rows: Sequence[Owed], new_chat_id: int) -> None:
    """Pass the rows on to the supergroup that a group became.

    Message ids do not carry over to a supergroup, so the replies become plain messages.
    """
    for row in rows:
        if isinstance(row.action, Show):
            message = dataclasses.replace(row.action.message, reply_to=None, thread_id=None)
            action = ACTION_JSON.dump_json(dataclasses.replace(row.action, message=message))
            await tx.execute(
                "UPDATE OR IGNORE outbox SET chat_id = ?, action = ? WHERE id = ?",
                (new_chat_id, action.decode(), row.id),
            )
    await tx.execute_many(
        "DELETE FROM outbox WHERE id = ? AND chat_id = ?", [(row.id, chat_id) for row in rows]
    )
    tx.owed_chats.add(new_chat_id)
    await jobs.announce_move(tx, chat_id, new_chat_id)
