"""Account for every number of a solution, link by link, as a function of the givens."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from evaluator.derivation.accounts import (
    Account,
    Variation,
    combined,
    conjured,
    constant,
    in_order,
    likeliest,
)
from evaluator.derivation.givens import amount
from evaluator.derivation.links import Link
from evaluator.derivation.mental import MentalSteps
from evaluator.derivation.set_up import SetUp
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import ONE, is_literal, letters, number, operands, size, substitute
from evaluator.model import Span
from evaluator.reading import Expr, Op, Step, StepKind
from evaluator.tuning import grading as tuning

Lent = Mapping[float, Sequence[Account]]
"""The values on the way of known methods, which a pupil may state without working them out."""

# Longer working is an argument, whose sums cannot vouch for it.
_MOST_LINKS = 90
_LARGEST_SIDE = 80
# Weighs the parts of an answer unequally, since their plain sum is often a given.
_UNEVEN = 1.7


class Ledger:
    """Holds the accounts of each value so far, the likeliest first."""

    def __init__(
        self,
        variation: Variation,
        links: Sequence[Link],
        equations: Sequence[tuple[Expr, Expr]],
        answers: Sequence[Fraction],
        lent: Lent,
        *,
        as_written: bool = False,
    ) -> None:
        """`answers` are the numbers of the conclusion. `as_written` fills in no mental step."""
        links = links if len(links) <= _MOST_LINKS else ()
        self._variation = variation
        self._lent = lent
        self._answers = set(map(amount, answers))
        self._worked: dict[float, list[Account]] = {}
        self._recalled: dict[float, list[Account]] = {}
        self._mental = (
            None
            if as_written
            else MentalSteps(variation, self._worked, self._recalled, self._answers)
        )
        self._unspent: set[float] = set()
        self._named = {
            left.name: right.value
            for left, right in equations
            if left.op == Op.VAR and right.value is not None
        }
        self._last_side: Span | None = None
        self._roots: set[float] = set()
        self._set_up = SetUp(equations, self._written, _claimed(links))
        self.by_link: dict[int, Account] = {}
        """The likeliest account of each link that calculates."""
        self._follow(links)
        self.conclusion = self._conclude_all(answers)
        """The accounts of the final answer."""
        if any(account.conjured for account in self.conclusion):
            # A pupil may give a number first and its reason afterwards.
            self._follow(links)
            self.conclusion = self._conclude_all(answers)

    @property
    def results(self) -> dict[float, Account]:
        """The likeliest account of each value that the givens explain, other than the answer."""
        tables = self._recalled | self._worked
        return {
            key: found[0]
            for key, found in tables.items()
            if key not in self._answers and found[0].givens and not found[0].conjured
        }

    def _follow(self, links: Sequence[Link]) -> None:
        for at, link in enumerate(links):
            found: list[Account] = []
            if link.step:
                found = self._step(link.step, link)
            elif link.formula:
                if size(link.formula) <= _LARGEST_SIDE and not self._is_explained(link.value):
                    found = self._expression(link.formula)
            elif link.value is not None and math.isfinite(link.value):
                self._number(Fraction(str(link.value)))
            if found and found[0].term.args:
                self.by_link[at] = found[0]

    def _is_explained(self, key: float | None) -> bool:
        found = self._worked.get(key, []) if key is not None else []
        return any(each.givens and each.term.args and not each.conjured for each in found)

    def _step(self, step: Step, link: Link) -> list[Account]:
        left, right = step.expression, step.result
        if size(left) + size(right) > _LARGEST_SIDE:
            return []
        if left.value is None or right.value is None:
            return self._equation(left, right, link)
        if step.kind is StepKind.COMPARISON:
            return self._expression(left) + self._expression(right)
        if is_literal(left) and not is_literal(right) and step.kind is StepKind.ARITHMETIC:
            left, right = right, left
        # In a chain, what the first side calculates says more than the numbers that it comes to.
        carried = (
            self._worked.get(amount(left.value or Fraction(0)), [])
            if left.span == self._last_side
            else []
        )
        found = in_order([each for each in carried if not each.conjured], self._expression(left))
        if step.kind is StepKind.CONVERSION and left.value and right.value:
            found = self._converted(found, left.value, right.value)
        elif step.kind is StepKind.REMAINDER and right.value is not None:
            found = list(combined(Op.FLOOR, right.value, [found]))
        return self._arrive(right, found)

    def _converted(self, found: list[Account], old: Fraction, new: Fraction) -> list[Account]:
        if amount(old) == amount(new):
            return found
        if old == 1:  # "1 hour = 60 minutes" recalls a fact.
            self._recalled[amount(new)] = [constant(new, tuning.SMALL_CONSTANT)]
            return []
        op, factor = (Op.MUL, new / old) if new > old else (Op.DIV, old / new)
        return list(combined(op, new, [found, [constant(factor)]]))

    def _arrive(self, result: Expr, found: list[Account]) -> list[Account]:
        """Carry on from what the pupil wrote, even after a slip or a rounding."""
        if (value := result.value) is None:
            return []
        found = [
            each._replace(term=each.term._replace(value=value)) for each in found if each.term.args
        ] or found
        if result.args and not is_literal(result):
            # The numbers of `= 90 · 10` may be taken up later, but add nothing to this value.
            for part in result.args:
                self._expression(part)
        self._last_side = result.span if result.args else None
        self._enter(value, found)
        self._unspent.add(amount(value))
        if result.op == Op.PERCENT and (percent := result.args[0].value) is not None:
            hundred = [constant(Fraction(100))]
            self._enter(percent, list(combined(Op.MUL, percent, [found, hundred])))
        return found

    def _equation(self, left: Expr, right: Expr, link: Link) -> list[Account]:
        if left.value is not None:
            left, right = right, left
        if left.op == Op.VAR and right.value is not None:
            found = self._expression(right)
            self._named[left.name] = right.value
            return found
        if (
            left.op == Op.VAR
            and left.name not in self._named
            and right.variables() <= self._named.keys()
        ):
            return self._by_formula(left.name, right)
        if right.value is not None and left.variables() <= self._named.keys():
            # `5x + 3 = 93`, once x is known, is a calculation.
            claimed = amount(right.value)
            found = [
                each
                for each in self._expression(left)
                if math.isclose(each.exact, claimed, rel_tol=tuning.ROUNDING)
            ]
            if found:
                return self._arrive(right, found)
        if _is_identity(left, right):
            return self._coefficient(left, right)
        if right.value is not None and right.args:
            self._expression(right)
        for value, account in self._set_up.add(left, right, follows=bool(link.holds)):
            self._enter(value, [account])
            self._roots.add(amount(value))
        return []

    def _by_formula(self, name: str, formula: Expr) -> list[Account]:
        """Work out `C = πd`, once d is known."""
        values = {letter: number(value) for letter, value in self._named.items()}
        filled = substitute(formula, values)
        if filled.value is None:
            return []
        self._named[name] = filled.value
        return self._expression(filled)

    def _coefficient(self, left: Expr, right: Expr) -> list[Account]:
        """Take `(1 - 40%)x = 0.6x` for the calculation that it is when x is 1."""
        ones = dict.fromkeys(letters(left) | letters(right), ONE)
        left, right = substitute(left, ones), substitute(right, ones)
        return [] if left.value is None else self._arrive(right, self._expression(left))

    def _written(self, node: Expr) -> Account | None:
        """Account for a number or a letter of an equation. None for a letter with no value."""
        found = self._expression(node)
        return min(found, key=lambda each: (bool(each.conjured), each.strain), default=None)

    def _expression(self, node: Expr) -> list[Account]:
        if node.op == Op.VAR:
            return self._number(self._named[node.name]) if node.name in self._named else []
        if node is ONE:
            return [constant(Fraction(1))]
        if not node.args:
            if node.value is None:
                return []
            return self._number(node.value) if node.op == Op.NUM else [constant(node.value)]
        args = [self._expression(arg) for arg in node.args]
        if node.op in (Op.POW, Op.ROOT) and (degree := node.args[1].value) in (2, 3):
            args[1] = [constant(degree), *(each for each in args[1] if each.givens)]
        if node.value is None:
            return likeliest(combined(node.op, Fraction(0), args))
        found = list(combined(node.op, node.value, args))
        if is_literal(node) and (self._mental or node.op != Op.DIV):
            key = amount(node.value)
            stated, worked = self._variation.stated.get(key, []), self._worked.get(key, [])
            is_whole = node.op == Op.DIV and node.value.denominator == 1
            if not is_whole:
                found = in_order(stated, worked, found, self._variation.common(node.value))
        found = likeliest([*found, *self._as_product(node)])
        self._enter(node.value, found)
        return found

    def _as_product(self, node: Expr) -> Iterator[Account]:
        """Read `23 + 23 + 23` as `23 · 3` too, where 3 is given."""
        first, *others = operands(node, Op.ADD)
        if len(others) > 1 and node.value and all(each.value == first.value for each in others):
            count = self._variation.stated.get(len(others) + 1, [])
            yield from combined(Op.MUL, node.value, [self._expression(first), count])

    def _enter(self, value: Fraction, found: list[Account]) -> None:
        """Put new accounts of a value before its old ones, unless an equation has given it."""
        if found:
            old = self._worked.pop(key := amount(value), [])
            self._worked[key] = in_order(old, found) if key in self._roots else in_order(found, old)

    def _number(self, value: Fraction) -> list[Account]:
        """Take a number for a fresh result, or else a given, an old result or common knowledge."""
        key = amount(value)
        worked, stated = self._worked.get(key, []), self._variation.stated.get(key, [])
        fresh, old = (worked, []) if key in self._unspent else ([], worked)
        self._unspent.discard(key)
        if key in (0, 1, 2):
            return in_order(fresh, stated, self._variation.common(value), old, self._small(value))
        if key in self._answers:
            # The answer cannot be its own reason, as in `120 · 1 = 120`.
            return in_order(fresh, stated, old) or [conjured(value)]
        is_open = key in self._roots or all(each.conjured for each in worked)
        is_new = is_open and not stated and key not in self._recalled
        if is_new and self._mental and (recalled := likeliest(self._mental.to(value))):
            self._recalled[key] = recalled
        common, mental = self._variation.common(value), self._recalled.get(key, [])
        is_slight = common and mental and mental[0].freedom <= tuning.SMALL_STEP
        guesses = (mental, common) if is_slight else (common, mental)
        lent = [each._replace(freedom=tuning.BORROWED_VALUE) for each in self._lent.get(key, ())]
        return in_order(fresh, stated, lent, old, *guesses) or [conjured(value)]

    def _small(self, value: Fraction) -> list[Account]:
        """Take a 1 or a 2 for a mental step, though only to recognise a known method."""
        steps = self._mental.to(value) if self._mental and self._lent and value else ()
        return likeliest(each for each in steps if each.freedom <= tuning.MENTAL_STEP)[:2]

    def _conclude_all(self, answers: Sequence[Fraction]) -> list[Account]:
        """Account for an answer in parts, such as two numbers, by the sum of its parts."""
        parts = [self._conclude(answer) for answer in answers]
        total = parts[0] if parts else []
        for part in parts[1:]:
            weighted = [
                each._replace(varied=each.varied * _UNEVEN, exact=each.exact * _UNEVEN)
                for each in part
            ]
            total = likeliest(combined(Op.ADD, sum(answers, Fraction(0)), [total, weighted]))
        return total

    def _conclude(self, answer: Fraction) -> list[Account]:
        key = amount(answer)
        worked = [each for each in self._worked.get(key, ()) if each.term.args]
        if worked and not worked[0].conjured and key not in self._roots:
            return worked
        steps = self._mental.to_the_answer(answer) if self._mental else ()
        return in_order(worked, likeliest(steps))


def _claimed(links: Sequence[Link]) -> dict[str, float]:
    """Give the first value that the pupil writes for each letter."""
    steps = (link.step for link in reversed(links) if link.step)
    return {
        step.expression.name: amount(step.result.value)
        for step in steps
        if step.expression.op == Op.VAR and step.result.value is not None
    }


def _is_identity(left: Expr, right: Expr) -> bool:
    names = sorted(letters(left) | letters(right))
    point = {name: 1.37 + 0.21 * at for at, name in enumerate(names)}
    first, second = real_value(left, point), real_value(right, point)
    return first is not None and second is not None and math.isclose(first, second)
