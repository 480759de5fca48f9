"""Gather all the solutions of an equation or a system, wherever written, less the rejected ones."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from evaluator.maths.arithmetic import same
from evaluator.maths.tree import Expr, Op
from evaluator.reading.answers.clauses import is_bound
from evaluator.reading.answers.hedges import differ
from evaluator.reading.answers.markers import marked_regions
from evaluator.reading.answers.mentions import find_mentions
from evaluator.reading.answers.numbers import is_unworked, number
from evaluator.reading.answers.values import (
    ROOTS,
    base_name,
    collection,
    flattened,
    is_periodic,
    no_solution,
    paired,
)
from evaluator.reading.lexing.lexemes import NUMBER, WORD, at
from evaluator.reading.model import (
    Answer,
    Claim,
    Explicitness,
    Form,
    Joint,
    Purpose,
    Relation,
    Statement,
    Value,
)
from evaluator.reading.parsing.passage import Passage

_ASIDE = frozenset(
    {Purpose.CHECK, Purpose.TEST_POINT, Purpose.DOMAIN, Purpose.ASSUMPTION, Purpose.TAKEN_BACK}
)
_EQUALITIES = frozenset({Relation.EQUAL, Relation.ABOUT, Relation.IN})
_LINKS = frozenset({"or", "and", "about", "clause"})
_MAY_RULE_OUT = frozenset({"not", "impossible", "reject", "but", "only", "negative_one", "retract"})
_RANGES = (Op.INTERVAL, Op.TUPLE)
_MOST_CLAIMS = 120
_MOST_ROOTS = 24
_CUE_REACH = 4


@dataclass(slots=True)
class _Found:
    """The values that one claim offers as solutions."""

    claim: Claim
    values: list[Value]
    opens_list: bool = False
    """It begins a list of bare values, which sums up what was found before."""
    is_drawn: bool = False
    """It follows "so"."""


class _Gathered(NamedTuple):
    found: list[_Found]
    rejected: list[Value]
    is_open: bool
    """Numbers follow that may be other solutions, said in words."""


def find_roots(passage: Passage, claims: tuple[Claim, ...], statement: Statement) -> Answer | None:
    """Give the solutions that the text arrives at. None if it does not plainly state any."""
    unknowns = unknowns_of(statement)
    marked = _marked_claims(passage, claims)
    gathered = _Gatherer(passage, unknowns, bool(marked)).gather((marked or claims)[-_MOST_CLAIMS:])
    found = _final(gathered.found) if not marked else gathered.found
    if any(map(_is_range, statement.claims)):
        found = _within_range(found)
    if not found or (gathered.is_open and _ends_with_value(passage, claims[-1])):
        return None
    values = _kept(found, gathered.rejected)
    if not values or len(values) > _MOST_ROOTS:
        return None
    how = Explicitness.MARKED if marked else Explicitness.CONCLUDED
    answer = _answer(values, how, is_system=len(unknowns) > 1)
    may_choose = not (marked or gathered.rejected) and _is_discussed(passage, found[-1].claim)
    is_doubtful = gathered.is_open or (may_choose and answer.value.notation == ROOTS)
    return replace(answer, doubtful=True) if is_doubtful else answer


def _ends_with_value(passage: Passage, last: Claim) -> bool:
    later = passage.lexemes[passage.lexemes_in(last.span).stop :]
    return sum(word.kind == WORD for word in later) <= 1


def _kept(found: list[_Found], rejected: list[Value]) -> list[Value]:
    values = flattened([value for one in found for value in one.values])
    return [one for one in values if all(_are_two(one, other) for other in rejected)]


def _is_range(claim: Claim) -> bool:
    return not _EQUALITIES.issuperset(claim.relations) or claim.sides[-1].op in _RANGES


def _within_range(found: list[_Found]) -> list[_Found]:
    """Drop the periodic families from which the roots in the statement's range are then picked."""
    plain = [
        one for one in found if not any(is_periodic(v.expression) for v in flattened(one.values))
    ]
    return plain if plain and plain[-1] is found[-1] else found


