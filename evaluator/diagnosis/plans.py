"""Name a wrong plan: a calculation that is truly worked, but is not the one that is needed."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations, islice, permutations, product

import numpy as np

from evaluator.derivation import Derivation, amount
from evaluator.diagnosis import variants
from evaluator.diagnosis.backsolve import needed_value
from evaluator.diagnosis.casebook import Casebook
from evaluator.diagnosis.faulty_rules import FAULTY_PLANS, Where
from evaluator.diagnosis.likeness import look_alike, rounding_allowance
from evaluator.diagnosis.names import Diagnosis
from evaluator.diagnosis.patterns import node, places, replaced
from evaluator.diagnosis.replay import MAX_SIZE
from evaluator.diagnosis.variants import Variant
from evaluator.maths.evaluation import Values, real_value, sample
from evaluator.maths.expressions import alternatives, has, letters, number, size
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim
from evaluator.tuning.diagnosis import FORMULA_FACTORS, ROUNDED_KEY_SLACK, UNIT_FACTORS

_MOST_AMOUNTS = 6
_MOST_CHANGES = 150
_MOST_MODEL_STEPS = 8
_SWAPS = {
    Op.ADD: (Op.SUB, Op.MUL),
    Op.SUB: (Op.ADD, Op.DIV),
    Op.MUL: (Op.DIV, Op.ADD),
    Op.DIV: (Op.MUL, Op.SUB),
}


@dataclass(frozen=True)
class WrongWork:
    """A wrong solution with its problem, which decides what a change in a calculation means."""

    work: Derivation
    book: Casebook

    @cached_property
    def by_formula(self) -> bool:
        """Whether it applies school formulas, rather than following a plain story."""
        return bool(self.work.algebra.task) or self.book.turns_on_a_formula(self.work)

    @property
    def percentages(self) -> list[Fraction]:
        return [given.value for given in self.book.story.givens if given.percent]

    @cached_property
    def is_signed(self) -> bool:
        """Whether it is algebra or has negative numbers, so that a sign is no mere operation."""
        if self.work.algebra.task:
            return True
        claims = (*self.work.statement.claims, *self.work.reading.claims)
        return any(has(side, Op.NEG, Op.PLUS_MINUS) for claim in claims for side in claim.sides)

    @cached_property
    def has_measures(self) -> bool:
        """Whether the problem and the solution between them have two units of one kind."""
        statement = self.work.statement
        quantities = (*statement.quantities, *self.work.reading.numbers)
        answer = self.work.reading.answer
        units = {statement.asked_unit, answer and answer.value.unit, *(q.unit for q in quantities)}
        sizes = {(frozenset(dict(u.dimension)), u.size) for u in units if u and u.dimension}
        return any(
            one[0] & other[0] and one[1] != other[1] for one, other in combinations(sizes, 2)
        )

    def is_near(self, value: float | None, wanted: float) -> bool:
        """Whether a value is the wanted one, as nearly as a rounded key can show."""
        slack = ROUNDED_KEY_SLACK * abs(wanted) if self._may_be_rounded else 0
        return value is not None and abs(value - wanted) <= max(_allowance(wanted), slack)

    @cached_property
    def _may_be_rounded(self) -> bool:
        demands = self.work.statement.demands
        rounds = any(link.step and link.step.rounded for link in self.work.links)
        return rounds or demands.places is not None or bool(demands.nearest or demands.figures)


def by_mending(
    calculation: Expr, wanted: Collection[float], wrong: WrongWork
) -> Collection[Diagnosis]:
    """Find the mistakes whose undoing makes a pupil's calculation give a value that is wanted."""
    if size(calculation) > MAX_SIZE or not wanted:
        return ()
    tree = alternatives(calculation)[0]
    regrouped = (
        variant
        for variant in variants.by_faulty_rules(tree, Where.NUMBERS)
        if variant[0] is Diagnosis.ORDER_OF_OPERATIONS and not has(tree, Op.POW)
    )
    kinds = _changes(tree, wrong)
    kinds.insert(3, regrouped)
    # In a formula, a number that no line has shown is more often worked out in the head.
    kinds.insert(3 if wrong.by_formula else 0, _recopied(tree, wrong))
    return _first_fitting(wanted, wrong, *kinds)


def by_its_size(wrong: WrongWork) -> Collection[Diagnosis]:
    """Name a wrong unit, where a result is the key but for a factor that converts one."""
    results = {link.value for link in wrong.work.links[-_MOST_MODEL_STEPS:] if link.value}
    if not wrong.has_measures or not wrong.work.number:
        return ()
    ending = [v for v in results if abs(v - wrong.work.number) <= max(0.5, 0.01 * abs(v))]
    scaled = (v * f for v in ending for factor in UNIT_FACTORS for f in (factor, 1 / factor))
    is_key = any(wrong.is_near(value, key) for value in scaled for key in wrong.book.answers)
    return [Diagnosis.UNIT] if is_key else ()


