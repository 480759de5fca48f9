"""Zips, read in place: no entry's path is ever used on the disk."""

import struct
import zipfile
import zlib
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from evaluator.errors import InputError
from importers.flaws import Flaw
from importers.formats import limits
from importers.formats.files.source import Break, ExportFiles, is_litter, tidy_name

ENTRY_SIGNATURE = b"PK\x03\x04"
EMPTY_SIGNATURE = b"PK\x05\x06"

_ENTRY_HEADER = struct.Struct("<4s2xHH8xLLHH")
_ENCRYPTED, _SIZE_FOLLOWS, _UTF8_NAME = 0x1, 0x8, 0x800
_ZIP64_SIZE = 0xFFFFFFFF
_LONGEST_TRAILER = 24
# zipfile puts no bound on what one read of bzip2 or LZMA may unpack to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def open_zip(path: Path) -> ExportFiles:
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, UnicodeDecodeError, NotImplementedError):
        return CutZip(path)
    # Of a zip that is cut short, zipfile may find the index of another zip stored inside it.
    if archive.filelist and min(entry.header_offset for entry in archive.filelist) != 0:
        archive.close()
        return CutZip(path)
    try:
        return WholeZip(path, archive)
    except InputError:
        archive.close()
        raise


class _Zip(ExportFiles):
    def has(self, name: str) -> bool:
        return name in self.sizes

    def _check_method(self, flags: int, method: int) -> None:
        if flags & _ENCRYPTED:
            raise self._refusal("is locked with a password")
        if method not in _METHODS:
            raise self._refusal("is packed by a method other than Deflate")

    def _check_unpacked(self, size: int) -> None:
        if size > limits.MAX_UNPACKED_BYTES:
            raise self._refusal(f"unpacks to over {limits.MAX_UNPACKED_BYTES // limits.MIB:,} MiB")
        most = self.path.stat().st_size * limits.MAX_PACKING_RATIO
        if size > max(most, limits.RATIO_APPLIES_FROM_BYTES):
            raise self._refusal(f"unpacks to over {limits.MAX_PACKING_RATIO} times its size")

    def check_size(self, names: list[str]) -> None:
        self._check_unpacked(sum(self.sizes[name] for name in names))

    def _refusal(self, cause: str) -> InputError:
        return Flaw.TOO_BIG.error(
            f"{self.path.name} {cause}; if you trust it, unpack it and import the folder."
        )


class WholeZip(_Zip):
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        super().__init__(path)
        self._check_count(len(archive.filelist))
        self._archive = archive
        self._entries: dict[str, zipfile.ZipInfo] = {}
        for entry in archive.filelist:
            flagged = entry.flag_bits & _UTF8_NAME
            name = entry.filename
            if not flagged and not name.isascii():
                name = _decode_name(name.encode("cp437", "replace"))
            if not name.endswith("/") and not is_litter(name := tidy_name(name)):
                self._entries[name] = entry
                self.sizes[name] = entry.file_size

    def chunks(self, name: str) -> Generator[bytes, None, None]:
        entry = self._entries[name]
        self._check_method(entry.flag_bits, entry.compress_type)
        done = 0
        try:
            # zipfile stops at the declared size, so an entry cannot outgrow what was checked.
            with self._archive.open(entry) as file:
                while chunk := file.read(limits.CHUNK_BYTES):
                    done += len(chunk)
                    yield chunk
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
            raise Break(f"after byte {done:,}, where the zip is damaged") from error

    def close(self) -> None:
        self._archive.close()


@dataclass(frozen=True)
class _Entry:
    start: int
    packed_size: int
    deflated: bool


class CutZip(_Zip):
    """A zip whose index, which comes last, is lost. Each entry still has a header of its own."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._entries: dict[str, _Entry] = {}
        self._unpacked = 0
        with path.open("rb") as file:
            count = 1
            while self._read_entry(file):
                count += 1
                self._check_count(count)
        if not self._entries:
            raise Flaw.DAMAGED.error(f"{path.name} is a damaged zip; download or export it again.")
        self.warnings.append(
            Flaw.CUT_OFF.caution(
                f"{path.name} is cut short, in or after {next(reversed(self._entries))}; "
                "what precedes the break was read."
            )
        )

    def _read_entry(self, file: BinaryIO) -> bool:
        header = file.read(_ENTRY_HEADER.size)
        if len(header) < _ENTRY_HEADER.size or not header.startswith(ENTRY_SIGNATURE):
            return False
        _, flags, method, packed, size, name_size, extra_size = _ENTRY_HEADER.unpack(header)
        self._check_method(flags, method)
        name = _decode_name(file.read(name_size))
        start = file.seek(extra_size, 1)
        deflated = method == zipfile.ZIP_DEFLATED
        if deflated:  # inflated even if the header gives a size, which nothing else would check
            size = 0
            try:
                for chunk in _inflate(file):
                    size += len(chunk)
                    self._check_unpacked(self._unpacked + size)
            except zlib.error:
                file.seek(0, 2)
            self._unpacked += size
        elif packed == _ZIP64_SIZE or (flags & _SIZE_FOLLOWS and not name.endswith("/")):
            size = _skip_to_entry(file) - start
        else:
            size = packed
            file.seek(packed, 1)
        if not name.endswith("/") and not is_litter(name := tidy_name(name)):
            self._entries[name] = _Entry(start, file.tell() - start, deflated)
            self.sizes[name] = size
        end = file.tell()
        gap = file.read(_LONGEST_TRAILER + len(ENTRY_SIGNATURE)).find(ENTRY_SIGNATURE)
        file.seek(end + max(gap, 0))
        return gap >= 0

    def chunks(self, name: str) -> Generator[bytes, None, None]:
        entry = self._entries[name]
        with self.path.open("rb") as file:
            file.seek(entry.start)
            if entry.deflated:
                try:
                    yield from _inflate(file)
                except zlib.error as error:
                    raise Break("where the zip is damaged") from error
                return
            left = entry.packed_size
            while chunk := file.read(min(left, limits.CHUNK_BYTES)):
                left -= len(chunk)
                yield chunk


def _inflate(file: BinaryIO) -> Generator[bytes, None, None]:
    """Unpack one Deflate stream, and leave the file at its end."""
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    while not inflater.eof:
        packed = inflater.unconsumed_tail or file.read(limits.CHUNK_BYTES)
        if chunk := inflater.decompress(packed, limits.CHUNK_BYTES):
            yield chunk
        elif not packed:
            return
    file.seek(-len(inflater.unused_data), 1)


def _skip_to_entry(file: BinaryIO) -> int:
    """Move to the end of a stored entry of unknown size: its trailer, or the end of the file."""
    trailer = b"PK\x07\x08"
    while len(chunk := file.read(limits.CHUNK_BYTES)) >= len(trailer):
        if (found := chunk.find(trailer)) >= 0:
            return file.seek(found - len(chunk), 1)
        file.seek(1 - len(trailer), 1)
    return file.tell()


def _decode_name(name: bytes) -> str:
    """Decode an entry's name.

    Slack and macOS write UTF-8 without saying so; Windows writes its DOS code page.
    """
    try:
        return name.decode()
    except UnicodeDecodeError:
        mostly_cyrillic = sum(byte > 127 for byte in name) > 2
        return name.decode("cp866" if mostly_cyrillic else "cp437")
