"""One amount written in two units: "1 h 15 min", "4 dollars and 50 cents", "1h30"."""

from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.tree import Unit
from evaluator.reading.lexing.lexemes import COMMA, NUMBER, STOP, Lexeme, at


def take_compound(first: Lexeme, lexemes: list[Lexeme], index: int) -> tuple[Lexeme, int] | None:
    """Join `first` with its smaller part at `index`, and give the index after that."""
    if first.kind != NUMBER or first.unit is None or not first.value:
        return None
    index += (linked := "and" in at(lexemes, index).roles)
    second = at(lexemes, index)
    if second.kind != NUMBER or second.value is None or first.value.denominator != 1:
        return None
    unit = _smaller_unit(first, first.unit, second, at(lexemes, index + 1), linked)
    ratio = units.convert(Fraction(1), first.unit, unit) if unit else None
    if ratio is None or ratio <= 1:
        return None
    # A sum may not be carried yet: "= 29 h 75 min = 30 h 15 min".
    is_uncarried = ratio < second.value < 2 * ratio and at(lexemes, index + 1).text in ("=", "-")
    if second.value >= ratio and not (is_uncarried and at(lexemes, index - 2).text == "="):
        return None
    merged = Lexeme(NUMBER, first.text, first.start, second.end, first.glued)
    merged.value, merged.unit = first.value * ratio + second.value, unit
    merged.notation, merged.sentence = "compound", first.sentence
    return merged, index + 1


def _smaller_unit(
    first: Lexeme, larger: Unit, second: Lexeme, after: Lexeme, linked: bool
) -> Unit | None:
    """Give the unit of the second part, which may go unsaid: "1h30", "3 pounds 65"."""
    if second.unit is not None:
        is_minutes = second.unit.name == "m" and larger.name == "h"
        return units.minor_unit(larger) if is_minutes else second.unit
    has_two_digits = (second.value or 0) >= 10 if second.spelled else len(second.text) == 2
    ends = after.kind in (STOP, COMMA) or bool(after.roles & {"because", "after_price"})
    is_part = first.parts and not linked and (second.glued or (has_two_digits and ends))
    return units.minor_unit(larger) if is_part else None
