"""The way in: open an export, choose a chat, and stream its messages."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Self

from evaluator.errors import InputError
from importers.formats.detection import detect, open_source
from importers.formats.files.source import ExportFiles, tidy_name
from importers.formats.reading import ExportPass, Progress
from importers.formats.times.dates import DATE_ORDERS, DateOrder
from importers.message import ExportedChat, ExportedMessage

_CHATS_TO_LIST = 20


class Export:
    """An open export. Use it in a `with` block, or call `close`."""

    def __init__(
        self,
        source: ExportFiles,
        chat: str | None,
        date_order: DateOrder | None,
        progress: Progress | None,
    ) -> None:
        self._source = source
        self._date_order = date_order
        self._settled_orders: dict[str, DateOrder] = {}
        self._progress = progress
        self._files = detect(source)
        self._chats: list[ExportedChat] | None = None
        self.format = ", ".join(each.name for each in self._files)
        self.warnings = list(source.warnings)
        """Complete once `messages` is exhausted. They name files, so keep them out of rows."""
        self.skipped: Counter[str] = Counter()
        """The records that the last pass of `messages` left out, by reason."""
        self._chosen = None if chat is None else _choose(self.chats(), chat, source.path.name)

    def chats(self) -> list[ExportedChat]:
        """Every chat in the export, chosen or not, even if it is empty."""
        if self._chats is None:
            reading = ExportPass(self._source, self.warnings, wanted=lambda _: False)
            for _ in self._read(reading):
                pass
            self._chats = list(reading.chats)
        return list(self._chats)

    def messages(self) -> Iterator[ExportedMessage]:
        """The messages of the chosen chat, or of one chat after another, in the files' order."""
        reading = ExportPass(
            self._source,
            self.warnings,
            wanted=lambda chat: self._chosen in (None, chat),
            date_order=self._date_order,
            settled_orders=self._settled_orders,
        )
        self.skipped = reading.skipped
        total = sum(self._source.sizes[name] for names in self._files.values() for name in names)
        if self._progress:
            reading.advance = _running_total(self._progress, total)
        yield from self._read(reading)
        self._chats = list(reading.chats)
        if self._progress:
            self._progress(total, total)

    def _read(self, reading: ExportPass) -> Iterator[ExportedMessage]:
        return chain.from_iterable(each.read(names, reading) for each, names in self._files.items())

    def read_photo(self, path: str) -> bytes | None:
        """One of `Message.photos`; None if it is absent, too large or outside the export."""
        return self._source.read_photo(tidy_name(path))

    def close(self) -> None:
        self._source.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_export(
    path: str | os.PathLike[str],
    *,
    chat: str | None = None,
    date_order: DateOrder | None = None,
    progress: Progress | None = None,
) -> Export:
    """Open a file, folder or zip in any supported format. `chat` is a title or an id."""
    if date_order is not None and date_order not in DATE_ORDERS:
        raise InputError(f"{date_order!r} is not a date order; use dmy, mdy or ymd.")
    source = open_source(Path(path))
    try:
        return Export(source, chat, date_order, progress)
    except BaseException:
        source.close()
        raise


def _running_total(progress: Progress, total: int) -> Callable[[int], None]:
    done = 0

    def advance(size: int) -> None:
        nonlocal done
        done = min(done + size, total)
        progress(done, total)

    return advance


def _choose(chats: list[ExportedChat], wanted: str, export_name: str) -> ExportedChat:
    def fold(text: str) -> str:
        return " ".join(tidy_name(text).casefold().split())

    tests: tuple[Callable[[ExportedChat], bool], ...] = (
        lambda chat: wanted == chat.id,
        lambda chat: wanted == chat.title,
        lambda chat: fold(wanted) == fold(chat.title),
        lambda chat: fold(wanted) in fold(chat.title),
    )
    for test in tests:
        matches = [chat for chat in chats if test(chat)]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(
                f'Several chats in {export_name} match "{wanted}"; '
                f"give --chat the id of one: {_listing(matches)}."
            )
    raise InputError(
        f'{export_name} has no chat "{wanted}"; give --chat one of: {_listing(chats)}.'
    )


def _listing(chats: list[ExportedChat]) -> str:
    shown = ", ".join(f'"{chat.title}" (id {chat.id})' for chat in chats[:_CHATS_TO_LIST])
    more = len(chats) - _CHATS_TO_LIST
    return f"{shown} and {more} more" if more > 0 else shown
