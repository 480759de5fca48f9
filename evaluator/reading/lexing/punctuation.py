"""Tell full stops from other dots, drop list markers, and count the sentences."""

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
    kept: list[Lexeme] = []
    sentence = depth = item = 0
    line_start = True
    for index, lexeme in enumerate(lexemes):
        kind = lexeme.kind
        if kind == WORD:
            line_start, lexeme.sentence = False, sentence
            kept.append(lexeme)
            continue
        if kind == STOP:
            _settle_stop(lexeme, kept, at(lexemes, index + 1), at(lexemes, index + 2))
            kind = lexeme.kind
        elif kind in (OPEN, CLOSE):
            depth = depth + 1 if kind == OPEN else max(depth - 1, 0)
        elif (
            line_start
            and kind == OPERATOR
            and lexeme.text in "-*"
            and not at(lexemes, index + 1).glued
        ):
            if not _is_lone_negative(lexemes):
                continue
            lexemes[1].glued = True
        elif kind == NUMBER and not depth and _is_list_marker(lexemes, index, line_start, item):
            item = int(lexeme.text)
            lexemes[index + 1].kind = ""
            kind = lexeme.kind = STOP
            lexeme.text = "\n" if line_start else "."
            if kept and "heading" in kept[-1].roles:
                kept.pop()
        if not kind:
            continue
        line_start = lexeme.text == "\n"
        if kind == STOP:
            depth = 0 if line_start else depth
            if not kept or kept[-1].kind == STOP:
                continue
        lexeme.sentence = sentence
        sentence += kind == STOP
        kept.append(lexeme)
    return kept


def _is_lone_negative(lexemes: list[Lexeme]) -> bool:
    """A list of one number is no list: "- 8", or "- 8 because …"."""
    if 2 <= len(lexemes) <= 4 and lexemes[-1].kind == NUMBER:
        return True
    is_explained = at(lexemes, 1).kind == NUMBER and "because" in at(lexemes, 2).roles
    return is_explained and lexemes[0].text == "-" and all(one.text != "\n" for one in lexemes)


def _settle_stop(stop: Lexeme, kept: list[Lexeme], following: Lexeme, beyond: Lexeme) -> None:
    before = at(kept, len(kept) - 1)
    goes_on = following.kind in (OPERATOR, RELATION, CLOSE, COMMA)
    if stop.text == "!":
        if stop.glued and (
            before.kind in (NUMBER, CLOSE) or len(before.text) == 1 == before.text.isalpha()
        ):
            goes_on = goes_on or (following.glued and following.kind in (NUMBER, OPEN))
            if following.text != "!":
                stop.kind = POSTFIX
                stop.doubtful = not goes_on and not _after_factorial(kept)
    elif stop.text == ".":
        short = before.kind == WORD and not before.roles.isdisjoint(
            ("abbreviation", "square", "cubic", "remainder")
        )
        if following.kind == NUMBER and len(before.text) <= 3:  # "2 грн. 50 коп."
            short = short or units.is_part_of(beyond.meaning.unit, before.meaning.unit)
        if (short and following.text != "\n") or (before.kind == WORD and goes_on):
            stop.kind = ""
    elif stop.text == "\n":
        carried = before.kind == RELATION or before.text == "+"
        if carried or (following.text in ("=", "≈") and before.kind in ENDS_OPERAND | {WORD}):
            stop.kind = ""


def _after_factorial(kept: list[Lexeme]) -> bool:
    """Whether this side of the equation already has a `!`."""
    for lexeme in reversed(kept[-8:]):
        if lexeme.kind in (POSTFIX, RELATION, STOP, WORD):
            return lexeme.kind == POSTFIX
    return False


def _is_list_marker(lexemes: list[Lexeme], index: int, line_start: bool, item: int) -> bool:
    """Whether the number opens an item: `1)`, `2.`, `Step 3:`."""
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
