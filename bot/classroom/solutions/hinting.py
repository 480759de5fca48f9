"""What a teacher wrote to help: the next hint, and the message for an expected wrong answer."""

from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import hints_given
from evaluator.reading import Match, compare, read_key, read_solution, read_statement


async def give_next(
    tx: Transaction, problem: StoredProblem, person_id: int, now: float
) -> int | None:
    """Record that the pupil gets another hint. Returns its position, or None if none is left."""
    position = await hints_given.count(tx, problem.id, person_id)
    if position >= len(problem.hints):
        return None
    await hints_given.add(tx, problem.id, person_id, position, now)
    return position


def message_for_answer(text: str, problem: StoredProblem) -> str | None:
    """Find the teacher's message for the answer that a solution gives. It blocks."""
    if not problem.wrong_answers:
        return None
    statement = read_statement(problem.statement)
    for expected in problem.wrong_answers:
        if key := read_key(expected.answer, statement):
            answer = read_solution(text, statement, key).answer
            if compare(answer, key, statement) is Match.EQUAL:
                return expected.message
    return None
