"""The steps that a pupil may have done in the head, to come by a number that is only stated."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice

from evaluator.derivation.accounts import Account, Variation, combined, constant
from evaluator.derivation.givens import amount
from evaluator.derivation.linking import mental_steps
from evaluator.reading import Op
from evaluator.tuning import grading as tuning

_MOST_SEARCHES = 30
_MOST_RECALLED = 24
_MOST_STEPS = 6
_MOST_PLACES = 4
_TWO, _THREE = Fraction(2), Fraction(3)


class MentalSteps:
    """Works from a ledger's tables of the values that are worked out, and that are only stated."""

    def __init__(
        self,
        variation: Variation,
        worked: dict[float, list[Account]],
        recalled: dict[float, list[Account]],
        answers: Collection[float],
    ) -> None:
        self._variation = variation
        self._worked = worked
        self._recalled = recalled
        self._answers = answers
        self._searches = 0

    def to(self, value: Fraction) -> Iterator[Account]:
        """Yield the ways in which one unwritten step gives a number."""
        key = amount(value)
        self._searches += 1
        if self._searches > _MOST_SEARCHES and key not in self._answers:
            return
        yield from self._variation.converted.get(key, ())
        yield from self._variation.totals.get(key, ())
        pool = self._pool()
        for circular in (key, *(self._answers if len(self._answers) == 1 else ())):
            pool.pop(circular, None)
        plain = list(self._small_steps(value, key, pool))
        for op, first, second in islice(_unordered(key, pool), _MOST_STEPS):
            args = [pool[first][:2], pool[second][:2]]
            if first == second or not _are_forms_of_one_given(*(each[0] for each in args)):
                plain += combined(op, value, args, tuning.MENTAL_STEP)
        yield from plain
        yield from self._with_a_constant(value, pool, sparingly=bool(plain) or key in self._answers)

    def to_the_answer(self, answer: Fraction) -> Iterator[Account]:
        """Yield the unwritten last steps, which must take up something that was written."""
        written = self._worked.keys() | self._recalled.keys()
        for account in self.to(answer):
            if any(amount(arg.value) in written for arg in account.term.args):
                yield account
        yield from self._as_percentage(answer)
        yield from self._in_other_unit(answer)

    def _in_other_unit(self, answer: Fraction) -> Iterator[Account]:
        """Account for 188 litres by a last result of 0.188496 cubic metres."""
        rounded = amount(answer)
        for key in islice(reversed(self._worked), _MOST_STEPS):
            for factor in self._variation.givens.conversions:
                for op, scaled in ((Op.MUL, key * factor), (Op.DIV, key / factor)):
                    is_near = math.isclose(scaled, rounded, rel_tol=tuning.ROUNDING)
                    if is_near and _rounds_to(scaled, rounded):
                        args = [self._worked[key], [_constant(factor)]]
                        yield from combined(op, answer, args, tuning.MENTAL_STEP)

    def _as_percentage(self, answer: Fraction) -> Iterator[Account]:
        """Account for 10% by a result of 1.1 or of 0.9."""
        one, hundred = [constant(Fraction(1))], [constant(Fraction(100))]
        share = answer / 100
        if 100 in self._variation.givens.conversions:
            grown, shrunk = (self._worked.get(amount(each), []) for each in (1 + share, 1 - share))
            for args in ([grown, one], [one, shrunk]):
                shares = list(combined(Op.SUB, share, args, tuning.MENTAL_STEP))
                yield from combined(Op.MUL, answer, [shares, hundred])

    def _pool(self) -> dict[float, list[Account]]:
        """Gather the latest numbers that are accounted for, from which a mental step may start."""
        pool = dict(islice(self._variation.stated.items(), _MOST_RECALLED))
        pool = self._variation.converted | pool
        for table in (self._recalled, self._worked):
            for key in islice(reversed(table), _MOST_RECALLED):
                if not table[key][0].conjured:
                    pool[key] = [*table[key], *pool.get(key, ())][:3]
        return pool

    def _with_a_constant(
        self, value: Fraction, pool: Mapping[float, list[Account]], sparingly: bool
    ) -> Iterator[Account]:
        """Yield the unwritten steps that bring in common knowledge, such as a change of unit."""
        givens = self._variation.givens
        called_for = {1.0, 2.0, *givens.conversions, *self._variation.of_formulas}
        constants = called_for if sparingly else called_for | givens.constants
        for op, first, second in _unordered(amount(value), [*pool, *sorted(constants)]):
            divides_a_constant = op is Op.DIV and first not in pool and first != 1
            if (first in pool) == (second in pool) or divides_a_constant:
                continue
            common = second if first in pool else first
            converts = common in givens.conversions and op in (Op.MUL, Op.DIV)
            args = [pool.get(each, [])[:2] or [_constant(each)] for each in (first, second)]
            cost = tuning.CHANGE_OF_UNIT if converts else tuning.MENTAL_STEP_WITH_CONSTANT
            yield from combined(op, value, args, cost)

    def _small_steps(
        self, value: Fraction, key: float, pool: Mapping[float, list[Account]]
    ) -> Iterator[Account]:
        """Yield the unwritten squares, cubes, roots, changes of sign and roundings."""
        steps: list[tuple[Op, float, Fraction | None]] = [(Op.NEG, -key, None)]
        if round(key * key, 6) in self._worked or self._variation.of_formulas:
            steps.append((Op.ROOT, key * key, _TWO))
        if key > 0:
            steps += [(Op.POW, key**0.5, _TWO), (Op.POW, key ** (1 / 3), _THREE)]
        for op, source, degree in steps:
            if found := pool.get(round(source, 6)):
                args = [found] if degree is None else [found, [constant(degree)]]
                cost = tuning.SMALL_STEP if degree is None else tuning.MENTAL_STEP
                yield from combined(op, value, args, cost)
        for exact, found in pool.items():
            if exact % 1 and exact in self._worked and _rounds_to(exact, key):
                op = Op.CEIL if key > exact else Op.FLOOR
                yield from combined(op, value, [found], tuning.SMALL_STEP)


def _unordered(
    key: float, known: Sequence[float] | Mapping[float, object]
) -> Iterator[tuple[Op, float, float]]:
    """Yield each mental step once, though `a + b` is also `b + a`."""
    for step in mental_steps(key, known):
        if step.op in (Op.SUB, Op.DIV) or step.first >= step.second:
            yield step


def _are_forms_of_one_given(first: Account, second: Account) -> bool:
    return first.term.given is not None and first.term.given == second.term.given


def _constant(value: float) -> Account:
    return constant(Fraction(str(value)))


def _rounds_to(exact: float, rounded: float) -> bool:
    if rounded % 1 == 0:
        return abs(exact - rounded) < 1 and rounded > 0
    return any(round(exact + 1e-9, places) == rounded for places in range(1, _MOST_PLACES + 1))
