from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.classroom.problems import deadline_text
from bot.classroom.refusal import Refusal

KYIV = ZoneInfo("Europe/Kyiv")
MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=KYIV).timestamp()


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ("2026-03-02 18:00", "18:00|6pm|today at 6 p.m.|сьогодні о 18:00|Monday 18:00"),
        ("2026-03-03 09:00", "9:00|tomorrow 9am|завтра в 09:00|завтра 9.00"),
        ("2026-03-06 23:59", "Friday|by fri|п’ятниця|до п'ятниці|пт|в пятницу|Friday 24:00"),
        ("2026-03-04 23:59", "у середу|среда|до среды|Wed"),
        ("2026-03-09 09:00", "Monday 9:00|понеділок 9:00"),
        ("2026-03-14 23:59", "14 March|March 14th|14 бер.|14 марта 2026 г.|14.03|14/3|3/14/26"),
        ("2026-03-14 18:30", "2026-03-14 18:30|14.03.2026 18.30|Sat, 14 Mar, 18:30|18:30 14.03"),
        ("2026-04-03 10:00", "03.04 10:00|3 квітня 10:00"),  # after the clocks go forward
        ("2026-03-09 23:59", "next Monday|in a week|через тиждень|через 7 дней|Mon 9/3"),
        ("2026-03-06 12:00", "this Friday at noon|пт, 12 год|в пятницу к 12 часам"),
        ("2026-05-01 23:59", "1 мая|1 травня|May 1|1-May"),
    ],
)
def test_deadlines(expected, spellings):
    for text in spellings.split("|"):
        moment = datetime.fromtimestamp(deadline_text.read(text, "Europe/Kyiv", MONDAY_NOON), KYIV)
        assert f"{moment:%Y-%m-%d %H:%M}" == expected, text


def test_january_is_next_year_in_december():
    now = datetime(2026, 12, 20, tzinfo=KYIV).timestamp()
    assert (
        datetime.fromtimestamp(deadline_text.read("10 Jan", "Europe/Kyiv", now), KYIV).year == 2027
    )


@pytest.mark.parametrize(
    ("why", "spellings"),
    [
        ("unreadable", "|soon|31.02|25:00|3 года|1.1.9999|5"),
        ("past", "1 March|today 9:00|2025-12-31"),
        ("ambiguous", "3/4|04-05-2026"),
        ("which-week", "next Friday|наступної п’ятниці"),
        ("wrong-weekday", "Monday 14 March|понеділок, 14 березня 18:00|14.03 (пт)|Mon 3/14"),
    ],
)
def test_what_is_refused(why, spellings):
    for text in spellings.split("|"):
        with pytest.raises(Refusal, match=why):
            deadline_text.read(text, "Europe/Kyiv", MONDAY_NOON)


@given(st.text("0123456789:./- apmMar²٣", max_size=14))
def test_any_text_is_a_later_moment_or_is_refused(text):
    try:
        moment = deadline_text.read(text, "Europe/Kyiv", MONDAY_NOON)
    except Refusal:
        return
    assert moment > MONDAY_NOON


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Київ", "Europe/Kyiv"),
        ("kyiv", "Europe/Kyiv"),
        ("Варшава", "Europe/Warsaw"),
        ("new york", "America/New_York"),
        ("asia/kolkata", "Asia/Kolkata"),
        ("GMT −5", "Etc/GMT+5"),
        ("+02:00", "Etc/GMT-2"),
        ("UTC+40", None),
        ("../etc", None),
    ],
)
def test_zones(text, zone):
    assert deadline_text.zone_named(text) == zone
