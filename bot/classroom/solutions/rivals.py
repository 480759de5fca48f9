"""The open problems that a pupil's work may be for, when they have not said."""

from bot.classroom import deadlines
from bot.classroom.solutions import matching
from bot.store import problems
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem


async def open_to(db: Reader, klass: Class, person_id: int, moment: float) -> list[StoredProblem]:
    """List the class's problems that take this pupil's solutions at that moment."""
    extensions = await problems.extensions_of(db, person_id)
    return [
        problem
        for problem in await problems.of_class(db, klass.id)
        if klass.active and deadlines.in_time(problem, extensions.get(problem.id), moment)
    ]


async def of(
    db: Reader, text: str, problem: StoredProblem, klass: Class, person_id: int, moment: float
) -> list[StoredProblem]:
    """Find the other open problems whose numbers the text uses more than this one's."""
    if len(set(matching.numbers(text)) - set(matching.numbers(problem.statement))) < 2:
        return []
    return [
        other
        for other in await open_to(db, klass, person_id, moment)
        if matching.suits_better(text, other.statement, than=problem.statement)
    ]
