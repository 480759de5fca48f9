"""An equation, with the other forms into which the known moves turn it."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product
from typing import NamedTuple

from evaluator.formal.conditions import difference_of
from evaluator.formal.model import Condition, Move
from evaluator.maths import expressions as trees
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import (
    ONE,
    TRIGONOMETRIC,
    TWO,
    ZERO,
    branch,
    has,
    letters,
    number,
    signed_terms,
    signed_total,
)
from evaluator.maths.polynomials import Polynomial, as_quotient, simple_roots, without_roots_of
from evaluator.maths.printing import render
from evaluator.maths.tree import Expr, Op

MAX_PARTS = 3
"""The most roots or moduli in one equation for which every way of removing them is tried."""
MAX_MULTIPLIERS = 8

_RATIONAL = frozenset({Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.NEG, Op.PERCENT, Op.VAR})
_ATOMS = frozenset({*TRIGONOMETRIC, Op.LOG, Op.LN, Op.EXP, Op.ROOT, Op.ABS})


class ZeroForm(NamedTuple):
    """What is zero after a move."""

    move: Move
    difference: Expr


class Equation:
    """The two sides of a condition, whatever its relation. Each form is made when first needed."""

    def __init__(self, condition: Condition) -> None:
        self.left, _, self.right = condition
        self.difference = difference_of(condition)
        self.letters = letters(self.difference)

    @cached_property
    def terms(self) -> list[tuple[int, Expr]]:
        return signed_terms(self.difference)

    @cached_property
    def is_rational(self) -> bool:
        return is_rational(self.difference)

    @cached_property
    def consequences(self) -> list[ZeroForm]:
        """The forms that keep every solution."""
        squared = ZeroForm(Move.SQUARED, _difference_of_powers(self.left, self.right, TWO))
        if self.is_rational:
            return [squared] if self.right.value != 0 else []
        return [
            *(ZeroForm(Move.LOGS_DROPPED, tree) for tree in _without_logarithms(self.terms)),
            *(ZeroForm(Move.LOGS_TAKEN, tree) for tree in _logarithm_of(self.terms)),
            *(ZeroForm(Move.SQUARED, tree) for tree in _without_roots(self.terms)),
            squared,
        ]

    @cached_property
    def branches(self) -> list[ZeroForm]:
        """The forms that keep the solutions of one case."""
        return [
            *(ZeroForm(Move.ZERO_PRODUCT, tree) for tree in self.factors),
            *(ZeroForm(Move.CASE, tree) for tree in _without_moduli(self.difference)),
            *(ZeroForm(Move.ROOT_TAKEN, tree) for tree in _roots_taken(self.terms)),
        ]

    @cached_property
    def factors(self) -> list[Expr]:
        """The factors of a product that is set against zero, or those that every term shows."""
        if len(self.terms) > 1 and any(term.value is not None for _, term in self.terms):
            return []
        each = [{render(one): one for one in trees.factors(term)} for _, term in self.terms]
        shared = (
            [one for text, one in each[0].items() if all(text in own for own in each)]
            if each
            else []
        )
        return shared[:MAX_MULTIPLIERS]

    @cached_property
    def multipliers(self) -> list[Expr]:
        """What both sides may be multiplied by: denominators, and powers that are never zero."""
        found = {render(one): one for node in self.difference.walk() for one in _multipliers(node)}
        return list(found.values())[:MAX_MULTIPLIERS]

    @cached_property
    def atoms(self) -> list[Expr]:
        """What it may be a polynomial in: its letter, the square of that, `sin x`, `2^x`."""
        if len(self.letters) != 1:
            return []
        letter = trees.variable(min(self.letters))
        found = [letter, branch(Op.POW, letter, TWO)]
        for node in self.difference.walk():
            if node.value is None and node.op in _ATOMS:
                found.append(node)
            elif _is_exponential(node):
                found.append(branch(Op.POW, node.args[0], letter))
        return list({render(one): one for one in found}.values())[:MAX_MULTIPLIERS]

    @cached_property
    def quotient(self) -> tuple[Polynomial, Polynomial] | None:
        return as_quotient(self.difference) if len(self.letters) == 1 else None

    @cached_property
    def polynomial(self) -> Polynomial | None:
        """The monic polynomial with its solutions as simple roots, if it is rational."""
        if self.quotient is None:
            return None
        return without_roots_of(simple_roots(self.quotient[0]), self.quotient[1])


def is_rational(tree: Expr) -> bool:
    """Whether its letters meet only the four operations and whole powers."""
    nodes = [tree]
    for node in nodes:
        if node.value is None and node.op not in _RATIONAL:
            exponent = node.args[1].value if node.op == Op.POW else None
            if exponent is None or exponent.denominator > 1:
                return False
        nodes += node.args if node.value is None else ()
    return True


def isolated(difference: Expr, name: str) -> Expr:
    """Solve `difference = 0` for a letter in which it is linear."""
    at_zero, at_one = (trees.substitute(difference, {name: value}) for value in (ZERO, ONE))
    return branch(Op.DIV, at_zero, branch(Op.SUB, at_zero, at_one))


def _is_exponential(node: Expr) -> bool:
    return node.op == Op.POW and node.args[1].value is None


def _multipliers(node: Expr) -> list[Expr]:
    if node.value is not None:
        return []
    if node.op == Op.DIV:
        return trees.factors(node.args[1])
    if node.op in (Op.TAN, Op.COT):
        return [branch(op, node.args[0]) for op in (Op.SIN, Op.COS)]
    if node.op == Op.EXP or _is_exponential(node):
        return [node]
    return trees.factors(node) if node.op == Op.POW and (node.args[1].value or 0) < 0 else []


def _difference_of_powers(left: Expr, right: Expr, power: Expr) -> Expr:
    return branch(Op.SUB, branch(Op.POW, left, power), branch(Op.POW, right, power))


def _degree_of_root(term: Expr) -> int:
    """Give the power that frees a term of its root or modulus, or 0 if it has none."""
    for node in term.walk():
        if node.value is None and node.op in (Op.ROOT, Op.ABS):
            return int(node.args[-1].value or 2)
        exponent = node.args[1].value if node.op == Op.POW and node.value is None else None
        if exponent is not None and exponent.denominator > 1:
            return exponent.denominator
    return 0


def _without_roots(terms: list[tuple[int, Expr]]) -> Iterator[Expr]:
    """Put some of the roots on one side and all else on the other, and raise both to a power."""
    places = [place for place, (_, term) in enumerate(terms) if 1 < _degree_of_root(term) <= 6]
    for count in (1, 2) if len(places) <= MAX_PARTS else ():
        for chosen in combinations(places, count):
            left = signed_total(terms[place] for place in chosen)
            right = signed_total((-s, t) for at, (s, t) in enumerate(terms) if at not in chosen)
            yield _difference_of_powers(left, right, number(_degree_of_root(terms[chosen[0]][1])))


def _without_moduli(difference: Expr) -> Iterator[Expr]:
    moduli = [node for node in difference.walk() if node.op == Op.ABS and node.value is None]
    if not 0 < len(moduli) <= MAX_PARTS:
        return
    for choice in product((1, -1, 0), repeat=len(moduli)):
        # An inner modulus may be kept while an outer one is opened.
        if any(choice) and (0 not in choice or any(has(one.args[0], Op.ABS) for one in moduli)):
            yield _opened(difference, dict(zip(map(id, moduli), choice, strict=True)))


def _opened(node: Expr, signs: dict[int, int]) -> Expr:
    args = [_opened(arg, signs) for arg in node.args]
    if sign := signs.get(id(node)):
        return args[0] if sign > 0 else branch(Op.NEG, args[0])
    return trees.with_args(node, args)


def _roots_taken(terms: list[tuple[int, Expr]]) -> Iterator[Expr]:
    """Turn `A² = B²` and `Aⁿ = c` into `A = B` and `A = -B`."""
    constant = signed_total(term for term in terms if term[1].value is not None)
    powers = [(sign, term) for sign, term in terms if term.value is None]
    if not powers or any(term.op != Op.POW or term.args[1].value is None for _, term in powers):
        return
    (sign, first), degree = powers[0], powers[0][1].args[1]
    if len(powers) == 1:
        other = branch(Op.ROOT, branch(Op.MUL, number(-sign), constant), degree)
    elif len(powers) == 2 and constant.value == 0 and powers[1][1].args[1].value == degree.value:
        other = powers[1][1].args[0]
    else:
        return
    yield branch(Op.SUB, first.args[0], other)
    if (degree.value or 1) % 2 == 0:
        yield branch(Op.ADD, first.args[0], other)


def _logarithm_of(terms: list[tuple[int, Expr]]) -> Iterator[Expr]:
    """Take logarithms of `A = B`, where both are products and one has a letter in an exponent."""
    constant = signed_total(term for term in terms if term[1].value is not None)
    sides = [term for _, term in terms if term.value is None] + [constant] * bool(constant.value)
    is_exponential = any(
        node.op == Op.EXP or _is_exponential(node) for side in sides for node in side.walk()
    )
    if len(sides) == 2 and is_exponential:
        yield branch(Op.SUB, *(_spread_logarithm(side) for side in sides))


def _spread_logarithm(node: Expr) -> Expr:
    """Write the logarithm of a product term by term, so that no tiny power is ever formed."""
    if node.value is None and node.op in (Op.MUL, Op.DIV):
        return branch(Op.ADD if node.op == Op.MUL else Op.SUB, *map(_spread_logarithm, node.args))
    if node.value is None and node.op == Op.POW:
        return branch(Op.MUL, node.args[1], _spread_logarithm(node.args[0]))
    return node.args[0] if node.op == Op.EXP else branch(Op.LN, branch(Op.ABS, node))


def _without_logarithms(terms: list[tuple[int, Expr]]) -> Iterator[Expr]:
    """Turn a sum of logarithms and constants into an equation between products."""
    constant = signed_total(term for term in terms if term[1].value is not None)
    lettered = [(sign, term) for sign, term in terms if term.value is None]
    if len(lettered) == 1 and lettered[0][1].op == Op.LOG:
        (sign, (value, base)) = lettered[0][0], lettered[0][1].args
        yield branch(Op.SUB, value, branch(Op.POW, base, branch(Op.MUL, number(-sign), constant)))
        return
    logs = [log for sign, term in lettered if (log := _weighted_logarithm(sign, term))]
    if logs and len(logs) == len(lettered):
        yield _products(logs, constant)
    elif len(logs) == 1 and logs[0][2].op == Op.LOG:
        sign = next(sign for sign, term in lettered if term is logs[0][2])
        rest = signed_total((-sign * s, t) for s, t in terms if t is not logs[0][2])
        yield branch(Op.SUB, logs[0][1], branch(Op.POW, logs[0][2].args[1], rest))


def _weighted_logarithm(sign: int, term: Expr) -> tuple[float, Expr, Expr] | None:
    """Write a term as a weight times the natural logarithm of something, if it is that."""
    logs = [one for one in trees.operands(term, Op.MUL, Op.NEG) if one.value is None]
    log = logs[0].args[0] if logs[0].op == Op.DIV and logs[0].args[1].value else logs[0]
    if len(logs) != 1 or log.op not in (Op.LOG, Op.LN):
        return None
    at_two = trees.rewrite(term, lambda node: TWO if node is log.args[0] else None)
    weight = real_value(at_two)
    return (sign * weight / math.log(2), log.args[0], term) if weight else None


def _products(logs: list[tuple[float, Expr, Expr]], constant: Expr) -> Expr:
    unit = min(abs(weight) for weight, _, _ in logs)
    powers = [Fraction(weight / unit).limit_denominator(12) for weight, _, _ in logs]
    scale = math.lcm(*(power.denominator for power in powers))
    sides = [
        trees.product(
            branch(Op.POW, value, number(abs(power * scale)))
            for power, (_, value, _) in zip(powers, logs, strict=True)
            if power * sign > 0
        )
        for sign in (1, -1)
    ]
    exponent = max(min(-(real_value(constant) or 0) * scale / unit, 200), -200)
    return branch(Op.SUB, sides[0], branch(Op.MUL, number(Fraction(math.exp(exponent))), sides[1]))
