"""The real bot, in this process, talking over HTTP to a sandbox with people in it."""

import asyncio
import contextlib
import itertools
import time

from bot.app import running
from bot.config import Config
from bot.sandbox.faults import InjectedFault
from bot.sandbox.model import User
from bot.sandbox.server import Server
from bot.sandbox.world import BOT, TOKEN, World
from tests.support.actors import Actor
from tests.support.clock import StoppedClock
from tests.support.conformance import SPEC_PATH, faults_of_request
from tests.support.witness import Witness

OWNER_ID = 111
_PATIENCE_SECONDS = 90  # real ones; only a failing test waits this long
_GLANCE_SECONDS = 0.001
_GLANCES_AT_A_STALL = 1000
# Telegram gives no way to know these beforehand, so a sound bot meets them too.
_UNFORESEEABLE = (
    "message is not modified",
    "can't initiate conversation",
    "blocked by the user",
    "bot was kicked",
    "bot is not a member",
    "upgraded to a supergroup",
)


class School:
    def __init__(self, server, clock, folder):
        self.server = server
        self.world = server.world
        self.clock = clock
        self.folder = folder
        self.database = folder / "mathmark.db"
        self.witness = Witness(server)
        self.app = None
        self._ids = itertools.count(1001)
        self._running = contextlib.AsyncExitStack()
        self._settings = {}
        self._options = {}
        self._hurried = False
        self._expected_refusals = list(_UNFORESEEABLE)
        self._expects_set_aside = False
        self._set_aside = []
        self.owner = self.person("Olivia", "Hart", id=OWNER_ID)

    # The bot

    def config(self):
        telegram = {"token": TOKEN, "api_url": self.server.url, "flood_limits": False}
        settings = {"owners": [OWNER_ID], "database": self.database} | self._settings
        settings["telegram"] = telegram | self._settings.get("telegram", {})
        return Config.model_validate(settings, context={"folder": self.folder})

    async def start(self, *, build_handler=None, **settings):
        """Keyword arguments are config keys. They hold for later starts too."""
        self._settings |= settings
        if build_handler:
            self._options = {"build_handler": build_handler}
        bot = running(self.config(), clock=self.clock, **self._options)
        self.app = await self._running.enter_async_context(bot)
        await self.settle()

    async def stop(self):
        if self.app:
            self._set_aside = await self.set_aside()
        self.app = None
        await self._running.aclose()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    @property
    def db(self):
        return self.app.services.db

    # People and chats

    def person(self, first_name, last_name=None, *, username=None, language="en", id=None):
        """Someone who has not yet pressed Start. Saying anything in private does that."""
        user = User(id or next(self._ids), first_name, last_name, username, language)
        return Actor(self, self.world.add_user(user))

    async def group(
        self,
        title="5-B maths",
        *,
        creator=None,
        teachers=(),
        pupils=(),
        bot="administrator",
        kind="supergroup",
        forum=False,
    ):
        """A chat with the bot in it, as "administrator" or "member". It is not a class yet."""
        creator = (creator or self.owner).person
        chat = self.world.add_chat(title, kind, creator.user, forum=forum)
        for status, actors in (("administrator", teachers), ("member", pupils)):
            for actor in actors:
                creator.appoint(chat, actor.user, status)
        await self.step(lambda: creator.appoint(chat, BOT, bot))
        return chat

    async def channel(self, discussion, title="Problems", **who):
        """A channel whose posts are copied to `discussion`; the copy is `post.discussion`."""
        channel = await self.group(title, kind="channel", **who)
        channel.linked, discussion.linked = discussion, channel
        return channel

    # Time

    async def step(self, action):
        """Do something a second after the last thing, and let the bot finish with it."""
        if not self._hurried:
            self.clock.advance(1)
        result = action()
        await self.settle()
        return result

    @contextlib.asynccontextmanager
    async def at_once(self, *, settle=True):
        """Inside, actions take no time and do not wait for the bot."""
        self._hurried = True
        try:
            yield
        finally:
            self._hurried = False
        if settle:
            await self.settle()

    async def advance(self, seconds=0, *, minutes=0, hours=0, days=0):
        self.clock.advance(seconds + 60 * minutes + 3600 * hours + 86400 * days)
        await self.settle()

    async def settle(self):
        """Wait until the bot has nothing left to do now."""
        if self.app and not self._hurried:
            await self.until(self.is_idle, may_stall=False)

    async def is_idle(self):
        return not self.world.updates.pending() and await self.app.is_idle()

    def is_waiting(self):
        """The bot has done all that it can until time passes."""
        workers = ("lane", "alarm", "intake") if self.world.updates.pending() else ("lane", "alarm")
        tasks = [task for task in asyncio.all_tasks() if task.get_name().startswith(workers)]
        return all(map(self.clock.holds, tasks))

    async def until(self, condition, *, tick=0, may_stall=True):
        """Wait for a plain or async condition. Whenever the bot only waits, `tick` seconds pass."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        stalled = 0
        while not (await met if asyncio.iscoroutine(met := condition()) else met):
            assert time.monotonic() < deadline, f"gave up; last calls: {self.witness.calls[-3:]}"
            if tick and self.is_waiting():
                self.clock.advance(tick)
            stalled = stalled + 1 if not may_stall and self.is_waiting() else 0
            assert stalled < _GLANCES_AT_A_STALL, (
                "the bot waits for time to pass, after an error (see the log) or a fault "
                f"(use school.recover()); last calls: {self.witness.calls[-3:]}"
            )
            await asyncio.sleep(_GLANCE_SECONDS)

    async def recover(self):
        """Let time run until the bot is through its retries and flood waits."""
        await self.until(self.is_idle, tick=0.5)

    # What the bot did

    def sent(self, chat):
        return [message for message in chat.messages.values() if message.author == BOT]

    def last(self, chat):
        assert self.sent(chat), f"the bot has said nothing in {chat}"
        return self.sent(chat)[-1]

    def replies(self, message):
        return [reply for reply in self.sent(message.chat) if reply.reply_to is message]

    def answer(self, message):
        """The bot's one reply to a message."""
        replies = self.replies(message)
        assert len(replies) == 1, f"{message} got {replies}; last: {self.sent(message.chat)[-1:]}"
        return replies[0]

    def download(self, message):
        """The file in a message, with its `name` and `data`."""
        return self.world.files.get(message.file_id)

    def calls(self, method):
        return [call for call in self.witness.calls if call.method == method]

    async def set_aside(self):
        rows = await self.db.rows("SELECT * FROM inbox WHERE set_aside_at OR failures")
        return [dict(row) for row in rows]

    # Trouble

    def fail(self, kind, method="sendMessage", chat=None, **options):
        """Schedule a `Fault`."""
        fault = InjectedFault(kind, method, chat and chat.id, **options)
        self.world.faults.append(fault)
        return fault

    def expect_refusal(self, words):
        self._expected_refusals.append(words)

    def expect_set_aside(self):
        self._expects_set_aside = True

    def check(self):
        refused = [
            call
            for call in self.witness.calls
            if call.error
            and not call.fault
            and not any(words in call.error.description for words in self._expected_refusals)
        ]
        assert not refused, f"Telegram would have refused: {refused}"
        if SPEC_PATH.exists():
            answered = (call for call in self.witness.calls if call.result is not None)
            assert not [fault for call in answered for fault in faults_of_request(call)]
        assert self._expects_set_aside or not self._set_aside, f"raised on: {self._set_aside}"


@contextlib.asynccontextmanager
async def new_school(folder):
    """Its bot is not started yet. Afterwards, what the bot did is checked."""
    clock = StoppedClock()
    async with Server(World(clock.now)) as server:
        school = School(server, clock, folder)
        try:
            yield school
        finally:
            await school.stop()
    school.check()
