import sqlite3
import stat

import pytest

from bot.store.engine.backup import read_only
from bot.store.engine.database import CannotWrite, open_database
from bot.store.engine.lock import sole_use
from bot.store.engine.migrate import migrate, migrations, stored_version
from evaluator.errors import InputError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class.db"


@pytest.fixture
def steps(tmp_path):
    folder = tmp_path / "steps"
    folder.mkdir()
    (folder / "0001_notes.sql").write_text(
        "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept');"
    )
    return folder


def query(path, sql):
    with read_only(path) as connection:
        return connection.execute(sql).fetchall()


def test_migrations_are_numbered_without_gaps():
    assert list(migrations()) == list(range(1, len(migrations()) + 1))


async def test_a_new_database_is_current_private_and_strict(path):
    async with open_database(path) as db, db.transaction() as tx:
        assert await tx.value("PRAGMA journal_mode") == "wal"
        assert await tx.value("PRAGMA foreign_keys") == 1
        modes = {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()}
    assert modes == {0o600}
    assert stored_version(path) == max(migrations())


async def test_a_failed_transaction_leaves_nothing_and_readers_never_saw_it(path):
    async def half_done(db):
        async with db.transaction() as tx:
            await tx.execute("INSERT INTO seen_updates VALUES (1, 0)")
            assert await db.value("SELECT count(*) FROM seen_updates") == 0
            raise KeyError

    async with open_database(path) as db:
        with pytest.raises(KeyError):
            await half_done(db)
        async with db.transaction() as tx:
            assert await tx.value("SELECT count(*) FROM seen_updates") == 0


async def test_a_full_disk_is_told_apart_from_a_bug(path):
    async def run(db, sql):
        async with db.transaction() as tx:
            await tx.value("PRAGMA max_page_count = 1")
            await tx.execute(sql)

    async with open_database(path) as db:
        with pytest.raises(CannotWrite):
            await run(db, "INSERT INTO inbox (lane, payload) VALUES ('a', zeroblob(1000000))")
        with pytest.raises(sqlite3.OperationalError):
            await run(db, "INSERT INTO nowhere VALUES (1)")


def test_an_upgrade_backs_up_first(path, steps):
    migrate(path, steps)
    (steps / "0002_more.sql").write_text("DELETE FROM notes;")
    migrate(path, steps)
    assert query(path, "SELECT * FROM notes") == []
    assert query(path.with_name("class.db.format-1.backup"), "SELECT * FROM notes") == [("kept",)]


def test_a_migration_that_fails_half_way_changes_nothing(path, steps):
    migrate(path, steps)
    (steps / "0002_broken.sql").write_text("DELETE FROM notes; SELECT * FROM nowhere;")
    with pytest.raises(InputError, match="nowhere"):
        migrate(path, steps)
    assert stored_version(path, steps) == 1
    assert query(path, "SELECT * FROM notes") == [("kept",)]


@pytest.mark.parametrize(
    ("sql", "message"),
    [("PRAGMA user_version = 999", "newer Mathmark"), ("CREATE TABLE mail (x)", "another program")],
)
def test_a_database_that_is_not_ours_to_open_is_refused_untouched(path, sql, message):
    connection = sqlite3.connect(path)
    connection.execute(sql)
    connection.close()
    before = path.read_bytes()
    with pytest.raises(InputError, match=message):
        migrate(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_named(path):
    path.write_text("dear diary, " * 100)
    with pytest.raises(InputError, match=r"class\.db cannot be read"):
        migrate(path)


def test_a_second_bot_on_one_database_is_refused(path):
    with sole_use(path), pytest.raises(InputError, match="already running"), sole_use(path):
        pass
    with sole_use(path):
        pass
