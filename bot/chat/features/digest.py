"""One notice of all that awaits a teacher, kept up to date in place until they act on it."""

import contextlib
from collections.abc import Mapping
from typing import Any

from bot.chat import roles
from bot.chat.feature import Feature
from bot.chat.markup import button, keyboard
from bot.chat.scene import Scene
from bot.classroom.marking import URGENT
from bot.delivery import outbox
from bot.delivery.outgoing import Button, Message
from bot.delivery.turn import Refused
from bot.locales import Words, join
from bot.store import classes, queue
from bot.store.classes import Class, Role
from bot.store.database import Transaction
from bot.store.people import Profile
from bot.store.submissions import Reason

DAY = 24 * 3600


async def send_digests(scene: Scene, data: Mapping[str, Any]) -> None:
    klass = await classes.get(scene.db, data["class"])
    if klass is None:
        return
    administrators = None
    with contextlib.suppress(Refused):
        administrators = await scene.services.messenger.administrators(klass.chat_id)
    async with scene.transaction() as tx:
        if administrators is not None:
            await roles.note_administrators(scene, tx, klass, administrators)
        if not any(reason in URGENT for reason in await queue.counts(tx, [klass.id])):
            return
        teachers = [t for t in await classes.members(tx, klass.id, Role.TEACHER) if t.reachable]
        for teacher in teachers:
            await _tell(scene, tx, teacher, klass)
        if not teachers:
            await _ask_in_group(scene, tx, klass)


async def _tell(scene: Scene, tx: Transaction, teacher: Profile, klass: Class) -> None:
    taught = await classes.of_person(tx, teacher.id, Role.TEACHER)
    counts = await queue.counts(tx, [each.id for each in taught])
    words, appeals = scene.words_of(teacher, klass), counts[Reason.APPEAL]
    lines = [
        words("digest", count=sum(counts[reason] for reason in URGENT)),
        words("digest-appeals", count=appeals) if appeals else None,
    ]
    message = Message(join(lines), keyboard([button(words.plain("button-review"), "review")]))
    key = f"digest:{teacher.digest_round}:{scene.now // DAY:.0f}"
    await outbox.show(tx, teacher.id, key, message)


async def _ask_in_group(scene: Scene, tx: Transaction, klass: Class) -> None:
    words, key = Words(klass.language), "digest:unreachable"
    if not await outbox.message_id_of(tx, klass.chat_id, key):
        chat = Button(words.plain("button-open-chat"), url=scene.link("help"))
        message = Message(words("digest-unreachable"), keyboard([chat]), topic_id=klass.topic_id)
        await outbox.show(tx, klass.chat_id, key, message)


FEATURE = Feature(jobs={"digest": send_digests})
