"""`mathmark insights`."""

import json

from tests.support.command_line import run_mathmark

FARM = "A farm has 84 sheep and 17 goats. It sells 29 sheep. How many sheep are left?"
SHELF = "На полиці було 73 книжки і 18 журналів. Забрали 26 книжок. Скільки книжок залишилося?"
ROWS = [
    {"problem": "farm", "statement": FARM, "solution": "84 - 29 = 55", "result": 1, "answer": "55"},
    {"problem": "farm", "statement": FARM, "solution": "84 + 17 - 29 = 72", "result": 0},
    {"problem": "farm", "statement": FARM, "solution": "84 + 17 = 101, 101 - 29 = 72"},
    {"problem": "shelf", "statement": SHELF, "answer": "47"},
    {"problem": "proof", "statement": "Prove that \x1b[2J zero is even."},
]


def insights(capsys, rows, *flags):
    return run_mathmark(capsys, "insights", "-", *flags, stdin="\n".join(map(json.dumps, rows)))


def test_json_keeps_the_contract(capsys):
    farm, shelf, proof = insights(capsys, ROWS, "--json").objects
    assert farm["group"] == shelf["group"] != proof["group"]
    assert farm["irrelevant"] == [
        {"span": [24, 32], "text": "17 goats", "source": "solutions", "guessed": False}
    ]
    assert farm["similar"][0]["problem"] == "shelf"
    assert ["17 goats", "18 журналів"] in farm["similar"][0]["pairs"]
    assert (farm["ideal"], farm["ideal_generated"]) == ("84 - 29 = 55", False)
    assert (shelf["ideal"], shelf["ideal_generated"]) == ("73 - 26 = 47", True)
    assert [(m["count"], m["example"]) for m in farm["mistakes"]] == [(2, "84 + 17 - 29 = 72")]
    assert [proof[key] for key in ("irrelevant", "similar", "ideal", "mistakes")] == [
        [],
        [],
        None,
        [],
    ]


def test_a_person_gets_sentences(capsys):
    out = insights(capsys, ROWS).out
    for said in (
        "Not needed: 17 goats",
        "generated from",
        "Subtraction: farm, shelf",
        "Not enough yet",
    ):
        assert said in out
    assert "\x1b" not in out


def test_an_empty_bank_is_not_enough_yet(capsys):
    outcome = insights(capsys, [], "--json")
    assert (outcome.code, outcome.out) == (0, "")
    assert "not enough yet" in outcome.err


def test_an_overlong_statement_is_refused_by_its_line(capsys):
    outcome = insights(capsys, [ROWS[0], {"statement": "word " * 5000}])
    assert outcome.code == 2
    assert "line 2" in outcome.err
