"""Calls to the Bot API, in plain values. Each raises only `Unreachable` or `Refused`."""

import contextlib
import os
from collections.abc import AsyncIterator, Iterator
from typing import Any

import telegram
from telegram.constants import ParseMode

from bot.config import TelegramConfig
from bot.delivery.outgoing import TOAST_LIMIT, Keyboard, Message, SetMenu, cut_to
from bot.delivery.turn import Refused
from bot.delivery.wire.failures import says, translated
from bot.delivery.wire.transport import Transport
from bot.delivery.wire.updates import WANTED_UPDATES, to_member, to_person
from bot.events import Member, Person

POLL_SECONDS = 30
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


class _Bot(telegram.Bot):
    async def get_raw_updates(self, offset: int, wait: int, patience: float) -> Any:
        """Fetch updates without parsing them.

        `get_updates` parses the batch, so one bad update would hold up all the others.
        """
        query = {"offset": offset, "timeout": wait, "allowed_updates": WANTED_UPDATES}
        return await self._post("getUpdates", query, read_timeout=wait + patience)

    async def send_text(self, chat_id: int, text: str, **options: Any) -> int:
        """Send a text, and return its id.

        `send_message` parses its answer, which costs more than sending; only the id matters.
        """
        sent: Any = await self._post("sendMessage", {"chat_id": chat_id, "text": text, **options})
        return int(sent["message_id"])


class Connection:
    def __init__(self, bot: _Bot, patience: float) -> None:
        self._bot = bot
        self._patience = patience

    async def sign_in(self) -> None:
        """Ask Telegram who the bot is. It comes first, and later tests whether Telegram answers."""
        with translated():
            await self._bot.get_me()

    @property
    def me(self) -> Person:
        return to_person(self._bot.bot)

    async def reads_all_messages(self) -> bool:
        await self.sign_in()
        return bool(self._bot.bot.can_read_all_group_messages)

    async def administrators(self, chat_id: int) -> list[Member]:
        with translated():
            return [to_member(each) for each in await self._bot.get_chat_administrators(chat_id)]

    async def member(self, chat_id: int, person_id: int) -> Member:
        with translated():
            return to_member(await self._bot.get_chat_member(chat_id, person_id))

    async def linked_chat(self, chat_id: int) -> int | None:
        with translated():
            return (await self._bot.get_chat(chat_id)).linked_chat_id

    async def download(self, file_id: str) -> bytes:
        with translated():
            file = await self._bot.get_file(file_id)
            try:
                return bytes(await file.download_as_bytearray())
            except telegram.error.InvalidToken:
                # The library's name for any 404. The token has just been accepted.
                raise Refused("the file is not at its address") from None

    async def fetch_updates(self, offset: int, wait: int = POLL_SECONDS) -> list[Any]:
        """Wait for updates. This also tells Telegram to forget every update below `offset`."""
        with translated():
            return list(await self._bot.get_raw_updates(offset, wait, self._patience))

    async def set_webhook(self, url: str, secret: str) -> None:
        with translated():
            # One connection keeps a person's messages in order.
            await self._bot.set_webhook(
                url, secret_token=secret, allowed_updates=WANTED_UPDATES, max_connections=1
            )

    async def webhook_error(self) -> str | None:
        """Why Telegram cannot deliver the updates that it holds, if it has tried."""
        with translated():
            state = await self._bot.get_webhook_info()
        return state.last_error_message if state.url and state.pending_update_count else None

    async def delete_webhook(self) -> None:
        with translated():
            await self._bot.delete_webhook()

    async def answer_press(self, query_id: str, text: str | None, *, alert: bool) -> None:
        text = text and cut_to(text, TOAST_LIMIT)
        with translated():
            await self._bot.answer_callback_query(query_id, text, show_alert=alert or None)

    async def send(self, chat_id: int, message: Message) -> int:
        """Send the message, and return its id."""
        options: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "message_thread_id": message.topic_id,
            "disable_notification": message.silent or None,
            "reply_markup": telegram.ForceReply()
            if message.ask_reply
            else _markup(message.buttons),
        }
        if answered := message.reply_to or message.thread_id:
            # If the message is gone, a refusal lets the courier answer the thread instead.
            has_fallback = message.thread_id not in (None, answered)
            options["reply_parameters"] = telegram.ReplyParameters(
                answered, allow_sending_without_reply=not has_fallback
            )
        with translated():
            if (file := message.file) is None:
                return await self._bot.send_text(
                    chat_id, message.html, link_preview_options=_NO_PREVIEW, **options
                )
            send = self._bot.send_photo if file.kind == "photo" else self._bot.send_document
            content = file.file_id or telegram.InputFile(file.content, file.name)
            sent = await send(chat_id, content, caption=message.html or None, **options)
        return sent.message_id

    async def edit(self, chat_id: int, message_id: int, message: Message) -> None:
        options: dict[str, Any] = {
            "chat_id": chat_id,
            "message_id": message_id,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _markup(message.buttons),
        }
        with _already_so("message is not modified"), translated():
            if message.file:
                await self._bot.edit_message_caption(caption=message.html, **options)
            else:
                await self._bot.edit_message_text(
                    message.html, link_preview_options=_NO_PREVIEW, **options
                )

    async def delete(self, chat_id: int, message_id: int) -> None:
        with _already_so("message to delete not found"), translated():
            await self._bot.delete_message(chat_id, message_id)

    async def set_menu(self, chat_id: int, menu: SetMenu) -> None:
        scope = {
            "private_chats": telegram.BotCommandScopeAllPrivateChats(),
            "groups": telegram.BotCommandScopeAllGroupChats(),
            "chat": telegram.BotCommandScopeChat(chat_id),
            "chat_administrators": telegram.BotCommandScopeChatAdministrators(chat_id),
        }[menu.scope]
        with translated():
            if menu.commands:
                await self._bot.set_my_commands(menu.commands, scope, menu.language)
            else:
                await self._bot.delete_my_commands(scope, menu.language)


@contextlib.asynccontextmanager
async def connect(config: TelegramConfig) -> AsyncIterator[Connection]:
    # Without this, the library answers every 429 with a deprecation warning.
    os.environ["PTB_TIMEDELTA"] = "1"
    async with Transport(config.api_url, config.timeout) as transport:
        bot = _Bot(
            config.token,
            base_url=f"{config.api_url}/bot",
            base_file_url=f"{config.api_url}/file/bot",
            request=transport,
            get_updates_request=transport,
        )
        yield Connection(bot, config.timeout)


@contextlib.contextmanager
def _already_so(phrase: str) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if not says(refusal, phrase):
            raise


def _markup(buttons: Keyboard) -> telegram.InlineKeyboardMarkup | None:
    rows = [
        [telegram.InlineKeyboardButton(each.text, each.url, each.data) for each in row]
        for row in buttons
        if row
    ]
    return telegram.InlineKeyboardMarkup(rows) if rows else None
