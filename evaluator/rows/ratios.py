"""Tell a ratio that a spreadsheet stored as a time, as it does with 2:3, from a real time."""

import re
from collections.abc import Mapping
from typing import Any

from evaluator.rows.cells import DoubtfulText
from evaluator.rows.words import table_words

_TIME = re.compile(r"\d+:[0-5]\d(?::[0-5]\d)?")
_RATIO = re.compile(r"(?<![\d:])\d+ ?: ?\d(?!\d)")
_RATIO_WORD, _TIME_WORD = (
    re.compile(rf"\b(?:{'|'.join(map(re.escape, table_words(kind)))})", re.IGNORECASE)
    for kind in ("ratio", "time")
)
_PROSE = ("problem", "statement")


def with_ratio_restored(fields: Mapping[str, Any], wording: str) -> dict[str, Any]:
    """The fields, with an answer such as 2:03 read as the problem's `wording` requires.

    A cell that was marked as text is left as it is.
    """
    restored = dict(fields)
    for column in ("answer", "reference", "solution"):
        cell = fields.get(column)
        if type(cell) is str and _TIME.fullmatch(cell.strip()):
            restored[column] = _ratio_or_time(cell.strip(), wording)
    return restored


def wording_of(fields: Mapping[str, Any]) -> str:
    """The row's statement, which some sheets keep under the heading `problem`."""
    texts = (str(fields.get(column, "")).strip() for column in _PROSE)
    return " ".join(text for text in texts if " " in text)


def _ratio_or_time(time: str, wording: str) -> str:
    ratio = ":".join(str(int(term)) for term in time.split(":")).removesuffix(":0")
    if ratio in (time, time.lstrip("0")) or "0" in ratio.split(":"):
        return time
    says_ratio, says_time = _RATIO_WORD.search(wording), _TIME_WORD.search(wording)
    if says_ratio or (_RATIO.search(wording) and not says_time):
        return DoubtfulText(ratio, time) if says_time else ratio
    return time if says_time else DoubtfulText(time, ratio)