def heeding_the_formula(
    names: Collection[Diagnosis], claim: Claim | None, wrong: WrongWork
) -> Collection[Diagnosis]:
    """Blame the formula itself, where a chain quotes one in letters that is wrong or unknown."""
    is_unexplained = set(names) <= {Diagnosis.SIGN, Diagnosis.WRONG_OPERATION}
    is_worked_out = claim and not claim.sides[0].args and claim.sides[-1].value is not None
    sides = claim.sides[1:-1] if claim and is_worked_out else ()
    quoted = [side for side in sides if side.args and letters(side)]
    is_misapplied = Diagnosis.WRONG_OPERATION in names
    if is_unexplained and quoted and (is_misapplied or not wrong.book.knows_formula(quoted[0])):
        return [Diagnosis.WRONG_FORMULA]
    return names


def by_marring(wrong: WrongWork) -> Collection[Diagnosis]:
    """Find the mistakes that turn the first correct solution's answer into the pupil's."""
    work, models = wrong.work, wrong.book.ways.models
    # With more working than this, the mistake is in the pupil's own steps, which go another way.
    is_brief = sum(link.calculated for link in work.links) <= 1
    if not (models and is_brief) or work.number is None or models[0].number is None:
        return ()
    route, names = models[0].route[::-1][:_MOST_MODEL_STEPS], set[Diagnosis]()
    for at, link in enumerate(route):
        if link.formula and link.value is not None and size(link.formula) <= MAX_SIZE:
            marred = needed_value(link.value, route[at + 1 :], models[0].number, work.number)
            if marred is not None:
                faulty = variants.by_faulty_rules(link.formula, Where.NUMBERS)
                names.update(
                    _first_fitting([marred], wrong, faulty, *_changes(link.formula, wrong))
                )
    return names


def by_known_plan(wrong: WrongWork) -> Collection[Diagnosis]:
    """Find the well-known wrong plans that give the pupil's answer in place of the key."""
    found, right = wrong.work.number, min(wrong.book.answers, default=None)
    if found is None or right is None:
        return ()
    givens = wrong.book.setting.givens
    converted = (n.value for n in wrong.work.reading.numbers if amount(n.value) in givens.converted)
    stated = (given.value for given in wrong.book.story.givens if not given.percent)
    amounts = [float(value) for value in (*stated, *set(converted))][:_MOST_AMOUNTS]
    shares = [float(value) / 100 for value in wrong.percentages[:_MOST_AMOUNTS]]
    is_percent = "percent" in wrong.work.statement.topics
    return {
        name
        for name, answers in _faulty_answers(tuple(amounts), tuple(shares), right, is_percent)
        if (abs(answers - abs(found)) <= _allowance(found)).any()
    }


@lru_cache(maxsize=64)
def _faulty_answers(
    amounts: tuple[float, ...], shares: tuple[float, ...], right: float, is_percent: bool
) -> list[tuple[Diagnosis, Values]]:
    """Work out what each wrong plan gives, on the numbers for which its right one gives the key."""
    found, tables = [], dict[frozenset[str], dict[str, Values]]()
    for plan in FAULTY_PLANS:
        if is_percent == (plan.name is Diagnosis.PERCENT_BASE):
            names = plan.right.variables() | plan.wrong.variables()
            if names not in tables:
                tables[names] = _assignments(names, amounts, shares)
            if columns := tables[names]:
                fits = abs(abs(sample(plan.right, columns)) - abs(right)) <= _allowance(right)
                if fits.any():
                    found.append((plan.name, abs(sample(plan.wrong, columns))[fits]))
    return found


def _assignments(
    names: frozenset[str], amounts: Sequence[float], shares: Sequence[float]
) -> dict[str, Values]:
    """Give a plan's letters every choice of the story's numbers, as one column for each letter."""
    of_shares, of_amounts = sorted(names & {"p", "q"}), sorted(names - {"p", "q"})
    pairs = {*permutations(shares, len(of_shares)), *((s,) * len(of_shares) for s in shares)}
    rows = [
        (*chosen, *(sign * share for sign, share in zip(signs, pair, strict=True)))
        for chosen in permutations(amounts, len(of_amounts))
        for pair in pairs
        for signs in product((1, -1), repeat=len(of_shares))
    ]
    return dict(zip((*of_amounts, *of_shares), np.array(rows).T, strict=True)) if rows else {}


def _first_fitting(
    wanted: Collection[float], wrong: WrongWork, *kinds: Iterable[Variant]
) -> set[Diagnosis]:
    """Try each kind of change in turn, and name those of the first kind that gives a value."""
    for kind in kinds:
        values = ((name, real_value(tree)) for name, tree in islice(kind, _MOST_CHANGES))
        if names := {name for name, v in values if any(wrong.is_near(v, each) for each in wanted)}:
            return names
    return set()


