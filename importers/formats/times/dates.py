"""Dates as a phone writes them, and which of their numbers is the day."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Literal, get_args

from importers.flaws import Caution, Flaw
from importers.formats.times.calendars import gregorian

DateOrder = Literal["dmy", "mdy", "ymd"]
DATE_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)

_ERA_BEFORE = r"(?:(?:[RH]|Reiwa|Heisei|令和|平成|民國|民国|BE|AH|AP|พ\.ศ\.)\s?)?"
_ERA_AFTER = (
    r"(?:\s?(?:BE|AH|AP|AD|R|H|Reiwa|Heisei|Minguo|ROC|E\.?B\.?|[гржй]\.|พ\.ศ\.|هـ"
    r"|ه\u200d?\.\s?[شق]\.?)(?!\w))?"
)
_SEPARATOR = r"\s?[./\-年月년월]\s?"
# \d matches the digits of every script, and int() reads them.
DATE = (
    rf"{_ERA_BEFORE}\d{{1,4}}{_SEPARATOR}\d{{1,2}}{_SEPARATOR}{_ERA_BEFORE}\d{{1,4}}"
    rf"[.日일]?{_ERA_AFTER}"
)

_NUMBER = re.compile(r"\d+")
_JAPANESE_ERA = re.compile(r"令和|平成|(?<![A-Za-z])(?:Reiwa|Heisei|R|H)(?![A-Za-z])")
_ORDER_NAMES = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}


@lru_cache(maxsize=4096)
def parse_date(text: str, order: DateOrder) -> date | None:
    first, second, third = _NUMBER.findall(text)
    era = _JAPANESE_ERA.search(text)
    if len(first) > 2 or (era and era.start() == 0) or "年" in text or order == "ymd":
        year, month, day = first, second, third
    elif order == "dmy":
        day, month, year = first, second, third
    else:
        month, day, year = first, second, third
    try:
        return gregorian(int(year), int(month), int(day), era[0].lower() if era else "")
    except ValueError:
        return None


@lru_cache(maxsize=4096)
def midnight(text: str, order: DateOrder) -> datetime | None:
    """The start of a day. A date that the order cannot read is read in any order that can."""
    for candidate in (order, *DATE_ORDERS):
        if day := parse_date(text, candidate):
            return datetime(day.year, day.month, day.day, tzinfo=UTC)
    return None


@dataclass
class _Fit:
    """How well one order explains the dates of a file."""

    order: DateOrder
    impossible: int = 0
    steps_back: int = 0
    days_travelled: int = 0
    last: date | None = None

    def add(self, day: date | None) -> None:
        if day is None:
            self.impossible += 1
            return
        if self.last:
            self.steps_back += day < self.last
            self.days_travelled += abs((day - self.last).days)
        self.last = day

    @property
    def faults(self) -> tuple[int, int]:
        return self.impossible, self.steps_back


def _is_ambiguous(text: str) -> bool:
    return len({parse_date(text, "dmy"), parse_date(text, "mdy")} - {None}) > 1


def settle_order(
    dates: Iterable[str],
    chosen: DateOrder | None,
    warn: Callable[[Caution], None],
    likely: DateOrder = "dmy",
) -> DateOrder:
    """Decide by impossible dates, then by chronology; failing both, guess and say so."""
    fits = {order: _Fit(order) for order in (likely, *DATE_ORDERS)}
    previous, days, example = "", 0, ""
    for text in dates:
        if text != previous:
            previous, days = text, days + 1
            for fit in fits.values():
                fit.add(parse_date(text, fit.order))
            if not example and _is_ambiguous(text):
                example = text

    year_first = fits["ymd"]
    best, rival = sorted(
        (fit for fit in fits.values() if fit is not year_first),
        key=lambda fit: (fit.faults, fit.days_travelled),
    )
    settled = best.faults != rival.faults or not example
    # Nearly any date can be read year first, so that needs strong evidence: no other way to read
    # it, or a chat that would otherwise leap a year from one day to the next.
    if year_first.impossible < best.impossible:
        best, settled = year_first, True
    elif (
        year_first.faults <= best.faults
        and days > 2
        and year_first.days_travelled * 10 < best.days_travelled
    ):
        best, settled = year_first, False

    if chosen and fits[chosen].impossible <= best.impossible:
        return chosen
    how = _ORDER_NAMES[best.order]
    if chosen:
        warn(
            Flaw.DATES.caution(
                f"has dates that cannot be {_ORDER_NAMES[chosen]}, so it was read {how}."
            )
        )
    elif not settled:
        warn(
            Flaw.DATES.caution(
                f"does not settle its date order: {example or previous} was read {how}; "
                "if that is wrong, set --date-order to dmy, mdy or ymd."
            )
        )
    return best.order
