"""Numbers made of several lexemes: "two hundred and five", "2 thirds", `1 1/2`, "3 million"."""

import re
from fractions import Fraction

from evaluator.reading.lexing.digits import recurring
from evaluator.reading.lexing.lexemes import FUNCTION, NUMBER, OPERATOR, SIGN, WORD, Lexeme, at

_LONGEST_NUMERAL = 20
_BEFORE_PART = frozenset({"and", "whole_part"})
_REPEATING = re.compile(r"(\d+)[.,](\d*?)(\d{1,6}?)\3{1,}")


def take_number(lexemes: list[Lexeme], index: int) -> tuple[Lexeme, int]:
    """Give the number that begins at `index`, and the index after it."""
    first = lexemes[index]
    if first.kind == NUMBER:
        number, end = first, index + 1
        following = at(lexemes, end)
        if first.value is None or following.kind not in (WORD, NUMBER, FUNCTION, SIGN):
            return number, end
        if following.meaning.scale:
            number.twins = (first.value,)
            number.value, end = _scaled(first.value, following.meaning.scale, lexemes, end + 1)
            number.places = 0
    else:
        number = Lexeme(NUMBER, first.text, first.start, first.end, first.glued)
        number.spelled, number.sentence = True, first.sentence
        number.value, end = _spelled(lexemes, index)
        number.unit = first.meaning.unit  # "полчаса"
        if first.meaning.multiplier:
            number.notation = "multiplier"
            return number, end
        if number.value.denominator != 1:
            number.notation = "fraction"
    for extend in (_denominator, _decimals, _fractional_part, _period):
        end = extend(number, lexemes, end)
    if number.notation == "mixed" and number.value and (scale := at(lexemes, end).meaning.scale):
        number.value, number.twins, number.notation = number.value * scale, (number.value,), ""
        end += 1
    number.end = lexemes[end - 1].end
    return number, end


def _scaled(
    count: Fraction, scale: Fraction, lexemes: list[Lexeme], index: int
) -> tuple[Fraction, int]:
    """Multiply `count` by `scale`, and add the rest of "2 million 500 thousand"."""
    total = count * scale
    while (part := at(lexemes, index).value) and (lesser := at(lexemes, index + 1).meaning.scale):
        if lesser >= scale or part * lesser >= scale:
            break
        total, scale, index = total + part * lesser, lesser, index + 2
    return total, index


