"""Luck: whether a method that nobody has vouched for could give the right answer by chance."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from evaluator.calculation.chance import expected_hits
from evaluator.calculation.formula_file import is_everyday, needs_a_formula
from evaluator.calculation.formulas import names_a_subject
from evaluator.calculation.terms import Guise, Term
from evaluator.calculation.varying import as_float, worked_out
from evaluator.derivation import Derivation, Setting, amount
from evaluator.derivation.accounts import Account
from evaluator.derivation.set_up import ROOT_OF
from evaluator.maths.units import CALENDAR
from evaluator.reading import Key, Op, Unit
from evaluator.story.relevance import relevance
from evaluator.tuning import grading as tuning

_STRETCH = 1.01
_MEASURES = ("length", "time")


class Luck:
    """Weighs the methods that reach one problem's answer."""

    def __init__(
        self,
        setting: Setting,
        key: Key | None,
        taught: Sequence[Account],
        by_formula: Mapping[Account, str],
    ) -> None:
        """`taught` holds the method of the reference, and of each accepted solution."""
        answer = key.alternatives[0] if key else None
        self._givens = setting.givens
        self._story = setting.givens.story
        self._answer = (answer and answer.number) or Fraction(1)
        self._unit = (answer and answer.unit) or setting.statement.asked_unit
        self._taught = taught
        self._by_formula = by_formula

    def of(self, account: Account, work: Derivation) -> float:
        """Give the log-odds that a method is luck, against those of plain and complete working."""
        unused = [
            cost for bit, cost in self._omissions.items() if cost and not account.givens & bit
        ]
        used = (account.givens & ~self._stray_two).bit_count()
        freedom = account.freedom + tuning.REUSED_GIVEN * self._reuses(account.term)
        picks = len(unused) >= max(used, 1)
        steps, operations = _written(account, work)
        guesses = operations <= tuning.TERSE and self._has_a_guess(account)
        rarity = self._rarity(account)
        is_strained = bool(unused) or freedom > tuning.SMALL_STEP
        parts = (
            tuning.FREEDOM * min(freedom, tuning.MOST_FREEDOM),
            tuning.OMISSION * sum(unused) + tuning.FEW_GIVENS * picks,
            guesses
            * self._of_a_guess(
                account, used, unused, is_lone=operations < 2 and not is_written_out(account, work)
            ),
            self._strangeness + tuning.SENSELESS * self._is_senseless(account.term),
            tuning.RARITY * min(-rarity, 1) * (rarity < 0 and is_strained),
            -tuning.RARITY
            * min(rarity, 2)
            * (rarity > 0 and not (picks or guesses or self._expects_a_formula)),
            -tuning.USED_GIVEN * used,
            -tuning.CHECKED_STEP * min(max(steps - 2, 0), tuning.MOST_CHECKED_STEPS),
        )
        return math.fsum(parts)

    @cached_property
    def needed(self) -> int:
        """The givens that the answer seems to need."""
        return sum(bit for bit, cost in self._omissions.items() if cost > tuning.NEEDED_FROM)

    @cached_property
    def _stray_two(self) -> int:
        """A 2 turns up in sums whether or not it is given, so only "twice" counts as used."""
        doubles = any(given.value == 2 and given.scales for given in self._story.givens)
        return 0 if doubles else self._givens.bits.get(2, 0)

    def _rarity(self, account: Account) -> float:
        """Say how seldom calculations of this size hit the answer, as log-odds."""
        hits = expected_hits(self._givens.bits, self._answer, len(account.term.leaves()))
        return math.log(tuning.USUAL_HITS / max(hits, 1e-9))

    def _has_a_guess(self, account: Account) -> bool:
        """Whether it has an unwritten step, or adds a number that nothing calls for."""
        sums = (node for node in account.term.walk() if node.op in (Op.ADD, Op.SUB))
        added = {
            amount(arg.value)
            for node in sums
            for arg in node.args
            if not arg.args and arg.given is None
        }
        is_padded = bool(added - {0, 1, 100} - self._givens.conversions - self._givens.forms.keys())
        return is_padded or (account.mental and account.freedom > tuning.SLIGHT)

    def _of_a_guess(
        self, account: Account, used: int, unused: Sequence[float], is_lone: bool
    ) -> float:
        """Weigh a short sum with an unwritten step, which may only be the answer in disguise.

        Nearly any number is one step from some givens. It is a real step if that makes the sum
        use each given once, with nothing else brought in. `is_lone` says that just one operation
        is written, and that it does not give the answer.
        """
        has_filler = any(arg.value in (1, 2) and not arg.args for arg in account.term.args)
        reuses = self._reuses(account.term)
        allowed = tuning.ONE_STEP + tuning.MENTAL_STEP * (used > 2 and not reuses)
        is_exact = account.mental and account.freedom <= allowed and reuses <= 1
        is_exact &= not (has_filler or is_lone)
        return (
            tuning.EXACT_GUESS
            if is_exact and sum(unused) <= tuning.NEEDED_FROM
            else tuning.LOOSE_GUESS
        )

    def _reuses(self, term: Term) -> int:
        """Count how much more often it takes up givens than the statement has them."""
        steps = {id(node.args): node.args for node in term.walk()}.values()
        leaves = [arg for args in steps for arg in args if arg.given is not None]
        uses = Counter(leaf.value for leaf in leaves if leaf.guise is Guise.PLAIN)
        return (uses - Counter(given.value for given in self._story.givens)).total()

    @cached_property
    def _expects_a_formula(self) -> bool:
        return needs_a_formula(self._story) or bool(self._formulas)

    @cached_property
    def _formulas(self) -> list[str]:
        """The names of the school formulas that give the answer from all that is needed."""
        return [name for each, name in self._by_formula.items() if not self.needed & ~each.givens]

    @cached_property
    def _strangeness(self) -> float:
        """What it says of a method that it is none of those that were to be expected."""
        return tuning.UNLIKE_KNOWN * bool(self._taught) + max(
            tuning.UNLIKE_FORMULA * any(not is_everyday(name) for name in self._formulas),
            tuning.DEMANDING_SUBJECT * needs_a_formula(self._story),
            tuning.NAMED_SUBJECT * (names_a_subject(self._story) or bool(self._formulas)),
        )

    @cached_property
    def _omissions(self) -> dict[int, float]:
        """What it says of a method that it leaves out each given."""
        costs: dict[int, float] = {}
        for given, chance in zip(self._story.givens, relevance(self._story), strict=True):
            bit = self._givens.bits.get(amount(given.value), 0)
            if given.value in (0, 1) or bit & self._givens.listed:
                continue
            cost = math.log(0.5 / max(1 - chance, tuning.LEAST_UNUSED_CHANCE))
            cost = max(cost, tuning.LEAST_OMISSION)
            cost += tuning.UNUSED_MEASURE * bool(self._unit and given.unit == self._unit.name)
            if self._taught:
                share = sum(bool(each.givens & bit) for each in self._taught) / len(self._taught)
                cost = tuning.NEEDED_GIVEN * share if share else min(cost, tuning.NEEDED_FROM)
            costs[bit] = max(cost / 2 if given.value == 2 else cost, costs.get(bit, 0))
        return costs

    def _is_senseless(self, term: Term) -> bool:
        return (
            self._adds_a_percentage(term)
            or self._adds_things_to_money(term)
            or self._has_wrong_dimension(term)
        )

    def _adds_things_to_money(self, term: Term) -> bool:
        """Whether it adds a count to a price, as `3 + 8` does with 3 books at £8."""
        for node in term.walk():
            pair = [self._story.givens[arg.given] for arg in node.args if arg.given is not None]
            counts = [each for each in pair if each.things and not each.unit]
            if node.op in (Op.ADD, Op.SUB) and counts and any(each.money for each in pair):
                # Another given of the same size may be the one that is meant.
                return not any(g.money and g.value == counts[0].value for g in self._story.givens)
        return False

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
        """Whether it adds unlike measures, or gives one of another kind than is asked for.

        A sound method grows by a whole power when all lengths, or all times, are stretched. Rates
        that are said in words, such as "3 miles a day", hide their dimension.
        """
        if "rate" in self._story.cues:
            return False
        units = self._givens.units
        # A plain number may be a measure whose unit went unsaid.
        all_named = all(units[at] is not None for at in term.givens())
        for base in _MEASURES:
            powers = [_power(unit, base) for unit in units]
            is_named = self._unit and _is_physical(self._unit) and len(self._unit.dimension) == 1
            asked = _power(self._unit, base) if is_named and all_named else None
            if any(powers) and not _grows_by(term, powers, asked):
                return True
        return False


