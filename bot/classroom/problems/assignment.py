"""A problem as it was understood, ready to be posted."""

from dataclasses import dataclass

import evaluator
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import units_in
from bot.store.problems import StoredProblem, StyledSpan, WrongAnswer

MOST_PROBLEMS = 60
"""Parts included. A group takes 20 messages a minute, and verdicts would wait behind more."""
STATEMENT_LIMIT = 3500
"""In UTF-16 units, as Telegram counts. The rest of a message is for the title and deadline."""


@dataclass(frozen=True, slots=True)
class Part:
    """A whole problem, or one of its lettered parts. The fields are named as the stored ones."""

    letter: str
    statement: str
    answer: str | None = None
    reference: str | None = None
    points: float | None = None
    """None if the teacher did not say."""
    topic: str | None = None
    hints: tuple[str, ...] = ()
    wrong_answers: tuple[WrongAnswer, ...] = ()
    rubric: tuple[evaluator.RubricItem, ...] = ()
    styles: tuple[StyledSpan, ...] = ()

    @property
    def task(self) -> evaluator.Problem:
        return evaluator.Problem(self.statement, self.answer, self.reference, rubric=self.rubric)

    @classmethod
    def like(cls, problem: StoredProblem) -> "Part":
        return cls(
            *(problem.part, problem.statement, problem.answer, problem.reference),
            *(problem.points, problem.topic, problem.hints, problem.wrong_answers),
            *(problem.task.rubric, problem.styles),
        )


@dataclass(frozen=True, slots=True)
class Assignment:
    """What is posted under one number."""

    parts: tuple[Part, ...]
    deadline: float | None = None
    picture: str | None = None


def check_statement(statement: str) -> None:
    if not statement:
        raise Refusal("problem-empty")
    if units_in(statement) > STATEMENT_LIMIT:
        raise Refusal("problem-too-long", limit=STATEMENT_LIMIT)
