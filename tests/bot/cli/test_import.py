import json
import zipfile

import pytest

from evaluator.rows import read_rows
from tests.support.chats import telegram_export, whatsapp_export
from tests.support.command_line import run_mathmark
from tests.support.pages import needs_photos, photo

CHAT = """
    Nina Frost: Q1. Solve 5x + 3 = 38.
    Ostap Reed: =35/5, x=7 by the Zorblax trick
    Nina Frost: Correct, Ostap
    Lena Marsh: x = 41/5
    Nina Frost: hmpf
    Lena Marsh: see you tomorrow, Ostap
"""


@pytest.fixture
def chat(tmp_path):
    path = tmp_path / "chat.txt"
    path.write_bytes(whatsapp_export(CHAT))
    return path


@pytest.fixture
def mathmark(capsys):
    return lambda *arguments: run_mathmark(capsys, "import", *arguments)


def test_rows_go_to_standard_output_and_the_report_to_standard_error(mathmark, chat):
    done = mathmark(chat)
    assert [(row["statement"], row["result"]) for row in done.objects] == [
        ("Solve 5x + 3 = 38.", 1),
        ("Solve 5x + 3 = 38.", None),
    ]
    assert set(done.objects[0]) == {
        *("problem", "statement", "solution", "result", "author", "label_source")
    }
    assert "Took Nina Frost for a teacher: set 1 problem(s) and gave 1 verdict(s)" in done.err
    assert "1  chatter" in done.err
    assert "are not names: Zorblax." in done.err
    assert "Zorblax" not in mathmark(chat, "--hide", "Zorblax").out


def test_pseudonyms_follow_the_key(mathmark, chat, tmp_path):
    first, again, other = (
        mathmark(chat),
        mathmark(chat),
        mathmark(chat, "--key-file", tmp_path / "k"),
    )
    assert first.out == again.out
    assert first.objects[0]["author"] != other.objects[0]["author"]


def test_the_config_adds_vocabulary(mathmark, chat, tmp_path):
    config = tmp_path / "school.yaml"
    config.write_text("imports:\n  incorrect: [hmpf]\n  key_file: school.key\n")
    assert [row["result"] for row in mathmark(chat, "--config", config).objects] == [1, 0]
    assert (tmp_path / "school.key").exists()


def test_messages_are_anonymised(mathmark, chat):
    messages = mathmark(chat, "--messages").objects
    assert len(messages) == 6
    assert messages[-1] == {
        "author": messages[3]["author"],
        "time": "2025-10-01T09:05:00",
        "text": f"see you tomorrow, {messages[1]['author']}",
        "system": False,
    }


def test_csv_is_safe_in_a_spreadsheet_and_reads_back(mathmark, chat, tmp_path):
    output = tmp_path / "rows.csv"
    assert mathmark(chat, "-o", output).out == ""
    assert '"=35' not in output.read_text("utf-8")
    assert read_rows(output)[0].solution.startswith("=35/5")


def test_overlapping_exports_give_each_solution_once(mathmark, chat, tmp_path):
    with zipfile.ZipFile(tmp_path / "again.zip", "w") as packed:
        packed.write(chat, "_chat.txt")
    assert mathmark(chat, tmp_path / "again.zip").out == mathmark(chat).out


def test_one_chat_of_an_account_is_chosen(mathmark, tmp_path):
    chats = [json.loads(telegram_export(CHAT.replace("38", n), f"Year {n}")) for n in "78"]
    chats[1]["id"] += 1
    path = tmp_path / "result.json"
    path.write_text(json.dumps({"chats": {"list": chats}}))
    rows = mathmark(path, "--chat", "Year 8").objects
    assert {row["statement"] for row in rows} == {"Solve 5x + 3 = 8."}


def test_a_truncated_export_gives_what_precedes_the_break(mathmark, tmp_path):
    whole = telegram_export(CHAT)
    (tmp_path / "result.json").write_bytes(whole[: whole.index(b"41/5")])
    done = mathmark(tmp_path / "result.json")
    assert (done.code, [row["result"] for row in done.objects]) == (0, [1])
    assert "warning" in done.err


def test_an_unsettled_date_order_is_reported_and_can_be_set(mathmark, chat):
    chat.write_text("04/03/25, 09:00 - Ada: hi\n")
    assert "--date-order" in mathmark(chat, "--messages").err
    [message] = mathmark(chat, "--messages", "--date-order", "mdy").objects
    assert message["time"].startswith("2025-04-03")


def test_a_chat_without_a_teacher_says_so(mathmark, chat):
    chat.write_text("2025/03/04, 09:00 - Ada: 2+2=4\n")
    done = mathmark(chat)
    assert (done.code, done.out) == (0, "")
    assert "--teacher" in done.err


def test_bad_input_loses_nothing(mathmark, chat, tmp_path):
    output, other = tmp_path / "rows.jsonl", tmp_path / "notes.txt"
    output.write_text("earlier")
    other.write_text("just some notes")
    for arguments, complaint in (
        ((other, "-o", output), "WhatsApp"),
        ((chat, "-o", output, "--teacher", "Mr Nobody"), "Nina Frost"),
        ((chat, "-o", chat), "also an input"),
    ):
        done = mathmark(*arguments)
        assert (done.code, complaint in done.err) == (2, True), done.err
    assert (output.read_text(), chat.read_bytes()) == ("earlier", whatsapp_export(CHAT))


@needs_photos
def test_photos_are_read_on_request(mathmark, tmp_path):
    script = "Nina: Q1. Find 48 minus 29.\n" + "Ostap >1: [photo]\nNina >1: +\nLena >3: [photo]"
    (tmp_path / "result.json").write_bytes(telegram_export(script))
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "photo_2.jpg").write_bytes(photo("48 - 29 = 19"))
    (tmp_path / "photos" / "photo_4.jpg").write_bytes(b"not a picture")
    assert "2  solutions in photos" in mathmark(tmp_path, "--teacher", "Nina").err
    done = mathmark(tmp_path, "--teacher", "Nina", "--photos")
    [row] = done.objects
    assert (row["solution"].replace(" ", ""), row["result"]) == ("48-29=19", 1)
    assert "1  solutions in photos" in done.err
