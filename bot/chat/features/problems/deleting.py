"""Taking a problem back: it is deleted if nobody has answered it, and otherwise withdrawn."""

from bot.chat.feature import Arguments
from bot.chat.features.problems.listing import back_button, managed
from bot.chat.markup import button, keyboard
from bot.chat.scene import Visit
from bot.chat.views import post, post_key
from bot.classroom.problems import posting, scheduling
from bot.locales import Words
from bot.store import problems
from bot.store.classes import Class
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem


async def ask(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        await _ask(visit, tx, problem, "withdraw" if await _is_answered(tx, problem) else "delete")


async def delete(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await managed(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        if await _is_answered(tx, problem):
            await _ask(visit, tx, problem, "withdraw")
            return
        for part in await posting.parts_of(tx, problem):
            await problems.delete(tx, part.id)
            await post.take_down(tx, part, klass)
        if problem.homework_id:
            await post.show_homework(visit, tx, problem.homework_id, klass, edit_only=True)
        await _done(visit, tx, "delete-done", problem, klass)


async def withdraw(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await managed(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        await scheduling.withdraw(tx, problem)
        for part in await posting.parts_of(tx, problem):
            await post.refresh(visit, tx, part.id)
            await post_key.refresh(visit, tx, part.id)
        notice = Words(klass.language)("problem-withdrawn", problem=f"#{problem.number}")
        await post.announce(tx, problem, klass, notice, "withdrawn")
        await _done(visit, tx, "withdraw-done", problem, klass)


async def _ask(visit: Visit, tx: Transaction, problem: StoredProblem, how: str) -> None:
    agree = button(visit.words.plain(f"button-{how}"), f"problem-{how}-now", problem.id)
    question = visit.words(
        "delete-ask" if how == "delete" else "withdraw-ask", problem=f"#{problem.number}"
    )
    await visit.respond(tx, question, keyboard([agree], [back_button(visit, problem)]))


async def _done(
    visit: Visit, tx: Transaction, key: str, problem: StoredProblem, klass: Class
) -> None:
    listing = button(visit.words.plain("button-all-problems"), "problems", klass.id, 0)
    await visit.respond(tx, visit.words(key, problem=f"#{problem.number}"), keyboard([listing]))


async def _is_answered(db: Reader, problem: StoredProblem) -> bool:
    parts = await posting.parts_of(db, problem)
    return any([await problems.has_work(db, part.id) for part in parts])
