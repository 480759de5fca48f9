"""Read an answer as a time of day: `9:45`, `9.45`, "2:30 pm", "9 h 45 min"."""

from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.expressions import HALF_DAY, clock_minutes, operands
from evaluator.maths.tree import Division, Expr, Op
from evaluator.model import Span
from evaluator.reading.lexing.lexemes import Lexeme
from evaluator.reading.model import Form, Value


def time_of_day(minutes: Fraction, span: Span, either_half: bool) -> Value:
    """Make a time. With `either_half`, nothing says whether it is morning or afternoon."""
    minutes %= 2 * HALF_DAY
    twins = (time_of_day(minutes + HALF_DAY, span, False),) if either_half else ()
    hours, rest = divmod(int(minutes), 60)
    text = f"{hours}:{rest:02}" if either_half else f"{hours:02}:{rest:02}"
    seconds = int(minutes % 1 * 60)
    return Value(Form.TIME, f"{text}:{seconds:02}" if seconds else text, span, minutes, twins=twins)


def time_value(
    expression: Expr, items: list[Lexeme], wanted: Form | None, span: Span
) -> Value | None:
    """Give the time, if one is wanted or the writing can be nothing else."""
    half = items[-1].notation if items[-1].notation in ("am", "pm", "oclock") else ""
    is_clock = wanted is None and expression.division is Division.CLOCK
    minutes = _minutes(expression, items) if wanted is Form.TIME or half or is_clock else None
    if minutes is None or not 0 <= minutes <= 2 * HALF_DAY:
        return None
    if half in ("am", "pm") and minutes < HALF_DAY + 60:
        return time_of_day(minutes % HALF_DAY + HALF_DAY * (half == "pm"), span, False)
    is_either = 60 <= minutes < HALF_DAY + 60 and not items[0].text.startswith("0")
    return time_of_day(minutes, span, is_either)


def _minutes(expression: Expr, items: list[Lexeme]) -> Fraction | None:
    if (minutes := clock_minutes(expression)) is not None:
        return minutes
    if expression.division is Division.RATIO:  # It has seconds too.
        start = clock_minutes(expression.args[0])
        return None if start is None else start + (expression.args[1].value or 0) / Fraction(60)
    if expression.op is Op.SUB and len(items) == 3 and len(items[2].text) == 2:
        hours, rest = (term.value or Fraction(0) for term in operands(expression, Op.SUB)[:2])
        return hours * 60 + rest
    return _minutes_of_number(expression, items[0]) if expression.op is Op.NUM else None


def _minutes_of_number(number: Expr, written: Lexeme) -> Fraction | None:
    value, unit = number.value, number.unit
    if value is None:
        return None
    if written.notation == "compound" and unit and units.measures(unit, "time"):
        return value * unit.size / 60
    is_dotted = 0 <= value <= 24 and written.places in (0, 2) and value % 1 < Fraction(3, 5)
    if is_dotted and (unit is None or unit.name == "h"):
        return value // 1 * 60 + value % 1 * 100
    return None
