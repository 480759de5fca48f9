"""A bounded search for the calculation that takes a statement's numbers to its answer.

Almost any small answer can be reached somehow. So each calculation that fits is weighed by how
likely it was beforehand, against the others and against the chance that none of them is the one.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, permutations
from typing import NamedTuple

from evaluator.calculation.formulas import by_formulas, counts, names_a_subject
from evaluator.calculation.shapes import exact_key, shape_of
from evaluator.calculation.terms import Guise, Term, guises, join, with_givens
from evaluator.reading import read_statement
from evaluator.story.quantities import Given, Story
from evaluator.story.relevance import asks_for_another_thing, intricacy, relevance
from evaluator.tuning import calculation as tuning

MOST_NUMBERS = 7
"""A statement with more is not searched."""

_MOST_OPERANDS = 5
_MOST_TRIALS = 60_000


class SearchTarget(NamedTuple):
    value: Fraction
    tolerance: Fraction = Fraction(0)
    """Half of the last place, for an answer that may have been rounded."""


@dataclass(frozen=True, slots=True)
class FoundTerm:
    term: Term
    confidence: float
    """The chance that this is the calculation meant."""
    unused: tuple[float, ...]
    """For each given, the chance that it plays no part."""


class _Way(NamedTuple):
    """A leaf, or an operation on two ways. Floats are quick; a hit is checked exactly."""

    weight: float
    leaf: Term | None
    op: str = ""
    args: tuple["_Way", ...] = ()


_Slots = tuple[int, ...]


def search(story: Story, target: SearchTarget) -> FoundTerm | None:
    """Find the likeliest calculation that gives the target, if the statement is small enough."""
    values = [target.value, *(given.value for given in story.givens)]
    if not 1 <= len(story.givens) <= MOST_NUMBERS or any(not 0 <= v < 10**15 for v in values):
        return None
    if names_a_subject(story) and "ways" not in story.asked_cues:
        named = by_formulas(story, *target)
        return (
            FoundTerm(named[0].term, tuning.BY_FORMULA, (0.0,) * len(story.givens))
            if named
            else None
        )
    hits, elsewhere = _Search(story, target).run()
    return _likeliest(hits, elsewhere, story) if hits else None


def _likeliest(hits: list[tuple[float, Term]], elsewhere: float, story: Story) -> FoundTerm:
    """Choose among weighed calculations. `elsewhere` weighs those beyond the search."""
    heeded = [_heeds_question(term, story) for _, term in hits]
    if any(heeded):
        hits = [
            (w if h else w * tuning.QUESTION_IGNORED, t)
            for (w, t), h in zip(hits, heeded, strict=True)
        ]
    # In an intricate story even a lone hit is often a coincidence of round numbers.
    total = (elsewhere + sum(weight for weight, _ in hits)) * (1 + intricacy(story) / 2)
    _, term = max(hits, key=lambda hit: hit[0])
    # Which of two equal numbers is used makes no difference.
    used = [(w, {story.givens[index].value for index in t.givens()}) for w, t in hits]
    identity = _identity(term, story)
    alike = sum(w for w, t in hits if _identity(t, story) == identity)
    unused = (sum(w for w, those in used if g.value not in those) / total for g in story.givens)
    # The weights are rough, so a rival that also fits is given the benefit of the doubt.
    rivals = sum(w for w, _ in hits) - alike
    return FoundTerm(term, alike / (total + rivals), tuple(unused))


def _heeds_question(term: Term, story: Story) -> bool:
    """Whether it uses a number of each thing that the question names."""
    named = story.asked & {word for given in story.givens for word in given.clause}
    return not named.difference(*(story.givens[index].clause for index in term.givens()))


def _identity(term: Term, story: Story) -> object:
    """Give what calculations share if they agree on other numbers too, as `2a` and `a + a` do."""
    nudged = {g.index: replace(g, value=g.value + 1 / (101 + g.value)) for g in story.givens}
    other = with_givens(term, nudged)
    return other.value if other else exact_key(shape_of(term))


class _Search:
    def __init__(self, story: Story, target: SearchTarget) -> None:
        self.story, self.target = story, target
        self.goal = float(target.value)
        self.intricacy = intricacy(story)
        # It is plain stories that are padded with a number to be ignored.
        self.chances = [1 - (1 - chance) * (1 - self.intricacy) for chance in relevance(story)]
        self.whole = all(
            v.denominator == 1 for v in (target.value, *(g.value for g in story.givens))
        )
        self.whole &= not any(given.percent or given.money for given in story.givens)
        self.converts = asks_for_another_thing(story)
        scales = bool(story.cues & {"rate", "times", "share"}) or self.converts or not self.whole
        scaling = tuning.SCALING * (1 if scales else tuning.UNCUED)
        self.ops = {"+": tuning.ADDING, "-": tuning.ADDING, "*": scaling, "/": scaling}
        self.tables: dict[_Slots, dict[float, _Way]] = {}
        for given in story.givens:
            leaves = {
                float(value): _Way(weight, Term("num", value, (), given.index, guise))
                for guise, value in guises(given).items()
                if (weight := _guise_weight(guise, given.percent)) and value > 0
            }
            self.tables[given.index,] = leaves
        self.constants = []
        for slot, constant in enumerate(self._constants(), len(story.givens)):
            self.tables[slot,] = {float(constant): _Way(1, Term("num", constant))}
            self.constants.append(slot)
        self.trials = 0

    def run(self) -> tuple[list[tuple[float, Term]], float]:
        # Round numbers reach a round answer in many ways; 37 and 58 seldom do so by chance.
        awkward = min(sum(_is_awkward(given.value) for given in self.story.givens), 2)
        beyond = (
            self.intricacy
            / (1 - self.intricacy)
            * tuning.BEYOND
            * tuning.PER_AWKWARD_NUMBER**awkward
        )
        elsewhere = beyond / (10 + 2 * self.goal * min(self.target.value.denominator, 100))
        counting = "ways" in self.story.asked_cues
        hits = list(self._counts()) if counting else []
        total = elsewhere + sum(weight for weight, _ in hits)
        for prior, slots in sorted(self._choices(), reverse=True):
            ceiling = prior * max(self.ops.values()) ** (len(slots) - 1)
            if ceiling < tuning.NEGLIGIBLE * total or self.trials > _MOST_TRIALS:
                continue
            for weight, term in self._hits(slots):
                if not counting or all(node.op in ("num", "*") for node in term.walk()):
                    hits.append((prior * weight, term))
                    total += prior * weight
        return hits, elsewhere * (10 if counting else 1)

    def _constants(self) -> list[Fraction]:
        """List the constants that the statement's own units call for."""
        statement = read_statement(self.story.text)
        named = [statement.asked_unit, *(quantity.unit for quantity in statement.quantities)]
        units = {unit for unit in named if unit}
        ratios = (a.size / b.size for a, b in permutations(units, 2) if a.dimension == b.dimension)
        percent = [Fraction(100)] if any(unit.name == "%" for unit in units) else []
        return sorted({*percent, *(ratio for ratio in ratios if ratio > 1 == ratio.denominator)})

    def _chance(self, subset: _Slots) -> float:
        return math.prod(p if index in subset else 1 - p for index, p in enumerate(self.chances))

    def _choices(self) -> Iterator[tuple[float, _Slots]]:
        for size in range(1, _MOST_OPERANDS + 1):
            for subset in combinations(range(len(self.chances)), size):
                chance = self._chance(subset)
                if 2 < size < len(self.chances):
                    chance *= tuning.LONG_AND_PADDED
                if size > 3:
                    chance *= min(tuning.LONG_IN_PLAIN_STORY + 2 * self.intricacy, 1)
                yield chance * tuning.BRACKETING[size], subset
                if size + 1 < _MOST_OPERANDS:
                    chance *= tuning.BRACKETING[size + 1]
                    for slot in subset if size > 1 else ():
                        yield (
                            chance * max(tuning.REUSED, self.intricacy / 3),
                            tuple(sorted((*subset, slot))),
                        )
                    for slot in self.constants:
                        yield chance * tuning.CONSTANT, (*subset, slot)

    def _hits(self, slots: _Slots) -> Iterator[tuple[float, Term]]:
        best: dict[object, tuple[float, Term]] = {}
        for way in self._reaching(slots):
            term = _term(way)
            if term and (weight := way.weight * self._fitness(term)):
                kind = _identity(term, self.story)
                best[kind] = max(best.get(kind, (0, term)), (weight, term), key=lambda hit: hit[0])
        yield from best.values()
        if len(slots) == 2 and self.whole:
            for way in self._table(slots).values():
                for op in ("floor", "ceil") if way.op == "/" else ():
                    term = _term(way)
                    whole = term and term.value.denominator > 1 and join(op, term)
                    if whole and whole.value == self.target.value > 1:
                        yield self.ops["/"] * tuning.ROUNDED * tuning.NOT_WHOLE, whole

    def _reaching(self, slots: _Slots) -> Iterator[_Way]:
        if len(slots) == 1:
            yield from self.tables[slots].values()
            return
        if self.target.tolerance and len(slots) < _MOST_OPERANDS:
            slack = float(self.target.tolerance)
            table = self._table(slots)
            yield from (way for value, way in table.items() if abs(value - self.goal) <= slack)
            return
        for few, rest in _splits(slots):
            table, goal = self._table(rest), self.goal
            for a, first in self._table(few).items():
                self.trials += 1
                needs = [("+", goal - a), ("-", a - goal), ("*", goal / a)]
                needs += [("/", a / goal)] if goal else []
                for op, b in needs:
                    if second := table.get(round(b, 9)):
                        yield self._joined(op, first, second, goal)
                for op, b in (("-", goal + a), ("/", goal * a)):
                    if second := table.get(round(b, 9)):
                        yield self._joined(op, second, first, goal)

    def _table(self, slots: _Slots) -> dict[float, _Way]:
        """The likeliest way to each positive value that uses all these numbers."""
        if slots in self.tables:
            return self.tables[slots]
        table = self.tables[slots] = {}
        for few, rest in _splits(slots):
            others = self._table(rest).items()
            for a, first in self._table(few).items():
                self.trials += 5 * len(others)
                for b, second in others:
                    high, low = (first, second) if a >= b else (second, first)
                    for op, left, right, value in (
                        ("+", first, second, a + b),
                        ("-", high, low, abs(a - b)),
                        ("*", first, second, a * b),
                        ("/", first, second, a / b),
                        ("/", second, first, b / a),
                    ):
                        if (key := round(value, 9)) > 0:
                            way = self._joined(op, left, right, key)
                            if key not in table or table[key].weight < way.weight:
                                table[key] = way
        return table

    def _joined(self, op: str, left: _Way, right: _Way, value: float) -> _Way:
        weight = left.weight * right.weight * self.ops[op]
        return _Way(
            weight * (tuning.NOT_WHOLE if self.whole and value % 1 else 1), None, op, (left, right)
        )

    def _fitness(self, term: Term) -> float:
        """How well a calculation suits the question, or 0 if it misses the answer."""
        if abs(term.value - self.target.value) > self.target.tolerance:
            return 0
        # The 4 teachers are not the 4 buses.
        counted = self.story.givens[term.given].things if term.given is not None else None
        if counted is not None and counted.isdisjoint(self.story.asked_things):
            return 0
        fitness = self._fit_to_question(term)
        for node in term.walk():
            if node.op in ("+", "-") and len({self._money(arg) for arg in node.args} - {None}) > 1:
                fitness *= tuning.MISMATCHED
            pair = [self.story.givens[arg.given] for arg in node.args if arg.given is not None]
            if len(pair) == 2:
                fitness *= self._sense(node.op, *pair)
        return fitness

    def _fit_to_question(self, term: Term) -> float:
        """Weigh its operations against those that the question's words call for."""
        asked, ops = self.story.asked_cues, {node.op for node in term.walk()}
        compares, scales = bool(asked & {"more", "less"}), self.converts or "rate" in asked
        flaws = (
            (compares and "-" not in ops, tuning.UNCUED),
            (compares and (term.size > 3 or term.op != "-"), tuning.LONG_COMPARISON),
            ("total" in asked and term.op == "-", tuning.UNCUED),
            (scales and ops.isdisjoint(("*", "/")), tuning.RATE_UNUSED),
        )
        return math.prod(weight for applies, weight in flaws if applies)

    def _money(self, term: Term) -> int | None:
        """The power of money in it: 1 for a price, 0 for a count or one price over another."""
        if not term.args:
            return None if term.given is None else int(self.story.givens[term.given].money)
        powers = [self._money(arg) for arg in term.args]
        first, last = powers[0] or 0, powers[-1] or 0
        return {"*": first + last, "/": first - last}.get(term.op, powers[0])

    def _sense(self, op: str, one: Given, other: Given) -> float:
        """Weigh an operation on two givens: like is added to like, and multiplied by unlike."""
        if one is other and op in ("-", "/"):
            return 0
        both_named = one.things and other.things
        if op == "*":
            return tuning.LIKE_MULTIPLIED if both_named and one.things == other.things else 1
        if op == "/":
            return 1
        both_asked = one.things & self.story.asked and other.things & self.story.asked
        if both_named and not both_asked and one.things.isdisjoint(other.things):
            return tuning.OTHER_THING_ADDED
        return 1 if one.unit == other.unit else tuning.UNLIKE_ADDED

    def _counts(self) -> Iterator[tuple[float, Term]]:
        for term in counts(self.story, self.target.value):
            yield self._chance(tuple(term.givens())) * (1 if term.op == "/" else 0.1), term


def _is_awkward(value: Fraction) -> bool:
    """Whether it has a prime factor above 5, and is more than a small count."""
    return value > 10 and pow(30, 50, value.numerator) != 0


def _guise_weight(guise: Guise, percent: bool) -> float:
    if guise is Guise.PLAIN:
        return tuning.PLAIN_PERCENTAGE if percent else 1.0
    return tuning.GUISES.get(guise.value, 0)


def _splits(slots: _Slots) -> Iterator[tuple[_Slots, _Slots]]:
    places = range(len(slots))
    for size in range(1, len(slots) // 2 + 1):
        for few in combinations(places, size):
            if 2 * size < len(slots) or few[0] == 0:
                yield tuple(slots[i] for i in few), tuple(slots[i] for i in places if i not in few)


def _term(way: _Way) -> Term | None:
    args = [term for arg in way.args if (term := _term(arg))]
    return way.leaf or (join(way.op, *args) if len(args) == 2 else None)
