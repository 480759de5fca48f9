"""Drop the notes beside an equation that are no mathematics of their own: `| ·3`, `(1) + (2)`."""

from evaluator.reading.lexing.lexemes import (
    COMMA,
    NUMBER,
    OPERATOR,
    RELATION,
    SILENT,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)

_LONGEST_NOTE = 12


def silence_margin_notes(lexemes: list[Lexeme]) -> None:
    """Silence what is done to both sides, and the numbers by which equations are called."""
    has_letter = has_relation = False
    for index, lexeme in enumerate(lexemes):
        if lexeme.kind == STOP:
            has_letter = has_relation = False
        has_letter |= lexeme.kind == VARIABLE
        has_relation |= lexeme.kind == RELATION
        is_beside_equation = has_letter and has_relation
        if lexeme.text == "(" and lexeme.kind != SILENT:
            end = _references_end(lexemes, index, is_beside_equation)
        elif is_beside_equation and lexeme.text in ("|", "/"):
            end = _operation_end(lexemes, index)
        else:
            continue
        for note in lexemes[index:end]:
            note.kind = SILENT


def _operation_end(lexemes: list[Lexeme], index: int) -> int:
    """Find the end of `| -1` or `/ *3`, which runs to the end of its line."""
    signs = ("*", ":", "÷") if lexemes[index].text == "/" else ("*", ":", "÷", "/", "+", "-", "^")
    if at(lexemes, index + 1).text not in signs:
        return index
    for end in range(index + 2, index + _LONGEST_NOTE):
        if at(lexemes, end).kind in (STOP, COMMA, RELATION):
            return index if at(lexemes, end).kind == RELATION else end
    return index


def _references_end(lexemes: list[Lexeme], index: int, is_beside_equation: bool) -> int:
    """Find the end of the `(1)` after an equation, or of the `(1) - (2):` before one."""
    before = at(lexemes, index - 1)
    if not _is_reference(lexemes, index) or before.kind in (OPERATOR, RELATION):
        return index
    if lexemes[index].glued and before.kind != STOP and before.text != "…":
        return index
    if at(lexemes, index + 3).text in ("+", "-") and _is_reference(lexemes, index + 4):
        after = at(lexemes, index + 7)
        return index + 7 if after.text in (":", "→") or after.kind == WORD else index
    ends_clause = at(lexemes, index + 3).kind in (STOP, COMMA, WORD)
    return index + 3 if is_beside_equation and ends_clause else index


def _is_reference(lexemes: list[Lexeme], index: int) -> bool:
    opening, number, close = (at(lexemes, index + step) for step in range(3))
    is_digit = number.kind == NUMBER and number.text in ("1", "2", "3", "4") and not number.unit
    return is_digit and opening.text + close.text == "()"
