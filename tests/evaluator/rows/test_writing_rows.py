import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluator import InputError, Problem
from evaluator.rows import Row, atomic_write, dump_rows, parse_rows, read_rows, write_rows

PROBLEM = Problem("Коли?", "1:30", "no", id="1.10")


def dumped(rows, form):
    file = io.BytesIO()
    dump_rows(rows, file, form)
    return file.getvalue()


@pytest.mark.parametrize("name", ["a.jsonl", "a.jsonl.gz", "a.csv", "a.tsv", "a.yaml", "a"])
def test_rows_read_back_unchanged(tmp_path, name):
    rows = [
        Row(PROBLEM),
        Row(PROBLEM, '-5; "so"\r\n=2', False, "P-7f3a9c", extra={"label_source": "reply"}),
        Row(PROBLEM, image=tmp_path / "new" / "pages" / "1.jpg"),
    ]
    write_rows(rows, tmp_path / "new" / name)
    assert read_rows(tmp_path / "new" / name) == rows


@given(
    st.sampled_from(["jsonl", "csv", "yaml"]),
    (st.text(min_size=1) | st.text("'=+-@\t\r\n\",; #1\x85", min_size=1)).filter(str.strip)
    | st.sampled_from(["2-Jan", "'2-Jan", "#NAME?", "null"]),
)
def test_any_solution_reads_back_unchanged(form, text):
    rows = [Row(PROBLEM, text, True)]
    assert parse_rows(dumped(rows, form), f"a.{form}") == rows


@pytest.mark.parametrize("text", ["=1+1", "+2", "-5", "@me", " =1", "\t=1"])
def test_csv_keeps_text_from_becoming_a_formula(text):
    _, cells = csv.reader(io.StringIO(dumped([Row(PROBLEM, text)], "csv").decode("utf-8-sig")))
    assert f"'{text}" in cells


def test_the_fields_of_a_written_row(tmp_path):
    write_rows(
        [Row(Problem("2+2?"), image=tmp_path / "in" / "1.png")], tmp_path / "out" / "a.jsonl"
    )
    fields = json.loads((tmp_path / "out" / "a.jsonl").read_text())
    assert fields.pop("problem") == parse_rows(b"statement\n2+2?", "a.csv")[0].problem.id
    assert fields == {"statement": "2+2?", "image": "../in/1.png", "result": None}


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    def failing():
        yield Row(PROBLEM)
        raise RuntimeError

    path = tmp_path / "a.jsonl"
    path.write_text("old")
    with pytest.raises(RuntimeError):
        write_rows(failing(), path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


def test_replacing_keeps_a_link_and_private_permissions(tmp_path):
    path, link = tmp_path / "real", tmp_path / "link"
    path.touch(mode=0o600)
    link.symlink_to(path)
    with atomic_write(link) as file:
        file.write(b"new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.parametrize(("name", "message"), [("", "cannot write"), ("a.xlsx", r"in \.csv")])
def test_places_that_cannot_be_written(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        write_rows([], tmp_path / name)
