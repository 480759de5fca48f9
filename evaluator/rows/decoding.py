"""From a file's bytes to its text: compression and encodings."""

import codecs
import gzip
import io
import re
import zlib
from typing import IO

from evaluator.errors import InputError
from evaluator.rows.faults import RowFault, RowPlace, TableError

MAX_BYTES = 256 * 2**20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CYRILLIC_PAGES = ("cp1251", "cp866", "koi8-u", "mac-cyrillic")
_COMMON_LETTERS = "оаеиінтрсвлк"
_SAMPLE_BYTES = 2**20


def unpack(data: bytes, name: str, most_bytes: int) -> bytes:
    """Undo gzip, if it was used, and hold the result to the size limit."""
    if data.startswith(b"\x1f\x8b"):
        try:
            with gzip.open(io.BytesIO(data)) as packed:
                data = read_at_most(packed, most_bytes + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{name} is a damaged gzip file; copy or pack it again.") from error
    if len(data) > most_bytes:
        raise too_big(name, most_bytes)
    return data


def read_at_most(file: IO[bytes] | gzip.GzipFile, count: int) -> bytes:
    """Read in pieces, since one call would set aside memory for the whole `count`."""
    data = io.BytesIO()
    while piece := file.read(min(_SAMPLE_BYTES, count - data.tell())):
        data.write(piece)
    return data.getvalue()


def too_big(name: str, most_bytes: int) -> TableError:
    message = f"{name} holds more than {most_bytes // 2**20} MB when unpacked; split it."
    return TableError(RowFault.TOO_BIG, None, message)


def decode(data: bytes, name: str) -> str:
    """Read Unicode, or the code page that Windows and spreadsheets use in its place."""
    encoding = unicode_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and not _is_mostly_utf8(data[:_SAMPLE_BYTES]):
            return data.decode(code_page(data[:_SAMPLE_BYTES]), errors="replace")
        line = data[: error.start].count(b"\n") + 1
        raise TableError(
            RowFault.ENCODING,
            RowPlace(name, line),
            "the text is damaged or mixes encodings; save it again as UTF-8.",
        ) from error


def unicode_encoding(data: bytes) -> str:
    """Which form of Unicode this is, if it is Unicode at all."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    even, odd = (sum(byte in (0, 4) for byte in start[side::2]) for side in (0, 1))
    # In UTF-16, every other byte of Latin text is 0, and of Cyrillic text 4.
    if max(even, odd) > len(start) / 3:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _is_mostly_utf8(sample: bytes) -> bool:
    text = sample.decode(errors="replace")
    broken = text.count("\ufffd")
    return sum(not character.isascii() for character in text) - broken > broken


def code_page(sample: bytes) -> str:
    """The likeliest encoding of text that is not Unicode."""
    # Cyrillic comes in whole words; Western accents and signs stand alone among ASCII letters.
    in_words = len(re.findall(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z])", sample))
    accents = len(re.findall(rb"[A-Za-z]{2}[\xc0-\xff]|[\xc0-\xff][A-Za-z]{2}", sample))
    if in_words <= accents:
        return "cp1252"

    def likeness(page: str) -> int:
        return sum(map(sample.decode(page, errors="replace").count, _COMMON_LETTERS))

    return max(_CYRILLIC_PAGES, key=likeness)
