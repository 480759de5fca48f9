"""Pages -> a transcript. This module needs the `photos` extra."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import fmean

import cv2
import numpy as np
from PIL import Image

from evaluator.photos import cleanup, layout
from evaluator.photos.cleanup import Grey
from evaluator.photos.glyphs import Glyph, text_of
from evaluator.photos.layout import Quad
from evaluator.photos.limits import MAX_LINES, BadPicture, PictureFault
from evaluator.photos.merge import lines_with_cyrillic, merge
from evaluator.photos.paragraphs import PlacedText, join_lines
from evaluator.photos.rapid import Rapid
from evaluator.photos.tesseract import Tesseract
from evaluator.photos.transcript import Box, Transcript
from evaluator.tuning.photos import SMUDGE


@dataclass(frozen=True, slots=True)
class _Line:
    strip: Grey
    corners: Quad
    """On the page as it was given, in fractions of its size."""

    def upside_down(self) -> "_Line":
        return _Line(np.rot90(self.strip, 2), np.roll(self.corners, 2, axis=0))


class PhotoReader:
    """Loading takes a second or so: keep one. `models` is a folder of other ONNX models."""

    def __init__(self, models: Path | None = None) -> None:
        self._rapid = Rapid(models)
        self._tesseract = None if self._rapid.reads_cyrillic else Tesseract.find()

    @property
    def reads_cyrillic(self) -> bool:
        return self._rapid.reads_cyrillic or self._tesseract is not None

    def read(self, pages: Sequence[Image.Image]) -> Transcript:
        """Read the pages into one transcript.

        Raises `BadPicture` when no page has writing, or one has too much.
        """
        lines = []
        for page_number, page in enumerate(pages):
            found = self._find_lines(page)
            for number, (line, glyphs) in enumerate(zip(found, self._read(found), strict=True)):
                written = [glyph.confidence for glyph in glyphs if glyph.char != " "]
                if written and fmean(written) >= SMUDGE:
                    a, b, c, d = ((float(x), float(y)) for x, y in line.corners)
                    lines.append(list(_words(glyphs, Box(page_number, number, (a, b, c, d)))))
        if not lines:
            raise BadPicture(PictureFault.NO_TEXT)
        return join_lines(lines)

    def _find_lines(self, page: Image.Image) -> list[_Line]:
        flat = cleanup.remove_shadows(page)
        quads = self._rapid.detect(flat)
        level, turn = layout.rotate(flat, layout.writing_angle(quads))
        level = cleanup.stretch(cleanup.remove_ruling(level))
        found = layout.find_lines([layout.move(quad, turn) for quad in quads])
        if len(found) > MAX_LINES:
            raise BadPicture(PictureFault.LINES)
        back = cv2.invertAffineTransform(turn) / np.array(page.size)[:, None]
        lines = [_Line(layout.cut_strip(level, quad), layout.move(quad, back)) for quad in found]
        if self._rapid.is_upside_down([line.strip for line in lines]):
            return [line.upside_down() for line in reversed(lines)]
        return lines

    def _read(self, lines: list[_Line]) -> list[list[Glyph]]:
        strips = [line.strip for line in lines]
        readings = [self._rapid.read(strip) for strip in strips]
        if self._tesseract and (doubtful := lines_with_cyrillic(strips, readings)):
            second = self._tesseract.read([strips[index] for index in doubtful])
            for index, words in zip(doubtful, second, strict=True):
                readings[index] = merge(strips[index], readings[index], words, self._rapid.read)
        return readings


def _words(glyphs: list[Glyph], line: Box) -> Iterator[PlacedText]:
    for is_gap, run in groupby(glyphs, key=lambda glyph: glyph.char == " "):
        word = list(run)
        if not is_gap:
            confidence = round(fmean(glyph.confidence for glyph in word), 2)
            yield PlacedText(text_of(word), line.part(word[0].left, word[-1].right), confidence)
