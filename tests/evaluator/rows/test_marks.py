import io

import pytest

from evaluator import InputError, Label, Problem
from evaluator.model import RubricItem
from evaluator.rows import Row, dump_rows, labels_by_problem, parse_rows

RUBRIC = (RubricItem("an example", 1), RubricItem("no: the estimate #2", 1.5))
PROBLEM = Problem("Prove it", id="p", rubric=RUBRIC)
ROWS = [
    Row(PROBLEM, "half", False, max_points=2.5, points=1, met=(True, False)),
    Row(PROBLEM, "unsure", None, max_points=2.5, met=(True, None)),
]


@pytest.mark.parametrize("form", ["jsonl", "csv", "tsv", "yaml"])
def test_points_and_rubrics_read_back_unchanged(form):
    file = io.BytesIO()
    dump_rows(ROWS, file, form)
    assert parse_rows(file.getvalue(), f"a.{form}") == ROWS


def test_a_rubric_typed_once_in_a_cell_serves_every_row():
    text = 'problem;solution;rubric;met\np;a;"example (2 points)\nestimate";1 0\np;b;;1,1\n'
    rows = parse_rows(text.encode(), "a.csv")
    assert rows[1].problem.rubric == (RubricItem("example", 2), RubricItem("estimate", 1))
    assert labels_by_problem(rows)["p"] == [
        Label("a", False, (True, False)),
        Label("b", True, (True, True)),
    ]


@pytest.mark.parametrize(
    ("header", "cells", "marks"),
    [
        ("Mark", "1", (True, None, None)),
        ("Mark", "2/3", (False, 2, 3)),
        ("Оцінка;Максимум балів", "3;3", (True, 3, 3)),
        ("points;max_points", "1,5;3", (False, 1.5, 3)),
        ("points", "2", (None, 2, None)),
    ],
)
def test_only_full_points_are_correct(header, cells, marks):
    (row,) = parse_rows(f"problem;solution;{header}\np;a;{cells}\n".encode(), "a.csv")
    assert (row.result, row.points, row.max_points) == marks


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ('"points": 4, "max_points": 3', "`points` is 4, but the problem is worth 3"),
        ('"points": 2, "max_points": 3, "result": 1', "1 only for full points"),
        ('"points": -1', "write a number"),
        ('"max_points": 0', "give a positive number"),
        ('"mark": 7', "add `max_points`"),
        ('"rubric": [{"points": 2}]', "`rubric` must be a list of items"),
        ('"rubric": ["a", "b"], "met": [1]', "`met` has 1 marks, but the rubric has 2"),
        ('"rubric": ["a"], "met": [2]', "`met` is '2'"),
    ],
)
def test_marks_that_cannot_be_right_are_refused(fields, message):
    with pytest.raises(InputError, match=message):
        parse_rows(f'{{"problem": "p", "solution": "a", {fields}}}'.encode(), "a.jsonl")
