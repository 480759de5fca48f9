"""Read what a row says of marks: its result, its points, and its rubric's items."""

import json
import math
import re
import unicodedata
from dataclasses import replace
from typing import Any

from evaluator.model import RubricItem
from evaluator.rows.cells import INVISIBLE
from evaluator.rows.record import RawRow
from evaluator.rows.row import Row
from evaluator.rows.words import table_words

_RESULTS = {
    word: result
    for kind, result in (("correct", True), ("incorrect", False), ("unlabelled", None))
    for word in table_words(kind)
}
_SHARE = re.compile(r"(\S+) ?/ ?(\d\S*)")
_ITEM = re.compile(r"(.*?\S)\s*(?:\((\d+(?:[.,]\d+)?)[^\d()]*\))?")
_RUBRIC_FORM = '`rubric` must be a list of items, like [{"text": "an example", "points": 2}]'


def max_points_of(record: RawRow) -> float | None:
    """What the problem is worth: `max_points`, or the 3 of a mark such as 2/3."""
    share = _SHARE.fullmatch(_given(record))
    typed = record.text("max_points") or (share and share[2])
    worth = _number(typed, "max_points", record) if typed else None
    if worth == 0:
        raise record.error("`max_points` is 0; give a positive number, or leave it empty")
    return worth


def rubric_of(record: RawRow) -> tuple[RubricItem, ...]:
    """The items, from a list, from JSON in a cell, or from lines like `an example (2)`."""
    items = _listed(record, "rubric", separator=r"[\r\n]+")
    return tuple(_item(item, record) for item in items)


def with_marks(row: Row, record: RawRow) -> Row:
    """The row with the teacher's marks. Its problem and `max_points` must be complete by now."""
    rubric = row.problem.rubric
    worth = row.max_points or sum(item.points for item in rubric) or None
    result, points, met = _result(record), _points(record, worth), _met(record, len(rubric))
    if result is None and not record.text("points") and points is None:
        result = _result(record, "mark")
    if points is not None and worth:
        result = _result_of_points(points, worth, result, record)
    elif result is None and met and None not in met:
        result = all(met)
    return replace(row, result=result, points=points, met=met)


def _given(record: RawRow) -> str:
    return (record.text("points") or record.text("mark") or "").strip()


def _points(record: RawRow, worth: float | None) -> float | None:
    """The points that the teacher gave.

    A `mark` is points where it is a number and the worth is known, and otherwise a result.
    """
    typed = _given(record)
    if share := _SHARE.fullmatch(typed):
        out_of = _number(share[2], "points", record)
        return _number(share[1], "points", record) * (worth / out_of if worth and out_of else 1)
    if record.text("points"):
        return _number(typed, "points", record)
    return _number(typed, "mark", record) if worth and typed[:1].isdigit() else None


def _result_of_points(points: float, worth: float, result: bool | None, record: RawRow) -> bool:
    is_full = math.isclose(points, worth)
    if points > worth and not is_full:
        raise record.error(f"`points` is {points:g}, but the problem is worth {worth:g}")
    if result not in (None, is_full):
        raise record.error(
            f"`result` disagrees with {points:g} points of {worth:g}; it is 1 only for full points"
        )
    return is_full


def _result(record: RawRow, column: str = "result") -> bool | None:
    return _yes_or_no(record.text(column) or "", column, record)


def _yes_or_no(typed: str, column: str, record: RawRow) -> bool | None:
    word = unicodedata.normalize("NFKC", INVISIBLE.sub("", typed)).strip().casefold()
    word = re.sub(r"(?<=\w)[.!]$|(?<=^[01])[.,]0+$", "", word)
    if word not in _RESULTS:
        other_way = "add `max_points`" if column == "mark" else "leave it empty"
        raise record.error(
            f"`{column}` is {typed.strip()[:40]!r}; "
            f"write 1 for correct, 0 for incorrect, or {other_way}"
        )
    return _RESULTS[word]


def _met(record: RawRow, items: int) -> tuple[bool | None, ...] | None:
    met = tuple(_yes_or_no(str(each), "met", record) for each in _listed(record, "met", r"[\s,;]+"))
    if met and items and len(met) != items:
        raise record.error(f"`met` has {len(met)} marks, but the rubric has {items} items")
    return met or None


def _listed(record: RawRow, column: str, separator: str) -> list[Any]:
    if isinstance(value := record.fields.get(column), list):
        return value
    text = (record.text(column) or "").strip()
    if not text.startswith("["):
        return [piece for piece in re.split(separator, text) if piece.strip()]
    try:
        return list(json.loads(text))
    except (ValueError, RecursionError):
        raise record.error(f"`{column}` starts like a JSON list, but is not one") from None


def _item(item: Any, record: RawRow) -> RubricItem:
    if isinstance(item, str) and (found := _ITEM.fullmatch(" ".join(item.split())[:1000])):
        item = {"text": found[1], "points": found[2]}
    text = item.get("text") if isinstance(item, dict) else None
    if not isinstance(text, str | int | float) or not str(text).strip():
        raise record.error(_RUBRIC_FORM)
    points = item.get("points")
    return RubricItem(
        str(text).strip(), 1.0 if points is None else _number(points, "rubric", record)
    )


def _number(typed: object, column: str, record: RawRow) -> float:
    text = str(typed).strip().replace(",", ".")
    if not re.fullmatch(r"(?:\d{1,9}(?:\.\d+)?|\.\d+)(?:[eE][-+]?0?\d)?", text):
        raise record.error(f"`{column}` has {text[:40]!r} for points; write a number, such as 2")
    return float(text)
