"""The files of an export, whether it is one file, a folder or a zip."""

import os
import posixpath
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from evaluator.errors import InputError
from importers.flaws import Caution, Flaw
from importers.formats import limits

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".bmp", ".tif", ".tiff")


class Break(Exception):
    """A file cannot be read past this point. The text says where, such as "at line 7"."""


class ExportFiles(ABC):
    """Files by name. A name is relative to the export and written with forward slashes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sizes: dict[str, int] = {}  # the files in which to look for chats
        self.warnings: list[Caution] = []

    @abstractmethod
    def chunks(self, name: str) -> Generator[bytes, None, None]:
        """Read a file in pieces.

        Raises KeyError if the export has no such file, and Break if the file is damaged.
        """

    @abstractmethod
    def has(self, name: str) -> bool: ...

    def folder_title(self, name: str) -> str:
        """What the folder that holds a file is called."""
        return posixpath.basename(posixpath.dirname(name)) or self._own_title()

    def _own_title(self) -> str:
        return self.path.stem

    def check_size(self, names: list[str]) -> None:  # noqa: B027
        """Refuse files that would unpack past the limits. Only a zip has any."""

    def close(self) -> None:  # noqa: B027
        """Release the open file, if there is one."""

    def read_photo(self, name: str) -> bytes | None:
        if not name.lower().endswith(PHOTO_SUFFIXES):
            return None
        photo = bytearray()
        try:
            with closing(self.chunks(name)) as chunks:
                for chunk in chunks:
                    photo += chunk
                    if len(photo) > limits.MAX_PHOTO_BYTES:
                        return None
        except (KeyError, Break, InputError):
            return None
        return bytes(photo)

    def _check_count(self, count: int) -> None:
        if count > limits.MAX_FILES:
            raise Flaw.TOO_BIG.error(
                f"{self.path.name} holds more than {limits.MAX_FILES:,} files; "
                "export one chat at a time, or leave the media out."
            )


class Folder(ExportFiles):
    """A folder, or chosen files of one. Links that lead out of it are not followed."""

    def __init__(self, path: Path, only: list[Path] | None = None) -> None:
        super().__init__(path)
        self._root = Path(os.path.realpath(path.parent if only else path))
        self._chosen = {file.name: file for file in only or ()}
        if only:
            self.sizes = {file.name: file.stat().st_size for file in only}
        else:
            self._list()

    def _list(self) -> None:
        count = 0
        for folder, folders, files in os.walk(self._root):
            folders[:] = [name for name in folders if not is_litter(name)]
            count += len(files)
            self._check_count(count)
            for file in files:
                name = Path(folder, file).relative_to(self._root).as_posix()
                if not is_litter(file) and (found := self._locate(name)):
                    self.sizes[name] = found.stat().st_size

    def _locate(self, name: str) -> Path | None:
        if name in self._chosen:
            return self._chosen[name]
        try:
            path = Path(os.path.realpath(self._root / name))
            return path if path.is_relative_to(self._root) and path.is_file() else None
        except (OSError, ValueError):  # too long a name, or a NUL in it
            return None

    def _own_title(self) -> str:
        return self._root.name

    def has(self, name: str) -> bool:
        return self._locate(name) is not None

    def chunks(self, name: str) -> Generator[bytes, None, None]:
        path = self._locate(name)
        if path is None:
            raise KeyError(name)
        try:
            with path.open("rb") as file:
                while chunk := file.read(limits.CHUNK_BYTES):
                    yield chunk
        except OSError as error:
            raise unreadable(path, error) from error


def unreadable(path: Path, error: OSError) -> InputError:
    return InputError(f"{path} cannot be read ({error.strerror}); check the path and its rights.")


def is_litter(name: str) -> bool:
    """Whether a file is hidden, or one that an archiver left behind."""
    return any(
        part == "__MACOSX" or (part.startswith(".") and part not in (".", ".."))
        for part in name.split("/")
    )


def tidy_name(name: str) -> str:
    """One spelling for a path: Windows writes backslashes, and macOS decomposes "й"."""
    return posixpath.normpath(unicodedata.normalize("NFC", name.replace("\\", "/")))


def beside(name: str, relative: str) -> str:
    """The name of a file that the file `name` refers to."""
    return tidy_name(posixpath.join(posixpath.dirname(name), relative))
