"""A verdict may be for a text that the export does not hold. Then nothing gets its label."""

import json

import pytest

from importers import ChatImport, ImportOptions
from tests.support.chats import KEY, import_script, telegram_export

PENS = "Ms Vale: Q1. Twelve pens cost 84 pence. How much do 15 pens cost?\n"
ANN = "Ann Hill: 84/12=7, 7*15=105"


@pytest.mark.parametrize(
    ("verdict", "edited", "result"),
    [("Wrong", "09:30:00", None), ("Wrong", "09:01:20", False), ("Correct", "09:30:00", True)],
)
def test_a_solution_edited_after_its_verdict(tmp_path, verdict, edited, result):
    chat = json.loads(telegram_export(f"{PENS}{ANN}\nMs Vale >1: {verdict}"))
    chat["messages"][1]["edited"] = f"2025-10-01T{edited}"
    path = tmp_path / "result.json"
    path.write_text(json.dumps(chat))
    with ChatImport([path], KEY, ImportOptions(teachers=["Ms Vale"])) as found:
        [row] = found.rows()
    assert row.result is result
    assert ("doubt" in row.extra) == (result is None)


@pytest.mark.parametrize(
    ("rest", "result"),
    [
        (" <This message was edited>\nMs Vale: Wrong", None),
        (" <This message was edited>\n1 09:30 Ms Vale: Wrong", False),
        ("\nBen Ross: This message was deleted\nMs Vale: Wrong", None),
        ("\nBen Ross: PTT-20251001-WA0001.opus (file attached)\nMs Vale: Wrong", None),
        ("\nBen Ross: This message was deleted\nMs Vale: Ann, wrong", False),
        ("\nBen Ross: STK-20251001-WA0001.webp (file attached)\nMs Vale: Wrong", False),
        ("\nMs Vale: This message was deleted\nMs Vale: Wrong", False),
    ],
)
def test_what_whatsapp_leaves_out(tmp_path, rest, result):
    [row], _ = import_script(tmp_path, PENS + ANN + rest, whatsapp=True, teachers=["Ms Vale"])
    assert row.result is result
