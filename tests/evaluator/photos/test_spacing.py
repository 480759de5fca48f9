import numpy as np
import pytest

from evaluator.photos.glyphs import Glyph, text_of

spacing = pytest.importorskip("evaluator.photos.spacing", reason="needs the photos extra")

CELL = 14


@pytest.mark.parametrize(
    ("written", "read", "restored"),
    [
        ("so it is sixty six", "so it is sixtysix", "so it is sixty six"),
        ("so it is 765, 850", "so it is 765,850", "so it is 765, 850"),
        ("so it is 0,15", "so it is 0,15", "so it is 0,15"),
        ("so it is 21 000", "so it is 21000", "so it is 21000"),
        ("sixty six", "sixtysix", "sixtysix"),  # no other space to go by
    ],
)
def test_a_gap_as_wide_as_the_lines_spaces_is_a_space(written, read, restored):
    strip = np.full((48, CELL * len(written)), 255, np.uint8)
    glyphs = []
    for cell, char in enumerate(written):
        if char != " ":
            strip[10:40, cell * CELL + 2 : (cell + 1) * CELL - 2] = 0
        if read[len(glyphs)] == char:
            glyphs.append(Glyph(char, cell / len(written), (cell + 1) / len(written), 1))
    assert text_of(spacing.with_missed_spaces(strip, glyphs)) == restored
