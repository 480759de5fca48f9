"""A teacher changes until when a problem takes solutions.

A change holds for all its parts. A deadline or an extension holds for its whole homework.
"""

from dataclasses import replace
from typing import Unpack

from bot.classroom import deadlines
from bot.classroom.grading import refitting
from bot.classroom.problems import cards, posting, timetable
from bot.classroom.solutions import showing
from bot.store import classes, homework, problems
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import ProblemColumns, ProblemState, StoredProblem


async def due_together(db: Reader, problem: StoredProblem) -> list[StoredProblem]:
    """Load all that shares the problem's deadline, itself included."""
    if problem.homework_id:
        return await homework.problems_of(db, problem.homework_id)
    return await posting.parts_of(db, problem)


async def close(tx: Transaction, problem: StoredProblem, now: float) -> None:
    """Stop taking solutions. Personal extensions run on."""
    if problem.state is ProblemState.OPEN:
        await _change(tx, problem, state=ProblemState.CLOSED, closed_at=now)


async def reopen(tx: Transaction, problem: StoredProblem, now: float) -> None:
    """Take solutions again. A deadline that has passed is removed."""
    is_ahead = problem.deadline is not None and problem.deadline > now
    await set_deadline(tx, problem, problem.deadline if is_ahead else None, now)


async def set_deadline(
    tx: Transaction, problem: StoredProblem, deadline: float | None, now: float
) -> None:
    """Set or remove the deadline, and open the problem if it was closed."""
    await _change(tx, problem, state=ProblemState.OPEN, closed_at=None)
    together = await due_together(tx, problem)
    for each in together:
        await problems.update(tx, each.id, deadline=deadline)
        await _look_again(tx, each)
    set_ = await homework.get(tx, problem.homework_id) if problem.homework_id else None
    klass = await classes.get(tx, problem.class_id)
    if set_ and klass:
        await homework.update(tx, set_.id, deadline=deadline)
        await timetable.plan_for_homework(
            tx, replace(set_, deadline=deadline), klass.time_zone, now
        )
    else:
        await timetable.plan_for_problem(tx, replace(together[0], deadline=deadline))


async def extend(
    tx: Transaction, problem: StoredProblem, person_id: int, end: float | None
) -> None:
    for each in await due_together(tx, problem):
        if end:
            await problems.extend(tx, each.id, person_id, end)
        else:
            await problems.end_extension(tx, each.id, person_id)
        await _look_again(tx, each)


async def withdraw(tx: Transaction, problem: StoredProblem) -> None:
    """Take back a problem that has been answered. Its work is kept, and counts for nothing."""
    for part in await posting.parts_of(tx, problem):
        await problems.withdraw(tx, part.id)
        await showing.redraw(tx, part.id)
        await cards.outdate(tx, part.id)


async def _change(
    tx: Transaction, problem: StoredProblem, **columns: Unpack[ProblemColumns]
) -> None:
    for part in await posting.parts_of(tx, problem):
        await problems.update(tx, part.id, **columns)
        await _look_again(tx, part)


async def _look_again(tx: Transaction, problem: StoredProblem) -> None:
    """Grade what was late and no longer is, and let out held verdicts whose time has come."""
    await refitting.schedule_refit(tx, problem.id)
    await deadlines.watch(tx, problem.id)
    await showing.redraw(tx, problem.id)
    await cards.outdate(tx, problem.id)
