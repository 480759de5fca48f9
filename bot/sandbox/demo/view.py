"""What one person's screen shows, as JSON for the page."""

from bot.sandbox.demo.seed import DemoClass
from bot.sandbox.model import Json, SandboxChat, SandboxMessage, User
from bot.sandbox.people import SandboxPerson
from bot.sandbox.world import BOT, World

_LATEST_MESSAGES = 200


def screen(demo: DemoClass, viewer: SandboxPerson) -> Json:
    return {
        "me": viewer.user.id,
        "people": [
            {"id": person.user.id, "name": person.user.name, "teaches": person is demo.teacher}
            for person in demo.people
        ],
        "chats": {
            "group": _chat(demo.world, demo.group, viewer.user),
            "private": _chat(demo.world, viewer.private_chat, viewer.user),
        },
    }


def _chat(world: World, chat: SandboxChat, viewer: User) -> Json:
    messages = [message for message in chat.messages.values() if message.text or message.file_id]
    return {
        "title": BOT.name if chat.is_private else chat.title,
        "commands": world.menus.shown(viewer, chat),
        "messages": [_message(message, viewer) for message in messages[-_LATEST_MESSAGES:]],
    }


def _message(message: SandboxMessage, viewer: User) -> Json:
    replied = message.reply_to
    return {
        "id": message.id,
        "author": {"id": message.author.id, "name": message.author.name},
        "fromBot": message.author == BOT,
        "mine": message.author == viewer,
        "date": message.date,
        "edited": message.edit_date is not None,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "asksReply": "force_reply" in (message.markup or {}),
        "replyTo": {"id": replied.id, "name": replied.author.name, "text": replied.text}
        if replied and not replied.deleted
        else None,
        "photo": message.content.get("photo", [None])[-1],
        "document": message.content.get("document"),
        "reactions": list(message.reactions.values()),
        "myReaction": message.reactions.get(viewer.id),
    }
