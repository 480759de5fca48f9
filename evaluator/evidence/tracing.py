"""Trace each number of a solution to the statement, an earlier step or common knowledge."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, pairwise
from typing import NamedTuple

from evaluator.maths.tree import Expr
from evaluator.model import Span
from evaluator.reading import common_constants
from evaluator.reading.model import Quantity, Reading, Statement, Step, StepKind

# Bounds on the work that one text can cause.
_MOST_EVENTS = 200
_MOST_RECALLED = 30
_SHORTEST_LIST = 4
# Common knowledge about days and hours, but said in passing they are more often worked out.
_ALSO_RESULTS = (7, 24)
_CONVERSIONS = (100, 1000, Fraction(1, 100), Fraction(1, 1000))


def amount(value: Fraction) -> float:
    """A value as a dictionary key. Exact arithmetic is the reader's job; this only matches."""
    try:
        top, bottom = value.numerator, value.denominator
        return float(top) if bottom == 1 else round(top / bottom, 6)
    except OverflowError:
        return float("inf")


class Givens:
    """The statement's numbers. A set of them is a bit mask, with one bit for each value."""

    def __init__(self, statement: Statement) -> None:
        self.constants = frozenset(map(amount, common_constants(statement)))
        self.bits: dict[float, int] = {}
        quantities = [quantity for quantity in statement.quantities if not quantity.ordinal]
        for quantity in quantities:
            self.bits.setdefault(amount(quantity.value), 1 << len(self.bits))
        self.forms = dict(self.bits)
        for quantity in statement.quantities:
            for form in map(amount, _other_forms(quantity)):
                bit = self.bits.get(amount(quantity.value), 0)
                self.forms[form] = self.forms.get(form, 0) | bit
        # The top and bottom of 9/15 as it is written, which its value no longer shows.
        for token in statement.tokens:
            if token.kind == "number" and token.text.isdecimal():
                inside = (q for q in quantities if q.phrase[0] <= token.span[0] < q.phrase[1])
                if whole := next(inside, None):
                    self.forms.setdefault(float(token.text), self.bits[amount(whole.value)])
        self.converted = {
            amount(quantity.value * factor): self.bits[amount(quantity.value)]
            for quantity in quantities
            if quantity.unit and quantity.unit.dimension
            for factor in _CONVERSIONS
        }
        """What a measure comes to in a larger or a smaller unit."""
        self.listed = sum(self.bits[value] for value in _listed(quantities))
        """The digits of "from 1, 2, 3, 4, 5": things to arrange, and no amounts."""


def _listed(quantities: list[Quantity]) -> set[float]:
    listed: set[float] = set()
    for start in range(len(quantities) - _SHORTEST_LIST + 1):
        row = quantities[start : start + _SHORTEST_LIST]
        if all(
            b.value == a.value + 1 < 10 and b.span[0] - a.span[1] <= 2 for a, b in pairwise(row)
        ):
            listed.update(amount(one.value) for one in row)
    return listed


def _other_forms(quantity: Quantity) -> Iterator[Fraction]:
    value = quantity.value
    yield abs(value)
    if quantity.unit and quantity.unit.name == "%":
        yield from (value / 100, 1 + value / 100, 1 - value / 100)
    elif value.denominator != 1 and value.denominator <= 12:
        yield from (Fraction(value.numerator), Fraction(value.denominator))


class Operand(NamedTuple):
    value: float
    span: Span
    traced: bool


class Move(NamedTuple):
    """One calculation, equation or number stated in passing."""

    span: Span
    value: float | None
    """What it arrives at."""
    operands: tuple[Operand, ...] = ()
    parts: tuple[float, ...] = ()
    """The values of its sub-expressions."""
    step: Step | None = None
    traced: bool = True
    formula: Expr | None = None
    """What is calculated, when that is one expression of numbers alone."""

    @property
    def false(self) -> bool:
        return self.step is not None and self.step.holds is False

    @property
    def calculated(self) -> bool:
        return bool(self.operands)


@dataclass(frozen=True, slots=True)
class Trace:
    moves: tuple[Move, ...]
    reached: dict[float, Span]
    """Each value that the text has and the statement has not, where it first appears."""
    used: int
    """The givens that it mentions, or must have used in the head."""
    operated: dict[int, Span]
    """The givens that it visibly calculates with."""
    sources: dict[float, int]
    """The givens that each value comes from."""

    def route_to(self, value: float) -> list[Move]:
        """The calculations that lead to `value`, last first."""
        wanted = {value}
        route = []
        for move in reversed(self.moves):
            if move.calculated and move.value in wanted:
                route.append(move)
                wanted.update(operand.value for operand in move.operands)
        return route


def trace(reading: Reading, givens: Givens) -> Trace:
    return _Tracer(reading, givens).run()


def one_step_from(value: float, known: Iterable[float]) -> Iterator[tuple[float, float]]:
    """The pairs of known numbers from which one operation gives `value`."""
    pool = dict.fromkeys(known)
    for first in pool:
        if first:
            quotient = first / value if value else first
            for second in (value - first, first - value, value / first, quotient):
                if (second := round(second, 6)) in pool and value not in (first, second):
                    yield first, second


