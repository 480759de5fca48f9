"""Twenty faults that were reported against other parsers of chat exports, on invented inputs."""

import json
import zipfile
from datetime import UTC, datetime, timedelta

import pytest

from importers import ChatImport, ImportOptions
from tests.support.chats import KEY, telegram_export

NINA = {"from": "Ніна", "from_id": "user1"}


def post(number, text="x", **fields):
    sent = {"date": "2025-03-14T10:00:00", "date_unixtime": "1741946400"}
    return {"id": number, "type": "message", **sent, **NINA, "text": text, **fields}


def telegram(*messages):
    chat = {"name": "7A", "type": "private_supergroup", "id": 7, "messages": messages}
    return json.dumps(chat, ensure_ascii=False, indent=1)


def test_01_a_narrow_space_before_pm(read):
    rows = read("3/14/25, 4:05\u202fPM - Oksana: x = 7").rows
    assert rows == [("Oksana", "2025-03-14 16:05:00", "x = 7")]


def test_02_a_no_break_space_within_the_day_period(read):
    rows = read("14/3/2025 6:40 p.\u00a0m. - Inés: 3/4").rows
    assert rows == [("Inés", "2025-03-14 18:40:00", "3/4")]


def test_03_a_direction_mark_before_the_header(read):
    first, second = read(
        "[14.03.25, 10:00:00] Ніна: №5\n\u200e[14.03.25, 10:02:00] Остап: \u200eзображення відсутнє"
    ).messages
    assert (first.text, second.author.name, second.text) == ("№5", "Остап", "")
    assert second.media == "photo"


def test_04_an_ios_notice_has_an_author(read):
    notice = read("[14.03.2025, 08:00:00] Algebra 8B: \u200eNina added Ostap").only
    assert notice.system
    assert "Algebra 8B" not in [person.name for person in (notice.author, *notice.named)]


def test_05_senders_with_tildes_and_dashes(read):
    found = read(
        "[3/14/25, 09:00:01] ~\u202fTaras: 12 : 4 = 3\n[3/14/25, 09:00:30] Nina - maths: yes"
    )
    said = [(name, text) for name, _, text in found.rows]
    assert said == [("Taras", "12 : 4 = 3"), ("Nina - maths", "yes")]


def test_06_the_year_comes_first(read):
    assert f"{read('2025/03/04, 11:15 - Lerato: done').only.time:%d %m %Y}" == "04 03 2025"


def test_07_a_later_line_settles_the_date_order(read):
    found = read("04/03/25, 09:00 - Ada: a\n04/15/25, 09:00 - Ben: b")
    assert [(m.time.day, m.time.month) for m in found.messages] == [(3, 4), (15, 4)]


def test_08_the_edit_marker(read):
    message = read("14/03/2025, 12:00 - Ivo: 2 < x < 5 <This message was edited>").only
    assert (message.text, bool(message.edited_at)) == ("2 < x < 5", True)


def test_09_an_illegal_escape(read):
    export = telegram(post(1, "TEXT")).replace("TEXT", r"a\x0Bb and \\x01")
    assert read(export).texts == ["a\x0bb and \\x01"]


def test_10_an_unquoted_path(read):
    emoji = {"type": "custom_emoji", "text": "✅", "document_id": "PATH"}
    export = telegram(post(1, [emoji]), post(2, "later"))
    assert read(export.replace('"PATH"', "stickers/tick (3).webp")).texts == ["✅", "later"]


def test_11_an_account_is_not_one_chat(read):
    account = {
        "chats": {"list": [{"name": "7A", "messages": []}]},
        "left_chats": {"list": [{"name": "6A", "messages": []}]},
    }
    assert read(account).titles == ["7A", "6A"]


def test_12_a_chat_without_a_name(read):
    found = read({"type": "saved_messages", "id": 5, "messages": []})
    assert (found.messages, [bool(title) for title in found.titles]) == ([], [True])


