"""What is written below or above a sign: `log_2`, `sin^2`, the limits of an integral."""

from evaluator.reading.lexing.lexemes import (
    CONSTANT,
    NUMBER,
    OPEN,
    VARIABLE,
    WORD,
    Lexeme,
    at,
    closing,
    is_letter,
)
from evaluator.reading.notation.context import latin

_CONSTANTS = {"e": "e", "е": "e", "п": "pi"}


def take_scripts(owner: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Fold the scripts at `index` into their owner, and give the index after them."""
    for _ in range(2):
        mark = at(lexemes, index).text
        items, end = script(lexemes, index + 1) if mark in ("_", "^") else ([], index)
        if not items:
            break
        if mark == "_":
            owner.lower = as_formula(items)
        else:
            owner.upper = as_formula(items)
        owner.end, index = lexemes[end - 1].end, end
    return index


def script(lexemes: list[Lexeme], index: int) -> tuple[list[Lexeme], int]:
    """Give the bracketed or single item at `index`, and the index after it."""
    if at(lexemes, index).kind == OPEN:
        close = closing(lexemes, index)
        return ([], index) if close is None else (lexemes[index + 1 : close], close + 1)
    end = index + 1 + (at(lexemes, index).text in ("-", "+"))
    is_item = at(lexemes, end - 1).kind in (NUMBER, WORD, VARIABLE, CONSTANT)
    return (lexemes[index:end], end) if is_item else ([], index)


def as_formula(items: list[Lexeme]) -> tuple[Lexeme, ...]:
    """Settle the letters of a script, where no letter is a word."""
    for item in items:
        constant = _CONSTANTS.get(item.text) or min(item.roles & {"pi", "infinity"}, default="")
        if constant:
            item.kind, item.text = CONSTANT, constant
        elif is_letter(item):
            item.kind, item.text = VARIABLE, latin(item.written or item.text)
    return tuple(items)
