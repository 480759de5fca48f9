"""Whole chats, in three languages and styles, against the verdicts that they were written with."""

import json

import pytest

from benchmarks.outside_data import outside_data
from importers import ChatImport, ImportOptions
from tests.importers.scoring import CHATS, header, import_chat, leaks, score, text_of
from tests.support.chats import KEY

OUTSIDE = outside_data("exports")


@pytest.mark.parametrize("path", CHATS, ids=lambda path: path.stem)
def test_verdicts_are_recovered_and_nobody_is_named(tmp_path, path):
    found = score(tmp_path, path)
    assert (found.false, found.leaked, found.lost) == ([], [], [])
    recall = 0.7 if "whatsapp" in path.name else 0.8  # WhatsApp exports no replies
    assert found.marked - len(found.missed) >= recall * found.marked, found.missed


@pytest.mark.parametrize("path", CHATS, ids=lambda path: path.stem)
def test_the_teachers_are_inferred(tmp_path, path):
    _, report = import_chat(tmp_path, path)
    assert sorted(report.inferred_teachers) == sorted(header(path, "teachers").split("; "))


@pytest.mark.skipif(not OUTSIDE.exists(), reason="needs MATHMARK_DATA")
@pytest.mark.parametrize("name", ["class-telegram", "class-whatsapp"])
def test_the_shared_chats(name):
    gold = json.loads((OUTSIDE / name / "gold.json").read_text("utf-8"))
    options = ImportOptions(teachers=gold["teachers"])
    with ChatImport([OUTSIDE / name / gold["export"]], KEY, options) as found:
        rows, messages = list(found.rows()), list(found.messages())
    marked = [item for item in gold["solutions"] if item["result"] is not None]
    labelled = [row for row in rows if row.result is not None]
    for row in labelled:
        assert any(
            (item["mark"] in row.solution and item["of"] in row.problem.statement)
            and item["result"] == row.result
            for item in marked
        ), row.solution
    assert len(labelled) >= 0.9 * len(marked)
    assert leaks(gold["secrets"], text_of(rows) + str(messages)) == []
