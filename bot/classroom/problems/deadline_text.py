"""A deadline or a time zone as a teacher types it, in any of the bot's languages."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from bot.classroom.refusal import Refusal
from bot.locales import LANGUAGES

END_OF_DAY = time(23, 59, 59)
_HALF_A_YEAR = timedelta(days=183)
_FURTHEST = timedelta(days=2 * 366)

_FILLER = re.compile(r"\b(?:at|on|by|of|until|до|об?|в|во|у|на|к|р|року|г|года)\b\.?|,")
_TIME = re.compile(
    r"""(?:(?<![\d:./-])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?\s*(?P<half>[ap])\.?m\b\.?
        | (?<![\d:./-])(?P<hour24>\d\d?):(?P<minute24>\d\d)(?::00)?(?![\d:])
        | (?<=\S\s)(?P<hour_last>\d\d?)\.(?P<minute_last>\d\d)$)""",
    re.VERBOSE,
)
_ISO = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)")
_NUMERIC = re.compile(r"(\d\d?)([./-])(\d\d?)(?:\2(\d\d|\d{4}))?")
_NAMED = re.compile(
    r"(?:[^\W\d]+ )??(?:(\d\d?)(?:st|nd|rd|th)?[ -]?([^\W\d]+)|([^\W\d]+) (\d\d?)(?:st|nd|rd|th)?)"
    r"\.?(?:[ -](\d{4}))?"
)
_DAYS_AHEAD = {
    **dict.fromkeys(("today", "tonight", "сьогодні", "сегодня"), 0),
    **dict.fromkeys(("tomorrow", "завтра"), 1),
    **dict.fromkeys(("післязавтра", "послезавтра"), 2),
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?::?00)?")


def read(text: str, time_zone: str, now: float) -> float:
    """A day alone means its end, and a time alone its next coming."""
    local = datetime.fromtimestamp(now, ZoneInfo(time_zone))
    try:
        day_text, clock = _split(text)
        if day_text:
            day = _day(day_text, local, clock or END_OF_DAY)
        elif clock:
            day = local.date() + timedelta(days=clock <= local.time())
        else:
            raise ValueError(text)
    except ValueError:
        raise Refusal("deadline-unreadable", text=text[:60]) from None
    if day > local.date() + _FURTHEST:
        raise Refusal("deadline-unreadable", text=text[:60])
    moment = datetime.combine(day, clock or END_OF_DAY, local.tzinfo).timestamp()
    if moment <= now:
        raise Refusal("deadline-past", text=text[:60])
    return moment


def is_moment(text: str) -> bool:
    """Whether it is written as one, though it may be past or ambiguous."""
    try:
        read(text, "UTC", datetime.now(ZoneInfo("UTC")).timestamp())
    except Refusal as refusal:
        return refusal.key != "deadline-unreadable"
    return True


def end_of_day(moment: float, days_later: int, time_zone: str) -> float:
    local = datetime.fromtimestamp(moment, ZoneInfo(time_zone))
    day = local.date() + timedelta(days=days_later)
    return datetime.combine(day, END_OF_DAY, local.tzinfo).timestamp()


def zone_named(text: str) -> str | None:
    """By its own name, by its city, or by an offset such as UTC+2."""
    name = _folded(text.replace("−", "-"))
    if offset := _OFFSET.fullmatch(name):
        # The zone database counts these westwards.
        name = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    return _zones().get(name)


def zone_label(time_zone: str, language: str) -> str:
    if fixed := re.fullmatch(r"Etc/GMT([+-])(\d+)", time_zone):
        return f"UTC{'+' if fixed[1] == '-' else '−'}{fixed[2]}"
    return _city(time_zone, language)


def _split(text: str) -> tuple[str, time | None]:
    text = " ".join(_FILLER.sub(" ", re.sub("[’ʼ'`]", "", text[:100].casefold())).split())
    text = text.rstrip(".!")
    found = _TIME.search(text)
    if found is None:
        return text, None
    hour = int(found["hour"] or found["hour24"] or found["hour_last"])
    minute = int(found["minute"] or found["minute24"] or found["minute_last"] or 0)
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    rest = " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())
    return rest, END_OF_DAY if (hour, minute) == (24, 0) else time(hour, minute)


def _day(text: str, now: datetime, clock: time) -> date:
    today = now.date()
    if text in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[text])
    if found := _ISO.fullmatch(text):
        return date(*map(int, found.groups()))
    if found := _NUMERIC.fullmatch(text):
        day, month = int(found[1]), int(found[3])
        # With dots the day comes first everywhere; with slashes it depends on the country.
        if found[2] != "." and day != month and max(day, month) <= 12:
            raise Refusal("deadline-ambiguous", text=text)
        if found[2] != "." and month > 12:
            day, month = month, day
        return _dated(day, month, found[4], today)
    if found := _NAMED.fullmatch(text):
        month = _number_of(found[2] or found[3], "months")
        return _dated(int(found[1] or found[4]), month, found[5], today)
    ahead = (_number_of(text, "days") - today.weekday()) % 7
    return today + timedelta(days=ahead or 7 * (clock <= now.time()))


def _dated(day: int, month: int, year: str | None, today: date) -> date:
    """Without a year, a date just gone is a slip rather than next year's."""
    if year:
        return date(int(year) + 2000 * (len(year) == 2), month, day)
    found = date(today.year, month, day)
    return found if found >= today - _HALF_A_YEAR else found.replace(year=today.year + 1)


def _number_of(word: str, kind: str) -> int:
    """A weekday or month, by its name, the start of it, or the name in another case."""
    names = _names(kind)
    if word in names:
        return names[word]
    stems = {word, word[:-1], word[:-2]} if not word.isascii() else {word}
    found = {
        number
        for name, number in names.items()
        if (len(word) > 2 and name.startswith(word))
        or (len(name) > 4 and not name.isascii() and {name[:-1], name[:-2]} & stems)
    }
    if len(found) != 1:
        raise ValueError(word)
    return found.pop()


@cache
def _names(kind: str) -> dict[str, int]:
    return {
        re.sub(r"[\Wʼ]", "", name.casefold()): number
        for language in LANGUAGES
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in getattr(Locale(language), kind)[context][width].items()
    }


@cache
def _zones() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = [zone for zone in zones if "/" in zone and not zone.startswith("Etc/")]
    by_city = {_folded(_city(zone, language)): zone for zone in cities for language in LANGUAGES}
    by_ending = {_folded(zone.rpartition("/")[2]): zone for zone in cities}
    return by_city | by_ending | {_folded(zone): zone for zone in zones}


def _city(time_zone: str, language: str) -> str:
    known = Locale(language).time_zones.get(time_zone, {})
    return str(known.get("city") or time_zone.rpartition("/")[2].replace("_", " "))


def _folded(name: str) -> str:
    return re.sub(r"[\s_]", "", name.casefold())
