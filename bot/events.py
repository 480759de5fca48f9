"""What happened, in plain values. Telegram's quirks are dealt with before these are made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from evaluator.model import Span


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language: str | None = None
    is_bot: bool = False

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    kind: Literal["private", "group", "channel"]
    title: str = ""


@dataclass(frozen=True, slots=True)
class Member:
    person: Person
    role: Literal["administrator", "member", "absent"]
    can_delete: bool = False
    can_write: bool = True


@dataclass(frozen=True, slots=True)
class Attachment:
    kind: Literal["photo", "document", "other"]
    """`other` is a voice message, video, sticker or the like."""
    file_id: str
    unique_id: str
    size: int | None = None
    name: str | None = None
    mime_type: str | None = None


@dataclass(frozen=True, slots=True)
class Replied:
    """The message that another one answers. A forum topic's root never counts as one."""

    chat_id: int
    message_id: int
    author_id: int | None = None
    text: str = ""
    links: tuple[str, ...] = ()
    """The addresses behind its buttons."""


@dataclass(frozen=True, slots=True)
class TypedCommand:
    name: str
    argument: str
    other_readings: tuple[str, ...] = ()
    """The argument in each of the message's other readings."""


@dataclass(frozen=True, slots=True)
class Formatted:
    """A piece of a message that is hidden as a spoiler or, with a `url`, is a link."""

    span: Span
    text: str
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Posted:
    """A new message, or with `edited` a new version of one, whose content may be unchanged."""

    chat: Chat
    message_id: int
    sent_at: float
    text: str
    """As it was typed: what Telegram's apps rewrote is restored, and struck text is gone."""
    sender: Person | None
    """None when it was sent on behalf of `sender_chat`."""
    sender_chat: Chat | None = None
    command: TypedCommand | None = None
    reply_to: Replied | None = None
    topic_id: int | None = None
    attachment: Attachment | None = None
    album_id: str | None = None
    edited: bool = False
    forwarded: bool = False
    from_linked_channel: bool = False
    thread_id: int | None = None
    """The first message of its chain of replies, such as a channel's post. Never a forum topic."""
    other_readings: tuple[str, ...] = ()
    """What else may have been typed, where an app's rewriting cannot be undone for certain."""
    spoilers: tuple[Formatted, ...] = ()
    links: tuple[Formatted, ...] = ()


@dataclass(frozen=True, slots=True)
class Pressed:
    """A button press. Anyone may send any `data`, so check the presser and the target."""

    query_id: str
    sender: Person
    chat: Chat
    message_id: int
    data: str


@dataclass(frozen=True, slots=True)
class Reacted:
    chat: Chat
    message_id: int
    sender: Person | None
    """None for an anonymous reaction, made on behalf of `sender_chat`."""
    sender_chat: Chat | None
    added: frozenset[str]
    removed: frozenset[str]


@dataclass(frozen=True, slots=True)
class MemberChanged:
    """Someone, perhaps the bot, joined, left, was promoted or demoted, or blocked the bot."""

    chat: Chat
    member: Member
    by: Person | None


@dataclass(frozen=True, slots=True)
class ChatMoved:
    """A group became a supergroup. It is announced up to three times."""

    old_id: int
    new_id: int


@dataclass(frozen=True, slots=True)
class Job:
    """Work that the bot set itself. `data` must be JSON."""

    kind: str
    data: Mapping[str, Any] = field(default_factory=dict)


Event = Posted | Pressed | Reacted | MemberChanged | ChatMoved | Job
