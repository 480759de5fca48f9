"""Take down a published solution once a mark that it rested on has changed."""

from bot.chat.markup import NAME_LIMIT, button, keyboard, line
from bot.chat.scene import Scene
from bot.chat.views import post
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.store import classes, insights
from bot.store.classes import Role
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey


async def check(scene: Scene, tx: Transaction, changed: Work) -> None:
    """Withdraw this problem's published solution if it is outdated, and tell the teachers."""
    problem, klass = changed.problem, changed.klass
    if not await insights.is_outdated(tx, problem.id):
        return
    await insights.set_sources(tx, problem.id, {})
    await outbox.withdraw(tx, post.place(klass), MessageKey.IDEAL.of(problem.id))
    for teacher in await classes.members(tx, klass.id, Role.TEACHER):
        if teacher.reachable:
            words = scene.words_of(teacher, klass)
            title = line(klass.title, NAME_LIMIT)
            news = words("publish-withdrawn", problem=problem.tag, title=title)
            again = button(words.plain("button-publish"), "publish", problem.id)
            await outbox.send(tx, teacher.id, Message(news, keyboard([again])))
