"""A verdict drawn back on the page. Each kind of mark has a shape as well as a colour."""

import math
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

from evaluator.model import Span, Verdict
from evaluator.photos.transcript import Box, Transcript

Points = NDArray[np.float64]

_OVERSAMPLING = 2  # Pillow draws no smooth lines
_WASH = 0.22


class Highlight(Enum):
    STATEMENT = (230, 125, 0)
    """Orange, in a dashed frame."""
    GOOD = (0, 140, 60)
    """Green, on a straight line, with a tick in a disc."""
    MISTAKE = (210, 25, 35)
    """Red, on a zigzag line, with a cross in a square."""


Spans = Mapping[Highlight, Sequence[Span]]


def highlight(
    pages: Sequence[Image.Image], transcript: Transcript, spans: Spans
) -> list[Image.Image]:
    """Each page, turned upright, with its statement and these spans of the text marked."""
    marks = [(Highlight.STATEMENT, list(transcript.statement))]
    marks += [(mark, transcript.boxes(span)) for mark in spans for span in _joined(spans[mark])]
    pictures = []
    for number, page in enumerate(pages):
        placed = [
            (mark, np.array(box.corners) * page.size, box is boxes[-1])
            for mark, boxes in marks
            for box in boxes
            if box.page == number
        ]
        written = [word.box for word in transcript.words if word.box.page == number]
        pictures.append(_draw(page, placed).rotate(_quarter_turn(written, page), expand=True))
    return pictures


def spans_of(verdict: Verdict) -> Spans:
    """Where good and bad overlap, the one that agrees with the verdict stays."""
    good = [point.span for point in verdict.key_points if point.sign > 0]
    bad = [point.span for point in verdict.key_points if point.sign < 0]
    if verdict.score:
        bad = [span for span in bad if not _touches(span, good)]
    else:
        bad += [verdict.mistake] if verdict.mistake else []
        good = [span for span in good if not _touches(span, bad)]
    return {Highlight.GOOD: good, Highlight.MISTAKE: bad}


def stack(pictures: Sequence[Image.Image]) -> Image.Image:
    """Several pages as one picture, top to bottom."""
    size = (max(p.width for p in pictures), sum(p.height for p in pictures))
    sheet = Image.new("RGB", size, "white")
    top = 0
    for picture in pictures:
        sheet.paste(picture, (0, top))
        top += picture.height
    return sheet


def _touches(span: Span, others: Sequence[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def _joined(spans: Sequence[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def _quarter_turn(boxes: Sequence[Box], page: Image.Image) -> int:
    x, y = sum((np.subtract(box.corners[1], box.corners[0]) for box in boxes), np.zeros(2))
    return 90 * round(math.degrees(math.atan2(y * page.height, x * page.width)) / 90)


def _draw(page: Image.Image, placed: Sequence[tuple[Highlight, Points, bool]]) -> Image.Image:
    wash = Image.new("RGB", page.size, "white")
    pen = Image.new("RGBA", (page.width * _OVERSAMPLING, page.height * _OVERSAMPLING))
    for mark, corners, is_last in placed:
        tint = tuple(round(255 - (255 - level) * _WASH) for level in mark.value)
        ImageDraw.Draw(wash).polygon(_flat(corners), tint)
        _outline(ImageDraw.Draw(pen), mark, corners * _OVERSAMPLING, is_last)
    # Multiplying tints the paper and leaves the ink dark, as a highlighter does.
    picture = ImageChops.multiply(page, wash)
    strokes = pen.reduce(_OVERSAMPLING)
    picture.paste(strokes, mask=strokes)
    return picture


def _outline(draw: ImageDraw.ImageDraw, mark: Highlight, corners: Points, is_last: bool) -> None:
    down = corners[3] - corners[0]
    height = max(float(np.linalg.norm(down)), 1)
    width = max(round(height / 14), 2)
    if mark is Highlight.STATEMENT:
        for start, end in pairwise([*corners, corners[0]]):
            for dash in _dashes(_along(start, end, height / 4)):
                draw.line(_flat(dash), mark.value, width)
        return
    underline = _along(corners[3], corners[2], height / 6)
    if mark is Highlight.MISTAKE:
        underline[1::2] -= down / 7
    draw.line(_flat(underline), mark.value, width, joint="curve")
    if is_last:
        _badge(draw, mark, corners[1] + np.array([down[1], -down[0]]) / 5, down * 0.27)


def _badge(draw: ImageDraw.ImageDraw, mark: Highlight, centre: Points, down: Points) -> None:
    axes = np.array([(down[1], -down[0]), down])
    radius = float(np.linalg.norm(down))

    def shape(*points: tuple[float, float]) -> list[float]:
        return _flat(centre + np.array(points) @ axes)

    if mark is Highlight.GOOD:
        draw.circle(_flat(centre), radius, mark.value)
        strokes = [shape((-0.55, 0), (-0.15, 0.42), (0.55, -0.4))]
    else:
        draw.polygon(shape((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)), mark.value)
        strokes = [shape((-0.5, -0.5), (0.5, 0.5)), shape((0.5, -0.5), (-0.5, 0.5))]
    for stroke in strokes:
        draw.line(stroke, "white", max(round(radius / 3.5), 1), joint="curve")


def _along(start: Points, end: Points, step: float) -> Points:
    return np.linspace(start, end, max(round(float(np.linalg.norm(end - start)) / step), 1) + 1)


def _dashes(points: Points) -> Iterator[Points]:
    return (points[index : index + 2] for index in range(0, len(points) - 1, 2))


def _flat(points: Points) -> list[float]:
    return [float(value) for value in points.ravel()]
