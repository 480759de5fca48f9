"""The equations that a pupil sets up from a story, and their roots as functions of the givens."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from evaluator.calculation.terms import Term
from evaluator.calculation.varying import smooth_value
from evaluator.derivation.accounts import Account
from evaluator.maths.expressions import branch, is_literal, letters, number, rewrite
from evaluator.maths.solving import MAX_UNKNOWNS, roots, tidy
from evaluator.reading import Expr, Op

ROOT_OF = "root_of"
"""The operation of a term that solves equations. Its arguments are their numbers."""

_MOST_ATTEMPTS = 6
_MOST_ROOTS = 4
_MOST_ROUNDS = 20
_NUDGE = 1e-6
_SETTLED = 1e-11


class _Equation(NamedTuple):
    """The difference of its two sides, as it is written and with the givens varied."""

    written: Expr
    varied: Expr
    numbers: tuple[Account, ...]
    unknowns: frozenset[str]


class SetUp:
    """Collects equations until they can be solved."""

    def __init__(
        self,
        stated: Sequence[tuple[Expr, Expr]],
        account: Callable[[Expr], Account | None],
        claimed: Mapping[str, float],
    ) -> None:
        """`claimed` holds the values that the pupil gives to letters, where a search may start."""
        self._claimed = claimed
        self._stated = list(stated)
        self._account = account
        self._waiting: list[_Equation] = []
        self._stated_roots: list[tuple[Fraction, Account]] = []
        self._solved: set[str] = set()
        self._attempts = 0

    def add(self, left: Expr, right: Expr, follows: bool) -> list[tuple[Fraction, Account]]:
        """Take in an equation, and account for any roots that it settles.

        One that follows from earlier lines adds nothing of its own, but shows work on the
        statement's equations, which are no working by themselves.
        """
        if self._attempts >= _MOST_ATTEMPTS:
            return []
        while self._stated:
            equation = self._equation(*self._stated.pop(0))
            self._stated_roots += self._solve(equation) if equation else []
        own = None if follows else self._equation(left, right)
        if own and not own.unknowns <= self._solved:
            return self._solve(own)
        return self._stated_roots if follows else []

    def _equation(self, left: Expr, right: Expr) -> _Equation | None:
        numbers: list[Account] = []

        def with_values(vary: bool) -> Expr:
            def filled(node: Expr) -> Expr | None:
                if node.op == Op.POW and node.value is None and node.args[1].value is not None:
                    return branch(Op.POW, rewrite(node.args[0], filled), node.args[1])
                if node.args and not is_literal(node):
                    return None
                account = self._account(node)
                if account is None or not math.isfinite(account.varied):
                    return node
                numbers.extend([account] if vary else [])
                return number(Fraction(account.varied if vary else account.exact))

            return branch(Op.SUB, rewrite(left, filled), rewrite(right, filled))

        written, varied = with_values(vary=False), with_values(vary=True)
        unknowns = letters(written)
        if not unknowns or any(account.conjured for account in numbers):
            return None
        return _Equation(written, varied, tuple(numbers), unknowns)

    def _solve(self, newest: _Equation) -> list[tuple[Fraction, Account]]:
        self._waiting.append(newest)
        system = [newest] if len(newest.unknowns) == 1 else []
        system = self._joined_to(newest) or system
        names = sorted(frozenset().union(*(each.unknowns for each in system)))
        if not system:
            return []
        self._attempts += 1
        numbers = [account for each in system for account in each.numbers]
        found: list[tuple[Fraction, Account]] = []
        for exact in self._solutions([each.written for each in system], names):
            if varied := _newton([each.varied for each in system], names, exact):
                self._solved.update(names)
                found += (_root(*values, numbers) for values in zip(exact, varied, strict=True))
        return found

    def _solutions(self, differences: Sequence[Expr], names: Sequence[str]) -> list[list[float]]:
        if len(names) == 1:
            return [[root] for root in roots(differences[0], names[0]) or ()][:_MOST_ROOTS]
        start = [self._claimed.get(name, 1.3 + 0.4 * at) for at, name in enumerate(names)]
        found = _newton(differences, names, start)
        return [[tidy(value, 1e-8) for value in found]] if found else []

    def _joined_to(self, newest: _Equation) -> list[_Equation]:
        """Gather the equations that share letters with this one, if they are enough to solve."""
        names, system = set(newest.unknowns), [newest]
        for _ in range(MAX_UNKNOWNS):
            for other in self._waiting:
                if not any(other is each for each in system) and other.unknowns & names:
                    system.append(other)
                    names |= other.unknowns
        return system if len(names) <= min(len(system), MAX_UNKNOWNS) else []


def _newton(
    differences: Sequence[Expr], names: Sequence[str], start: Sequence[float]
) -> list[float]:
    """Find the common root that is nearest to a start. Nothing if it is not an isolated one."""

    def residuals(point: Sequence[float]) -> list[float]:
        values = dict(zip(names, point, strict=True))
        return [smooth_value(tree, values) for tree in differences]

    point = np.array(start, dtype=float)
    for _ in range(_MOST_ROUNDS):
        nudge = _NUDGE * (1 + abs(point).max())
        near = np.array(
            [
                residuals(each)
                for each in (point + nudge * np.eye(len(names) + 1, len(names), -1)).tolist()
            ]
        )
        if not (abs(near) < 1e100).all():
            return []
        slopes = (near[1:] - near[0]).T / nudge
        step, _, rank, _ = np.linalg.lstsq(slopes, near[0], rcond=1e-7)
        if rank < len(names):
            return []
        point = point - step
        if abs(step).max() <= _SETTLED * (1 + abs(point).max()):
            return point.tolist() if abs(near[0]).max() <= nudge * abs(slopes).max() else []
    return []


def _root(exact: float, varied: float, numbers: Sequence[Account]) -> tuple[Fraction, Account]:
    value, givens = Fraction(exact).limit_denominator(10**7), 0
    for account in numbers:
        givens |= account.givens
    terms = tuple(account.term for account in numbers)
    term = Term(ROOT_OF, value, terms, size=1 + len(terms))
    return value, Account(term, exact, varied, givens, sum(each.freedom for each in numbers))
