"""Find the brackets that hold several items: points, intervals, sets and matrices."""

import copy
from fractions import Fraction

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    ENDS_OPERAND,
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    RELATION,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
    is_letter,
    made,
)
from evaluator.reading.notation.context import NotationContext, latin

_SET_SIGNS = ("∪", "∩", "∖")
_LONGEST_PAIR = 12


def settle_brackets(
    lexemes: list[Lexeme], context: NotationContext, decimal_comma: bool
) -> list[Lexeme]:
    """Mark the brackets of lists, name the points, and make operators of the signs between sets."""
    halves: dict[int, list[Lexeme]] = {}
    for first, last, own in _pairs(lexemes):
        items = [lexemes[index] for index in own]
        if any(map(_is_prose_or_relation, items)):
            continue
        places = [index for index in own if _has_comma(lexemes[index])]
        is_list = any(one.kind == COMMA for one in items) or lexemes[first].text == "⦅"
        if not is_list and len(places) == 1 and _is_pair(lexemes, first, last, decimal_comma):
            halves[places[0]], is_list = split_at_comma([lexemes[places[0]]]) or [], True
        if is_list:
            halves |= _spaced_matrix(lexemes, first, last) if len(own) == last - first - 1 else {}
            _mark_list(lexemes[first], items)
    if halves:
        lexemes = [part for index, one in enumerate(lexemes) for part in halves.get(index, (one,))]
    _settle_set_signs(lexemes)
    return _with_named_points(lexemes, context)


def split_at_comma(items: list[Lexeme]) -> list[Lexeme] | None:
    """Take the one comma in `2,5` for a separator rather than a decimal mark."""
    places = [index for index, item in enumerate(items) if _has_comma(item)]
    if len(places) != 1:
        return None
    number = items[places[0]]
    first, second = copy.copy(number), copy.copy(number)
    for half, text in zip((first, second), number.text.split(","), strict=True):
        half.text, half.value, half.places, half.twins = text, Fraction(text), 0, ()
    first.end = first.digits_end = min(number.start + len(first.text), number.end)
    second.start, second.glued = min(first.end + 1, number.end - 1), True
    return [*items[: places[0]], first, made(COMMA, ",", number), second, *items[places[0] + 1 :]]


def _is_prose_or_relation(item: Lexeme) -> bool:
    return item.kind == RELATION or (item.kind == WORD and len(item.text) > 1)


def _has_comma(number: Lexeme) -> bool:
    whole, _, part = number.text.partition(",")
    return whole.isdecimal() and part.isdecimal() and number.value is not None


def _pairs(lexemes: list[Lexeme]) -> list[tuple[int, int, list[int]]]:
    """Give each pair of brackets, with what lies between them and in no inner pair."""
    pairs: list[tuple[int, int, list[int]]] = []
    opened: list[tuple[int, list[int]]] = []
    for index, lexeme in enumerate(lexemes):
        kind = lexeme.kind
        if kind == OPEN:
            opened.append((index, []))
        elif not opened:
            continue
        elif kind == CLOSE:
            first, own = opened.pop()
            pairs.append((first, index, own))
        elif kind == STOP:
            opened.clear()
        else:
            opened[-1][1].append(index)
    return pairs


def _is_pair(lexemes: list[Lexeme], first: int, last: int, decimal_comma: bool) -> bool:
    """Tell whether the comma of `(4,5)` parts two numbers."""
    before, after = at(lexemes, first - 1), at(lexemes, last + 1)
    brackets = lexemes[first].text + lexemes[last].text
    if last - first > _LONGEST_PAIR:
        return False
    if brackets in ("(]", "[)") or not {"∈", "∪", "∩"}.isdisjoint((before.text, after.text)):
        return True
    if before.kind == FUNCTION:
        return before.text in ("C", "A", "gcd", "lcm", "min", "max") and brackets == "()"
    if before.text in ("[", "(", "{") and after.kind == COMMA:
        return True
    if before.kind == COMMA and at(lexemes, first - 2).kind == CLOSE:
        return True
    is_calculated = OPERATOR in (before.kind, after.kind) and before.text != ":"
    if is_calculated or (lexemes[first].glued and before.kind in (NUMBER, CLOSE)):
        return False
    is_grouped = any(one.twins and not one.places for one in lexemes[first:last])
    return brackets == "[]" or (brackets == "()" and not (decimal_comma or is_grouped))


def _spaced_matrix(lexemes: list[Lexeme], first: int, last: int) -> dict[int, list[Lexeme]]:
    """Make a matrix of `(1 2; 3 -4)`. Give each entry that lacks a comma, with one before it."""
    entries = [
        index
        for index in range(first + 2, last)
        if lexemes[index - 1].kind == NUMBER
        and not lexemes[index].glued
        and (
            lexemes[index].kind == NUMBER
            or (lexemes[index].text == "-" and lexemes[index + 1].glued)
        )
    ]
    ends = [one for one in lexemes[first:last] if one.kind == COMMA]
    if not ends or len(entries) <= len(ends) or any(one.text != ";" for one in ends):
        return {}
    lexemes[first].text = "⦅"
    for end in ends:
        end.text = "⫽"
    return {index: [made(COMMA, ";", lexemes[index]), lexemes[index]] for index in entries}


def _mark_list(opening: Lexeme, items: list[Lexeme]) -> None:
    opening.notation = "list"
    for letter in items:
        if letter.kind == WORD and is_letter(letter):
            letter.kind, letter.text = VARIABLE, latin(letter.written)
            letter.roles = frozenset()


def _settle_set_signs(lexemes: list[Lexeme]) -> None:
    """Make operators of the signs between sets. The `∪` of `x < 1 ∪ x > 3` stays an "or"."""
    for index, sign in enumerate(lexemes):
        if sign.text in _SET_SIGNS:
            before, after = at(lexemes, index - 1), at(lexemes, index + 1)
            if before.kind in (CLOSE, CONSTANT) and after.kind == OPEN:
                sign.kind = OPERATOR


def _with_named_points(lexemes: list[Lexeme], context: NotationContext) -> list[Lexeme]:
    """Write the point `A(1; 2)` and the vector `a(3; -1)` as `A = (1; 2)` and `a = (3; -1)`."""
    names = [index - 1 for index, one in enumerate(lexemes) if one.notation == "list" and one.glued]
    if names and (context.has_points or _speaks_of_points(lexemes, names)):
        for name in (lexemes[index] for index in names):
            if (
                name.kind == FUNCTION
                and name.text in ("A", "C")
                and name.written[1:2] in ("(", " ", "")
            ):
                name.kind, name.text = VARIABLE, latin(name.written[:1]) or name.text
    for index in reversed(names):
        name, before = lexemes[index], at(lexemes, index - 1)
        is_factor = before.kind == OPERATOR or (before.kind in ENDS_OPERAND and name.glued)
        if name.kind == VARIABLE and not (is_factor and before.text != ":"):
            lexemes.insert(index + 1, made(RELATION, "=", lexemes[index + 1]))
    return lexemes


def _speaks_of_points(lexemes: list[Lexeme], names: list[int]) -> bool:
    is_named = any(lexemes[index].kind == VARIABLE for index in names)
    return is_named or any("geometry" in word.roles for word in lexemes)
