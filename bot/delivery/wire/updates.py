"""Telegram's updates, turned into plain events. Topic roots, dummy senders and edits end here."""

import re
from typing import Any

import telegram

from bot.delivery.wire.rich_text import first_photo, plain_text
from bot.events import (
    Attachment,
    Chat,
    ChatMoved,
    Event,
    Formatted,
    Member,
    MemberChanged,
    Person,
    Posted,
    Pressed,
    Reacted,
    Replied,
    TypedCommand,
)
from evaluator.reading.telegram_apps import Entity, Restored, entity_from_utf16, restore

# Telegram remembers the last list, and its default leaves out reactions and members.
WANTED_UPDATES = (
    "message",
    "edited_message",
    "channel_post",
    "callback_query",
    "message_reaction",
    "my_chat_member",
    "chat_member",
)
_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(?:\s+|$)")
# In a name, these would reverse or reorder the text that the bot writes after it.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def to_event(raw: dict[str, Any], me: Person) -> Event | None:
    """The plain event for an update, or None if it means nothing to us."""
    update = telegram.Update.de_json(raw)
    if query := update.callback_query:
        return _pressed(query)
    if reaction := update.message_reaction:
        return _reacted(reaction)
    if change := update.my_chat_member or update.chat_member:
        member = to_member(change.new_chat_member)
        return MemberChanged(_chat(change.chat), member, to_person(change.from_user))
    if message := update.message or update.edited_message or update.channel_post:
        return _notice(message) or _posted(message, me, edited=bool(update.edited_message))
    return None


def to_person(user: telegram.User) -> Person:
    first_name = _name(user.first_name) or user.username or "?"
    last_name = _name(user.last_name) or None
    return Person(user.id, first_name, last_name, user.username, user.language_code, user.is_bot)


def _name(text: str | None) -> str:
    return _DIRECTION_MARKS.sub("", text or "").strip()


def to_member(member: telegram.ChatMember) -> Member:
    person = to_person(member.user)
    match member:
        case telegram.ChatMemberOwner():
            return Member(person, "administrator", can_delete=True)
        case telegram.ChatMemberAdministrator():
            return Member(person, "administrator", can_delete=member.can_delete_messages)
        case telegram.ChatMemberMember():
            return Member(person, "member")
        case telegram.ChatMemberRestricted(is_member=True):
            return Member(person, "member", can_write=member.can_send_messages)
    return Member(person, "absent", can_write=False)


def _chat(chat: telegram.Chat) -> Chat:
    if chat.type == chat.PRIVATE:
        return Chat(chat.id, "private")
    return Chat(chat.id, "channel" if chat.type == chat.CHANNEL else "group", _name(chat.title))


def _pressed(query: telegram.CallbackQuery) -> Pressed | None:
    if query.message is None:
        return None
    chat, presser = _chat(query.message.chat), to_person(query.from_user)
    return Pressed(query.id, presser, chat, query.message.message_id, query.data or "")


def _reacted(change: telegram.MessageReactionUpdated) -> Reacted:
    old, new = (
        frozenset(each.emoji for each in reactions if isinstance(each, telegram.ReactionTypeEmoji))
        for reactions in (change.old_reaction, change.new_reaction)
    )
    return Reacted(
        _chat(change.chat),
        change.message_id,
        sender=to_person(change.user) if change.user else None,
        sender_chat=_chat(change.actor_chat) if change.actor_chat else None,
        added=new - old,
        removed=old - new,
    )


