"""A deadline or a time zone as a teacher types it, in any of the bot's languages."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from itertools import combinations, pairwise
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from bot.classroom.problems.vocabulary import finder, pattern
from bot.classroom.refusal import Refusal
from bot.locales import LANGUAGES

END_OF_DAY = time(23, 59, 59)
_HALF_A_YEAR = timedelta(days=183)
_FURTHEST = timedelta(days=2 * 366)
_MOST_WORDS = 16
_IN_A_LEAP_YEAR = datetime(2028, 1, 1, tzinfo=UTC)

_TIME = re.compile(
    r"""(?:(?<![\d:./-])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?\s*(?P<half>[ap])\.?m\b\.?
        | (?<![\d:./-])(?P<hour24>\d\d?):(?P<minute24>\d\d)(?::00)?(?![\d:])
        | (?<=\S\s)(?P<hour_last>\d\d?)\.(?P<minute_last>\d\d)$)""",
    re.VERBOSE,
)
_ISO = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)")
_NUMERIC = re.compile(r"(\d\d?)([./-])(\d\d?)(?:\2(\d\d|\d{4}))?")
_NAMED = re.compile(
    r"(?:(\d\d?)(?:st|nd|rd|th|-?го)?[ -]?([^\W\d]+)|([^\W\d]+) (\d\d?)(?:st|nd|rd|th)?)"
    r"\.?(?:[ -](\d{4}))?"
)
_SPAN = re.compile(
    rf"{pattern('within')} (?:(\d\d?) |a )?(?:{pattern('days')}|(?P<weeks>{pattern('weeks')}))"
)
_WHOLE_HOUR = re.compile(rf"(?<![\d:.])(\d\d?)(?::(\d\d))? ?{pattern('hours')}\.?")
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "day_after_tomorrow": 2}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?::?00)?")


class UnclearMoment(Refusal):
    """A text that can mean any of `choices`."""

    def __init__(self, key: str, text: str, choices: Iterable[float]) -> None:
        super().__init__(key, text=text[:60])
        self.choices = sorted(choices)


def read(text: str, time_zone: str, now: float, usual_time: time = END_OF_DAY) -> float:
    """Read a moment after `now`. A day alone means `usual_time`, a time alone its next coming."""
    local = datetime.fromtimestamp(now, ZoneInfo(time_zone))
    try:
        day_text, clock = _split(text)
        if not (day_text or clock):
            raise ValueError(text)
        clock = clock or usual_time
        doubt, days = _days(day_text, local, clock)
    except ValueError:
        raise Refusal("deadline-unreadable", text=text[:60]) from None
    if min(days) > local.date() + _FURTHEST:
        raise Refusal("deadline-unreadable", text=text[:60])
    moments = [datetime.combine(day, clock, local.tzinfo).timestamp() for day in days]
    ahead = [moment for moment in moments if moment > now]
    if not ahead:
        raise Refusal("deadline-past", text=text[:60])
    if doubt:
        raise UnclearMoment(doubt, text, ahead)
    return ahead[0]


def is_moment(text: str) -> bool:
    """Whether it is written as a day or time, though it may be past or ambiguous."""
    try:
        day_text, clock = _split(text)
        _days(day_text, _IN_A_LEAP_YEAR, END_OF_DAY)
    except ValueError:
        return False
    return bool(day_text or clock)


def moment_in(sentence: str) -> str:
    """The longest run of a sentence's words that is a day or time, or else the sentence."""
    words = sentence.split()[:_MOST_WORDS]
    runs = (" ".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
    return max(filter(is_moment, runs), key=len, default=sentence).strip(" .,:!()")


def names_a_day(text: str) -> bool:
    """Whether a sentence holds a weekday, a date or a word such as "tomorrow"."""
    words = re.findall(r"\d+[./]\d\d|[^\W_]+", _folded_words(text))
    days = (word for word in words if len(word) > 3 or not word.isascii())
    dates = (f"{one} {other}" for one, other in pairwise(words))
    return any(map(is_moment, days)) or any(_NAMED.fullmatch(d) and is_moment(d) for d in dates)


def written(moment: float, time_zone: str) -> str:
    """Write a moment so that `read` gives it back."""
    local = datetime.fromtimestamp(moment, ZoneInfo(time_zone))
    return f"{local:%Y-%m-%d}" if local.time() == END_OF_DAY else f"{local:%Y-%m-%d %H:%M}"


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


def _folded_words(text: str) -> str:
    return re.sub("[’ʼ'`]", "", text.casefold())


def _split(text: str) -> tuple[str, time | None]:
    """The words for the day, and the time."""
    text = re.sub(rf"{pattern('time_filler')}\.?|[,()]", " ", _folded_words(text[:100]))
    text = finder("noon").sub("12:00", finder("midnight").sub("24:00", text))
    text = _WHOLE_HOUR.sub(lambda hour: f"{hour[1]}:{hour[2] or '00'}", text)
    text = re.sub(r"^\W+|\W+$", "", " ".join(text.split()))
    found = _TIME.search(text)
    if found is None:
        return text, None
    hour = int(found["hour"] or found["hour24"] or found["hour_last"])
    minute = int(found["minute"] or found["minute24"] or found["minute_last"] or 0)
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    rest = " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())
    return rest, END_OF_DAY if (hour, minute) == (24, 0) else time(hour, minute)


def _days(text: str, now: datetime, clock: time) -> tuple[str | None, list[date]]:
    """The days that a text may mean, and the name of the doubt if there are several."""
    today = now.date()
    if not text:
        return None, [today + timedelta(days=clock <= now.time())]
    if found := _SPAN.fullmatch(text):
        return None, [today + timedelta(days=int(found[1] or 1) * (7 if found["weeks"] else 1))]
    if dates := _dates(text, today):
        return "deadline-ambiguous" if len(dates) > 1 else None, dates
    first, _, rest = text.partition(" ")
    if finder("next").fullmatch(first):
        coming = today + timedelta(days=(_number_of(rest, "days") - today.weekday()) % 7 or 7)
        if coming.weekday() <= today.weekday():
            return None, [coming]
        return "deadline-which-week", [coming, coming + timedelta(days=7)]
    if not rest:
        ahead = (_number_of(text, "days") - today.weekday()) % 7
        return None, [today + timedelta(days=ahead or 7 * (clock <= now.time()))]
    return _with_weekday(text, today)


def _with_weekday(text: str, today: date) -> tuple[str | None, list[date]]:
    """A date with its weekday before or after it. If they disagree, either may be the slip."""
    first, _, rest = text.partition(" ")
    dates, name = _dates(rest, today), first
    if not dates:
        rest, _, name = text.rpartition(" ")
        dates = _dates(rest, today)
    weekday = _number_of(name.rstrip("."), "days")
    if not dates:
        raise ValueError(text)
    if agreeing := [day for day in dates if day.weekday() == weekday]:
        return "deadline-ambiguous" if len(agreeing) > 1 else None, agreeing
    nearest = dates[0] + timedelta(days=(weekday - dates[0].weekday() + 3) % 7 - 3)
    return "deadline-wrong-weekday", [*dates, nearest]


def _dates(text: str, today: date) -> list[date]:
    """What a date may mean. Empty if the text is not written as one."""
    for name, ahead in _DAYS_AHEAD.items():
        if finder(name).fullmatch(text):
            return [today + timedelta(days=ahead)]
    if found := _ISO.fullmatch(text):
        return [date(*map(int, found.groups()))]
    if found := _NUMERIC.fullmatch(text):
        one, other = int(found[1]), int(found[3])
        # With dots the day comes first everywhere; with slashes it depends on the country.
        orders = {(one, other)} if found[2] == "." else {(one, other), (other, one)}
        return sorted(_dated(day, month, found[4], today) for day, month in orders if month <= 12)
    if found := _NAMED.fullmatch(text):
        with suppress(ValueError):
            month = _number_of(found[2] or found[3], "months")
            return [_dated(int(found[1] or found[4]), month, found[5], today)]
    return []


def _dated(day: int, month: int, year: str | None, today: date) -> date:
    """Make the date. Without a year, one just gone is taken as a slip, not as next year's."""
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
