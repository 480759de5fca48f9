"""An account of a number: one way to read it as a calculation over the statement's givens."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

from evaluator.calculation.formula_file import formulas_for, implied_numbers
from evaluator.calculation.terms import Guise, Term, guises
from evaluator.calculation.varying import as_float, signature, smoothly
from evaluator.derivation.givens import Givens, amount
from evaluator.reading import Op
from evaluator.story.quantities import Given
from evaluator.tuning import grading as tuning

_MOST_ACCOUNTS = 6
_MOST_ADDED = 12
_LARGEST_TERM = 150
_GOLDEN = (math.sqrt(5) - 1) / 2
# A written 2 or 100 is seldom the statement's, so methods are told apart by the other numbers.
_NEVER_VARIED = frozenset((0, 0.5, 1, 2, 100))
_PI_IN_SCHOOL = frozenset((3.14, 3.142, 3.1416, 3.14159, amount(Fraction(22, 7))))
_MOST_CHOSEN = 5
# A story often has so many of something without saying so: "on Monday, Tuesday and Friday".
_COUNTED = (3, 4)


class Account(NamedTuple):
    term: Term
    exact: float
    """Its value, with nothing rounded on the way."""
    varied: float
    """Its value once the givens are changed."""
    givens: int = 0
    """The givens that it rests on, as a bit mask."""
    freedom: float = 0.0
    """How much this reading supplies that the pupil did not write."""
    conjured: frozenset[float] = frozenset()
    """The numbers in it that nothing explains."""
    mental: bool = False
    """It rests on a step that was not written."""
    rank: int = 0
    """How many likelier readings of its numbers it passes over."""

    @property
    def method(self) -> str:
        """Equal for accounts that are one function of the givens and of any unexplained numbers."""
        moved = signature(self.exact, self.varied)
        if self.givens and not self.conjured:
            return moved
        own = self.conjured if self.givens else {amount(leaf.value) for leaf in self.term.leaves()}
        return " ".join([moved, *(f"{number:g}" for number in sorted(own))])

    @property
    def strain(self) -> float:
        """How far-fetched this reading is."""
        return self.freedom - tuning.USED_GIVEN * self.givens.bit_count()


def constant(value: Fraction, freedom: float = 0.0) -> Account:
    size = as_float(value)
    return Account(Term(Op.NUM, value), size, size, 0, freedom)


def conjured(value: Fraction) -> Account:
    return constant(value, tuning.CONJURED_NUMBER)._replace(conjured=frozenset({amount(value)}))


def combined(
    op: str, value: Fraction, operands: Sequence[Sequence[Account]], freedom: float = 0.0
) -> Iterator[Account]:
    """Account for `value` by one operation, in each way that its operands are accounted for.

    `freedom` is given for an operation that the pupil did not write.
    """
    for args in product(*operands):
        size, givens, rank, total, mental = 1, 0, 0, freedom, freedom > 0
        unexplained = args[0].conjured
        for arg in args:
            size += arg.term.size
            givens |= arg.givens
            total += arg.freedom
            if arg.conjured:
                unexplained |= arg.conjured
            mental |= arg.mental
            rank += arg.rank
        exact = smoothly(op, [arg.exact for arg in args])
        varied = smoothly(op, [arg.varied for arg in args])
        if size <= _LARGEST_TERM and math.isfinite(exact):
            term = Term(op, value, tuple(arg.term for arg in args), size=size)
            yield Account(term, exact, varied, givens, total, unexplained, mental, rank)


def in_order(*readings: Sequence[Account]) -> list[Account]:
    """Merge the kinds of account of one written number, given the likeliest kind first."""
    kinds = [kind for kind in readings if kind]
    if len(kinds) == 1:
        return list(kinds[0])
    return likeliest(
        each._replace(rank=each.rank + at) if at else each
        for at, kind in enumerate(kinds)
        for each in kind
    )


def likeliest(accounts: Iterable[Account]) -> list[Account]:
    """Keep the few most literal accounts that differ, and no conjured one beside others."""
    found = list(accounts)
    if len(found) < 2:
        return found
    found.sort(key=lambda account: (len(account.conjured), account.rank, account.freedom))
    kept: dict[tuple[float, int, bool], Account] = {}
    for account in found:
        if len(kept) == _MOST_ACCOUNTS or len(account.conjured) > len(found[0].conjured):
            break
        identity = round(account.varied, 9), account.givens, bool(account.term.args)
        kept.setdefault(identity, account)
    return list(kept.values())


class Variation:
    """One fixed change to each of a problem's givens, and the accounts of its own numbers."""

    def __init__(self, givens: Givens) -> None:
        self.givens = givens
        self._counts = "ways" in givens.story.asked_cues
        self._factors: dict[float, float] = {}
        self.stated: dict[float, list[Account]] = {}
        """Each form in which a given may be written."""
        self._leaves: dict[tuple[int, Guise], Account] = {}
        for given in givens.story.givens:
            self._add(given)
        self.converted = self._in_other_units()
        """The givens in the statement's other units, and speeds in metres a second."""
        for implied in implied_numbers(givens.story):
            self.stated.setdefault(amount(implied), []).append(constant(implied))
        for value in givens.forms.keys() - self.stated.keys():
            # An ordinal, or the top or bottom of a fraction as it was written.
            if math.isfinite(value):
                bits = givens.forms[value]
                self.stated[value] = [constant(Fraction(str(value)))._replace(givens=bits)]

    def common(self, value: Fraction) -> list[Account]:
        """Account for a number as common knowledge, if it is."""
        size = amount(value)
        if size in (0, 0.5, 1, 2) or size in self.of_formulas or size in self.givens.conversions:
            return [constant(value, tuning.SMALL_CONSTANT)]
        return (
            [constant(value, tuning.EVERYDAY_CONSTANT)]
            if size in self.givens.constants or size in _COUNTED
            else []
        )

    @cached_property
    def of_formulas(self) -> set[float]:
        """The numbers in the school formulas that the statement calls for."""
        nodes = [node for each in formulas_for(self.givens.story) for node in each.tree.walk()]
        found = {amount(node.value) for node in nodes if node.value is not None}
        return found | _PI_IN_SCHOOL if any(node.op == Op.PI for node in nodes) else found

    def of_term(self, term: Term) -> Account | None:
        """Account for a calculation that is already written over the givens."""
        if not term.args:
            return (
                constant(term.value) if term.given is None else self._leaves[term.given, term.guise]
            )
        args = [[account] for arg in term.args if (account := self.of_term(arg))]
        whole = len(args) == len(term.args)
        return next(combined(term.op, term.value, args), None) if whole else None

    @cached_property
    def totals(self) -> dict[float, list[Account]]:
        """The sums of three or more givens in a row."""
        leaves = [self._leaves[given.index, Guise.PLAIN] for given in self.givens.story.givens]
        totals: dict[float, list[Account]] = {}
        for start, first in enumerate(leaves[:_MOST_ADDED]):
            total = [first]
            for count, leaf in enumerate(leaves[start + 1 : _MOST_ADDED], 2):
                value = total[0].term.value + leaf.term.value
                total = list(combined(Op.ADD, value, [total, [leaf]], tuning.SMALL_STEP))
                if not total:
                    break
                if count > 2:
                    totals.setdefault(amount(value), []).extend(total)
        return totals

    def _in_other_units(self) -> dict[float, list[Account]]:
        converted: dict[float, list[Account]] = {}
        units = {*self.givens.units, self.givens.asked_unit}
        for given, unit in zip(self.givens.story.givens, self.givens.units, strict=False):
            if unit is None or given.percent:
                continue
            sizes = {each.size for each in units if each and each.dimension == unit.dimension}
            if len(unit.dimension) > 1:
                sizes.add(Fraction(1))
            for size in sorted(sizes - {unit.size}):
                factor = unit.size / size
                operands = [[self._leaves[given.index, Guise.PLAIN]], [constant(factor)]]
                found = combined(Op.MUL, given.value * factor, operands, tuning.SMALL_STEP)
                converted.setdefault(amount(given.value * factor), []).extend(found)
        return {value: found for value, found in converted.items() if found}

    def _factor(self, value: Fraction) -> float:
        size = abs(amount(value))
        # Choosing three is written out as `10 · 9 · 8 : 6`, where the 3 no longer shows.
        is_chosen = self._counts and size <= _MOST_CHOSEN and size < max(self.givens.bits)
        if size in _NEVER_VARIED or is_chosen:
            return 1.0
        step = (len(self._factors) + 1) * _GOLDEN % 1
        return self._factors.setdefault(size, 1.003 + 0.02 * step)

    def _add(self, given: Given) -> None:
        bit = self.givens.bits.get(amount(given.value), 0)
        for guise, varied in self._varied_guises(given).items():
            value = guises(given)[guise]
            term = Term(Op.NUM, value, (), given.index, guise)
            freedom = 0.0 if guise in (Guise.PLAIN, Guise.SHARE) else tuning.SMALL_STEP
            account = self._leaves[given.index, guise] = Account(
                term, as_float(value), varied, bit, freedom
            )
            self.stated.setdefault(amount(value), []).append(account)
        if given.value < 0:
            plain = [self._leaves[given.index, Guise.PLAIN]]
            opposite = combined(Op.NEG, -given.value, [plain])
            self.stated.setdefault(amount(-given.value), []).extend(opposite)

    def _varied_guises(self, given: Given) -> dict[Guise, float]:
        forms, value = guises(given), as_float(given.value)
        varied = {Guise.PLAIN: value * self._factor(given.value)}
        if Guise.NUMERATOR in forms:
            for part in (Guise.NUMERATOR, Guise.DENOMINATOR):
                varied[part] = float(forms[part]) * self._factor(forms[part])
            varied[Guise.PLAIN] = varied[Guise.NUMERATOR] / varied[Guise.DENOMINATOR]
        share = varied[Guise.PLAIN] / (100 if given.percent else 1)
        varied |= {Guise.SHARE: share, Guise.GROWN: 1 + share, Guise.SHRUNK: 1 - share}
        varied[Guise.INVERSE] = 1 / share if share else math.nan
        return {guise: varied[guise] for guise in forms}