def _is_discussed(passage: Passage, last: Claim) -> bool:
    """Tell whether words follow the roots that may rule one out in a way that was not read."""
    later = passage.lexemes[passage.lexemes_in(last.span).stop :]
    return any(word.roles & _MAY_RULE_OUT for word in later)


def unknowns_of(statement: Statement) -> frozenset[str]:
    """Give the letters of the statement's equations."""
    return frozenset(
        name
        for claim in statement.claims
        if Relation.EQUAL in claim.relations
        for side in claim.sides
        for name in side.variables()
    )


def _marked_claims(passage: Passage, claims: tuple[Claim, ...]) -> list[Claim]:
    """Give the claims after the last "Answer:", and the lines of values that go on from it."""
    for region in marked_regions(passage):
        start, end = passage.span(region)
        marked = [one for one in claims if one.span[0] < end and start < one.span[1]]
        for claim in claims if marked else ():
            if claim.span[0] < end:
                continue
            gap = passage.lexemes_in((marked[-1].span[1], claim.span[0]))
            words = [passage.lexemes[i] for i in gap if passage.lexemes[i].kind == WORD]
            if claim.in_prose or any(word.roles.isdisjoint(_LINKS) for word in words):
                break
            marked.append(claim)
        if marked:
            return marked
    return []


