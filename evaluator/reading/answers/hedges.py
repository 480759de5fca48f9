"""The values beside a conclusion: rivals that hedge it, or the same answer said another way."""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from evaluator.maths import units
from evaluator.maths.arithmetic import PI, last_place, same
from evaluator.reading.answers.mentions import Mention, link_between
from evaluator.reading.lexing.lexemes import COMMA, STOP, Lexeme, at
from evaluator.reading.model import Answer, Explicitness, Form, Value
from evaluator.reading.parsing.passage import Passage

_RUNNERS_UP = 3
_SCALES = {"%": Fraction(100), "°": 180 / PI}
_EXACT = ("fraction", "formula", "mixed")


def answer_among(
    passage: Passage, ranked: list[Mention], in_order: list[Mention], explicitness: Explicitness
) -> Answer:
    """Make the answer from the same mentions twice: likeliest first, and as written."""
    best = ranked[0]
    offered = _offered_with(passage.lexemes, best, in_order, explicitness)
    rivals = tuple(one.value for one in offered if differ(best.value, one.value))
    others = {one.value.text: one.value for one in ranked[1:] if one.value.text != best.value.text}
    # "0.7, or 70%" is one answer, and either way of writing it may be the key's.
    restated = [one.value for one in _beside(best, in_order) if _restates(best.value, one.value)]
    restated += [one.value for one in offered if _is_exact_form(one.value, best.value)]
    if any(
        "about" in at(passage.lexemes, best.first + step).roles for step in (-1, 1)
    ):  # "96π (about 301.6)"
        restated += [
            one.value for one in _beside(best, in_order) if _is_exact_form(one.value, best.value)
        ]
    value = replace(best.value, twins=(*best.value.twins, *restated)) if restated else best.value
    for first, second in pairwise(in_order):
        if best is first or best is second:
            value = _with_neighbour(passage, value, first, second)
    return Answer(value, explicitness, rivals, tuple(others.values())[:_RUNNERS_UP])


def _with_neighbour(passage: Passage, value: Value, first: Mention, second: Mention) -> Value:
    """Add the reading of two whole numbers as one: "3 из 4", or "4, 25" with a stray space."""
    above, below = first.value, second.value
    if second.first != first.end + 1 or not (above.notation == below.notation == "whole"):
        return value
    link = passage.lexemes[first.end]
    if "out_of" in link.roles and above.number and below.number and not below.unit:
        share = replace(above, number=above.number / below.number, notation="fraction")
        return replace(value, twins=(*value.twins, share))
    written = passage.lexemes[second.first].text
    if link.text == "," and above.text.isdecimal() and written.isdecimal():
        mark = "" if len(written) == 3 and not passage.language.decimal_comma else "."
        return replace(value, misread=Fraction(above.text + mark + written))
    return value


def _beside(best: Mention, in_order: list[Mention]) -> list[Mention]:
    return [
        one for one in in_order if 0 <= one.first - best.end <= 4 or 0 <= best.first - one.end <= 4
    ]


def _is_exact_form(value: Value, rounded: Value) -> bool:
    """Tell whether it is the 1/3 of "1/3, or about 0.33"."""
    is_pair = value.notation in _EXACT and rounded.notation == "decimal"
    return is_pair and value.unit == rounded.unit and not differ(value, rounded)


def _restates(first: Value, second: Value) -> bool:
    """Tell whether one is the other as a percentage, in other units or in lower terms."""
    if first.number is None or second.number is None or first.form is not second.form:
        return False
    if first.unit and second.unit:
        return (
            first.unit != second.unit
            and units.convert(first.number, first.unit, second.unit) == second.number
        )
    if unit := first.unit or second.unit:
        percent, share = (
            (first.number, second.number) if first.unit else (second.number, first.number)
        )
        return unit.name == "%" and percent == share * 100
    return first.number == second.number and (first.notation, first.reduced) != (
        second.notation,
        second.reduced,
    )


def _offered_with(
    lexemes: list[Lexeme], best: Mention, in_order: list[Mention], explicitness: Explicitness
) -> list[Mention]:
    """Give the neighbours that are joined to `best` as alternatives."""
    place = next(index for index, one in enumerate(in_order) if one is best)
    offered = []
    for direction in (-1, 1):
        index = place
        while 0 <= index + direction < len(in_order):
            first, second = (
                in_order[min(index, index + direction)],
                in_order[max(index, index + direction)],
            )
            link = link_between(lexemes, first, second)
            gap = lexemes[first.end : second.first]
            listed = (
                explicitness is Explicitness.MARKED
                and len(gap) == 1
                and not second.value.noun
                and first.value.unit == second.value.unit
                and at(lexemes, second.end).kind in (STOP, COMMA)
                and second.run is not None
                and len(second.run.sides) == 1
            )
            ranged = link == "and" and "between" in at(lexemes, first.first - 1).roles
            if not (link == "or" or ranged or (link and listed)):
                break
            index += direction
            offered.append(in_order[index])
    return offered


def differ(first: Value, second: Value) -> bool:
    """Tell whether they are rival answers, rather than one answer said twice: "1/4 or 25%"."""
    if first.items and len(first.items) == len(second.items) and first.form is Form.TUPLE:
        return any(map(differ, first.items, second.items))
    if first.number is None or second.number is None:
        return first.text != second.text
    readings = _in_terms_of(second, first, first.number)
    ours, theirs = (math.inf if one.notation in _EXACT else one.places for one in (first, second))
    slack = last_place(int(min(ours, theirs))) / 2 if ours != theirs else Fraction(0)
    return bool(readings) and not any(
        same(one, second.number) or abs(one - second.number) <= slack for one in readings
    )


def _in_terms_of(other: Value, value: Value, amount: Fraction) -> list[Fraction]:
    """Give what the amount may be in the other's unit. Empty if they count different things."""
    if value.unit and other.unit:
        converted = units.convert(amount, value.unit, other.unit)
        return [] if converted is None else [converted]
    if value.noun != other.noun and (value.noun or value.unit) and (other.noun or other.unit):
        return []
    unit = value.unit or other.unit
    scale = _SCALES.get(unit.name, 1) if unit else 1
    return [amount, amount / scale if value.unit else amount * scale]
