"""Read a conclusion that is a set: roots, periodic families, intervals or pairs.

An unmarked conclusion may be read in more ways than one: the last results alone, or all that were
found on the way. Each reading is a candidate, and the likeliest comes first.
"""

import operator
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile

from evaluator.formal.conclusions.ending import MAX_ITEMS, Candidate, Ending
from evaluator.formal.conclusions.pairs import complex_roots, pairs
from evaluator.formal.conditions import (
    EQUALITIES,
    ORDERS,
    SETS,
    half_line,
    interval_between,
    is_interval,
    links,
    mirrored,
    set_of,
    waves,
)
from evaluator.formal.lines.angles import from_degrees, in_degrees
from evaluator.formal.model import Task, TaskKind
from evaluator.formal.names import COUNTERS, DOMAIN_NAMES, without_index
from evaluator.maths.expressions import in_radians, letters, size
from evaluator.maths.sets import Reals, Tuples, family
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Joint, Purpose, Relation

_MOST_NODES = 120

Item = tuple[Claim, Reals]


def candidates(task: Task, ending: Ending) -> list[Candidate]:
    if isinstance(task.answer, Tuples):
        return list(complex_roots(ending) if len(task.unknowns) == 1 else pairs(task, ending))
    claims = [claim for claim in ending.claims if not is_a_remark(task, claim)]
    read = [(claim, _numbers_of(task, claim)) for claim in claims[-MAX_ITEMS:]]
    items = [(claim, numbers) for claim, numbers in read if numbers is not None]
    closing = len(list(takewhile(lambda item: item[1] is not None, reversed(read))))
    last = items[len(items) - closing :]
    pieces = sum(len(numbers.pieces) for _, numbers in items)
    if pieces > MAX_ITEMS or (ending.marked and len(last) < len(claims)):
        return []
    if task.kind is TaskKind.EQUATION or _is_list(task, last):
        return list(_roots(last, [item for item in items if item[0].relations], ending.marked))
    return list(_ranges(_without_the_zeros(last)))


def _without_the_zeros(items: list[Item]) -> list[Item]:
    """Drop the zeros of the interval method, which may stand just before the answer."""
    for place, (_, numbers) in enumerate(items[:-1]):
        if not (numbers.pieces and numbers.is_discrete) or items[place + 1][0].joint is Joint.OR:
            return items[place:]
    return items[-1:]


def _is_list(task: Task, items: list[Item]) -> bool:
    """Whether whole solutions of an inequality are asked for, and listed."""
    return task.answer != task.solutions and all(numbers.is_discrete for _, numbers in items)


def is_a_remark(task: Task, claim: Claim) -> bool:
    """Whether it is no part of any conclusion: a rejected root, `n ∈ Z`, or a domain."""
    if Purpose.REJECTED in claim.purposes:
        return True
    names = frozenset[str]().union(*map(letters, claim.sides))
    if names and names <= COUNTERS - set(task.unknowns) and not claim.sides[0].args:
        return True
    if not claim.relations and claim.sides[0].op == Op.VAR:
        return True
    is_bound = bool(set(claim.relations) & {*ORDERS, Relation.UNEQUAL})
    is_about_roots = isinstance(task.answer, Reals) and task.answer.is_discrete
    return task.kind is TaskKind.EQUATION and is_about_roots and is_bound


def _numbers_of(task: Task, claim: Claim) -> Reals | None:
    """Give the values that a claim allows the unknown, if it says just that."""
    if not claim.whole or sum(map(size, claim.sides)) > _MOST_NODES:
        return None
    name = task.unknowns[0]
    sides = _in_radians(task, claim.sides)
    if not claim.relations:
        return _listed(task, sides[0])
    if claim.relations == (Relation.EQUAL,) and sides[1].op == Op.VAR:
        sides.reverse()
    is_unknown = without_index(sides[0].name) == name and sides[0].op == Op.VAR
    is_domain = task.kind is TaskKind.DOMAIN and sides[0].name in DOMAIN_NAMES
    if set(claim.relations) <= {*EQUALITIES, Relation.IN}:
        return _listed(task, sides[-1]) if is_unknown or is_domain else None
    return _bounded(name, claim, sides)


def _in_radians(task: Task, sides: Sequence[Expr]) -> list[Expr]:
    if not any(waves(side) for condition in task.conditions for side in condition[::2]):
        return list(sides)
    if in_degrees(list(sides), task.degrees):
        return [side if side.op == Op.VAR else from_degrees(side) for side in sides]
    return [in_radians(side) for side in sides]


