"""Whole, consistent copies of the database, safe to take while the bot writes."""

import contextlib
import itertools
import os
import sqlite3
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from bot.store.engine.scratch import clear_abandoned, scratch_folder
from evaluator.errors import InputError

SQLITE_FILES = ("", "-wal", "-shm", "-journal")
"""The suffixes of a database and its side files."""

_DRAFTS = ".backup-"
_IDS_A_SECOND = 100
_LEAST_ID_GAP = 1_000_000


def read_only(path: Path) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def back_up(database: Path, target: Path, key: bytes | None = None) -> None:
    """Copy the database to `target`.

    `key` is the pseudonym key, which travels inside so that there is one file to carry.
    """
    with _copying(database, target) as copy:
        if key:
            copy.execute("CREATE TABLE IF NOT EXISTS pseudonym_key (content BLOB NOT NULL)")
            copy.execute("REPLACE INTO pseudonym_key (rowid, content) VALUES (1, ?)", [key])


def key_in(backup: Path) -> bytes | None:
    with read_only(backup) as db:
        if db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'pseudonym_key'").fetchone():
            return bytes(db.execute("SELECT content FROM pseudonym_key").fetchone()[0])
    return None


def restore(backup: Path, database: Path) -> Path | None:
    """Put the backup in the database's place.

    Returns where the replaced database went. It is moved, not read: it may be damaged.
    """
    database = database.resolve()
    incoming = _incoming(database)
    with _copying(backup, incoming) as copy:
        copy.execute("PRAGMA secure_delete = ON")
        copy.execute("DROP TABLE IF EXISTS pseudonym_key")
        _skip_lost_ids(copy)
    kept = dated(database, "replaced")
    try:
        # A write-ahead log left behind would be replayed into the restored file.
        for suffix in SQLITE_FILES:
            with contextlib.suppress(FileNotFoundError):
                Path(f"{database}{suffix}").replace(f"{kept}{suffix}")
        _put_in_place(incoming, database)
    except OSError as error:
        raise InputError(
            f"{database} could not be replaced ({error.strerror}); close whatever has it open."
        ) from error
    return kept if kept.exists() else None


def clear_unfinished(database: Path) -> None:
    """Remove what a killed backup or restore left beside the database. Hold its lock first."""
    for folder in {database.absolute().parent, database.resolve().parent}:
        clear_abandoned(_DRAFTS, folder)
    with contextlib.suppress(OSError):
        _incoming(database.resolve()).unlink()


def _incoming(database: Path) -> Path:
    return database.with_name(f"{database.name}.incoming")


def dated(path: Path, purpose: str) -> Path:
    """A name beside `path` that no file has yet."""
    stem = f"{path}.{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}.{purpose}" for n in itertools.count(1))
    return Path(next(itertools.filterfalse(os.path.lexists, names)))


def damage(database: Path) -> str | None:
    """The first fault that SQLite finds in the file, if any."""
    try:
        with read_only(database) as connection:
            finding: str = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if finding == "ok" else finding.splitlines()[-1]


@contextlib.contextmanager
def _copying(database: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """Copy the database, and yield the copy for changes.

    `target` appears only once it is complete, and is readable by its owner alone.
    """
    try:
        clear_abandoned(_DRAFTS, target.parent)
        with scratch_folder(_DRAFTS, target.parent) as folder:
            draft = folder / "copy.db"
            draft.touch(mode=0o600)
            copying = contextlib.closing(sqlite3.connect(draft, isolation_level=None))
            with read_only(database) as source, copying as copy:
                copy.execute("PRAGMA fullfsync = ON")
                source.backup(copy)
                # One file to carry, with no write-ahead log beside it.
                copy.execute("PRAGMA journal_mode = DELETE")
                yield copy
            _put_in_place(draft, target)
    except (OSError, sqlite3.DatabaseError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(
            f"{target} could not be written ({cause}); check the folder and its free space."
        ) from error


def _put_in_place(draft: Path, target: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(target)
    # The new name must outlast a pulled memory stick too. Windows cannot flush a folder.
    with contextlib.suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _skip_lost_ids(db: sqlite3.Connection) -> None:
    """Move each table's next id past any that was given out after the backup.

    Chats still hold buttons for rows made after the backup, which must not mean new rows. How many
    there were is unknown, and this backup may have been restored before, so new ids start from the
    clock.
    """
    tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
    last = dict(db.execute("SELECT name, seq FROM sqlite_sequence"))
    by_clock = int(time.time() * _IDS_A_SECOND)
    for (name,) in db.execute(tables).fetchall():
        start = max(last.get(name, 0) + _LEAST_ID_GAP, by_clock)
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", [name])
        db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [name, start])
