"""Find the equation of which a line such as `x = 2` or `2x = π/3 + 2πn` gives roots."""

import numpy as np

from evaluator.formal.lines import moves
from evaluator.formal.lines.forms import isolated
from evaluator.formal.lines.ledger import (
    Fact,
    Judgement,
    Ledger,
    follows,
)
from evaluator.formal.lines.named import quadratics
from evaluator.formal.model import Move, TaskKind
from evaluator.formal.names import COUNTERS
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.evaluation import sample
from evaluator.maths.expressions import has, is_literal, size
from evaluator.maths.sets import Reals, family, near
from evaluator.maths.tree import Op
from evaluator.reading import Relation


def values_given(ledger: Ledger, new: Fact) -> Reals | None:
    """Give the angles that a line such as `2x = π/3 + 2πn` gives its letter."""
    unknown = new.equation.letters & ledger.letters
    difference = new.equation.difference
    if len(unknown) != 1 or not new.equation.letters - unknown <= COUNTERS:
        return None
    ledger.samples.budget.spend(15 * size(difference))
    columns = dict.fromkeys(new.equation.letters, 0.0) | {min(unknown): np.array([0.0, 1.0, 2.7])}
    first, second, third = sample(difference, columns)
    if not near(third - first, 2.7 * (second - first)) or first == second:
        return None
    return family(isolated(difference, min(unknown)))


def by_family(ledger: Ledger, new: Fact) -> Judgement | None:
    if new.values is None:
        return None
    name, values = min(new.equation.letters & ledger.letters), new.values.members()
    for fact in ledger.sources():
        if fact.values is not None and name in fact.equation.letters:
            ledger.samples.budget.spend(2 * len(values))
            if all(value in fact.values for value in values):
                return follows(Move.SOLVED, fact, is_work=False)
        elif moves.is_solved_by(name, values, fact.equation, ledger.samples):
            return follows(
                Move.SOLVED, fact, is_work=not new.value and new.condition.left.op != Op.VAR
            )
    return None


def by_solving(ledger: Ledger, new: Fact) -> Judgement | None:
    """Find the equation of which `x = 2` gives a root."""
    if not new.value:
        return None
    name, value = new.value
    for fact in ledger.sources_in(new.equation.letters):
        if moves.is_solved_by(name, [value], fact.equation, ledger.samples) or _rounds(new, fact):
            if fact.value and not fact.grounded:
                continue
            return follows(
                Move.SOLVED,
                fact,
                is_work=bool(ledger.task and not ledger.work) and _shows_how(ledger, new, fact),
            )
    return None


def _rounds(new: Fact, old: Fact) -> bool:
    """Whether the value is a root that has been rounded, or is given in per cent."""
    sides = new.constant_sides
    if new.value is None or sides is None or sides[1].value is None or not is_literal(sides[1]):
        return False
    name, value = new.value
    if has(sides[1], Op.PERCENT) and old.holds({name: value * 100}):
        return True
    places = decimal_places(sides[1].value)
    if places is None or (places == 0 and new.condition.relation is not Relation.ABOUT):
        return False
    if old.equation.polynomial and len(old.equation.polynomial) == 2:
        exact = decimal_places(old.equation.polynomial[0])
        if exact is not None and exact <= places:
            return False
    ends = sample(old.equation.difference, {name: value + np.array([-1, 1]) * 0.99 * 10.0**-places})
    return bool(ends[0] * ends[1] < 0) and abs(value) * 10**places >= 10


def _shows_how(ledger: Ledger, new: Fact, old: Fact) -> bool:
    """Whether a root is worked out from the equation's own numbers, rather than just stated."""
    if ledger.kind in (TaskKind.INEQUALITY, TaskKind.EXTREMA) and not old.value:
        return True
    sides = new.constant_sides
    if sides is None or is_literal(sides[1]) or old.value:
        return False
    used = [abs(float(node.value or 0)) for node in sides[1].numbers()]
    stock = [abs(float(n.value)) for n in old.equation.difference.walk() if n.value is not None]
    if len(set(used)) > 1 and all(used.count(value) <= stock.count(value) for value in used):
        return True
    if not has(sides[1], Op.DIV, Op.ROOT):
        return False
    for fact, (a, b, c) in quadratics(ledger):
        root = abs(b * b - 4 * a * c) ** 0.5
        parts = (0, 2, 4, a, b, c, 2 * a, b * b, 4 * a * c, root, root**2, b / 2, root / 2)
        if fact is old and all(any(near(value, abs(part)) for part in parts) for value in used):
            return len(used) > 2
    return False
