"""Temporary folders for private data, which are cleared even after the process was killed.

A folder in use holds a lock, which the operating system frees however its process ends.
"""

import contextlib
import logging
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import filelock

log = logging.getLogger(__name__)

_LOCK = ".in-use"


@contextlib.contextmanager
def scratch_folder(prefix: str, parent: Path | None = None) -> Iterator[Path]:
    """A folder that only this user can open, in `parent` or the system's temporary folder."""
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
    try:
        with _lock_of(folder):
            yield folder
    finally:
        _remove(folder)


def clear_abandoned(prefix: str, parent: Path | None = None) -> None:
    """Remove the scratch folders with this prefix that no living process uses."""
    for folder in (parent or Path(tempfile.gettempdir())).glob(f"{prefix}*"):
        # A held lock and another user's folder both raise an OSError.
        with contextlib.suppress(OSError):
            if folder.is_dir() and not folder.is_symlink():
                with _lock_of(folder):
                    pass
                _remove(folder)


def _lock_of(folder: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(folder / _LOCK, blocking=False, mode=0o600)


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        log.warning("%s could not be removed; the next start will try again.", folder)
