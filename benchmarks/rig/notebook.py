"""Simulated photographs of a notebook page: grid, tilt, shadow, blur, grain and JPEG."""

import io
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter, ImageFont

WIDTH = 1280  # Telegram scales a photo's longer side to this
MARGIN = 70
MAX_TILT = 6
_GRID = 34


@dataclass(frozen=True, slots=True)
class Block:
    """Text in one font, whose lower-case letters are about `size` / 2 pixels high."""

    text: str
    font: Path
    size: int = 32
    ink: tuple[int, int, int] = (25, 25, 30)


def writable(text: str, font: Path) -> str:
    """`text` without emoji and whatever else `font` lacks: nobody writes those in a notebook."""
    known = _characters(font)
    text = "".join(c if ord(c) in known else _STAND_INS.get(c, c) for c in text)
    return "".join(c for c in text if c == "\n" or (ord(c) in known and c < "\u2600")).strip()


_STAND_INS = {"−": "-", "·": "*", "×": "x", "≥": ">=", "≈": "=", "∠": "<"}


@cache
def _characters(font: Path) -> frozenset[int]:
    with TTFont(font) as opened:
        return frozenset(opened.getBestCmap())


def write_page(blocks: list[Block], *, grid: bool = True) -> Image.Image:
    """A clean page, with a blank line between blocks."""
    rows = []
    top = MARGIN
    for block in blocks:
        font = _font(block)
        for line in _wrap(block.text, font):
            rows.append((top + block.size, line, font, block.ink))
            top += round(block.size * 1.6)
        top += block.size
    page = Image.new("RGB", (WIDTH, max(top + MARGIN, WIDTH * 9 // 16)), (247, 245, 238))
    draw = ImageDraw.Draw(page)
    for offset in range(0, max(page.size) if grid else 0, _GRID):
        draw.line([(offset, 0), (offset, page.height)], (170, 190, 215))
        draw.line([(0, offset), (page.width, offset)], (170, 190, 215))
    for baseline, line, font, ink in rows:
        draw.text((MARGIN, baseline), line, ink, font, anchor="ls")
    return page


def photograph(page: Image.Image, chance: random.Random) -> bytes:
    """The page on a desk, as a JPEG that Telegram has compressed."""
    tilt = chance.uniform(-MAX_TILT, MAX_TILT)
    page = page.rotate(tilt, Image.Resampling.BICUBIC, expand=True, fillcolor=(120, 95, 70))
    page = page.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.2)))
    y, x = np.mgrid[: page.height, : page.width] / page.width
    direction = chance.uniform(0, 2 * np.pi)
    across = (x - chance.uniform(0.3, 0.7)) * np.cos(direction) + (y - 0.25) * np.sin(direction)
    shadow = chance.uniform(0.25, 0.55) * (1 + np.tanh(across / chance.uniform(0.02, 0.15))) / 2
    grain = np.random.default_rng(chance.getrandbits(32)).normal(0, 3, x.shape)
    pixels = np.asarray(page) * (1 - shadow)[..., None] + grain[..., None]
    photo = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    photo.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    file = io.BytesIO()
    photo.save(file, "JPEG", quality=80)
    return file.getvalue()


def _font(block: Block) -> ImageFont.FreeTypeFont:
    # Fonts of one nominal size differ widely, so match them by the height of an x.
    _, top, _, bottom = ImageFont.truetype(block.font, 100).getbbox("x")
    return ImageFont.truetype(block.font, round(block.size * 50 / (bottom - top)))


def _wrap(text: str, font: ImageFont.FreeTypeFont) -> Iterator[str]:
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and font.getlength(f"{line} {word}") > WIDTH - 2 * MARGIN:
                yield line
                line = ""
            line = f"{line} {word}".lstrip()
        yield line
