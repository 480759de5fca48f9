"""What a teacher gives a solution, and reading it from what they type."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from bot.classroom.points.earning import written
from bot.classroom.refusal import Refusal
from bot.locales import LANGUAGES, Words
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import Mark

_LONGEST_MARK = 200
_SIGNS = {
    **dict.fromkeys(("+", "✅", "✔", "✓"), Fraction(1)),
    **dict.fromkeys(("±", "+-", "+/-"), Fraction(3, 4)),
    "+/2": Fraction(1, 2),
    **dict.fromkeys(("∓", "-+", "-/+"), Fraction(1, 4)),
    **dict.fromkeys(("-", "❌", "✖", "✗"), Fraction(0)),
}
"""A maths circle's signs, with the ways of typing them on a phone."""
_LOOKALIKES = str.maketrans("−–—➖➕⁄", "----+/", "\N{VARIATION SELECTOR-16}")
_NUMBER = r"\d{1,4}(?:[.,]\d{1,3})?"


@dataclass(frozen=True, slots=True)
class Award:
    """A mark and, for one that gives part of the points, the share or the ticks that say which."""

    mark: Mark
    share: float | None = None
    ticks: Ticks | None = None


@dataclass(frozen=True, slots=True)
class _MarkPatterns:
    preamble: re.Pattern[str]
    fraction: re.Pattern[str]
    points: re.Pattern[str]
    mark_like: re.Pattern[str]


def of_share(share: Fraction) -> Award:
    if share == 1:
        return Award(Mark.CORRECT)
    return Award(Mark.INCORRECT, share=float(share) or None)


def of_ticks(ticks: Sequence[bool | None]) -> Award:
    if all(ticks):
        return Award(Mark.CORRECT)
    return Award(Mark.INCORRECT, ticks=tuple(map(bool, ticks)))


def is_sign(text: str) -> bool:
    """Whether it is one of the signs, such as `+` or `±`, and nothing else."""
    return _plain(text).replace(" ", "") in _SIGNS


def looks_like_mark(text: str) -> bool:
    """Whether a teacher may have meant it as a mark. If so, it is either given or refused."""
    plain = _plain(text)
    return is_sign(text) or bool(_patterns().mark_like.match(plain[:_LONGEST_MARK]))


def read(text: str, worth: float, language: str) -> Award:
    """Read `±`, `2/3`, `2 бали` or `50%`. Raises a `Refusal` for what is not wholly understood."""
    plain = _plain(text)
    share = _share(plain, Fraction(worth).limit_denominator(1000)) if worth > 0 else None
    if share is None:
        raise Refusal("mark-unread", worth=written(worth, language))
    if share > 1:
        raise Refusal("mark-too-high", worth=written(worth, language))
    return of_share(share)


def _share(plain: str, worth: Fraction) -> Fraction | None:
    patterns = _patterns()
    mark = patterns.preamble.sub("", plain)
    if (sign := mark.replace(" ", "")) in _SIGNS:
        return _SIGNS[sign]
    mark = mark.rstrip(".! ")
    if found := patterns.fraction.fullmatch(mark):
        given, out_of = map(_number, found.groups())
        return given / out_of if out_of else None
    if found := patterns.points.fullmatch(mark):
        return _number(found[1]) / (100 if mark.endswith("%") else worth)
    # A lone number might be points, a grade on the class's scale, or the problem's answer.
    return None


def _plain(text: str) -> str:
    spaced = "".join(f" {c}" if "FRACTION" in unicodedata.name(c, "") else c for c in text)
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_LOOKALIKES).lower().split())


def _number(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))


def _any_word(key: str) -> str:
    """Return a pattern for the words under this key, in every language."""
    listed = {word for language in LANGUAGES for word in Words(language).plain(key).split(", ")}
    return f"(?:{'|'.join(map(re.escape, sorted(listed, key=len, reverse=True)))})"


@cache
def _patterns() -> _MarkPatterns:
    points, heading = _any_word("words-for-points"), _any_word("words-for-mark")
    over = rf"(?:/|{_any_word('words-for-out-of')})"
    fraction = rf"({_NUMBER}) ?{points}? ?{over} ?({_NUMBER})"
    mark_like = (
        rf"{heading}\W*?[\d+±∓-]",
        rf"[+-]?{_NUMBER} ?(?:{over} ?{_NUMBER} ?)?{points}(?!\w)",
        rf"{fraction}(?: ?$|[,.!:;](?!\d)| ?[^\w\s=+*/×·:<>().,-])",
        rf"[+-]? ?{_NUMBER} ?[+%-]{{0,2}}[.!]*$|\d+ \d+/\d+$|-[+/.-]+$",
        r"[+±∓✅❌]|-,",
        r"[a-f][+-]?$",
    )
    return _MarkPatterns(
        preamble=re.compile(rf"^{heading} ?:? ?"),
        fraction=re.compile(rf"{fraction} ?{points}?"),
        points=re.compile(rf"({_NUMBER}) ?(?:{points}|%)"),
        mark_like=re.compile("|".join(mark_like)),
    )
