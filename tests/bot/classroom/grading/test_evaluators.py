import asyncio

import pytest

import evaluator
from bot.classroom.grading import refitting
from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.review import labelling
from bot.config import GradingConfig
from bot.store import classes, problems
from bot.store.engine.database import open_database


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "test.db") as opened:
        async with opened.transaction() as tx:
            await classes.add(tx, -1, "5-B", "en", 0)
            for number in range(1, 7):
                task = evaluator.Problem(f"What is {number} + 10?", str(number + 10))
                await problems.add(tx, 1, task, 0, number=number)
        yield opened


async def current(db, evaluators, problem_id):
    return await evaluators.current(await problems.get(db, problem_id), await classes.get(db, 1))


async def test_the_least_recently_used_are_dropped(db):
    evaluators = Evaluators(db, GradingConfig(), capacity=6)
    first, second = await current(db, evaluators, 1), await current(db, evaluators, 2)
    for problem_id in range(3, 7):
        await current(db, evaluators, problem_id)
        assert await current(db, evaluators, 1) is first
    again = await current(db, evaluators, 2)
    assert again is not second
    assert again.evaluator.version == second.evaluator.version


async def test_a_crowd_shares_one_fit(db):
    evaluators = Evaluators(db, GradingConfig())
    fitted = await asyncio.gather(*(current(db, evaluators, 1) for _ in range(10)))
    assert len({id(each) for each in fitted}) == 1


async def test_a_label_is_known_before_its_refit_has_run(db):
    evaluators = Evaluators(db, GradingConfig())
    await current(db, evaluators, 1)
    async with db.transaction() as tx:
        await labelling.add_to_archive(tx, await problems.get(tx, 1), "1 + 10 = 11", False, None, 0)
        await refitting.relearn(tx, 1)
    assert (await current(db, evaluators, 1)).judge("1+10=11.").twin == "incorrect"
