"""With a retention period, a clock that jumps far ahead erases nothing until the owner agrees."""

import pytest

from tests.support.actors import find_button
from tests.support.lesson import RIGHT

TEN_YEARS = 3650
DAY = 86400


async def kept(school):
    return await school.db.value("SELECT count(*) FROM submissions")


@pytest.fixture
async def question(school, lesson):
    await school.restart(retention_days=365)
    await lesson.ann.reply(await lesson.post(), RIGHT)
    await school.advance(days=TEN_YEARS)
    return school.owner.last()


async def test_it_waits_through_restarts_and_only_the_owner_ends_the_wait(school, lesson, question):
    assert "would erase solutions: 1" in question.text
    await school.restart()
    await school.advance(days=2)
    assert school.owner.last() is question
    data = find_button(question, "The date is right")["callback_data"]
    await lesson.ben.say("/start")
    assert "owner" in (await lesson.ben.press_data(lesson.ben.last(), data)).toast
    assert "still far ahead" in (await school.owner.press(question, "set the clock")).toast
    assert await kept(school) == 1
    await school.owner.press(question, "The date is right")
    assert await kept(school) == 0


async def test_a_clock_that_is_set_right_loses_nothing(school, question):
    await school.stop()
    school.clock.advance(-TEN_YEARS * DAY)
    await school.start()
    await school.owner.press(question, "The date is right")
    assert await kept(school) == 1


async def test_a_jump_before_retention_first_runs_is_caught_too(school, lesson):
    await lesson.ann.reply(await lesson.post(), RIGHT)
    await school.advance(days=TEN_YEARS)
    await school.restart(retention_days=30)
    assert "has jumped" in school.owner.last().text
    assert await kept(school) == 1
