"""Every database format that has been released still opens whole."""

import contextlib
import json
import shutil
import sqlite3

import pytest

from bot.chat.router import find_features
from bot.store.engine.lock import sole_use
from bot.store.engine.migrate import migrate, migrations
from evaluator.reading import fingerprint
from tests.compatibility.story import EXAMPLES, PAIRS, SAMPLES, play
from tests.support.command_line import run_mathmark
from tests.support.lesson import RIGHT, WRONG
from tests.support.school import new_school

each_sample = pytest.mark.parametrize(
    "sample", sorted(SAMPLES.glob("database-*.sql")), ids=lambda path: path.stem
)


def unpack(sample, path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(sample.read_text("utf-8"))
    return path


async def reopened(school, sample):
    await school.start()
    lesson = await play(school)  # so that Telegram has the chats and messages
    await school.stop()
    school.database.unlink()
    unpack(sample, school.database)
    await school.start()
    return lesson


def schema(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return sorted(db.execute("SELECT name, sql FROM sqlite_schema WHERE sql IS NOT NULL"))


def test_todays_format_has_a_sample():
    assert (SAMPLES / f"database-{max(migrations())}.sql").exists()


@each_sample
def test_it_upgrades_to_the_schema_of_a_new_database(sample, tmp_path):
    """This fails if a released migration is edited."""
    migrate(unpack(sample, tmp_path / "old.db"))
    migrate(tmp_path / "new.db")
    assert schema(tmp_path / "old.db") == schema(tmp_path / "new.db")


@each_sample
def test_its_labels_and_pseudonyms_are_exported(sample, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    unpack(sample, tmp_path / "mathmark.db")
    rows = run_mathmark(capsys, "export", "--key-file", SAMPLES / "pseudonym-key.txt").objects
    assert [(row["solution"], row["result"], row["author"]) for row in rows] == [
        (RIGHT, 1, "P-28bae7"),
        (WRONG, 0, "P-176b9f"),
        ("48-20=28, 28-9=19. Answer: 19", None, "P-3a015f"),
        (PAIRS, 1, "P-28bae7"),
        (EXAMPLES, None, "P-176b9f"),
    ]


@each_sample
async def test_its_class_goes_on(sample, tmp_path):
    async with new_school(tmp_path) as school:
        lesson = await reopened(school, sample)
        await lesson.teacher.say("/review")
        assert EXAMPLES in lesson.teacher.last().text
        again = await lesson.cleo.say(f"#2 {PAIRS.lower()}", lesson.group)
        assert school.answer(again).text.startswith("✅")


def test_a_command_does_not_upgrade_it_under_an_older_bot(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    newer = {**migrations(), max(migrations()) + 1: tmp_path / "next.sql"}
    monkeypatch.setattr("bot.store.engine.database.migrations", lambda: newer)
    migrate(tmp_path / "mathmark.db")
    with sole_use(tmp_path / "mathmark.db"):
        assert "already running" in run_mathmark(capsys, "export").err


def test_a_released_backup_restores_with_its_key(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    backup = shutil.copy(SAMPLES / "database-4.backup", tmp_path / "old.backup")
    assert run_mathmark(capsys, "restore", backup).code == 0
    rows = run_mathmark(capsys, "export").objects
    assert (len(rows), rows[0]["solution"], rows[0]["author"]) == (5, RIGHT, "P-28bae7")


@each_sample
def test_its_texts_still_have_their_stored_fingerprints(sample, tmp_path):
    """Copies of a labelled text are found by them."""
    with contextlib.closing(sqlite3.connect(unpack(sample, tmp_path / "old.db"))) as db:
        stored = dict(db.execute("SELECT text, fingerprint FROM submissions"))
    assert {text: fingerprint(text) for text in stored} == stored


def test_every_released_command_button_and_job_is_still_handled():
    released, features = json.loads((SAMPLES / "routes-4.json").read_text()), find_features()
    lost = {kind: set(names) - getattr(features, kind).keys() for kind, names in released.items()}
    assert not any(lost.values()), lost


async def test_the_buttons_of_released_messages_still_work(tmp_path):
    async with new_school(tmp_path) as school:
        lesson = await reopened(school, SAMPLES / "database-4.sql")
        teacher, anywhere = lesson.teacher, school.last(lesson.group)
        await teacher.press_data(teacher.private.messages[8], "card:1:5:1:incorrect")
        await teacher.press_data(anywhere, "label:3:1:correct")
        await teacher.press_data(anywhere, "undo:2:2")
        await lesson.ben.press_data(anywhere, "appeal:5")
        rows = await school.db.rows("SELECT marked_by FROM submissions ORDER BY id")
        assert [row["marked_by"] == "teacher" for row in rows] == [True, False, True, True, True]
        assert await school.db.value("SELECT 1 FROM remarks WHERE kind = 'appeal'")
        await lesson.cleo.follow("https://t.me/mathmark_bot?start=solve_1")
        assert "48 rolls" in lesson.cleo.last().text
