"""The methods that are known to solve a problem, and the values that they pass through."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from evaluator.calculation.formula_file import needs_a_formula
from evaluator.calculation.search import SearchTarget, search
from evaluator.calculation.structure import expression_of
from evaluator.calculation.terms import Term, join
from evaluator.derivation import Derivation, Setting, amount
from evaluator.derivation.accounts import Account, likeliest
from evaluator.evidence.luck import Luck, is_written_out
from evaluator.reading import Key, Op
from evaluator.tuning import grading as tuning

_MOST_LENT = 2
_MOST_SEARCHED = 4
_MOST_FACTORS = 5
_COUNTS = (Op.COMBINATIONS, Op.ARRANGEMENTS, Op.FACTORIAL)

_Lent = dict[float, list[Account]]


class KnownMethods:
    """Learns from the statement, the school formulas, the reference and the accepted solutions."""

    def __init__(self, setting: Setting, key: Key | None, models: Sequence[Derivation]) -> None:
        self._setting = setting
        self._key = key
        self._models = models

    def __contains__(self, account: Account) -> bool:
        return account.method in self._names

    def accounts_of(self, work: Derivation) -> list[Account]:
        """Read working as a function of the givens, with known values to help if need be."""
        own = calculations(work, work.accounts)
        if any(each in self for each in own) or not self.lent:
            return own
        return own + calculations(work, work.accounts_with(self.lent))

    def is_stated(self, account: Account) -> bool:
        """Whether it is the statement's own calculation."""
        return any(account.method == each.method for each in self._spelled_out)

    def is_the_plain_way(self, account: Account) -> bool:
        """Whether it comes to the one plain calculation that a search finds for the answer.

        So `36 − 10 = 26, 26 − 4 = 22` is `36 − 14`, however many steps it takes.
        """
        return account.method == self._searched

    @cached_property
    def _searched(self) -> str | None:
        story = self._setting.givens.story
        answer = self._key.alternatives[0].number if self._key else None
        if answer is None or len(story.givens) > _MOST_SEARCHED or needs_a_formula(story):
            return None
        found = search(story, SearchTarget(answer))
        account = (
            self._setting.variation.of_term(found.term)
            if found and found.confidence >= tuning.TRUSTED_SEARCH
            else None
        )
        return account.method if account and not self.luck.needed & ~account.givens else None

    def is_authorised(self, method: str | None, reference: Derivation | None) -> bool:
        """Whether it is a school formula or the method of the reference."""
        taught = self._lesson(reference) if reference else []
        return any(method == each.method for each in (*taught, *self._by_formula))

    @property
    def asks_for_common_factors(self) -> bool:
        """Whether the answer is the greatest common divisor, or the least common multiple."""
        return any(each.term.op in (Op.GCD, Op.LCM) for each in self._by_formula)

    @cached_property
    def luck(self) -> Luck:
        """Weighs the methods that are none of these."""
        lessons = [functions(lesson) for _, lesson in self._lessons]
        return Luck(
            self._setting, self._key, [each[0] for each in lessons if each], self._by_formula
        )

    @cached_property
    def lent(self) -> _Lent:
        """The values on the way of the known methods."""
        lent = {value: list(found) for value, found in self._formula_values.items()}
        for work, lesson in self._lessons:
            on_the_way = {amount(node.value) for each in lesson for node in each.term.walk()}
            for value, account in work.results.items():
                if value in on_the_way:
                    _lend(lent, value, account)
        return lent

    @cached_property
    def _names(self) -> set[str]:
        taught = (each for _, lesson in self._lessons for each in lesson)
        return {each.method for each in (*taught, *self._by_formula, *self._spelled_out)}

    @cached_property
    def _lessons(self) -> list[tuple[Derivation, list[Account]]]:
        return [(work, self._lesson(work)) for work in self._models if not work.algebra.task]

    def _lesson(self, work: Derivation) -> list[Account]:
        """Choose the readings of correct working that can be taken for its method.

        Working in words has many readings that fit its numbers by chance, and those teach nothing.
        """
        own = calculations(work, work.accounts)
        if self._by_formula:
            names = {each.method for each in self._by_formula}
            helped = [*own, *work.accounts_with(self._formula_values)]
            if by_formula := [each for each in helped if each.method in names]:
                return by_formula[:1]
        plausible = (
            each
            for each in functions(own)
            if each.rank <= own[0].rank + 1 and self._untaught.of(each, work) <= tuning.MOST_LUCK
        )
        return [*(own[:1] if own and is_written_out(own[0], work) else ()), *plausible]

    @cached_property
    def _untaught(self) -> Luck:
        return Luck(self._setting, self._key, [], self._by_formula)

    @cached_property
    def _by_formula(self) -> dict[Account, str]:
        return self._setting.school_methods(self._key) if self._key else {}

    @cached_property
    def _formula_values(self) -> _Lent:
        lent: _Lent = {}
        for method in self._by_formula:
            for part in _parts(method.term):
                if account := self._setting.variation.of_term(part):
                    _lend(lent, amount(part.value), account)
        return lent

    @cached_property
    def _spelled_out(self) -> list[Account]:
        """The statement's own calculations that give the answer."""
        answers = {value.number for value in self._key.alternatives} if self._key else set()
        sums = (each for each in self._setting.statement.expressions if each.value in answers)
        terms = (expression_of(each, self._setting.givens.story) for each in sums)
        accounts = (self._setting.variation.of_term(term) for term in terms if term)
        return [account for account in accounts if account]


def calculations(work: Derivation, accounts: Iterable[Account]) -> list[Account]:
    """Drop the accounts that take the answer itself from nowhere, as `120 · 1 = 120` does."""
    return [each for each in accounts if work.number not in each.conjured]


def functions(accounts: Iterable[Account]) -> list[Account]:
    """Keep the accounts that rest on the givens, and on nothing unexplained."""
    return [each for each in accounts if each.givens and not each.conjured]


def _lend(lent: _Lent, value: float, account: Account) -> None:
    lent[value] = likeliest([*lent.get(value, ()), account])[:_MOST_LENT]


def _parts(term: Term) -> list[Term]:
    """List the values on the way to a term's, with the factors that a count is written out in."""
    parts = [part for part in term.walk() if part.args and part is not term]
    for node in term.walk():
        for every in node.args[:1] if node.op in _COUNTS else ():
            steps = (Term(Op.NUM, Fraction(step)) for step in range(1, _MOST_FACTORS))
            parts += filter(None, (join(Op.SUB, every, step) for step in steps))
            parts += filter(None, (join(Op.FACTORIAL, chosen) for chosen in node.args[1:]))
    return parts
