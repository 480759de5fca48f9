"""/problem and /homework: a teacher's text comes in, privately, in the group or by an edit."""

import json
from dataclasses import replace
from typing import TypedDict

from bot.chat import confirming, roles
from bot.chat.feature import Arguments, Audience, ChatScope, Command, Feature, Listener
from bot.chat.features.problems import drafting, following, publishing, sheets
from bot.chat.listener_order import ListenerOrder
from bot.chat.markup import button, keyboard
from bot.chat.scene import Scene, Visit
from bot.chat.views import post
from bot.classroom.homework import setting
from bot.classroom.problems import drafts, posting, understanding
from bot.classroom.problems.drafts import Draft, DraftSource
from bot.classroom.problems.typed.pieces import StyledText
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import tags
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Button, Message
from bot.events import Chat, Posted
from bot.locales import Words
from bot.store import classes, people, problems, problems_typed
from bot.store.classes import Class, Role
from bot.store.engine.database import Transaction

ExposedKey = TypedDict("ExposedKey", {"class": int, "author": int | None})
KEY_EXPOSED_JOB = JobKind[ExposedKey]("key-exposed")
_HOMEWORK = "homework"


async def set_problem(visit: Visit, message: Posted) -> None:
    name = message.command.name if message.command else ""
    if not visit.in_private:
        await _set_in_public(visit, message)
    elif drafting.typed_in(message).text.strip() or message.attachment:
        await take_text(visit, message, name)
    else:
        await roles.taught_classes(visit)
        async with visit.transaction() as tx:
            await visit.prompt(tx, "problem", name)
            cancel = button(visit.words.plain("button-cancel"), "cancel")
            question = visit.words("homework-ask" if name == _HOMEWORK else "problem-ask")
            await visit.send(tx, question, keyboard([cancel]))


async def take_text(visit: Visit, message: Posted, command: str) -> None:
    """Take what came with the command of that name, or after it."""
    if sheets.is_sheet(message):
        await sheets.take_sheet(visit, message, is_homework=command == _HOMEWORK)
        return
    readers = [f.problem_from_picture for f in visit.features.every if f.problem_from_picture]
    draft = drafting.read(message, visit.now, None, is_homework=command == _HOMEWORK)
    if readers and message.attachment and not draft.has_statement:
        await readers[0](visit, message)
    else:
        await drafting.offer(visit, draft.with_picture(post.picture_in(message)))


async def hear_problem(visit: Visit, message: Posted) -> bool:
    """Take a problem and its answer that a teacher has typed without the command."""
    if not visit.in_private:
        return False
    if message.edited:
        return await _follow_edit(visit, message, is_command=False)
    if message.reply_to or message.attachment:
        return False
    if await classes.of_person(visit.db, visit.person.id, Role.PUPIL):
        return False
    if not await roles.classes_of(visit, Role.TEACHER):
        return False
    draft = drafting.read(message, visit.now, None)
    is_tagged = tags.find(message.text) and not draft.is_homework
    is_own_try = is_tagged or (visit.person.solving_id and "?" not in message.text)
    if is_own_try or not (draft.has_statement and draft.has_answer):
        return False
    await drafting.offer(visit, replace(draft, must_confirm=True))
    return True


async def on_edit(visit: Visit, message: Posted) -> None:
    """Offer what an edit of the command's message changes."""
    if sheets.is_sheet(message) or message.from_linked_channel:
        return
    if visit.in_private:
        await _follow_edit(visit, message, is_command=True)
    elif visit.klass and await roles.teaches(visit, visit.klass):
        await _follow_public_edit(visit, message, visit.klass)


async def note_copy(visit: Visit, message: Posted) -> bool:
    """Remember the copy of a channel post in the discussion group, to write under it later."""
    is_ours = post.TITLE.match(message.text) or message.text.startswith(post.HOMEWORK_SIGN)
    tag = tags.find(message.text) if message.from_linked_channel and is_ours else None
    if not (visit.klass and tag):
        return False
    parts = await problems.numbered(visit.db, visit.klass.id, tag.number)
    async with visit.transaction() as tx:
        for problem in (part for part in parts if part.homework_id or part.part == tag.part):
            await problems_typed.note_copy(
                tx, post.copy_key_of(problem), visit.chat.id, message.message_id
            )
    return True


