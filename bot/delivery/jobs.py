"""Work that the bot sets itself, inside a transaction, so that it survives a restart."""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.events import Job
from bot.store.engine.database import Transaction

CHAT_MOVED = "chat-moved"

Data = TypeVar("Data", bound=Mapping[str, object])
Context = TypeVar("Context")


@dataclass(frozen=True, slots=True)
class JobHandler(Generic[Context]):
    """The function that runs the jobs stored under `name`."""

    name: str
    run: Callable[[Context, Any], Awaitable[None]]


@dataclass(frozen=True)
class JobKind(Generic[Data]):
    """Ties a job's name to the type of its data, for both its scheduler and its handler.

    The name and the data's keys are stored, so a released one never changes.
    """

    name: str

    def __call__(self, data: Data) -> Job:
        return Job(self.name, data)

    def run_by(self, run: Callable[[Context, Data], Awaitable[None]]) -> JobHandler[Context]:
        return JobHandler(self.name, run)


def lane_of_person(person_id: int) -> str:
    """The lane of that person's own updates. Work in one lane runs in order, one at a time."""
    return f"from:{person_id}"


def lane_of_move(new_chat_id: int) -> str:
    """The lane of the news that a group has become this supergroup."""
    return f"move:{new_chat_id}"


async def schedule(
    tx: Transaction,
    job: Job,
    lane: str,
    *,
    at: float = 0,
    key: str | None = None,
    keep_waiting: bool = False,
) -> None:
    """Run `job` once `at` has passed.

    It replaces a job with the same `key`; with `keep_waiting`, that one stays instead.
    """
    if key and not keep_waiting:
        await cancel(tx, key)
    await tx.execute(
        """INSERT INTO inbox (lane, job_kind, job_key, payload, due_at) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (job_key) DO NOTHING""",
        (lane, job.kind, key, json.dumps(dict(job.data)), at),
    )
    tx.due_lanes.add(lane)


async def cancel(tx: Transaction, key: str) -> None:
    await tx.execute("DELETE FROM inbox WHERE job_key = ?", (key,))


async def announce_move(tx: Transaction, old_id: int, new_id: int) -> None:
    """The handler receives this one as a `ChatMoved`."""
    moved = Job(CHAT_MOVED, {"old_id": old_id, "new_id": new_id})
    await schedule(tx, moved, lane_of_move(new_id), key=f"{CHAT_MOVED}:{old_id}")
