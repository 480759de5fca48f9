"""Bytes to text, in whichever encoding an editor saved the export."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator

from evaluator.rows.decoding import code_page, unicode_encoding
from importers.flaws import Caution, Flaw
from importers.formats import limits
from importers.formats.files.source import Break

_Decoder = codecs.IncrementalDecoder


def decode(chunks: Iterable[bytes], warn: Callable[[Caution], None]) -> Iterator[str]:
    """Text whose lines end in a line feed. `warn` is given the rest of a sentence on the file."""
    decoder: _Decoder | None = None
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for chunk in chunks:
        if decoder is None and (encoding := _encoding(chunk)):
            decoder = codecs.getincrementaldecoder(encoding)()
            if not encoding.startswith("utf"):
                page = encoding.upper().replace("CP125", "Windows-125")
                warn(
                    Flaw.ENCODING.caution(
                        f"is not UTF-8 and was read as {page}; check its letters."
                    )
                )
        if decoder is None:
            text = chunk.decode("ascii")
        else:
            state = decoder.getstate()
            try:
                text = decoder.decode(chunk)
            except UnicodeDecodeError:
                warn(Flaw.ENCODING.caution("has bytes that are not text; each was read as \ufffd."))
                decoder.setstate(state)
                decoder.errors = "replace"
                text = decoder.decode(chunk)
        yield newlines.decode(text)
    yield newlines.decode("", final=True)
    if decoder and decoder.getstate()[0]:
        warn(
            Flaw.CUT_OFF.caution(
                "is cut short within its last character; what precedes the break was read."
            )
        )


def _encoding(chunk: bytes) -> str | None:
    """Choose the encoding that a chunk shows.

    None for plain ASCII, which leaves the question to a later chunk.
    """
    if (encoding := unicode_encoding(chunk)) != "utf-8":
        return encoding
    if chunk.isascii():
        return None
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(chunk)
    bad = text.count("\ufffd") - chunk.count("\ufffd".encode())
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    return "utf-8-sig" if bad <= good else code_page(chunk)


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
