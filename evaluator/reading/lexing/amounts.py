"""Give each number its unit, or the noun that it counts."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from evaluator.maths import units
from evaluator.maths.tree import Unit
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    CONSTANT,
    NUMBER,
    OPERATOR,
    RELATION,
    SIGN,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.lexing.numerals import begins_number, take_number
from evaluator.reading.model import Quantity

_UNIT_SIGNS = units.CURRENCIES | {"%", "°", "¢"}
_TIMES_OF_DAY = frozenset({"am", "pm", "oclock"})
_NOT_NOUNS = frozenset(
    {"common", "clause", "setting", "copula", "so", "because", "or", "not", "equals", "total"}
    | {"about", "filler", "suppose", "occasions", "remainder", "squared", "cubed", "with", "from"}
)
_SKIPPED_BEFORE_NOUN = 2
_PARTS_OF_A_DEGREE = ((("'",), 60), (('"', "″"), 3600))
_SCALE_LETTERS = {"k": 10**3, "m": 10**6, "bn": 10**9}


def gather_amounts(lexemes: list[Lexeme], variables: frozenset[str]) -> list[Lexeme]:
    """Fold the words and signs of each amount into its number. `variables` are never units."""
    gathered: list[Lexeme] = []
    resume = 0
    for index, lexeme in enumerate(lexemes):
        if index < resume:
            continue
        kind = lexeme.kind
        if (
            lexeme.numeral
            and lexeme.meaning.scale
            and gathered
            and gathered[-1].text in ("/", "per")
        ):
            lexeme.numeral = False  # "12 eggs per dozen"
        elif "also_pronoun" in lexeme.roles and _is_pronoun(lexemes, index):
            lexeme.numeral = False
        if (
            kind == NUMBER
            or lexeme.numeral
            or ("article" in lexeme.roles and begins_number(lexemes, index))
        ):
            lexeme, resume = take_number(lexemes, index)
            lexeme.digits_end = lexeme.end
            _take_prefix(lexeme, gathered)
            resume = _take_suffix(lexeme, lexemes, resume, variables)
        elif (kind in (CLOSE, CONSTANT) and lexeme.text != "]") or _is_pi(lexemes, index):
            unit, end = take_unit(lexemes, index + 1, variables)
            if unit and (kind != CLOSE or at(lexemes, index - 1).kind != WORD):
                lexeme.digits_end, resume = lexeme.end, end
                _attach(lexeme, unit, lexemes[index + 1 : end])
        gathered.append(lexeme)
    return gathered


def _is_pi(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is π spelt in letters, as in `10п см` and `96pi cm`."""
    word = lexemes[index]
    return "pi" in word.roles or (word.text == "п" and word.glued)


def read_pounds_as_money(lexemes: list[Lexeme], given: Iterable[Quantity]) -> None:
    """Read "3 pounds" as a price, where the statement has money and weighs nothing."""
    measures = [one.unit for one in given if one.unit]
    if any(unit.name in "£¢" for unit in measures) and not any(
        units.measures(unit, "mass") for unit in measures
    ):
        for word in lexemes:
            if "also_money" in word.roles:
                word.meaning = replace(word.meaning, unit=units.unit_named("£"))


