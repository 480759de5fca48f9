"""Compare a pupil's answer with the teacher's. The two are not interchangeable."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from evaluator.maths.arithmetic import decimal_places, last_place, same
from evaluator.maths.expressions import clock_minutes, has
from evaluator.maths.tree import Op
from evaluator.reading.answers.values import ROOTS, base_name
from evaluator.reading.answers.word_answers import LONGEST_WORD_ANSWER, alike
from evaluator.reading.comparing.amount_comparison import compare_amounts
from evaluator.reading.comparing.forms import has_demanded_form
from evaluator.reading.comparing.formula_comparison import (
    has_family,
    same_angles,
    same_formula,
    same_range,
)
from evaluator.reading.model import Answer, Form, Key, Match, Statement, Value

_KINDEST_FIRST = (
    Match.EQUAL,
    Match.WRONG_FORM,
    Match.UNKNOWN,
    Match.WRONG_UNIT,
    Match.HEDGE,
    Match.WRONG_VALUE,
)
_COLLECTIONS = (Form.LIST, Form.TUPLE)
_ONE_PM = 13 * 60


def compare(answer: Answer | None, key: Key, statement: Statement | None = None) -> Match:
    """Compare an answer with a key. What was not wholly read is never called wrong."""
    if answer is None or not key.whole:
        return Match.UNKNOWN
    matches = [
        _kindest(compare_values(value, expected, statement) for expected in key.alternatives)
        for value in (answer.value, *answer.hedge)
    ]
    is_one_number = answer.value.misread is not None and matches[0] is Match.UNKNOWN
    if answer.hedge and set(matches) != {Match.EQUAL} and not is_one_number:
        return Match.HEDGE
    return matches[0] if answer.whole or matches[0] is Match.EQUAL else Match.UNKNOWN


def compare_values(value: Value, expected: Value, statement: Statement | None = None) -> Match:
    pairs = [
        (value, expected),
        *((twin, expected) for twin in value.twins),
        *((value, twin) for twin in expected.twins),
    ]
    match = _kindest(_compare_in_form(ours, theirs, statement) for ours, theirs in pairs)
    if match is Match.EQUAL and _is_other_half(value, expected, statement):
        return Match.UNKNOWN
    return match


def _is_other_half(value: Value, expected: Value, statement: Statement | None) -> bool:
    """Tell whether it is 18:15 for the key 6:15, where the statement uses the 24-hour clock."""
    if statement is None or not value.form is expected.form is Form.TIME or value.twins:
        return False
    times = filter(None, map(clock_minutes, statement.expressions))
    return value.number != expected.number and any(time >= _ONE_PM for time in times)


def _compare_in_form(value: Value, expected: Value, statement: Statement | None) -> Match:
    match = _compare(value, expected, statement)
    if match is Match.EQUAL and statement and not has_demanded_form(value, expected, statement):
        return Match.WRONG_FORM
    return match


def _kindest(matches: Iterable[Match]) -> Match:
    return min(matches, key=_KINDEST_FIRST.index)


def _verdict(equal: bool | None) -> Match:
    return Match.UNKNOWN if equal is None else Match.EQUAL if equal else Match.WRONG_VALUE


def _compare(value: Value, expected: Value, statement: Statement | None) -> Match:
    forms = {value.form, expected.form}
    if forms == {Form.NUMBER}:
        return compare_amounts(value, expected, statement)
    if forms & {Form.WORDS, Form.YES_NO}:
        return _compare_words(value, expected)
    if has_family(expected) and Form.INTERVAL not in forms:
        return _verdict(same_angles(value, expected))
    if expected.form in _COLLECTIONS and value.form in _COLLECTIONS:
        return _compare_items(value, expected, statement)
    if value.form is Form.LIST:
        return _compare_list_with_one(value, expected, statement)
    if forms == {Form.NUMBER, Form.TUPLE} and (value.expression or expected.expression):
        return _compare_remainder(value, expected)
    if forms <= {Form.EXPRESSION, Form.EQUATION, Form.NUMBER}:
        return _verdict(same_formula(value, expected, statement))
    if forms <= {Form.RATIO, Form.NUMBER}:
        return _verdict(_same_ratio(value, expected))
    if Form.INTERVAL in forms:
        return _verdict(_same_interval(value, expected))
    return (
        _compare_times(value, expected) if Form.TIME in forms else _compare_unlike(value, expected)
    )


def _compare_unlike(value: Value, expected: Value) -> Match:
    """Compare a formula with a point or a list, which it may be a way to write: `2(1; 2)`."""
    formulas = [one.expression for one in (value, expected) if one.form is Form.EXPRESSION]
    is_bracketed = any(one and has(one, Op.TUPLE, Op.MATRIX, Op.SET) for one in formulas)
    return Match.UNKNOWN if is_bracketed else Match.WRONG_VALUE


def _compare_times(value: Value, expected: Value) -> Match:
    if expected.form is Form.NUMBER and expected.unit:
        return Match.UNKNOWN
    return _verdict(value.form is expected.form and value.number == expected.number)


def _compare_list_with_one(value: Value, expected: Value, statement: Statement | None) -> Match:
    matches = {compare_values(item, expected, statement) for item in value.items}
    if Match.EQUAL not in matches or len(matches) == 1:
        return _kindest(matches)
    if value.notation == ROOTS:
        return Match.WRONG_VALUE
    return Match.UNKNOWN if any(item.noun or item.unit for item in value.items) else Match.HEDGE


def _same_interval(value: Value, expected: Value) -> bool | None:
    """Compare two sets of numbers. An end that may be a rounding of the key's decides nothing."""
    if value.form is not expected.form:
        is_symbolic = any(one.form in (Form.EXPRESSION, Form.EQUATION) for one in (value, expected))
        return None if is_symbolic else False
    if value.text == expected.text:
        return True
    if value.expression or expected.expression:
        return same_range(value.expression, expected.expression)
    if [end.name for end in value.items] != [end.name for end in expected.items]:
        return False
    ends = zip(value.items, expected.items, strict=True)
    return None if all(_may_round(ours.number, theirs.number) for ours, theirs in ends) else False


