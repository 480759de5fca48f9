"""A private hint to teachers that two pupils sent nearly the same long solution."""

import asyncio
from collections.abc import Sequence
from typing import TypedDict

from bot.chat import roles
from bot.chat.feature import Arguments, Feature
from bot.chat.markup import NAME_LIMIT, button, clip, keyboard, line, tagged
from bot.chat.paging import page_of
from bot.chat.scene import Scene, Visit
from bot.classroom import work
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import copying
from bot.classroom.solutions.copying import NearCopy
from bot.classroom.work import Work
from bot.delivery import jobs, outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Message
from bot.locales import Html, Words, join
from bot.store import classes, gradebook
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem

DELAY = 10 * 60
"""Solutions come in bursts, and one look serves a burst."""
_EXCERPT = 1700


class NewWork(TypedDict):
    problem: int
    since: float


COPIES_JOB = JobKind[NewWork]("copies")


async def watch(scene: Scene, tx: Transaction, sent: Work) -> None:
    if sent.submission.files or copying.is_long(sent.submission.text):
        name = f"copies:{sent.problem.id}"
        job = COPIES_JOB({"problem": sent.problem.id, "since": sent.submission.sent_at})
        await jobs.schedule(tx, job, "copies", at=scene.now + DELAY, key=name, keep_waiting=True)


async def look(scene: Scene, data: NewWork) -> None:
    """Tell teachers of near copies. It names nobody until their role has been checked."""
    found = await work.problem_and_class(scene.db, data["problem"])
    copies = await _find(scene.db, found[0]) if found else []
    if found is None or all(copy.later.sent_at < data["since"] for copy in copies):
        return
    problem, klass = found
    async with scene.transaction() as tx:
        for teacher in await classes.members(tx, klass.id, Role.TEACHER):
            words, title = scene.words_of(teacher, klass), line(klass.title, NAME_LIMIT)
            hint = words("copies-hint", problem=problem.tag, title=title, count=len(copies))
            compare = button(words.plain("button-compare"), "copies", problem.id, 0)
            if teacher.reachable:
                message = Message(hint, keyboard([compare]), silent=True)
                await outbox.show(tx, teacher.id, MessageKey.COPIES.of(problem.id), message)


async def compare(visit: Visit, arguments: Arguments) -> None:
    problem_id, page = arguments.numbers(2)
    problem, klass = await roles.taught_problem(visit, problem_id)
    if not visit.in_private:
        raise Refusal("only-private")
    shown, arrows = page_of(await _find(visit.db, problem), page, 1, "copies", problem.id)
    if not shown:
        raise Refusal("stale-button")
    await visit.say(_side_by_side(shown[0], problem, klass, visit.words), keyboard(arrows))


async def _find(db: Reader, problem: StoredProblem) -> Sequence[NearCopy]:
    attempts = await gradebook.attempts(db, problem.class_id, problem.id)
    return await asyncio.to_thread(copying.find, problem, attempts)


def _side_by_side(copy: NearCopy, problem: StoredProblem, klass: Class, words: Words) -> Html:
    lines = [words("copies-pair", problem=problem.tag)]
    for attempt in (copy.earlier, copy.later):
        sent = words.moment(attempt.sent_at, klass.time_zone)
        lines.append(join([tagged("b", line(attempt.name, NAME_LIMIT)), sent], " · "))
        lines.append(tagged("blockquote expandable", clip(attempt.text, _EXCERPT)))
    return join(lines)


FEATURE = Feature(on_submitted=watch, jobs=[COPIES_JOB.run_by(look)], buttons={"copies": compare})
