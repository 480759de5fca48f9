"""Pictures of written work, made on the spot."""

import io
import random
import shutil
from functools import cache
from pathlib import Path

import matplotlib
import numpy as np
import pytest
from PIL import Image

from benchmarks.rig.notebook import Block, photograph, write_page
from evaluator.photos import extra_installed
from evaluator.photos.highlight import Highlight

FONT = Path(matplotlib.get_data_path()) / "fonts/ttf/DejaVuSans.ttf"

needs_photos = pytest.mark.skipif(not extra_installed(), reason="needs the photos extra")
needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")


def page(solution, statement=""):
    return write_page([Block(text, FONT) for text in (statement, solution) if text])


@cache
def photo(solution, statement=""):
    """JPEG bytes: on a grid, tilted, blurred and half in shadow."""
    return photograph(page(solution, statement), random.Random(1))


def saved(picture, form, **options):
    file = io.BytesIO()
    picture.save(file, form, **options)
    return file.getvalue()


def colours(jpeg):
    """The kinds of mark that a picture shows."""
    pixels = np.asarray(Image.open(io.BytesIO(jpeg)), dtype=int)
    return {mark for mark in Highlight if (np.abs(pixels - mark.value).max(axis=2) < 30).sum() > 50}
