"""Luck: whether a method that nobody has vouched for could give the right answer by chance."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from evaluator.calculation.chance import expected_hits
from evaluator.calculation.formulas import names_a_subject
from evaluator.calculation.terms import Guise, Term
from evaluator.calculation.varying import worked_out
from evaluator.derivation import Derivation, Setting, amount
from evaluator.derivation.accounts import Account
from evaluator.reading import Op, Unit
from evaluator.story.relevance import relevance
from evaluator.tuning import grading as tuning

_STRETCH = 1.01


class KnownMethods(NamedTuple):
    taught: Sequence[Account]
    """Those of the reference and of the accepted solutions."""
    by_formula: Sequence[Account]


class Luck:
    """Weighs the methods that reach one problem's answer."""

    def __init__(
        self, setting: Setting, answer: Fraction, unit: Unit | None, known: KnownMethods
    ) -> None:
        self._givens = setting.givens
        self._story = setting.givens.story
        self._answer = answer
        self._unit = unit
        self._known = known

    def is_ruled_out(self, account: Account, work: Derivation) -> bool:
        return self.of(account) <= tuning.MOST_LUCK

    def of(self, account: Account) -> float:
        """Give the log-odds that a method is luck, against those of plain and complete working."""
        if self._is_senseless(account.term):
            return math.inf
        unused = [cost for bit, cost in self._omissions.items() if not account.givens & bit]
        luck = account.strain + sum(unused) + self._strangeness
        # Whoever may pick a few of many numbers can reach even an unlikely answer.
        if sum(cost > 0 for cost in unused) >= account.givens.bit_count():
            return luck + tuning.FEW_GIVENS
        hits = expected_hits(self._givens.bits, self._answer, len(account.term.leaves()))
        return luck - min(-math.log(min(max(hits, 1e-9), 1)), tuning.MOST_RARITY)

    @cached_property
    def _strangeness(self) -> float:
        """What it says of a method that it is none of those that were to be expected."""
        needed = sum(bit for bit, cost in self._omissions.items() if cost > 0)
        by_formula = any(not needed & ~each.givens for each in self._known.by_formula)
        return (
            tuning.UNLIKE_KNOWN * bool(self._known.taught)
            + tuning.UNLIKE_FORMULA * by_formula
            + tuning.NAMED_SUBJECT * names_a_subject(self._story)
        )

    @cached_property
    def _omissions(self) -> dict[int, float]:
        """What it says of a method that it leaves out each given."""
        costs: dict[int, float] = {}
        for given, chance in zip(self._story.givens, relevance(self._story), strict=True):
            bit = self._givens.bits.get(amount(given.value), 0)
            if given.value in (0, 1) or bit & self._givens.listed:
                continue
            if self._known.taught:
                needed = all(each.givens & bit for each in self._known.taught)
                cost = tuning.NEEDED_GIVEN * needed
            else:
                cost = math.log(0.5 / max(1 - chance, tuning.LEAST_UNUSED_CHANCE))
            costs[bit] = max(cost / 2 if given.value == 2 else cost, costs.get(bit, 0))
        return costs

    def _is_senseless(self, term: Term) -> bool:
        return self._adds_a_percentage(term) or self._has_wrong_dimension(term)

    def _adds_a_percentage(self, term: Term) -> bool:
        """Whether it adds a percentage to an amount, as `80 + 20` does with $80 and 20%."""
        givens = self._story.givens
        amounts = {given.value for given in givens if not given.percent} | {Fraction(100)}
        shares = {given.value for given in givens if given.percent}
        for node in term.walk():
            plain = {
                arg.value for arg in node.args if arg.given is not None and arg.guise is Guise.PLAIN
            }
            if (
                node.op in (Op.ADD, Op.SUB)
                and plain & (shares - amounts)
                and plain - shares - {100}
            ):
                return True
        return False

    def _has_wrong_dimension(self, term: Term) -> bool:
        """Whether a length, an area or a volume fails to grow as it must when the figure does."""
        asked = _power_of_length(self._unit)
        powers = [_power_of_length(unit) for unit in self._givens.units]
        if not asked or None in powers or not any(powers) or "rate" in self._story.cues:
            return False

        def size(stretch: float) -> float:
            def leaf(node: Term) -> float:
                power = 0 if node.given is None else powers[node.given] or 0
                return float(node.value) * stretch**power

            return worked_out(term, leaf)

        before, after = size(1), size(_STRETCH)
        return math.isfinite(after) and not math.isclose(after, before * _STRETCH**asked)


def _power_of_length(unit: Unit | None) -> int | None:
    """Give 2 for an area, and 0 for a plain number or an angle. None for any other measure."""
    if unit is None or unit.name in ("°", "%"):
        return 0
    return unit.dimension[0][1] if [base for base, _ in unit.dimension] == ["length"] else None
