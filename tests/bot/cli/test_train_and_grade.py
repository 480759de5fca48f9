import json
import subprocess
import sys

import pytest

from bot.cli.evaluator_folder import file_name
from evaluator import MAX_TEXT_LENGTH
from tests.support.command_line import run_mathmark
from tests.support.toy_methods import toy_methods  # noqa: F401

SUM = {"problem": "sum", "statement": "Ann has 2 pears and buys 3. How many now?", "answer": "5"}


def lines(*rows):
    return "".join(json.dumps(SUM | row) + "\n" for row in rows)


@pytest.fixture
def mathmark(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "learn.jsonl").write_text(
        lines({"solution": "2 + 3 = 5", "result": 1}, {"solution": "2 * 3 = 6", "result": 0})
    )
    return lambda line, *rows: run_mathmark(capsys, *line.split(), stdin=lines(*rows))


def test_a_verdict_has_the_documented_fields(mathmark):
    run = mathmark("grade - --json --method contains", {"solution": "😀 2+3=5"}, {"solution": "6"})
    point = {"span": [6, 7], "text": "5", "sign": 1, "weight": 2, "kind": "right_answer"}
    common = {"problem": "sum", "sure": True, "unsure_because": None, "diagnosis": None}
    assert run.objects == [
        common | {"score": 1, "p_correct": 0.98, "mistake": None, "key_points": [point]},
        common | {"score": 0, "p_correct": 0.02, "mistake": [0, 1], "key_points": []},
    ]
    assert (run.code, run.err) == (0, "")


def test_stored_evaluators_grade_as_fresh_ones_do(mathmark):
    rows = [{"solution": "2 + 3 = 5 pears"}, {"solution": "2 * 3 = 6 pears"}]
    assert "sum: 1 correct and 1 incorrect labels" in mathmark("train learn.jsonl -o out").out
    stored = mathmark("grade - --evaluators out --json", *rows).objects
    assert stored == mathmark("grade - --train learn.jsonl --json", *rows).objects
    assert [verdict["score"] for verdict in stored] == [1, 0]


def test_the_results_of_graded_rows_are_never_learnt_from(mathmark):
    run = mathmark("grade - --json --method remembers", {"solution": "5", "result": 1})
    assert not run.objects[0]["sure"]


def test_without_training_each_row_is_graded_by_its_own_key(mathmark):
    rows = [{"solution": "6"}, {"solution": "6", "answer": "6"}]
    run = mathmark("grade - --json --method contains", *rows)
    assert [verdict["score"] for verdict in run.objects] == [0, 1]


def test_the_key_may_come_from_the_training_rows(mathmark):
    row = {"solution": "5", "statement": None, "answer": None}
    assert mathmark("grade - --train learn.jsonl --json --method contains", row).objects[0]["score"]


def test_stored_settings_hold_until_a_flag_changes_them(mathmark):
    mathmark("train learn.jsonl -o out --method contains --target-agreement 0.99")
    grade, row = "grade - --evaluators out --json", {"solution": "5"}
    assert not mathmark(grade, row).objects[0]["sure"]
    assert mathmark(f"{grade} --target-agreement 0.9", row).objects[0]["sure"]
    assert mathmark(f"{grade} --method remembers", row).objects[0]["p_correct"] == 0.5


def test_a_missing_or_outdated_evaluator_is_reported(mathmark):
    mathmark("train learn.jsonl -o out --method contains")
    rows = [{"problem": "new", "solution": "5"}, {"answer": "6", "solution": "5"}]
    run = mathmark("grade - --evaluators out --json --method contains", *rows)
    assert [verdict["score"] for verdict in run.objects] == [1, 1]
    assert "no evaluator for 'new'" in run.err
    assert "'sum' was not trained with this answer" in run.err


