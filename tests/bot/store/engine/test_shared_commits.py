"""Transactions that queue up together share a commit, but not each other's failures."""

import asyncio

import pytest

from bot.store.engine.database import CannotWrite, open_database


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "mathmark.db") as db:
        yield db


async def write(db, number, then=None):
    async with db.transaction() as tx:
        await tx.execute("INSERT INTO seen_updates VALUES (?, 0)", (number,))
        if then:
            await then(tx)
    return await stored(db)


async def stored(db):
    return [row[0] for row in await db.rows("SELECT update_id FROM seen_updates")]


async def together(*writes):
    return await asyncio.gather(*writes, return_exceptions=True)


async def test_none_returns_before_the_commit_that_they_share(db):
    assert await together(write(db, 1), write(db, 2), write(db, 3)) == [[1, 2, 3]] * 3


@pytest.mark.parametrize("error", [ZeroDivisionError, asyncio.CancelledError])
@pytest.mark.parametrize("failing", [{0}, {1}, {3}, {1, 2}, {0, 1, 2, 3}])
async def test_one_that_fails_takes_no_other_with_it(db, failing, error):
    async def fail(tx):
        raise error

    await together(*(write(db, n, fail if n in failing else None) for n in range(4)))
    assert await stored(db) == sorted({0, 1, 2, 3} - failing)


async def test_when_sqlite_drops_the_whole_batch_every_member_hears_of_it(db):
    async def drop_all(tx):
        await tx.execute("INSERT OR ROLLBACK INTO seen_updates VALUES (1, 0)")

    first, _, third = await together(write(db, 1), write(db, 2, drop_all), write(db, 3))
    assert isinstance(first, CannotWrite)
    assert third == await stored(db) == [3]


async def test_a_writer_cancelled_while_it_awaits_the_commit_harms_no_other(db):
    first = asyncio.create_task(write(db, 1))

    async def cancel_first(tx):
        first.cancel()

    assert (await together(first, asyncio.create_task(write(db, 2, cancel_first))))[1] == [1, 2]


async def test_a_long_query_holds_up_no_other(db):
    count = """WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL
               SELECT n + 1 FROM numbers WHERE n < 200000) SELECT count(*) FROM numbers"""
    long = asyncio.create_task(db.value(count))
    await asyncio.sleep(0)
    assert await stored(db) == []
    assert not long.done()
    assert await together(long, write(db, 1)) == [200000, [1]]


async def test_a_long_transaction_lets_other_tasks_run(db):
    async with db.transaction() as tx:
        other = asyncio.create_task(stored(db))
        for number in range(1000):
            await tx.execute("INSERT INTO seen_updates VALUES (?, 0)", (number,))
        assert other.result() == []


async def test_a_rebuild_amid_writes_loses_none_and_leaves_nothing_erased(db, tmp_path):
    async with db.transaction() as tx:
        await tx.execute("INSERT INTO inbox (lane, payload) VALUES ('a', 'Olena')")
    async with db.transaction() as tx:
        await tx.execute("DELETE FROM inbox")
    _, emptied, _ = await together(write(db, 1), db.empty_log(rebuild=True), write(db, 2))
    assert (emptied, await stored(db)) == (True, [1, 2])
    assert not any(b"Olena" in file.read_bytes() for file in tmp_path.iterdir())
