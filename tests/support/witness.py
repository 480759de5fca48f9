"""A record of all that passed through the sandbox during a test."""

from dataclasses import dataclass

from bot.sandbox.files import SandboxFile
from bot.sandbox.model import Press, SandboxChat
from bot.sandbox.world import BOT


@dataclass(frozen=True)
class Sight:
    """One version of a bot's message, or a toast."""

    text: str
    audience: frozenset[int]
    chat: SandboxChat | None = None
    buttons: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()  # links and button data, which a curious pupil can read
    file: SandboxFile | None = None

    @property
    def everything(self):
        return "\n".join((self.text, *self.buttons, *self.hidden))


class Witness:
    def __init__(self, server):
        self.calls = []
        self.updates = []
        self._sights = []
        self._world = server.world
        server.listeners.append(self.calls.append)
        server.world.listeners.append(self._look)
        server.world.updates.listeners.append(self.updates.append)

    def seen_by(self, user):
        """A newcomer to a group can scroll up, so its whole history counts."""
        return [
            sight
            for sight in self._sights
            if user.id in sight.audience or (sight.chat and sight.chat.member(user).is_present)
        ]

    def _look(self, change):
        if isinstance(change, Press):
            self._sights.append(Sight(change.toast, frozenset({change.user.id})))
        elif change.author == BOT:
            self._sights.append(self._sight_of(change))

    def _sight_of(self, message):
        members = message.chat.members.values()
        parts = [button for row in message.keyboard for button in row] + message.entities
        return Sight(
            text=message.text,
            audience=frozenset(member.user.id for member in members if member.is_present),
            chat=message.chat,
            buttons=tuple(message.buttons),
            hidden=tuple(
                part[key] for part in parts for key in ("url", "callback_data") if key in part
            ),
            file=message.file_id and self._world.files.get(message.file_id),
        )
