"""The open database: reads of committed data, and writes in transactions.

A short statement runs on the event loop, as the trip to a thread would cost ten times its work.
Whatever can take long goes to aiosqlite's threads: locks, commits, bulk writes and long queries.
"""

import asyncio
import contextlib
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.engine.lock import sole_use
from bot.store.engine.migrate import migrate, migrations, stored_version

Row = sqlite3.Row
Parameters = Sequence[Any] | Mapping[str, Any]

_PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
_SHORT_QUERY_STEPS = 50_000  # of SQLite's virtual machine: a few milliseconds
_STATEMENTS_AT_A_STRETCH = 100
_SETTINGS = """
    PRAGMA busy_timeout = 10000;
    PRAGMA foreign_keys = ON;
    PRAGMA synchronous = FULL;  -- a commit must outlive a power cut
    PRAGMA fullfsync = ON;  -- without it, macOS leaves the commit in the drive's cache
    PRAGMA secure_delete = ON;  -- erased text must not linger in free pages
    PRAGMA temp_store = MEMORY;  -- savepoints' journals hold pupils' text too
    PRAGMA journal_size_limit = 16777216;
"""


class CannotWrite(Exception):
    """The disk is full, or the file is busy or read-only. The same work may succeed later."""


class Reader(ABC):
    """Queries that only read: take this where a `Database` and a `Transaction` both serve."""

    _statements = 0

    @abstractmethod
    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]: ...

    async def row(self, sql: str, parameters: Parameters = ()) -> Row | None:
        return next(iter(await self.rows(sql, parameters)), None)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        row = await self.row(sql, parameters)
        return None if row is None else row[0]

    async def _take_turns(self) -> None:
        """Let other tasks run now and then, in a long run of short statements."""
        self._statements += 1
        if self._statements % _STATEMENTS_AT_A_STRETCH == 0:
            await asyncio.sleep(0)


class Transaction(Reader):
    def __init__(self, connection: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self._connection = connection
        self._threaded = threaded
        self.due_lanes: set[str] = set()
        """Inbox lanes that were given work, to be woken after the commit."""
        self.owed_chats: set[int] = set()
        """Chats that were given outbox rows, likewise."""

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return (await self._run(sql, parameters)).fetchall()

    async def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Run a statement, and return the number of rows changed."""
        return (await self._run(sql, parameters)).rowcount

    async def insert(self, sql: str, parameters: Parameters = ()) -> int:
        """Insert a row, and return its id. For an upsert, use `value` with RETURNING."""
        return (await self._run(sql, parameters)).lastrowid or 0

    async def execute_long(self, sql: str, parameters: Parameters = ()) -> None:
        """Run on a thread a statement that may touch a whole class's rows."""
        await self._threaded.execute(sql, parameters)

    async def execute_many(self, sql: str, parameters: Iterable[Parameters]) -> None:
        listed = list(parameters)
        if len(listed) <= _STATEMENTS_AT_A_STRETCH:
            self._connection.executemany(sql, listed)
        else:
            await self._threaded.executemany(sql, listed)

    async def _run(self, sql: str, parameters: Parameters) -> sqlite3.Cursor:
        await self._take_turns()
        return self._connection.execute(sql, parameters)


@dataclass
class _Batch:
    """Finished transactions that await one commit."""

    transactions: list[Transaction] = field(default_factory=list)
    commit: asyncio.Task[None] = field(init=False)
    is_lost: bool = False


class Database(Reader):
    """The open database.

    Reads see committed data only, and never wait for the writer. Transactions that queue up
    together share a commit, and so one flush of the disk, which on an old laptop costs more than
    all the rest. Each is a savepoint, and can still fail alone.
    """

    def __init__(
        self,
        short_reader: sqlite3.Connection,
        long_reader: aiosqlite.Connection,
        short_writer: sqlite3.Connection,
        writer: aiosqlite.Connection,
    ) -> None:
        """The two writers are one connection, as the event loop and its thread see it."""
        self._short_reader = short_reader
        self._long_reader = long_reader
        self._short_writer = short_writer
        self._writer = writer
        self._writing = asyncio.Lock()
        self._batch: _Batch | None = None
        self.commit_listeners: list[Callable[[Transaction], None]] = []

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        await self._take_turns()
        try:
            return self._short_reader.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError as error:
            if _code(error) not in (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_BUSY):
                raise
        return list(await self._long_reader.execute_fetchall(sql, parameters))

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Open a write transaction.

        Every other writer waits meanwhile, so grade, fit and call Telegram before this. The block
        ends only once its changes are on disk.
        """
        transaction = Transaction(self._short_writer, self._writer)
        with _naming_passing_faults():
            async with self._writing:
                try:
                    if self._batch:
                        await transaction.execute(f"SAVEPOINT {self._savepoint()}")
                    else:
                        await self._writer.execute("BEGIN IMMEDIATE")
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

    async def empty_log(self, *, rebuild: bool = False) -> bool:
        """Empty the write-ahead log.

        Erased text lingers in the write-ahead log until this. False if a reader prevents it. Rows
        that were moved between pages leave copies too. `rebuild` clears those by writing the whole
        file anew, while all other writers wait.
        """
        while True:
            async with self._writing:
                if self._batch is None:
                    checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
                    with _naming_passing_faults():
                        if rebuild:
                            await self._vacuum()
                        [(busy, _, _)] = await self._writer.execute_fetchall(checkpoint)
                    return not busy
            await self.finish_writing()

    async def _vacuum(self) -> None:
        # Its scratch copy is as large as the database, and holds only what is not erased.
        await self._writer.execute("PRAGMA temp_store = FILE")
        try:
            await self._writer.execute("VACUUM")
        finally:
            await self._writer.execute("PRAGMA temp_store = MEMORY")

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
        if _code(error) in _PASSING_FAULTS:
            raise CannotWrite(str(error)) from error
        raise


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _connect(path: Path, settings: str = "") -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, isolation_level=None, check_same_thread=False, cached_statements=512
    )
    connection.row_factory = Row
    connection.executescript(_SETTINGS + settings)
    return connection


def _on_a_thread(connection: sqlite3.Connection) -> aiosqlite.Connection:
    """Wrap the connection so that it runs on a thread, and closes when the wrapper does."""
    return aiosqlite.Connection(lambda: connection, iter_chunk_size=64)


@contextlib.asynccontextmanager
async def open_database(path: Path, *, holds_lock: bool = False) -> AsyncIterator[Database]:
    """Open the database.

    Creates the file if need be, and brings it up to date, though not under an older bot.
    """
    needs_lock = not holds_lock and 0 < stored_version(path) < max(migrations())
    with sole_use(path) if needs_lock else contextlib.nullcontext():
        await asyncio.to_thread(migrate, path)
    async with contextlib.AsyncExitStack() as stack:
        short_reader = _connect(path, "PRAGMA query_only = ON; PRAGMA busy_timeout = 0")
        stack.callback(short_reader.close)
        short_reader.set_progress_handler(lambda: True, _SHORT_QUERY_STEPS)
        long_reader = await stack.enter_async_context(
            _on_a_thread(_connect(path, "PRAGMA query_only = ON"))
        )
        short_writer = _connect(path)
        writer = await stack.enter_async_context(_on_a_thread(short_writer))
        database = Database(short_reader, long_reader, short_writer, writer)
        stack.push_async_callback(database.finish_writing)
        yield database
