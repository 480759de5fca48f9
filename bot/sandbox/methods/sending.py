"""Methods that put a new message into a chat."""

from bot.sandbox import limits
from bot.sandbox.errors import bad_request
from bot.sandbox.markup import utf16_length
from bot.sandbox.methods.content import (
    attachment,
    caption_content,
    formatted,
    media_content,
    reply_markup,
    text_content,
    without_caption,
)
from bot.sandbox.methods.params import Params, joined_chat, named_message
from bot.sandbox.model import Json, SandboxChat, SandboxMessage
from bot.sandbox.world import BOT, World

_COPIED = ("text", "entities", "caption", "caption_entities", "photo", "document")


def send_message(world: World, params: Params) -> Json:
    return _send(world, params, [text_content(params)])[0]


def send_photo(world: World, params: Params) -> Json:
    photo = attachment(world, "photo", params["photo"], params)
    return _send(world, params, [photo | caption_content(params)])[0]


def send_document(world: World, params: Params) -> Json:
    document = attachment(world, "document", params["document"], params)
    return _send(world, params, [document | caption_content(params)])[0]


def send_media_group(world: World, params: Params) -> list[Json]:
    items = params["media"]
    if len(items) not in limits.ALBUM_ITEMS:
        raise bad_request("an album must include 2-10 items")
    if len({item["type"] for item in items}) > 1:
        raise bad_request("document can't be mixed with other media types")
    album = {"media_group_id": str(world.serial())}
    return _send(world, params, [media_content(world, item, params) | album for item in items])


def copy_message(world: World, params: Params) -> Json:
    original = named_message(world, params, "copy", key="from_chat_id")
    content = {key: value for key, value in original.content.items() if key in _COPIED}
    if not content:
        raise bad_request("the message can't be copied")
    if "caption" in params and "text" not in content:
        content = without_caption(content) | caption_content(params)
    return {"message_id": _send(world, params, [content])[0]["message_id"]}


def send_chat_action(world: World, params: Params) -> bool:
    joined_chat(world, params["chat_id"])
    return bool(params["action"])


def _send(world: World, params: Params, contents: list[Json]) -> list[Json]:
    chat = joined_chat(world, params["chat_id"])
    if chat.kind == "channel" and not chat.member(BOT).is_admin:
        raise bad_request("need administrator rights in the channel chat")
    markup = reply_markup(params)
    topic = _topic(chat, params.get("message_thread_id"))
    reply = params.get("reply_parameters", {})
    reply_to = _replied(chat, reply)
    quote = _quote(reply_to, reply) if reply_to and "quote" in reply else {}
    world.flood.spend(chat)
    messages = [
        SandboxMessage(chat, BOT, content | quote, reply_to=reply_to, topic=topic, markup=markup)
        for content in contents
    ]
    return [world.post(message).to_json() for message in messages]


def _topic(chat: SandboxChat, thread_id: int | None) -> SandboxMessage | None:
    if not thread_id:
        return None
    root = chat.messages.get(thread_id)
    if root is None or root.topic is not root:
        raise bad_request("message thread not found")
    return root


def _replied(chat: SandboxChat, reply: Json) -> SandboxMessage | None:
    if not reply:
        return None
    message = chat.messages.get(reply["message_id"])
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _quote(original: SandboxMessage, reply: Json) -> Json:
    mode = {"parse_mode": reply.get("quote_parse_mode", "")}
    text, _ = formatted(reply["quote"], mode, "quote_entities")
    if text not in original.text or len(text) > limits.QUOTE_LENGTH:
        raise bad_request("QUOTE_TEXT_INVALID")
    position = utf16_length(original.text[: original.text.index(text)])
    return {"quote": {"text": text, "position": position, "is_manual": True}}
