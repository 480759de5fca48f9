"""What a person can do in a Telegram app."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from bot.sandbox import limits
from bot.sandbox.apps import App, as_sent_by
from bot.sandbox.errors import Impossible
from bot.sandbox.markup import find_entities, trim
from bot.sandbox.model import (
    Json,
    Press,
    SandboxChat,
    SandboxMember,
    SandboxMessage,
    Status,
    User,
    present,
)
from bot.sandbox.world import BOT, World

_START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


def typed(text: str, attachment: Json | None = None, app: App | None = None) -> Json:
    """A message's content: the text, or an attachment with the text as its caption.

    With an `app`, the text is first rewritten as that app would rewrite it.
    """
    text, formatting = trim(*as_sent_by(app, text)) if app else (text.strip(), [])
    limit = limits.CAPTION_LENGTH if attachment else limits.TEXT_LENGTH
    if len(text) > limit or not (text or attachment):
        raise Impossible(f"A message holds 1 to {limit} characters.")
    entities = find_entities(text) + formatting
    if attachment:
        return attachment | present(caption=text, caption_entities=entities)
    return present(text=text, entities=entities)


@dataclass(frozen=True)
class SandboxPerson:
    world: World
    user: User

    @property
    def private_chat(self) -> SandboxChat:
        return self.world.chats[self.user.id]

    def send(
        self,
        chat: SandboxChat,
        content: Json,
        *,
        reply_to: SandboxMessage | None = None,
        topic: SandboxMessage | None = None,
        on_behalf_of: SandboxChat | None = None,
    ) -> SandboxMessage:
        member = self._membership(chat)
        if chat.kind == "channel" and not member.is_admin:
            raise Impossible("Only administrators post in a channel.")
        if chat.is_private:
            self._let_bot_in()
        identity = on_behalf_of or (chat if member.anonymous else None)
        return self.world.post(
            SandboxMessage(
                chat, self.user, content, on_behalf_of=identity, reply_to=reply_to, topic=topic
            )
        )

    def send_album(
        self,
        chat: SandboxChat,
        attachments: list[Json],
        caption: str,
        *,
        reply_to: SandboxMessage | None = None,
        captioned: int = 0,
    ) -> list[SandboxMessage]:
        """Send the items one by one, with the caption on the one at index `captioned`."""
        if len(attachments) not in limits.ALBUM_ITEMS:
            raise Impossible("An album holds 2 to 10 items.")
        album = {"media_group_id": str(self.world.serial())}
        captions = [caption if index == captioned else "" for index in range(len(attachments))]
        return [
            self.send(chat, typed(text, attachment | album), reply_to=reply_to)
            for text, attachment in zip(captions, attachments, strict=True)
        ]

    def edit(self, message: SandboxMessage, text: str, app: App | None = None) -> None:
        if message.author != self.user or message.deleted:
            raise Impossible("People edit only their own messages.")
        words = ("text", "entities", "caption", "caption_entities")
        attachment = {key: value for key, value in message.content.items() if key not in words}
        self.world.edit(message, typed(text, attachment, app))

    def delete(self, message: SandboxMessage) -> None:
        chat = message.chat
        if not (message.author == self.user or chat.is_private or chat.member(self.user).is_admin):
            raise Impossible("Only administrators delete other people's messages.")
        self.world.delete(message)

    def press(self, message: SandboxMessage, data: str) -> Press:
        """Send a button's data. As in Telegram, it need not belong to a button that is there."""
        press = Press(str(self.world.serial()), self.user, self.world.now())
        self.world.presses[press.id] = press
        inaccessible = {"chat": message.chat.to_json(), "message_id": message.id, "date": 0}
        query = {
            "id": press.id,
            "from": self.user.to_json(),
            "chat_instance": str(message.chat.id),
            "message": inaccessible if message.deleted else message.to_json(),
            "data": data,
        }
        self.world.updates.add("callback_query", query)
        return press

    def follow(self, url: str) -> SandboxMessage:
        """Open a deep link to the bot, and press Start."""
        link = urlsplit(url)
        payload = parse_qs(link.query).get("start", [""])[0]
        if (link.hostname, link.path) != ("t.me", f"/{BOT.username}"):
            raise Impossible("This link leads out of the sandbox.")
        if not _START_PAYLOAD.fullmatch(payload):
            raise Impossible("A start link holds at most 64 of A-Z, a-z, 0-9, _ and -.")
        return self.send(self.private_chat, typed(f"/start {payload}"))

    def react(self, message: SandboxMessage, emoji: str | None) -> None:
        chat = message.chat
        member = self._membership(chat)
        if emoji and emoji not in limits.REACTIONS:
            raise Impossible(f"Telegram has no {emoji} reaction.")
        before = message.reactions.pop(self.user.id, None)
        if emoji:
            message.reactions[self.user.id] = emoji
        self.world.announce(message)
        if chat.is_private or chat.member(BOT).is_admin:
            who = {"actor_chat": chat} if member.anonymous else {"user": self.user}
            reaction = {key: actor.to_json() for key, actor in who.items()} | {
                "chat": chat.to_json(),
                "message_id": message.id,
                "date": int(self.world.now()),
                "old_reaction": [{"type": "emoji", "emoji": before}] if before else [],
                "new_reaction": [{"type": "emoji", "emoji": emoji}] if emoji else [],
            }
            self.world.updates.add("message_reaction", reaction)

    def block_bot(self) -> None:
        self.world.set_member(self.private_chat, SandboxMember(BOT, "kicked"), by=self.user)

    def join(self, chat: SandboxChat) -> None:
        self.world.set_member(chat, SandboxMember(self.user), by=self.user)

    def leave(self, chat: SandboxChat) -> None:
        self.world.set_member(chat, SandboxMember(self.user, "left"), by=self.user)

    def appoint(
        self,
        chat: SandboxChat,
        user: User,
        status: Status,
        *,
        anonymous: bool = False,
        can_delete: bool = True,
    ) -> None:
        """Add, promote, demote or remove someone, the bot included."""
        if not self._membership(chat).is_admin:
            raise Impossible("Only administrators change a chat's members.")
        self.world.set_member(
            chat, SandboxMember(user, status, anonymous, can_delete), by=self.user
        )

    def create_topic(self, chat: SandboxChat, name: str) -> SandboxMessage:
        if not chat.is_forum:
            raise Impossible("Only a forum has topics.")
        return self.send(chat, {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}})

    def upgrade(self, group: SandboxChat) -> SandboxChat:
        """Turn a group into a supergroup: a new chat, with a new id and new message numbers."""
        if group.kind != "group":
            raise Impossible("Only a basic group can be upgraded.")
        supergroup = self.world.add_chat(group.title, "supergroup", self.user)
        supergroup.members = dict(group.members)
        self.send(group, {"migrate_to_chat_id": supergroup.id})
        group.upgraded_to = supergroup
        self.send(supergroup, {"migrate_from_chat_id": group.id})
        return supergroup

    def _membership(self, chat: SandboxChat) -> SandboxMember:
        member = chat.member(self.user)
        if not member.is_present or chat.upgraded_to:
            raise Impossible(f"{self.user.name} is not in {chat.title}.")
        return member

    def _let_bot_in(self) -> None:
        chat = self.private_chat
        if chat.member(BOT).status == "kicked":
            self.world.set_member(chat, SandboxMember(BOT), by=self.user)
        chat.members[BOT.id] = SandboxMember(BOT)
