"""Settle what each variable names: `f'(x)`, `∠A`, `A1B1`, `P(A)`, a constant, a number set."""

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    ENDS_OPERAND,
    FUNCTION,
    OPEN,
    OPERATOR,
    POSTFIX,
    RELATION,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
    closing,
    is_letter,
    made,
)
from evaluator.reading.notation.context import NotationContext, latin
from evaluator.reading.notation.scripts import script

_PRIMES = {"'": "'", '"': "''", "″": "''"}
_ALWAYS_FUNCTIONS = frozenset("fFgG")
_NUMBER_SETS = frozenset("NZQR")
_OWN_CAPITALS = frozenset("ABCDFPSV")
"""Capitals that name something else than their small letter does: an area, a discriminant."""
_LONGEST_EVENT = 8


def settle_names(lexemes: list[Lexeme], context: NotationContext) -> list[Lexeme]:
    """Join the signs that make up each name, and tell functions and constants from variables."""
    if not any(one.kind == VARIABLE or one.text in ("'", "∠", "∖") for one in lexemes):
        return lexemes
    lexemes = _joined(lexemes)
    _lower_capitals(lexemes, context)
    _settle_constants(lexemes, context)
    _settle_applications(lexemes, context)
    return lexemes


def _joined(lexemes: list[Lexeme]) -> list[Lexeme]:
    joined: list[Lexeme] = []
    resume = 0
    for index, lexeme in enumerate(lexemes):
        if index < resume:
            continue
        before = at(joined, len(joined) - 1)
        if lexeme.kind == VARIABLE:
            _take_angle(lexeme, joined, at(lexemes, index + 1))
            resume = _take_tail(lexeme, lexemes, index + 1)
        elif lexeme.text == "'" and lexeme.glued and before.kind in (CLOSE, POSTFIX):
            lexeme.kind = POSTFIX
        elif membership := _membership(lexemes, index, before):
            joined += membership
            continue
        elif "constant" in lexeme.roles and (before.text == "+" or before.meaning.operator == "+"):
            lexeme.kind, lexeme.text, lexeme.roles = VARIABLE, "C", frozenset()
        joined.append(lexeme)
    return joined


def _take_angle(name: Lexeme, joined: list[Lexeme], after: Lexeme) -> None:
    """Take the sign before the `A` of `∠A`, "angle A = 30" or `<A = 30`."""
    sign, earlier = at(joined, len(joined) - 1), at(joined, len(joined) - 2)
    is_typed = sign.text == "<" and name.glued and earlier.kind not in ENDS_OPERAND
    is_said = "angle" in sign.roles and after.kind in (RELATION, OPERATOR)
    if sign.text in ("∠", "△") or ((is_typed or is_said) and name.text.isupper()):
        name.text = ("△" if sign.text == "△" else "∠") + name.text
        name.start, name.glued = sign.start, sign.glued
        joined.pop()


