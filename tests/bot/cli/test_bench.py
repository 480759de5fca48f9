import json
import subprocess
import sys

import pytest

from benchmarks.outside_data import outside_data
from evaluator import Problem
from evaluator.rows import Row, write_rows
from tests.support.command_line import run_mathmark
from tests.support.toy_methods import toy_methods  # noqa: F401

OUTSIDE = outside_data()


@pytest.fixture
def bench(capsys, tmp_path, monkeypatch):
    """Six problems. The answer check is wrong on one solution in four."""
    monkeypatch.chdir(tmp_path)
    labels = {"2+3=5": True, "2*3=6": False, "3-2=1": False, "2*3=5": False}
    rows = [
        Row(Problem("Add 2 and 3.", "5", id=f"p{number}"), text, result)
        for number in range(6)
        for text, result in labels.items()
    ]
    for name in ("data/sums/learn.jsonl", "own.csv"):
        write_rows(rows, name)
    # Reworded, or every method would give a labelled text its label.
    reworded = [Row(row.problem, f"so {row.solution}", row.result) for row in rows]
    write_rows(reworded, "data/sums/test.csv")
    write_rows([Row(rows[0].problem)], "data/unsolved/test.jsonl")
    return lambda line: run_mathmark(capsys, "bench", *line.split())


def test_each_method_is_measured_at_each_label_count_and_replayed(bench):
    run = bench("data -m contains,remembers --labels 0,50,all --json")
    found = {(result["method"], result["labels"]): result for result in run.objects}
    assert [(*key, result.get("accuracy")) for key, result in found.items()] == [
        ("contains", 0, 0.75),
        ("remembers", 0, 0.75),
        ("contains", 4, 0.75),
        ("remembers", 4, 1),
        ("contains", None, None),
        ("remembers", None, None),
    ]
    assert found["remembers", 4]["intervals"]["accuracy_gap"] == [0.25, 0.25]
    assert found["contains", 0]["faithfulness"] == found["contains", 0]["invariance"] == 1
    assert found["contains", None]["wrong_per_100"] == 25
    assert found["remembers", None]["taps_per_100"] == 50, "each text comes twice"
    assert "unsolved has no labelled solutions" in run.err


def test_a_teachers_own_rows_are_never_graded_by_an_evaluator_that_saw_them(bench):
    (result,) = bench("own.csv -m remembers --labels all --quick --json").objects
    assert (result["rows"], result["labels"], result["sure"]) == (24, 4, 0)


def test_the_key_can_be_withheld(bench):
    (result,) = bench("data/sums -m contains --labels 0 --no-key --quick --json").objects
    assert "faithfulness" not in result
    assert result["macro_f1"] == round(6 / 7 / 2, 4)


def test_the_halves_share_the_problems_out(bench):
    line = "data/sums -m contains --labels 0 --quick --json --half"
    assert [bench(f"{line} {half}").objects[0]["problems"] for half in ("tuning", "held-out")] == [
        2,
        4,
    ]


def test_the_leaderboard_is_ranked_and_written(bench, tmp_path):
    out = bench("data/sums -m contains -m remembers --labels all -o report").out
    assert out.index("remembers") < out.index("0.750")
    report = tmp_path / "report"
    markdown = (report / "leaderboard.md").read_text()
    assert "| 4 | remembers | 1.000 [1.000, 1.000] | +0.250 [+0.250, +0.250] |" in markdown
    replay = markdown.partition("classroom replay")[2]
    assert replay.index("remembers") < replay.index("contains"), "agreement comes before taps"
    assert "(curves-1-sums.png)" in markdown
    assert (report / "curves-1-sums.png").read_bytes().startswith(b"\x89PNG")
    document = json.loads((report / "leaderboard.json").read_text())
    assert (document["format_version"], len(document["results"])) == (1, 4)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("gone", "cannot read gone"),
        ("data/unsolved", "has no labelled solutions"),
        ("own.csv -m contains,magic", "no method 'magic'"),
        ("own.csv --labels five", "give whole numbers"),
        ("own.csv -o own.csv", "give -o a folder"),
    ],
)
def test_bad_input_exits_2(bench, line, message):
    run = bench(line)
    assert (run.code, run.out) == (2, "")
    assert message in run.err


@pytest.mark.skipif(not (OUTSIDE / "score.py").exists(), reason="needs MATHMARK_DATA")
def test_the_figures_are_those_of_the_outside_scorer(bench):
    suite = OUTSIDE / "data" / "classroom"
    command = [OUTSIDE / "score.py", suite, "--labels=5", f"--command={sys.executable} -m bot"]
    outside = json.loads(subprocess.check_output([sys.executable, *command]))
    del outside["seconds"]
    (ours,) = bench(f"{suite} -m hybrid --labels 5 --quick --json").objects
    assert {name: ours.get(name) for name in outside} == pytest.approx(outside, abs=2e-4)


def test_a_crash_is_counted_and_reported(bench):
    write_rows([Row(Problem("?", "5"), text, True) for text in ("5", "crash")], "crash.csv")
    run = bench("crash.csv -m contains --labels 0 --json")
    assert [result["failed"] for result in run.objects] == [1, 1]
    assert "contains could not grade 1 of the solutions in crash.csv" in run.err
