"""The made-up class. Its first lesson is played through the bot, not written to the database."""

import asyncio
from pathlib import Path

import yaml

from bot.app import App
from bot.sandbox.model import Json, SandboxChat, SandboxMessage, User
from bot.sandbox.people import SandboxPerson, typed
from bot.sandbox.world import BOT, World

_SCRIPTS = Path(__file__).with_name("classes.yaml")
_GLANCE_SECONDS = 0.01


class DemoClass:
    def __init__(self, world: World, language: str) -> None:
        self.world = world
        self.language = language
        self._script: Json = yaml.safe_load(_SCRIPTS.read_text(encoding="utf-8"))[language]
        names = [self._script["teacher"], *self._script["pupils"]]
        self.people = [
            SandboxPerson(world, world.add_user(User(number, name, language_code=language)))
            for number, name in enumerate(names, start=101)
        ]
        self.teacher, *self.pupils = self.people
        self.group = world.add_chat(self._script["title"], "supergroup", self.teacher.user)
        for pupil in self.pupils:
            pupil.join(self.group)

    async def play(self, app: App) -> None:
        """Open the class, set its problems and its homework, and send the pupils' work."""

        async def settle() -> None:
            while self.world.updates.pending() or not await app.is_idle():  # noqa: ASYNC110
                await asyncio.sleep(_GLANCE_SECONDS)

        async def say(
            who: SandboxPerson, chat: SandboxChat, text: str, reply_to: SandboxMessage | None = None
        ) -> None:
            who.send(chat, typed(text), reply_to=reply_to)
            await settle()

        teacher = self.teacher
        teacher.appoint(self.group, BOT, "administrator")
        await say(teacher, self.group, "/class")
        for person in self.people:
            await say(person, person.private_chat, "/start")
        for problem in self._script["problems"]:
            command = "/homework" if problem.get("homework") else "/problem"
            await say(teacher, teacher.private_chat, f"{command} {problem['text']}")
            if problem.get("homework"):
                draft = _newest(teacher.private_chat)
                teacher.press(draft, draft.keyboard[0][0]["callback_data"])
                await settle()
            post = _newest(self.group)
            for solution in problem["solutions"]:
                await say(self.pupils[solution["by"]], self.group, solution["text"], post)


def _newest(chat: SandboxChat) -> SandboxMessage:
    return next(reversed(chat.messages.values()))