def _is_pronoun(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is the "one" of "the second one" or "the bigger one"."""
    after = at(lexemes, index + 1)
    counts = is_noun(after) or after.numeral or after.kind == OPERATOR
    return bool(at(lexemes, index - 1).roles & {"picks", "greater", "smaller"}) and not counts


def take_unit(
    lexemes: list[Lexeme], index: int, variables: frozenset[str] = frozenset()
) -> tuple[Unit | None, int]:
    """The unit that begins at `index`, with its power and its "per", and the index after it."""
    unit, end = _simple_unit(lexemes, index, variables)
    if unit is None or units.measures(unit, "money") or len(unit.dimension) > 1:
        return unit, end
    link = at(lexemes, end)
    if link.text == "/" or "per" in link.roles:
        below, after = _simple_unit(lexemes, end + 1, frozenset())
        if "also_hour" in at(lexemes, end + 1).roles and units.measures(unit, "length"):
            below = units.unit_named("h")  # "км/г"
        is_rate = below and below.dimension != unit.dimension and len(below.dimension) == 1
        if below and is_rate and below.name not in units.CALENDAR and unit.name != "%":
            return units.rate(unit, below), after
    return unit, end


def _simple_unit(
    lexemes: list[Lexeme], index: int, variables: frozenset[str]
) -> tuple[Unit | None, int]:
    word = at(lexemes, index)
    if word.kind == SIGN and word.text in _UNIT_SIGNS:
        return _unit_sign(word, at(lexemes, index + 1), index)
    power = 2 if "square" in word.roles else 3 if "cubic" in word.roles else 0
    end = index + 1 + bool(power)
    word, following = at(lexemes, end - 1), at(lexemes, end)
    unit = word.meaning.unit
    if (
        unit is None
        or word.kind != WORD
        or word.text in variables
        or ("also_word" in word.roles and following.kind in (WORD, NUMBER))
    ):
        return None, index
    if not units.measures(unit, "length"):
        return (None, index) if power else (unit, end)
    if not power:
        power, end = _power_after(lexemes, end)
    return units.raised(unit, power) if power else unit, end


def _unit_sign(sign: Lexeme, following: Lexeme, index: int) -> tuple[Unit | None, int]:
    if sign.text in units.CURRENCIES and following.kind == NUMBER and following.glued:
        return None, index
    if sign.text == "°" and following.text in ("c", "f", "с") and following.capital:
        return units.unit_named("°F" if following.text == "f" else "°C"), index + 2
    return units.unit_named(sign.text), index + 1


def _power_after(lexemes: list[Lexeme], index: int) -> tuple[int, int]:
    """Read the 2 of `m^2`, `m^{2}`, `m2` or "metres squared", and give the index after it."""
    first = at(lexemes, index)
    if "squared" in first.roles or "cubed" in first.roles:
        return 2 if "squared" in first.roles else 3, index + 1
    if first.roles & {"square", "cubic"} and at(lexemes, index + 1).kind != WORD:  # "м кв"
        return 2 if "square" in first.roles else 3, index + 1
    texts = [lexeme.text for lexeme in lexemes[index : index + 4]]
    for power in "23":
        for shape in (["^", power], ["^", "{", power, "}"], [power]):
            if first.glued and texts[: len(shape)] == shape:
                return int(power), index + len(shape)
    return 0, index


def _take_prefix(number: Lexeme, gathered: list[Lexeme]) -> None:
    before = at(gathered, len(gathered) - 1)
    if before.kind == SIGN and before.text in units.CURRENCIES:
        number.unit = units.unit_named(before.text)
        number.start, number.glued = before.start, before.glued
        gathered.pop()
    elif before.text == "-" and at(gathered, len(gathered) - 2).text in units.CURRENCIES:
        number.unit = units.unit_named(gathered.pop(-2).text)
    elif (
        number.glued
        and before.kind == WORD
        and len(before.text) > 3
        and not before.roles
        and not before.meaning.operator
        and not before.meaning.function
    ):
        number.ordinal = True  # "Cost2"
    elif number.spelled:
        number.ordinal = number.value == 1 and "determiner" in before.roles
    elif "numbered" in before.roles and number.text.isdecimal() and len(number.text) < 3:
        # "on day 2", but not "per day 2 + 3"
        number.ordinal = "per" not in at(gathered, len(gathered) - 2).roles


def _take_suffix(
    number: Lexeme, lexemes: list[Lexeme], index: int, variables: frozenset[str]
) -> int:
    """Take what follows a number and belongs to it; give the index after that."""
    following = at(lexemes, index)
    if following.kind == RELATION or (following.kind == OPERATOR and following.text != "-"):
        number.ordinal = number.ordinal and following.text in (":", "=")
        return index
    hyphen = following.text == "-" and following.glued and at(lexemes, index + 1).glued
    start = index + (hyphen or (number.notation == "fraction" and "article" in following.roles))
    word = at(lexemes, start)
    if "names_number" in word.roles:  # "the 6 times table"
        number.ordinal = True
        return index
    if _take_ending(number, word, variables):
        return start + 1
    unit, end = _unit_after(lexemes, start, variables)
    if unit and not (hyphen and len(word.text) == 1):
        number.ordinal = False
        _attach(number, number.unit or unit, lexemes[index:end])
        index = _take_parts(number, lexemes, end)
    else:
        _find_noun(number, lexemes, start + (word.text == "("))
    if "below_zero" in at(lexemes, index).roles and number.value:
        number.twins, number.value, number.end = (number.value,), -number.value, lexemes[index].end
        index += 1
    return index


def _take_ending(number: Lexeme, word: Lexeme, variables: frozenset[str]) -> bool:
    """Take the ending of "5th", "5 pm" or "5k", if the word is one."""
    scale = _SCALE_LETTERS.get(word.text) if word.glued and word.text not in variables else None
    if "ordinal_ending" in word.roles and word.glued:
        number.ordinal = True
    elif times := word.roles & _TIMES_OF_DAY:
        number.notation = min(times)
    elif scale and number.value and _is_scaled(number, word, variables):
        number.twins, number.value, number.places = (number.value,), number.value * scale, 0
    else:
        return False
    number.end = word.end
    return True


def _is_scaled(number: Lexeme, letter: Lexeme, variables: frozenset[str]) -> bool:
    """Tell whether the `k` of `2k` means thousands. In algebra it is a letter."""
    return units.measures(number.unit, "money") or (letter.text == "k" and not variables)


def _unit_after(
    lexemes: list[Lexeme], index: int, variables: frozenset[str]
) -> tuple[Unit | None, int]:
    """Give the unit at `index`, which may be in brackets, and the index after it."""
    if at(lexemes, index).text != "(":
        return take_unit(lexemes, index, variables)
    unit, end = take_unit(lexemes, index + 1, variables)
    return (unit, end + 1) if at(lexemes, end).text == ")" else (None, index)


def _take_parts(number: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take "and a half" after a unit, or the minutes and seconds of arc after degrees."""
    if "and_a_half" in at(lexemes, index).roles and number.value:
        number.value, number.end = number.value + Fraction(1, 2), lexemes[index].end
        return index + 1
    for marks, parts in _PARTS_OF_A_DEGREE if units.measures(number.unit, "degrees") else ():
        count, mark = at(lexemes, index).value, at(lexemes, index + 1)
        if count is not None and number.value is not None and mark.text in marks:
            number.value, number.end = number.value + count / parts, mark.end
            number.notation, index = "compound", index + 2
    return index


def _attach(number: Lexeme, unit: Unit, words: list[Lexeme]) -> None:
    number.unit, number.end, number.parts = unit, words[-1].end, tuple(words)


def _find_noun(number: Lexeme, lexemes: list[Lexeme], index: int) -> None:
    """Give a number the noun that it counts: "5 apples", "5 more apples"."""
    for word in lexemes[index : index + _SKIPPED_BEFORE_NOUN + 1]:
        if word.kind != WORD or word.numeral or len(word.text) == 1:
            return
        if is_noun(word):
            number.noun = word
            if word.meaning.unit and number.unit is None and word is not lexemes[index]:
                number.unit = word.meaning.unit
            return
        if "quantifier" not in word.roles:
            return


def is_noun(word: Lexeme) -> bool:
    """Tell whether a word could name a thing: it is no small word and no operation."""
    return (
        word.kind == WORD
        and word.roles.isdisjoint(_NOT_NOUNS)
        and not (word.meaning.operator or word.meaning.relation or word.numeral)
    )
