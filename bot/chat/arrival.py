"""Recognising who is behind an event, and in which class and language."""

from dataclasses import replace

from bot.chat import roles
from bot.chat.scene import Scene, Visit
from bot.events import Person, Posted, Pressed, Reacted
from bot.locales import LANGUAGES, Words
from bot.store import classes, people
from bot.store.classes import Class, Role, Standing
from bot.store.people import Profile


async def receive(scene: Scene, event: Posted | Pressed | Reacted) -> Visit:
    chat = event.chat
    klass = None if chat.kind == "private" else await classes.of_chat(scene.db, chat.id)
    if klass and klass.chat_id == chat.id and chat.title not in ("", klass.title):
        klass = replace(klass, title=chat.title)
        async with scene.db.transaction() as tx:
            await classes.update(tx, klass.id, title=chat.title)
    sender, anonymous = _sender(event, klass)
    profile, role = Profile(sender.id, sender.name, sender.username, sender.language), None
    if not anonymous and (klass or chat.kind == "private"):
        profile, role = await _recognise(scene, event, sender, klass)
    elif not anonymous:
        profile = await people.get(scene.db, sender.id) or profile
    return Visit(
        **vars(scene),
        chat=chat,
        message_id=event.message_id,
        topic_id=event.topic_id if isinstance(event, Posted) else None,
        pressed=isinstance(event, Pressed),
        person=profile,
        anonymous=anonymous,
        klass=klass,
        role=role,
        words=await _words(scene, event, profile, klass),
    )


def _sender(event: Posted | Pressed | Reacted, klass: Class | None) -> tuple[Person, bool]:
    """The sender, and whether they speak for the group or its channel."""
    if isinstance(event, Pressed):
        return event.sender, False
    if event.sender:
        return event.sender, False
    chat = event.sender_chat or event.chat
    official = chat.id in (event.chat.id, klass and klass.channel_id)
    forwarded = isinstance(event, Posted) and event.from_linked_channel
    return Person(chat.id, chat.title), official or forwarded


async def _recognise(
    scene: Scene, event: Posted | Pressed | Reacted, sender: Person, klass: Class | None
) -> tuple[Profile, Role | None]:
    """Store who this is, but only if something about them is new."""
    class_id = klass.id if klass else None
    profile, membership = await classes.profile_and_membership(scene.db, class_id, sender.id)
    role = membership.role if membership else None
    in_private = event.chat.kind == "private"
    # Writing in the group shows membership. Pressing does not: anyone who sees a button can.
    joins = klass is not None and role is None and isinstance(event, Posted) and not event.edited
    if profile and _is_current(profile, sender, in_private) and not joins:
        return profile, role
    async with scene.db.transaction() as tx:
        if klass and joins:
            role = await roles.note(scene, tx, klass, sender, Standing.MEMBER)
        return await people.remember(tx, sender, reachable=in_private), role


def _is_current(profile: Profile, sender: Person, in_private: bool) -> bool:
    return (
        (profile.name, profile.username) == (sender.name, sender.username)
        and sender.language in (None, profile.language)
        and (profile.reachable or not in_private)
    )


async def _words(
    scene: Scene, event: Posted | Pressed | Reacted, profile: Profile, klass: Class | None
) -> Words:
    if event.chat.kind != "private":
        return Words(klass.language if klass else scene.services.config.language)
    if (profile.language or "")[:2] not in LANGUAGES:
        klass = next(iter(await classes.of_person(scene.db, profile.id)), None)
    return scene.words_of(profile, klass)
