"""The bot gives real solutions the verdicts that `mathmark grade` gives."""

import gzip
import itertools
import json
import subprocess
import sys

import pytest

from benchmarks.outside_data import outside_data

SUITE = outside_data("data", "word-problems")
PROBLEMS = 6
LABELS = 5
CONCLUDE = "🏁 That is my answer"
SIGNS = {(1, True): "✅", (0, True): "❌", (1, False): "⏳", (0, False): "⏳"}

pytestmark = pytest.mark.skipif(not SUITE.exists(), reason="the word-problems suite is absent")


def by_problem(name):
    with gzip.open(SUITE / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = [row for line in lines if len((row := json.loads(line))["solution"]) < 4000]
    rows.sort(key=lambda row: row["problem"])
    return {key: list(group) for key, group in itertools.groupby(rows, lambda r: r["problem"])}


def grade(folder, rows, training):
    arguments = []
    for option, name, content in (([], "test", rows), (["--train"], "learn", training)):
        if content:
            path = folder / f"{name}.jsonl"
            path.write_text("\n".join(map(json.dumps, content)), encoding="utf-8")
            arguments += [*option, path]
    command = [sys.executable, "-m", "bot", "grade", *arguments, "--json"]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


async def send(school, lesson, post, rows):
    async with school.at_once():
        pupils = [await lesson.pupil(f"Pupil {number}") for number in range(len(rows))]
        sent = [await p.reply(post, row["solution"]) for p, row in zip(pupils, rows, strict=True)]
    # `grade` takes every row as concluded.
    for pupil, verdict in zip(pupils, map(school.answer, sent), strict=True):
        if CONCLUDE in verdict.buttons:
            await pupil.press(verdict, CONCLUDE)
    return [school.answer(solution) for solution in sent]


def signs(verdicts):
    return [SIGNS[verdict["score"], verdict["sure"]] for verdict in verdicts]


async def test_with_the_key_alone(school, lesson, tmp_path):
    chosen = list(by_problem("test").values())[:PROBLEMS]
    answers = []
    for rows in chosen:
        post = await lesson.post(rows[0]["statement"], rows[0]["answer"], rows[0].get("reference"))
        answers += await send(school, lesson, post, rows)
    expected = signs(grade(tmp_path, list(itertools.chain(*chosen)), None))
    assert [answer.text[0] for answer in answers] == expected
    assert {"✅", "❌"} <= set(expected)


async def test_with_labels_alone(school, lesson, tmp_path):
    key, rows = next(iter(by_problem("test").items()))
    rows, training = (
        [row | {"answer": None, "reference": None} for row in each]
        for each in (rows, by_problem("learn")[key][:LABELS])
    )
    post = await lesson.post(rows[0]["statement"], answer=None)
    for row, answer in zip(training, await send(school, lesson, post, training), strict=True):
        await lesson.teacher.press(answer, "✅" if row["result"] else "❌")
    answers = await send(school, lesson, post, rows)
    assert [answer.text[0] for answer in answers] == signs(grade(tmp_path, rows, training))
