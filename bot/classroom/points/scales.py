"""From points to a grade on a class's scale."""

import itertools
import math
import re
from collections.abc import Mapping

from bot.classroom.points.earning import written
from bot.classroom.refusal import Refusal
from bot.store.classes import Class, Scale

GRADES: Mapping[Scale, tuple[str, ...]] = {
    Scale.TWELVE: tuple(str(grade) for grade in range(12, 0, -1)),
    Scale.FIVE: ("5", "4", "3", "2"),
    Scale.LETTERS: ("A", "B", "C", "D", "F"),
}
"""Best first."""
_USUAL_THRESHOLDS: Mapping[Scale, tuple[float, ...]] = {
    # The share of 12, rounded to the nearest whole grade.
    Scale.TWELVE: (95, 87, 79, 70, 62, 54, 45, 37, 29, 20, 12),
    Scale.FIVE: (90, 70, 50),
    Scale.LETTERS: (90, 80, 70, 60),
}
_PER_CENT = r"\d{1,3}(?:[.,]\d(?![\d,]))?"
_NAMED = re.compile(rf"(\w+)\s*[:=≥–—-]\s*({_PER_CENT})")
_SEPARATORS = re.compile(r"[\s,;%]*")
_LATIN_LOOKALIKES = str.maketrans("АВС", "ABC")


def grade(points: float, out_of: float, klass: Class) -> str:
    """Return the grade for these points, as it is written in the register."""
    if klass.scale is Scale.POINTS:
        return f"{written(points, klass.language)}/{written(out_of, klass.language)}"
    # Thirds must add up to a whole, and 0.7 * 100 must reach 70.
    per_cent = round(100 * points / out_of, 6) if out_of else 0
    if klass.scale is Scale.PER_CENT:
        return f"{math.floor(per_cent + 0.5)}%"
    reached = (name for name, least in thresholds(klass).items() if per_cent >= least)
    return next(reached, GRADES[klass.scale][-1])


def thresholds(klass: Class) -> dict[str, float]:
    """Return the least per cent for each grade but the lowest. Empty on a scale without grades."""
    least = klass.thresholds or _USUAL_THRESHOLDS.get(klass.scale, ())
    return dict(zip(GRADES.get(klass.scale, ()), least, strict=False))


def read_thresholds(text: str, klass: Class) -> tuple[float, ...]:
    """Read `90 70 50` for every grade, or `5: 85` for some, or refuse the text."""
    standing = thresholds(klass)
    text = text.upper().translate(_LATIN_LOOKALIKES)
    if named := _NAMED.findall(text):
        rest = _NAMED.sub("", text)
        changed = standing | {name: _number(least) for name, least in named}
        least = list(changed.values())
    else:
        rest = re.sub(_PER_CENT, "", text)
        least = [_number(each) for each in re.findall(_PER_CENT, text)]
        least = least[::-1] if least == sorted(least) else least
    falls = all(higher > lower for higher, lower in itertools.pairwise([100.01, *least, 0]))
    if len(least) != len(standing) or not falls or not _SEPARATORS.fullmatch(rest):
        example = " ".join(f"{each:g}" for each in standing.values())
        raise Refusal("thresholds-unread", count=len(standing), example=example)
    return tuple(least)


def _number(text: str) -> float:
    return float(text.replace(",", "."))