async def post_old_typed(visit: Visit, arguments: Arguments) -> None:
    """Take the "Post it" button that the first release showed."""
    [draft_id] = arguments.numbers(1)
    text = await confirming.load(visit, "problem-typed", draft_id)
    await drafting.offer(visit, drafts.read(StyledText(text), visit.now))
    async with visit.db.transaction() as tx:
        await people.drop_draft(tx, draft_id)


async def post_old_choice(visit: Visit, klass: Class, offered: str) -> None:
    """Take a choice of class that the first release asked for."""
    text, picture = json.loads(offered)
    await drafting.take_in_class(
        visit, klass, drafts.read(StyledText(text), visit.now, picture).to_json()
    )


async def warn_exposed(scene: Scene, data: ExposedKey) -> None:
    klass = await classes.get(scene.db, data["class"])
    if klass is None:
        return
    async with scene.transaction() as tx:
        teachers = await posting.teachers_to_tell(tx, klass, data["author"])
        readers = {t.id: scene.words_of(t, klass) for t in teachers}
        for chat_id, words in (readers or {klass.chat_id: Words(klass.language)}).items():
            await outbox.send(tx, chat_id, Message(words("problem-exposed", title=klass.title)))


def _read(message: Posted, now: float) -> Draft:
    is_homework = message.command is not None and message.command.name == _HOMEWORK
    return drafting.read(message, now, None, is_homework=is_homework)


def _may_hold_secrets(message: Posted, now: float) -> bool:
    try:
        return _read(message, now).has_secrets
    except Refusal:
        return True


async def _set_in_public(visit: Visit, message: Posted) -> None:
    klass = visit.klass
    if klass is None:
        raise Refusal("no-class")
    if message.from_linked_channel and klass.channel_id:
        return  # the copy of a channel post, which was dealt with in the channel
    await roles.require_teacher(visit, klass)
    if visit.anonymous:
        await roles.refresh_teachers(visit, klass)  # each of them will be shown the answer
    async with visit.transaction() as tx:
        if sheets.is_sheet(message) or _may_hold_secrets(message, visit.now):
            await _remove(visit, tx, message, klass)
        try:
            if sheets.is_sheet(message):
                raise Refusal("only-private")
            draft = replace(_read(message, visit.now), class_id=klass.id)
            await _post_or_ask(visit, tx, draft.with_picture(post.picture_in(message)), klass)
        except Refusal as refusal:
            # The answer is removed all the same.
            await visit.send(tx, visit.words(refusal.key, **refusal.values))


async def _remove(visit: Visit, tx: Transaction, message: Posted, klass: Class) -> None:
    exposed = KEY_EXPOSED_JOB({"class": klass.id, "author": visit.person_id})
    await outbox.delete(tx, visit.chat.id, message.message_id, if_refused=exposed)


async def _post_or_ask(visit: Visit, tx: Transaction, draft: Draft, klass: Class) -> None:
    """A draft shows answers, so it is never shown in the group."""
    read = understanding.understand(draft, klass.time_zone, visit.now)
    if drafting.is_ready(draft, read):
        await publishing.publish(visit, tx, klass, draft, read, visit.person_id, visit.words)
        return
    teachers = (
        await classes.members(tx, klass.id, Role.TEACHER) if visit.anonymous else [visit.person]
    )
    for teacher in teachers:
        if teacher.reachable:
            await drafting.open_for(
                visit, tx, teacher.id, draft, read, klass, visit.words_of(teacher, klass)
            )
        else:
            await people.save_draft(tx, teacher.id, drafting.KIND, draft.to_json(), visit.now)
    if not any(teacher.reachable for teacher in teachers):
        link = Button(visit.words.plain("button-open-chat"), url=visit.link("draft"))
        await visit.send(tx, visit.words("draft-waits"), keyboard([link]))


