import io
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from evaluator.photos.limits import MAX_BYTES, MAX_PAGES, BadPicture, PictureFault
from evaluator.photos.pages import PAGE_SIDE, load_pages, to_jpeg
from tests.support.pages import needs_photos, saved

ORIENTATION, ARTIST = 0x0112, 0x013B


def card():
    """White, with a black top left quarter."""
    picture = Image.new("RGB", (80, 40), "white")
    picture.paste("black", (0, 0, 40, 20))
    return picture


def looks_like_card(page):
    small = np.asarray(page.convert("L").resize((80, 40)), float)
    return np.abs(small - np.asarray(card().convert("L"))).mean() < 8


def refusal(*files):
    with pytest.raises(BadPicture) as refused:
        load_pages(files)
    return refused.value.refusal


@pytest.mark.parametrize(
    ("form", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("JPEG", "L"), ("PNG", "P"), ("PNG", "1"), ("PNG", "LA"),
     ("WEBP", "RGB"), ("BMP", "RGB"), ("GIF", "P"), ("TIFF", "RGB"),
     pytest.param("PDF", "RGB", marks=needs_photos)],
)  # fmt: skip
def test_every_usual_format_gives_the_same_page(form, mode):
    [page] = load_pages([saved(card().convert(mode), form)])
    assert page.mode == "RGB"
    assert looks_like_card(page)


def test_ink_on_a_transparent_background_lies_on_white():
    drawing = Image.new("RGBA", (80, 40))
    drawing.paste("black", (0, 0, 40, 20))
    assert looks_like_card(load_pages([saved(drawing, "PNG")])[0])


def test_white_ink_on_a_transparent_background_lies_on_black():
    note = Image.new("RGBA", (60, 40))
    note.paste("white", (10, 10, 30, 14))
    [page] = load_pages([saved(note, "PNG")])
    assert (page.getpixel((0, 0)), page.getpixel((20, 12))) == ((0, 0, 0), (255, 255, 255))


def test_a_sixteen_bit_scan_keeps_its_greys():
    scan = Image.fromarray(np.full((9, 9), 0x4000, np.uint16))
    assert load_pages([saved(scan, "PNG")])[0].getpixel((0, 0)) == (64, 64, 64)


def test_the_cameras_orientation_is_applied_and_its_metadata_goes_no_further():
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, ARTIST: "Olena"})
    data = saved(card().rotate(90, expand=True), "JPEG", exif=exif, comment="Olena's")
    [page] = load_pages([data])
    assert looks_like_card(page)
    assert b"Olena" not in to_jpeg(page)


def test_a_large_picture_is_scaled_down():
    [page] = load_pages([saved(Image.new("L", (2 * PAGE_SIDE, 100)), "PNG")])
    assert page.size == (PAGE_SIDE, 50)


@pytest.mark.parametrize("form", ["TIFF", pytest.param("PDF", marks=needs_photos)])
def test_pages_are_counted_across_files(form):
    document = saved(card(), form, save_all=True, append_images=[card()] * (MAX_PAGES - 1))
    assert len(load_pages([document])) == MAX_PAGES
    assert refusal(saved(card(), "PNG"), document) is PictureFault.PAGES
    assert refusal(document, saved(card(), "PNG")) is PictureFault.PAGES


@pytest.mark.parametrize("side", [8100, 14000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    assert refusal(saved(Image.new("1", (side, side)), "PNG")[:200]) is PictureFault.PIXELS


def test_too_many_bytes_are_refused():
    assert refusal(saved(card(), "JPEG").ljust(MAX_BYTES + 1)) is PictureFault.BYTES


@pytest.mark.parametrize(
    "data",
    [b"", b"hello", saved(card(), "JPEG")[:-40], saved(card(), "EPS"),
     pytest.param(b"%PDF-1.4 and nothing", marks=needs_photos)],
    ids=["empty", "text", "cut short", "PostScript", "PDF"],
)  # fmt: skip
def test_what_is_no_picture_is_refused(data):
    assert refusal(data) is PictureFault.CORRUPT


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP"])
def test_a_damaged_file_is_read_or_refused(form):
    chance = random.Random(form)
    refused = 0
    for _ in range(40):
        data = bytearray(saved(card(), form))
        for _ in range(3):
            data[chance.randrange(min(len(data), 200))] = chance.randrange(256)
        try:
            assert load_pages([bytes(data)])[0].mode == "RGB"
        except BadPicture:
            refused += 1
    assert refused


def test_a_refusal_survives_the_way_back_from_a_worker_process():
    copy = pickle.load(io.BytesIO(pickle.dumps(BadPicture(PictureFault.PAGES))))
    assert (copy.refusal, f"more than {MAX_PAGES} pages" in str(copy)) == (PictureFault.PAGES, True)


def test_without_the_extra_the_light_parts_import_and_say_what_is_missing():
    script = """
import sys
sys.modules.update(dict.fromkeys(["cv2", "onnxruntime", "pypdfium2", "rapidocr"]))
from evaluator.photos import highlight, pages, statement
pages.load_pages([b"%PDF-1.4"])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "InputError: Reading pictures needs the photos extra" in done.stderr
