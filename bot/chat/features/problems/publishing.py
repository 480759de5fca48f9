"""Posting what is wholly understood, and telling its teacher how it was read."""

import json
from collections.abc import Sequence

from bot.chat.features.problems import key_check
from bot.chat.markup import NAME_LIMIT, button, keyboard, line
from bot.chat.scene import Scene
from bot.chat.views import post, post_key
from bot.chat.views.draft import title_of
from bot.classroom import work
from bot.classroom.homework import setting
from bot.classroom.homework.setting import Pending
from bot.classroom.job_data import AboutProblem
from bot.classroom.problems import edits, posting, timetable
from bot.classroom.problems.assignment import Assignment
from bot.classroom.problems.drafts import Draft, DraftSource
from bot.classroom.problems.understanding import Understood
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.locales import Words
from bot.store import problems_typed
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.homework import Homework
from bot.store.problems import StoredProblem
from bot.store.problems_typed import TypedProblem


async def publish(
    scene: Scene,
    tx: Transaction,
    klass: Class,
    draft: Draft,
    read: Understood,
    author_id: int | None,
    words: Words,
) -> Message | None:
    """Post or schedule it. Returns what to tell the teacher, unless they are sent its key."""
    if draft.is_homework:
        title, pending = (
            title_of(read, Words(klass.language)),
            Pending(tuple(read.assignments), draft.origin),
        )
        set_ = await setting.add(tx, klass, title, pending, author_id, read.post_at or scene.now)
        if read.post_at is None:
            return posted_news(await release(scene, tx, set_, klass), klass, words)
        await timetable.plan_post(tx, set_)
        return scheduled_news(set_, klass, words)
    added = [
        problem
        for assignment in read.assignments
        for problem in await posting.add(tx, klass, assignment, author_id, scene.now)
    ]
    await _put_up(scene, tx, klass, added, Pending(tuple(read.assignments), draft.origin))
    if len(read.assignments) > 1 or draft.is_sheet:
        return posted_news(added, klass, words)
    for teacher in await posting.teachers_to_tell(tx, klass, author_id):
        for problem in added:
            await post_key.show(scene, tx, teacher, problem, klass)
    return None


async def release(
    scene: Scene, tx: Transaction, set_: Homework, klass: Class
) -> list[StoredProblem]:
    """Post a stored homework."""
    added = await setting.release(tx, set_, klass, scene.now)
    await _put_up(scene, tx, klass, added, setting.pending_of(set_))
    return added


def posted_news(added: Sequence[StoredProblem], klass: Class, words: Words) -> Message:
    tags = "–".join(dict.fromkeys([added[0].tag, added[-1].tag]))
    listing = button(words.plain("button-all-problems"), "problems", klass.id, 0)
    done = words("sheet-posted", problems=tags, title=line(klass.title, NAME_LIMIT))
    return Message(done, keyboard([listing]))


def scheduled_news(set_: Homework, klass: Class, words: Words) -> Message:
    said = words(
        "homework-scheduled",
        homework=set_.title,
        title=line(klass.title, NAME_LIMIT),
        moment=post.local_time(set_.post_at, klass, words),
        count=len(setting.pending_of(set_).assignments),
    )
    now = button(words.plain("button-post-now"), "homework-now", set_.id)
    drop = button(words.plain("button-unschedule"), "homework-drop", set_.id)
    return Message(said, keyboard([now, drop]))


def as_read(assignments: Sequence[Assignment]) -> list[dict[str, object]]:
    """Each part of the problems as JSON, in order, to compare with a later edit of the message."""
    return [edits.as_json(part) for assignment in assignments for part in assignment.parts]


async def warn_refused(scene: Scene, data: AboutProblem) -> None:
    """Tell the author that Telegram would not take the post."""
    found = await work.problem_and_class(scene.db, data["problem"])
    if found is None:
        return
    problem, klass = found
    async with scene.transaction() as tx:
        for teacher in await posting.teachers_to_tell(tx, klass, problem.author_id):
            words = scene.words_of(teacher, klass)
            warning = words("problem-refused", problem=problem.tag, title=klass.title)
            await outbox.send(tx, teacher.id, Message(warning))


async def _put_up(
    scene: Scene, tx: Transaction, klass: Class, added: Sequence[StoredProblem], source: Pending
) -> None:
    await post.put_up(scene, tx, added, klass)
    await key_check.schedule(tx, added)
    if source.origin:
        await _remember(tx, source.origin, added, source.assignments)


async def _remember(
    tx: Transaction, origin: DraftSource, added: Sequence[StoredProblem], read: Sequence[Assignment]
) -> None:
    await problems_typed.forget(tx, origin.chat_id, origin.message_id)
    for position, (problem, part) in enumerate(zip(added, as_read(read), strict=True)):
        where = (origin.chat_id, origin.message_id, position, len(added))
        await problems_typed.save(
            tx, TypedProblem(problem.id, *where, origin.text, json.dumps(part))
        )