async def _follow_public_edit(visit: Visit, message: Posted, klass: Class) -> None:
    """Remove an answer that an edit has put in the group, and go on in the private chat."""
    if _may_hold_secrets(message, visit.now):
        async with visit.db.transaction() as tx:
            await _remove(visit, tx, message, klass)
    teachers = await posting.teachers_to_tell(visit.db, klass, visit.person_id)
    posted = await problems_typed.in_message(visit.db, message.chat.id, message.message_id)
    if teachers and posted:
        teacher, words = teachers[0], visit.words_of(teachers[0], klass)
        private = Chat(teacher.id, "private")
        aside = replace(
            visit, chat=private, topic_id=None, person=teacher, anonymous=False, words=words
        )
        await _follow_edit(aside, message, is_command=False)


async def _follow_edit(visit: Visit, message: Posted, *, is_command: bool) -> bool:
    """Returns whether the message is one that a problem or a draft was read from."""
    posted = await problems_typed.in_message(visit.db, message.chat.id, message.message_id)
    unposted = None if posted else await _unposted_draft(visit, message)
    if not (posted or unposted or is_command) or not await roles.classes_of(visit, Role.TEACHER):
        return False
    draft = _read(message, visit.now)
    origin = draft.origin or DraftSource(0, 0, "")
    if unposted:
        draft_id, old = unposted
        if old.origin != origin:
            again = drafts.reread(replace(old, origin=origin), drafting.typed_in(message))
            klass = await roles.taught_class(visit, old.class_id)
            await drafting.go_on(
                visit, replace(again, other_readings=draft.other_readings), klass, draft_id
            )
        return True
    async with visit.db.transaction() as tx:
        posted = posted or await following.adopt(tx, draft, origin, visit.person.id)
    if not posted:
        await _offer_anew(visit, draft.with_picture(post.picture_in(message)), origin)
    elif posted[0].text != origin.text:
        _, klass = await roles.taught_problem(visit, posted[0].problem_id)
        await drafting.go_on(
            visit, replace(following.against(draft, posted[0].text), class_id=klass.id), klass
        )
        async with visit.db.transaction() as tx:
            await problems_typed.note_text(tx, origin.chat_id, origin.message_id, origin.text)
    return True


async def _unposted_draft(visit: Visit, message: Posted) -> tuple[int, Draft] | None:
    """The teacher's latest draft, if it was read from this message."""
    latest = await people.latest_draft(visit.db, visit.person.id, drafting.KIND)
    draft = Draft.from_json(latest[1]) if latest else None
    is_its = draft and draft.origin and draft.origin.message_id == message.message_id
    return (latest[0], draft) if latest and draft and is_its else None


async def _offer_anew(visit: Visit, draft: Draft, origin: DraftSource) -> None:
    """Read again a message that was refused, cancelled or only scheduled."""
    for klass in await roles.taught_classes(visit):
        if set_ := await setting.scheduled_from(visit.db, klass.id, origin):
            if setting.pending_of(set_).origin != origin:
                await drafting.go_on(visit, drafts.in_place_of(draft, set_, klass), klass)
            return
    await drafting.offer(visit, replace(draft, must_confirm=True))


FEATURE = Feature(
    commands=[
        Command("problem", set_problem, Audience.TEACHER, ChatScope.ANYWHERE, 10, on_edit),
        Command(_HOMEWORK, set_problem, Audience.TEACHER, ChatScope.ANYWHERE, 11, on_edit),
    ],
    listeners=[
        Listener(note_copy, ListenerOrder.PROBLEM_SHEET),
        Listener(hear_problem, ListenerOrder.TEACHERS_PROBLEM, edits=True),
    ],
    buttons={"problem-typed": post_old_typed},
    class_actions={"problem": post_old_choice},
    prompts={"problem": take_text},
    jobs=[KEY_EXPOSED_JOB.run_by(warn_exposed)],
)
