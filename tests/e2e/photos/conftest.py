import asyncio

import pytest

from bot.classroom.workers import Worker
from tests.support.outside import serve_model


@pytest.fixture(scope="module", autouse=True)
def _warm_workers():
    """Workers outlive each test's bot, since loading the recognisers takes seconds."""
    left_running = set()
    close = Worker.close

    async def keep(worker):
        left_running.add(worker)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "close", keep)
        patch.setattr("bot.classroom.workers.NICENESS", 0)  # or a busy machine starves them
        yield
    for worker in left_running:
        asyncio.run(close(worker))


@pytest.fixture
def model():
    with serve_model() as fake:
        yield fake


@pytest.fixture
def _without_the_extra(monkeypatch):
    monkeypatch.setattr("bot.classroom.photos.recognition.extra_installed", lambda: False)
