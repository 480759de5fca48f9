"""/class opens a group as a class; /teachers lets the owner exclude an administrator."""

import contextlib
from dataclasses import dataclass, replace

from bot.chat import menus, roles
from bot.chat.choosing import MOST_CLASSES
from bot.chat.feature import Arguments, Audience, ChatScope, Command, Feature
from bot.chat.markup import NAME_LIMIT, button, grid, keyboard, line
from bot.chat.scene import Visit
from bot.classroom.problems import settings
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button
from bot.delivery.turn import Refused
from bot.events import Member, Posted
from bot.locales import Words, join
from bot.store import classes, people
from bot.store.classes import Class, Role, VerdictMode
from bot.store.engine.database import Transaction


@dataclass(frozen=True, slots=True)
class GroupSurvey:
    """What Telegram says of the group and of the bot's rights in it."""

    administrators: list[Member]
    sees_everything: bool
    can_delete: bool
    channel_id: int | None


async def open_class(visit: Visit, message: Posted) -> None:
    if visit.chat.kind == "channel":
        await visit.say(visit.words("class-in-channel"))
    elif visit.anonymous:
        confirm = button(visit.words.plain("button-open-class"), "open", visit.topic_id or 0)
        await visit.say(visit.words("class-anonymous"), keyboard([confirm]))
    else:
        await _open(visit, visit.topic_id)


async def confirm_opening(visit: Visit, arguments: Arguments) -> None:
    [topic_id] = arguments.numbers(1)
    if visit.chat.kind != "group":
        raise Refusal("stale-button")
    await _open(visit, topic_id or None)


async def make_private(visit: Visit, arguments: Arguments) -> None:
    if visit.klass is None:
        raise Refusal("stale-button")
    await roles.require_teacher(visit, visit.klass)
    survey = await _survey(visit)
    async with visit.transaction() as tx:
        await settings.change(tx, visit.klass, verdict_mode=VerdictMode.PRIVATE)
        await _describe(visit, tx, replace(visit.klass, verdict_mode=VerdictMode.PRIVATE), survey)


async def _open(visit: Visit, topic_id: int | None) -> None:
    """Open the group as a class.

    In an open class, a teacher may send it again to check rights or to move the topic.
    """
    teaches = visit.klass is not None and await roles.teaches(visit, visit.klass)
    if not (teaches or visit.is_owner(visit.person)):
        raise Refusal("only-owner")
    survey = await _survey(visit)
    chat, language = visit.chat, visit.services.config.language
    async with visit.transaction() as tx:
        klass = await classes.of_chat(tx, chat.id)
        klass = klass or await classes.add(tx, chat.id, chat.title, language, visit.now)
        klass = replace(klass, title=chat.title, topic_id=topic_id, channel_id=survey.channel_id)
        await classes.update(
            tx,
            klass.id,
            title=chat.title,
            topic_id=topic_id,
            channel_id=survey.channel_id,
            active=True,
        )
        await roles.note_administrators(visit, tx, klass, survey.administrators)
        await menus.set_for_group(visit, tx, klass)
        await _describe(visit, tx, klass, survey)


async def _survey(visit: Visit) -> GroupSurvey:
    messenger, channel_id = visit.services.messenger, None
    administrators = await messenger.administrators(visit.chat.id)
    me = next((m for m in administrators if m.person.id == messenger.me.id), None)
    with contextlib.suppress(Refused):
        me = me or await messenger.member(visit.chat.id, messenger.me.id)
    with contextlib.suppress(Refused):
        linked = await messenger.linked_chat(visit.chat.id)
        if linked and (await messenger.member(linked, messenger.me.id)).role == "administrator":
            channel_id = linked
    is_administrator = me is not None and me.role == "administrator"
    sees = is_administrator or await messenger.reads_all_messages()
    return GroupSurvey(administrators, sees, me is not None and me.can_delete, channel_id)


async def _describe(visit: Visit, tx: Transaction, klass: Class, survey: GroupSurvey) -> None:
    words = Words(klass.language)
    teachers = await classes.members(tx, klass.id, Role.TEACHER)
    names = line(", ".join(t.name for t in teachers), 300) or words("class-no-teachers")
    is_private = klass.verdict_mode is VerdictMode.PRIVATE
    paragraphs = [
        words("class-opened", title=klass.title, teachers=names),
        words("class-channel") if klass.channel_id else None,
        words("class-topic") if klass.topic_id and not klass.channel_id else None,
        words("class-private-verdicts" if is_private else "class-public-verdicts"),
        None if survey.sees_everything else words("class-blind"),
        words("class-cannot-delete") if is_private and not survey.can_delete else None,
    ]
    buttons = keyboard(
        [None if is_private else button(words.plain("button-private-verdicts"), "private")],
        [Button(words.plain("button-open-chat"), url=visit.link("help"))],
    )
    await visit.respond(tx, join(paragraphs, "\n\n"), buttons)


async def pick_class(visit: Visit, message: Posted) -> None:
    _require_owner(visit)
    every = await classes.every(visit.db)
    wanted = (message.command.argument if message.command else "").strip().casefold()
    found = [klass for klass in every if wanted in klass.title.casefold()]
    if len(found) == 1:
        await _list_administrators(visit, found[0])
    elif found:
        choices = [button(line(k.title, NAME_LIMIT), "teachers", k.id, 0, 0) for k in found]
        await visit.say(visit.words("pick-class"), grid(choices[-MOST_CLASSES:], 1))
    else:
        raise Refusal("no-class")


async def exclude(visit: Visit, arguments: Arguments) -> None:
    class_id, person_id, excluded = arguments.numbers(3)
    _require_owner(visit)
    klass = await classes.get(visit.db, class_id)
    if klass is None:
        raise Refusal("stale-button")
    await _list_administrators(visit, klass, person_id, bool(excluded))


async def _list_administrators(
    visit: Visit, klass: Class, changed_id: int = 0, excluded: bool = False
) -> None:
    await roles.refresh_teachers(visit, klass)
    async with visit.transaction() as tx:
        if changed := await people.get(tx, changed_id):
            await roles.exclude(visit, tx, klass, changed, excluded)
        choices = []
        for person, is_excluded in await classes.administrators(tx, klass.id):
            text = f"{'🧒' if is_excluded else '🎓'} {line(person.name, NAME_LIMIT)}"
            choices.append(button(text, "teachers", klass.id, person.id, int(not is_excluded)))
        await visit.respond(tx, visit.words("teachers-list", title=klass.title), grid(choices, 1))


def _require_owner(visit: Visit) -> None:
    if not visit.is_owner(visit.person):
        raise Refusal("only-owner")


FEATURE = Feature(
    commands=[
        Command("class", open_class, Audience.OWNER, ChatScope.GROUP, order=5),
        Command("teachers", pick_class, Audience.OWNER, order=90),
    ],
    buttons={"open": confirm_opening, "private": make_private, "teachers": exclude},
)
