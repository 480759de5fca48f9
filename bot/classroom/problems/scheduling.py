"""A teacher changes until when a problem takes solutions. It holds for all its lettered parts."""

from typing import Unpack

from bot.classroom import deadlines
from bot.classroom.grading import refitting
from bot.classroom.problems import posting
from bot.store import problems
from bot.store.engine.database import Transaction
from bot.store.problems import ProblemColumns, ProblemState, StoredProblem


async def close(tx: Transaction, problem: StoredProblem, now: float) -> None:
    """Personal extensions run on."""
    if problem.state is ProblemState.OPEN:
        await _change(tx, problem, state=ProblemState.CLOSED, closed_at=now)


async def reopen(tx: Transaction, problem: StoredProblem, now: float) -> None:
    """A deadline that has passed goes too."""
    is_ahead = problem.deadline is not None and problem.deadline > now
    await set_deadline(tx, problem, problem.deadline if is_ahead else None)


async def set_deadline(tx: Transaction, problem: StoredProblem, deadline: float | None) -> None:
    await _change(tx, problem, state=ProblemState.OPEN, closed_at=None, deadline=deadline)


async def extend(
    tx: Transaction, problem: StoredProblem, person_id: int, end: float | None
) -> None:
    for part in await posting.parts_of(tx, problem):
        if end:
            await problems.extend(tx, part.id, person_id, end)
        else:
            await problems.end_extension(tx, part.id, person_id)
        await _look_again(tx, part)


async def _change(
    tx: Transaction, problem: StoredProblem, **columns: Unpack[ProblemColumns]
) -> None:
    for part in await posting.parts_of(tx, problem):
        await problems.update(tx, part.id, **columns)
        await _look_again(tx, part)


async def _look_again(tx: Transaction, problem: StoredProblem) -> None:
    """Grades what was late and no longer is, and lets out held verdicts whose time has come."""
    await refitting.schedule_refit(tx, problem.id)
    await deadlines.watch(tx, problem.id)
