"""Drawing formulas as one picture, with Matplotlib's own typesetting and no TeX."""

import io
import re
import threading
import warnings
from collections.abc import Sequence
from itertools import accumulate

from PIL import Image

MOST_FORMULAS = 12
_MOST_CHARACTERS = 300
_DEEPEST = 5
"""The time that Matplotlib takes to parse a formula grows steeply with its nesting."""
_MARGIN = 28
_WIDEST = 2400
_SPELLINGS = {"le": "leq", "ge": "geq", "tfrac": "frac", "frac": "dfrac"}
_DRAWING = threading.Lock()
"""Matplotlib's parser keeps its state between calls."""


def draw(formulas: Sequence[tuple[str, str]]) -> bytes | None:
    """Draw each label with its LaTeX, one under another, as a PNG. It blocks.

    A formula that cannot be typeset is left out. None if none can.
    """
    with _DRAWING:
        drawn = [_line(label, latex) for label, latex in formulas[:MOST_FORMULAS]]
    lines = [line for line in drawn if line]
    if not lines:
        return None
    width = max(line.width for line in lines) + 2 * _MARGIN
    height = sum(line.height + _MARGIN for line in lines) + _MARGIN
    # Telegram crops a very wide or tall photo in the chat.
    page = Image.new("L", (max(width, height // 2), max(height, width // 4)), "white")
    top = (page.height - height) // 2 + _MARGIN
    for line in lines:
        page.paste(line, (_MARGIN, top))
        top += line.height + _MARGIN
    file = io.BytesIO()
    page.save(file, "PNG")
    return file.getvalue()


def _line(label: str, latex: str) -> Image.Image | None:
    # Matplotlib is slow to import, and most classes never need it.
    from matplotlib import font_manager, mathtext

    depths = accumulate((sign == "{") - (sign == "}") for sign in latex)
    if len(latex) > _MOST_CHARACTERS or max(depths, default=0) > _DEEPEST:
        return None
    source = f"{label}   ${_for_matplotlib(latex)}$".strip()
    file = io.BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"):
            font = font_manager.FontProperties(size=16, math_fontfamily="cm")
            mathtext.math_to_image(source, file, prop=font, dpi=200, format="png")
    except (ValueError, RecursionError):
        return None
    line = Image.open(file).convert("L")
    line.thumbnail((_WIDEST, _WIDEST // 4))
    return line


def _for_matplotlib(latex: str) -> str:
    latex = re.sub(r"\\(?:displaystyle|limits)\b", "", " ".join(latex.split()))
    latex = re.sub(r"\\((?:arc)?c?tg)\b", r"\\operatorname{\1}", latex)
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)
    return re.sub(r"\\([a-z]+)", lambda name: "\\" + _SPELLINGS.get(name[1], name[1]), latex)
