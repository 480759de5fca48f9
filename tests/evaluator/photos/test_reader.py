"""The real recognisers, on simulated photographs."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

from evaluator import InputError
from evaluator.photos.highlight import highlight
from evaluator.photos.limits import BadPicture, PictureFault
from evaluator.photos.pages import load_pages
from tests.support.pages import needs_photos, needs_tesseract, page, photo, saved

pytestmark = needs_photos

ENGLISH = "Each box holds 12 pens\n7 × 12 = 84\n84 - 25% = 63"
UKRAINIAN = "З них 3 коробки по 7 ручок\n216:12=18 (грн) коштує зошит\nВідповідь: 30% і 54грн"


def open_reader(models=None):
    from evaluator.photos.reader import PhotoReader

    return PhotoReader(models)


@pytest.fixture(scope="module")
def reader():
    return open_reader()


def bundled(task):
    import rapidocr

    return next((Path(rapidocr.__file__).parent / "models").glob(f"*{task}*.onnx"))


def tight(text):
    return text.replace(" ", "")


def narrow(text):
    return page(text).crop((0, 0, 700, 300))


@needs_tesseract
def test_cyrillic_words_and_mathematics_are_both_read(reader):
    assert tight(reader.read(load_pages([photo(UKRAINIAN)])).text) == tight(UKRAINIAN)


@pytest.mark.parametrize("angle", [0, 20, 90, 180, 265])
def test_a_page_is_read_whichever_way_up_and_boxes_point_at_its_ink(reader, angle):
    clean = narrow(ENGLISH)
    answer = Image.new("L", clean.size)
    answer.paste(255, (215, 120, 290, 160))  # around "84"
    turned, answer = (
        picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=fill)
        for picture, fill in ((clean, "white"), (answer, 0))
    )
    read = reader.read([turned])
    assert tight(read.text) == tight(ENGLISH)
    start = read.text.index("84")
    [box] = read.boxes((start, start + 2))
    assert answer.getpixel(tuple((np.mean(box.corners, axis=0) * turned.size).astype(int)))
    [upright] = highlight([turned], read, {})
    assert upright.width > upright.height


def test_latin_units_are_not_taken_for_cyrillic(reader):
    assert tight(reader.read([narrow("12 cm + 7 cm = 19 cm")]).text) == "12cm+7cm=19cm"


def test_a_page_of_algebra_gains_no_cyrillic(reader):
    algebra = "3x + 5 = 20\n3x = 15\nx = 5\nD = 25 - 24 = 1\nb) 24 : 2 = 12"
    assert tight(reader.read([page(algebra)]).text).lower() == tight(algebra).lower()


def test_chalk_on_a_blackboard_is_read(reader):
    assert tight(reader.read([ImageOps.invert(narrow("7 + 5 = 12"))]).text) == "7+5=12"


def test_the_pages_of_a_pdf_make_one_text(reader):
    first, second = narrow("7 + 5 = 12"), narrow("Answer: 12")
    read = reader.read(load_pages([saved(first, "PDF", save_all=True, append_images=[second])]))
    assert tight(read.text) == "7+5=12\nAnswer:12"
    assert [box.page for box in read.boxes((0, len(read.text)))] == [0, 1]


@pytest.mark.parametrize(
    "picture",
    [
        lambda: load_pages([photo("")])[0],
        lambda: Image.effect_noise((300, 200), 60).convert("RGB"),
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (2000, 2), "white"),
    ],
    ids=["empty grid", "noise", "dot", "sliver"],
)
def test_a_picture_without_writing_is_refused(reader, picture):
    with pytest.raises(BadPicture) as refused:
        reader.read([picture()])
    assert refused.value.refusal is PictureFault.NO_TEXT


def test_a_page_with_too_many_lines_is_refused(reader, monkeypatch):
    monkeypatch.setattr("evaluator.photos.reader.MAX_LINES", 2)
    with pytest.raises(BadPicture) as refused:
        reader.read([narrow(ENGLISH)])
    assert refused.value.refusal is PictureFault.LINES


def test_without_tesseract_the_mathematics_is_still_read(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    alone = open_reader()
    assert not alone.reads_cyrillic
    assert "216:12=18" in tight(alone.read([narrow("216:12=18\nкоштує зошит")]).text)


def test_a_recogniser_in_the_folder_is_the_one_used(tmp_path):
    # The bundled model, with two characters of its list swapped.
    model = bundled("rec").read_bytes()
    assert model.count(b"\n7\n8\n") == 1
    (tmp_path / "my_rec.onnx").write_bytes(model.replace(b"\n7\n8\n", b"\n8\n7\n"))
    assert tight(open_reader(tmp_path).read([narrow("Sum: 7 + 1 = 8")]).text) == "Sum:8+1=7"


def test_a_folder_that_cannot_be_used_is_named(tmp_path):
    with pytest.raises(InputError, match="holds no"):
        open_reader(tmp_path)
    (tmp_path / "rec.onnx").write_bytes(b"<html>")
    with pytest.raises(InputError, match=r"rec\.onnx is not a usable"):
        open_reader(tmp_path)
    (tmp_path / "rec.onnx").write_bytes(bundled("cls").read_bytes())
    with pytest.raises(InputError, match=r"rec\.txt"):
        open_reader(tmp_path)
