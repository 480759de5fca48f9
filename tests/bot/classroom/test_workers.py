import asyncio
import os
import time

import psutil
import pytest

from bot.classroom.problems import sheets
from bot.classroom.refusal import Refusal
from bot.classroom.workers import Worker, WorkerFailed
from evaluator.photos.limits import BadPicture
from evaluator.photos.tasks import plain_pages


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    await worker.close()


async def test_one_other_process_does_all_the_work(worker):
    first, second = await asyncio.gather(worker.run(os.getpid), worker.run(os.getpid))
    assert first == second != os.getpid()


async def test_a_crash_or_a_hang_fails_that_call_alone(worker):
    with pytest.raises(WorkerFailed, match="EOFError"):
        await worker.run(os._exit, 1)
    with pytest.raises(WorkerFailed, match="TimeoutError"):
        await worker.run(time.sleep, 600, seconds=0.1)
    assert await worker.run(abs, -2) == 2


async def test_a_refusal_comes_through_and_another_error_keeps_its_text_to_itself(worker):
    with pytest.raises(BadPicture):
        await worker.run(plain_pages, [b"no picture"])
    with pytest.raises(WorkerFailed, match=r"^ValueError$"):
        await worker.run(int, "Ann's text")


async def test_closing_does_not_wait_for_work_in_hand(worker):
    await worker.run(os.getpid)
    sleeping = asyncio.create_task(worker.run(time.sleep, 600))
    await asyncio.sleep(0)
    await worker.close()
    with pytest.raises(WorkerFailed):
        await sleeping


async def test_a_process_that_takes_too_much_memory_is_killed():
    worker = Worker(most_memory=2**20)
    with pytest.raises(WorkerFailed, match="MemoryError"):
        await worker.run(time.sleep, 600)
    await worker.close()


async def test_a_process_can_end_with_its_call_and_so_hold_no_file_open(worker):
    assert not psutil.pid_exists(await worker.run(os.getpid, then_exit=True))


async def test_a_refusal_keeps_its_words(worker):
    with pytest.raises(Refusal) as raised:
        await worker.run(sheets.read, b"", "empty.csv", "", 0)
    assert raised.value.key == "sheet-empty"
