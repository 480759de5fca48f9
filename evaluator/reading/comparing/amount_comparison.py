"""Compare two numbers, with their units, percent signs and rounding."""

from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.arithmetic import decimal_places, last_place, round_half_up, same
from evaluator.maths.expressions import clock_minutes
from evaluator.maths.tree import Unit
from evaluator.reading.model import Demands, Match, Statement, Value

_ENOUGH_FIGURES = 3


def compare_amounts(value: Value, expected: Value, statement: Statement | None) -> Match:
    amount, target = value.number, expected.number
    if amount is None or target is None:
        if value.text == expected.text and "…" not in value.text:
            return Match.EQUAL
        # Two numbers too large to work out may still be one.
        return (
            Match.UNKNOWN
            if amount is target and "∞" not in value.text + expected.text
            else Match.WRONG_VALUE
        )
    if value.month and expected.month and value.month != expected.month:
        return Match.WRONG_VALUE
    demands = statement.demands if statement else Demands()
    readings = _in_expected_unit(amount, value.unit, expected.unit, statement)
    readings += _durations(value, expected.unit or (statement.asked_unit if statement else None))
    in_cents = expected.unit is not None and expected.unit.name == "¢"
    if in_cents and value.unit is None and value.places == 2:
        readings.append(amount * 100)  # 1.80 for 180p
    if any(same(reading, target) for reading in readings):
        if _counts_something_else(value, expected, statement):
            return Match.WRONG_UNIT
        return (
            Match.UNKNOWN
            if demands.places
            and value.places < expected.places == demands.places
            and value.notation == "decimal"
            else Match.EQUAL
        )
    if same(amount, target):
        return Match.WRONG_UNIT
    if value.misread == target or expected.misread == amount:
        return Match.UNKNOWN
    has_cents = units.measures(expected.unit, "money") and expected.places == 2
    if has_cents and value.unit is None and amount == target * 100:
        return Match.UNKNOWN  # 365 for £3.65
    for reading in readings:
        if amount and (
            match := _rounded(reading, value, reading / amount, expected, target, demands)
        ):
            return match
    return Match.WRONG_VALUE


def _in_expected_unit(
    amount: Fraction, unit: Unit | None, stated: Unit | None, statement: Statement | None
) -> list[Fraction]:
    """What the pupil's amount may be, in the key's terms. Empty if its unit cannot be right."""
    target = stated or (statement.asked_unit if statement else None)
    is_percent = unit is not None and unit.name == "%"
    if target is not None and target.name == "%":
        if unit is None:
            return [amount, amount * 100] if stated else [amount]
        return ([amount] if stated else [amount, amount / 100]) if is_percent else []
    if unit is None:
        return [amount]
    if is_percent:
        topics = statement.topics & {"percent", "money", "clock", "ratio"} if statement else set()
        may_be_asked = (
            target is None
            and not (statement and (statement.asked_nouns or "share" in statement.topics))
            and ("percent" in topics or (not topics and abs(amount) >= 1))
        )
        return [amount / 100, amount] if may_be_asked else [amount / 100] * (stated is None)
    if target is None:
        # The key is presumably in one of the statement's units.
        given = {one.unit for one in statement.quantities if one.unit} if statement else set()
        given |= {units.unit_named("$")} if unit.name == "¢" else set()
        converted = [units.convert(amount, unit, other) for other in given]
        return [amount, *(one for one in converted if one is not None)]
    if (reading := units.convert(amount, unit, target)) is not None:
        return [reading]
    # "How many miles does he cover each hour?" may be answered in mi/h, and the other way round.
    is_rate_of = stated is None and unit.name.split("/")[0] == target.name.split("/")[0]
    return [amount] if is_rate_of else []


def _durations(value: Value, unit: Unit | None) -> list[Fraction]:
    """`1:30` in `unit`: as hours and minutes, and as minutes and seconds."""
    count = clock_minutes(value.expression) if value.expression else None
    if count is None or unit is None or not units.measures(unit, "time"):
        return []
    return [count * 60 / unit.size, count / unit.size]


def _counts_something_else(value: Value, expected: Value, statement: Statement | None) -> bool:
    """ "123 sheets", where hryvnias are asked for and the statement counts sheets elsewhere."""
    if (
        statement is None
        or statement.question is None
        or value.unit
        or not value.noun
        or not expected.unit
    ):
        return False
    in_question = any(
        token.text == value.noun and token.span[0] >= statement.question[0]
        for token in statement.tokens
    )
    return not in_question and any(one.noun == value.noun for one in statement.quantities)


def _rounded(
    amount: Fraction,
    value: Value,
    scale: Fraction,
    expected: Value,
    target: Fraction,
    demands: Demands,
) -> Match | None:
    """The match if one is the other rounded. `scale` took the pupil's number to the key's unit."""
    step = _demanded_step(target, demands)
    if step is not None and round_half_up(target, step) != target:
        # The key is exact, and the statement asks for it rounded.
        return Match.EQUAL if round_half_up(target, step) == amount else None
    if step is not None:
        return Match.WRONG_FORM if round_half_up(amount, step) == target else None
    if expected.places >= 2 and round_half_up(amount, last_place(expected.places)) == target:
        return (
            Match.EQUAL
            if decimal_places(amount) is None
            else Match.UNKNOWN
            if value.places > expected.places
            else None
        )
    ulp = last_place(value.places) * scale
    is_whole = value.places == 0 and not units.measures(value.unit, "percent")
    if is_whole or decimal_places(target) is not None or abs(amount - target) >= ulp:
        return None
    if demands.exact or demands.simplest or demands.notation == "fraction":
        return Match.WRONG_FORM
    figures = len(str(int(abs(amount) / ulp)))
    if figures >= _ENOUGH_FIGURES and round_half_up(target, ulp) == amount:
        return Match.EQUAL
    return Match.UNKNOWN if figures >= _ENOUGH_FIGURES - 1 else None


def _demanded_step(target: Fraction, demands: Demands) -> Fraction | None:
    if demands.figures and target:
        leading = Fraction(10) ** (len(str(abs(target.numerator))) - len(str(target.denominator)))
        return (leading if leading <= abs(target) else leading / 10) * last_place(
            demands.figures - 1
        )
    return last_place(demands.places) if demands.places is not None else demands.nearest
