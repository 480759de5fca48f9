"""`mathmark import --photos`: turn photographed solutions into text."""

from collections.abc import Callable
from pathlib import Path

from evaluator.photos import require_extra


def photo_reader(models: Path | None) -> Callable[[bytes, str], str]:
    require_extra()
    from evaluator.photos.limits import BadPicture
    from evaluator.photos.pages import load_pages
    from evaluator.photos.reader import PhotoReader
    from evaluator.photos.statement import split_off

    reader = PhotoReader(models)

    def read(picture: bytes, statement: str) -> str:
        try:
            transcript = reader.read(load_pages([picture]))
        except BadPicture:
            return ""
        return split_off(transcript, statement).text if transcript.legible else ""

    return read
