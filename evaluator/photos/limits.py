"""What a picture may be, and the ways in which one is refused."""

from enum import StrEnum

from evaluator.errors import InputError

MAX_MEGABYTES = 20  # the most that Telegram lets a bot download
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_MEGAPIXELS = 65  # a 64-megapixel phone camera fits
MAX_PAGES = 10  # a full Telegram album
MAX_LINES = 120  # on one page; an A4 sheet of small print has about 70


class PictureFault(StrEnum):
    BYTES = "bytes"
    PIXELS = "pixels"
    PAGES = "pages"
    LINES = "lines"
    CORRUPT = "corrupt"
    LOCKED = "locked"
    NO_TEXT = "no-text"


_SENTENCES = {
    PictureFault.BYTES: f"The file is over {MAX_MEGABYTES} MB: save it at a lower quality.",
    PictureFault.PIXELS: (
        f"The picture is over {MAX_MEGAPIXELS} megapixels: save it at a smaller size."
    ),
    PictureFault.PAGES: f"There are more than {MAX_PAGES} pages: keep those with the solution.",
    PictureFault.LINES: f"A page has more than {MAX_LINES} lines: crop it to the solution.",
    PictureFault.CORRUPT: (
        "The file is damaged, or is not a picture or a PDF: save it again as JPEG."
    ),
    PictureFault.LOCKED: "The PDF has a password: save a copy without one.",
    PictureFault.NO_TEXT: (
        "No writing was found in the picture: take it closer and in better light."
    ),
}


class BadPicture(InputError):
    """`refusal` lets a caller say the same in another language."""

    def __init__(self, refusal: PictureFault) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return _SENTENCES[self.refusal]
