"""Each app's markup and markers leave the mathematics as it was meant."""

import json

import pytest

from benchmarks.outside_data import outside_data
from importers import ChatImport, ImportOptions
from importers.formats import open_export
from importers.formats.discord_markup import plain_text
from importers.formats.telegram.rich_message import rich_text
from tests.support.chats import KEY

REPORTED = outside_data("exports", "reported")


@pytest.mark.parametrize(
    ("raw", "plain"),
    [
        (r"7 \* 9 = ||63||", "7 * 9 = 63"),
        ("**63**, because *7* nines", "63, because 7 nines"),
        ("3**2+4**2=25 and 2*3*4", "3**2+4**2=25 and 2*3*4"),
        ("|x-1| = |x+3|", "|x-1| = |x+3|"),
        ("||x-1|-|x|| = 1", "||x-1|-|x|| = 1"),
        (r"||\|x\| = 2||", "|x| = 2"),
        ("`a*b*c` and ```\n**2**\n```", "a*b*c and **2**"),
        ("x_1 + x_2 = 5\n> 3", "x_1 + x_2 = 5\n> 3"),
        ("~~62~~ 63", "63"),
    ],
)
def test_discord_markdown(raw, plain):
    assert plain_text(raw) == plain


def test_a_rich_message_keeps_powers_formulas_and_lists():
    def plain(text):
        return {"type": "plain", "text": text}

    power = [plain("2"), {"type": "superscript", "text": plain("n+1")}, plain(" and 5")]
    power += [{"type": "superscript", "text": plain("3")}, {"type": "strike", "text": plain("7")}]
    blocks = [
        {"type": "paragraph", "text": {"type": "concat", "text": power}},
        {"type": "math", "formula": r"\frac{1}{2}"},
        {"type": "list", "items": [{"num": "1.", "text": plain("Add")}, {"text": plain("Halve")}]},
    ]
    assert rich_text({"blocks": blocks}) == "2^(n+1) and 5³\n$\\frac{1}{2}$\n1) Add\nHalve"


def test_an_unreadable_rich_message_is_warned_of(tmp_path):
    message = {"id": 1, "date_unixtime": "9", "from_id": "user1", "rich_message": {"new": 1}}
    path = tmp_path / "result.json"
    path.write_text(json.dumps({"name": "7B", "messages": [message]}))
    with ChatImport([path], KEY) as found:
        assert "rich messages" in found.report.warnings[0]


@pytest.mark.parametrize(
    ("last_words", "result"),
    [("Voice message", None), ("Фотосообщение", None), ("7 + 9 = 16 pens", True)],
)
def test_vibers_words_for_media_are_no_text(tmp_path, last_words, result):
    lines = [
        "Me,+380(null),Problem 1. A box holds 7 red and 9 blue pens. How many pens are in it?",
        "Ada Finch,+447700900123,7 + 9 = 16",
        f"Ada Finch,+447700900123,{last_words}",
        "Me,+380(null),Correct",
    ]
    path = tmp_path / "chat.csv"
    path.write_text(
        "".join(f"20/03/2025,09:0{2 * n}:00,{x}\n" for n, x in enumerate(lines)), "utf-8"
    )
    with ChatImport([path], KEY, ImportOptions(teachers=["Me"])) as found:
        assert [row.result for row in found.rows()] == [result]


@pytest.mark.skipif(not REPORTED.exists(), reason="needs MATHMARK_DATA")
@pytest.mark.parametrize(
    ("name", "teachers", "statement", "solution", "result"),
    [
        ("viber-null-phone-1.csv", ["Me"], "14 jars", "14 * 6 = 84", True),
        ("viber-photo-marker-1.csv", ["Greta Holm"], "14 jars", "14 + 6 = 20", None),
        ("viber-photo-marker-2.csv", ["Greta Holm"], "72", "72 - 8 = 64", None),
        ("telegram-rich-1.json", ["Greta Holm"], "14 jars", "14 * 6 = 84", True),
        ("telegram-rich-3.json", ["Greta Holm"], "3⁴", "81 - 7 = 74", True),
        ("discord-markdown-1.json", ["Greta Holm"], "14 jars", "14 * 6 = 84", True),
        ("telegram-wrong-problem.json", ["Ніна Вовк", "Остап Лан"], "Батько", "3) 4х+9", False),
    ],
)
def test_the_reported_files(name, teachers, statement, solution, result):
    with ChatImport([REPORTED / name], KEY, ImportOptions(teachers=teachers)) as found:
        [row] = [row for row in found.rows() if statement in row.problem.statement]
    assert (row.solution[: len(solution)], row.result) == (solution, result)


@pytest.mark.parametrize(
    ("pieces", "html", "typed"),
    [
        (["😔x+2)❤️5"], "😔x+2)❤️5", "3(x+2)<35"),
        (
            ["3", {"type": "bold", "text": "2+4"}, "2=25"],
            "3<strong>2+4</strong>2=25",
            "3**2+4**2=25",
        ),
        (["221-101=120❤️"], "221-101=120❤️", "221-101=120❤️"),
    ],
)
def test_what_telegrams_apps_rewrote_is_undone(tmp_path, pieces, html, typed):
    message = {"id": 1, "date_unixtime": "9", "from_id": "user1", "text": pieces}
    (tmp_path / "result.json").write_text(json.dumps({"name": "7B", "messages": [message]}))
    page = f"""<!DOCTYPE html><html><head><title>Exported Data</title></head><body>
        <div class="page_wrap"><div class="page_body chat_page"><div class="history">
        <div class="message default clearfix" id="message1"><div class="body">
        <div class="pull_right date details" title="01.10.2025 09:00:00 UTC+00:00">09:00</div>
        <div class="from_name">Ada</div><div class="text">{html}</div></div></div></div></div></div>
        </body></html>"""
    (tmp_path / "messages.html").write_text(page, "utf-8")
    for name in ("result.json", "messages.html"):
        with open_export(tmp_path / name) as export:
            assert [each.text for each in export.messages()] == [typed]
