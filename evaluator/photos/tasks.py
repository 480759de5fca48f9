"""Whole jobs from bytes to plain values, for a caller that runs them in another process."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from evaluator.photos.highlight import Spans, highlight
from evaluator.photos.pages import load_pages, to_jpeg
from evaluator.photos.transcript import Transcript

if TYPE_CHECKING:
    from evaluator.photos.reader import PhotoReader


def plain_pages(files: Sequence[bytes]) -> list[bytes]:
    """One JPEG for each page, without metadata. Raises `BadPicture`."""
    return [to_jpeg(page) for page in load_pages(files)]


def recognise(files: Sequence[bytes], models: Path | None) -> Transcript:
    return _reader(models).read(load_pages(files))


def marked_pages(files: Sequence[bytes], transcript: Transcript, spans: Spans) -> list[bytes]:
    return [to_jpeg(page) for page in highlight(load_pages(files), transcript, spans)]


@cache
def _reader(models: Path | None) -> "PhotoReader":
    from evaluator.photos.reader import PhotoReader

    return PhotoReader(models)
