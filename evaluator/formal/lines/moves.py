"""Find the known move, if any, by which one equation comes from another.

Two equations are one, rearranged, when the differences of their sides are proportional at every
sample. Every other move turns one of them into a form of which that is true, perhaps after
multiplying by denominators. Having the same roots is no move.
"""

from collections.abc import Sequence

import numpy as np

from evaluator.formal.lines.forms import Equation, is_rational
from evaluator.formal.lines.samples import Samples, exact_fit, fitted_quadratic, varies
from evaluator.formal.model import Move
from evaluator.maths.algebra import proportional
from evaluator.maths.evaluation import Values
from evaluator.maths.expressions import size
from evaluator.maths.polynomials import divide, without_roots_of
from evaluator.maths.solving import signs_of
from evaluator.maths.tree import Expr, Op

BRANCHING = frozenset({Move.ZERO_PRODUCT, Move.CASE, Move.ROOT_TAKEN, Move.SOLVED})
"""The moves that may keep only some of the solutions."""

_FITTING = 30
_EXACT = 8
"""What a fit, and a node of exact algebra, cost in nodes evaluated."""


def is_rearranged(new: Equation, old: Equation, samples: Samples) -> bool:
    ours = samples.of(new.difference)
    return proportional(ours, samples.of(old.difference)) is not None and varies(ours)


def move_between(new: Equation, old: Equation, samples: Samples) -> Move | None:
    ours = samples.of(new.difference)
    if not varies(ours) or not varies(samples.of(old.difference)):
        return None
    if is_rearranged(new, old, samples):
        return Move.REARRANGED
    multipliers = old.multipliers + new.multipliers
    if _is_multiple(ours, samples.of(old.difference), multipliers, samples):
        return Move.CLEARED
    for form in old.branches + old.consequences:
        if _is_multiple(ours, samples.of(form.difference), multipliers, samples):
            return form.move
    if old.factors and _is_multiple(
        ours, samples.of(old.difference), multipliers + old.factors, samples
    ):
        return Move.ZERO_PRODUCT
    return _move_undone(new, old, samples)


def exact_move_between(new: Equation, old: Equation, samples: Samples) -> Move | None:
    """Compare two rational equations in one letter by their polynomials."""
    if len(new.letters) != 1 or new.letters != old.letters:
        return None
    if not (new.is_rational and old.is_rational):
        return None
    samples.budget.spend(_EXACT * size(new.difference))
    if not (new.quotient and old.quotient and new.polynomial and old.polynomial):
        return None
    ours = without_roots_of(new.polynomial, old.quotient[1])
    if ours == without_roots_of(old.polynomial, new.quotient[1]):
        return Move.CLEARED
    is_factor = len(ours) > 1 and not divide(old.polynomial, ours)[1]
    return Move.ZERO_PRODUCT if is_factor and new.right.value == 0 else None


def solves(atom: Expr, value: float, old: Equation, samples: Samples) -> bool:
    """Whether the equation, or a factor, is linear or quadratic in `atom`, with this root."""
    for tree in (old.difference, *old.factors):
        samples.budget.spend(_FITTING)
        if fit := fitted_quadratic(samples.of(atom), samples.of(tree)):
            terms = fit[0] * value * value, fit[1] * value, fit[2]
            if abs(sum(terms)) <= 1e-7 * sum(map(abs, terms)) + 1e-10 * sum(map(abs, fit)):
                return True
    return False


def is_solved_by(name: str, values: Sequence[float], old: Equation, samples: Samples) -> bool:
    """Whether all the values are roots, and the equation or a branch is ready to give them."""
    if old.letters != {name}:
        return False
    columns = {name: np.array(values)}
    branches = () if old.is_rational else old.branches
    for tree in (old.difference, *(form.difference for form in branches)):
        samples.budget.spend(2 * size(tree) + _FITTING)
        if _is_ready(tree) and (signs_of(tree, columns) == 0).all():
            return True
    return False


def is_combination(new: Equation, olds: Sequence[Equation], samples: Samples) -> Values | None:
    """Give the weights with which equations add up to the new one, unless they add up to 1 = 0."""
    samples.budget.spend(2 * _FITTING)
    table = np.stack([samples.of(old.difference) for old in olds], axis=1)
    scales = 1 / (1 + abs(np.nan_to_num(table)).max(axis=1))
    table = table * scales[:, None]
    if exact_fit(table, scales) is not None:
        return None
    return exact_fit(table, samples.of(new.difference) * scales)


def _is_ready(tree: Expr) -> bool:
    """Whether school has a routine for it: it is rational, or has its letter in one place."""
    return is_rational(tree) or sum(node.op == Op.VAR for node in tree.walk()) == 1


def _move_undone(new: Equation, old: Equation, samples: Samples) -> Move | None:
    """Try the new equation's own forms: `x - 4 = 4` squared is `x² - 8x = 0`."""
    for form in new.consequences:
        ours = samples.of(form.difference)
        if varies(ours) and proportional(ours, samples.of(old.difference)):
            return _UNDONE[form.move]
        # Squares are alike whatever sign was lost, so they are never compared with each other.
        theirs = old.consequences if form.move is not Move.SQUARED and varies(ours) else []
        for other in theirs:
            if other.move is form.move and proportional(ours, samples.of(other.difference)):
                return Move.REARRANGED
    return None


def _is_multiple(ours: Values, theirs: Values, multipliers: list[Expr], samples: Samples) -> bool:
    """Whether one is the other times a constant and some powers of the multipliers."""
    if proportional(ours, theirs) is not None:
        return True
    if not multipliers:
        return False
    samples.budget.spend(_FITTING)
    with np.errstate(all="ignore"):
        logs = [np.log(abs(samples.of(one))) for one in multipliers]
        ratios = np.where(np.minimum(abs(ours), abs(theirs)) > 1e-9, ours / theirs, np.nan)
        table = np.stack([np.ones(len(ours)), *logs], axis=1)
        if exact_fit(table, np.log(abs(ratios))) is None:
            return False
        # What is made of the multipliers alone is a multiple of anything else that is.
        return varies(theirs) and exact_fit(table, np.log(abs(ours))) is None


_UNDONE = {
    Move.SQUARED: Move.ROOT_TAKEN,
    Move.LOGS_DROPPED: Move.LOGS_TAKEN,
    Move.LOGS_TAKEN: Move.REARRANGED,
}
