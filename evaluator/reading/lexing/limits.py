"""Bounds on the size of a text, which keep reading quick in any thread and with no timer."""

from evaluator.reading.lexing.lexemes import (
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    POSTFIX,
    RELATION,
    SIGN,
    VARIABLE,
    WORD,
    Lexeme,
)

MAX_LEXEMES = 5000
"""More than prose of the greatest length has."""
MAX_RUNS = 400
"""Separate numbers and formulas."""
MAX_EFFORT = 7000
"""In plain words' worth of work. It allows about 200 calculations."""

_EFFORT = {
    SIGN: 2,
    NUMBER: 4,
    VARIABLE: 6,
    OPERATOR: 4,
    RELATION: 12,
    OPEN: 10,
    POSTFIX: 30,
    FUNCTION: 50,
}
_EFFORT_OF_SIGNS = {"^": 30, "frac": 8}
_LETTER = 3
_SECOND_READING = 25


def affordable(lexemes: list[Lexeme]) -> int:
    """Count the lexemes that can be read within `MAX_EFFORT`."""
    if len(lexemes) * max(_EFFORT.values()) <= MAX_EFFORT:
        return len(lexemes)
    effort = 0
    for index, lexeme in enumerate(lexemes):
        effort += _EFFORT_OF_SIGNS.get(lexeme.text) or _EFFORT.get(lexeme.kind, 1)
        if lexeme.kind == WORD and len(lexeme.text) == 1 and (lexeme.glued or not lexeme.roles):
            effort += _LETTER
        if lexeme.twins:
            effort += _SECOND_READING
        if effort > MAX_EFFORT:
            return index
    return len(lexemes)
