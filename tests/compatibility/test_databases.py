"""Every database format that has been released still opens whole."""

import contextlib
import sqlite3

import pytest

from bot.store.engine.lock import sole_use
from bot.store.engine.migrate import migrate, migrations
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
        await school.start()
        lesson = await play(school)  # so that Telegram has the chats and messages
        await school.stop()
        school.database.unlink()
        unpack(sample, school.database)
        await school.start()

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
