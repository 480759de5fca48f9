"""The people of an end-to-end test. Each action returns once the bot has finished with it."""

from bot.sandbox.files import SandboxFile
from bot.sandbox.people import SandboxPerson, typed
from bot.sandbox.world import BOT


class Actor:
    """Where an action takes a `chat`, leaving it out means the private chat with the bot."""

    def __init__(self, school, user):
        self._school = school
        self._files = school.world.files
        self.user = user
        self.id = user.id
        self.name = user.name
        self.app = None
        """Set to "desktop" or "android" to have typed text rewritten as that app does."""
        self.person = SandboxPerson(school.world, user)
        self.private = self.person.private_chat

    def __repr__(self):
        return f"<{self.name}>"

    async def say(self, text, chat=None, **where):
        """`where` may name `reply_to`, a forum `topic`, or a channel to write `on_behalf_of`."""
        return await self.send(typed(text, app=self.app), chat, **where)

    async def reply(self, message, text, **where):
        return await self.say(text, reply_to=message, **where)

    async def send_photo(self, data, chat=None, *, caption="", **where):
        photo = self._files.add_photo(SandboxFile("photo.jpg", data))
        return await self.send(typed(caption, photo, self.app), chat, **where)

    async def send_file(self, name, data, chat=None, *, caption="", **where):
        document = self._files.add_document(SandboxFile(name, data))
        return await self.send(typed(caption, document, self.app), chat, **where)

    async def send_album(self, pictures, chat=None, *, caption="", reply_to=None, captioned=0):
        photos = [self._files.add_photo(SandboxFile("photo.jpg", data)) for data in pictures]
        chat = self._where(chat, reply_to)
        return await self._do(
            self.person.send_album, chat, photos, caption, reply_to=reply_to, captioned=captioned
        )

    async def send(self, content, chat=None, *, reply_to=None, **where):
        """Any content, in the Bot API's own fields: {"voice": {...}}, say."""
        chat = self._where(chat, reply_to)
        return await self._do(self.person.send, chat, content, reply_to=reply_to, **where)

    async def edit(self, message, text):
        await self._do(self.person.edit, message, text, self.app)

    async def delete(self, message):
        await self._do(self.person.delete, message)

    async def react(self, message, emoji):
        await self._do(self.person.react, message, emoji)

    async def press(self, message, label):
        """Tap the button that `label` names. Returns the Press, or for a link the /start sent."""
        button = find_button(message, label)
        if "url" in button:
            return await self.follow(button["url"])
        return await self.press_data(message, button["callback_data"])

    async def press_data(self, message, data):
        """Send any data as if from a button of this message: a stale one, or a forged one."""
        press = await self._do(self.person.press, message, data)
        if press.url:
            await self.follow(press.url)
        return press

    async def follow(self, url):
        return await self._do(self.person.follow, url)

    async def block_bot(self):
        await self._do(self.person.block_bot)

    async def join(self, chat):
        await self._do(self.person.join, chat)

    async def leave(self, chat):
        await self._do(self.person.leave, chat)

    async def promote(self, chat, who, **rights):
        """`who` is an actor or BOT. Rights: `anonymous`, `can_delete`."""
        await self._appoint(chat, who, "administrator", **rights)

    async def demote(self, chat, who):
        await self._appoint(chat, who, "member")

    async def remove(self, chat, who):
        await self._appoint(chat, who, "kicked")

    async def create_topic(self, chat, name):
        return await self._do(self.person.create_topic, chat, name)

    async def upgrade(self, group):
        return await self._do(self.person.upgrade, group)

    def received(self, chat=None):
        """The bot's messages that now stand in the chat, oldest first."""
        return self._school.sent(chat or self.private)

    def last(self, chat=None):
        return self._school.last(chat or self.private)

    def menu(self, chat=None):
        commands = self._school.world.menus.shown(self.user, chat or self.private)
        return [command["command"] for command in commands]

    def seen(self):
        """Every version of all that the bot ever showed where this person could look."""
        return self._school.witness.seen_by(self.user)

    def seen_text(self):
        return "\n".join(sight.everything for sight in self.seen())

    def _where(self, chat, reply_to):
        return chat or (reply_to.chat if reply_to else self.private)

    async def _appoint(self, chat, who, status, **rights):
        user = who if who is BOT else who.user
        await self._do(self.person.appoint, chat, user, status, **rights)

    async def _do(self, action, *arguments, **options):
        return await self._school.step(lambda: action(*arguments, **options))


def find_button(message, label):
    """The button with exactly this text, or else the first whose text contains it."""
    buttons = [button for row in message.keyboard for button in row]
    found = [button for button in buttons if button["text"] == label]
    found += [button for button in buttons if label in button["text"]]
    assert found, f"no {label!r} button on {message}"
    return found[0]
