"""Deleting pupils' work, people and classes, with what no foreign key would take along."""

import hashlib
import json
from collections.abc import Iterable, Sequence

from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.solutions import credit, labels
from bot.store.solutions.submissions import SOLUTIONS

_LISTED = "(SELECT value FROM json_each(:listed))"


async def work_of_person(db: Reader, person_id: int, pseudonym: str | None) -> list[int]:
    """Find their submissions, with what their classes' imports hold under their pseudonym."""
    rows = await db.rows(
        """SELECT id FROM submissions WHERE person_id = :person
           UNION SELECT s.id FROM members JOIN problems USING (class_id)
           JOIN submissions AS s ON problem_id = problems.id
           WHERE members.person_id = :person AND number IS NULL AND pseudonym = :pseudonym""",
        {"person": person_id, "pseudonym": pseudonym},
    )
    return [row["id"] for row in rows]


async def work_of_class(db: Reader, class_id: int) -> list[int]:
    rows = await db.rows(
        """SELECT s.id FROM problems JOIN submissions AS s ON problem_id = problems.id
           WHERE class_id = ?""",
        (class_id,),
    )
    return [row["id"] for row in rows]


async def problems_of_class(db: Reader, class_id: int) -> list[int]:
    """List them all, with the archived and the withdrawn."""
    rows = await db.rows("SELECT id FROM problems WHERE class_id = ?", (class_id,))
    return [row["id"] for row in rows]


async def work_before(db: Reader, moment: float, limit: int) -> list[int]:
    rows = await db.rows("SELECT id FROM submissions WHERE sent_at < ? LIMIT ?", (moment, limit))
    return [row["id"] for row in rows]


async def has_archive(db: Reader, person_id: int) -> bool:
    query = """SELECT 1 FROM members JOIN problems USING (class_id)
               WHERE person_id = ? AND number IS NULL LIMIT 1"""
    return bool(await db.value(query, (person_id,)))


async def problems_answered_by(db: Reader, submission_ids: Sequence[int]) -> list[int]:
    query = f"SELECT DISTINCT problem_id FROM submissions WHERE id IN {_LISTED}"  # noqa: S608
    return [row[0] for row in await db.rows(query, {"listed": json.dumps(submission_ids)})]


async def problems_taught_by(db: Reader, submission_ids: Sequence[int]) -> list[int]:
    """Find the problems that may have learnt from these, even by a label since undone."""
    rows = await db.rows(
        f"""WITH taught AS (
                SELECT DISTINCT problem_id AS id FROM submissions AS s WHERE s.id IN {_LISTED}
                    AND EXISTS (SELECT 1 FROM labels WHERE submission_id = s.id))
            SELECT id FROM taught
            UNION SELECT problem_id FROM inheritances WHERE archived_id IN taught""",  # noqa: S608
        {"listed": json.dumps(submission_ids)},
    )
    return [row["id"] for row in rows]


async def unlearn(tx: Transaction, problem_id: int, submission_ids: Sequence[int]) -> None:
    """Forget what a problem learnt from these. Call it before they go.

    A mark copied from one of their labels stays, as the bot's own. Only a label can hold part of
    the points, so a solution that had copied those gets a label of its own.
    """
    values = {"listed": json.dumps(submission_ids), "problem": problem_id}
    await tx.execute("DELETE FROM evaluators WHERE problem_id = ?", (problem_id,))
    await tx.execute(
        f"""INSERT INTO labels (submission_id, teacher_id, mark, source, was_mark, was_marked_by,
                revision, given_at, share, ticks)
            SELECT s.id, credit.teacher_id, credit.mark, 'group', s.mark, 'bot', credit.revision,
                credit.given_at, {credit.COLUMNS}
            FROM submissions AS s {credit.JOIN}
            WHERE s.problem_id = :problem AND s.marked_by = 'twin'
                AND credit.submission_id IN {_LISTED}
                AND coalesce({credit.COLUMNS}) IS NOT NULL""",  # noqa: S608
        values,
    )
    await tx.execute(
        f"""UPDATE submissions AS s SET marked_by = iif(EXISTS (
                SELECT 1 FROM labels WHERE submission_id = s.id AND undone_at IS NULL),
                'teacher', 'bot')
            WHERE problem_id = :problem AND marked_by = 'twin'
                AND fingerprint IN (SELECT fingerprint FROM submissions WHERE id IN {_LISTED})""",  # noqa: S608
        values,
    )


async def keep_attempts(tx: Transaction, person_id: int, since: float) -> bool:
    """Note when they used an attempt, under neither name nor id. Returns whether they did."""
    rows = await tx.rows(
        """SELECT problem_id, sent_at, mark FROM submissions
           WHERE person_id = :person AND sent_at > :since AND attempt
           UNION ALL
           SELECT problem_id, m.sent_at, mark
           FROM submissions JOIN submission_messages AS m ON submission_id = id
           WHERE person_id = :person AND m.sent_at > :since AND m.attempt""",
        {"person": person_id, "since": since},
    )
    used = [row for row in rows if row["mark"] in SOLUTIONS]
    await tx.execute_many(
        "INSERT INTO erased_attempts VALUES (?, ?)",
        [(_digest(row["problem_id"], person_id), row["sent_at"]) for row in used],
    )
    return bool(used)


async def kept_attempts(db: Reader, problem_id: int, person_id: int | None) -> list[float]:
    query = "SELECT sent_at FROM erased_attempts WHERE digest = ?"
    return [row["sent_at"] for row in await db.rows(query, (_digest(problem_id, person_id),))]


async def drop_attempts(tx: Transaction, until: float) -> None:
    await tx.execute("DELETE FROM erased_attempts WHERE sent_at <= ?", (until,))


