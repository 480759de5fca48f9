"""One bot to a database. The operating system frees the lock however the process ends."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

import filelock

from evaluator.errors import InputError


@contextlib.contextmanager
def sole_use(database: Path) -> Iterator[None]:
    # Two names for one file, such as a link, must share the lock.
    lock = filelock.FileLock(f"{os.path.realpath(database)}.lock", blocking=False, mode=0o600)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InputError(f"Mathmark is already running on {database}; stop it first.") from None
    except PermissionError as error:
        raise InputError(not_ours(Path(error.filename or database))) from None
    except OSError as error:
        raise InputError(
            f"{database} cannot be used ({error.strerror}); set `database` to a writable place."
        ) from None
    try:
        yield
    finally:
        lock.release()


def not_ours(path: Path) -> str:
    return (
        f"This user may not use {path}; run Mathmark as the user who owns it, "
        "or give its folder and files to this user with chown."
    )


def root_trespass(database: Path) -> str | None:
    """Advice for root who is about to use another user's database, or else None.

    Root has a pseudonym key of its own, and makes files that the bot's user cannot open.
    """
    if os.name != "posix" or os.geteuid() != 0:
        return None
    place = next(path for path in (database, *database.absolute().parents) if path.exists())
    if (uid := place.stat().st_uid) == 0:
        return None
    try:
        user = place.owner()
    except KeyError:
        user = f"'#{uid}'"
    return f"{place} is not root's; run this as its owner, with: sudo -H -u {user}"
