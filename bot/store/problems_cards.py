"""The cards of a problem that teachers have open."""

from dataclasses import dataclass

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction

_KEPT = 6
"""How many of a problem's latest cards are kept up to date. Each recount edits them all."""


@dataclass(frozen=True, slots=True)
class ProblemCard:
    chat_id: int
    key: str
    """Of its message."""
    news: str
    """The HTML at its top."""


_CARDS = records.Records(ProblemCard)


async def add(tx: Transaction, problem_id: int, card: ProblemCard) -> None:
    await tx.execute(
        "INSERT OR REPLACE INTO problem_cards (problem_id, chat_id, key, news) VALUES (?, ?, ?, ?)",
        (problem_id, card.chat_id, card.key, card.news),
    )
    await tx.execute(
        """DELETE FROM problem_cards WHERE id IN (
               SELECT id FROM problem_cards WHERE problem_id = ?
               ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (problem_id, _KEPT),
    )


async def open_for(db: Reader, problem_id: int) -> list[ProblemCard]:
    """Those that are shown or on their way. One that has become another screen is not."""
    rows = await db.rows(
        """SELECT * FROM problem_cards AS c WHERE problem_id = ? AND (
               EXISTS (SELECT 1 FROM shown WHERE key = c.key AND chat_id = c.chat_id)
               OR EXISTS (SELECT 1 FROM outbox WHERE key = c.key AND chat_id = c.chat_id))""",
        (problem_id,),
    )
    return _CARDS.all(rows)
