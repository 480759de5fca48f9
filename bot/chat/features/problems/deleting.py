"""Taking back a problem that was posted by mistake, while nobody has answered it."""

from bot.chat.feature import Arguments
from bot.chat.features.problems.listing import back_button, managed
from bot.chat.markup import button, keyboard
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom.problems import posting
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.store import problems
from bot.store.engine.database import Reader
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem


async def ask(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    await _unanswered_parts(visit.db, problem)
    delete = button(visit.words.plain("button-delete"), "problem-delete-now", problem.id)
    question = visit.words("delete-ask", problem=f"#{problem.number}")
    await visit.say(question, keyboard([delete], [back_button(visit, problem)]))


async def confirm(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await managed(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        for part in await _unanswered_parts(tx, problem):
            await problems.delete(tx, part.id)
            for key in (MessageKey.POST.of(part.id), MessageKey.POST.of(part.id, "picture")):
                await outbox.withdraw(tx, post.place(klass), key)
        listing = button(visit.words.plain("button-all-problems"), "problems", klass.id, 0)
        done = visit.words("delete-done", problem=f"#{problem.number}")
        await visit.respond(tx, done, keyboard([listing]))


async def _unanswered_parts(db: Reader, problem: StoredProblem) -> list[StoredProblem]:
    parts = await posting.parts_of(db, problem)
    for part in parts:
        if await problems.has_work(db, part.id):
            raise Refusal("delete-answered")
    return parts
