"""A solution, read and linked once, and the problem that it is read against."""

from bisect import bisect_right
from fractions import Fraction
from functools import cached_property, lru_cache

from evaluator.derivation.accounts import Account
from evaluator.derivation.algebra import with_algebra
from evaluator.derivation.givens import amount
from evaluator.derivation.ledger import Ledger, Lent
from evaluator.derivation.linking import Linker
from evaluator.derivation.links import Link
from evaluator.derivation.setting import Setting
from evaluator.derivation.working import Working, working_from
from evaluator.formal import check_work
from evaluator.model import Span
from evaluator.reading import Form, Key, Match, Value, compare, read_solution

GUESSABLE = (Form.YES_NO, Form.WORDS)
# In characters. A dense text takes about 200 bytes for each.
_LONGEST_REMEMBERED = 1500
_MOST_PARTS = 4


class Derivation:
    """What a solution claims, in the order of its text, and what each claim rests on."""

    def __init__(self, text: str, setting: Setting) -> None:
        self.setting = setting
        self.statement = setting.statement
        self.reading = read_solution(text, setting.statement, setting.key, follow_equations=False)
        linker = Linker(self.reading, setting.givens)
        self.algebra = check_work(setting.statement, setting.key, self.reading)
        """The claims with letters, and all the claims of a formal task, judged line by line."""
        self.links = with_algebra(linker.run(), self.algebra)
        self.reached = linker.reached
        """Each value that the text has and the statement has not, where it first appears."""
        self.used = linker.used
        """The givens that it mentions, or must have used in the head."""
        self.operated = linker.operated
        """The givens that it visibly calculates with."""
        self.sources = linker.known
        """The givens that each value comes from."""
        self._matches: dict[str, Match] = {}

    @property
    def wholly_checked(self) -> bool:
        """Whether all of it was read, every claim holds, and the conclusion is the key."""
        key = self.setting.key
        if key is None or self.reading.unread or self.match(key) is not Match.EQUAL:
            return False
        if self.algebra.proven:
            return not self.false_links
        derived = any(each.givens and not each.conjured for each in self.accounts)
        return derived and all(link.holds for link in self.links if link.step)

    @cached_property
    def false_links(self) -> list[Link]:
        return [link for link in self.links if link.false]

    @cached_property
    def ledger(self) -> Ledger:
        return self._ledger({})

    @property
    def accounts(self) -> list[Account]:
        """The ways to read the final answer as a function of the givens, the likeliest first."""
        return self.ledger.conclusion

    def accounts_with(self, lent: Lent) -> list[Account]:
        """Read the answer again, taking values that known methods reach as explained."""
        return self._ledger(lent).conclusion

    @property
    def results(self) -> dict[float, Account]:
        """The values on the way that the givens explain."""
        return self.ledger.results

    @cached_property
    def working(self) -> Working:
        return working_from(self.ledger, self.links, self.setting.givens, self.number is not None)

    @cached_property
    def working_as_written(self) -> Working:
        """Its working, with nothing filled in that was done in the head."""
        return working_from(
            self._ledger({}, as_written=True),
            self.links,
            self.setting.givens,
            self.number is not None,
        )

    def _ledger(self, lent: Lent, as_written: bool = False) -> Ledger:
        answer = _numbers_in(self.reading.answer.value) if self.reading.answer else []
        equations = () if self.algebra.task else self.statement.equations
        return Ledger(
            self.setting.variation, self.links, equations, answer, lent, as_written=as_written
        )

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
    def route(self) -> list[Link]:
        """The calculations that lead to the final answer, last first."""
        wanted = set() if self.number is None else {self.number}
        route = []
        for link in reversed(self.links):
            if link.calculated and link.value in wanted:
                route.append(link)
                wanted.update(operand.value for operand in link.operands)
        return route

    @cached_property
    def between(self) -> dict[float, Span]:
        """The values on the way: neither given nor the final answer."""
        return {value: span for value, span in self.reached.items() if value != self.number}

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


def _numbers_in(value: Value) -> list[Fraction]:
    """Give an answer's numbers in order of size, or nothing if some part of it is no number."""
    if value.number is not None:
        return [value.number]
    parts = [_numbers_in(item) for item in value.items if "∞" not in item.text]
    numbers = sorted({number for part in parts for number in part})
    return numbers if all(parts) and len(numbers) <= _MOST_PARTS else []


def derive(text: str, setting: Setting) -> Derivation:
    """Read a solution, and link its claims."""
    return (_remembered if len(text) <= _LONGEST_REMEMBERED else Derivation)(text, setting)


# Each new label refits the evaluator, which would otherwise read all the earlier ones again.
_remembered = lru_cache(maxsize=256)(Derivation)
