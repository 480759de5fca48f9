"""Storing a homework, and turning it into numbered problems when its time comes."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.classroom.problems import posting, timetable
from bot.classroom.problems.assignment import Assignment
from bot.classroom.problems.drafts import DraftSource
from bot.store import homework
from bot.store.classes import Class
from bot.store.engine.database import Reader, Transaction
from bot.store.homework import Homework
from bot.store.problems import StoredProblem


@dataclass(frozen=True, slots=True)
class Pending:
    """What a homework holds until it is posted."""

    assignments: tuple[Assignment, ...]
    origin: DraftSource | None = None


_PENDING = TypeAdapter(Pending)


def pending_of(set_: Homework) -> Pending:
    return _PENDING.validate_json(set_.pending) if set_.pending else Pending(())


async def add(
    tx: Transaction, klass: Class, title: str, pending: Pending, author_id: int | None, at: float
) -> Homework:
    """Store it, in place of a scheduled one that was read from the same message."""
    if pending.origin and (earlier := await scheduled_from(tx, klass.id, pending.origin)):
        await homework.delete(tx, earlier.id)
    return await homework.add(
        tx,
        klass.id,
        title=title,
        deadline=pending.assignments[0].deadline,
        post_at=at,
        pending=_PENDING.dump_json(pending).decode(),
        author_id=author_id,
    )


async def scheduled_from(db: Reader, class_id: int, message: DraftSource) -> Homework | None:
    """Find the homework, not yet posted, that was read from this message."""
    for set_ in await homework.scheduled(db, class_id):
        origin = pending_of(set_).origin
        if origin and (origin.chat_id, origin.message_id) == (message.chat_id, message.message_id):
            return set_
    return None


async def release(tx: Transaction, set_: Homework, klass: Class, now: float) -> list[StoredProblem]:
    """Give its problems their numbers. A deadline that has passed meanwhile is removed."""
    deadline = set_.deadline if set_.deadline and set_.deadline > now else None
    await homework.update(tx, set_.id, pending=None, post_at=now, deadline=deadline)
    added = []
    for assignment in pending_of(set_).assignments:
        due = replace(assignment, deadline=deadline)
        added += await posting.add(tx, klass, due, set_.author_id, now, set_.id)
    posted = replace(set_, post_at=now, deadline=deadline)
    await timetable.plan_for_homework(tx, posted, klass.time_zone, now)
    return added
