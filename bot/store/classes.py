"""Classes, their settings and their members."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypedDict, Unpack

from pydantic import Json

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.people import PROFILES, Profile


class VerdictMode(StrEnum):
    CHAT = "chat"
    PRIVATE = "private"
    HELD = "held"
    SUGGEST = "suggest"


class Scale(StrEnum):
    POINTS = "points"
    PER_CENT = "per_cent"
    TWELVE = "twelve"
    FIVE = "five"
    LETTERS = "letters"


class Standing(StrEnum):
    ADMINISTRATOR = "administrator"
    MEMBER = "member"
    GONE = "gone"


class Role(StrEnum):
    TEACHER = "teacher"
    PUPIL = "pupil"


@dataclass(frozen=True, slots=True)
class Class:
    id: int
    chat_id: int
    title: str
    active: bool
    topic_id: int | None
    channel_id: int | None
    language: str
    time_zone: str
    verdict_mode: VerdictMode
    working_required: bool
    attempts_per_hour: int
    target_agreement: float
    reaction_labels: bool
    scale: Scale = Scale.POINTS
    thresholds: Json[tuple[float, ...]] | None = None
    """The least per cent for each grade but the lowest, best first. None for the usual ones."""
    reminders: bool = False
    """Pupils with work left get one private reminder before a homework's deadline."""
    missed_items_shown: bool = False
    """Pupils see the rubric's items that they missed, even while the problem is open."""


class ClassColumns(TypedDict, total=False):
    """What `update` may change."""

    chat_id: int
    title: str
    active: bool
    topic_id: int | None
    channel_id: int | None
    language: str
    time_zone: str
    verdict_mode: VerdictMode
    working_required: bool
    attempts_per_hour: int
    target_agreement: float
    reaction_labels: bool
    outside_server: str | None
    scale: Scale
    thresholds: str | None
    reminders: bool
    missed_items_shown: bool


@dataclass(frozen=True, slots=True)
class Membership:
    standing: Standing
    excluded: bool
    role: Role | None


_CLASSES = records.Records(Class)
_MEMBERSHIPS = records.Records(Membership)


async def get(db: Reader, class_id: int) -> Class | None:
    return _CLASSES.one(await db.row("SELECT * FROM classes WHERE id = ?", (class_id,)))


async def of_chat(db: Reader, chat_id: int) -> Class | None:
    """Find a class by any id that its group has had, or by its channel's."""
    row = await db.row(
        """SELECT classes.* FROM class_chats JOIN classes ON id = class_id
           WHERE class_chats.chat_id = :chat
           UNION ALL SELECT * FROM classes WHERE channel_id = :chat""",
        {"chat": chat_id},
    )
    return _CLASSES.one(row)


async def of_person(db: Reader, person_id: int, role: Role | None = None) -> list[Class]:
    """List the classes where they had that role, or any, when last seen."""
    rows = await db.rows(
        """SELECT classes.* FROM members JOIN classes ON id = class_id
           WHERE person_id = ? AND role = coalesce(?, role) ORDER BY id""",
        (person_id, role),
    )
    return _CLASSES.all(rows)


async def every(db: Reader) -> list[Class]:
    return _CLASSES.all(await db.rows("SELECT * FROM classes ORDER BY id"))


async def active(db: Reader) -> list[Class]:
    """List the classes whose group the bot is still in, oldest first."""
    return _CLASSES.all(await db.rows("SELECT * FROM classes WHERE active ORDER BY id"))


async def add(tx: Transaction, chat_id: int, title: str, language: str, now: float) -> Class:
    [row] = await tx.rows(
        "INSERT INTO classes (chat_id, title, language, opened_at) VALUES (?, ?, ?, ?) RETURNING *",
        (chat_id, title, language, now),
    )
    await tx.execute("INSERT INTO class_chats VALUES (?, ?)", (chat_id, row["id"]))
    return _CLASSES.of(row)


async def update(tx: Transaction, class_id: int, **columns: Unpack[ClassColumns]) -> None:
    await records.update(tx, "classes", class_id, columns)


async def move(tx: Transaction, old_chat_id: int, new_chat_id: int) -> None:
    class_id = await tx.value("SELECT id FROM classes WHERE chat_id = ?", (old_chat_id,))
    if class_id and not await of_chat(tx, new_chat_id):
        await update(tx, class_id, chat_id=new_chat_id)
        await tx.execute("INSERT INTO class_chats VALUES (?, ?)", (new_chat_id, class_id))


async def membership(db: Reader, class_id: int, person_id: int) -> Membership | None:
    row = await db.row(
        "SELECT * FROM members WHERE class_id = ? AND person_id = ?", (class_id, person_id)
    )
    return _MEMBERSHIPS.one(row)


async def profile_and_membership(
    db: Reader, class_id: int | None, person_id: int
) -> tuple[Profile | None, Membership | None]:
    """Fetch both in one query, since every message needs them."""
    row = await db.row(
        """SELECT people.*, standing, excluded, role FROM people
           LEFT JOIN members ON person_id = id AND class_id = ? WHERE id = ?""",
        (class_id, person_id),
    )
    return PROFILES.one(row), _MEMBERSHIPS.one(row if row and row["standing"] else None)


async def set_standing(
    tx: Transaction, class_id: int, person_id: int, standing: Standing
) -> Membership:
    [row] = await tx.rows(
        """INSERT INTO members (class_id, person_id, standing) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET standing = excluded.standing RETURNING *""",
        (class_id, person_id, standing),
    )
    return _MEMBERSHIPS.of(row)


async def set_excluded(tx: Transaction, class_id: int, person_id: int, excluded: bool) -> None:
    await tx.execute(
        "UPDATE members SET excluded = ? WHERE class_id = ? AND person_id = ?",
        (excluded, class_id, person_id),
    )


async def members(db: Reader, class_id: int, role: Role) -> list[Profile]:
    rows = await db.rows(
        """SELECT people.* FROM members JOIN people ON id = person_id
           WHERE class_id = ? AND role = ? ORDER BY name, id""",
        (class_id, role),
    )
    return PROFILES.all(rows)


async def administrators(db: Reader, class_id: int) -> list[tuple[Profile, bool]]:
    """List the administrators, each with whether they are excluded from teaching."""
    rows = await db.rows(
        """SELECT people.*, excluded FROM members JOIN people ON id = person_id
           WHERE class_id = ? AND standing = 'administrator' ORDER BY name, id""",
        (class_id,),
    )
    return [(PROFILES.of(row), bool(row["excluded"])) for row in rows]
