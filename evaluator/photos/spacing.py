"""Spaces that the recogniser missed, found as gaps in the ink as wide as those that it saw."""

from itertools import pairwise
from statistics import median

import numpy as np

from evaluator.photos.cleanup import INK, Grey
from evaluator.photos.glyphs import Glyph
from evaluator.tuning.photos import SPACE_BETWEEN_WORDS, SPACE_INSIDE_A_NUMBER

_NARROWEST_SPACE = 6  # pixels, in a strip
_FEWEST_SEEN = 2


def with_missed_spaces(strip: Grey, glyphs: list[Glyph]) -> list[Glyph]:
    blank = ~np.any(strip < INK, axis=0)
    gaps = np.flatnonzero(np.diff(blank, prepend=False, append=False)).reshape(-1, 2)
    middles, widths = gaps.mean(axis=1) / len(blank), gaps[:, 1] - gaps[:, 0]

    def gap(before: int, after: int) -> int:
        between = (glyphs[before].middle < middles) & (middles < glyphs[after].middle)
        return int(widths[between].max(initial=0))

    pairs = list(pairwise(index for index, glyph in enumerate(glyphs) if glyph.char != " "))
    seen = [gap(before, after) for before, after in pairs if after > before + 1]
    if len(seen) < _FEWEST_SEEN:
        return glyphs
    spaced = list(glyphs)
    for before, after in reversed(pairs):
        left, right = glyphs[before], glyphs[after]
        share = _share(left.char, right.char) if after == before + 1 else None
        if share and gap(before, after) >= max(share * median(seen), _NARROWEST_SPACE):
            confidence = min(left.confidence, right.confidence)
            spaced.insert(after, Glyph(" ", left.right, right.left, confidence))
    return spaced


def _share(left: str, right: str) -> float | None:
    """Give the share of the usual space that makes a gap a space here.

    None where a space makes no difference, or would split a number.
    """
    if not right.isalnum() or (left + right).isdigit():
        return None
    if left in ",." and right.isdigit():
        return SPACE_INSIDE_A_NUMBER
    return SPACE_BETWEEN_WORDS if left.isalnum() or left in ",.?!" else None
