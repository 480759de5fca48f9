"""One bot to a database. The operating system frees the lock however the process ends."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import filelock

from evaluator.errors import InputError


@contextlib.contextmanager
def sole_use(database: Path) -> Iterator[None]:
    lock = filelock.FileLock(f"{database}.lock", blocking=False, mode=0o600)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InputError(f"Mathmark is already running on {database}; stop it first.") from None
    except OSError as error:
        raise InputError(
            f"{database} cannot be used ({error.strerror}); set `database` to a writable place."
        ) from None
    try:
        yield
    finally:
        lock.release()