class _Gatherer:
    def __init__(self, passage: Passage, unknowns: frozenset[str], is_marked: bool) -> None:
        self._passage = passage
        self._unknowns = unknowns
        self._is_marked = is_marked
        self._found: list[_Found] = []
        self._rejected: list[Value] = []
        self._strays: list[Value] = []
        self._name: str | None = None
        """What the last value was given for, if a bare value may go on from it."""
        self._is_drawn = False
        self._is_solving = False
        """Whether an equation has been written since the last solution."""

    def gather(self, claims: list[Claim] | tuple[Claim, ...]) -> _Gathered:
        previous = None
        for claim in claims:
            self._read(claim, previous)
            previous = claim
        known = [
            *self._rejected,
            *flattened([one for found in self._found for one in found.values]),
        ]
        is_open = any(all(_are_two(stray, one) for one in known) for stray in self._strays)
        return _Gathered(self._found, self._rejected, is_open)

    def _read(self, claim: Claim, previous: Claim | None) -> None:
        roles, is_linked = self._lead_in(claim, previous)
        self._is_drawn = "so" in roles
        if "correction" in roles:
            self._found.clear()
        value = self._value(claim)
        name, self._name = (self._name if is_linked else None), None
        if claim.relations == (Relation.UNEQUAL,) and self._found:
            self._exclude(*claim.sides)
        elif value is None:
            self._is_solving |= bool(claim.relations) and bool(claim.sides[0].variables())
        elif value.form is Form.WORDS:
            self._read_emptiness(claim, value, previous)
        elif claim.relations or (name is not None and value.form is not Form.TUPLE):
            self._name = value.name if claim.relations else name
            self._offer(claim, replace(value, name=self._name or ""), opens_list=False)
        elif self._opens_list(claim, value, roles):
            self._name = ""
            self._offer(claim, value, opens_list=True)
        elif Purpose.REJECTED in claim.purposes:
            self._rejected.append(value)
        elif claim.purposes.isdisjoint(_ASIDE) and "because" not in roles:
            self._strays.append(value)

    def _lead_in(self, claim: Claim, previous: Claim | None) -> tuple[set[str], bool]:
        """Give the roles of the words before a claim, and whether they only link it to the last."""
        gap = self._passage.lexemes_in((previous.span[1] if previous else 0, claim.span[0]))
        words = [one for one in self._passage.lexemes[gap.start : gap.stop] if one.kind == WORD]
        is_linked = claim.joint not in (Joint.NEW_LINE, Joint.IMPLIES) and all(
            word.roles & _LINKS for word in words
        )
        return {role for word in words[-_CUE_REACH:] for role in word.roles}, is_linked

    def _value(self, claim: Claim) -> Value | None:
        """Give the value of `x = 3`, `3 = x` or a lone `3`; None for any other claim."""
        if claim.sides[-1].op is Op.EMPTY_SET:
            return no_solution(claim.span)
        place = self._passage.lexemes_in(claim.span)
        counts_roots = "roots" in at(self._passage.lexemes, place.stop).roles and claim.in_prose
        is_remark = (
            not claim.relations
            and claim.sides[0].value is not None
            and self._passage.text[claim.span[0]] == "("
            and self._name is not None
        )
        if not _EQUALITIES.issuperset(claim.relations) or counts_roots or is_remark:
            return None
        mentions = find_mentions(self._passage, self._passage.with_whole_runs(place), Form.LIST)
        value = mentions[0].value if len(mentions) == 1 else None
        if value is None or not _is_solution(value):
            return None
        is_named = bool(value.name) or claim.sides[0].op is Op.TUPLE
        return value if is_named or not claim.relations else None

    def _opens_list(self, claim: Claim, value: Value, roles: set[str]) -> bool:
        if value.expression is not None and is_unworked(value.expression):
            return False
        place = self._passage.lexemes_in(claim.span)
        before, after = (at(self._passage.lexemes, i) for i in (place.start - 1, place.stop))
        if "instead" in before.roles or is_bound(self._passage.lexemes, place.start):
            return False
        if before.text == ":" and not (self._is_marked or "roots" in roles):
            return False
        is_told = "roots" in roles and "not" not in roles and before.kind != NUMBER
        is_alone = not claim.in_prose and claim.joint in (Joint.NEW_LINE, Joint.IMPLIES)
        is_said = self._is_marked and "because" not in roles and not after.meaning.operator
        return is_told or is_alone or is_said or value.form is Form.TUPLE

    def _offer(self, claim: Claim, value: Value, opens_list: bool) -> None:
        if value.name and base_name(value.name) not in self._unknowns | {"x"}:
            self._is_solving = True
        elif Purpose.REJECTED in claim.purposes:
            self._rejected += flattened([value])
        elif claim.purposes.isdisjoint(_ASIDE) and not self._is_tried(claim):
            if self._found and self._found[-1].values[0].form is Form.WORDS:
                self._found.pop()
            self._found.append(_Found(claim, [value], opens_list, self._is_drawn))
            self._strays.clear()
            self._is_solving = False

    def _exclude(self, name: Expr, value: Expr) -> None:
        """Take the `x ≠ 2` after `x = ±2` for a rejection."""
        if name.op is Op.VAR and value.value is not None:
            self._rejected.append(replace(number(value.value, value.span), name=name.name))

    def _is_tried(self, claim: Claim) -> bool:
        """Tell whether it only heads a check: `x = 2: 4 - 10 + 6 = 0`."""
        after = at(self._passage.lexemes, self._passage.lexemes_in(claim.span).stop)
        return after.text == ":" and bool(self._found) and len(self._unknowns) == 1

    def _read_emptiness(self, claim: Claim, value: Value, previous: Claim | None) -> None:
        """Take "no roots" for the conclusion, unless it speaks of one case among others."""
        is_about_value = previous is not None and Purpose.REJECTED in previous.purposes
        is_beside = is_about_value and previous is not None and previous.sentence == claim.sentence
        if not self._found or not (self._is_solving or is_beside):
            self._found[:] = [_Found(claim, [value])]
            self._strays.clear()


def _is_solution(value: Value) -> bool:
    if value.form in (Form.LIST, Form.TUPLE):
        return all(map(_is_solution, value.items))
    formula = value.expression
    if value.form is Form.EXPRESSION and formula is not None:
        return is_periodic(formula) or not formula.variables()
    return value.form is Form.NUMBER


