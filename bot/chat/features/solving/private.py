"""The "Solve privately" button: show the problem, and take what comes next as its solution."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features import delivery_failures
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom import deadlines, work
from bot.classroom.refusal import Refusal
from bot.events import Posted
from bot.locales import join
from bot.store import people, problems
from bot.store.keys import MessageKey
from bot.store.problems import ProblemState


async def follow_link(visit: Visit, message: Posted, rest: str) -> None:
    await press_solve(visit, Arguments([rest]))


async def press_solve(visit: Visit, arguments: Arguments) -> None:
    [problem_id] = arguments.numbers(1)
    found = await work.problem_and_class(visit.db, problem_id)
    if found is None or found[0].number is None or not visit.in_private:
        raise Refusal("stale-button")
    problem, klass = found
    await roles.require_member(visit, klass)
    if problem.state is ProblemState.WITHDRAWN:
        raise Refusal("problem-withdrawn", problem=problem.tag)
    words = visit.words_of(visit.person, klass)
    extension = await problems.extension(visit.db, problem.id, visit.person.id)
    until = extension if extension and extension > visit.now else None
    invitation = words("solve-invite") if deadlines.in_time(problem, until, visit.now) else None
    html = join([post.statement(problem, klass, words, until), invitation], "\n\n")
    key = MessageKey.SOLVE.of(problem.id, round(visit.now))
    async with visit.transaction() as tx:
        await delivery_failures.catch_up(visit, tx)
        await people.update(tx, visit.person.id, solving_id=problem.id, solving_at=visit.now)
        await post.show_privately(tx, visit.chat.id, key, html, problem, words)
