"""A photographed page -> dark ink on even white paper."""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from evaluator.tuning.photos import PAPER_GRAIN

Grey = NDArray[np.uint8]

PAPER = 255
INK = 160  # on a cleaned page, anything darker
_STROKE_REACH = 1 / 45  # of the page's longer side: wider than any pen stroke
_RULE_LENGTH = 1 / 7  # likewise: longer than a fraction bar
_FAINTEST_INK = 40  # grey levels below the paper; less is grain, and must not be stretched


def remove_shadows(page: Image.Image) -> Grey:
    """Divide the page by its own paper, which is what is left when the strokes are closed over."""
    grey = np.asarray(page.convert("L"))
    reach = max(9, int(max(grey.shape) * _STROKE_REACH)) | 1
    if _is_light_on_dark(grey, reach):
        grey = PAPER - grey
    paper = _close(cv2.GaussianBlur(grey, (5, 5), 0), reach, reach)
    return _divide(grey, cv2.blur(paper, (5, 5)))


def remove_ruling(level: Grey) -> Grey:
    """Take the long horizontal and vertical lines out of a page that has been set level."""
    length = max(60, int(max(level.shape) * _RULE_LENGTH)) | 1
    for width, height in ((length, 1), (1, length)):
        # Thickened a little, so that a line that drifts by a pixel still counts as one.
        thick = cv2.erode(level, np.ones((3, 1) if height == 1 else (1, 3), np.uint8))
        level = _divide(level, _close(thick, width, height))
    return level


def stretch(grey: Grey) -> Grey:
    """Make pencil as black as print, and the paper's grain white."""
    depth = max(PAPER - float(np.percentile(grey, 0.2)), _FAINTEST_INK)
    levels = np.interp(np.arange(256), (PAPER - depth, PAPER - depth * PAPER_GRAIN), (0, PAPER))
    return levels.astype(np.uint8)[grey]


def _is_light_on_dark(grey: Grey, reach: int) -> bool:
    """A blackboard or a dark screen: the strokes stand out above their surroundings."""
    relief = grey.astype(np.int16) - cv2.medianBlur(grey, reach)
    above, below = np.sum(relief > _FAINTEST_INK), np.sum(relief < -_FAINTEST_INK)
    return bool(above > 2 * below)


def _close(grey: Grey, width: int, height: int) -> Grey:
    return np.asarray(cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((height, width), np.uint8)))


def _divide(grey: Grey, paper: Grey) -> Grey:
    return np.asarray(cv2.divide(grey, np.maximum(paper, 1), scale=PAPER))