def begins_number(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether an article is the "one" of "a third" or "a hundred"."""
    following = at(lexemes, index + 1)
    if following.meaning.scale or (
        following.meaning.unit and "and_a_half" in at(lexemes, index + 2).roles
    ):
        return True
    return bool(following.meaning.denominator) and not _is_noun(at(lexemes, index + 2))


def _is_noun(lexeme: Lexeme) -> bool:
    meaning = lexeme.meaning
    return lexeme.kind == WORD and not (meaning.roles or meaning.operator or meaning.unit)


def _spelled(lexemes: list[Lexeme], index: int) -> tuple[Fraction, int]:
    meaning = lexemes[index].meaning
    if single := meaning.multiplier or meaning.fraction:
        after = index + 1 + ("article" in at(lexemes, index + 1).roles)
        scale = at(lexemes, after).meaning.scale
        return (single * scale, after + 1) if scale else (single, index + 1)
    if "article" in meaning.roles:
        return _cardinal(lexemes, index + 1) or (Fraction(1), index + 1)
    return _cardinal(lexemes, index) or (Fraction(0), index + 1)


def _cardinal(lexemes: list[Lexeme], index: int) -> tuple[Fraction, int] | None:
    total = group = Fraction(0)
    room: Fraction | None = None  # The next word must be worth less than this.
    end = position = index
    while position < index + _LONGEST_NUMERAL:
        word = at(lexemes, position)
        value, scale = word.meaning.cardinal, word.meaning.scale
        if value is not None and (room is None or 0 < value < room):
            group += value
            room = Fraction(100 if value >= 100 else 10 if value >= 20 else 0)
        elif scale and (group or end == index) and (scale >= 1000 or group < 100):
            group = (group or Fraction(1)) * scale
            if scale >= 1000:
                total, group = total + group, Fraction(0)
            room = scale if scale >= 100 else Fraction(0)
        elif position == end > index and room and _joins(word, room):
            position += 1
            continue
        else:
            break
        end = position = position + 1
    return (total + group, end) if end > index else None


def _joins(word: Lexeme, room: Fraction) -> bool:
    """Tell whether it is the hyphen of "twenty-one", or the "and" of "a hundred and one"."""
    return (word.text == "-" and word.glued) or (room >= 100 and "and_in_numeral" in word.roles)


def _denominator(number: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take the denominator of "2 thirds", "three-quarters" or "5 12ths"."""
    position = index + (at(lexemes, index).text == "-" and number.spelled)
    word, after = at(lexemes, position), at(lexemes, position + 1)
    denominator, count = word.meaning.denominator, number.value
    in_digits = word.kind == NUMBER and "fraction_ending" in after.roles and after.glued
    if in_digits and (count == 1 or after.text.endswith("s")):
        denominator, position = word.value, position + 1
        word, after = after, at(lexemes, position + 1)
    if not denominator or not count or count.denominator != 1:
        return index
    if _is_ordinal(word, after, is_improper=count > denominator):
        return index
    if "also_noun" in word.roles and "of" not in after.roles:
        if not number.spelled or count >= denominator:
            number.twins = (count / denominator,)
            return index
        number.twins = (count,) if count > 1 else ()
    number.value, number.notation = count / denominator, "fraction"
    number.text = f"{count}/{denominator}"
    return position + 1


def _is_ordinal(word: Lexeme, after: Lexeme, is_improper: bool) -> bool:
    """Tell whether it is the "fourth" of "49 fourth-grade boys"."""
    is_plural = word.text.endswith("s")
    if after.text == "-" and after.glued:
        return True
    describes = _is_noun(after) and not word.meaning.fraction
    return not is_plural and (describes or (is_improper and word.text.isascii()))


def _decimals(number: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take the decimals of "two point one five" or "нуль цілих сімдесят п'ять сотих"."""
    if "point" not in at(lexemes, index).roles or number.value is None:
        return index
    written, end = "", index + 1
    while len(written) < _LONGEST_NUMERAL and (found := _cardinal(lexemes, end)):
        written, end = written + str(found[0]), found[1]
    following = at(lexemes, end)
    if not written and following.text.isdecimal() and at(lexemes, end + 1).text != "/":
        written, end = following.text[:_LONGEST_NUMERAL], end + 1
    if not written:
        return index
    denominator = at(lexemes, end).meaning.denominator
    number.value += Fraction(written) / (denominator or 10 ** len(written))
    number.places = 0 if denominator else len(written)
    return end + bool(denominator)


def _fractional_part(number: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take the rest of a mixed number: `1 1/2`, `1½`, "one and a half", "2 and 3 quarters"."""
    link = at(lexemes, index)
    if number.value is None or number.value.denominator != 1 or number.places:
        return index
    if number.glued and at(lexemes, index - 2).text == "/":
        return index  # "1/3=5/15 2/5=6/15"
    linked = not link.roles.isdisjoint(("and", "point", "whole_part"))
    if "and_a_half" in link.roles:
        part, end = Fraction(1, 2), index + 1
    elif found := _proper_fraction(lexemes, index + linked) or _carried(lexemes, index):
        part, end = found
        if "and" in link.roles and "of" in at(lexemes, end).roles:
            return index  # "she has 6 and 1/3 of them are red"
    else:
        return index
    number.twins = (part, number.value * part)
    number.value += part
    number.notation, number.text = "mixed", "/".join(_written_terms(lexemes[index:end]) or [""])
    if part > 1:
        number.notation = "uncarried"
    return end


def _carried(lexemes: list[Lexeme], index: int) -> tuple[Fraction, int] | None:
    """Read the 13/12 of `2 4/12 + 1 9/12 = 3 13/12`, which is not yet carried."""
    top, slash, bottom = (at(lexemes, index + step) for step in range(3))
    if slash.text != "/" or at(lexemes, index - 2).text != "=" or not (top.value and bottom.value):
        return None
    before = [one.text for one in lexemes[max(index - 4, 0) : index - 2]]
    is_sum = before == ["/", bottom.text] and top.value < 3 * bottom.value
    return (top.value / bottom.value, index + 3) if is_sum else None


def _written_terms(lexemes: list[Lexeme]) -> list[str]:
    return [lexeme.text for lexeme in lexemes if lexeme.text.isdecimal()]


def _proper_fraction(lexemes: list[Lexeme], index: int) -> tuple[Fraction, int] | None:
    first = at(lexemes, index)
    if first.notation == "fraction" and first.value:
        return first.value, index + 1
    if first.kind == FUNCTION:
        shape = lexemes[index : index + 7]
        if [lexeme.text for lexeme in shape[:2] + shape[3:5] + shape[6:]] != ["frac", *"{}{}"]:
            return None
        top, bottom, end = shape[2].value, shape[5].value, index + 7
    elif (slash := at(lexemes, index + 1)).kind == OPERATOR and slash.text == "/":
        last = at(lexemes, index + 2)
        if not (slash.glued and last.glued) or at(lexemes, index + 3).text == "^":
            return None
        top, bottom, end = first.value, last.value, index + 3
    else:
        top = Fraction(1) if "article" in first.roles else first.meaning.cardinal or first.value
        end = index + 2 + (slash.text == "-")
        word = at(lexemes, end - 1)
        bottom = word.meaning.denominator if at(lexemes, index - 1).roles & _BEFORE_PART else None
        if "also_noun" in word.roles and first.kind == NUMBER:
            return None
    if top and bottom and top < bottom and top.denominator == bottom.denominator == 1:
        return top / bottom, end
    return None


def _period(number: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take the mark of a recurring decimal: `0.333…`, "0.3 recurring"."""
    following = at(lexemes, index)
    said = "recurring" in following.roles
    if not 0 < number.places < _LONGEST_NUMERAL or not (
        said or (following.text == "…" and following.glued)
    ):
        return index
    if (found := _REPEATING.fullmatch(number.text)) or (
        said and (found := re.fullmatch(r"(\d+)[.,](\d*)(\d)", number.text))
    ):
        whole, fixed, period = found.groups()
    else:
        return index + 1
    number.twins = () if number.value is None else (number.value,)
    number.value, number.places, number.notation = recurring(whole, fixed, period), 0, "recurring"
    return index + 1