def _final(found: list[_Found]) -> list[_Found]:
    """Drop what later claims work out, sum up or choose from."""
    found = [one for place, one in enumerate(found) if not _is_worked_out(one, found[place + 1 :])]
    start = len(found)
    while start and not found[start - 1].values[0].name:
        start -= 1
    if any(one.opens_list for one in found[start:]):
        return found[start:]
    start = len(found)
    while start > 1 and _repeats(found[start - 1], found[: start - 1]):
        start -= 1
        if found[start].is_drawn:
            break
    is_one_unknown = len({base_name(one.values[0].name) for one in found}) == 1
    return (found[start:] if is_one_unknown else []) or found


def _is_worked_out(one: _Found, later: list[_Found]) -> bool:
    """Tell whether it is the `x = (5 ± 1)/2` or the `x = 6/2` of a later `x = 3`."""
    name, formula = one.values[0].name, one.claim.sides[-1]
    is_open = is_unworked(formula) or not all(value.reduced for value in flattened(one.values))
    return is_open and any(
        name in (other.values[0].name, base_name(other.values[0].name))
        and other.claim.joint is not Joint.OR
        and not is_unworked(other.claim.sides[-1])
        for other in later
    )


def _repeats(one: _Found, earlier: list[_Found]) -> bool:
    known = flattened([value for found in earlier for value in found.values])
    return all(
        any(not _are_two(value, other) for other in known) for value in flattened(one.values)
    )


def _are_two(first: Value, second: Value) -> bool:
    names = base_name(first.name), base_name(second.name)
    return (all(names) and names[0] != names[1]) or _is_apart(first, second)


def _is_apart(first: Value, second: Value) -> bool:
    """Tell two roots apart. A whole number is no rounding of `1/3`, as `0.33` is."""
    is_whole = "whole" in (first.notation, second.notation) and first.unit == second.unit
    is_plain = not (first.items or second.items) and (is_whole or first.notation == second.notation)
    if is_plain and first.number is not None and second.number is not None:
        return not same(first.number, second.number)
    return differ(replace(first, noun=""), replace(second, noun=""))


def _answer(values: list[Value], how: Explicitness, is_system: bool) -> Answer:
    is_guessed = False
    named = [value for value in values if value.name]
    if is_system and named and all(value.form is not Form.TUPLE for value in values):
        values, is_guessed = _points(named)
    distinct: list[Value] = []
    for value in values:
        place = next((i for i, other in enumerate(distinct) if not _are_two(value, other)), None)
        if place is None:
            distinct.append(value)
        else:  # The later spelling is the answer, and the earlier may be the exact one.
            distinct[place] = replace(value, twins=(*value.twins, distinct[place]))
    if len(distinct) == 1:
        return Answer(distinct[0], how)
    roots = replace(collection(Form.LIST, distinct), notation=ROOTS)
    return Answer(roots, how, doubtful=is_guessed)


def _points(values: list[Value]) -> tuple[list[Value], bool]:
    """Pair the values of a system's unknowns. Also tell whether their order had to be guessed."""
    count = len({base_name(value.name) for value in values})
    if count == 1 or any(value.name != base_name(value.name) for value in values):
        return paired(values), False
    rows: list[dict[str, Value]] = [{}]
    passed = []
    for value in values:
        if len(rows[-1]) == count:
            rows.append({})
        passed += [rows[-1][value.name]] if value.name in rows[-1] else []
        rows[-1][value.name] = value
    full = [row for row in rows if len(row) == count]
    kept = [value for row in full for value in row.values()]
    spare = passed + [value for row in rows[len(full) :] for value in row.values()]
    if any(all(_are_two(value, other) for other in kept) for value in spare):
        return paired(values), True
    return [collection(Form.TUPLE, [row[name] for name in sorted(row)]) for row in full], False
