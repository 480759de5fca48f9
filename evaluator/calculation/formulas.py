"""Apply school formulas to a statement's numbers, in search of its answer.

The perimeter of a 6 by 3 garden is 18, and so is 6 · 3. Where a statement names its subject, that
subject's formulas are the calculations to expect.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, islice, permutations, product
from typing import NamedTuple

from evaluator.calculation.formula_file import (
    SchoolFormula,
    asked_kinds,
    formulas_for,
    implied_numbers,
    is_everyday,
    kind_of,
)
from evaluator.calculation.terms import Term, arrangements, join
from evaluator.calculation.varying import smooth_value
from evaluator.reading import Expr, Op, Unit, calculate, read_statement
from evaluator.story.quantities import Given, Story
from evaluator.tuning import calculation as tuning

_MOST_GIVENS = 7
_MOST_ROUNDS = 3
_MOST_TRIALS = 5000
_MOST_EVERYDAY_TRIALS = 400
_MOST_TRIALS_OF_ONE = 800
_MOST_DERIVED = 2
_LONGEST_PRODUCT = 8
_MOST_FOUND = 24
_WHOLE_NUMBER_OPS = (Op.GCD, Op.LCM, Op.MOD, Op.FACTORIAL, Op.COMBINATIONS, Op.ARRANGEMENTS)
_OPERATION_OF_CUE = {"divisor": Op.GCD, "multiple": Op.LCM, "remainder": Op.MOD}
_SUBJECT_CUES = frozenset(("advanced", "perimeter", "angle", "hypotenuse", *_OPERATION_OF_CUE))
_LENGTH, _AREA, _VOLUME = ((("length", power),) for power in (1, 2, 3))
_DIMENSIONS = {
    **dict.fromkeys(("length", "side", "height", "radius", "diagonal", "way"), _LENGTH),
    **dict.fromkeys(("perimeter", "circumference", "arc", "midline"), _LENGTH),
    **dict.fromkeys(("area", "surface"), _AREA),
    **dict.fromkeys(("time", "duration"), (("time", 1),)),
    "volume": _VOLUME,
    "speed": (("length", 1), ("time", -1)),
}
_FITS: Mapping[str, Callable[[Given], bool]] = {
    "angle": lambda given: given.unit in ("°", "") and 0 < given.value < 360,
    "percent": lambda given: given.percent,
    "probability": lambda given: 0 < given.value < 1,
    "place": lambda given: given.value.denominator == 1 and given.value > 0,
}


class Applied(NamedTuple):
    """A calculation that gives the answer, with the name of the last formula in it."""

    name: str
    term: Term


class _Found(NamedTuple):
    """A number of the statement, or what a formula makes of others. Floats are quick."""

    value: float
    used: frozenset[Fraction]
    leaf: Term | None = None
    formula: SchoolFormula | None = None
    inputs: tuple["_Found", ...] = ()


def names_a_subject(story: Story) -> bool:
    """Whether plain arithmetic that gives the answer is likely to do so by chance."""
    return bool(story.cues & _SUBJECT_CUES) or "mean" in story.asked_cues


def is_beside_the_subject(term: Term, story: Story) -> bool:
    """Whether it is the 18 − 12 that happens to give the greatest common divisor of the two."""
    needed = {op for cue, op in _OPERATION_OF_CUE.items() if cue in story.cues}
    return not needed <= {node.op for node in term.walk()}


def by_formulas(
    story: Story, answer: Fraction, tolerance: Fraction, unit: Unit | None = None
) -> list[Applied]:
    """Find the formulas that give the answer, which is in `unit`, from the most of the numbers."""
    formulas = formulas_for(story) if len(story.givens) <= _MOST_GIVENS else []
    if not formulas:
        return []
    found = _Application(story, formulas, {}).reaching(answer, tolerance, unit)
    sizes = {at: each.size for at, each in enumerate(_units(story)) if each and _is_measure(each)}
    size = unit.size if unit and _is_measure(unit) else Fraction(1)
    if not found and len({size, *sizes.values()}) > 1:
        found = _Application(story, formulas, sizes).reaching(answer * size, tolerance * size, unit)
    return found + [Applied(name, long) for name, term in found if (long := _written_out(term))]


def _written_out(term: Term) -> Term | None:
    """Write a small factorial as a pupil might: `5 · 4 · 3 · 2`."""
    if term.op != Op.FACTORIAL or not 2 < term.args[0].value <= _LONGEST_PRODUCT:
        return None
    every = term.args[0]
    total = join(Op.MUL, every, Term(Op.NUM, Fraction(2)))
    for step in range(1, int(every.value) - 2):
        factor = join(Op.SUB, every, Term(Op.NUM, Fraction(step)))
        total = total and factor and join(Op.MUL, total, factor)
    return total


def counts(story: Story, answer: Fraction) -> list[Term]:
    """Find those of the usual answers to "in how many ways?" that are right."""
    leaves = [Term(Op.NUM, g.value, (), g.index) for g in story.givens if g.value > 1]
    terms = [join(Op.FACTORIAL, leaf) for leaf in leaves]
    for n, k in permutations(leaves, 2):
        choices = (Op.COMBINATIONS, Op.ARRANGEMENTS) if n.value > k.value else ()
        terms += (join(op, n, k) for op in (*choices, Op.POW))
    for size in (2, 3, 4):
        for kinds in combinations(leaves, size):
            every = sum(kind.value for kind in kinds)
            terms += (arrangements(n, kinds) for n in leaves if n.value == every)
    return [term for term in terms if term and term.value == answer]


class _Application:
    """Applies every formula to all that is known, round after round."""

    def __init__(
        self, story: Story, formulas: Sequence[SchoolFormula], sizes: Mapping[int, Fraction]
    ) -> None:
        self._formulas = formulas
        self._amounts = [g for g in story.givens if g.unit or not g.spelled or g.value > 2]
        self._leaves = [(given, _leaf(given, sizes.get(given.index))) for given in story.givens]
        everyday = all(is_everyday(formula.name) for formula in formulas)
        self._most_trials = _MOST_EVERYDAY_TRIALS if everyday else _MOST_TRIALS
        self._asked = asked_kinds(story)
        self._stated = {given.value for given in self._amounts}
        self._pools: dict[str, list[_Found]] = {}
        for kind in {kind_of(name) for formula in formulas for name in formula.inputs}:
            self._pools[kind] = self._stated_as(kind, story)
        self._tried: set[tuple[object, ...]] = set()

    def reaching(self, answer: Fraction, tolerance: Fraction, unit: Unit | None) -> list[Applied]:
        if abs(answer) > 10**15:
            return []
        goal = float(answer)
        hits: list[_Found] = []
        for lap in range(_MOST_ROUNDS):
            results = [found for formula in self._formulas for found in self._apply(formula)]
            near = (found for found in results if _is_near(found.value, goal, float(tolerance)))
            hits += (found for found in near if self._answers_the_question(found, unit))
            if any(lap or found.used >= self._stated for found in hits):
                break
            for found in results:
                if found.formula and found.formula.gives in self._pools and _is_tidy(found.value):
                    self._pools[found.formula.gives].append(found)
        hits.sort(key=lambda found: -len(found.used))
        terms = ((found.formula, _term(found)) for found in hits[:_MOST_FOUND])
        return [Applied(formula.name, term) for formula, term in terms if formula and term]

    def _answers_the_question(self, found: _Found, unit: Unit | None) -> bool:
        """Whether it gives the kind of quantity that is asked for, from most of the numbers."""
        kind = found.formula.gives if found.formula else ""
        is_asked = _measures(kind, unit) and (not self._asked or kind in self._asked)
        if found.formula and is_everyday(found.formula.name):
            return is_asked and found.used >= self._stated
        return is_asked and (not self._stated or 2 * len(found.used) > len(self._stated))

    def _stated_as(self, kind: str, story: Story) -> list[_Found]:
        if kind in ("total", "count"):
            leaves = [found.leaf for given, found in self._leaves if given in self._amounts]
            total = _sum(leaves) if len(leaves) > 1 else None
            term = total and (total if kind == "total" else Term(Op.NUM, Fraction(len(leaves))))
            return [_Found(float(term.value), frozenset(self._stated), term)] if term else []
        fits = _FITS.get(kind, lambda given: given.unit not in ("°", "%"))
        pool = [
            found
            for (given, found), unit in zip(self._leaves, _units(story), strict=True)
            if given in self._amounts and fits(given) and _measures(kind, unit)
        ]
        if kind in ("place", "sides"):
            places = implied_numbers(story)[:_MOST_GIVENS]
            pool += (_Found(float(at), frozenset(), Term(Op.NUM, at)) for at in places)
        return pool

    def _apply(self, formula: SchoolFormula) -> Iterator[_Found]:
        pools = [self._pools[kind_of(name)] for name in formula.inputs]
        is_loose = is_everyday(formula.name)
        for inputs in islice(_distinct_choices(pools), _MOST_TRIALS_OF_ONE):
            trial = (formula.name, *map(id, inputs))
            if len(self._tried) > self._most_trials:
                return
            if trial in self._tried:
                continue
            self._tried.add(trial)
            if is_loose and _overlap(inputs):
                continue
            values = {name: one.value for name, one in zip(formula.inputs, inputs, strict=True)}
            value = _value(formula.tree, values)
            is_idle = any(math.isclose(value, one.value) for one in inputs if one.formula)
            if math.isfinite(value) and not is_idle and (value > 0 or formula.gives != "length"):
                used = frozenset().union(*(one.used for one in inputs))
                yield _Found(value, used, None, formula, inputs)


def _distinct_choices(pools: Sequence[Sequence[_Found]]) -> Iterator[tuple[_Found, ...]]:
    """Yield each choice of different inputs, those with the fewest derived ones first."""
    stated = [[each for each in pool if not each.formula] for pool in pools]
    derived = [[each for each in pool if each.formula] for pool in pools]
    places = range(len(pools))
    for count in range(min(len(pools), _MOST_DERIVED) + 1):
        for chosen in combinations(places, count):
            mixed = product(*((derived if at in chosen else stated)[at] for at in places))
            for inputs in islice(mixed, 60 * _MOST_TRIALS_OF_ONE):
                if len(set(map(id, inputs))) == len(inputs):
                    yield inputs


def _overlap(inputs: Sequence[_Found]) -> bool:
    """Whether a derived input rests on a number that another has, as in `24 : (24 : 2)`."""
    pairs = permutations(inputs, 2)
    return any(first.formula and first.used & second.used for first, second in pairs)


def _is_near(value: float, answer: float, tolerance: float) -> bool:
    """Whether a result is the answer, which may be rounded or be worked out with 3.14 for π."""
    if abs(value - answer) <= tolerance + 1e-9 * abs(answer):
        return True
    is_endless = abs(value * 1000 - round(value * 1000)) > 1e-6
    return is_endless and abs(value - answer) <= tuning.ROUNDED_KEY * abs(answer)


def _units(story: Story) -> list[Unit | None]:
    return [each.unit for each in read_statement(story.text).quantities if not each.ordinal]


def _measures(kind: str, unit: Unit | None) -> bool:
    """Whether a quantity of this kind may be in this unit."""
    return unit is None or _DIMENSIONS.get(kind, unit.dimension) == unit.dimension


def _is_measure(unit: Unit) -> bool:
    return any(base in ("length", "time", "mass") for base, _ in unit.dimension)


def _is_tidy(value: float) -> bool:
    """Whether a problem's setter might have meant it as a value on the way."""
    forms = (value * 3600, value * value * 36, value / math.pi * 36)
    return 0 < abs(value) < 1e9 and any(abs(form - round(form)) < 1e-6 for form in forms)


