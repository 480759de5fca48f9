"""From files in a chat to their text, by the local recognisers and the outside model."""

import asyncio
import logging
import mimetypes
from collections.abc import Sequence

from bot.classroom.workers import PATIENCE_SECONDS, Worker, WorkerFailed
from bot.delivery.turn import Refused, Services
from bot.events import Attachment
from evaluator import InputError
from evaluator.outside.client import NoAnswer, OutsideModel
from evaluator.outside.transcription import transcribe
from evaluator.photos import extra_installed, tasks
from evaluator.photos.highlight import Spans
from evaluator.photos.limits import MAX_BYTES, BadPicture, PictureFault
from evaluator.photos.transcript import Transcript

log = logging.getLogger(__name__)

_PDF = "application/pdf"
_TURN_SECONDS = 90


class NotRead(Exception):
    """Reading failed through no fault of the picture's, so a person will have to read it."""


def can_read(files: Sequence[Attachment], outside: OutsideModel | None) -> bool:
    """Whether the file is of a kind that can be read.

    Other kinds of file, such as a Word document, are for the teacher alone.
    """
    kinds = set(map(_mime_type, files))
    if not kinds or not all(kind == _PDF or _is_raster(kind) for kind in kinds):
        return False
    return extra_installed() or (outside is not None and _PDF not in kinds)


def _mime_type(file: Attachment) -> str:
    if file.kind != "document":
        return "image/jpeg" if file.kind == "photo" else ""
    if file.mime_type in (None, "application/octet-stream"):  # some apps do not say
        return mimetypes.guess_type(file.name or "")[0] or ""
    return file.mime_type or ""


def _is_raster(mime_type: str) -> bool:
    return mime_type.startswith("image/") and "svg" not in mime_type and "djvu" not in mime_type


class Recognition:
    """Reads pictures in worker processes.

    Three workers, so that a refusal never waits behind reading, nor reading behind a model.
    """

    def __init__(self) -> None:
        self._pictures, self._recognisers, self._outside = Worker(), Worker(), Worker()

    async def read(
        self, services: Services, files: Sequence[Attachment], outside: OutsideModel | None
    ) -> Transcript:
        """Read the pictures' text. Raises `BadPicture` or `NotRead`."""
        try:
            contents = await _download(services, files)
            pages = await self._pictures.run(tasks.plain_pages, contents)
            text = await self._transcribed(outside, pages) if outside else None
            local = await self._recognised(services, contents, has_fallback=bool(text))
        except BadPicture:
            raise
        except (Refused, WorkerFailed, InputError) as error:
            log.warning("A picture went unread (%s); mathmark doctor may say why.", error)
            raise NotRead from None
        if text:
            return local.retyped(text)
        if not local.text:
            raise NotRead
        return local

    async def mark(
        self,
        services: Services,
        files: Sequence[Attachment],
        transcript: Transcript,
        spans: Spans,
    ) -> list[bytes]:
        """The highlighted pages; none if they cannot be drawn."""
        try:
            contents = await _download(services, files)
            return await self._pictures.run(tasks.marked_pages, contents, transcript, spans)
        except (Refused, WorkerFailed, InputError) as error:
            log.warning("A picture was not highlighted (%s).", error)
            return []

    async def close(self) -> None:
        for worker in (self._pictures, self._recognisers, self._outside):
            await worker.close()

    async def _recognised(
        self, services: Services, contents: list[bytes], *, has_fallback: bool
    ) -> Transcript:
        try:
            if extra_installed():
                models = services.config.photos.models
                return await self._recognisers.run(tasks.recognise, contents, models)
        except (WorkerFailed, InputError):
            if not has_fallback:
                raise
        return Transcript("", ())

    async def _transcribed(self, outside: OutsideModel, pages: list[bytes]) -> str | None:
        seconds = outside.timeout + PATIENCE_SECONDS
        try:
            # Counted with the wait for a turn: a class must not queue up behind a silent server.
            async with asyncio.timeout(outside.timeout * len(pages) + _TURN_SECONDS):
                texts = [
                    await self._outside.run(transcribe, outside, page, seconds=seconds)
                    for page in pages
                ]
        except (NoAnswer, WorkerFailed, TimeoutError) as failure:
            log.warning("The outside model transcribed nothing: %r.", failure)
            return None
        return "\n".join(filter(None, texts))


async def _download(services: Services, files: Sequence[Attachment]) -> list[bytes]:
    if any((file.size or 0) > MAX_BYTES for file in files):
        raise BadPicture(PictureFault.BYTES)
    return [await services.messenger.download(file.file_id) for file in files]
