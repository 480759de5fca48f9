"""Bytes to text, in whichever encoding an editor saved the export."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator

from importers.formats import limits
from importers.formats.source import Break

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_Decoder = codecs.IncrementalDecoder


def decode(chunks: Iterable[bytes], warn: Callable[[str], None]) -> Iterator[str]:
    """Text whose lines end in a line feed. `warn` is given the rest of a sentence on the file."""
    decoder: _Decoder | None = None
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for chunk in chunks:
        if decoder is None and (encoding := _encoding(chunk)):
            decoder = codecs.getincrementaldecoder(encoding)()
            if encoding.startswith("cp"):
                warn(f"is not UTF-8 and was read as Windows-{encoding[2:]}; check its letters.")
        if decoder is None:
            text = chunk.decode("ascii")
        else:
            state = decoder.getstate()
            try:
                text = decoder.decode(chunk)
            except UnicodeDecodeError:
                warn("has bytes that are not text; each was read as \ufffd.")
                decoder.setstate(state)
                decoder.errors = "replace"
                text = decoder.decode(chunk)
        yield newlines.decode(text)
    yield newlines.decode("", final=True)
    if decoder and decoder.getstate()[0]:
        warn("is cut short within its last character; what precedes the break was read.")


def _encoding(chunk: bytes) -> str | None:
    """None for plain ASCII, which leaves the question to a later chunk."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if chunk.startswith(mark):
            return encoding
    start = chunk[:64]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    if chunk.isascii():
        return None
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(chunk)
    bad = text.count("\ufffd") - chunk.count("\ufffd".encode())
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    if bad <= good:
        return "utf-8"
    # Cyrillic words are runs of high bytes; accented Latin letters stand alone.
    return "cp1251" if re.search(rb"[\xc0-\xff]{3}", chunk) else "cp1252"


def split_lines(pieces: Iterable[str]) -> Iterator[str]:
    """Lines without their ends. The last is empty if the text ends in a line feed."""
    rest, count = "", 0
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        count += len(lines)
        if len(rest) > limits.MAX_RECORD_CHARS:
            raise too_long(count + 1)
    yield rest


def too_long(line: int) -> Break:
    return Break(f"at line {line:,}, in a record of over {limits.MAX_RECORD_CHARS:,} characters")
