"""Users, chats and messages, and how the Bot API writes each of them."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.sandbox.markup import utf16_slice

Json = dict[str, Any]
ChatKind = Literal["private", "group", "supergroup", "channel"]
Status = Literal["creator", "administrator", "member", "left", "kicked"]

_RIGHTS_NOT_GIVEN = (
    "can_be_edited",
    "can_change_info",
    "can_delete_stories",
    "can_edit_stories",
    "can_manage_video_chats",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
)


def present(**fields: Any) -> Json:
    """The Bot API leaves out an optional field that is empty or false."""
    return {name: value for name, value in fields.items() if value}


@dataclass(frozen=True)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None
    is_bot: bool = False

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name

    def to_json(self) -> Json:
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.first_name} | present(
            last_name=self.last_name, username=self.username, language_code=self.language_code
        )


# Whatever is sent on behalf of a chat comes "from" one of these, whoever wrote it.
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_IDENTITY = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
CHANNEL_FORWARDER = User(777000, "Telegram")


@dataclass(frozen=True)
class SandboxMember:
    user: User
    status: Status = "member"
    anonymous: bool = False
    can_delete: bool = True

    @property
    def is_present(self) -> bool:
        return self.status not in ("left", "kicked")

    @property
    def is_admin(self) -> bool:
        return self.status in ("creator", "administrator")

    def to_json(self) -> Json:
        member: Json = {"status": self.status, "user": self.user.to_json()}
        if self.is_admin:
            member["is_anonymous"] = self.anonymous
        if self.status == "administrator":
            member |= dict.fromkeys(_RIGHTS_NOT_GIVEN, False) | {
                "can_manage_chat": True,
                "can_invite_users": True,
                "can_pin_messages": True,
                "can_delete_messages": self.can_delete,
            }
        if self.status == "kicked":
            member["until_date"] = 0
        return member


@dataclass(eq=False)
class SandboxChat:
    id: int
    kind: ChatKind
    title: str
    is_forum: bool = False
    members: dict[int, SandboxMember] = field(default_factory=dict, repr=False)
    messages: dict[int, "SandboxMessage"] = field(default_factory=dict, repr=False)
    linked: "SandboxChat | None" = field(default=None, repr=False)  # channel <-> discussion group
    upgraded_to: "SandboxChat | None" = field(default=None, repr=False)
    message_ids: Iterator[int] = field(default_factory=lambda: itertools.count(1), repr=False)

    @property
    def is_private(self) -> bool:
        return self.kind == "private"

    def member(self, user: User) -> SandboxMember:
        return self.members.get(user.id) or SandboxMember(user, "left")

    def to_json(self) -> Json:
        chat = {"id": self.id, "type": self.kind}
        if self.is_private:
            user = self.members[self.id].user
            return chat | present(
                first_name=user.first_name, last_name=user.last_name, username=user.username
            )
        return chat | present(title=self.title, is_forum=self.is_forum)


@dataclass(eq=False, repr=False)
class SandboxMessage:
    """A message as it stands now: edits, reactions and deletion change it in place."""

    chat: SandboxChat
    author: User
    content: Json  # the Bot API's own fields: text, caption, entities, photo, service events...
    id: int = 0
    date: int = 0
    on_behalf_of: SandboxChat | None = None
    reply_to: "SandboxMessage | None" = None
    topic: "SandboxMessage | None" = None  # the message that created the forum topic
    markup: Json | None = None
    edit_date: int | None = None
    deleted: bool = False
    reactions: dict[int, str] = field(default_factory=dict)
    discussion: "SandboxMessage | None" = None  # a channel post's copy in the discussion group

    def __repr__(self) -> str:
        buttons = "".join(f" [{label}]" for label in self.buttons)
        shown = self.text or "+".join(self.content)
        return f"<{self.chat.title} #{self.id} {self.author.name}: {shown!r}{buttons}>"

    @property
    def text(self) -> str:
        """What a reader sees: the text or the caption, without markup."""
        return str(self.content.get("text") or self.content.get("caption", ""))

    @property
    def entities(self) -> list[Json]:
        return list(self.content.get("entities") or self.content.get("caption_entities", []))

    @property
    def keyboard(self) -> list[list[Json]]:
        return list((self.markup or {}).get("inline_keyboard", []))

    @property
    def buttons(self) -> list[str]:
        return [button["text"] for row in self.keyboard for button in row]

    @property
    def file_id(self) -> str | None:
        attached = self.content.get("document") or self.content.get("photo", [None])[-1]
        return str(attached["file_id"]) if attached else None

    @property
    def thread_id(self) -> int | None:
        """The id of its thread.

        Supergroups number plain chains of replies as threads too, not only forum topics.
        """
        if self.topic:
            return self.topic.id
        if self.reply_to and self.chat.kind == "supergroup":
            return self.reply_to.thread_id or self.reply_to.id
        return None

    def marked(self, entity_type: str) -> list[str]:
        """The pieces of the text that are, say, "bold" or a "blockquote"."""
        return [
            utf16_slice(self.text, entity["offset"], entity["length"])
            for entity in self.entities
            if entity["type"] == entity_type
        ]

    def to_json(self, *, with_reply: bool = True) -> Json:
        # A plain post in a topic looks like a reply to the topic's first message.
        replied = self.reply_to or (self.topic if self.topic is not self else None)
        shown = replied if with_reply and replied and not replied.deleted else None
        sender = self._apparent_sender()
        return (
            {"message_id": self.id, "date": self.date, "chat": self.chat.to_json()}
            | ({"from": sender.to_json()} if sender else {})
            | present(
                sender_chat=self.on_behalf_of and self.on_behalf_of.to_json(),
                message_thread_id=self.thread_id,
                is_topic_message=self.topic is not None,
                reply_to_message=shown and shown.to_json(with_reply=False),
                edit_date=self.edit_date,
                reply_markup=self.keyboard and self.markup,
            )
            | self.content
        )

    def _apparent_sender(self) -> User | None:
        if self.chat.kind == "channel":
            return None
        if self.on_behalf_of is None or self.author == CHANNEL_FORWARDER:
            return self.author
        return ANONYMOUS_ADMIN if self.on_behalf_of is self.chat else CHANNEL_IDENTITY


@dataclass(eq=False)
class Press:
    """A tap on an inline button, and the bot's answer to it."""

    id: str
    user: User
    time: float
    answered: bool = False
    toast: str = ""
    alert: bool = False
    url: str | None = None