def _listed(task: Task, side: Expr) -> Reals | None:
    is_about_roots = isinstance(task.answer, Reals) and task.answer.is_discrete
    if side.op == Op.TUPLE and is_about_roots and task.kind is TaskKind.EQUATION:
        return set_of(side._replace(op=Op.SET))
    if side.op in SETS or is_interval(side):
        return set_of(side)
    return family(side) if letters(side) <= COUNTERS - set(task.unknowns) else None


def _bounded(name: str, claim: Claim, sides: list[Expr]) -> Reals | None:
    """Read `x < 3`, `x ≠ 1` or `1 < x ≤ 5`."""
    bounds = []
    for link, left, right in zip(links(claim), sides, sides[1:], strict=False):
        bound = link._replace(left=left, right=right)
        if link.relation not in {*ORDERS, Relation.UNEQUAL}:
            return None
        bounds.append(bound if left.op == Op.VAR and left.name == name else mirrored(bound))
    if any(bound.left.op != Op.VAR or bound.left.name != name for bound in bounds):
        return None
    if len(bounds) == 2 and letters(sides[0]) and letters(sides[0]) <= COUNTERS:
        closed = [relation in (Relation.AT_MOST,) for relation in claim.relations]
        return interval_between(sides[0], sides[2], *closed)
    parts = [part for one in bounds if (part := half_line(one.relation, one.right)) is not None]
    return reduce(operator.and_, parts) if len(parts) == len(bounds) else None


def _union(items: Sequence[Item]) -> Candidate:
    pieces = tuple(piece for _, numbers in items for piece in numbers.pieces)
    return Candidate(Reals(pieces), tuple(claim for claim, _ in items))


def _roots(last: list[Item], named: list[Item], is_marked: bool) -> Iterator[Candidate]:
    """Take the results that are said again at the end, or else all that were found."""
    if is_marked:
        yield from [_union(last)] if last else []
        return
    last = _without_lead_in(last)
    every = [item for item in named if item not in last] + last
    restated = _restated(every, len(every) - len(last))
    if restated:
        yield _union(restated)
    if every and (last or not restated):
        yield _union(every)
    if last and len(last) < len(every) and not last[0][0].relations:
        yield _union(last)


def _without_lead_in(last: list[Item]) -> list[Item]:
    """Drop bare values before an `x = …` that is not listed with them. They end an earlier step."""
    first_named = next((place for place, (claim, _) in enumerate(last) if claim.relations), 0)
    is_listed = not first_named or last[first_named][0].joint in (Joint.OR, Joint.AND)
    return last if is_listed else last[first_named:]


def _restated(every: list[Item], first_of_last: int) -> list[Item]:
    """Find the closing list that begins by repeating a result, or by saying that there is none."""
    start = None
    for place in range(max(first_of_last, 1), len(every)):
        earlier = _union(every[start or 0 : place]).found
        numbers = every[place][1]
        if isinstance(earlier, Reals) and all(value in earlier for value in numbers.members()):
            is_aside = not numbers.pieces and (place < len(every) - 1 or _dismisses(every, place))
            start = start if is_aside else place
    while start and start > 1 and _is_listed_with_the_last(every, start):
        start -= 1
    return every[start:] if start else []


def _is_listed_with_the_last(every: list[Item], place: int) -> bool:
    """Whether a result is listed with the one before it, which is not its own first mention."""
    (before, theirs), (claim, _) = every[place - 1], every[place]
    is_beside = claim.joint is Joint.COMMA and claim.span[0] - before.span[1] <= 2
    later = _union(every[place:]).found
    is_repeated = isinstance(later, Reals) and any(value in later for value in theirs.members())
    return (is_beside or claim.joint in (Joint.OR, Joint.AND)) and not is_repeated


def _dismisses(every: list[Item], place: int) -> bool:
    """Whether "no roots" closes one case, while another case has given some."""
    return bool(_union(every[:place]).found != Reals())


def _ranges(last: list[Item]) -> Iterator[Candidate]:
    """Join the closing intervals and inequalities: those of the last line, then those before."""
    starts = [
        place
        for place, (claim, _) in enumerate(last)
        if not place or claim.joint not in (Joint.OR, Joint.AND)
    ]
    if not last:
        return
    opening = (Joint.NEW_LINE, Joint.IMPLIES)
    line = max(place for place in starts if not place or last[place][0].joint in opening)
    for start in dict.fromkeys([line, starts[-1], *starts[-2:-1]]):
        yield from _joined(last[start:])


def _joined(items: list[Item]) -> Iterator[Candidate]:
    union = _union(items)
    if len(items) == 1 or any(claim.joint is Joint.OR for claim, _ in items[1:]):
        yield union
        return
    common = reduce(operator.and_, (numbers for _, numbers in items))
    yield union._replace(found=common) if common.pieces else union
