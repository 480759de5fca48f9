"""Command menus. Pupils share the default one; a teacher or owner has their own."""

from bot.chat.feature import Audience, ChatScope
from bot.chat.scene import Scene
from bot.delivery import outbox
from bot.delivery.outgoing import SetMenu
from bot.locales import LANGUAGES, Words
from bot.store import classes
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.people import Profile


def entries(
    scene: Scene, audience: Audience, place: ChatScope, words: Words
) -> tuple[tuple[str, str], ...]:
    """List a menu's commands, each with its description."""
    return tuple(
        (command.name, words.plain(f"command-{command.name}"))
        for command in scene.features.commands.values()
        if command.audience & audience and command.place in (place, ChatScope.ANYWHERE)
    )


async def audience_of(scene: Scene, db: Reader, person: Profile) -> Audience:
    audience = Audience.OWNER if scene.is_owner(person) else Audience.NOBODY
    if await classes.of_person(db, person.id, Role.TEACHER):
        audience |= Audience.TEACHER
    if await classes.of_person(db, person.id, Role.PUPIL):
        audience |= Audience.PUPIL
    return audience or Audience.PUPIL


async def set_defaults(scene: Scene, tx: Transaction) -> None:
    for language in (None, *LANGUAGES):
        words = Words(language or scene.services.config.language)
        private = entries(scene, Audience.PUPIL, ChatScope.PRIVATE, words)
        await outbox.set_menu(tx, SetMenu(private, "private_chats", language))
    words = Words(scene.services.config.language)
    await outbox.set_menu(
        tx, SetMenu(entries(scene, Audience.PUPIL, ChatScope.GROUP, words), "groups")
    )


async def set_personal(scene: Scene, tx: Transaction, person: Profile) -> None:
    if person.reachable:
        audience = await audience_of(scene, tx, person)
        commands = entries(scene, audience, ChatScope.PRIVATE, scene.words_of(person))
        await outbox.set_menu(tx, SetMenu(commands, "chat"), person.id)


async def set_for_group(scene: Scene, tx: Transaction, klass: Class) -> None:
    commands = entries(
        scene, Audience.TEACHER | Audience.OWNER, ChatScope.GROUP, Words(klass.language)
    )
    await outbox.set_menu(tx, SetMenu(commands, "chat_administrators"), klass.chat_id)
