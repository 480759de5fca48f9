"""Faults that take a real process: kills, signals, a full disk, a second copy, the log."""

import asyncio
import random
import sys

import psutil
import pytest

from benchmarks.kills import Faults, survive
from benchmarks.rig.classes import open_classes, set_homework
from benchmarks.rig.process import OWNER_ID, BotProcess, bot_process
from benchmarks.rig.tasks import made_up_tasks
from bot.sandbox.faults import InjectedFault
from bot.sandbox.people import SandboxPerson, typed
from bot.sandbox.world import BOT, TOKEN


@pytest.fixture
async def bot():
    async with bot_process() as bot:
        yield bot


async def begin_lesson(bot):
    await bot.start()
    classes = await open_classes(bot, 1)
    owner = SandboxPerson(bot.world, bot.world.users[OWNER_ID])
    owner.send(owner.private_chat, typed("/start"))
    return await set_homework(bot, classes, made_up_tasks(1, random.Random(0)))


def replies(solution):
    return [each for each in solution.chat.messages.values() if each.reply_to is solution]


def owner_was_told(bot, words):
    return any(words in each.text for each in bot.world.chats[OWNER_ID].messages.values())


@pytest.mark.parametrize("intake", ["polling", "webhook"])
async def test_a_few_kills_lose_and_double_nothing(intake):
    report = await survive(kills=3, seed=1, webhook=intake == "webhook")
    assert report.faults == Faults()
    assert report.labels > 0


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
@pytest.mark.parametrize("intake", ["polling", "webhook"])
async def test_on_a_full_disk_nothing_is_acknowledged_and_the_owner_is_told(bot, intake):
    if intake == "webhook":
        bot.use_webhook()
    homework = await begin_lesson(bot)
    on_its_way = InjectedFault("slow")
    bot.world.faults.append(on_its_way)
    before = homework[0].hand_in()
    await bot.until(lambda: on_its_way.hits and not bot.world.updates.pending())

    process = bot.family()[0]
    room = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, room[1]))  # the log still fits
    during = homework[1].hand_in()
    await bot.until(lambda: owner_was_told(bot, "disk"))
    on_its_way.release()
    await bot.until(lambda: replies(before))
    assert len(bot.world.updates.pending()) == 1
    assert "Free some disk space" in bot.log.read_text()

    process.rlimit(psutil.RLIMIT_FSIZE, room)
    await bot.settle()
    assert (len(replies(before)), len(replies(during))) == (1, 1)


async def test_sigterm_stops_cleanly_and_the_log_holds_no_secret(bot):
    homework = await begin_lesson(bot)
    bot.world.faults += [InjectedFault("error", "getUpdates"), InjectedFault("cut")]
    bot.world.updates.add("message", {"text": homework[0].text})
    homework[0].hand_in()
    await bot.settle()
    assert await bot.stop() == 0
    log = bot.log.read_text()
    assert "does not answer" in log
    assert "set aside" in log
    for secret in (TOKEN.partition(":")[2], "bricks", homework[0].pupil.user.name):
        assert secret not in log


async def test_sigterm_lets_a_send_finish_so_that_it_is_not_repeated(bot):
    homework = await begin_lesson(bot)
    on_its_way = InjectedFault("slow", delivered=True)
    bot.world.faults.append(on_its_way)
    solution = homework[0].hand_in()
    await bot.until(lambda: on_its_way.hits)
    stopping = asyncio.create_task(bot.stop())
    await bot.until(lambda: "Stopping" in bot.log.read_text())
    on_its_way.release()
    assert await stopping == 0
    assert bot.rows("SELECT * FROM outbox") == []
    assert len(replies(solution)) == 1


async def test_a_second_copy_on_the_same_database_refuses_to_start(bot):
    homework = await begin_lesson(bot)
    second = BotProcess(bot.server, bot.database.parent)
    with pytest.raises(RuntimeError, match="already running"):
        await second.start()
    assert await second.stop() == 2
    solution = homework[0].hand_in()
    await bot.settle()
    assert [reply.author for reply in replies(solution)] == [BOT]


HANG_UP = """
import asyncio, signal, sys
from bot.app import until_stopped

async def hang_up():
    with until_stopped():
        signal.raise_signal(signal.SIGHUP)
        await asyncio.sleep(0.1)
        print("went on")

signal.signal(signal.SIGHUP, getattr(signal, sys.argv[1]))
asyncio.run(hang_up())
"""


@pytest.mark.parametrize(("inherited", "said"), [("SIG_DFL", b""), ("SIG_IGN", b"went on\n")])
async def test_a_closed_terminal_stops_it_cleanly_unless_under_nohup(inherited, said):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HANG_UP, inherited, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert (process.returncode, output) == (0, said)
