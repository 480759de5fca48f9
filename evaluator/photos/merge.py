"""One reading from two: Tesseract's Cyrillic words, and RapidOCR's everything else.

RapidOCR is blind to Cyrillic and drops digits that stand among it. Tesseract reads it well, but
turns = into -, % into 96, 3 into З and English into nonsense.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, zip_longest

import numpy as np
from rapidfuzz.distance import Levenshtein

from evaluator.photos.cleanup import INK, Grey
from evaluator.photos.glyphs import Glyph, is_cyrillic, text_of
from evaluator.tuning.photos import DOUBTFUL_GLYPH, SURE_GLYPH

_LETTER_WIDTH = 12  # pixels, in a strip
_A_MARK, _A_WORD = 0.5, 5  # letters
_LATIN_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b")
_CYRILLIC_RUN = re.compile(r"[\u0400-\u04ff]{2,}|[гджийлмнпцчшщюяєї]")
_AS_RAPID_SEES = str.maketrans("АВЕКМНОРСТХІаеорсухіЗзбЬ—–", "ABEKMHOPCTXIaeopcyxi336b--")
_NAMES = re.compile(r"\W*([АВЕКМНОРСТХ]{2,4}|[хХЬь])\W*")  # of points, and x and b
_LATIN_SYMBOL = re.compile(r"(?<![A-Za-z])([cmk]m|kg|ml|min|max|sin|cos)(?![A-Za-z])")
_SIGNS = frozenset("=+-−*×·÷^%²³°√<>≤≥≈")
_PLAIN_NUMBER = re.compile(r"\d+[.,]?")
_MISREAD_PERCENT = re.compile(r"(?<=\d)(9[5-8оb%]|%6)(?![\d%])")
_LATIN_VARIABLES = frozenset("xyXYbD")  # not a, c or M, which may be за, с or м
_DIGIT_LIKE = re.compile(r"\W*[ЗбО]+\W*")


def lines_with_cyrillic(strips: list[Grey], readings: list[list[Glyph]]) -> list[int]:
    """Which lines RapidOCR's readings leave in doubt."""
    unread = [_unread_ink(*line) for line in zip(strips, readings, strict=True)]
    latin = [sum(map(len, _LATIN_WORD.findall(_sure_text(glyphs)))) for glyphs in readings]
    if sum(latin) > sum(unread) + _A_WORD:
        return [index for index, ink in enumerate(unread) if ink > latin[index] + _A_WORD / 2]
    return [index for index, ink in enumerate(unread) if latin[index] <= ink + _A_WORD]


def merge(
    strip: Grey,
    rapid: list[Glyph],
    words: list[list[Glyph]],
    read: Callable[[Grey], list[Glyph]],
) -> list[Glyph]:
    """Keep the Cyrillic `words`, and have RapidOCR read what lies between them on its own."""
    if _is_algebra(strip, rapid):
        return rapid
    prose = [_is_prose(word, words[:index], rapid) for index, word in enumerate(words)]
    if not any(prose):
        return _reconcile(strip, rapid, _spaced(words))
    pieces = []
    for is_prose, run in groupby(range(len(words)), key=prose.__getitem__):
        first, *_ = indices = list(run)
        after = indices[-1] + 1
        piece = _spaced(words[first:after])
        if not is_prose:
            left = (words[first - 1][-1].right + piece[0].left) / 2 if first else 0
            right = (piece[-1].right + words[after][0].left) / 2 if after < len(words) else 1
            piece = _reread(strip, (left, right), piece, read)
        pieces.append(piece)
    return _spaced(pieces)


def _is_algebra(strip: Grey, rapid: list[Glyph]) -> bool:
    """Whether Cyrillic letters are really misread algebra.

    Tesseract knows no Latin letters, so it makes зх of 3x, О of D and р) of b).
    """
    text = text_of(rapid)
    words = set(re.findall("[A-Za-z]+", text))
    is_equation = "=" in text and bool(words) and words <= _LATIN_VARIABLES
    return is_equation and _unread_ink(strip, rapid) < _A_MARK


def _is_prose(word: list[Glyph], before: list[list[Glyph]], rapid: list[Glyph]) -> bool:
    text = text_of(word)
    if word[0].confidence < DOUBTFUL_GLYPH or not any(map(is_cyrillic, text)):
        return False
    seen = text_of([glyph for glyph in rapid if word[0].left <= glyph.middle <= word[-1].right])
    if _DIGIT_LIKE.fullmatch(text):
        # A capital З is a word only where a sentence starts.
        starts_sentence = not before or before[-1][-1].char in ".?!"
        return not re.search(r"\d", seen) and (starts_sentence or "б" in text)
    is_formula = re.search(r"[\d=+*^]", text) or re.search("[=+]", seen)
    return not (is_formula or _NAMES.fullmatch(text) or _LATIN_SYMBOL.search(seen))


def _reread(
    strip: Grey,
    between: tuple[float, float],
    tesseract: list[Glyph],
    read: Callable[[Grey], list[Glyph]],
) -> list[Glyph]:
    left, right = between
    width = strip.shape[1]
    part = strip[:, max(round(left * width), 0) : max(round(right * width), 0)]
    if not part.size:
        return tesseract
    inside = _rescaled(tesseract, -left / (right - left), 1 / (right - left))
    return _rescaled(_reconcile(part, read(part), inside), left, right - left)


