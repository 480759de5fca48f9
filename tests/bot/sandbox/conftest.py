from types import SimpleNamespace

import pytest
from telegram import Bot

from bot.sandbox.model import User
from bot.sandbox.people import SandboxPerson, typed
from bot.sandbox.server import Server
from bot.sandbox.world import BOT, TOKEN, World
from tests.support.clock import StoppedClock
from tests.support.conformance import SPEC_PATH, faults_of, faults_of_call
from tests.support.witness import Witness


@pytest.fixture
async def box(monkeypatch):
    """A plain python-telegram-bot client, in a group with a teacher and a pupil.

    Whatever passes in the test is checked against the Bot API's description, if that is at hand.
    """
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    clock = StoppedClock()
    world = World(clock.now)
    teacher = SandboxPerson(world, world.add_user(User(1, "Tess", language_code="uk")))
    pupil = SandboxPerson(world, world.add_user(User(2, "Pat", "<3", "pat_3")))
    group = world.add_chat("Class", "supergroup", teacher.user, forum=True)
    pupil.join(group)
    teacher.appoint(group, BOT, "administrator")
    teacher.send(teacher.private_chat, typed("/start"))
    async with Server(world) as server:
        witness = Witness(server)
        async with Bot(TOKEN, f"{server.url}/bot", f"{server.url}/file/bot") as bot:

            async def heard(**options):
                updates = await bot.get_updates(**options)
                world.updates.drop_all()
                return updates

            world.updates.drop_all()
            yield SimpleNamespace(
                bot=bot,
                clock=clock,
                group=group,
                heard=heard,
                pupil=pupil,
                server=server,
                teacher=teacher,
                world=world,
            )
    if SPEC_PATH.exists():
        answered = [call for call in witness.calls if not call.error]
        assert [fault for call in answered for fault in faults_of_call(call)] == []
        assert faults_of(witness.updates, ["Array of Update"], "update") == []
