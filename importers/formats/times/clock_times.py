"""Times of day as a phone writes them, with the day periods of any language."""

import re
from datetime import timedelta
from functools import cache, lru_cache

from babel import Locale

_WORD = r"[^\s\d\[\]:,،\-–—]{1,14}"
_WORDS = rf"{_WORD}(?:\s{_WORD}){{0,3}}"
_CLOCK = r"(\d{1,2})(?:[:.：]|\s?h\s?)(\d\d)(?:(?:[:.：]|\smin\s)(\d\d)(?:\ss\b)?)?"
TIME = rf"(?:{_WORDS}\s?)??{_CLOCK}(?:\s?{_WORDS})??"

_PARTS = re.compile(rf"(\D*){_CLOCK}(\D*)")
_NOISE = re.compile(r"[\s._]")
# Words for "at" and "o'clock", which say nothing about the half of the day.
_FILLERS = frozenset(
    {"", "à", "às", "alas", "at", "h", "hod", "hs", "kl", "klo", "om", "ore", "uhr", "um"}
    | {"в", "о", "ч", "น", "เวลา", "lúc", "pukul", "plkst", "बजे"}
)
# With the words that older phones wrote and the CLDR has since dropped.
_HALF_DAYS = dict.fromkeys(("am", "पूर्वाह्न", "проб"), (0, 12))
_HALF_DAYS |= dict.fromkeys(("pm", "अपराह्न", "слоб"), (12, 24))
# WhatsApp's languages. Where two share a word, the earlier one gives its meaning.
_LANGUAGES = (
    "uk ru de es pt fr it ar zh zh_Hant ko ja hi tr vi id fa th he el pl cs sk nl sv da nb fi hu "
    "ro bg hr sr sl mk sq lt lv et ca ga az kk uz ms fil sw af am bn gu kn ml mr pa ta te ur lo "
    "en pt_PT"
)


@lru_cache(maxsize=4096)
def parse_time(text: str) -> timedelta | None:
    """The time since midnight, or None if the text is not a time."""
    parts = _PARTS.fullmatch(text)
    if not parts:
        return None
    hour, minute, second = int(parts[2]), int(parts[3]), int(parts[4] or 0)
    if hour > 24 or minute > 59 or second > 60:
        return None
    for words in (parts[1], parts[5]):
        word = "".join(_plain(each) for each in words.split() if _plain(each) not in _FILLERS)
        if not word or _plain(words) in _FILLERS:
            continue
        period = _HALF_DAYS.get(word) or _find_period(_plain(words)) or _find_period(word)
        if period is None:
            return None
        if hour <= 12:
            hour = _hour_within(hour, *period)
    return timedelta(seconds=hour % 24 * 3600 + minute * 60 + second)


def _plain(words: str) -> str:
    return _NOISE.sub("", words).lower()


def _hour_within(hour: int, start: int, end: int) -> int:
    """Choose, of the two hours that a clock face may mean, the nearer to the period's middle."""
    middle = start + (end - start) % 24 / 2

    def distance(candidate: int) -> float:
        gap = (candidate + 0.5 - middle) % 24
        return min(gap, 24 - gap)

    return min(hour % 12, hour % 12 + 12, key=distance)


def _find_period(word: str) -> tuple[int, int] | None:
    for language in _LANGUAGES.split():
        if period := _periods(language).get(word):
            return period
    return None


@cache
def _periods(language: str) -> dict[str, tuple[int, int]]:
    """The hours that each word such as "abends" or "下午" covers, from the CLDR."""
    locale = Locale.parse(language)
    hours = {name: _HALF_DAYS[name] for name in ("am", "pm")}
    for name, (rule, *_) in locale.day_period_rules.get(None, {}).items():
        start = rule.get("from", rule.get("at", 0)) // 3600
        end = rule.get("before", start * 3600) // 3600
        # One language's "afternoon" is spelt like another's "p.m.", which runs to midnight.
        hours[name] = _HALF_DAYS["pm"] if start == 12 and end > 15 else (start, end)
    periods: dict[str, tuple[int, int]] = {}
    for name, period in hours.items():
        for context in ("format", "stand-alone"):
            for width in ("abbreviated", "wide", "narrow"):
                if word := locale.day_periods[context].get(width, {}).get(name):
                    periods.setdefault(_plain(word), period)
    return periods
