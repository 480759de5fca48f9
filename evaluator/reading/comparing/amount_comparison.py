"""Compare two numbers, with their units, percent signs and rounding."""

from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.arithmetic import PI, decimal_places, last_place, round_half_up, same
from evaluator.maths.expressions import clock_minutes, has
from evaluator.maths.tree import Unit
from evaluator.reading.model import Demands, Match, Statement, Value
from evaluator.reading.parsing.nodes import IN_RADIANS
from evaluator.tuning.reading import ENOUGH_FIGURES


def compare_amounts(value: Value, expected: Value, statement: Statement | None) -> Match:
    amount, target = value.number, expected.number
    if amount is None or target is None:
        return _compare_unworkable(value, expected)
    if value.month and expected.month and value.month != expected.month:
        return Match.WRONG_VALUE
    demands = statement.demands if statement else Demands()
    readings = _readings(amount, value, expected, statement)
    if any(same(reading, target) for reading in readings):
        if _counts_something_else(value, expected, statement):
            return Match.WRONG_UNIT
        return Match.UNKNOWN if _lacks_final_zero(value, expected, demands) else Match.EQUAL
    if same(amount, target):
        return Match.WRONG_UNIT
    if _may_be_misread(value, expected):
        return Match.UNKNOWN
    matches = (
        _rounded(reading, value, reading / amount, expected, target, demands)
        for reading in (readings if amount else ())
    )
    return next(filter(None, matches), Match.WRONG_VALUE)


def _compare_unworkable(value: Value, expected: Value) -> Match:
    """Compare numbers of which one is infinite, undefined or too large to work out."""
    if value.text == expected.text and "…" not in value.text:
        return Match.EQUAL
    may_be_one = value.number is expected.number and "∞" not in value.text + expected.text
    return Match.UNKNOWN if may_be_one else Match.WRONG_VALUE


def _readings(
    amount: Fraction, value: Value, expected: Value, statement: Statement | None
) -> list[Fraction]:
    """Give everything that the pupil's amount may be in the key's terms."""
    asked = expected.unit or (statement.asked_unit if statement else None)
    readings = _in_expected_unit(amount, value.unit, expected.unit, statement)
    readings += _durations(value, asked)
    if _is_in(expected.unit, "¢") and value.unit is None and value.places == 2:
        readings.append(amount * 100)  # 1.80 for 180p
    if _is_in(value.unit, "°") and _is_radians(expected):
        readings.append(amount * PI / 180)
    elif _is_in(asked, "°") and _is_radians(value):
        readings.append(amount * 180 / PI)
    return readings


def _is_in(unit: Unit | None, name: str) -> bool:
    return unit is not None and unit.name == name


def _is_radians(value: Value) -> bool:
    formula = value.expression
    return formula is not None and not value.unit and has(formula, *IN_RADIANS)


def _lacks_final_zero(value: Value, expected: Value, demands: Demands) -> bool:
    """Tell whether it is 2.5 for 2.50, where two places are demanded."""
    is_short = value.places < expected.places == demands.places
    return is_short and value.notation == "decimal"


def _may_be_misread(value: Value, expected: Value) -> bool:
    """Tell whether it is `1,500` for 1.5, or 365 for £3.65."""
    if value.misread == expected.number or expected.misread == value.number:
        return True
    has_cents = units.measures(expected.unit, "money") and expected.places == 2
    return has_cents and value.unit is None and value.number == (expected.number or 0) * 100


def _in_expected_unit(
    amount: Fraction, unit: Unit | None, stated: Unit | None, statement: Statement | None
) -> list[Fraction]:
    """Convert the amount to the key's unit. Empty if its own unit cannot be right."""
    target = stated or (statement.asked_unit if statement else None)
    if _is_in(target, "%"):
        return _as_percentage(amount, unit, is_stated=stated is not None)
    if unit is None:
        return [amount]
    if unit.name == "%":
        may_be_asked = target is None and _may_ask_for_percentage(amount, statement)
        return [amount / 100, amount] if may_be_asked else [amount / 100] * (stated is None)
    if target is None:
        return _in_given_units(amount, unit, statement)
    if (reading := units.convert(amount, unit, target)) is not None:
        return [reading]
    # "How many miles does he cover each hour?" may be answered in mi/h, and the other way round.
    is_rate_of = stated is None and unit.name.split("/")[0] == target.name.split("/")[0]
    return [amount] if is_rate_of else []


def _as_percentage(amount: Fraction, unit: Unit | None, is_stated: bool) -> list[Fraction]:
    if unit is None:
        return [amount, amount * 100] if is_stated else [amount]
    return ([amount] if is_stated else [amount, amount / 100]) if unit.name == "%" else []


def _may_ask_for_percentage(amount: Fraction, statement: Statement | None) -> bool:
    if statement and (statement.asked_nouns or "share" in statement.topics):
        return False
    topics = statement.topics & {"percent", "money", "clock", "ratio"} if statement else set()
    return "percent" in topics or (not topics and abs(amount) >= 1)


def _in_given_units(amount: Fraction, unit: Unit, statement: Statement | None) -> list[Fraction]:
    """Convert to each of the statement's units, since a key with none is presumably in one."""
    given = {one.unit for one in statement.quantities if one.unit} if statement else set()
    given |= {units.unit_named("$")} if unit.name == "¢" else set()
    converted = [units.convert(amount, unit, other) for other in given]
    return [amount, *(one for one in converted if one is not None)]


def _durations(value: Value, unit: Unit | None) -> list[Fraction]:
    """Convert `1:30` to `unit`, as hours and minutes and as minutes and seconds."""
    count = clock_minutes(value.expression) if value.expression else None
    if count is None or unit is None or not units.measures(unit, "time"):
        return []
    return [count * 60 / unit.size, count / unit.size]


def _counts_something_else(value: Value, expected: Value, statement: Statement | None) -> bool:
    """Tell whether it counts another of the statement's things: "123 sheets" for a price."""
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
    """Give the match if one is the other rounded. `scale` converted the pupil's number."""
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
    if figures >= ENOUGH_FIGURES and round_half_up(target, ulp) == amount:
        return Match.EQUAL
    return Match.UNKNOWN if figures >= ENOUGH_FIGURES - 1 else None


def _demanded_step(target: Fraction, demands: Demands) -> Fraction | None:
    if demands.figures and target:
        leading = Fraction(10) ** (len(str(abs(target.numerator))) - len(str(target.denominator)))
        return (leading if leading <= abs(target) else leading / 10) * last_place(
            demands.figures - 1
        )
    return last_place(demands.places) if demands.places is not None else demands.nearest
