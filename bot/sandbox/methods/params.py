"""A call's parameters, and the chats and messages that they name."""

import json
from typing import Any

from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.model import SandboxChat, SandboxMessage
from bot.sandbox.world import BOT, World

# A form carries strings raw and all else as JSON, so a text of 42 must be known to be a string.
STRINGS = frozenset(
    {
        "action",
        "callback_query_id",
        "caption",
        "file_id",
        "language_code",
        "parse_mode",
        "secret_token",
        "text",
        "url",
    }
)


class Params(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        raise bad_request(f'parameter "{name}" is required')


def decode(name: str, value: str) -> Any:
    if name in STRINGS:
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value  # a file id, or an @username


def joined_chat(world: World, chat_id: object) -> SandboxChat:
    """The chat with this id, provided that the bot may act in it."""
    chat = world.chats.get(chat_id) if isinstance(chat_id, int) else None
    if chat is None:
        raise bad_request("chat not found")
    if chat.upgraded_to:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.upgraded_to.id
        )
    bot = chat.member(BOT)
    if bot.is_present:
        return chat
    if chat.is_private:
        blocked = bot.status == "kicked"
        raise forbidden(
            "bot was blocked by the user"
            if blocked
            else "bot can't initiate conversation with a user"
        )
    if BOT.id not in chat.members:
        raise bad_request("chat not found")
    how = "was kicked from" if bot.status == "kicked" else "is not a member of"
    raise forbidden(f"bot {how} the {chat.kind} chat")


def named_message(
    world: World, params: Params, purpose: str, key: str = "chat_id"
) -> SandboxMessage:
    message = joined_chat(world, params[key]).messages.get(params["message_id"])
    if message is None:
        raise bad_request(f"message to {purpose} not found")
    return message
