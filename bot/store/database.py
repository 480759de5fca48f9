"""The open database: one connection that writes, in transactions, and one that reads."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.migrate import migrate

Row = sqlite3.Row
Parameters = Sequence[Any] | Mapping[str, Any]

_PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
_SETTINGS = """
    PRAGMA busy_timeout = 10000;
    PRAGMA foreign_keys = ON;
    PRAGMA synchronous = FULL;  -- a commit must outlive a power cut
    PRAGMA secure_delete = ON;  -- erased text must not linger in free pages
    PRAGMA journal_size_limit = 16777216;
"""


class CannotWrite(Exception):
    """The disk is full, or the file is busy or read-only. The same work may succeed later."""


class Reader:
    """Queries that only read: take this where a `Database` and a `Transaction` both serve."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, parameters: Parameters = ()) -> Row | None:
        return next(iter(await self.rows(sql, parameters)), None)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        row = await self.row(sql, parameters)
        return None if row is None else row[0]


class Transaction(Reader):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.due_lanes: set[str] = set()
        """Inbox lanes that were given work, to be woken after the commit."""
        self.owed_chats: set[int] = set()
        """Chats that were given outbox rows, likewise."""

    async def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Returns the number of rows changed."""
        return (await self._connection.execute(sql, parameters)).rowcount

    async def insert(self, sql: str, parameters: Parameters = ()) -> int:
        """Returns the new row's id. For an upsert, use `value` with RETURNING."""
        return (await self._connection.execute(sql, parameters)).lastrowid or 0

    async def execute_many(self, sql: str, parameters: Iterable[Parameters]) -> None:
        await self._connection.executemany(sql, parameters)


class Database(Reader):
    """Reads see committed data only, and never wait for the writer."""

    def __init__(self, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        super().__init__(reader)
        self._writer = writer
        self._writing = asyncio.Lock()
        self.commit_listeners: list[Callable[[Transaction], None]] = []

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Every other writer waits meanwhile, so grade, fit and call Telegram before this."""
        transaction = Transaction(self._writer)
        async with self._writing:
            try:
                await transaction.execute("BEGIN IMMEDIATE")
                yield transaction
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _PASSING_FAULTS:
                    raise CannotWrite(str(error)) from error
                raise
        for listener in self.commit_listeners:
            listener(transaction)


@contextlib.asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates the file if need be, and brings it up to date."""
    await asyncio.to_thread(migrate, path)
    async with (
        aiosqlite.connect(path, isolation_level=None) as reader,
        aiosqlite.connect(path, isolation_level=None) as writer,
    ):
        for connection in (reader, writer):
            connection.row_factory = Row
            await connection.executescript(_SETTINGS)
        await reader.executescript("PRAGMA query_only = ON")
        yield Database(reader, writer)
