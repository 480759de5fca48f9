"""Files as people send them -> RGB pages of a workable size, within the limits."""

import io
import struct
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from PIL import Image, ImageOps, ImageSequence, ImageStat

from evaluator.errors import InputError
from evaluator.photos import require_extra
from evaluator.photos.limits import MAX_BYTES, MAX_MEGAPIXELS, MAX_PAGES, BadPicture, PictureFault

PAGE_SIDE = 2000
"""Pixels on a page's longer side, at most: about 170 dpi on A4."""

# Pillow knows many more, and hands some (EPS) to other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "AVIF", "HEIF")
_DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error)
_INK_OPACITY = 64  # averaged over the page; more is paper
_LIGHT_INK = 190
_PDF_HEADER_REACH = 1024
_PDFIUM = threading.Lock()  # PDFium is not thread-safe


def read_file(path: Path) -> bytes:
    """The file's bytes, or just enough of them for `load_pages` to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot open {path} ({error.strerror}): check the path.") from None


def load_pages(files: Sequence[bytes]) -> list[Image.Image]:
    """The pages of one submission, in order. Raises `BadPicture`."""
    if any(len(data) > MAX_BYTES for data in files):
        raise BadPicture(PictureFault.BYTES)
    pages: list[Image.Image] = []
    for data in files:
        load = _pdf_pages if is_pdf(data) else _picture_pages
        pages += load(data, MAX_PAGES - len(pages))
    return pages


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:_PDF_HEADER_REACH]


def to_jpeg(page: Image.Image) -> bytes:
    """Encode the pixels alone, so that no place, time, camera or comment goes with them."""
    file = io.BytesIO()
    Image.frombytes(page.mode, page.size, page.tobytes()).save(file, "JPEG", quality=88)
    return file.getvalue()


def _picture_pages(data: bytes, room: int) -> list[Image.Image]:
    if find_spec("pi_heif"):
        import pi_heif

        pi_heif.register_heif_opener()
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    try:
        # Pillow warns of odd metadata, and of sizes that are refused just below.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=formats) as picture,
        ):
            count = sum(1 for _ in islice(_frames(picture), room + 1))
            if count > room:
                raise BadPicture(PictureFault.PAGES)
            return [_as_page(frame) for frame in _frames(picture)]
    except BadPicture:
        raise
    except Image.DecompressionBombError:
        raise BadPicture(PictureFault.PIXELS) from None
    except _DECODING_ERRORS:
        raise BadPicture(PictureFault.CORRUPT) from None


def _frames(picture: Image.Image) -> Iterator[Image.Image]:
    # Only a scanner's TIFF has pages; other formats' frames are animation or depth maps.
    return ImageSequence.Iterator(picture) if picture.format == "TIFF" else iter([picture])


def _as_page(frame: Image.Image) -> Image.Image:
    if frame.width * frame.height > MAX_MEGAPIXELS * 10**6:
        raise BadPicture(PictureFault.PIXELS)
    frame.draft("RGB", (PAGE_SIDE, PAGE_SIDE))
    page = ImageOps.exif_transpose(frame)
    if page.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        page = page.convert("I").point(lambda level: level / 256)
    page = page.convert("RGBA" if page.has_transparency_data else "RGB")
    page.thumbnail((PAGE_SIDE, PAGE_SIDE), Image.Resampling.LANCZOS)
    if page.mode == "RGBA":
        page = Image.alpha_composite(Image.new("RGBA", page.size, _paper(page)), page).convert(
            "RGB"
        )
    return page


def _paper(page: Image.Image) -> str:
    """What goes behind a transparent page. A note app in dark mode exports white ink."""
    opacity = page.getchannel("A")
    is_ink_alone = 0 < ImageStat.Stat(opacity).mean[0] < _INK_OPACITY
    is_light = is_ink_alone and ImageStat.Stat(page.convert("L"), opacity).mean[0] > _LIGHT_INK
    return "black" if is_light else "white"


def _pdf_pages(data: bytes, room: int) -> list[Image.Image]:
    require_extra()
    import pypdfium2

    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > room:
                raise BadPicture(PictureFault.PAGES)
            # Rendering rounds each side up, so aim one pixel short.
            return [
                page.render(scale=(PAGE_SIDE - 1) / max(page.get_size())).to_pil().convert("RGB")
                for page in document
            ]
    except pypdfium2.PdfiumError as error:
        locked = "password" in str(error).lower()
        raise BadPicture(PictureFault.LOCKED if locked else PictureFault.CORRUPT) from None
