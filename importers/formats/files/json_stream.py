"""Walk a JSON file of any size, mending the faults that Telegram writes into it."""

import json
import re
from collections.abc import Iterator
from types import GenericAlias
from typing import Any, TypeVar

import msgspec

from importers.formats import limits
from importers.formats.files.decoding import too_long
from importers.formats.files.source import Break

Record = TypeVar("Record")

_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_SEAM = re.compile(r'\s*,(\s*\{\s*"\w+")')  # what stands between two objects in a list
# An escaped backslash is matched too, so that a pupil's "\\x01" is passed over.
_HEX_ESCAPE = re.compile(r"\\(?:\\|x([0-9a-fA-F]{2}))")
_BARE_PATH = re.compile(r'("document_id": )([^"\s][^"\n]*?)(,?\n)')
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")


class JsonStream:
    """A cursor. After each step of `keys` or `items`, the caller must consume one value."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._buffer = ""
        self._at = 0
        self._lines_dropped = 0
        self._batch_failed_before = 0
        self._decoder = json.JSONDecoder(strict=False)

    def peek(self) -> str:
        while not (found := _NOT_SPACE.search(self._buffer, self._at)):
            self._at = len(self._buffer)
            if not self._read_more():
                raise self._break(self._at)
        self._at = found.start()
        return found[0]

    def keys(self) -> Iterator[str]:
        for _ in self._members("{", "}"):
            key = self.value()
            self._take(":")
            yield str(key)

    def items(self) -> Iterator[None]:
        return self._members("[", "]")

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                line_break = self._break(error.pos)
                if self._mend():
                    continue
                if len(self._buffer) - self._at > limits.MAX_RECORD_CHARS:
                    if error.msg.startswith("Unterminated"):
                        raise too_long(self._line(self._at)) from error
                    raise line_break from error
                if not self._read_more():
                    raise line_break from error
            except (ValueError, RecursionError) as error:  # an endless number or nesting
                raise self._break(self._at) from error
            else:
                if end == len(self._buffer) and self._read_more():
                    continue  # a number may go on in the next piece
                if _SURROGATE_ESCAPE.search(self._buffer, self._at, end):
                    value = _without_half_characters(value)
                self._at = end
                return value

    def skip(self) -> None:
        """Pass over a value; a list, or an object of lists, need not fit in memory."""
        if self.peek() == "{":
            for _ in self.keys():
                self._skip_list()
        else:
            self._skip_list()

    def _skip_list(self) -> None:
        if self.peek() == "[":
            for _ in self.records(_Anything):
                pass
        else:
            self.value()

    def records(self, shape: type[Record]) -> Iterator[Record | None]:
        """The objects of a list, with None for each that does not fit the shape."""
        for _ in self.items():
            try:
                yield msgspec.convert(self.value(), shape, strict=False)
            except msgspec.ValidationError:
                yield None
            yield from self._batch(shape)

    def _batch(self, shape: type[Record]) -> list[Record]:
        """Decode in one call all the whole objects that are buffered: several times faster.

        The last seam is only a guess at where an object ends. If the guess is wrong, or the text
        needs mending, decoding fails and those objects are read one by one.
        """
        seam = _SEAM.match(self._buffer, self._at)
        if not seam or self._at < self._batch_failed_before:
            return []
        end = self._buffer.rfind(seam[0], seam.end())
        if end < 0:
            return []
        try:
            batch: list[Record] = msgspec.json.decode(
                f"[{self._buffer[seam.start(1) : end]}]",
                type=GenericAlias(list, shape),
                strict=False,
            )
        except (msgspec.DecodeError, RecursionError):
            self._batch_failed_before = end
            return []
        self._at = end
        return batch

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._take(",")
        self._at += 1

    def _take(self, sign: str) -> None:
        if self.peek() != sign:
            raise self._break(self._at)
        self._at += 1

    def _read_more(self) -> bool:
        """Read at least as much again, so that a long value is not parsed over and over."""
        unread = self._buffer[self._at :]
        pieces, size = [unread], 0
        for piece in self._pieces:
            pieces.append(piece)
            size += len(piece)
            if size > len(unread):
                break
        if size:
            self._lines_dropped += self._buffer.count("\n", 0, self._at)
            self._buffer, self._at, self._batch_failed_before = "".join(pieces), 0, 0
        return size > 0

    def _mend(self) -> bool:
        unread = self._buffer[self._at :]
        mended = _HEX_ESCAPE.sub(lambda found: rf"\u00{found[1]}" if found[1] else found[0], unread)
        mended = _BARE_PATH.sub(lambda found: found[1] + json.dumps(found[2]) + found[3], mended)
        if mended == unread:
            return False
        self._buffer = self._buffer[: self._at] + mended
        return True

    def _line(self, at: int) -> int:
        return self._lines_dropped + self._buffer.count("\n", 0, at) + 1

    def _break(self, at: int) -> Break:
        return Break(f"at line {self._line(at):,}")


class _Anything(msgspec.Struct):
    """An object whose fields are all passed over."""


def _without_half_characters(value: Any) -> Any:
    """Replace halves of surrogate pairs, which could never be written out again."""
    return json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))


def has_key(text: str, *keys: str) -> bool:
    """Whether any of the keys stands in this JSON. Within a string its quotes would be escaped."""
    return re.search(rf'"(?:{"|".join(keys)})"\s*:', text) is not None
