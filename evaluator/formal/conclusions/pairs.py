"""Read a conclusion that is the solutions of a system, or complex roots."""

from collections.abc import Iterator
from typing import NamedTuple

from evaluator.formal.conclusions.ending import MAX_ITEMS, Candidate, Ending
from evaluator.formal.conditions import (
    EQUALITIES,
)
from evaluator.formal.model import Task
from evaluator.formal.names import without_index
from evaluator.maths.evaluation import real_value, value_at
from evaluator.maths.expressions import alternatives, has, letters
from evaluator.maths.sets import Tuples, difference, near
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Purpose


class _Value(NamedTuple):
    name: str
    number: float
    claim: Claim


def complex_roots(ending: Ending) -> Iterator[Candidate]:
    claims = [
        c for c in ending.claims if has(c.sides[-1], Op.IMAGINARY) and not letters(c.sides[-1])
    ]
    for chosen in (claims[-1:], claims[-2:], claims) if claims else ():
        values = [value_at(one) for claim in chosen for one in alternatives(claim.sides[-1])]
        roots = [(value,) for value in values if isinstance(value, float | complex)]
        if len(roots) > 1 or len(claims) == 1:
            yield Candidate(Tuples(tuple(roots)), tuple(chosen))


def pairs(task: Task, ending: Ending) -> Iterator[Candidate]:
    claims = [claim for claim in ending.claims if Purpose.REJECTED not in claim.purposes]
    closing: list[Claim] = []
    for claim in reversed(claims[-MAX_ITEMS:]):
        if claim.sides[-1].op not in (Op.TUPLE, Op.SET, Op.EMPTY_SET):
            break
        closing.insert(0, claim)
    if closing:
        points = [_points_in(claim.sides[-1], len(task.unknowns)) for claim in closing]
        if None not in points:
            yield Candidate(Tuples(tuple(p for some in points for p in some or ())), tuple(closing))
        return
    yield from _paired_values(task.unknowns, claims[-MAX_ITEMS:])


def _points_in(side: Expr, length: int) -> list[tuple[complex, ...]] | None:
    found = []
    for node in [side] if side.op == Op.TUPLE else side.args:
        for one in alternatives(node):
            value = value_at(one)
            if not isinstance(value, tuple) or len(value) != length or has(node.args[0], Op.TUPLE):
                return None
            found.append(value)
    return found


def _paired_values(names: tuple[str, ...], claims: list[Claim]) -> Iterator[Candidate]:
    """Pair the letters' values: as they are written side by side, or in the order of finding."""
    values = [value for claim in claims for value in _values_in(claim) if value.name in names]
    columns = [_without_repeats([v.number for v in values if v.name == name]) for name in names]
    if not all(columns):
        return
    used = tuple(value.claim for value in values)
    beside, in_order = _side_by_side(names, values), _in_order(columns)
    yield Candidate(beside, used)
    if in_order is not None and difference(beside, in_order):
        yield Candidate(in_order, used)


def _values_in(claim: Claim) -> list[_Value]:
    if claim.sides[0].op != Op.VAR or not claim.relations or set(claim.relations) - EQUALITIES:
        return []
    name, numbers = (
        without_index(claim.sides[0].name),
        map(real_value, alternatives(claim.sides[-1])),
    )
    return [_Value(name, number, claim) for number in numbers if number is not None]


def _side_by_side(names: tuple[str, ...], values: list[_Value]) -> Tuples:
    points, point = [], {}
    for name, number, _ in values:
        point[name] = number
        if len(point) == len(names):
            points.append(tuple(point[name] for name in names))
            point = {}
    return Tuples(tuple(points))


def _in_order(columns: list[list[float]]) -> Tuples | None:
    """Pair the first values, then the second. A letter with one value has it in every pair."""
    count = max(map(len, columns))
    if any(len(column) not in (1, count) for column in columns):
        return None
    return Tuples(tuple(zip(*((column * count)[:count] for column in columns), strict=True)))


def _without_repeats(values: list[float]) -> list[float]:
    return [one for at, one in enumerate(values) if not any(near(one, v) for v in values[:at])]