def _take_tail(name: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take the primes of `f''`, the `⁻¹` of an inverse, or the rest of `A1B1`."""
    if name.text in _ALWAYS_FUNCTIONS and at(lexemes, index).text == "^":
        power, end = script(lexemes, index + 1)
        if [one.text for one in power] == ["-", "1"]:
            name.text, name.end, index = name.text + "⁻¹", lexemes[end - 1].end, end
    while (mark := at(lexemes, index)).glued:
        is_vertex = name.text[-1].isdigit() and name.text.isupper() and mark.kind == VARIABLE
        if mark.text in _PRIMES and (mark.text != '"' or at(lexemes, index + 1).text in "(="):
            name.text += _PRIMES[mark.text]
        elif is_vertex and mark.text.isupper() and name.text[0] not in "PSVR":
            name.text += mark.text
        else:
            break
        name.end, index = mark.end, index + 1
    return _take_event(name, lexemes, index)


def _take_event(name: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take the bracket of `P(A)`, `P(both red)` or `S(ABC)`."""
    mark = at(lexemes, index)
    if mark.text == "(" and mark.glued and name.text in ("P", "p", "n", "S", "V"):
        close = closing(lexemes, index) or index
        inside = lexemes[index + 1 : close]
        if len(inside) <= _LONGEST_EVENT and _is_event(inside):
            event = " ".join(latin(one.written) if one.capital else one.text for one in inside)
            name.text, name.end, index = f"{name.text}({event})", lexemes[close].end, close + 1
    return index


def _is_event(inside: list[Lexeme]) -> bool:
    if any(one.kind == OPERATOR and one.text in "+-" for one in inside) and len(inside) > 1:
        return all(one.capital and one.text not in "RH" for one in inside[::2])
    return any(
        (one.kind == WORD and len(one.text) > 1) or one.capital or one.kind == RELATION
        for one in inside
    )


def _membership(lexemes: list[Lexeme], index: int, before: Lexeme) -> list[Lexeme]:
    """Read the `є` of `k є Z`, and "n is an integer", as membership of a set."""
    word, after = lexemes[index], at(lexemes, index + 1)
    if not word.roles or not is_letter(before) or before.roles & {"article", "speaker"}:
        return []
    is_set = after.kind == OPEN or after.written in _NUMBER_SETS or after.text == "∅"
    if "belongs" in word.roles and is_set:
        found = [word]
    elif "integer" in word.roles:
        found = [word, made(VARIABLE, "Z", word)]
    else:
        return []
    before.kind, before.text = VARIABLE, latin(before.text)
    word.kind, word.text, word.roles = RELATION, "∈", frozenset()
    return found


def _lower_capitals(lexemes: list[Lexeme], context: NotationContext) -> None:
    """Undo the capital that a phone gives to the first letter of a sentence."""
    names = [(index, one) for index, one in enumerate(lexemes) if one.kind == VARIABLE]
    known = {name[0] for name in context.names}
    known |= {one.text[0] for index, one in names if at(lexemes, index - 1).kind != STOP}
    for index, name in names:
        first, rest = name.text[0], name.text[1:]
        if not first.isupper() or rest[:1].isupper():
            continue
        is_defined = bool(rest) or at(lexemes, index + 1).text in ("=", "(")
        is_own = first in known or (first in _OWN_CAPITALS and is_defined)
        if first in "XY" or (first.lower() in known and not is_own):
            name.text = first.lower() + rest


def _settle_constants(lexemes: list[Lexeme], context: NotationContext) -> None:
    """Tell π, e, i and the number sets from letters that the writer gives a value."""
    names = [(index, one) for index, one in enumerate(lexemes) if is_letter(one)]
    defined = set(context.names) | {
        one.text
        for index, one in names
        if at(lexemes, index + 1).text == "=" and at(lexemes, index - 1).kind in (STOP, COMMA, WORD)
    }
    if {"c", "d"} <= {one.text for _, one in names}:
        defined.add("e")
    for index, name in names:
        before, after = at(lexemes, index - 1), at(lexemes, index + 1)
        if name.written in _NUMBER_SETS and (before.text in ("∈", "∉") or after.text == "∖"):
            name.kind, name.text, name.stem = CONSTANT, "number_set", name.written
        elif name.text == "Z" and before.text == "∈":
            name.kind, name.text, name.stem = CONSTANT, "number_set", "Z"
        elif name.kind != VARIABLE:
            continue
        elif name.text in ("п", "П", "pi"):
            name.kind, name.text = CONSTANT, "pi"
        elif name.text in ("e", "i") and name.text not in defined:
            name.kind = CONSTANT


def _settle_applications(lexemes: list[Lexeme], context: NotationContext) -> None:
    """Make functions of the letters of `f(x)`, `y'(2)`, `C(n, k)`, and of `v(t)` once defined."""
    calls = [
        (index, name)
        for index, name in enumerate(lexemes[:-1])
        if name.kind == VARIABLE and lexemes[index + 1].text == "(" and lexemes[index + 1].glued
    ]
    functions = _ALWAYS_FUNCTIONS | context.functions
    functions |= {name.text for index, name in calls if _is_definition(lexemes, index)}
    for index, name in calls:
        inside = lexemes[index + 2 : closing(lexemes, index + 1) or index]
        commas = sum(one.kind == COMMA or "," in one.text for one in inside)
        if name.text in ("C", "A") and commas == 1:
            name.kind = FUNCTION
        elif name.text in functions or name.text.endswith(("'", "⁻¹")):
            name.kind, name.notation = FUNCTION, "named"


def _is_definition(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it opens `v(t) =` or `y(-2) =`."""
    close = index + 3 + (at(lexemes, index + 2).text == "-")
    is_alone = at(lexemes, index - 1).kind not in (OPERATOR, *ENDS_OPERAND)
    is_short = at(lexemes, close).text == ")" and at(lexemes, close + 1).text == "="
    return is_alone and is_short and lexemes[index].text not in (lexemes[close - 1].text, "a", "b")