def _notice(message: telegram.Message) -> Event | None:
    if message.migrate_to_chat_id:
        return ChatMoved(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return ChatMoved(message.migrate_from_chat_id, message.chat_id)
    # A bot that is no administrator hears of people leaving only this way.
    if (leaver := message.left_chat_member) and not leaver.is_bot:
        gone = Member(to_person(leaver), "absent", can_write=False)
        return MemberChanged(_chat(message.chat), gone, _sender(message))
    return None


def _posted(message: telegram.Message, me: Person, *, edited: bool) -> Posted | None:
    attachment, sender = _attachment(message), _sender(message)
    if not (_text(message) or attachment) or (sender and sender.is_bot):
        return None
    typed, command = _typed(message), None
    if found := _COMMAND.match(typed.text):
        if found[2] and found[2].lower() != (me.username or "").lower():
            return None
        others = tuple(other[found.end() :] for other in typed.other_readings)
        command = TypedCommand(found[1].lower(), typed.text[found.end() :], others)
    return Posted(
        _chat(message.chat),
        message.message_id,
        sent_at=((edited and message.edit_date) or message.date).timestamp(),
        text=typed.text,
        sender=sender,
        sender_chat=_chat(message.sender_chat) if message.sender_chat else None,
        command=command,
        reply_to=_replied(message),
        # Plain reply chains have a thread id too, which Telegram refuses to take back.
        topic_id=message.message_thread_id if message.is_topic_message else None,
        attachment=attachment,
        album_id=message.media_group_id,
        edited=edited,
        forwarded=message.forward_origin is not None,
        from_linked_channel=bool(message.is_automatic_forward),
        thread_id=None if message.is_topic_message else message.message_thread_id,
        other_readings=typed.other_readings,
        spoilers=_formatted(typed.text, typed.spoilers),
        links=_formatted(typed.text, typed.links),
    )


def _typed(message: telegram.Message) -> Restored:
    """What the sender typed. A bot's message passed through no app, and stays as it is."""
    text, sender = _text(message), _sender(message)
    if sender and sender.is_bot:
        return Restored(text)
    entities = (
        entity_from_utf16(text, str(each.type), each.offset, each.length, each.url)
        for each in message.entities or message.caption_entities
    )
    return restore(text, entities)


def _formatted(text: str, entities: tuple[Entity, ...]) -> tuple[Formatted, ...]:
    return tuple(Formatted(each.span, text[slice(*each.span)], each.url) for each in entities)


def _sender(message: telegram.Message) -> Person | None:
    # On behalf of a chat, `from` is a dummy that many people share.
    return to_person(message.from_user) if message.from_user and not message.sender_chat else None


def _text(message: telegram.Message) -> str:
    return message.text or message.caption or plain_text(message.api_kwargs.get("rich_message"))


def _replied(message: telegram.Message) -> Replied | None:
    if (elsewhere := message.external_reply) and elsewhere.chat and elsewhere.message_id:
        return Replied(elsewhere.chat.id, elsewhere.message_id)
    target = message.reply_to_message
    if target is None or target.forum_topic_created:
        return None
    author = _sender(target)
    rows = target.reply_markup.inline_keyboard if target.reply_markup else ()
    links = tuple(button.url for row in rows for button in row if button.url)
    author_id = author.id if author else None
    return Replied(target.chat_id, target.message_id, author_id, _typed(target).text, links)


def _attachment(message: telegram.Message) -> Attachment | None:
    in_blocks = first_photo(message.api_kwargs.get("rich_message"))
    if sizes := message.photo or telegram.PhotoSize.de_list(in_blocks):
        photo = max(sizes, key=lambda size: size.width * size.height)
        return Attachment("photo", photo.file_id, photo.file_unique_id, photo.file_size)
    # An animation also fills `document`.
    if other := message.animation or message.video or message.video_note or message.sticker:
        return Attachment("other", other.file_id, other.file_unique_id, other.file_size)
    if sound := message.voice or message.audio:
        details = (sound.file_size, None, sound.mime_type or "audio/ogg")
        return Attachment("other", sound.file_id, sound.file_unique_id, *details)
    if file := message.document:
        described = (file.file_size, file.file_name, file.mime_type)
        return Attachment("document", file.file_id, file.file_unique_id, *described)
    return None
