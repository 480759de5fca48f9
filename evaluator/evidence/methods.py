"""Methods: whether a right answer was reached in a way that is known, or could not be luck."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from evaluator.calculation.terms import Term, join
from evaluator.derivation import Derivation, Setting, amount
from evaluator.derivation.accounts import Account, likeliest
from evaluator.evidence.luck import KnownMethods, Luck
from evaluator.formal import Line, Move, Standing
from evaluator.maths.printing import render
from evaluator.model import Span
from evaluator.reading import Key, Op
from evaluator.tuning import grading as tuning

# A label against a method that the reference uses may be about a unit or a copy.
_LABELS_AGAINST_THE_REFERENCE = 2
_MOST_LENT = 2
_MOST_FACTORS = 5
_COUNTS = (Op.COMBINATIONS, Op.ARRANGEMENTS, Op.FACTORIAL)
_IDLE_MOVES = (Move.COPIED, Move.ASIDE)
_PLAIN_MOVES = (*_IDLE_MOVES, Move.IDENTITY, Move.ARITHMETIC, Move.REARRANGED, Move.SOLVED, None)


class Footing(Enum):
    """What stands behind a right answer."""

    SOUND = auto()
    """A checked chain from the statement, a known method, or one that luck cannot explain."""
    CONTESTED = auto()
    """As that, but the teacher has refused solutions that used it."""
    REFUSED = auto()
    """A new method, which the teacher has refused."""
    NEW = auto()
    UNCHECKED = auto()
    """Algebra with a line that could not be checked."""
    NONE = auto()
    """Nothing leads from the givens to the answer."""


class Support(NamedTuple):
    footing: Footing
    method: str | None = None
    span: Span | None = None
    """The step that did most for the answer."""


class MethodEvidence:
    """Knows the methods of the reference, of the labelled right answers and of the formulas."""

    def __init__(
        self,
        setting: Setting,
        key: Key | None,
        reference: Derivation | None,
        labelled: Iterable[tuple[Derivation, bool]],
    ) -> None:
        self._setting = setting
        self._key = key
        self._reference = reference
        self._labelled = list(labelled)

    def support(self, work: Derivation) -> Support:
        """Say what stands behind a solution whose answer is right."""
        support = self._by_itself(work)
        against = self._refusals[support.method] if support.method else 0
        accepted = self._acceptances[support.method] if support.method else 0
        if against and support.footing in (Footing.NEW, Footing.NONE):
            return support._replace(footing=Footing.REFUSED)
        if support.footing is Footing.SOUND and not accepted and _is_long_argument(work):
            return support._replace(footing=Footing.UNCHECKED)
        if support.footing is Footing.SOUND and against > accepted:
            trusted = work.algebra.proven or support.method in self._authorised
            if against - accepted >= (_LABELS_AGAINST_THE_REFERENCE if trusted else 1):
                return support._replace(footing=Footing.CONTESTED)
        return support

    def is_on_the_way(self, value: float) -> bool:
        """Whether a known method passes through this value."""
        return value in self._lent

    def has_givens_to_go(self, work: Derivation) -> bool:
        """Whether a solution has yet to use a given that the answer seems to need."""
        return bool(self._luck.needed & ~work.used)

    def _by_itself(self, work: Derivation) -> Support:
        algebra = work.algebra
        if algebra.proven:
            return Support(Footing.SOUND, method_of(work), _telling_line(algebra.lines))
        accounts = self._accounts(work)
        known = next((each for each in accounts if each.method in self._known), None)
        span = work.route[0].span if work.route else _telling_line(algebra.lines)
        if known:
            return Support(Footing.SOUND, known.method, span)
        functions = _functions(accounts)
        if algebra.task or (algebra.lines and not functions):
            return self._of_algebra(work)
        if not functions:
            return Support(Footing.NONE, accounts[0].method if accounts else None, span)
        for account in functions:
            if self._luck.of(account, work) <= tuning.MOST_LUCK:
                return Support(Footing.SOUND, account.method, span)
        return Support(Footing.NEW, functions[0].method, span)

    def _of_algebra(self, work: Derivation) -> Support:
        """Count lines that could not be checked as sound once the teacher has passed them."""
        lines = [line for line in work.algebra.lines if line.move not in _IDLE_MOVES]
        if not lines:
            return Support(Footing.NONE)
        unchecked = _unchecked(work)
        vouched = bool(unchecked) and unchecked <= self._passed_lines
        footing = Footing.SOUND if vouched else Footing.UNCHECKED
        return Support(footing, method_of(work), _telling_line(lines))

    def _accounts(self, work: Derivation) -> list[Account]:
        """Give the readings of the working as a function of the givens."""
        own = _calculations(work, work.accounts)
        if any(each.method in self._known for each in own) or not self._lent:
            return own
        return own + _calculations(work, work.accounts_with(self._lent))

    @cached_property
    def _models(self) -> list[Derivation]:
        accepted = [work for work, correct in self._labelled if correct]
        return [self._reference, *accepted] if self._reference else accepted

    @cached_property
    def _taught(self) -> list[Account]:
        """The methods of the reference and of the accepted solutions, as each is best read."""
        return [each for work in self._models for each in _fair(_calculations(work, work.accounts))]

    @cached_property
    def _by_formula(self) -> dict[Account, str]:
        return self._setting.school_methods(self._key) if self._key else {}

    @cached_property
    def _known(self) -> set[str]:
        return {each.method for each in (*self._taught, *self._by_formula)}

    @cached_property
    def _authorised(self) -> set[str]:
        taught = self._reference.accounts if self._reference else []
        return {each.method for each in (*taught, *self._by_formula)}

    @cached_property
    def _lent(self) -> dict[float, list[Account]]:
        lent: dict[float, list[Account]] = {}
        for work in self._models:
            for value, account in work.results.items():
                lent.setdefault(value, [account])
        for method in self._by_formula:
            for part in _parts(method.term):
                if on_the_way := self._setting.variation.of_term(part):
                    found = lent.setdefault(amount(part.value), [])
                    found[:] = likeliest([*found, on_the_way])[:_MOST_LENT]
        return lent

    @cached_property
    def _luck(self) -> Luck:
        answer = self._key.alternatives[0] if self._key else None
        number = answer.number if answer and answer.number is not None else Fraction(1)
        unit = (answer.unit if answer else None) or self._setting.statement.asked_unit
        return Luck(
            self._setting, number, unit, KnownMethods(_functions(self._taught), self._by_formula)
        )

    @cached_property
    def _passed_lines(self) -> frozenset[str]:
        return frozenset().union(*map(_unchecked, self._models))

    @cached_property
    def _acceptances(self) -> Counter[str | None]:
        return self._tally(correct=True)

    @cached_property
    def _refusals(self) -> Counter[str | None]:
        return self._tally(correct=False)

    def _tally(self, correct: bool) -> Counter[str | None]:
        """A solution with a false line was refused for that line, and not for its method."""
        return Counter(
            self._by_itself(work).method
            for work, label in self._labelled
            if label is correct and (correct or not work.false_links)
        )


def method_of(work: Derivation) -> str | None:
    """Name the method that a solution uses, whatever its answer. None if none is made out."""
    if not work.algebra.task and (accounts := _calculations(work, work.accounts)):
        return accounts[0].method
    lines = [line for line in work.algebra.lines if line.move not in _IDLE_MOVES]
    if not lines:
        return None
    moves = sorted({str(line.move) for line in lines if line.move not in _PLAIN_MOVES})
    if unchecked := _unchecked(work):
        return hashlib.sha256(" ".join(sorted(unchecked)).encode()).hexdigest()[:12]
    return "+".join(moves) or str(Move.REARRANGED)


def _is_long_argument(work: Derivation) -> bool:
    """Whether so much of it rests on reasons in words that its sums cannot vouch for it."""
    lines = [line for line in work.algebra.lines if line.move not in _IDLE_MOVES]
    asserted = sum(line.standing is Standing.UNCHECKED for line in lines)
    is_long = len(work.reading.tokens) > tuning.LONGEST_VOUCHED_FOR
    return is_long or asserted > tuning.MOST_ASSERTED_LINES


def _calculations(work: Derivation, accounts: Iterable[Account]) -> list[Account]:
    """Drop the accounts that take the answer itself from nowhere, as `120 · 1 = 120` does."""
    return [each for each in accounts if work.number not in each.conjured]


def _functions(accounts: Iterable[Account]) -> list[Account]:
    """Keep the accounts that rest on the givens, and on nothing unexplained."""
    return [each for each in accounts if each.givens and not each.conjured]


def _fair(accounts: Sequence[Account]) -> list[Account]:
    """Drop the readings that are far more strained than the best."""
    return [each for each in accounts if each.freedom <= accounts[0].freedom + tuning.FAIR_READING]


def _parts(term: Term) -> list[Term]:
    """List the values on the way to a term's, with the factors that a count is written out in."""
    parts = [part for part in term.walk() if part.args and part is not term]
    for node in term.walk():
        for every in node.args[:1] if node.op in _COUNTS else ():
            steps = (Term(Op.NUM, Fraction(step)) for step in range(1, _MOST_FACTORS))
            parts += filter(None, (join(Op.SUB, every, step) for step in steps))
            parts += filter(None, (join(Op.FACTORIAL, chosen) for chosen in node.args[1:]))
    return parts


def _unchecked(work: Derivation) -> frozenset[str]:
    return frozenset(
        f"{render(line.written.left)}{line.written.relation}{render(line.written.right)}"
        for line in work.algebra.lines
        if line.standing is not Standing.FOLLOWS and line.move not in _IDLE_MOVES
    )


def _telling_line(lines: Sequence[Line]) -> Span | None:
    """Choose the first line that makes a real move, or else the first that moves at all."""
    moving = [line for line in lines if line.move not in _IDLE_MOVES]
    telling = [line for line in moving if line.move not in _PLAIN_MOVES]
    return next((line.claim.span for line in (*telling, *moving)), None)
