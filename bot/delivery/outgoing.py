"""What the bot can owe a chat, in plain values. The outbox stores these as JSON."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from bot.events import Job

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
TOAST_LIMIT = 200
BUTTON_LIMIT = 100


def units_in(text: str) -> int:
    """The text's length as Telegram counts it: in UTF-16 units, of which an emoji takes two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def cut_to(text: str, limit: int) -> str:
    """The text, cut to at most `limit` UTF-16 units."""
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class File:
    """One that Telegram already has (`file_id`), or an upload (`content` and `name`)."""

    kind: Literal["photo", "document"]
    file_id: str | None = None
    content: bytes = b""
    name: str | None = None

    @property
    def identity(self) -> str:
        return self.file_id or hashlib.sha256(self.content).hexdigest()


@dataclass(frozen=True, slots=True)
class Brief:
    """A message's short form, for when flood limits make several share one."""

    html: str
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True, slots=True)
class Message:
    """A message to send.

    `html` is already escaped and within Telegram's limit; with a file, it is the caption.
    """

    html: str
    buttons: Keyboard = ()
    reply_to: int | None = None
    topic_id: int | None = None
    file: File | None = None
    brief: Brief | None = None
    silent: bool = False
    ask_reply: bool = False
    """Opens the reply box. Such a message has no buttons, and cannot be edited."""
    thread_id: int | None = None
    """The message to answer if `reply_to` is missing or deleted.

    A channel's comments are a chain of replies, and their readers see nothing outside it.
    """


@dataclass(frozen=True, slots=True)
class Show:
    message: Message
    edit_only: bool = False
    if_refused: Job | None = None
    kind: Literal["show"] = "show"


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Take back what the row's key shows."""

    if_refused: Job | None = None
    kind: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True, slots=True)
class Delete:
    message_id: int
    if_refused: Job | None = None
    kind: Literal["delete"] = "delete"


@dataclass(frozen=True, slots=True)
class SetMenu:
    """The command menu, as (command, description) pairs."""

    commands: tuple[tuple[str, str], ...]
    scope: Literal["private_chats", "groups", "chat", "chat_administrators"]
    language: str | None = None
    if_refused: Job | None = None
    kind: Literal["menu"] = "menu"


Action = Show | Withdraw | Delete | SetMenu

ACTION_JSON: TypeAdapter[Action] = TypeAdapter(
    Annotated[Action, Field(discriminator="kind")],
    config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"),
)
BRIEF_JSON = TypeAdapter(Brief)
