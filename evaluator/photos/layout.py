"""Geometry: which way the writing runs, which boxes make a line, and each line cut out level."""

import cv2
import numpy as np
from numpy.typing import NDArray

from evaluator.photos.cleanup import INK, PAPER, Grey
from evaluator.tuning.photos import LONG_BOX

Quad = NDArray[np.float32]
"""Four corners in pixels, clockwise from the top left."""

STRIP_HEIGHT = 48  # what the recognisers were trained on
_MAX_STRIP_WIDTH = 4000


def writing_angle(quads: list[Quad]) -> float:
    """Measure the writing's tilt, in degrees clockwise in [-45, 135). It may be upside down."""
    angles, lengths = [], []
    for quad in quads:
        short, long = sorted((quad[1] - quad[0], quad[3] - quad[0]), key=np.linalg.norm)
        if np.linalg.norm(long) >= LONG_BOX * np.linalg.norm(short):
            angles.append((np.degrees(np.arctan2(long[1], long[0])) + 45) % 180 - 45)
            lengths.append(np.linalg.norm(long) ** 2)
    if not angles:
        return 0.0
    return float(np.quantile(angles, 0.5, weights=lengths, method="inverted_cdf"))


def rotate(grey: Grey, angle: float) -> tuple[Grey, NDArray[np.float64]]:
    """The page turned anticlockwise with nothing cut off, and the matrix that does it."""
    height, width = grey.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    size = np.abs(matrix[:, :2]) @ (width, height)
    matrix[:, 2] += (size - (width, height)) / 2
    turned = cv2.warpAffine(
        grey, matrix, (round(size[0]), round(size[1])), flags=cv2.INTER_CUBIC, borderValue=PAPER
    )
    return turned, matrix


def move(quad: Quad, matrix: NDArray[np.float64]) -> Quad:
    return (quad @ matrix[:, :2].T + matrix[:, 2]).astype(np.float32)


def find_lines(quads: list[Quad]) -> list[Quad]:
    """Join the boxes of a level page into lines, top to bottom.

    The detector splits a line at wide gaps and can miss a lone sign in one; the joined box has it.
    """
    lines: list[list[Quad]] = []
    for quad in sorted(map(_from_top_left, quads), key=lambda quad: float(quad[0, 0])):
        continued = [line for line in lines if _misalignment(line[-1], quad) < 0.5]
        if continued:
            min(continued, key=lambda line: _misalignment(line[-1], quad)).append(quad)
        else:
            lines.append([quad])
    joined = [_from_top_left(cv2.boxPoints(cv2.minAreaRect(np.vstack(line)))) for line in lines]
    return sorted(joined, key=lambda quad: float(quad[0, 1] + quad[3, 1]))


def cut_strip(level: Grey, line: Quad) -> Grey:
    """One line, level and of the standard height, without the tails of its neighbours."""
    width = max(round(float(np.linalg.norm(line[1] - line[0]))), 1)
    height = max(round(float(np.linalg.norm(line[3] - line[0]))), 1)
    target = np.array([(0, 0), (width, 0), (0, height)], np.float32)
    matrix = cv2.getAffineTransform(line[[0, 1, 3]], target)
    strip = cv2.warpAffine(level, matrix, (width, height), flags=cv2.INTER_CUBIC, borderValue=PAPER)
    _erase_intruders(strip)
    size = (min(max(width * STRIP_HEIGHT // height, 8), _MAX_STRIP_WIDTH), STRIP_HEIGHT)
    smoothing = cv2.INTER_AREA if height > STRIP_HEIGHT else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(strip, size, interpolation=smoothing))


def _erase_intruders(strip: Grey) -> None:
    height = strip.shape[0]
    _, blots, boxes, _ = cv2.connectedComponentsWithStats((strip < INK).astype(np.uint8))
    top, tall = boxes[:, cv2.CC_STAT_TOP], boxes[:, cv2.CC_STAT_HEIGHT]
    intruders = ((top == 0) | (top + tall == height)) & (tall < height / 6)
    strip[cv2.dilate(intruders[blots].astype(np.uint8), np.ones((3, 3), np.uint8)) > 0] = PAPER


def _from_top_left(quad: Quad) -> Quad:
    by_x = quad[np.argsort(quad[:, 0])]
    left, right = (side[np.argsort(side[:, 1])] for side in (by_x[:2], by_x[2:]))
    return np.array([left[0], right[0], right[1], left[1]], np.float32)


def _misalignment(left: Quad, right: Quad) -> float:
    """How far one box's start is from another's end, up or down, in line heights."""
    height = min(left[2, 1] - left[1, 1], right[3, 1] - right[0, 1])
    if right[0, 0] < left[1, 0] - 1.5 * height:
        return np.inf
    return float(abs(left[1, 1] + left[2, 1] - right[0, 1] - right[3, 1]) / 2 / max(height, 1))
