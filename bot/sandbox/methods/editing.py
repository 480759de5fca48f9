"""Methods that change or answer what is already in a chat."""

from bot.sandbox import limits
from bot.sandbox.errors import bad_request
from bot.sandbox.methods.content import (
    caption_content,
    media_content,
    reply_markup,
    text_content,
    without_caption,
)
from bot.sandbox.methods.params import Params, named_message
from bot.sandbox.model import Json, SandboxMessage
from bot.sandbox.world import BOT, World


def edit_message_text(world: World, params: Params) -> Json:
    message = _own_message(world, params)
    if "text" not in message.content:
        raise bad_request("there is no text in the message to edit")
    quote = {key: value for key, value in message.content.items() if key == "quote"}
    return _edit(world, params, message, text_content(params) | quote)


def edit_message_caption(world: World, params: Params) -> Json:
    message = _own_message(world, params)
    if "text" in message.content:
        raise bad_request("there is no caption in the message to edit")
    return _edit(world, params, message, without_caption(message.content) | caption_content(params))


def edit_message_media(world: World, params: Params) -> Json:
    message = _own_message(world, params)
    return _edit(world, params, message, media_content(world, params["media"], params))


def edit_message_reply_markup(world: World, params: Params) -> Json:
    message = _own_message(world, params)
    return _edit(world, params, message, message.content)


def delete_message(world: World, params: Params) -> bool:
    message = named_message(world, params, "delete")
    bot = message.chat.member(BOT)
    may = message.author == BOT or message.chat.is_private or (bot.is_admin and bot.can_delete)
    if not may or world.now() - message.date > limits.DELETABLE_SECONDS:
        raise bad_request("message can't be deleted")
    world.delete(message)
    return True


def set_message_reaction(world: World, params: Params) -> bool:
    message = named_message(world, params, "react")
    emojis = [reaction.get("emoji") for reaction in params.get("reaction", [])]
    if len(emojis) > 1:
        raise bad_request("REACTIONS_TOO_MANY")
    if not limits.REACTIONS.issuperset(emojis):
        raise bad_request("REACTION_INVALID")
    if album := message.content.get("media_group_id"):
        items = message.chat.messages.values()
        message = next(item for item in items if item.content.get("media_group_id") == album)
    message.reactions.pop(BOT.id, None)
    if emojis:
        message.reactions[BOT.id] = emojis[0]
    world.announce(message)
    return True


def answer_callback_query(world: World, params: Params) -> bool:
    toast = params.get("text", "")
    if len(toast) > limits.TOAST_LENGTH:
        raise bad_request("MESSAGE_TOO_LONG")
    press = world.presses.pop(params["callback_query_id"], None)
    if press is None or world.now() - press.time > limits.PRESS_LIFE_SECONDS:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    press.answered = True
    press.toast = toast
    press.alert = params.get("show_alert", False)
    press.url = params.get("url")
    world.announce(press)
    return True


def _own_message(world: World, params: Params) -> SandboxMessage:
    message = named_message(world, params, "edit")
    if message.author != BOT or (message.markup and not message.keyboard):
        raise bad_request("message can't be edited")
    return message


def _edit(world: World, params: Params, message: SandboxMessage, content: Json) -> Json:
    """Change the message. An edit that names no keyboard removes the one that was there."""
    markup = reply_markup(params)
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    if (content, markup) == (message.content, message.markup):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    world.flood.spend(message.chat)
    message.markup = markup
    world.edit(message, content)
    return message.to_json()
