"""The calendars that a phone can be set to, turned into Gregorian dates."""

from datetime import date

_JAPANESE_ERAS = {"r": 2018, "reiwa": 2018, "令和": 2018, "h": 1988, "heisei": 1988, "平成": 1988}
_BUDDHIST_OFFSET = 543
_MINGUO_OFFSET = 1911
_PERSIAN_EPOCH = 226894  # both as `date.toordinal` counts days
_HIJRI_EPOCH = 227014


def gregorian(year: int, month: int, day: int, era: str = "") -> date:
    """Convert a date to the Gregorian calendar, or raise ValueError if there is no such day.

    Since messengers began, the years of these calendars have not overlapped, so the number
    alone tells them apart. Only the Japanese calendar needs its era.
    """
    if era in _JAPANESE_ERAS:
        return date(_JAPANESE_ERAS[era] + year, month, day)
    if year < 52:
        return date(2000 + year, month, day)
    if year < 100:
        return date(2500 + year - _BUDDHIST_OFFSET, month, day)
    if year < 200:
        return date(year + _MINGUO_OFFSET, month, day)
    if 1380 <= year < 1430:
        return _from_persian(year, month, day)
    if 1430 <= year < 1500:
        return _from_hijri(year, month, day)
    if 1970 <= year < 2200:
        return date(year, month, day)
    if 2540 <= year < 2700:
        return date(year - _BUDDHIST_OFFSET, month, day)
    raise ValueError(f"no calendar has the year {year}")


def _from_persian(year: int, month: int, day: int) -> date:
    _check(month, day, longest=31 if month <= 6 else 30)
    leap_days = (8 * year + 21) // 33
    earlier_months = 30 * (month - 1) + min(month - 1, 6)
    return date.fromordinal(_PERSIAN_EPOCH + 365 * (year - 1) + leap_days + earlier_months + day)


def _from_hijri(year: int, month: int, day: int) -> date:
    """Convert by the tabular calendar, which may be a day or two from the sighted one."""
    _check(month, day, longest=30)
    leap_days = (11 * year + 3) // 30
    earlier_months = 29 * (month - 1) + month // 2
    return date.fromordinal(_HIJRI_EPOCH + 354 * (year - 1) + leap_days + earlier_months + day)


def _check(month: int, day: int, longest: int) -> None:
    if not (1 <= month <= 12 and 1 <= day <= longest):
        raise ValueError(f"no month {month} has a day {day}")
