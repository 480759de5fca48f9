"""Tesseract, for the printed Cyrillic that RapidOCR's bundled alphabet lacks."""

import logging
import os
import re
import shutil
import subprocess
from typing import Self

import cv2
import numpy as np

from evaluator.photos.cleanup import PAPER, Grey
from evaluator.photos.glyphs import Glyph
from evaluator.photos.layout import STRIP_HEIGHT

log = logging.getLogger(__name__)

LANGUAGES = ("ukr", "rus")
_TIMEOUT = 60
_WORD_LEVEL = "5"
_MARGIN = STRIP_HEIGHT // 4


class Tesseract:
    def __init__(self, program: str, languages: list[str]) -> None:
        self._program = program
        self.languages = languages

    @classmethod
    def find(cls) -> Self | None:
        """Find the program, if it is installed with at least one of `LANGUAGES`."""
        program = shutil.which("tesseract")
        installed = _run([program, "--list-langs"]).split() if program else []
        languages = [language for language in LANGUAGES if language in installed]
        return cls(program, languages) if program and languages else None

    def read(self, strips: list[Grey]) -> list[list[list[Glyph]]]:
        """The words of each strip. One run reads them all, as the pages of one TIFF."""
        framed = [np.pad(strip, _MARGIN, constant_values=PAPER) for strip in strips]
        _, tiff = cv2.imencodemulti(".tiff", framed)
        options = ["-l", "+".join(self.languages), "--psm", "7", "-c", "tessedit_do_invert=0"]
        table = _run([self._program, "stdin", "stdout", *options, "tsv"], tiff.tobytes())
        lines: list[list[list[Glyph]]] = [[] for _ in strips]
        for row in table.splitlines():
            level, page, *_, left, _, width, _, confidence, text = row.split("\t")
            if level == _WORD_LEVEL and text.strip():
                index = int(page) - 1
                start = (int(left) - _MARGIN) / strips[index].shape[1]
                length = int(width) / strips[index].shape[1]
                word = re.sub("[-—]{2,}", "—", text.strip())  # one long dash comes as several
                lines[index].append(_spread(word, start, length, float(confidence) / 100))
        return lines


def _spread(word: str, start: float, length: float, confidence: float) -> list[Glyph]:
    step = length / len(word)
    return [
        Glyph(char, start + index * step, start + (index + 1) * step, confidence)
        for index, char in enumerate(word)
    ]


def _run(command: list[str], data: bytes = b"") -> str:
    """Run Tesseract. If it fails the result is empty, and RapidOCR's reading stands alone."""
    try:
        done = subprocess.run(  # noqa: S603 - fixed arguments; the picture goes to standard input
            command,
            input=data,
            capture_output=True,
            check=True,
            timeout=_TIMEOUT,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        )
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("Tesseract failed, so Cyrillic goes unread: %s", error)
        return ""
    return done.stdout.decode(errors="replace")