def is_written_out(account: Account, work: Derivation) -> bool:
    """Whether the pupil wrote every step of an account, or at least the last."""
    written = (each.method for each in work.ledger.by_link.values())
    return not account.mental or account.method in written


def _written(account: Account, work: Derivation) -> tuple[int, int]:
    """Count the checked steps that lead to an account, and the operations written in them."""
    on_the_way = {node.value for node in account.term.walk() if node.args}
    links = [
        work.links[at] for at, each in work.ledger.by_link.items() if each.term.value in on_the_way
    ]
    lines = sum(line.grounded and line.written.left.value is None for line in work.algebra.lines)
    operations = sum(len(link.operands) - 1 for link in links)
    if any(node.op == ROOT_OF for node in account.term.walk()):
        operations += tuning.TERSE
    return sum(link.holds is True for link in links) + lines, operations + lines


def _grows_by(term: Term, powers: Sequence[int], asked: int | None) -> bool:
    """Whether a term grows by this power, or by any whole one, when its givens grow by theirs."""

    def size(stretch: float) -> float:
        def leaf(node: Term) -> float:
            return as_float(node.value) * stretch ** (
                0 if node.given is None else powers[node.given]
            )

        return worked_out(term, leaf)

    before, after = size(1), size(_STRETCH)
    if not before or not 0 < after / before < math.inf:
        return True
    power = math.log(after / before, _STRETCH)
    return math.isclose(power, round(power) if asked is None else asked, abs_tol=1e-6)


def _is_physical(unit: Unit | None) -> bool:
    is_measured = unit is not None and all(base in _MEASURES for base, _ in unit.dimension)
    return is_measured and unit is not None and unit.name not in CALENDAR


def _power(unit: Unit | None, base: str) -> int:
    return dict(unit.dimension).get(base, 0) if unit and _is_physical(unit) else 0
