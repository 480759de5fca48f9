"""Work out a posted problem's head start, and offer its author the computed answer."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.insights.picking import digest, pressed_problem
from bot.chat.features.problems import changing
from bot.chat.markup import button, clip, keyboard, line, quote
from bot.chat.scene import Scene, Visit
from bot.classroom import work
from bot.classroom.job_data import AboutProblem
from bot.classroom.problems import head_starts
from bot.classroom.problems.edits import Edit
from bot.classroom.problems.head_starts import HeadStartOffer
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.locales import Words, join
from bot.store import classes, problems
from bot.store.classes import Class, Role
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem


async def on_posted(_scene: Scene, tx: Transaction, problem: StoredProblem, _klass: Class) -> None:
    await head_starts.schedule(tx, problem.id)


async def work_out(scene: Scene, data: AboutProblem) -> None:
    stored = await work.problem_and_class(scene.db, data["problem"])
    if stored is None:
        return
    problem, klass = stored
    found = await head_starts.find(scene.db, problem, klass)
    if found:
        await roles.refresh_teachers(scene, klass)
    teachers = await classes.members(scene.db, klass.id, Role.TEACHER)
    if await head_starts.authors_classes(scene.db, problem, klass):
        # The message may name another of the author's classes.
        teachers = [teacher for teacher in teachers if teacher.id == problem.author_id]
    async with scene.transaction() as tx:
        current = await problems.get(tx, problem.id)
        if current is None or current.task != problem.task:
            return  # the edit has scheduled another go
        if found:
            await head_starts.give(tx, current, found.inheritance)
        key = f"head-start:{problem.id}"
        for teacher in (teacher for teacher in teachers if teacher.reachable):
            if message := found and _message(problem, found, scene.words_of(teacher, klass)):
                await outbox.show(tx, teacher.id, key, message)
            elif await outbox.message_id_of(tx, teacher.id, key):
                await outbox.withdraw(tx, teacher.id, key)


async def confirm(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await pressed_problem(visit, arguments)
    found = await head_starts.find(visit.db, problem, klass)
    if found is None or _offer(problem, found) != arguments.numbers(2)[1]:
        raise Refusal("stale-button")
    await changing.propose(visit, [Edit(problem.id, {"answer": found.inheritance.answer})])


def _offer(problem: StoredProblem, found: HeadStartOffer) -> int:
    return digest(problem.statement, problem.answer, found.inheritance.answer)


def _message(problem: StoredProblem, found: HeadStartOffer, words: Words) -> Message | None:
    inheritance = found.inheritance
    names = {"problem": problem.tag, "source": found.source_name}
    if inheritance.confirmed:
        count = len(inheritance.head_start.wrong_steps)
        if not count or found.source.statement == problem.statement:
            return None
        return Message(words("head-start-carried", count=count, **names), silent=True)
    keyed = problem.answer or problem.reference
    heading = words("head-start-differs" if keyed else "head-start-offer", **names)
    text = words.plain("button-confirm-answer", answer=line(inheritance.answer, 30))
    agree = button(text, "head-start", problem.id, _offer(problem, found))
    other = button(words.plain("button-correct-key"), "key", problem.id)
    steps = quote(clip("\n".join(inheritance.steps), 1000))
    return Message(join([heading, steps]), keyboard([agree], [other]))
