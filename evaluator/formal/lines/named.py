"""Check the named quantities of a quadratic equation and of Cramer's rule."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

import numpy as np

from evaluator.formal.conditions import letters_of
from evaluator.formal.lines.ledger import UNCHECKED, Fact, Judgement, LineLedger, false, follows
from evaluator.formal.lines.samples import fitted_quadratic
from evaluator.formal.model import Condition, Move, TaskKind
from evaluator.formal.names import without_index
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import alternatives, number, substitute
from evaluator.maths.polynomials import simple_roots
from evaluator.maths.sets import near
from evaluator.reading import Relation
from evaluator.tuning.formal import ROUGHLY_EQUAL

DISCRIMINANTS = frozenset({"D", "d", "Δ", "D1", "D2"})
_COEFFICIENTS = frozenset("abcABCpqk")
_DETERMINANTS = "ΔD"
_LATEST = 3


def judge_named(ledger: LineLedger, condition: Condition) -> Judgement | None:
    """Judge an equation between named quantities and numbers. None if it is about others."""
    names = letters_of(condition)
    if not names or names & ledger.letters:
        return None
    if ledger.kind is TaskKind.SYSTEM and (judgement := _judge_determinant(ledger, condition)):
        return judgement
    bases = {without_index(name) for name in names}
    if len(names) == 2 and len(bases) == 1 and bases <= ledger.letters:
        return _judge_vieta(ledger, condition, sorted(names))
    return (
        _judge_coefficients(ledger, condition) if names <= DISCRIMINANTS | _COEFFICIENTS else None
    )


def with_coefficients(ledger: LineLedger, condition: Condition) -> Condition:
    """Put numbers for `a`, `b` and `D` in the formula for the roots."""
    names = letters_of(condition) - ledger.letters
    if names & DISCRIMINANTS or {"a", "b"} <= names:
        for _, coefficients in quadratics(ledger):
            values = _quantities(*coefficients)
            numbers = {name: number(Fraction(values[name])) for name in names & values.keys()}
            left, right = (substitute(side, numbers) for side in condition[::2])
            return Condition(left, condition.relation, right)
    return condition


def quadratics(ledger: LineLedger) -> Iterator[tuple[Fact, tuple[float, float, float]]]:
    """Yield the latest equations that are quadratic in something, with their coefficients."""
    samples = ledger.samples
    facts = [fact for fact in ledger.sources() if not fact.value and not fact.values]
    for fact in dict.fromkeys([*facts[:_LATEST], *ledger.given, *ledger.edges[:_LATEST]]):
        if coefficients := _coefficients(ledger, fact):
            yield fact, coefficients
        elif len(top := simple_roots((fact.equation.quotient or ((), ()))[0])) == 3:
            scale = math.lcm(*(value.denominator for value in top))
            yield fact, (float(scale), float(top[1] * scale), float(top[0] * scale))
        for factor in fact.equation.factors if fact.equation.atoms else ():
            fit = fitted_quadratic(samples.of(fact.equation.atoms[0]), samples.of(factor))
            if fit is not None and fit[0]:
                yield fact, fit


def _coefficients(ledger: LineLedger, fact: Fact) -> tuple[float, float, float] | None:
    samples, equation = ledger.samples, fact.equation
    for atom in equation.atoms:
        samples.budget.spend(30)
        fit = fitted_quadratic(samples.of(atom), samples.of(equation.difference))
        if fit is not None:
            a, b, c = (round(value, 9) for value in fit)
            return (a, b, c) if a else None
    return None


def _quantities(a: float, b: float, c: float) -> dict[str, float]:
    discriminant = b * b - 4 * a * c
    named = {"a": a, "b": b, "c": c, "A": a, "B": b, "C": c, "p": b / a, "q": c / a, "k": b / 2}
    return named | dict.fromkeys(DISCRIMINANTS, discriminant)


def _holds(condition: Condition, point: dict[str, float]) -> bool:
    left, right = (real_value(alternatives(side)[0], point) for side in condition[::2])
    if left is None or right is None:
        return False
    if condition.relation is Relation.ABOUT:
        return abs(left - right) <= ROUGHLY_EQUAL * abs(left)
    return near(left, right)


def _judge_coefficients(ledger: LineLedger, condition: Condition) -> Judgement | None:
    is_discriminant = bool(letters_of(condition) & DISCRIMINANTS)
    found = []
    for fact, coefficients in quadratics(ledger):
        found.append((fact, _quantities(*coefficients)))
        if any(_holds(condition, reading) for reading in _readings(coefficients, is_discriminant)):
            return follows(Move.FORMULA, fact, is_work=is_discriminant)
    if not found or not is_discriminant or (ledger.task is None and "d" in letters_of(condition)):
        return None
    fact, quantities = found[0]
    is_normal_form = fact.condition.right.value == 0 and [fact] == ledger.sources()[:1]
    is_certain = is_normal_form or (fact.line is None and not ledger.facts)
    return false({"D": quantities["D"]}, fact) if is_certain else UNCHECKED


def _readings(
    coefficients: tuple[float, float, float], is_discriminant: bool
) -> Iterator[dict[str, float]]:
    """Yield the quantities of the equation as it stands, and as it may be scaled in the head."""
    a, b, c = coefficients
    yield _quantities(a, b, c)
    yield _quantities(-a, -b, -c)
    if is_discriminant:
        yield _quantities(a, b, c) | dict.fromkeys(DISCRIMINANTS, b * b / 4 - a * c)
        if a % 1 == b % 1 == c % 1 == 0 and max(abs(a), abs(b), abs(c)) < 1e9:
            shared = float(np.gcd.reduce([int(a), int(b), int(c)]))
            yield _quantities(a / shared, b / shared, c / shared)


def _judge_vieta(ledger: LineLedger, condition: Condition, names: list[str]) -> Judgement:
    latest = None
    for fact, coefficients in quadratics(ledger):
        roots = np.roots(coefficients)
        if np.iscomplexobj(roots):
            continue
        points = [dict(zip(names, order, strict=True)) for order in permutations(roots.tolist())]
        if any(_holds(condition, point) for point in points):
            return follows(Move.FORMULA, fact)
        latest = latest or false(points[0], fact)
    return latest if latest and ledger.task else UNCHECKED


def _judge_determinant(ledger: LineLedger, condition: Condition) -> Judgement | None:
    """Judge `Δ`, `Δx` or `Δy` of two linear equations."""
    name, names = condition.left.name, sorted(ledger.given[0].equation.letters)
    if len(ledger.given) != 2 or len(names) != 2 or name[:1] not in tuple(_DETERMINANTS):
        return None
    corners = [dict(zip(names, at, strict=True)) for at in ((0, 0), (1, 0), (0, 1), (2, 3))]
    table = np.array(
        [[real_value(fact.equation.difference, at) or 0 for at in corners] for fact in ledger.given]
    )
    right, first, second = -table[:, 0], table[:, 1] - table[:, 0], table[:, 2] - table[:, 0]
    pairs = {"": (first, second), names[0]: (right, second), names[1]: (first, right)}
    letter = name[1:].lstrip("_")
    if letter not in pairs or not np.allclose(table[:, 3], 2 * first + 3 * second - right):
        return None
    value = float(np.linalg.det(pairs[letter]))
    if not _holds(condition, {name: value}):
        return false({name: value}, *ledger.given)
    return follows(Move.FORMULA, *ledger.given)
