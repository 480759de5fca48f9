"""Find the equation of which a line such as `x = 2` or `2x = π/3 + 2πn` gives roots."""

import numpy as np

from evaluator.formal.lines import moves
from evaluator.formal.lines.forms import isolated
from evaluator.formal.lines.ledger import (
    Fact,
    Judgement,
    LineLedger,
    follows,
)
from evaluator.formal.lines.named import quadratics
from evaluator.formal.model import Move, TaskKind
from evaluator.formal.names import COUNTERS
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.evaluation import sample
from evaluator.maths.expressions import has, is_literal, size
from evaluator.maths.sets import Reals, family, near
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation


def values_given(ledger: LineLedger, new: Fact) -> Reals | None:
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


def by_family(ledger: LineLedger, new: Fact) -> Judgement | None:
    if new.values is None:
        return None
    name, values = min(new.equation.letters & ledger.letters), new.values.members()
    for fact in ledger.sources():
        if fact.values is not None and name in fact.equation.letters:
            ledger.samples.budget.spend(2 * len(values))
            if all(value in fact.values for value in values):
                return follows(Move.SOLVED, fact, is_work=False)
        elif moves.is_solved_by(name, values, fact.equation, ledger.samples) or _rounds(new, fact):
            return follows(
                Move.SOLVED, fact, is_work=not new.value and new.condition.left.op != Op.VAR
            )
    return None


def by_solving(ledger: LineLedger, new: Fact) -> Judgement | None:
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
    if new.value is None or new.constant_sides is None:
        return False
    (name, value), (_, written) = new.value, new.constant_sides
    is_in_degrees = written.op == Op.DEGREES
    written = written.args[0] if is_in_degrees else written
    if has(written, Op.PERCENT) and old.holds({name: value * 100}):
        return True
    places = _places_rounded_to(written, new, is_in_degrees)
    if places is None or _ends_within(old, places):
        return False
    step = 0.99 * 10.0**-places * (np.pi / 180 if is_in_degrees else 1)
    ends = sample(old.equation.difference, {name: value + np.array([-step, step])})
    return bool(ends[0] * ends[1] < 0) and abs(value) >= 10 * step


def _places_rounded_to(written: Expr, new: Fact, is_in_degrees: bool) -> int | None:
    """Count the decimal places. A whole number is exact, unless it is an angle or has `≈`."""
    if written.value is None or not (is_literal(written) or is_in_degrees):
        return None
    places = decimal_places(written.value)
    return places if places or is_in_degrees or new.condition.relation is Relation.ABOUT else None


def _ends_within(old: Fact, places: int) -> bool:
    """Whether its one root can be written exactly to so many places, and so is not rounded."""
    polynomial = old.equation.polynomial or ()
    exact = decimal_places(polynomial[0]) if len(polynomial) == 2 else None
    return exact is not None and exact <= places


def _shows_how(ledger: LineLedger, new: Fact, old: Fact) -> bool:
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
