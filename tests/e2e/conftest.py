import pytest

from tests.support.lesson import open_class
from tests.support.school import new_school


@pytest.fixture
async def closed_school(tmp_path):
    """A sandbox whose bot the test starts itself, with settings of its own."""
    async with new_school(tmp_path) as school:
        yield school


@pytest.fixture
async def school(closed_school):
    await closed_school.start()
    return closed_school


@pytest.fixture
async def lesson(school):
    return await open_class(school)
