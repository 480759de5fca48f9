"""Whole chats, in three languages and styles, against the verdicts that they were written with."""

import json
import re
from pathlib import Path

import pytest

from importers import ChatImport, ImportOptions
from tests.support.chats import KEY, compare, import_script, parse

CHATS = sorted(Path(__file__).with_name("chats").glob("*.txt"))
SHARED = Path(__file__).parents[3] / "shared" / "exports"


def header(script, name):
    return re.search(rf"^# {name}: (.*)", script, re.MULTILINE)[1]


def run(folder, path, **options):
    return import_script(
        folder, path.read_text("utf-8"), whatsapp="whatsapp" in path.name, **options
    )


def leaks(secrets, text):
    return [word for word in secrets if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text)]


def text_of(rows):
    return "\n".join(str(value) for row in rows for value in row.to_fields().values())


@pytest.mark.parametrize("path", CHATS, ids=lambda path: path.stem)
def test_verdicts_are_recovered_and_nobody_is_named(tmp_path, path):
    script = path.read_text("utf-8")
    rows, _ = run(tmp_path, path, teachers=header(script, "teachers").split("; "))
    missed, false = compare(script, rows)
    marked = sum(result is not None for line in parse(script) for _, result in line.expected)
    assert false == []
    assert len(missed) <= 0.15 * marked, missed
    assert leaks(header(script, "secrets").split(), text_of(rows)) == []
    assert [word for word in header(script, "keep").split() if word not in text_of(rows)] == []


@pytest.mark.parametrize("path", CHATS, ids=lambda path: path.stem)
def test_the_teachers_are_inferred(tmp_path, path):
    _, report = run(tmp_path, path)
    teachers = header(path.read_text("utf-8"), "teachers").split("; ")
    assert sorted(report.inferred_teachers) == sorted(teachers)


@pytest.mark.skipif(not SHARED.exists(), reason="the shared chats are not here")
@pytest.mark.parametrize("name", ["class-telegram", "class-whatsapp"])
def test_the_shared_chats(name):
    gold = json.loads((SHARED / name / "gold.json").read_text("utf-8"))
    options = ImportOptions(teachers=gold["teachers"])
    with ChatImport([SHARED / name / gold["export"]], KEY, options) as found:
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
