"""A teacher sets a problem, or changes what it says."""

from dataclasses import replace
from typing import Unpack

from pydantic_core import to_json

from bot.classroom.grading import refitting
from bot.classroom.problems import archive_labels, timetable
from bot.classroom.problems.assignment import Assignment, check_statement
from bot.store import archive, classes, people, problems
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.people import Profile
from bot.store.problems import ProblemColumns, StoredProblem


async def add(
    tx: Transaction,
    klass: Class,
    assignment: Assignment,
    author_id: int | None,
    now: float,
    homework_id: int | None = None,
) -> list[StoredProblem]:
    """Store a problem's parts under the class's next number."""
    author = await people.get(tx, author_id) if author_id else None
    shared: ProblemColumns = {
        "number": await problems.next_number(tx, klass.id),
        "deadline": assignment.deadline,
        "picture": assignment.picture,
        "author_id": author.id if author else None,
        "strictness": author.strictness if author else 0,
        "homework_id": homework_id,
    }
    added = []
    for part in assignment.parts:
        check_statement(part.statement)
        own: ProblemColumns = {
            "part": part.letter,
            "points": part.points or 1,
            "topic": part.topic,
            "hints": to_json(part.hints).decode(),
            "wrong_answers": to_json(part.wrong_answers).decode(),
            "styles": to_json(part.styles).decode(),
        }
        added.append(await problems.add(tx, klass.id, part.task, now, **(shared | own)))
        await refitting.schedule_refit(tx, added[-1].id)
    if homework_id is None:
        await timetable.plan_for_problem(tx, added[0])
    return added


async def parts_of(db: Reader, problem: StoredProblem) -> list[StoredProblem]:
    """Load all that has the problem's number, itself included, as it stands now."""
    return await problems.numbered(db, problem.class_id, problem.number or 0)


async def teachers_to_tell(db: Reader, klass: Class, author_id: int | None) -> list[Profile]:
    """Those who can be written to: the author, or else all the class's teachers."""
    teachers = await classes.members(db, klass.id, Role.TEACHER)
    authors = [teacher for teacher in teachers if teacher.id == author_id]
    return [teacher for teacher in authors or teachers if teacher.reachable]


async def learn_from(tx: Transaction, copy: StoredProblem, original: StoredProblem) -> None:
    """Let a copy learn from the original's labels.

    They are linked, not copied, so that a pupil's erasure reaches both classes.
    """
    for source_id in (original.id, *await problems.sources(tx, original.id)):
        await archive.bequeath(tx, source_id, copy.id)
    await problems.copy_tuning(tx, original.id, copy.id)
    await refitting.relearn(tx, copy.id)


async def change_key(tx: Transaction, problem_id: int, **changes: Unpack[ProblemColumns]) -> None:
    """Set `answer`, `reference` or `statement`.

    Teachers' labels stand; the bot's verdicts are given anew.
    """
    await problems.update(tx, problem_id, **changes)
    await part_ways(tx, problem_id)
    revision = await refitting.relearn(tx, problem_id, redo_from=refitting.EVERY_VERDICT)
    await problems.update(tx, problem_id, keyed_from=revision)


async def part_ways(tx: Transaction, problem_id: int) -> None:
    """Stop labels from passing between this problem and those that no longer ask the same."""
    links = [(source, problem_id) for source in await problems.sources(tx, problem_id)]
    links += [(problem_id, heir) for heir in await archive.heirs(tx, problem_id)]
    for source_id, heir_id in links:
        source, heir = await problems.get(tx, source_id), await problems.get(tx, heir_id)
        if source and heir and not _ask_the_same(source, heir):
            await problems.unlink(tx, source_id, heir_id)
            await refitting.relearn(tx, heir_id)


def _ask_the_same(source: StoredProblem, heir: StoredProblem) -> bool:
    return source.picture == heir.picture and archive_labels.is_heir(
        replace(heir, picture=None), source
    )
