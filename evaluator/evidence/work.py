"""A solution as every kind of evidence sees it: read and traced once."""

from dataclasses import dataclass
from functools import lru_cache

from evaluator.evidence.tracing import Givens, Trace, amount, trace
from evaluator.model import Span
from evaluator.reading import read_key, read_solution, read_statement
from evaluator.reading.model import Reading


@dataclass(frozen=True, slots=True)
class Work:
    reading: Reading
    trace: Trace

    @property
    def number(self) -> float | None:
        """The final answer, when it is a number."""
        answer = self.reading.answer
        return None if not answer or answer.value.number is None else amount(answer.value.number)

    @property
    def span(self) -> Span | None:
        """All that the pupil wrote, without a statement pasted around it."""
        tokens = self.reading.tokens
        if not tokens:
            return None
        return min(token.span[0] for token in tokens), max(token.span[1] for token in tokens)


@lru_cache(maxsize=64)
def givens_of(statement: str) -> Givens:
    return Givens(read_statement(statement))


# Each new label refits the evaluator, which would otherwise read all the earlier ones again.
@lru_cache(maxsize=256)
def read_work(text: str, statement: str, key: str | None) -> Work:
    problem = read_statement(statement)
    reading = read_solution(text, problem, read_key(key, problem) if key else None)
    return Work(reading, trace(reading, givens_of(statement)))
