"""/problem: a teacher sets a problem, and sees how its answer was read."""

import json
from typing import TypedDict

from bot.chat import choosing, confirming, roles
from bot.chat.feature import Arguments, Audience, ChatScope, Command, Feature, Listener
from bot.chat.features.problems import sheets
from bot.chat.listener_order import ListenerOrder
from bot.chat.markup import button, keyboard
from bot.chat.scene import Scene, Visit
from bot.chat.views import post
from bot.chat.views.post import POST_REFUSED_JOB
from bot.classroom import work
from bot.classroom.job_data import AboutProblem
from bot.classroom.problems import posting, problem_text
from bot.classroom.problems.problem_text import Assignment
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import tags
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Message
from bot.events import Posted
from bot.locales import Words
from bot.store import classes, people
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.people import Profile

ExposedKey = TypedDict("ExposedKey", {"class": int, "author": int | None})
KEY_EXPOSED_JOB = JobKind[ExposedKey]("key-exposed")


async def offer(visit: Visit, text: str, picture: str | None = None) -> None:
    """Post what a teacher typed, once it is known in which class."""
    problem_text.read(text)
    await choosing.choose_class(visit, "problem", json.dumps([text, picture]))


async def set_problem(visit: Visit, message: Posted) -> None:
    text = message.command.argument if message.command else ""
    if not visit.in_private:
        await _set_in_public(visit, message, text)
    elif text.strip() or message.attachment:
        await take_text(visit, message, text)
    else:
        await roles.taught_classes(visit)
        async with visit.transaction() as tx:
            await visit.prompt(tx, "problem")
            cancel = button(visit.words.plain("button-cancel"), "cancel")
            await visit.send(tx, visit.words("problem-ask"), keyboard([cancel]))


async def take_text(visit: Visit, message: Posted, text: str) -> None:
    text = text if message.command else message.text
    readers = [f.problem_from_picture for f in visit.features.every if f.problem_from_picture]
    if sheets.is_sheet(message):
        await sheets.take_sheet(visit, message)
    elif readers and message.attachment and not problem_text.split_keys(text).statement:
        await readers[0](visit, message)
    else:
        await offer(visit, text, post.picture_in(message))


async def hear_problem(visit: Visit, message: Posted) -> bool:
    """A teacher has typed a problem and its answer, but not the command."""
    if not visit.in_private or message.reply_to or message.attachment:
        return False
    task = problem_text.split_keys(message.text)
    is_own_try = tags.find(message.text) or (visit.person.solving_id and "?" not in task.statement)
    if is_own_try or not (task.statement and task.answer):
        return False
    if await classes.of_person(visit.db, visit.person.id, Role.PUPIL):
        return False
    if not await roles.classes_of(visit, Role.TEACHER):
        return False
    async with visit.transaction() as tx:
        draft_id = await confirming.save(visit, tx, "problem-typed", message.text)
        agree = button(visit.words.plain("button-post-typed"), "problem-typed", draft_id)
        buttons = keyboard([agree, confirming.cancel_button(visit, draft_id)])
        await visit.send(tx, visit.words("problem-typed"), buttons)
    return True


async def post_typed(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    await offer(visit, await confirming.load(visit, "problem-typed", draft_id))
    async with visit.db.transaction() as tx:
        await people.drop_draft(tx, draft_id)


async def post_in(visit: Visit, klass: Class, offered: str) -> None:
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        await people.update(tx, visit.person.id, solving_id=None)
        if visit.pressed:
            await outbox.delete(tx, visit.chat.id, visit.message_id)
        await _publish(visit, tx, klass, problem_text.read(*json.loads(offered)))


async def _publish(visit: Visit, tx: Transaction, klass: Class, assignment: Assignment) -> None:
    for problem in await posting.add(tx, klass, assignment, visit.person_id, visit.now):
        await post.put_up(visit, tx, problem, klass)
        for teacher in await teachers_to_tell(tx, klass, visit.person_id):
            await post.show_key(visit, tx, teacher, problem, klass)


async def teachers_to_tell(db: Reader, klass: Class, author_id: int | None) -> list[Profile]:
    """The author, or for an anonymous one every teacher who can be written to."""
    author = await people.get(db, author_id) if author_id else None
    teachers = [author] if author else await classes.members(db, klass.id, Role.TEACHER)
    return [teacher for teacher in teachers if teacher.reachable]


async def _set_in_public(visit: Visit, message: Posted, text: str) -> None:
    klass = visit.klass
    if klass is None:
        raise Refusal("no-class")
    if message.from_linked_channel and klass.channel_id:
        return  # the copy of a channel post, which was dealt with in the channel
    await roles.require_teacher(visit, klass)
    if visit.anonymous:
        await roles.refresh_teachers(visit, klass)  # each of them will be shown the answer
    task = problem_text.split_keys(text)
    is_sheet = sheets.is_sheet(message)
    async with visit.transaction() as tx:
        if task.answer or task.reference or is_sheet:
            exposed = KEY_EXPOSED_JOB({"class": klass.id, "author": visit.person_id})
            await outbox.delete(tx, visit.chat.id, message.message_id, if_refused=exposed)
        try:
            if is_sheet:
                raise Refusal("only-private")
            await _publish(visit, tx, klass, problem_text.read(text, post.picture_in(message)))
        except Refusal as refusal:
            # The answer is removed all the same.
            await visit.send(tx, visit.words(refusal.key, **refusal.values))


async def warn_exposed(scene: Scene, data: ExposedKey) -> None:
    klass = await classes.get(scene.db, data["class"])
    if klass is None:
        return
    async with scene.transaction() as tx:
        teachers = await teachers_to_tell(tx, klass, data["author"])
        readers = {t.id: scene.words_of(t, klass) for t in teachers}
        for chat_id, words in (readers or {klass.chat_id: Words(klass.language)}).items():
            await outbox.send(tx, chat_id, Message(words("problem-exposed", title=klass.title)))


async def warn_refused(scene: Scene, data: AboutProblem) -> None:
    found = await work.problem_and_class(scene.db, data["problem"])
    if found is None:
        return
    problem, klass = found
    async with scene.transaction() as tx:
        for teacher in await teachers_to_tell(tx, klass, problem.author_id):
            words = scene.words_of(teacher, klass)
            warning = words("problem-refused", problem=problem.tag, title=klass.title)
            await outbox.send(tx, teacher.id, Message(warning))


FEATURE = Feature(
    commands=[Command("problem", set_problem, Audience.TEACHER, ChatScope.ANYWHERE, order=10)],
    listeners=[Listener(hear_problem, ListenerOrder.TEACHERS_PROBLEM)],
    buttons={"problem-typed": post_typed},
    class_actions={"problem": post_in},
    prompts={"problem": take_text},
    jobs=[KEY_EXPOSED_JOB.run_by(warn_exposed), POST_REFUSED_JOB.run_by(warn_refused)],
)
