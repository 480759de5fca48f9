"""What a handler works with: a `Scene` for any event, a `Visit` when a person is behind it."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field

from bot.chat.hooks import Features
from bot.classroom.grading.evaluators import Evaluators
from bot.delivery import outbox
from bot.delivery.outgoing import Keyboard, Message
from bot.delivery.turn import Services, Turn
from bot.events import Chat
from bot.locales import Html, Words, words_for
from bot.store import people
from bot.store.classes import Class, Role
from bot.store.engine.database import Database, Transaction
from bot.store.people import Profile


@dataclass(frozen=True)
class Scene:
    services: Services
    features: "Features[Scene, Visit]"
    evaluators: Evaluators
    turn: Turn
    owner_secret: str | None
    """What the first-run link holds, if one was printed."""

    @property
    def db(self) -> Database:
        return self.services.db

    @property
    def now(self) -> float:
        return self.services.clock.now()

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """The event's one transaction. Check roles, grade and ask Telegram before it."""
        return self.turn.transaction()

    def link(self, name: str, rest: int | str = "") -> str:
        """An address that opens the private chat and runs the feature's handler for `name`."""
        return f"https://t.me/{self.services.messenger.me.username}?start={name}_{rest}"

    def is_owner(self, person: Profile) -> bool:
        """Whether this person owns the bot. Owners in the config replace a first-run owner."""
        named = self.services.config.owners
        return person.id in named if named else person.owner

    async def owner_ids(self) -> Sequence[int]:
        return self.services.config.owners or await people.owner_ids(self.db)

    def words_of(self, person: Profile | None, klass: Class | None = None) -> Words:
        """Choose the texts for a private chat: the person's language, or else the class's."""
        fallback = klass.language if klass else self.services.config.language
        return words_for(person.language if person else None, fallback)


@dataclass(frozen=True)
class Visit(Scene):
    chat: Chat
    message_id: int
    """The person's message, or the bot's whose button they pressed."""
    topic_id: int | None
    pressed: bool
    person: Profile
    """With a negative id for one who writes on behalf of a chat."""
    anonymous: bool
    """An anonymous administrator, or the group's channel. `person` is then not stored."""
    klass: Class | None
    """The class that this group or channel belongs to."""
    role: Role | None
    """In `klass`, as last seen. What only a teacher may do is checked through `roles`."""
    words: Words
    """The language of this chat."""
    checked_roles: dict[int, Role | None] = field(default_factory=dict)

    @property
    def in_private(self) -> bool:
        return self.chat.kind == "private"

    @property
    def person_id(self) -> int | None:
        return None if self.anonymous else self.person.id

    async def send(self, tx: Transaction, html: Html, buttons: Keyboard = ()) -> None:
        """A new message in this chat."""
        reply_to = None if self.in_private else self.message_id
        await outbox.send(tx, self.chat.id, Message(html, buttons, reply_to, self.topic_id))

    async def respond(self, tx: Transaction, html: Html, buttons: Keyboard = ()) -> None:
        """Answer a message with a new one, and a press by editing the pressed one."""
        if self.pressed:
            await outbox.replace(tx, self.chat.id, self.message_id, Message(html, buttons))
        else:
            await self.send(tx, html, buttons)

    async def say(self, html: Html, buttons: Keyboard = ()) -> None:
        """Respond in a transaction of its own, for a handler that stores nothing."""
        async with self.transaction() as tx:
            await self.respond(tx, html, buttons)

    def toast(self, key: str, /, *, alert: bool = False, **values: str | float) -> None:
        words = self.words_of(self.person, self.klass)
        self.turn.toast(words.plain(key, **values), alert=alert)

    async def prompt(self, tx: Transaction, name: str, argument: int | str = "") -> None:
        """Send their next private message, unless it is a command, to the prompt `name`."""
        await people.set_prompt(tx, self.person.id, name, str(argument), self.now)

    async def end_prompt(self, tx: Transaction) -> None:
        """End the prompt. Until its handler calls this, a refused answer can be typed again."""
        await people.clear_prompt(tx, self.person.id)

    async def end_any_prompt(self) -> None:
        """End any prompt before a command runs, since even a refused one changes the subject."""
        if await people.prompt_of(self.db, self.person.id, self.now):
            async with self.db.transaction() as tx:
                await self.end_prompt(tx)
