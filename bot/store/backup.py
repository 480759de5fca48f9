"""Whole, consistent copies of the database, safe to take while the bot writes."""

import contextlib
import os
import sqlite3
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from evaluator.errors import InputError

SQLITE_FILES = ("", "-wal", "-shm")
"""The suffixes of a database and its side files."""


def read_only(path: Path) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def back_up(database: Path, target: Path) -> None:
    """`target` appears only once it is complete, and is readable by its owner alone."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            with read_only(database) as source, contextlib.closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
                # One file to carry, with no write-ahead log beside it.
                copy.execute("PRAGMA journal_mode = DELETE")
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
    except (OSError, sqlite3.DatabaseError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(
            f"{target} could not be written ({cause}); check the folder and its free space."
        ) from error


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the replaced database went. It is moved, not read: it may be damaged."""
    incoming = database.with_name(f"{database.name}.incoming")
    back_up(backup, incoming)
    kept = database.with_name(dated_name(database, "replaced"))
    # A write-ahead log left behind would be replayed into the restored file.
    for suffix in SQLITE_FILES:
        with contextlib.suppress(FileNotFoundError):
            Path(f"{database}{suffix}").replace(f"{kept}{suffix}")
    incoming.replace(database)
    return kept if kept.exists() else None


def dated_name(database: Path, purpose: str) -> str:
    return f"{database.name}.{datetime.now(UTC):%Y%m%d-%H%M%S}.{purpose}"


def damage(database: Path) -> str | None:
    """The first fault that SQLite finds in the file, if any."""
    try:
        with read_only(database) as connection:
            finding: str = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if finding == "ok" else finding
