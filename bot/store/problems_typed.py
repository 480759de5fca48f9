"""The teacher's message that each problem was read from, so that an edit can be followed."""

from dataclasses import asdict, dataclass

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class TypedProblem:
    problem_id: int
    chat_id: int
    message_id: int
    position: int
    """Among the message's problems and parts."""
    among: int
    """How many of those it had."""
    text: str
    as_read: str
    """JSON: what was last taken from the message for this problem."""


_TYPED = records.Records(TypedProblem)


async def save(tx: Transaction, typed: TypedProblem) -> None:
    await tx.execute(
        """INSERT OR REPLACE INTO problem_messages
           VALUES (:problem_id, :chat_id, :message_id, :position, :among, :text, :as_read)""",
        asdict(typed),
    )


async def in_message(db: Reader, chat_id: int, message_id: int) -> list[TypedProblem]:
    """Those of the message's problems that still stand, in order."""
    rows = await db.rows(
        """SELECT problem_messages.* FROM problem_messages JOIN problems ON id = problem_id
           WHERE chat_id = ? AND message_id = ? AND state != 'withdrawn' ORDER BY position""",
        (chat_id, message_id),
    )
    return _TYPED.all(rows)


async def note_text(tx: Transaction, chat_id: int, message_id: int, text: str) -> None:
    await tx.execute(
        "UPDATE problem_messages SET text = ? WHERE chat_id = ? AND message_id = ?",
        (text, chat_id, message_id),
    )


async def is_recorded(db: Reader, problem_id: int) -> bool:
    query = "SELECT 1 FROM problem_messages WHERE problem_id = ?"
    return bool(await db.value(query, (problem_id,)))


async def forget(tx: Transaction, chat_id: int, message_id: int) -> None:
    await tx.execute(
        "DELETE FROM problem_messages WHERE chat_id = ? AND message_id = ?", (chat_id, message_id)
    )


async def note_copy(tx: Transaction, key: str, chat_id: int, message_id: int) -> None:
    """Let a key name the copy that Telegram made of a channel post."""
    await tx.execute(
        "INSERT OR IGNORE INTO shown (key, chat_id, message_id) VALUES (?, ?, ?)",
        (key, chat_id, message_id),
    )
