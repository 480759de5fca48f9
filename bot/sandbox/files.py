"""The photos and documents that people and the bot have uploaded."""

import hashlib
import mimetypes
import struct
from dataclasses import dataclass

from bot.sandbox.model import Json, present

_THUMBNAIL_SIDE = 90
_JPEG_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)


@dataclass(frozen=True)
class SandboxFile:
    name: str
    data: bytes

    @property
    def media_type(self) -> str | None:
        return mimetypes.guess_type(self.name)[0]


class Files:
    def __init__(self) -> None:
        self._by_id: dict[str, SandboxFile] = {}
        self._attachments: dict[str, Json] = {}

    def get(self, file_id: str) -> SandboxFile | None:
        return self._by_id.get(file_id)

    def sent_as(self, file_id: str) -> Json | None:
        """The attachment that this id came in: a file keeps its kind when it is sent again."""
        return self._attachments.get(file_id)

    def add(self, file: SandboxFile) -> Json:
        """Keep a file, and return the fields that every kind of attachment has."""
        file_id = f"file{len(self._by_id) + 1}"
        self._by_id[file_id] = file
        return self.describe(file_id)

    def describe(self, file_id: str) -> Json:
        data = self._by_id[file_id].data
        unique_id = hashlib.sha256(data).hexdigest()[:16]
        return {"file_id": file_id, "file_unique_id": unique_id, "file_size": len(data)}

    def add_document(self, file: SandboxFile) -> Json:
        described = self.add(file) | present(file_name=file.name, mime_type=file.media_type)
        return self._attachments.setdefault(described["file_id"], {"document": described})

    def add_photo(self, file: SandboxFile) -> Json:
        """Keep a photo, and return its fields.

        Telegram lists several sizes, smallest first. Only the last one here has the picture.
        """
        width, height = picture_size(file.data) or (_THUMBNAIL_SIDE, _THUMBNAIL_SIDE)
        shrink = max(width, height, _THUMBNAIL_SIDE) / _THUMBNAIL_SIDE
        small = {"width": round(width / shrink), "height": round(height / shrink)}
        thumbnail = self.add(SandboxFile(file.name, b"thumbnail")) | small
        full: Json = self.add(file) | {"width": width, "height": height}
        return self._attachments.setdefault(full["file_id"], {"photo": [thumbnail, full]})


def picture_size(data: bytes) -> tuple[int, int] | None:
    """The width and height of a PNG or JPEG, read from its header; None for anything else."""
    if data.startswith(b"\x89PNG\r\n\x1a\n") and len(data) >= 24:
        width, height = struct.unpack_from(">II", data, 16)
        return width, height
    position = 2
    while data.startswith(b"\xff\xd8") and position + 9 <= len(data):
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, position)
        if marker in _JPEG_FRAME_MARKERS:
            return width, height
        position += 2 + length
    return None
