"""The open database: one connection that writes, in transactions, and one that reads."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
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
    PRAGMA temp_store = MEMORY;  -- savepoints' journals hold pupils' text too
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


@dataclass
class _Batch:
    """Finished transactions that await one commit."""

    transactions: list[Transaction] = field(default_factory=list)
    commit: asyncio.Task[None] = field(init=False)
    is_lost: bool = False


class Database(Reader):
    """Reads see committed data only, and never wait for the writer.

    Transactions that queue up together share a commit, and so one flush of the disk, which on an
    old laptop costs more than all the rest. Each is a savepoint, and can still fail alone.
    """

    def __init__(self, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        super().__init__(reader)
        self._writer = writer
        self._writing = asyncio.Lock()
        self._batch: _Batch | None = None
        self.commit_listeners: list[Callable[[Transaction], None]] = []

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Every other writer waits meanwhile, so grade, fit and call Telegram before this.

        The block ends only once its changes are on disk.
        """
        transaction = Transaction(self._writer)
        with _naming_passing_faults():
            async with self._writing:
                begin = f"SAVEPOINT {self._savepoint()}" if self._batch else "BEGIN IMMEDIATE"
                try:
                    await transaction.execute(begin)
                    yield transaction
                except BaseException:
                    await self._undo_latest()
                    raise
                batch = self._join_batch(transaction)
            await asyncio.shield(batch.commit)

    async def finish_writing(self) -> None:
        """Lets a commit end whose transactions' tasks were all cancelled."""
        if self._batch:
            await asyncio.gather(self._batch.commit, return_exceptions=True)

    def _savepoint(self) -> str:
        return f"after_{len(self._batch.transactions) if self._batch else 0}"

    def _join_batch(self, transaction: Transaction) -> _Batch:
        if self._batch is None:
            self._batch = _Batch()
            # The lock is fair, so the commit comes after all who are waiting for it now.
            self._batch.commit = asyncio.create_task(self._commit(self._batch))
        self._batch.transactions.append(transaction)
        return self._batch

    async def _undo_latest(self) -> None:
        if self._batch:
            try:
                await self._writer.execute(f"ROLLBACK TO {self._savepoint()}")
                return
            except sqlite3.Error:
                # After a disk error, SQLite may have rolled back the whole batch by itself.
                self._batch.is_lost = True
                self._batch = None
        await self._writer.rollback()

    async def _commit(self, batch: _Batch) -> None:
        async with self._writing:
            if batch.is_lost:
                raise CannotWrite("another write in the same commit failed")
            try:
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise
            finally:
                self._batch = None
        for transaction in batch.transactions:
            for listener in self.commit_listeners:
                listener(transaction)


@contextlib.contextmanager
def _naming_passing_faults() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _PASSING_FAULTS:
            raise CannotWrite(str(error)) from error
        raise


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
        database = Database(reader, writer)
        try:
            yield database
        finally:
            await database.finish_writing()
