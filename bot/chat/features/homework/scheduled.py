"""A homework that waits for its time: posting it then, posting it early, or dropping it."""

from dataclasses import replace

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.problems import publishing
from bot.chat.scene import Scene, Visit
from bot.classroom.problems import posting
from bot.classroom.problems.timetable import AboutHomework
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.locales import Html
from bot.store import classes, homework
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.homework import Homework


async def post_on_time(scene: Scene, data: AboutHomework) -> None:
    """Post it, unless the bot was off until after its deadline. Its teacher is told either way."""
    async with scene.transaction() as tx:
        set_ = await homework.get(tx, data["homework"])
        klass = await classes.get(tx, set_.class_id) if set_ and set_.pending else None
        if set_ is None or klass is None:
            return
        is_missed = set_.deadline is not None and set_.deadline <= scene.now
        added = [] if is_missed else await publishing.release(scene, tx, set_, klass)
        for teacher in await posting.teachers_to_tell(tx, klass, set_.author_id):
            words = scene.words_of(teacher, klass)
            if added:
                news = publishing.posted_news(added, klass, words)
            else:
                missed = words("homework-missed", homework=set_.title)
                news = replace(publishing.scheduled_news(set_, klass, words), html=missed)
            await outbox.send(tx, teacher.id, news)


async def show(visit: Visit, arguments: Arguments) -> None:
    news = publishing.scheduled_news(*await _taught(visit, arguments), visit.words)
    await visit.say(Html(news.html), news.buttons)


async def post_now(visit: Visit, arguments: Arguments) -> None:
    set_, klass = await _taught(visit, arguments)
    async with visit.transaction() as tx:
        added = await publishing.release(visit, tx, await _unposted(tx, set_.id), klass)
        news = publishing.posted_news(added, klass, visit.words)
        await visit.respond(tx, Html(news.html), news.buttons)


async def drop(visit: Visit, arguments: Arguments) -> None:
    set_, _ = await _taught(visit, arguments)
    async with visit.transaction() as tx:
        await homework.delete(tx, (await _unposted(tx, set_.id)).id)
        await visit.respond(tx, visit.words("homework-dropped", homework=set_.title))


async def _taught(visit: Visit, arguments: Arguments) -> tuple[Homework, Class]:
    set_ = await _unposted(visit.db, *arguments.numbers(1))
    klass = await roles.taught_class(visit, set_.class_id)
    if not visit.in_private:
        raise Refusal("stale-button")
    return set_, klass


async def _unposted(db: Reader, homework_id: int) -> Homework:
    set_ = await homework.get(db, homework_id)
    if set_ is None or set_.pending is None:
        raise Refusal("stale-button")
    return set_
