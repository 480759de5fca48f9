from datetime import UTC, datetime

import pytest
from babel.dates import format_date, format_skeleton

from evaluator.errors import InputError


@pytest.mark.parametrize(
    ("header", "time"),
    [
        ("3/14/25, 4:05\u202fPM - ", "16:05:00"),
        ("14/3/2025 6:40 p.\xa0m. - ", "18:40:00"),
        ("3/14/25, 4:05\u2009pm - ", "16:05:00"),
        ("3/14/25, 12:05 AM - ", "00:05:00"),
        ("3/14/25, 12:05 p.m. - ", "12:05:00"),
        ("14.03.2025, 09:05 - ", "09:05:00"),
        ("14.03.25 09:05 – ", "09:05:00"),
        ("14-03-2025 09:05 - ", "09:05:00"),
        ("2025-03-14, 09 h 05 - ", "09:05:00"),
        ("14.03.25 г., 9:05 ч. - ", "09:05:00"),
        ("14.3.2025 klo 9.05 - ", "09:05:00"),
        ("14. 3. 2025. 09:05:07 ", "09:05:07"),
        ("14.03.25 09.05.07: ", "09:05:07"),
        ("3/14/25, 9:05:07 PM: ", "21:05:07"),
        ("[3/14/25 09.05.07] ", "09:05:07"),
        ("[09:05:07, 3/14/25] ", "09:05:07"),
        ("[2025/03/14, 09:05:07] ", "09:05:07"),
        ("[2025. 3. 14. 오후 9:05:07] ", "21:05:07"),
        ("[2025/3/14 上午9:05:07] ", "09:05:07"),
        ("2025/3/14 凌晨12:05 - ", "00:05:00"),
        ("2025年3月14日 晚上9:05 - ", "21:05:00"),
        ("14.03.25, 9:05 vorm. - ", "09:05:00"),
        ("14.03.25, 1:05 mittags - ", "13:05:00"),
        ("14.03.25, 3:05 nachm. - ", "15:05:00"),
        ("14.03.25, 7:05 abends - ", "19:05:00"),
        ("14.03.25, 12:05 nachts - ", "00:05:00"),
        ("14.03.25, 11:05 nachts - ", "23:05:00"),
        ("14.03.25, 9:05 пп - ", "21:05:00"),
        ("[\u200f14\u200f/3\u200f/2025، 09:05:07] ", "09:05:07"),
        ("١٤\u200f/٣\u200f/٢٠٢٥، ٩:٠٥ م - ", "21:05:00"),
        ("१४/३/२५, ९:०५ अपराह्न - ", "21:05:00"),
        ("14/03/2025, 9:05 da noite - ", "21:05:00"),
        ("14/3/25, 4:05 de la tarde - ", "16:05:00"),
        ("14.03.2025 ÖS 4:05 - ", "16:05:00"),
        ("2025. 03. 14. du. 4:05 - ", "16:05:00"),
        ("14/03/2025 à 16:05 - ", "16:05:00"),
        ("16:05 14/03/2025 - ", "16:05:00"),
        ("[3/14/2568 BE, 09:05:07] ", "09:05:07"),
        ("14/3/68 09:05 น. - ", "09:05:00"),
        ("[3/14/R7, 09:05:07] ", "09:05:07"),
        ("[R7/03/14 9:05:07] ", "09:05:07"),
        ("[民國114/3/14 下午9:05:07] ", "21:05:07"),
        ("۱۴۰۳/۱۲/۲۴،\u200f ۹:۰۵ - ", "09:05:00"),
        ("[14/9/1446 هـ، 09:05:07] ", "09:05:07"),
    ],
)
def test_headers(read, header, time):
    chat = read(f"{header}Inés: 3/4\n{header}Oksana: x = 7\n")
    when = f"2025-03-14 {time}"
    assert chat.rows == [("Inés", when, "3/4"), ("Oksana", when, "x = 7")]
    assert not chat.messages[0].zone_known
    assert chat.warnings == []


LOCALES = (
    "af ar az bg bn ca cs da de el en en_CA en_GB en_IN es es_MX et fa fi fil fr fr_CA gu he hi hr "
    "hu id it ja kk kn ko lt lv mk ml mr ms nb nl pa pl pt pt_PT ro ru sk sl sq sr sv sw ta te th "
    "tr uk ur uz vi zh zh_Hant"
)


@pytest.mark.parametrize("clock", ["Hm", "hm", "hms"])
@pytest.mark.parametrize("locale", LOCALES.split())
def test_every_locale_as_the_cldr_writes_it(read, locale, clock):
    days = [(2024, 12, 30, 0), (2024, 12, 31, 9), (2025, 1, 2, 12), (2025, 1, 13, 15)]
    times = [datetime(*day, 5, tzinfo=UTC) for day in [*days, (2025, 1, 14, 23)]]
    lines = (
        f"{format_date(time, 'short', locale)}, "
        f"{format_skeleton(clock, time, locale=locale)} - Ada: x"
        for time in times
    )
    assert [message.time for message in read("\n".join(lines)).messages] == times


def dated(*dates):
    return "\n".join(f"{date}, 09:00 - Ada: a" for date in dates)


def days(chat):
    return [f"{message.time:%Y-%m-%d}" for message in chat.messages]


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["2025/03/04"], ["2025-03-04"]),
        (["04/03/25", "04/15/25"], ["2025-04-03", "2025-04-15"]),
        (["04/03/25", "15/04/25"], ["2025-03-04", "2025-04-15"]),
        (["01/09/25", "02/03/25"], ["2025-01-09", "2025-02-03"]),
        (["09/01/25", "03/02/25"], ["2025-01-09", "2025-02-03"]),
        (["03/03/25"], ["2025-03-03"]),
        (["15.01.25", "20.12.24", "21.12.24"], ["2025-01-15", "2024-12-20", "2024-12-21"]),
    ],
)
def test_a_file_settles_its_own_date_order(read, dates, expected):
    chat = read(dated(*dates))
    assert (days(chat), chat.warnings) == (expected, [])


@pytest.mark.parametrize(
    ("dates", "first", "told"),
    [
        (["04/03/25", "05/03/25"], "2025-03-04", "04/03/25 was read day first"),
        (["03/04/25", "03/05/25"], "2025-03-04", "03/04/25 was read month first"),
        (["3/4/25"], "2025-03-04", "3/4/25 was read month first"),
        (["25/03/14", "25/03/15", "25/03/17"], "2025-03-14", "was read year first"),
    ],
)
def test_a_guessed_date_order_is_reported(read, dates, first, told):
    chat = read(dated(*dates))
    (warning,) = chat.warnings
    assert days(chat)[0] == first
    assert told in warning
    assert "--date-order" in warning


@pytest.mark.parametrize(
    ("order", "day"), [("dmy", "2012-11-10"), ("mdy", "2012-10-11"), ("ymd", "2010-11-12")]
)
def test_the_user_sets_the_date_order(read, order, day):
    chat = read(dated("10/11/12"), date_order=order)
    assert (days(chat), chat.warnings) == ([day], [])


def test_a_date_order_that_the_file_rules_out_is_reported(read):
    chat = read(dated("04/03/2025", "25/03/2025"), date_order="mdy")
    assert days(chat) == ["2025-03-04", "2025-03-25"]
    assert chat.warnings == ["chat has dates that cannot be month first, so it was read day first."]


def test_an_unknown_date_order_is_refused(read):
    with pytest.raises(InputError, match="dmy, mdy or ymd"):
        read(dated("04/03/25"), date_order="dym")
