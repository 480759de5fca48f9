"""backup, restore, doctor and run, with the mistakes that people make. None calls a server."""

import contextlib
import logging
import os
import sqlite3
import stat
from functools import partial
from pathlib import Path

import pytest

from bot.store.engine.backup import key_in, read_only
from bot.store.engine.database import CannotWrite
from bot.store.engine.lock import sole_use
from bot.store.engine.migrate import migrate
from importers.privacy.pseudonyms import load_key
from tests.support.command_line import run_mathmark

DATABASE = Path("mathmark.db")
KEY = Path("p.key")
CONFIG = "telegram: {api_url: 'http://127.0.0.1:9'}\nimports: {key_file: p.key}\n"


@pytest.fixture
def mathmark(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("config.yaml").write_text(CONFIG)
    migrate(DATABASE)
    return partial(run_mathmark, capsys)


def execute(sql):
    with contextlib.closing(sqlite3.connect(DATABASE)) as db:
        db.executescript(sql)


def spoil_a_table():
    with read_only(DATABASE) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'labels'")
    with DATABASE.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("backup", "usb/"), "Cannot find the folder usb"),
        (("backup", "usb/monday"), "Cannot find the folder usb"),
        (("backup", "mathmark.db"), "already exists"),
        (("backup", "mathmark.db-journal"), "the database itself uses"),
        (("restore", "mathmark.db"), "the database itself"),
        (("restore", "."), "name a backup file"),
        (("restore", "monday"), "name a backup file"),
        (("restore", "config.yaml"), "is no backup"),
    ],
)
def test_a_wrong_name_is_explained_and_nothing_changes(mathmark, arguments, words):
    before = DATABASE.read_bytes()
    outcome = mathmark(*arguments)
    assert (outcome.code, words in outcome.err) == (2, True), outcome.err
    assert DATABASE.read_bytes() == before
    assert not Path("usb").exists()


def test_a_damaged_database_is_not_passed_off_as_a_backup(mathmark):
    spoil_a_table()
    assert "no backup was made" in mathmark("backup", "monday").err
    assert not Path("monday").exists()
    assert "no owner" not in mathmark("doctor").out


def test_restoring_twice_keeps_both_replaced_databases_and_can_be_undone(mathmark):
    mathmark("backup", "monday")
    execute("INSERT INTO seen_updates VALUES (7, 0)")
    first = mathmark("restore", "monday").out.partition("replaces is ")[2].partition(".\n")[0]
    mathmark("restore", "monday")
    assert len(list(Path().glob("*.replaced"))) == 2
    assert mathmark("restore", first).code == 0
    with read_only(DATABASE) as db:
        assert db.execute("SELECT update_id FROM seen_updates").fetchall() == [(7,)]


def test_one_file_moves_the_database_and_its_key_to_a_new_folder(mathmark):
    key = load_key(KEY)
    mathmark("backup", "monday")
    Path("new").mkdir()
    Path("new/config.yaml").write_text(CONFIG + "database: data/m.db")
    assert mathmark("restore", "monday", "--config", "new/config.yaml").code == 0
    assert stat.S_IMODE(("new" / KEY).stat().st_mode) == 0o600
    assert load_key("new" / KEY) == key
    assert key_in(Path("new/data/m.db")) is None
    assert key not in Path("new/data/m.db").read_bytes()


def test_another_key_is_not_overwritten(mathmark):
    old = load_key(KEY)
    mathmark("backup", "monday")
    assert mathmark("restore", "monday").err == ""
    KEY.unlink()
    new = load_key(KEY)
    assert "another pseudonym key" in mathmark("restore", "monday").err
    [beside] = Path().glob("*.restored")
    assert (load_key(KEY), load_key(beside)) == (new, old)


def test_a_linked_database_shares_its_lock_and_stays_linked(mathmark):
    mathmark("backup", "monday")
    DATABASE.symlink_to(DATABASE.rename("real.db"))
    with sole_use(Path("real.db")):
        assert "already running" in mathmark("restore", "monday").err
    assert mathmark("restore", "monday").code == 0
    assert DATABASE.is_symlink()


def test_root_does_not_restore_a_database_that_the_bot_could_not_open(mathmark, monkeypatch):
    mathmark("backup", "monday")
    if os.geteuid() == 0:
        os.chown(DATABASE, 54321, -1)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert "sudo -H -u" in mathmark("restore", "monday").err
    assert not list(Path().glob("*.replaced"))


def test_doctor_looks_at_backups_and_the_default_key(mathmark, monkeypatch, tmp_path):
    Path("config.yaml").write_text(CONFIG.partition("\n")[0])
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    load_key()
    [key] = tmp_path.rglob("*.key")
    backup = Path(mathmark("backup").out.strip()).absolute()
    key.write_text("short")
    for path in (key, backup):
        path.chmod(0o644)
    output = mathmark("doctor").out
    assert f"chmod 600 '{key}'" in output
    assert f"chmod 600 {backup}" in output
    assert "holds fewer than" in output


def test_doctor_upgrades_nothing_and_installs_extras_in_place(mathmark, monkeypatch):
    execute("PRAGMA user_version = 3")
    assert "restart the bot first" in mathmark("doctor", "--retry").err
    monkeypatch.setattr("evaluator.photos.extra_installed", lambda: False)
    assert '-e ".[photos]"' in mathmark("doctor").out


@pytest.mark.parametrize(
    ("error", "code", "words"),
    [
        (ValueError("Olena wrote"), 1, "ValueError"),
        (sqlite3.DatabaseError("malformed"), 1, "mathmark doctor"),
        (CannotWrite("full"), 2, "free some disk space"),
    ],
)
def test_what_ends_a_run_is_told_discreetly(mathmark, monkeypatch, error, code, words):
    async def serve(config):
        raise error

    DATABASE.unlink()
    monkeypatch.setenv("MATHMARK_TOKEN", "1:s3cret")
    monkeypatch.setattr("bot.app.serve", serve)
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    outcome = mathmark("run")
    assert (outcome.code, words in outcome.err) == (code, True)
    assert f"Starting a new database, {DATABASE.absolute()}" in outcome.err
    assert "Olena" not in outcome.err
