"""What a handler is given, and what the delivery layer asks of it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from bot.clock import Clock
from bot.config import Config
from bot.events import Event, Member, Person
from bot.store.engine.database import Database, Transaction

DOWNLOAD_LIMIT = 20 * 2**20


class Unreachable(Exception):
    """Telegram cannot answer now. Let it pass through a handler: the event is tried again."""


class Refused(Exception):
    """Telegram said no, and would say so again."""


class Messenger(Protocol):
    """Questions to Telegram. Each may raise `Unreachable` or `Refused`."""

    @property
    def me(self) -> Person: ...

    async def reads_all_messages(self) -> bool:
        """Whether privacy mode is off. An administrator reads everything regardless."""

    async def administrators(self, chat_id: int) -> list[Member]: ...

    async def member(self, chat_id: int, person_id: int) -> Member: ...

    async def linked_chat(self, chat_id: int) -> int | None:
        """A channel's discussion group, or the reverse."""

    async def download(self, file_id: str) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Services:
    config: Config
    db: Database
    clock: Clock
    messenger: Messenger


class Turn:
    """The handling of one event. Until its transaction commits, it may be run again."""

    def __init__(self, db: Database, inbox_id: int) -> None:
        self._db = db
        self._inbox_id = inbox_id
        self.committed = False
        self.toast_text: str | None = None
        self.toast_is_alert = False

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """The event's one transaction: its effects commit with the record that it was handled."""
        if self.committed:
            raise RuntimeError("an event has one transaction; schedule a job for the rest")
        async with self._db.transaction() as tx:
            await tx.execute("DELETE FROM inbox WHERE id = ?", (self._inbox_id,))
            yield tx
        self.committed = True

    def toast(self, text: str, *, alert: bool = False) -> None:
        """Show plain text that only the presser of a button sees."""
        self.toast_text, self.toast_is_alert = text, alert


class Trouble(StrEnum):
    CANNOT_WRITE = "cannot-write"
    SET_ASIDE = "set-aside"
    SECOND_INSTANCE = "second-instance"
    REPEATED_ERRORS = "repeated-errors"


class Handler(Protocol):
    async def start(self) -> None: ...

    async def handle(self, event: Event, turn: Turn) -> None: ...

    async def alerts(self, trouble: Trouble) -> list[tuple[int, str]]:
        """The alerts to send, as (owner's id, HTML). It must not write: the disk may be full."""

    async def close(self) -> None: ...
