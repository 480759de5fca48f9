"""`mathmark grade` on rows with an `image`."""

import json

import pytest

from evaluator.photos.highlight import Highlight
from tests.support.command_line import run_mathmark
from tests.support.lesson import ANSWER, RIGHT, STATEMENT, WRONG
from tests.support.pages import colours, needs_photos, photo


@pytest.fixture
def grade(capsys, tmp_path):
    def run(pictures, *options):
        rows = tmp_path / "rows.jsonl"
        with rows.open("w") as file:
            for name, data in pictures.items():
                if data:
                    (tmp_path / name).write_bytes(data)
                print(
                    json.dumps({"statement": STATEMENT, "answer": ANSWER, "image": name}), file=file
                )
        return run_mathmark(capsys, "grade", rows, "--json", *options)

    return run


@needs_photos
def test_a_picture_is_graded_and_written_back_marked(grade, tmp_path):
    run = grade({"ann.jpg": photo(RIGHT, STATEMENT)}, "--highlights", tmp_path / "marked")
    [verdict] = run.objects
    assert (run.code, verdict["score"], verdict["sure"]) == (0, 1, True)
    assert verdict["solution"].replace(" ", "") == RIGHT.replace(" ", "")
    assert [verdict["solution"][slice(*p["span"])] for p in verdict["key_points"]] == [
        point["text"] for point in verdict["key_points"]
    ]
    assert verdict["boxes"]["statement"]
    assert all(verdict["boxes"]["key_points"])
    assert colours((tmp_path / "marked/1-ann.jpg").read_bytes()) == {
        Highlight.STATEMENT,
        Highlight.GOOD,
    }


@needs_photos
def test_nobody_has_confirmed_the_reading_so_a_wrong_one_is_never_sure(grade):
    [verdict] = grade({"ben.jpg": photo(WRONG, "")}).objects
    assert (verdict["score"], verdict["sure"]) == (0, False)


@needs_photos
def test_a_bad_picture_is_named_and_the_others_are_graded(grade):
    run = grade({"torn.jpg": b"\xff\xd8", "gone.jpg": None, "ann.jpg": photo(RIGHT, "")})
    assert run.code == 2
    assert [verdict["sure"] for verdict in run.objects] == [False, False, True]
    assert "damaged" in run.objects[0]["error"]
    assert "gone.jpg" in run.objects[1]["error"]


def test_without_the_extra_it_says_what_to_install(grade, monkeypatch):
    monkeypatch.setattr("evaluator.photos.extra_installed", lambda: False)
    run = grade({"ann.jpg": b"\xff\xd8"})
    assert (run.code, run.out) == (2, "")
    assert "photos extra" in run.err