def _leaf(given: Given, size: Fraction | None) -> _Found:
    term = Term(Op.NUM, given.value, (), given.index)
    if size is not None and size != 1:
        term = join(Op.MUL, term, Term(Op.NUM, size)) or term
    value = float(term.value) if abs(term.value) < 10**15 else math.nan
    return _Found(value, frozenset({given.value}), term)


def _sum(terms: Sequence[Term | None]) -> Term | None:
    total = terms[0]
    for term in terms[1:]:
        total = total and term and join(Op.ADD, total, term)
    return total if total and abs(total.value) < 10**15 else None


def _value(tree: Expr, inputs: Mapping[str, float]) -> float:
    """Work out a formula. Counting needs whole numbers, where anything else may be smooth."""
    if tree.op not in _WHOLE_NUMBER_OPS:
        return smooth_value(tree, inputs)
    values = [smooth_value(arg, inputs) for arg in tree.args]
    whole = all(value.is_integer() and 0 <= value < 10**6 for value in values)
    exact = calculate(tree.op, *map(Fraction, values)) if whole else None
    return float(exact) if exact is not None and exact < 10**15 else math.nan


def _term(found: _Found) -> Term | None:
    if found.formula is None:
        return found.leaf
    inputs = dict(zip(found.formula.inputs, map(_term, found.inputs), strict=True))

    def filled(tree: Expr) -> Term | None:
        if not tree.args:
            return inputs[tree.name] if tree.value is None else Term(Op.NUM, tree.value)
        args = [term for arg in tree.args if (term := filled(arg))]
        return join(tree.op, *args) if len(args) == len(tree.args) else None

    return filled(found.formula.tree)
