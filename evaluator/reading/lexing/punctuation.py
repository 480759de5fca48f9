"""Tell full stops from other dots, drop list markers, and count the sentences."""

from itertools import takewhile

from evaluator.maths import units
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    ENDS_OPERAND,
    NUMBER,
    OPEN,
    OPERATOR,
    POSTFIX,
    RELATION,
    STOP,
    WORD,
    Lexeme,
    at,
)


def punctuate(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Keep the lexemes that say something, each with the number of its sentence."""
    kept: list[Lexeme] = []
    sentence = depth = item = 0
    line_start = True
    bullets = _bullets(lexemes)
    for index, lexeme in enumerate(lexemes):
        kind = lexeme.kind
        if kind == STOP:
            _settle_stop(lexeme, kept, at(lexemes, index + 1), at(lexemes, index + 2))
        elif kind in (OPEN, CLOSE):
            depth = depth + 1 if kind == OPEN else max(depth - 1, 0)
        elif kind == NUMBER and not depth and _is_list_marker(lexemes, index, line_start, item):
            item = int(lexeme.text)
            lexemes[index + 1].kind = ""
            _end_item(lexeme, kept, line_start)
        if not lexeme.kind or index in bullets:
            continue
        line_start = lexeme.text == "\n"
        if lexeme.kind == STOP:
            depth = 0 if line_start else depth
            if not kept or kept[-1].kind == STOP:
                continue
        lexeme.sentence = sentence
        sentence += lexeme.kind == STOP
        kept.append(lexeme)
    return kept


def _end_item(marker: Lexeme, kept: list[Lexeme], line_start: bool) -> None:
    """Make a list's number the full stop of the item before, and drop its heading."""
    marker.kind, marker.text = STOP, "\n" if line_start else "."
    if kept and "heading" in kept[-1].roles:
        kept.pop()


def _bullets(lexemes: list[Lexeme]) -> set[int]:
    """Find the dashes and stars that open the items of a list, rather than negative numbers."""
    found = {
        index
        for index, sign in enumerate(lexemes)
        if sign.kind == OPERATOR
        and sign.text in ("-", "*")
        and _opens_line(lexemes, index)
        and not at(lexemes, index + 1).glued
    }
    if len(found) == 1 and _is_minus(lexemes, first := min(found)):
        lexemes[first + 1].glued = True
        return set()
    return found


def _opens_line(lexemes: list[Lexeme], index: int) -> bool:
    before = at(lexemes, index - 1)
    is_numbered = before.text in (")", ".") and at(lexemes, index - 3).text in ("", "\n")
    return before.text in ("", "\n") or (is_numbered and at(lexemes, index - 2).kind == NUMBER)


def _is_minus(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether a lone spaced dash is a sign: "- 8", "- 8 because …", `- 2x = 6`, `- √2`."""
    line = list(takewhile(lambda one: one.text != "\n", lexemes[index + 1 :]))
    if lexemes[index].text != "-" or not line:
        return False
    is_all = len(line) + 1 == len(lexemes)
    if line[0].kind == NUMBER and "because" in at(line, 1).roles:
        return is_all
    if any(one.kind == WORD and len(one.text) > 1 and not one.meaning.function for one in line):
        return False
    is_sum = line[0].kind == NUMBER and all(one.kind != WORD for one in line)
    return not is_sum or (is_all and all(one.kind != RELATION for one in line))


def _settle_stop(stop: Lexeme, kept: list[Lexeme], following: Lexeme, beyond: Lexeme) -> None:
    """Make a `!` a factorial, and drop a dot or a line break that ends nothing."""
    before = at(kept, len(kept) - 1)
    goes_on = following.kind in (OPERATOR, RELATION, CLOSE, COMMA)
    if stop.text == "!":
        if _may_be_factorial(before, stop, following):
            goes_on = goes_on or (following.glued and following.kind in (NUMBER, OPEN))
            stop.kind = POSTFIX
            stop.doubtful = not goes_on and not _after_factorial(kept)
    elif stop.text == ".":
        if _is_abbreviation(before, following, beyond) or (_is_word(before) and goes_on):
            stop.kind = ""
    elif stop.text == "\n":
        goes_on = following.text in ("=", "≈") and before.kind in ENDS_OPERAND | {WORD}
        if goes_on or _is_carried(kept):
            stop.kind = ""


def _is_carried(kept: list[Lexeme]) -> bool:
    """Tell whether a line ends in a sign that leads on. The signs of a chart, `+ - +`, do not."""
    last, earlier = at(kept, len(kept) - 1), at(kept, len(kept) - 2)
    is_operator = last.text == "+" or last.notation == "cross"
    return last.kind == RELATION or (is_operator and earlier.kind != OPERATOR)


def _is_word(lexeme: Lexeme) -> bool:
    return lexeme.kind == WORD and lexeme.text not in ("x", "y", "х")


def _may_be_factorial(before: Lexeme, mark: Lexeme, following: Lexeme) -> bool:
    is_operand = before.kind in (NUMBER, CLOSE) or len(before.text) == 1 == before.text.isalpha()
    return (mark.glued or following.kind == CLOSE) and is_operand and following.text != "!"


def _is_abbreviation(before: Lexeme, following: Lexeme, beyond: Lexeme) -> bool:
    short = before.kind == WORD and not before.roles.isdisjoint(
        ("abbreviation", "square", "cubic", "remainder")
    )
    if following.kind == NUMBER and len(before.text) <= 3:  # "2 грн. 50 коп."
        short = short or units.is_part_of(beyond.meaning.unit, before.meaning.unit)
    return short and following.text != "\n"


def _after_factorial(kept: list[Lexeme]) -> bool:
    """Tell whether this side of the equation already has a `!`."""
    for lexeme in reversed(kept[-8:]):
        if lexeme.kind in (POSTFIX, RELATION, STOP, WORD):
            return lexeme.kind == POSTFIX
    return False


def _is_list_marker(lexemes: list[Lexeme], index: int, line_start: bool, item: int) -> bool:
    """Tell whether the number opens an item: `1)`, `2.`, `Step 3:`."""
    number, mark = lexemes[index], at(lexemes, index + 1)
    if mark.text not in (")", ".", ":") or not (number.text.isdecimal() and len(number.text) < 3):
        return False
    before = at(lexemes, index - 1)
    if at(lexemes, index + 2).text in ("", "\n", ")"):
        return "heading" in before.roles
    in_turn = 1 <= int(number.text) <= item + 1
    if mark.text == ")":
        return line_start or (in_turn and before.kind not in (OPERATOR, RELATION))
    return "heading" in before.roles or (line_start and in_turn and mark.text == ".")
