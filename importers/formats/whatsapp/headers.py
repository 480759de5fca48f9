"""The date and time that open each WhatsApp message."""

import re
from datetime import timedelta
from typing import NamedTuple

from importers.formats.times.clock_times import TIME, parse_time
from importers.formats.times.dates import DATE, midnight

INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")

_BETWEEN = r"(?P<between>\s?[,،，、]\s?|\s)"
_DATE_FIRST = rf"\s?(?P<bracket>\[)?(?P<date>{DATE}){_BETWEEN}(?P<time>{TIME})"
_TIME_FIRST = rf"\s?(?P<bracket>\[)?(?P<time>{TIME}){_BETWEEN}(?P<date>{DATE})"
# The dash is tried first, or the "PM" of "4:05 PM - Nina: hi" would open a bare header's author.
_DASH_OR_BRACKET = r"(?(bracket)\](?:\s[-–]\s|:?\s?)|(?P<ending>\s[-–—](?:\s|$)))"
_OLD_ENDING = r"(?P<period>\s?[AaPp]\.?\s?[Mm]\.?)?(?P<ending>:\s|\s)"
_PATTERNS = (
    re.compile(_DATE_FIRST + _DASH_OR_BRACKET),
    re.compile(_TIME_FIRST + _DASH_OR_BRACKET),
)
_OLD_PATTERN = re.compile(_DATE_FIRST + _OLD_ENDING)
_HAS_CLOCK = re.compile(r"\d(?:[:.：]|\s?h\s?)\d\d")
_SECONDS = re.compile(r"\d[:.]\d\d[:.]\d\d")
_DIGITS = re.compile(r"\d+")
_LONGEST = 80


class Header(NamedTuple):
    date: str
    time: timedelta
    end: int
    style: tuple[str | None, ...]  # its punctuation, which is the same all through one file
    found: re.Match[str]

    @property
    def bracketed(self) -> bool:
        return self.found["bracket"] is not None

    @property
    def could_be_exported(self) -> bool:
        """Whether WhatsApp's export writes this form, unlike a typed or copied one."""
        if self.bracketed:
            return _SECONDS.search(self.found["time"]) is not None
        return self.found.re is not _OLD_PATTERN


def parse_header(line: str) -> Header | None:
    """Read the date and time that open a line, which must be free of invisible marks."""
    if not _HAS_CLOCK.search(line, 0, _LONGEST):
        return None
    for pattern in _PATTERNS:
        if found := pattern.match(line):
            return _header(found, found["time"])
    if (found := _OLD_PATTERN.match(line)) and not found["bracket"]:
        return _header(found, found["time"] + (found["period"] or ""))
    return None


def _header(found: re.Match[str], time_text: str) -> Header | None:
    date, bracket, between, ending = found.group("date", "bracket", "between", "ending")
    time = parse_time(time_text)
    if time is None or midnight(date, "dmy") is None:
        return None
    style = (bracket, between.strip(), ending and ending.strip(), _clock_order(found))
    return Header(date, time, found.end(), style, found)


def _clock_order(found: re.Match[str]) -> str:
    return "time first" if found.re is _PATTERNS[1] else "date first"


def is_cut_header(line: str, whole: str) -> bool:
    """Whether a line is the start of a header shaped like `whole`, with more than one number."""
    shape = _DIGITS.sub("0", line)
    return shape.count("0") > 2 and _DIGITS.sub("0", whole).startswith(shape)
