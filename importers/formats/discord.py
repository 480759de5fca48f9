"""The JSON of DiscordChatExporter: one channel a file, perhaps in several parts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import msgspec

from importers.flaws import Flaw
from importers.formats.discord_markup import plain_text
from importers.formats.files.json_stream import JsonStream, has_key
from importers.formats.files.source import PHOTO_SUFFIXES, Break, beside
from importers.formats.reading import ExportPass, Format, file_by_file, plain_emoji, reaction_count
from importers.message import NOBODY, ExportedChat, ExportedMessage, Participant, Reaction

# Kinds without a name come out as numbers. 20 and 23 are bots' answers to commands.
_POSTS = frozenset({"default", "reply", "0", "19", "20", "23"})
_RAW_MENTION = re.compile(r"<@!?(\d+)>")

_Id = str | int


class _Role(msgspec.Struct):
    name: str = ""


class _User(msgspec.Struct, rename="camel"):
    id: _Id = ""
    name: str | None = None
    nickname: str | None = None
    is_bot: bool = False
    roles: list[_Role] | None = None


class _Emoji(msgspec.Struct):
    id: _Id | None = None
    name: str | None = None


class _Reaction(msgspec.Struct):
    emoji: _Emoji
    count: object = None
    users: list[_User] | None = None


class _Attachment(msgspec.Struct, rename="camel"):
    url: str = ""
    file_name: str = ""


class _Reference(msgspec.Struct, rename="camel"):
    type: str = "Default"
    message_id: _Id | None = None
    channel_id: _Id | None = None


class _Content(msgspec.Struct, rename="camel"):
    content: str | None = None
    attachments: list[_Attachment] | None = None
    stickers: list[Any] | None = None
    embeds: list[Any] | None = None


class _Record(_Content, rename="camel", kw_only=True):
    id: _Id
    timestamp: str
    type: str | int = "Default"
    timestamp_edited: str | None = None
    author: _User | None = None
    reactions: list[_Reaction] | None = None
    mentions: list[_User] | None = None
    reference: _Reference | None = None
    forwarded_message: _Content | None = None


def _read(name: str, reading: ExportPass) -> Iterator[ExportedMessage]:
    chat = _chat(name, reading)
    if not reading.enters(chat):
        return
    posts = blank = 0
    stream = JsonStream(reading.text(name))
    for key in stream.keys():  # noqa: SIM118
        if key != "messages":
            stream.skip()
            continue
        for record in stream.records(_Record):
            message = _message(record, chat, name) if record else None
            if message is None:
                reading.skip_malformed(name)
                continue
            is_blank = not (message.text or message.media)
            if message.forwarded and is_blank:
                reading.warn(
                    name,
                    Flaw.NO_TEXT.caution(
                        "has forwards whose content is unavailable; "
                        "a newer DiscordChatExporter includes it."
                    ),
                )
            elif not message.system:
                posts, blank = posts + 1, blank + is_blank
            yield message
    if posts and blank == posts:
        reading.warn(
            name,
            Flaw.NO_TEXT.caution(
                "has only blank messages; give the exporting bot the content intent."
            ),
        )


def _chat(name: str, reading: ExportPass) -> ExportedChat:
    channel = None
    stream = JsonStream(reading.text(name, preview=True))
    with suppress(Break):  # the real pass reports it
        for key in stream.keys():  # noqa: SIM118
            if key == "channel":
                channel = stream.value()
                break
            stream.skip()
    fields = channel if isinstance(channel, dict) else {}
    return ExportedChat(str(fields.get("id") or name), str(fields.get("name") or name))


def _message(record: _Record, chat: ExportedChat, name: str) -> ExportedMessage | None:
    if (time := _time(record.timestamp)) is None:
        return None
    message = ExportedMessage(
        str(record.id),
        chat,
        _person(record.author) if record.author else NOBODY,
        time,
        plain_text(record.content or ""),
        system=str(record.type).strip().lower() not in _POSTS,
        zone_known=datetime.fromisoformat(record.timestamp).tzinfo is not None,
        reactions=tuple(_reaction(each) for each in record.reactions or ()),
        edited_at=_time(record.timestamp_edited) if record.timestamp_edited else None,
    )
    _attach(message, record, name)
    reference = record.reference
    message.forwarded = bool(
        record.forwarded_message or (reference and reference.type == "Forward")
    )
    if record.forwarded_message:
        forwarded = plain_text(record.forwarded_message.content or "")
        message.text = "\n".join(filter(None, (message.text, forwarded)))
        _attach(message, record.forwarded_message, name)
    if reference and reference.message_id and not (message.forwarded or message.system):
        is_here = reference.channel_id is None or str(reference.channel_id) == chat.id
        message.reply_to = str(reference.message_id) if is_here else None
    _add_people(message, tuple(_person(user) for user in record.mentions or ()))
    return message


def _add_people(message: ExportedMessage, people: tuple[Participant, ...]) -> None:
    if message.system:
        message.named = people
    elif people:
        message.mentions = people
        names = {person.id: f"@{person.name}" for person in people}
        message.text = _RAW_MENTION.sub(
            lambda found: names.get(f"discord:{found[1]}", "@unknown"), message.text
        )


def _time(stamp: str) -> datetime | None:
    try:
        time = datetime.fromisoformat(stamp)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


def _person(user: _User) -> Participant:
    name = user.nickname or user.name or ""
    return Participant(
        f"discord:{user.id or name}",
        name,
        aliases=(user.name,) if user.name and user.name != name else (),
        is_bot=user.is_bot,
        roles=tuple(role.name for role in user.roles or ()),
    )


def _reaction(reaction: _Reaction) -> Reaction:
    name = reaction.emoji.name or ""
    emoji = f":{name}:" if reaction.emoji.id and name else plain_emoji(name)
    by = tuple(map(_person, reaction.users or ()))
    return Reaction(emoji, reaction_count(reaction.count, len(by)), by)


def _attach(message: ExportedMessage, content: _Content, name: str) -> None:
    if content.stickers:
        message.media = "sticker"
    elif content.embeds and not content.content:
        message.media = "other"
    for attachment in content.attachments or ():
        file_name = attachment.file_name or attachment.url.partition("?")[0]
        if not file_name.lower().endswith(PHOTO_SUFFIXES):
            message.media = message.media or "file"
            continue
        message.media = "photo"
        if attachment.url and "://" not in attachment.url:  # links are never fetched
            message.photos += (beside(name, attachment.url),)


def _recognises(start: str) -> bool:
    return start.startswith("{") and has_key(start, "guild", "timestampEdited", "forwardedMessage")


DISCORD = Format("Discord", _recognises, file_by_file(_read))
