"""The Bot API methods that the sandbox has. Each takes the world and the call's parameters."""

from collections.abc import Callable
from typing import Any

from bot.sandbox.methods import chats, editing, sending, setup
from bot.sandbox.methods.params import Params
from bot.sandbox.world import World

METHODS: dict[str, Callable[[World, Params], Any]] = {
    "answerCallbackQuery": editing.answer_callback_query,
    "copyMessage": sending.copy_message,
    "deleteMessage": editing.delete_message,
    "deleteMyCommands": setup.delete_my_commands,
    "deleteWebhook": setup.delete_webhook,
    "editMessageCaption": editing.edit_message_caption,
    "editMessageMedia": editing.edit_message_media,
    "editMessageReplyMarkup": editing.edit_message_reply_markup,
    "editMessageText": editing.edit_message_text,
    "getChat": chats.get_chat,
    "getChatAdministrators": chats.get_chat_administrators,
    "getChatMember": chats.get_chat_member,
    "getChatMemberCount": chats.get_chat_member_count,
    "getFile": chats.get_file,
    "getMe": setup.get_me,
    "getMyCommands": setup.get_my_commands,
    "getUpdates": setup.get_updates,
    "getWebhookInfo": setup.get_webhook_info,
    "leaveChat": chats.leave_chat,
    "sendChatAction": sending.send_chat_action,
    "sendDocument": sending.send_document,
    "sendMediaGroup": sending.send_media_group,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "setMessageReaction": editing.set_message_reaction,
    "setMyCommands": setup.set_my_commands,
    "setWebhook": setup.set_webhook,
}