def test_13_a_clock_change(read):
    first, second = read(
        telegram(
            post(1, date="2024-10-27T03:50:00", date_unixtime="1729990200"),
            post(2, date="2024-10-27T03:10:00", date_unixtime="1729991400"),
        )
    ).messages
    assert second.time - first.time == timedelta(minutes=20)


def test_14_a_reaction_sets_edited_and_is_still_a_verdict(folder):
    chat = json.loads(telegram_export("Ніна: №1. Розв'яжіть 2x=8.\nОстап: x=4 {Ніна 👍}"))
    solution = chat["messages"][1]
    solution["edited"] = solution["reactions"][0]["recent"][0]["date"] = "2025-10-01T10:05:00"
    with ChatImport(
        [folder({"result.json": chat})], KEY, ImportOptions(teachers=["Ніна"])
    ) as found:
        assert [(row.solution, row.result) for row in found.rows()] == [("x=4", True)]


def test_15_topics_that_nothing_names(read):
    opening = post(20, "", type="service", action="topic_created", title="Дроби")
    export = telegram(opening, post(21, reply_to_message_id=20), post(22, reply_to_message_id=21))
    found = [(message.topic, message.reply_to) for message in read(export).messages[1:]]
    assert found == [("Дроби", None), ("Дроби", "21")]


@pytest.mark.parametrize(
    ("title", "time", "zone_known"),
    [
        ("15.01.2025 09:30:00 UTC+02:00", datetime(2025, 1, 15, 7, 30, tzinfo=UTC), True),
        ("15.01.2020 09:30:00", datetime(2020, 1, 15, 9, 30, tzinfo=UTC), False),
    ],
)
def test_16_an_html_date_with_and_without_an_offset(read, title, time, zone_known):
    page = f"""<!DOCTYPE html><html><body><div class="page_wrap"><div class="history">
        <div class="message default clearfix" id="message1"><div class="body">
        <div class="pull_right date details" title="{title}">09:30</div>
        <div class="from_name">Ніна</div><div class="text">x</div></div></div>
        </div></div></body></html>"""
    message = read(page, "messages.html").only
    assert (message.time, message.zone_known) == (time, zone_known)


SLACK_DAY = [
    {"type": "message", "user": "USLACKBOT", "ts": "1741942800.000100", "text": "Quiz at ten"}
]


@pytest.mark.parametrize("flagged", [True, False])
def test_17_a_cyrillic_channel_folder(zipped, read_path, flagged):
    # Python flags every name that is not ASCII, so the unflagged one is put in afterwards.
    name = "геометрія"
    written = name if flagged else "x" * len(name.encode())
    files = {"users.json": [], f"{written}/2025-03-14.json": SLACK_DAY}
    path = zipped(files, method=zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(written.encode(), name.encode()))
    assert read_path(path).titles == [name]


def test_18_a_sender_who_is_not_listed(folder, read_path):
    message = read_path(folder({"users.json": [], "general/2025-03-14.json": SLACK_DAY})).only
    assert (message.text, message.author.is_bot) == ("Quiz at ten", True)


def test_19_a_discord_forward(read):
    forward = {
        "id": "9",
        "type": "Default",
        "timestamp": "2025-03-14T10:00:00+00:00",
        "author": {"id": "1", "name": "nina"},
        "content": "",
        "reference": {"type": "Forward", "messageId": "3"},
    }
    heading = {"guild": {"id": "1", "name": "School"}, "channel": {"id": "2", "name": "maths"}}
    whole = forward | {"forwardedMessage": {"content": "Solve 5x=20"}}
    message = read(heading | {"messages": [whole]}).only
    assert (message.text, message.forwarded, message.reply_to) == ("Solve 5x=20", True, None)
    assert "forward" in str(read(heading | {"messages": [forward]}).warnings)


def test_20_vibers_second_dialect(read):
    row = '="14/03/2015"\t16:20:05\t="Леся"\t="+380000000000"\t"x = 2,5"'
    assert read(row).rows == [("Леся", "2015-03-14 16:20:05", "x = 2,5")]