def test_any_id_is_stored_inside_the_folder_and_found_again(mathmark, tmp_path):
    ids = ["../up", "a/b", "a_b", "Sum", "sum", "con", "№3", "№4", "x" * 400, ".."]
    rows = [{"problem": name, "solution": name, "result": 1} for name in ids]
    mathmark("train - -o out --method remembers", *rows)
    assert len({path.name.lower() for path in (tmp_path / "out").iterdir()}) == len(ids)
    assert all(
        verdict["sure"] for verdict in mathmark("grade - --evaluators out --json", *rows).objects
    )
    assert file_name("con") != "con.json"


def test_an_over_long_row_is_refused_and_the_others_are_graded(mathmark):
    rows = [{"solution": "5"}, {"solution": "5" * (MAX_TEXT_LENGTH + 1)}, {"solution": "6"}]
    run = mathmark("grade - --json --method contains", *rows)
    assert [(verdict["sure"], "error" in verdict) for verdict in run.objects] == [
        (True, False),
        (False, True),
        (True, False),
    ]
    assert run.code == 2
    assert run.err.count("\n") == 1
    assert "standard input, line 2: the solution has 20,001 characters" in run.err


@pytest.mark.parametrize(
    "row", [{"solution": "crash"}, {"problem": "b", "statement": "unfittable", "solution": "5"}, {}]
)
def test_a_row_that_cannot_be_graded_goes_to_the_teacher(mathmark, row):
    run = mathmark("grade - --json --method contains", row, {"solution": "5"})
    assert [verdict["sure"] for verdict in run.objects] == [False, True]
    assert run.code == 0
    assert "warning: standard input, line 1" in run.err


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        (
            [{"solution": f"{n}7", "result": 1} for n in "+="],
            "contradict the answer '5' and point to '7'",
        ),
        ([{}, {"answer": "6"}], "line 2: problem 'sum' has another answer above"),
        ([{}, {"problem": "Sum."}], "'sum' and 'Sum.' count as two problems"),
        ([{"solution": "5" * 20_001, "result": 1}], "line 1: the label is left out"),
    ],
)
def test_training_warns_of_doubtful_rows(mathmark, rows, warning):
    run = mathmark("train - -o out --method contains", *rows)
    assert run.code == 0
    assert warning in run.err


def test_readable_output_shows_a_pupils_text_as_text(mathmark, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    out = mathmark(
        "grade - --method contains", {"solution": "[/b] :cat: \x1b[2J 5", "result": 1}
    ).out
    assert "✅ correct" in out
    assert "[/b] :cat:  [2J \x1b[1;32m5" in out
    assert "+ right answer: 5" in out
    assert "1 correct, 0 incorrect, 0 for the teacher." in out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("grade gone.csv", "cannot read gone.csv"),
        ("grade learn.jsonl --method magic", "no method 'magic'"),
        ("grade learn.jsonl --train learn.jsonl --evaluators .", "give only one"),
        ("grade learn.jsonl --evaluators gone", "gone is not a folder"),
        ("grade learn.jsonl --evaluators .", "sum.json: The evaluator is not valid JSON"),
        ("grade learn.jsonl --target-agreement 97", "from 0.5 to 1"),
        ("grade - --train -", "only once"),
        ("train learn.jsonl -o learn.jsonl", "give -o a folder"),
        ("train - -o out", "no rows to train on"),
    ],
)
def test_bad_input_exits_2_with_one_message(mathmark, tmp_path, line, message):
    (tmp_path / "sum.json").write_text("{")
    run = mathmark(line)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert message in run.err


@pytest.mark.parametrize("flags", [["--json"], []])
def test_output_survives_an_ascii_locale(flags, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    row = lines({"problem": "груші", "solution": "2 + 3 = 5 груш"}).encode()
    command = [sys.executable, "-m", "bot", "grade", "-", *flags]
    out = subprocess.run(command, input=row, capture_output=True, check=True).stdout.decode()
    assert ("груші" if flags else "for the teacher") in out
