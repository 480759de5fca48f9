import pytest

from bot.sandbox.server import Server
from bot.sandbox.world import World
from tests.support.clock import StoppedClock
from tests.support.lesson import open_class
from tests.support.school import School


@pytest.fixture
async def closed_school(tmp_path):
    """A sandbox whose bot the test starts itself, with settings of its own."""
    clock = StoppedClock()
    async with Server(World(clock.now)) as server:
        school = School(server, clock, tmp_path)
        try:
            yield school
        finally:
            await school.stop()
    school.check()


@pytest.fixture
async def school(closed_school):
    await closed_school.start()
    return closed_school


@pytest.fixture
async def lesson(school):
    return await open_class(school)
