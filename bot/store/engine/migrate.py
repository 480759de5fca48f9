"""Numbered migrations: `migrations/NNNN_subject.sql`, each applied in one transaction."""

import contextlib
import os
import sqlite3
from pathlib import Path

from bot.store.engine.backup import SQLITE_FILES, back_up, read_only
from bot.store.engine.lock import not_ours
from evaluator.errors import InputError

APPLICATION_ID = int.from_bytes(b"Mmrk")
MIGRATIONS = Path(__file__).parents[1] / "migrations"


def migrations(folder: Path = MIGRATIONS) -> dict[int, Path]:
    return {int(path.name[:4]): path for path in sorted(folder.glob("[0-9]*.sql"))}


def stored_version(path: Path, folder: Path = MIGRATIONS) -> int:
    """The database's format number.

    0 for a new database. Refuses, without writing, a file that this release cannot open.
    """
    try:
        path.stat()
    except PermissionError:
        raise InputError(not_ours(path)) from None
    except OSError:
        return 0
    if path.is_dir():
        raise InputError(f"{path} is a folder; name a file in it.")
    try:
        with read_only(path) as connection:
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
            owner = connection.execute("PRAGMA application_id").fetchone()[0]
            tables = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0]
    except sqlite3.OperationalError as error:
        # The file may be quite sound, and restoring over it would lose work for nothing.
        raise InputError(
            f"{path} cannot be opened ({error}); check that the disk has room, "
            "and that this user owns the file and its folder."
        ) from None
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"{path} cannot be read as a database ({error}); "
            "check the path, or use `mathmark restore` with a sound backup."
        ) from None
    if tables and owner != APPLICATION_ID:
        raise InputError(f"{path} is another program's database; name another file.")
    if version > max(migrations(folder)):
        raise InputError(
            f"{path} was written by a newer Mathmark (format {version}) and is left untouched; "
            "upgrade Mathmark, or restore a backup from before."
        )
    return version


def existing_version(path: Path) -> int:
    """The format number of a database that must exist, so that a typo starts no new one."""
    if version := stored_version(path):
        return version
    raise InputError(
        f"There is no Mathmark database at {path.absolute()}; check the path and --config."
    )


def migrate(path: Path, folder: Path = MIGRATIONS) -> None:
    version = stored_version(path, folder)
    pending = {number: file for number, file in migrations(folder).items() if number > version}
    if pending and version:
        back_up(path, path.with_name(f"{path.name}.format-{version}.backup"))
    try:
        _make_private(path)
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("PRAGMA journal_mode = WAL")
            for number, file in pending.items():
                # Closing the connection rolls back a script that failed half-way.
                connection.executescript(
                    f"BEGIN IMMEDIATE; {file.read_text('utf-8')};"
                    f"PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
    except (OSError, sqlite3.OperationalError) as error:
        raise InputError(
            f"{path} cannot be written ({error}); check the folder's rights and free space."
        ) from error


def _make_private(path: Path) -> None:
    """Close the database to other users. SQLite gives new side files the main one's mode."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    if os.name != "posix":
        # Windows has no such modes, and refuses to touch the -shm file of a running bot.
        return
    for suffix in SQLITE_FILES:
        with contextlib.suppress(FileNotFoundError):
            Path(f"{path.resolve()}{suffix}").chmod(0o600)
