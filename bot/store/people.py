"""People, and what the bot is in the middle of with each."""

from dataclasses import dataclass
from typing import TypedDict, Unpack

from bot.events import Person
from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction

PROMPT_LIFETIME = 15 * 60
DRAFT_LIFETIME = 24 * 3600


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str
    username: str | None = None
    language: str | None = None
    reachable: bool = False
    owner: bool = False
    strictness: float = 0
    digest_round: int = 0
    solving_id: int | None = None
    solving_at: float = 0
    searched_at: float = 0


class ProfileColumns(TypedDict, total=False):
    """What `update` may change."""

    reachable: bool
    owner: bool
    strictness: float
    digest_round: int
    solving_id: int | None
    solving_at: float
    searched_at: float


PROFILES = records.Records(Profile)


async def get(db: Reader, person_id: int) -> Profile | None:
    return PROFILES.one(await db.row("SELECT * FROM people WHERE id = ?", (person_id,)))


async def remember(tx: Transaction, person: Person, *, reachable: bool = False) -> Profile:
    """Telegram often leaves the language out, so a known one is kept."""
    [row] = await tx.rows(
        """INSERT INTO people (id, name, username, language, reachable) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username,
               language = coalesce(excluded.language, language),
               reachable = max(excluded.reachable, reachable)
           RETURNING *""",
        (person.id, person.name, person.username, person.language, reachable),
    )
    return PROFILES.of(row)


async def update(tx: Transaction, person_id: int, **columns: Unpack[ProfileColumns]) -> None:
    await records.update(tx, "people", person_id, columns)


async def end_digest_round(tx: Transaction, person_id: int) -> None:
    """They have looked at the queue, so the next digest is a new message."""
    await tx.execute("UPDATE people SET digest_round = digest_round + 1 WHERE id = ?", (person_id,))


async def owner_ids(db: Reader) -> list[int]:
    """Those made owners by the first-run link."""
    return [row["id"] for row in await db.rows("SELECT id FROM people WHERE owner")]


async def set_prompt(tx: Transaction, person_id: int, name: str, argument: str, now: float) -> None:
    await tx.execute(
        "INSERT OR REPLACE INTO prompts VALUES (?, ?, ?, ?)",
        (person_id, name, argument, now + PROMPT_LIFETIME),
    )


async def prompt_of(db: Reader, person_id: int, now: float) -> tuple[str, str] | None:
    """Return the name and argument of what they were asked to type."""
    row = await db.row(
        "SELECT name, argument FROM prompts WHERE person_id = ? AND expires_at > ?",
        (person_id, now),
    )
    return None if row is None else (row["name"], row["argument"])


async def clear_prompt(tx: Transaction, person_id: int) -> None:
    await tx.execute("DELETE FROM prompts WHERE person_id = ?", (person_id,))


async def drop_expired(tx: Transaction, now: float) -> None:
    """Delete everyone's drafts and prompts that were left unanswered."""
    await tx.execute("DELETE FROM drafts WHERE created_at < ?", (now - DRAFT_LIFETIME,))
    await tx.execute("DELETE FROM prompts WHERE expires_at <= ?", (now,))


async def save_draft(tx: Transaction, person_id: int, kind: str, body: str, now: float) -> int:
    await drop_expired(tx, now)
    values = {"person_id": person_id, "kind": kind, "body": body, "created_at": now}
    return await records.insert(tx, "drafts", values)


async def draft(db: Reader, draft_id: int, person_id: int, kind: str) -> str | None:
    """Return its body, or None if it is used up, of another kind, or somebody else's."""
    body: str | None = await db.value(
        "SELECT body FROM drafts WHERE id = ? AND person_id = ? AND kind = ?",
        (draft_id, person_id, kind),
    )
    return body


async def latest_draft(db: Reader, person_id: int, kind: str) -> tuple[int, str] | None:
    row = await db.row(
        "SELECT id, body FROM drafts WHERE person_id = ? AND kind = ? ORDER BY id DESC LIMIT 1",
        (person_id, kind),
    )
    return None if row is None else (row["id"], row["body"])


async def rewrite_draft(tx: Transaction, draft_id: int, body: str) -> None:
    await records.update(tx, "drafts", draft_id, {"body": body})


async def drop_draft(tx: Transaction, draft_id: int) -> None:
    await tx.execute("DELETE FROM drafts WHERE id = ?", (draft_id,))
