"""/problem: a teacher sets a problem, sees how its answer was read, and can correct that."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import evaluator
from bot.chat import choosing, roles
from bot.chat.feature import Arguments, Audience, Command, Feature, Place
from bot.chat.markup import button, keyboard
from bot.chat.scene import Scene, Visit
from bot.chat.views import post
from bot.classroom import posting, work
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.events import Job, Posted
from bot.delivery.outgoing import Message
from bot.locales import Words
from bot.store import classes, people
from bot.store.classes import Class, Role
from bot.store.database import Reader, Transaction
from bot.store.people import Profile
from bot.store.problems import Problem


async def publish(
    scene: Scene,
    tx: Transaction,
    klass: Class,
    task: evaluator.Problem,
    author_id: int | None,
    **columns: Any,
) -> Problem:
    """Store a problem, post it, and show its author how the answer was read."""
    problem = await posting.add(tx, klass, task, author_id, scene.now, **columns)
    await post.show(scene, tx, problem, klass)
    for feature in scene.features.every:
        if feature.on_posted:
            await feature.on_posted(scene, tx, problem, klass)
    for teacher in await teachers_to_tell(tx, klass, author_id):
        words = scene.words_of(teacher, klass)
        heading = words("problem-posted", problem=problem.tag, title=klass.title)
        await post.show_key(scene, tx, teacher.id, problem, heading, words)
    return problem


async def teachers_to_tell(db: Reader, klass: Class, author_id: int | None) -> list[Profile]:
    """The author, or for an anonymous one every teacher who can be written to."""
    author = await people.get(db, author_id) if author_id else None
    teachers = [author] if author else await classes.members(db, klass.id, Role.TEACHER)
    return [teacher for teacher in teachers if teacher.reachable]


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
    task = posting.parse(text)
    readers = [f.problem_from_picture for f in visit.features.every if f.problem_from_picture]
    if readers and message.attachment and not task.statement:
        await readers[0](visit, message)
        return
    posting.check(task)
    await choosing.choose_class(visit, "problem", text)


async def post_in(visit: Visit, klass: Class, text: str) -> None:
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        if visit.pressed:
            await outbox.delete(tx, visit.chat.id, visit.message_id)
        await publish(visit, tx, klass, posting.parse(text), visit.person.id)


async def _set_in_public(visit: Visit, message: Posted, text: str) -> None:
    klass = visit.klass
    if klass is None:
        raise Refusal("no-class")
    if message.from_linked_channel and klass.channel_id:
        return  # the copy of a channel post, which was dealt with in the channel
    await roles.require_teacher(visit, klass)
    task = posting.parse(text)
    async with visit.transaction() as tx:
        if task.answer or task.reference:
            exposed = Job("key-exposed", {"class": klass.id, "author": visit.person_id})
            await outbox.delete(tx, visit.chat.id, message.message_id, if_refused=exposed)
        try:
            await publish(visit, tx, klass, task, visit.person_id)
        except Refusal as refusal:
            # The answer is removed all the same.
            await visit.send(tx, visit.words(refusal.key, **refusal.values))


async def warn_exposed(scene: Scene, data: Mapping[str, Any]) -> None:
    klass = await classes.get(scene.db, data["class"])
    if klass is None:
        return
    async with scene.transaction() as tx:
        teachers = await teachers_to_tell(tx, klass, data["author"])
        readers = {t.id: scene.words_of(t, klass) for t in teachers}
        for chat_id, words in (readers or {klass.chat_id: Words(klass.language)}).items():
            await outbox.send(tx, chat_id, Message(words("problem-exposed", title=klass.title)))


async def warn_refused(scene: Scene, data: Mapping[str, Any]) -> None:
    found = await work.problem_and_class(scene.db, data["problem"])
    if found is None:
        return
    problem, klass = found
    async with scene.transaction() as tx:
        for teacher in await teachers_to_tell(tx, klass, problem.author_id):
            words = scene.words_of(teacher, klass)
            warning = words("problem-refused", problem=problem.tag, title=klass.title)
            await outbox.send(tx, teacher.id, Message(warning))


async def ask_key(visit: Visit, arguments: Arguments) -> None:
    [problem_id] = arguments.numbers(1)
    problem, _ = await roles.taught_problem(visit, problem_id)
    async with visit.transaction() as tx:
        await visit.prompt(tx, "key", problem.id)
        cancel = button(visit.words.plain("button-cancel"), "cancel")
        await visit.send(tx, visit.words("key-ask", problem=problem.tag), keyboard([cancel]))


async def take_key(visit: Visit, message: Posted, problem_id: str) -> None:
    problem, _ = await roles.taught_problem(visit, int(problem_id))
    answer = posting.parse(message.text).answer or message.text.strip()
    if not answer:
        raise Refusal("key-ask", problem=problem.tag)
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        await posting.change_key(tx, problem.id, answer=answer)
        heading = visit.words("key-changed", problem=problem.tag)
        await outbox.forget(tx, [f"key:{problem.id}"])  # so that the new reading comes below
        changed = replace(problem, answer=answer)
        await post.show_key(visit, tx, visit.chat.id, changed, heading, visit.words)


FEATURE = Feature(
    commands=[Command("problem", set_problem, Audience.TEACHER, Place.ANYWHERE, order=10)],
    class_actions={"problem": post_in},
    prompts={"problem": take_text, "key": take_key},
    replies={"key": take_key},
    buttons={"key": ask_key},
    jobs={"key-exposed": warn_exposed, "post-refused": warn_refused},
)
