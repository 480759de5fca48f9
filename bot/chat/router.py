"""Hands each event to the feature that claims it, and shows refusals to the person."""

import asyncio
import importlib
import pkgutil
import secrets

from bot.chat import arrival, features, membership, menus
from bot.chat.feature import Arguments, ChatScope
from bot.chat.features import quick_labels
from bot.chat.hooks import Features
from bot.chat.markup import clip, keyboard
from bot.chat.scene import Scene, Visit
from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import TOAST_LIMIT, Button
from bot.delivery.turn import Services, Trouble, Turn
from bot.events import ChatMoved, Event, Job, MemberChanged, Posted, Pressed, Reacted
from bot.locales import escape
from bot.store import people
from evaluator import InputError


def find_features() -> Features[Scene, Visit]:
    """Collect the `FEATURE` of each module or package in `bot.chat.features`."""
    found = pkgutil.iter_modules(features.__path__, f"{features.__name__}.")
    return Features([importlib.import_module(module.name).FEATURE for module in found])


class Router:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._features = find_features()
        self._evaluators = Evaluators(services.db, services.config.grading)
        self._owner_secret: str | None = None

    async def start(self) -> None:
        scene = self._scene()
        if not await scene.owner_ids():
            self._owner_secret = secrets.token_urlsafe(18)
            link = scene.link("owner", self._owner_secret)
            await asyncio.to_thread(
                print, f"Open this link to become the owner: {link}", flush=True
            )
        async with scene.transaction() as tx:
            await menus.set_defaults(scene, tx)
            for feature in self._features.every:
                if feature.on_start:
                    await feature.on_start(scene, tx)

    async def handle(self, event: Event, turn: Turn) -> None:
        scene = self._scene(turn)
        match event:
            case Job():
                await self._features.jobs[event.kind](scene, event.data)
            case MemberChanged():
                await membership.on_change(scene, event)
            case ChatMoved():
                await membership.on_move(scene, event)
            case _:
                await self._attend(await arrival.receive(scene, event), event)

    async def alerts(self, trouble: Trouble) -> list[tuple[int, str]]:
        scene = self._scene()
        return [
            (owner, scene.words_of(await people.get(scene.db, owner))(f"trouble-{trouble}"))
            for owner in await scene.owner_ids()
        ]

    async def close(self) -> None:
        for feature in self._features.every:
            if feature.on_close:
                await feature.on_close()

    def _scene(self, turn: Turn | None = None) -> Scene:
        turn = turn or Turn(self._services.db, inbox_id=0)
        return Scene(self._services, self._features, self._evaluators, turn, self._owner_secret)

    async def _attend(self, visit: Visit, event: Posted | Pressed | Reacted) -> None:
        try:
            match event:
                case Pressed():
                    await self._press(visit, event)
                case Reacted():
                    await quick_labels.on_reaction(visit, event)
                case Posted(command=None):
                    await self._message(visit, event)
                case Posted(edited=False):
                    await self._command(visit, event)
                case Posted():
                    await self._edited_command(visit, event)
        except Refusal as refusal:
            if visit.pressed:
                visit.toast(refusal.key, alert=True, **refusal.values)
            elif isinstance(event, Posted) and visit.chat.kind != "channel":
                await visit.say(visit.words(refusal.key, **refusal.values))
        except InputError as error:
            if visit.pressed:
                visit.turn.toast(clip(str(error), TOAST_LIMIT), alert=True)
            else:
                await visit.say(escape(clip(str(error), 1000)))

    async def _press(self, visit: Visit, press: Pressed) -> None:
        action, *arguments = press.data.split(":")
        if action not in self._features.buttons:
            raise Refusal("stale-button")
        await self._features.buttons[action](visit, Arguments(arguments))

    async def _command(self, visit: Visit, message: Posted) -> None:
        command = self._features.commands.get(message.command.name if message.command else "")
        if command is None:
            if visit.in_private:
                raise Refusal("unknown-command")
        elif visit.in_private and command.place is ChatScope.GROUP:
            raise Refusal("only-group")
        elif visit.in_private:
            await visit.end_any_prompt()
            await command.run(visit, message)
        elif command.place is not ChatScope.PRIVATE:
            await command.run(visit, message)
        elif visit.chat.kind == "group":
            chat = Button(visit.words.plain("button-open-chat"), url=visit.link("help"))
            await visit.say(visit.words("only-private"), keyboard([chat]))

    async def _edited_command(self, visit: Visit, message: Posted) -> None:
        command = self._features.commands.get(message.command.name if message.command else "")
        if command and command.edits:
            await command.edits(visit, message)

    async def _message(self, visit: Visit, message: Posted) -> None:
        if visit.in_private and not message.edited and await self._expected(visit, message):
            return
        if visit.in_private or visit.klass:
            for listener in self._features.listeners:
                if (listener.edits or not message.edited) and await listener.hear(visit, message):
                    return

    async def _expected(self, visit: Visit, message: Posted) -> bool:
        """Handle a reply to a message that takes them, or the answer to a prompt."""
        if replied := message.reply_to:
            for key in await outbox.keys_shown(visit.db, replied.chat_id, replied.message_id):
                name, _, rest = key.partition(":")
                if name in self._features.replies:
                    await self._features.replies[name](visit, message, rest)
                    return True
        if prompt := await people.prompt_of(visit.db, visit.person.id, visit.now):
            await self._features.prompts[prompt[0]](visit, message, prompt[1])
        return prompt is not None
