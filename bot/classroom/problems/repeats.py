"""A problem that a class is set again stays secret until its last setting is over."""

from bot.classroom import deadlines
from bot.classroom.problems.archive_labels import same_statement
from bot.store import problems
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem


async def open_setting(db: Reader, problem: StoredProblem, now: float) -> StoredProblem | None:
    """The problem itself, or a repeat of it, if any pupil may still solve that."""
    for other in await problems.of_class(db, problem.class_id):
        is_same = other.id == problem.id or same_statement(problem.statement, other.statement)
        if is_same and await deadlines.in_time_for_anyone(db, other, now):
            return other
    return None
