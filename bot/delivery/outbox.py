"""Owing things to chats, inside a use case's transaction.

A key, such as `verdict:12`, names a message before Telegram has given it an id.
"""

from bot.delivery.outgoing import ACTION_JSON, Action, Delete, Message, SetMenu, Show, Withdraw
from bot.events import Job
from bot.store.engine.database import Reader, Transaction

EVERY_CHAT = 0
"""Stands for the chat of a menu whose scope names none."""


async def send(
    tx: Transaction, chat_id: int, message: Message, *, if_refused: Job | None = None
) -> None:
    """Send a message that will never be edited or looked up."""
    await _owe(tx, chat_id, None, Show(message, if_refused=if_refused))


async def show(
    tx: Transaction, chat_id: int, key: str, message: Message, *, if_refused: Job | None = None
) -> None:
    """Make `key` show this message: edit the one that stands, or else send it."""
    await _owe(tx, chat_id, key, Show(message, if_refused=if_refused))


async def refresh(tx: Transaction, chat_id: int, key: str, message: Message) -> None:
    """Like `show`, but a message that was never sent, or that someone deleted, stays away."""
    owed = await tx.value("SELECT action FROM outbox WHERE key = ? AND chat_id = ?", (key, chat_id))
    match owed and ACTION_JSON.validate_json(owed):
        case Withdraw():
            return
        case Show(edit_only=edit_only, if_refused=if_refused):
            await _owe(tx, chat_id, key, Show(message, edit_only, if_refused))
        case _:
            await _owe(tx, chat_id, key, Show(message, edit_only=True))


async def replace(
    tx: Transaction, chat_id: int, message_id: int, message: Message, key: str | None = None
) -> None:
    """Edit a message in place, such as the one whose button was pressed; `key` now names it."""
    key = key or f"message:{message_id}"
    place = (chat_id, message_id)
    await tx.execute(
        """DELETE FROM outbox WHERE chat_id = ?1
           AND key IN (SELECT key FROM shown WHERE chat_id = ?1 AND message_id = ?2)""",
        place,
    )
    file = await tx.value(
        "DELETE FROM shown WHERE chat_id = ? AND message_id = ? RETURNING file", place
    )
    await tx.execute(
        "INSERT OR REPLACE INTO shown (chat_id, message_id, key, file) VALUES (?, ?, ?, ?)",
        (*place, key, file),
    )
    await show(tx, chat_id, key, message)


async def withdraw(tx: Transaction, chat_id: int, key: str) -> None:
    """Remove what `key` shows, or was about to. A message too old to delete is emptied."""
    await _owe(tx, chat_id, key, Withdraw())


async def delete(
    tx: Transaction, chat_id: int, message_id: int, *, if_refused: Job | None = None
) -> None:
    """Remove anybody's message. It goes ahead of whatever waits for the flood limit."""
    await _owe(tx, chat_id, None, Delete(message_id, if_refused))


async def set_menu(tx: Transaction, menu: SetMenu, chat_id: int = EVERY_CHAT) -> None:
    await _owe(tx, chat_id, f"menu:{menu.scope}:{menu.language}", menu)


async def keys_shown(db: Reader, chat_id: int, message_id: int) -> list[str]:
    """What one of the bot's messages shows: several keys if it is shared, none if unknown."""
    rows = await db.rows(
        "SELECT key FROM shown WHERE chat_id = ? AND message_id = ?", (chat_id, message_id)
    )
    return [row["key"] for row in rows]


async def message_id_of(db: Reader, chat_id: int, key: str) -> int | None:
    found: int | None = await db.value(
        "SELECT message_id FROM shown WHERE key = ? AND chat_id = ?", (key, chat_id)
    )
    return found


async def _owe(tx: Transaction, chat_id: int, key: str | None, action: Action) -> None:
    # Replacing gives the row a new id, so a version already on its way cannot tick this one off.
    await tx.execute(
        "INSERT OR REPLACE INTO outbox (chat_id, key, is_paced, action) VALUES (?, ?, ?, ?)",
        (
            chat_id,
            key,
            isinstance(action, Show | Withdraw),
            ACTION_JSON.dump_json(action, exclude_none=True).decode(),
        ),
    )
    tx.owed_chats.add(chat_id)