def _allowance(value: float) -> float:
    # A value that was found by working backwards keeps three decimal places.
    return (
        max(rounding_allowance(value), 6e-4 if value % 1 else 1e-9) if math.isfinite(value) else 0
    )


def _recopied(tree: Expr, wrong: WrongWork) -> Iterator[Variant]:
    """Put a number of the statement, or an earlier result, for a like one that is neither."""
    givens, work = wrong.book.setting.givens, wrong.work
    earlier = [link for link in work.links if link.calculated and link.span[1] <= tree.span[0]]
    results = {link.value for link in earlier if link.value is not None}
    known = {*givens.forms, *givens.converted, *results}
    written = {value for _, value in variants.literals(tree)}
    foreign = {value for value in written if amount(value) not in known and value > 2}
    sources = {Fraction(str(value)) for value in (*givens.bits, *results) if math.isfinite(value)}
    for before, after, variant in variants.with_a_number_changed(tree, foreign, sources - written):
        if look_alike(before, after) and before / (after or 1) not in (10, Fraction(1, 10)):
            yield Diagnosis.MISCOPIED, variant


def _changes(tree: Expr, wrong: WrongWork) -> list[Iterator[Variant]]:
    """List the kinds of change that are their own inverses, the most telling first."""
    if wrong.by_formula:
        flip = Diagnosis.SIGN if wrong.is_signed else Diagnosis.WRONG_FORMULA
        flips = ((flip, variant) for variant in variants.with_a_sign_changed(tree))
        return [
            _in_another_unit(tree, wrong),
            _of_another_base(tree, wrong),
            flips,
            _misremembered(tree),
            ((Diagnosis.WRONG_FORMULA, variant) for _, variant in _swapped(tree, wrong)),
        ]
    return [_in_another_unit(tree, wrong), _of_another_base(tree, wrong), _swapped(tree, wrong)]


def _scaled(tree: Expr, factors: Iterable[int]) -> Iterator[Expr]:
    """Multiply and divide the whole, and each number of it, by each factor."""
    parts = [(path, part) for path, part in places(tree) if not path or part.op == Op.NUM]
    for (path, part), factor, op in product(parts, factors, (Op.MUL, Op.DIV)):
        yield replaced(tree, path, node(op, part, number(factor)))


def _in_another_unit(tree: Expr, wrong: WrongWork) -> Iterator[Variant]:
    if wrong.has_measures:
        yield from ((Diagnosis.UNIT, variant) for variant in _scaled(tree, UNIT_FACTORS))
        hour = [Fraction(100), Fraction(60)]
        for _, _, variant in variants.with_a_number_changed(tree, hour, hour):
            yield Diagnosis.UNIT, variant
        # An hour and 12 minutes may have been written as 1.12.
        for path, value in variants.literals(tree):
            if value % 1:
                yield (
                    Diagnosis.UNIT,
                    replaced(tree, path, number(value // 1 + value % 1 * 100 / 60)),
                )


def _of_another_base(tree: Expr, wrong: WrongWork) -> Iterator[Variant]:
    """Take a percentage of another amount that the solution knows."""
    forms = {f for p in wrong.percentages for f in (p, p / 100, 1 + p / 100, 1 - p / 100)}
    written = {value for _, value in variants.literals(tree)}
    if written & forms:
        amounts = {g.value for g in wrong.book.story.givens if not g.percent}
        amounts |= {Fraction(str(v)) for v in wrong.book.ways.results if math.isfinite(v)}
        for _, _, variant in variants.with_a_number_changed(
            tree, (written & amounts) - forms, amounts
        ):
            yield Diagnosis.PERCENT_BASE, variant


def _swapped(tree: Expr, wrong: WrongWork) -> Iterator[Variant]:
    """Put another of the four operations in each place."""
    for path, part in places(tree):
        for op in _SWAPS.get(Op(part.op), ()):
            is_sign = wrong.is_signed and {op, part.op} == {Op.ADD, Op.SUB}
            name = Diagnosis.SIGN if is_sign else Diagnosis.WRONG_OPERATION
            yield name, replaced(tree, path, node(op, *part.args))
            if op in (Op.SUB, Op.DIV) and not is_sign:
                yield name, replaced(tree, path, node(op, *part.args[::-1]))


def _misremembered(tree: Expr) -> Iterator[Variant]:
    """Change a formula's constant, its power, a count of terms, or one of its operations."""
    changed = list(_scaled(tree, FORMULA_FACTORS))
    for path, part in places(tree):
        if part.op == Op.NUM and part.value is not None:
            others = (part.value + 1, part.value - 1) if part.value.denominator == 1 else ()
            changed += (replaced(tree, path, number(value)) for value in others)
            changed.append(replaced(tree, path, node(Op.POW, part, number(2))))
        elif part.op in (Op.POW, Op.ROOT):
            changed.append(replaced(tree, path, part.args[0]))
    changed.append(node(Op.ROOT, tree, number(2)))
    return ((Diagnosis.WRONG_FORMULA, variant) for variant in changed)
