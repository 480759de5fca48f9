"""The numbers that a statement gives, in each form that a solution may use them."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, permutations

from evaluator.reading import Quantity, Statement, common_constants
from evaluator.story.quantities import Story, read_story

_SHORTEST_LIST = 4
_CONVERSIONS = (100, 1000, Fraction(1, 100), Fraction(1, 1000))
_FACTORS = {
    "min": (60,),
    "h": (60,),
    "day": (7, 24),
    "week": (7, 52),
    "month": (4, 12, 30),
    "year": (12, 52, 365),
    "km": (1000,),
    "kg": (1000,),
    "l": (1000,),
    "ft": (3, 12),
    "km/h": (3.6, round(5 / 18, 6), 60, 1000, 3600),
    "¢": (100,),
    "£": (100,),
    "%": (100,),
    "°": (90, 180, 360),
}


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
        self._statement = statement
        self.conversions = _conversions(statement)
        """The factors between the units that the statement speaks of."""
        self.constants = frozenset(map(amount, common_constants(statement))) | self.conversions
        self.bits: dict[float, int] = {}
        quantities = [quantity for quantity in statement.quantities if not quantity.ordinal]
        self.units = [quantity.unit for quantity in quantities]
        """The unit of each of the story's givens."""
        self.asked_unit = statement.asked_unit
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

    @cached_property
    def story(self) -> Story:
        return read_story(self._statement.text)


def _conversions(statement: Statement) -> frozenset[float]:
    units = {statement.asked_unit, *(quantity.unit for quantity in statement.quantities)}
    sizes = {(unit.dimension, unit.size) for unit in units if unit}
    ratios = {amount(a / b) for (one, a), (other, b) in permutations(sizes, 2) if one == other}
    factors = {float(factor) for unit in units if unit for factor in _FACTORS.get(unit.name, ())}
    return frozenset(factors | {ratio for ratio in ratios if ratio > 1})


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
