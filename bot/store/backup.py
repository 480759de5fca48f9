"""Whole, consistent copies of the database, safe to take while the bot writes."""

import contextlib
import os
import sqlite3
import tempfile
from pathlib import Path

from evaluator.errors import InputError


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


def damage(database: Path) -> str | None:
    """The first fault that SQLite finds in the file, if any."""
    try:
        with read_only(database) as connection:
            finding: str = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if finding == "ok" else finding