class _Tracer:
    def __init__(self, reading: Reading, givens: Givens) -> None:
        self.reading = reading
        self.givens = givens
        self.known = dict(givens.forms)
        self.results = {amount(s.result.value) for s in reading.steps if s.result.value is not None}
        self.reached: dict[float, Span] = {}
        self.calculated: set[float] = set()
        self.operated: dict[int, Span] = {}
        self.used = 0

    def run(self) -> Trace:
        moves = [self._follow(event) for event in self._events()]
        # A pupil may give a number first and its reason afterwards.
        moves = [
            move._replace(traced=self._explain(move.value))
            if not move.traced and move.value is not None
            else move
            for move in moves
        ]
        return Trace(tuple(moves), self.reached, self.used, self.operated, self.known)

    def _events(self) -> list[Step | Expr | Quantity]:
        events: list[Step | Expr | Quantity] = [*self.reading.steps, *self.reading.expressions]
        events += (number for number in self.reading.numbers if not number.ordinal)
        events.sort(key=lambda event: (event.span[0], isinstance(event, Quantity)))
        kept, covered = [], 0
        for event in events:
            if not isinstance(event, Quantity):
                covered = max(covered, event.span[1])
            elif event.span[0] < covered:
                continue
            kept.append(event)
        return kept[:_MOST_EVENTS]

    def _follow(self, event: Step | Expr | Quantity) -> Move:
        if isinstance(event, Quantity):
            value = amount(event.value)
            self._reach(value, event.span)
            if value in _ALSO_RESULTS and value not in self.known:
                for first, second in one_step_from(value, self.givens.forms):
                    self.known[value] = self.givens.forms[first] | self.givens.forms[second]
            return Move(event.span, value, traced=self._explain(value))
        if isinstance(event, Expr):
            return self._calculation(event.span, [event], event, None)
        sides = [event.expression, event.result]
        if event.kind is StepKind.COMPARISON:
            return self._calculation(event.span, sides, None, event)
        if event.kind is StepKind.EQUATION and event.result.value is None:
            return self._calculation(event.span, sides, None, event)
        if event.kind is StepKind.ARITHMETIC and event.result.args and not event.expression.args:
            sides.reverse()
        if event.kind is StepKind.EQUATION and sides[1].args:
            return self._calculation(event.span, sides, sides[1], event)
        return self._calculation(event.span, sides[:1], sides[1], event)

    def _calculation(
        self, span: Span, inputs: list[Expr], result: Expr | None, step: Step | None
    ) -> Move:
        nodes = [node for side in inputs for node in islice(side.walk(), _MOST_EVENTS)]
        # An equation's coefficients come from rearranging, which the reader checks as a whole.
        algebra = any(node.op == "var" for node in nodes)
        operands, parts, sources = [], [], self.used if algebra else 0
        for node in nodes:
            if node.op == "var":
                operands.append(Operand(float("nan"), node.span, True))
            elif node.value is not None and node.args:
                parts.append(amount(node.value))
            elif node.value is not None:
                value = amount(node.value)
                if value not in self.calculated and (bit := self.givens.bits.get(value)):
                    self.operated.setdefault(bit, node.span)
                traced = self._explain(value) or algebra or node.op != "num"
                operands.append(Operand(value, node.span, traced or value in self.results))
                sources |= self.known.get(value, 0)
                self._reach(value, node.span)
        final = None
        if result is not None:
            parts += (amount(node.value) for node in result.walk() if node.value is not None)
            final = None if result.value is None else amount(result.value)
        if algebra and final in self.givens.bits:  # The 56 of `8x = 56`.
            self.used |= self.givens.bits[final]
            sources |= self.used
        if len(operands) > 1:
            self.calculated.update(parts)
        for value in parts:
            self.known[value] = self.known.get(value, 0) | sources
            self._reach(value, span)
        formula = inputs[0] if len(inputs) == 1 and not algebra else None
        return Move(span, final, tuple(operands), tuple(parts), step, formula=formula)

    def _reach(self, value: float, span: Span) -> None:
        if value not in self.givens.forms:
            self.reached.setdefault(value, span)

    def _explain(self, value: float) -> bool:
        """Whether a number is known, or one operation away from known ones."""
        if value not in self.known and value not in self.givens.constants:
            recent = list(islice(reversed(self.known), _MOST_RECALLED))
            pairs = list(one_step_from(value, recent)) or [
                pair
                for pair in one_step_from(value, [*recent, *self.givens.constants])
                if not self.givens.constants.issuperset(pair)
            ]
            if not pairs and value not in self.givens.converted:
                return False
            self.known[value] = self.givens.converted.get(value, 0)
            for first, second in pairs:
                self.known[value] |= self.known.get(first, 0) | self.known.get(second, 0)
        self.used |= self.known.get(value, 0)
        return True
