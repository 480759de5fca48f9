"""A solution as every kind of evidence sees it: read and traced once."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from evaluator.evidence.tracing import Givens, Move, Trace, amount, trace
from evaluator.model import Span
from evaluator.reading import compare, read_key, read_solution, read_statement
from evaluator.reading.model import Form, Key, Match, Reading, Statement

GUESSABLE = (Form.YES_NO, Form.WORDS)
# In characters. A dense text takes about 200 bytes for each.
_LONGEST_REMEMBERED = 1500


@dataclass(frozen=True)
class ReadSolution:
    reading: Reading
    trace: Trace
    statement: Statement
    _matches: dict[str, Match] = field(default_factory=dict)

    def match(self, key: Key) -> Match:
        """How the final answer compares with a key. It is remembered from one refit to the next."""
        if key.text not in self._matches:
            self._matches[key.text] = compare(self.reading.answer, key, self.statement)
        return self._matches[key.text]

    @cached_property
    def number(self) -> float | None:
        """The final answer, when it is a number."""
        answer = self.reading.answer
        return None if not answer or answer.value.number is None else amount(answer.value.number)

    @cached_property
    def route(self) -> list[Move]:
        """The calculations that lead to the final answer, last first."""
        return [] if self.number is None else self.trace.route_to(self.number)

    @cached_property
    def between(self) -> dict[float, Span]:
        """The values on the way: neither given nor the final answer."""
        return {value: span for value, span in self.trace.reached.items() if value != self.number}

    def words_around(self, span: Span) -> frozenset[str]:
        """The words of the sentence in which a span begins."""
        sentence = bisect_right(self.reading.sentences, span[0], key=lambda each: each[0]) - 1
        return frozenset(self._words.get(sentence, ()))

    @cached_property
    def _words(self) -> dict[int, list[str]]:
        words: dict[int, list[str]] = {}
        for token in self.reading.tokens:
            if token.kind == "word":
                words.setdefault(token.sentence, []).append(token.text)
        return words

    @property
    def span(self) -> Span | None:
        """All that the pupil wrote, without a statement pasted around it."""
        tokens = self.reading.tokens
        if not tokens:
            return None
        return min(token.span[0] for token in tokens), max(token.span[1] for token in tokens)


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """What a solution is read against."""

    statement: Statement
    key: Key | None
    givens: Givens


@lru_cache(maxsize=64)
def setting_of(statement: str, key: str | None) -> Setting:
    problem = read_statement(statement)
    return Setting(problem, read_key(key, problem) if key else None, Givens(problem))


def read_work(text: str, setting: Setting) -> ReadSolution:
    return (_remembered if len(text) <= _LONGEST_REMEMBERED else _read)(text, setting)


def _read(text: str, setting: Setting) -> ReadSolution:
    reading = read_solution(text, setting.statement, setting.key)
    return ReadSolution(reading, trace(reading, setting.givens), setting.statement)


# Each new label refits the evaluator, which would otherwise read all the earlier ones again.
_remembered = lru_cache(maxsize=256)(_read)
