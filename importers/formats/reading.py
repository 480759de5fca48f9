"""What every reader is given: the files, the user's choices, and a place for warnings."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from importers.flaws import Caution, Flaw
from importers.formats.files.decoding import decode, split_lines
from importers.formats.files.source import Break, ExportFiles
from importers.formats.times.dates import DateOrder
from importers.message import ExportedChat, ExportedMessage

Progress = Callable[[int, int], None]
"""Called with the bytes read so far and the bytes in all."""


@dataclass
class ExportPass:
    """One pass over an export."""

    source: ExportFiles
    warnings: list[Caution]
    wanted: Callable[[ExportedChat], bool]
    date_order: DateOrder | None = None
    settled_orders: dict[str, DateOrder] = field(default_factory=dict)  # by file; outlives the pass
    advance: Callable[[int], None] | None = None
    chats: dict[ExportedChat, None] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)

    def enters(self, chat: ExportedChat) -> bool:
        """Note that the export has this chat, and say whether to read its messages."""
        self.chats[chat] = None
        return self.wanted(chat)

    def warn(self, name: str, rest_of_sentence: Caution) -> None:
        warning = rest_of_sentence.flaw.caution(f"{name} {rest_of_sentence}")
        if warning not in self.warnings:
            self.warnings.append(warning)

    def skip_malformed(self, name: str) -> None:
        self.skipped["malformed record"] += 1
        self.warn(
            name,
            Flaw.DAMAGED.caution(
                "has records that are not well-formed messages; they were skipped."
            ),
        )

    def text(self, name: str, *, preview: bool = False) -> Iterator[str]:
        """A file's text, piece by piece. A preview does not count as progress."""
        chunks = self.source.chunks(name) if preview else self._counted_chunks(name)
        return decode(chunks, lambda rest: self.warn(name, rest))

    def lines(self, name: str, *, preview: bool = False) -> Iterator[str]:
        return split_lines(self.text(name, preview=preview))

    def _counted_chunks(self, name: str) -> Iterator[bytes]:
        for chunk in self.source.chunks(name):
            if self.advance:
                self.advance(len(chunk))
            yield chunk

    @contextmanager
    def up_to_break(self, name: str) -> Iterator[None]:
        """Turn a break in a file into a warning, so that the next file is still read."""
        try:
            yield
        except Break as where:
            self.warn(
                name, Flaw.CUT_OFF.caution(f"breaks off {where}; what precedes the break was read.")
            )


@dataclass(frozen=True)
class Format:
    name: str
    recognises: Callable[[str], bool]  # given the start of a file's text
    read: Callable[
        [list[str], ExportPass], Iterator[ExportedMessage]
    ]  # given all the recognised files


def file_by_file(
    read_file: Callable[[str, ExportPass], Iterator[ExportedMessage]],
) -> Callable[[list[str], ExportPass], Iterator[ExportedMessage]]:
    def read(names: list[str], reading: ExportPass) -> Iterator[ExportedMessage]:
        for name in names:
            with reading.up_to_break(name):
                yield from read_file(name, reading)

    return read


def plain_emoji(emoji: str) -> str:
    """Drop the selector for an emoji's coloured form, on which apps disagree."""
    return emoji.replace("\ufe0f", "")


def reaction_count(written: object, reactors: int) -> int:
    """Read a reaction's count. One that is no number must not cost its message."""
    return written if isinstance(written, int) and written > 0 else max(reactors, 1)
