"""Reading the values of the lines that are no key: points, rubrics, hints and wrong answers."""

import re

from bot.classroom.points.rubrics import MOST_POINTS
from bot.classroom.problems.typed import numbering, shapes
from bot.classroom.problems.vocabulary import finder, pattern
from bot.store.problems import WrongAnswer
from evaluator import RubricItem

_AMOUNT = r"\d+(?:[.,]\d+)?"
_UNIT = rf"[ ]?{pattern('point_units')}\.?"
_POINTS = re.compile(rf"({_AMOUNT})(?:{_UNIT})?[.,;!]?", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-–—*•▪·]|\(?\d\d?[.)](?=\s)|\(?[^\W\d_]\))\s*")
_ITEM_SHAPES = tuple(
    re.compile(shape, re.IGNORECASE)
    for shape in (
        rf"(?P<text>.+?)\s*[(\[][+MAB]?(?P<points>{_AMOUNT})(?:{_UNIT})?[)\]]",
        rf"(?P<text>.+?)[\s:,–—=-]+\+?(?P<points>{_AMOUNT}){_UNIT}",
        rf"\+?(?P<points>{_AMOUNT})(?:{_UNIT}\s*[-–—:]?|\s*[–—:]|\s-)\s+(?:for |за )?(?P<text>.+)",
        rf"[(\[]\+?(?P<points>{_AMOUNT})(?:{_UNIT})?[)\]]\s*(?P<text>.+)",
        rf"(?P<text>.+?)(?:\s*[–—]|\s-|(?<!\d):)\s+\+?(?P<points>{_AMOUNT})",
    )
)
_BEFORE_MESSAGE = re.compile(r"\s*(?:=>|-+>|[→—]|:(?=\s|[^\W\d]))\s*|\s[-–]\s+(?=[^\d(])|\s*\n")


def points(text: str) -> float | None:
    """None unless it is a number above 0 and at most `MOST_POINTS`."""
    found = _POINTS.fullmatch(finder("each").sub("", text).strip())
    number = float(found[1].replace(",", ".")) if found else 0
    return number if 0 < number <= MOST_POINTS else None


def rubric_items(text: str) -> tuple[RubricItem, ...]:
    """Read items such as "an example - 2", one to a line or between semicolons.

    An item that names no points is worth 1.
    """
    lines = text.splitlines() if "\n" in text.strip() else _in_one_line(text)
    lines = [line for line in map(_unbulleted, lines) if line]
    leads = [re.fullmatch(rf"({_AMOUNT})(?!{_UNIT}) ([^\W\d].+)", line) for line in lines]
    numbers = [lead[1] for lead in leads if lead]
    if len(numbers) == len(lines) > 1:
        # Numbers that count up only number the items. Any others are their points.
        counts_up = numbers == [str(n) for n in range(1, len(lines) + 1)]
        lines = [lead[2] if counts_up else f"{lead[2]} ({lead[1]})" for lead in leads if lead]
    return tuple(map(_item, lines))


def hints(text: str) -> list[str]:
    """One hint, or several if they are a list."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and all(map(_BULLET.match, lines)):
        return [*map(_unbulleted, lines)]
    return [text.strip()]


def wrong_answers(text: str) -> list[WrongAnswer] | None:
    """Read lines such as "34 - You added the pies". None if a message is missing."""
    read: list[WrongAnswer] = []
    for line in filter(None, (re.sub(r"^\s*[-•*]\s", "", e).strip() for e in text.splitlines())):
        answer, *message = _BEFORE_MESSAGE.split(line, maxsplit=1)
        if not message and (found := re.fullmatch(r"(.+?)\s+\((.*[^\W\d_]{3}.*)\)", line)):
            answer, message = found[1], [found[2]]
        if read and not shapes.starts_with_value(answer):
            read[-1] = WrongAnswer(read[-1].answer, f"{read[-1].message}\n{line}".strip())
        else:
            read.append(WrongAnswer(answer.strip(), "".join(message).strip()))
    return read if read and all(each.answer and each.message for each in read) else None


def _in_one_line(text: str) -> list[str]:
    if labels := [*numbering.run_in(text)]:
        return [*numbering.by_label(text, labels).values()] or [text]
    by_comma = re.split(r",\s+", text)
    all_have_points = all(
        any(s.fullmatch(each.strip(" .")) for s in _ITEM_SHAPES) for each in by_comma
    )
    return by_comma if all_have_points and ";" not in text else re.split(r";\s*(?![^()]*\))", text)


def _unbulleted(line: str) -> str:
    return _BULLET.sub("", line.strip()).strip()


def _item(line: str) -> RubricItem:
    line = line.rstrip(";,.")
    for shape in _ITEM_SHAPES:
        if (found := shape.fullmatch(line)) and (worth := points(found["points"])):
            return RubricItem(found["text"].strip(), worth)
    return RubricItem(line)