def _may_round(written: Fraction | None, exact: Fraction | None) -> bool:
    if written is None or exact is None or written == exact:
        return written == exact
    places = decimal_places(written)
    return (
        bool(places)
        and decimal_places(exact) is None
        and abs(written - exact) < last_place(places or 0)
    )


def _compare_words(value: Value, expected: Value) -> Match:
    if value.form is not expected.form:
        has_none = "no solution" in (value.text, expected.text)
        return Match.WRONG_VALUE if has_none else Match.UNKNOWN
    if value.text.casefold() == expected.text.casefold() or (
        value.noun and alike(value.noun, expected.noun)
    ):
        return Match.EQUAL
    if value.form is Form.YES_NO or value.notation in ("name", "denial"):
        return Match.WRONG_VALUE
    if value.notation == expected.notation != "":
        denies_another = value.text.startswith("not ") and value.text != f"not {expected.text}"
        return Match.UNKNOWN if denies_another else Match.WRONG_VALUE
    # Other words for the same thing can only be ruled out between single words of one alphabet.
    lengths = len((value.noun or value.text).split()), len((expected.noun or expected.text).split())
    comparable = (
        value.text.isascii() == expected.text.isascii()
        and lengths[0] == lengths[1] < LONGEST_WORD_ANSWER // 2
    )
    return Match.WRONG_VALUE if comparable else Match.UNKNOWN


def _compare_items(value: Value, expected: Value, statement: Statement | None) -> Match:
    ours, theirs = list(value.items), list(expected.items)
    if len(ours) != len(theirs):
        ours = list({(item.name, item.text): item for item in ours}.values())
    if len(ours) != len(theirs):
        return Match.WRONG_VALUE
    ordered = expected.form is Form.TUPLE or _are_distinct(theirs, _name)
    if {value.notation, expected.notation} == {"<", ">"}:
        ours.reverse()
    elif ordered and _are_distinct(ours, _name) and not any(map(_name, theirs)):
        ours.sort(key=_name)  # y = 1, x = 2 is the point (2, 1).
    for label in (_name, _noun):
        if _are_distinct(theirs, label) and set(map(label, ours)) == set(map(label, theirs)):
            ours, theirs, ordered = sorted(ours, key=label), sorted(theirs, key=label), True
            break
    matches = []
    for item in theirs:
        outcomes = [
            compare_values(other, item, statement) for other in (ours[:1] if ordered else ours)
        ]
        matches.append(_kindest(outcomes))
        del ours[outcomes.index(matches[-1])]
    return max(matches, key=_KINDEST_FIRST.index)


def _name(item: Value) -> str:
    """Give the unknown that an item is for. `x1` and `x2` are its roots, in any order."""
    return base_name(item.name).lower()


def _noun(item: Value) -> str:
    return item.noun


def _are_distinct(items: list[Value], label: Callable[[Value], str]) -> bool:
    return len(set(map(label, items)) - {""}) == len(items)


def _compare_remainder(value: Value, expected: Value) -> Match:
    """Compare `9 r 3` with a number. 9.1875 may be right, as the divisor is not known here."""
    divided, plain = (value, expected) if value.form is Form.TUPLE else (expected, value)
    quotient = divided.items[0].number
    if divided.expression is None or quotient is None or plain.number is None:
        return Match.WRONG_VALUE
    if divided.items[1].number == 0:
        return _verdict(quotient == plain.number)
    may_be_meant = 0 < plain.number - quotient < 1 or (
        divided is value and quotient == plain.number
    )
    return Match.UNKNOWN if may_be_meant else Match.WRONG_VALUE


def _same_ratio(value: Value, expected: Value) -> bool:
    if value.form is not expected.form:
        return (
            value.number is not None
            and expected.number is not None
            and same(value.number, expected.number)
        )
    ours, theirs = ([item.number or Fraction(0) for item in one.items] for one in (value, expected))
    return (
        len(ours) == len(theirs)
        and any(ours)
        and all(same(a * sum(theirs), b * sum(ours)) for a, b in zip(ours, theirs, strict=True))
    )
