import pytest

from bot.store import problems


@pytest.fixture
async def colleague(school, lesson):
    teacher = await lesson.pupil("Tess")
    await school.owner.promote(lesson.group, teacher)
    await teacher.say("/start")
    return teacher


@pytest.fixture
def post_worth(school, lesson):
    """Post the lesson's problem, worth so many points."""

    async def post(points, **details):
        posted = await lesson.post(**details)
        async with school.db.transaction() as tx:
            await problems.update(tx, await tx.value("SELECT max(id) FROM problems"), points=points)
        return posted

    return post
