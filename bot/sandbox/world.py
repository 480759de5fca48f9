"""Everything that exists in the sandbox, and which of its events the bot gets to hear of."""

import itertools
import time
from collections.abc import Callable

from bot.sandbox.faults import InjectedFault
from bot.sandbox.files import Files
from bot.sandbox.flood import Flood
from bot.sandbox.menus import Menus
from bot.sandbox.model import (
    CHANNEL_FORWARDER,
    ChatKind,
    Json,
    Press,
    SandboxChat,
    SandboxMember,
    SandboxMessage,
    User,
)
from bot.sandbox.updates import Updates
from bot.sandbox.webhook import Webhook

BOT = User(7000000001, "Mathmark", username="mathmark_bot", is_bot=True)
TOKEN = f"{BOT.id}:sandbox-token-that-opens-nothing-else"

_SUPERGROUP_IDS = -1_002_000_000_000  # beyond 32 bits, as real ones are
_GROUP_IDS = -4_000_000
_SERVICE_EVENTS = frozenset(
    {
        "forum_topic_created",
        "left_chat_member",
        "migrate_from_chat_id",
        "migrate_to_chat_id",
        "new_chat_members",
        "pinned_message",
    }
)


class World:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self.privacy_mode = True
        self.users: dict[int, User] = {BOT.id: BOT}
        self.chats: dict[int, SandboxChat] = {}
        self.presses: dict[str, Press] = {}
        self.faults: list[InjectedFault] = []
        self.files = Files()
        self.menus = Menus()
        self.flood = Flood(now)
        self.updates = Updates(now)
        self.webhook = Webhook(self.updates)
        # Each is told of a message that appeared, changed or went, and of an answered press.
        self.listeners: list[Callable[[SandboxMessage | Press], None]] = []
        self._serial = itertools.count(1)

    def serial(self) -> int:
        return next(self._serial)

    def add_user(self, user: User) -> User:
        """Register a person. Their chat with the bot exists, but the bot is not yet let in."""
        self.users[user.id] = user
        self.chats[user.id] = SandboxChat(
            user.id, "private", user.name, members={user.id: SandboxMember(user)}
        )
        return user

    def add_chat(
        self, title: str, kind: ChatKind, creator: User, *, forum: bool = False
    ) -> SandboxChat:
        chat_id = (_GROUP_IDS if kind == "group" else _SUPERGROUP_IDS) - self.serial()
        chat = SandboxChat(
            chat_id, kind, title, forum, {creator.id: SandboxMember(creator, "creator")}
        )
        self.chats[chat.id] = chat
        return chat

    def post(self, message: SandboxMessage) -> SandboxMessage:
        chat = message.chat
        message.id = next(chat.message_ids)
        message.date = int(self.now())
        if message.reply_to:
            message.topic = message.reply_to.topic
        if "forum_topic_created" in message.content:
            message.topic = message
        if chat.kind == "channel":
            message.on_behalf_of = chat
        chat.messages[message.id] = message
        self._tell_bot(message, "")
        self.announce(message)
        if chat.kind == "channel" and chat.linked and not _is_service(message):
            copy = SandboxMessage(
                chat.linked, CHANNEL_FORWARDER, _forwarded(message), on_behalf_of=chat
            )
            message.discussion = self.post(copy)
        return message

    def edit(self, message: SandboxMessage, content: Json) -> None:
        message.content = content
        message.edit_date = int(self.now())
        self._tell_bot(message, "edited_")
        self.announce(message)
        if message.discussion:
            self.edit(message.discussion, _forwarded(message))

    def delete(self, message: SandboxMessage) -> None:
        """The bot is never told of a deletion."""
        message.deleted = True
        message.chat.messages.pop(message.id, None)
        self.announce(message)

    def set_member(self, chat: SandboxChat, member: SandboxMember, by: User) -> None:
        before = chat.member(member.user)
        chat.members[member.user.id] = member
        change = {
            "chat": chat.to_json(),
            "from": by.to_json(),
            "date": int(self.now()),
            "old_chat_member": before.to_json(),
            "new_chat_member": member.to_json(),
        }
        if member.user == BOT:
            self.updates.add("my_chat_member", change)
        elif chat.member(BOT).is_admin:
            self.updates.add("chat_member", change)
        if member.is_present != before.is_present and chat.kind in ("group", "supergroup"):
            who = member.user.to_json()
            event = {"new_chat_members": [who]} if member.is_present else {"left_chat_member": who}
            self.post(SandboxMessage(chat, by, dict(event)))

    def announce(self, change: SandboxMessage | Press) -> None:
        for listener in self.listeners:
            listener(change)

    def _tell_bot(self, message: SandboxMessage, prefix: str) -> None:
        if self._bot_sees(message):
            kind = "channel_post" if message.chat.kind == "channel" else "message"
            self.updates.add(prefix + kind, message.to_json())

    def _bot_sees(self, message: SandboxMessage) -> bool:
        bot = message.chat.member(BOT)
        if not bot.is_present or message.author.is_bot:
            return False
        if message.chat.is_private or bot.is_admin or not self.privacy_mode or _is_service(message):
            return True
        if message.reply_to and message.reply_to.author == BOT:
            return True
        command = next(iter(message.marked("bot_command")), None)
        if command is None or not message.text.startswith(command):
            return False
        return command.partition("@")[2].lower() in ("", BOT.username)


def _is_service(message: SandboxMessage) -> bool:
    return not _SERVICE_EVENTS.isdisjoint(message.content)


def _forwarded(post: SandboxMessage) -> Json:
    origin = {
        "type": "channel",
        "date": post.date,
        "chat": post.chat.to_json(),
        "message_id": post.id,
    }
    return post.content | {"is_automatic_forward": True, "forward_origin": origin}
