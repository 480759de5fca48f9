"""The outside model as a `bench` method."""

import pytest

from evaluator import Problem
from evaluator.rows import Row, write_rows
from tests.support.command_line import run_mathmark
from tests.support.outside import Reply, opinion, serve_model


@pytest.fixture
def bench(capsys, tmp_path):
    problem = Problem("Add 2 and 3.", "5", id="sum")
    write_rows([Row(problem, "3+2=5", True)], tmp_path / "sums/learn.jsonl")
    labels = {"2+3=5": True, "five": True, "2 and 3 make 5": True, "2*3=6": False}
    write_rows([Row(problem, *label) for label in labels.items()], tmp_path / "sums/test.jsonl")
    options = ("-m", "outside", "--labels", "all", "--json")
    return lambda: run_mathmark(capsys, "bench", tmp_path / "sums", *options)


@pytest.mark.parametrize(
    ("reply", "accuracy"), [(opinion("correct"), 0.75), (Reply(status=429), 0.25)]
)
def test_its_opinions_are_scored_and_never_sure(bench, monkeypatch, reply, accuracy):
    with serve_model() as model:
        model.replies = [reply]
        monkeypatch.setenv("MATHMARK_OUTSIDE_URL", model.url)
        monkeypatch.setenv("MATHMARK_OUTSIDE_MODEL", "small")
        measured = bench().objects[0]
    assert (measured["accuracy"], measured["sure"]) == (accuracy, 0)


def test_without_an_endpoint_it_says_which_variables_to_set(bench, monkeypatch):
    monkeypatch.delenv("MATHMARK_OUTSIDE_URL", raising=False)
    run = bench()
    assert run.code == 2
    assert "MATHMARK_OUTSIDE_URL" in run.err