def _digest(problem_id: int, person_id: int | None) -> str:
    return hashlib.sha256(f"{problem_id}:{person_id}".encode()).hexdigest()


async def drop_work(tx: Transaction, submission_ids: Sequence[int]) -> None:
    listed = {"listed": json.dumps(submission_ids)}
    cards = await tx.rows(
        f"""SELECT id FROM cards WHERE submission_id IN {_LISTED} OR EXISTS (
                SELECT 1 FROM json_each(alike)
                WHERE json_extract(value, '$[0]') IN {_LISTED})""",  # noqa: S608
        listed,
    )
    await drop_messages(tx, [MessageKey.CARD.of(card["id"]) for card in cards])
    await drop_messages(tx, keys_of(submission_ids))
    await tx.execute(f"UPDATE cards SET ticks = NULL WHERE submission_id IN {_LISTED}", listed)  # noqa: S608
    await tx.execute(
        f"""DELETE FROM outbox WHERE (chat_id, json_extract(action, '$.message.reply_to')) IN (
                SELECT chat_id, message_id FROM submission_messages
                WHERE submission_id IN {_LISTED})""",  # noqa: S608
        listed,
    )
    await tx.execute_long(f"DELETE FROM submissions WHERE id IN {_LISTED}", listed)  # noqa: S608


def keys_of(submission_ids: Iterable[int]) -> list[str]:
    makers = (MessageKey.VERDICT.of, MessageKey.COMMENT.of, labels.notice_key)
    return [key_of(each) for each in submission_ids for key_of in makers]


async def drop_messages(tx: Transaction, keys: Sequence[str]) -> None:
    """Delete what is owed or noted under these keys, or `KEY:more`. Chats keep what they have."""
    for table in ("outbox", "shown"):
        await tx.execute_many(
            f"DELETE FROM {table} WHERE key = ? OR key BETWEEN ? AND ?",  # noqa: S608
            [(key, f"{key}:", f"{key};") for key in keys],
        )


async def drop_chat(tx: Transaction, chat_id: int) -> None:
    """Delete what is owed to or noted of a chat, and the set-aside updates that mention it."""
    for table in ("outbox", "shown", "problem_cards", "problem_messages"):
        await tx.execute(f"DELETE FROM {table} WHERE chat_id = ?", (chat_id,))  # noqa: S608
    await tx.execute(
        """DELETE FROM inbox WHERE set_aside_at IS NOT NULL
           AND EXISTS (SELECT 1 FROM json_tree(payload) WHERE key = 'id' AND value = ?)""",
        (chat_id,),
    )


async def drop_person(tx: Transaction, person_id: int) -> bool:
    """Delete all that hangs on a person, and return whether the name went too.

    An owner's or administrator's stays: forgetting that one is excluded would make them a teacher.
    """
    await drop_chat(tx, person_id)
    await drop_messages(tx, [MessageKey.INVITE.of(person_id)])
    for table, column in await _hanging_on_people(tx):
        await tx.execute(f"DELETE FROM {table} WHERE {column} = ?", (person_id,))  # noqa: S608
    await tx.execute(
        """DELETE FROM members WHERE person_id = ?
           AND standing != 'administrator' AND NOT excluded""",
        (person_id,),
    )
    dropped = await tx.execute(
        """DELETE FROM people WHERE id = ? AND NOT owner
           AND NOT EXISTS (SELECT 1 FROM members WHERE person_id = people.id)""",
        (person_id,),
    )
    return bool(dropped)


async def _hanging_on_people(db: Reader) -> list[tuple[str, str]]:
    """List the tables and columns whose rows would go with a person, so that none is forgotten."""
    rows = await db.rows(
        """SELECT name, link."from"
           FROM sqlite_schema AS own, pragma_foreign_key_list(own.name) AS link
           WHERE own.type = 'table' AND link."table" = 'people'
               AND on_delete = 'CASCADE' AND name != 'members'"""
    )
    return [(table, column) for table, column in rows]


async def drop_class(tx: Transaction, class_id: int) -> list[int]:
    """Delete a class, and return those of its people who are in no other."""
    chats = await tx.rows(
        """SELECT chat_id FROM class_chats WHERE class_id = :class
           UNION SELECT channel_id FROM classes WHERE id = :class AND channel_id IS NOT NULL""",
        {"class": class_id},
    )
    for chat in chats:
        await drop_chat(tx, chat["chat_id"])
    alone = await tx.rows(
        """SELECT person_id FROM members AS here WHERE class_id = ? AND NOT EXISTS (
               SELECT 1 FROM members
               WHERE person_id = here.person_id AND class_id != here.class_id)""",
        (class_id,),
    )
    await tx.execute_long("DELETE FROM classes WHERE id = ?", (class_id,))
    return [row["person_id"] for row in alone]


async def departed(db: Reader) -> list[int]:
    """Find those who have left every class, and of whom no work is kept."""
    rows = await db.rows(
        """SELECT person_id FROM members GROUP BY person_id
           HAVING min(standing = 'gone' AND NOT excluded)
               AND NOT EXISTS (SELECT 1 FROM submissions WHERE person_id = members.person_id)"""
    )
    return [row["person_id"] for row in rows]


async def drop_leftovers(tx: Transaction, moment: float) -> int:
    """Delete old hints given, and old messages that never became work. Returns how many."""
    dropped = await tx.execute("DELETE FROM drafts WHERE created_at < ?", (moment,))
    dropped += await tx.execute("DELETE FROM hints_given WHERE given_at < ?", (moment,))
    return dropped + await tx.execute("DELETE FROM inbox WHERE set_aside_at < ?", (moment,))