def _rescaled(glyphs: list[Glyph], start: float, scale: float) -> list[Glyph]:
    return [replace(g, left=start + g.left * scale, right=start + g.right * scale) for g in glyphs]


def _reconcile(strip: Grey, rapid: list[Glyph], tesseract: list[Glyph]) -> list[Glyph]:
    """RapidOCR's reading of some mathematics, with the units and digits that it alone missed."""
    if not rapid:
        return tesseract
    if "%" in text_of(rapid):
        tesseract = _with_percent_signs(tesseract)
    text = text_of(tesseract)
    if (
        _PLAIN_NUMBER.fullmatch(text)
        and tesseract[0].confidence >= SURE_GLYPH
        and _SIGNS.isdisjoint(text_of(rapid))
    ):
        return tesseract  # with no neighbours to go by, RapidOCR takes a 7 for a 1
    missed_ink = _unread_ink(strip, rapid) >= _A_MARK
    missed_some = missed_ink or _sure_text(rapid) != text_of(rapid)
    if not missed_some and _LATIN_SYMBOL.search(text_of(rapid)):
        return rapid
    in_word = {
        at
        for run in _CYRILLIC_RUN.finditer(text)
        for at in range(*run.span())
        if missed_some or (tesseract[at].confidence >= DOUBTFUL_GLYPH and not run[0].isupper())
    }
    chosen = []
    for ours, at in _pairs(rapid, text):
        if at is None:
            chosen.append(ours)
        elif ours is not None:
            chosen.append(_likelier(ours, tesseract[at], in_word=at in in_word))
        elif at in in_word:
            chosen.append(tesseract[at])
        elif _was_missed(tesseract[at], missed_some=missed_some, missed_ink=missed_ink):
            chosen.append(_as_latin(tesseract[at]))
    return list(filter(None, chosen))


def _as_latin(glyph: Glyph) -> Glyph:
    return replace(glyph, char=glyph.char.translate(_AS_RAPID_SEES))


def _was_missed(theirs: Glyph, *, missed_some: bool, missed_ink: bool) -> bool:
    """Whether a glyph that only Tesseract saw is really there."""
    seen_well = missed_some and theirs.char.isalnum() and theirs.confidence >= DOUBTFUL_GLYPH
    return theirs.char == " " or seen_well or (missed_ink and _as_latin(theirs).char == "-")


def _likelier(ours: Glyph, theirs: Glyph, *, in_word: bool) -> Glyph:
    """Choose between RapidOCR's and Tesseract's readings of one glyph."""
    as_latin = _as_latin(theirs)
    if ours.char in _SIGNS or (ours.char.isdigit() and ours.char == as_latin.char):
        return ours
    if in_word:
        return theirs
    if ours.char.isalpha() and is_cyrillic(as_latin.char):
        # Handwritten Cyrillic comes out of RapidOCR as confident Latin nonsense.
        return replace(ours, confidence=min(ours.confidence, theirs.confidence))
    return as_latin if ours.confidence < SURE_GLYPH <= theirs.confidence else ours


def _with_percent_signs(tesseract: list[Glyph]) -> list[Glyph]:
    glyphs = list(tesseract)
    for misread in reversed(list(_MISREAD_PERCENT.finditer(text_of(tesseract)))):
        glyphs[slice(*misread.span())] = [replace(glyphs[misread.start()], char="%")]
    return glyphs


def _pairs(rapid: list[Glyph], text: str) -> Iterator[tuple[Glyph | None, int | None]]:
    """Each of RapidOCR's glyphs with the place in Tesseract's text that shows the same mark."""
    for edit in Levenshtein.opcodes(text_of(rapid), text.translate(_AS_RAPID_SEES)):
        ours = rapid[edit.src_start : edit.src_end]
        yield from zip_longest(ours, range(edit.dest_start, edit.dest_end))


def _spaced(words: list[list[Glyph]]) -> list[Glyph]:
    glyphs: list[Glyph] = []
    for word in filter(None, words):
        if glyphs:
            confidence = min(glyphs[-1].confidence, word[0].confidence)
            glyphs.append(Glyph(" ", glyphs[-1].right, word[0].left, confidence))
        glyphs += word
    return glyphs


def _sure_text(glyphs: list[Glyph]) -> str:
    return text_of(
        [glyph for glyph in glyphs if glyph.confidence >= SURE_GLYPH or glyph.char == " "]
    )


def _unread_ink(strip: Grey, glyphs: list[Glyph]) -> float:
    """About how many letters' worth of marks no glyph touches."""
    inked = np.any(strip < INK, axis=0)
    marks = np.flatnonzero(np.diff(inked, prepend=False, append=False)).reshape(-1, 2)
    read = [(g.left * len(inked), g.right * len(inked)) for g in glyphs if g.char != " "]
    unread = (
        end - start
        for start, end in marks.tolist()
        if not any(left < end - 2 and start + 2 < right for left, right in read)
    )
    return float(sum(unread)) / _LETTER_WIDTH
