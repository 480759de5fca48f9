"""The words that pupils put inside a calculation to say what its numbers are."""

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    NUMBER,
    OPEN,
    OPERATOR,
    RELATION,
    SILENT,
    STOP,
    WORD,
    Lexeme,
    at,
)

_LONGEST_LABEL = 6
_LONGEST_ASIDE = 14
_BREAKS = frozenset(
    {"so", "because", "clause", "or", "suppose", "equals", "copula", "answer", "not"}
)


def label_end(lexemes: list[Lexeme], start: int, operand: Lexeme) -> int:
    """Find where the words that describe an operand end: "5 [pages per day] * 3"."""
    index = start
    for _ in range(_LONGEST_LABEL):
        lexeme = at(lexemes, index)
        if lexeme.kind == SILENT or (
            lexeme.kind == WORD and _BREAKS.isdisjoint(lexeme.roles) and "about" not in lexeme.roles
        ):
            index += 1
            continue
        if lexeme.text == "(" and (end := _aside_end(lexemes, index)):
            index = end
            continue
        following = at(lexemes, index + 1)
        if following.kind != WORD:
            break
        if lexeme.text == "/" or (lexeme.text == "-" and lexeme.glued and following.glued):
            if index == start and not (operand.unit or following.glued):
                break
            index += 2
        else:
            break
    return index


def _aside_end(lexemes: list[Lexeme], index: int) -> int | None:
    """Find where a remark in brackets ends: "(for lunch)", "(25% fee)", but not `(2 days + 1)`."""
    inside = lexemes[index + 1 : index + _LONGEST_ASIDE]
    has_words = calculates = False
    for end, lexeme in enumerate(inside, index + 2):
        if lexeme.kind == CLOSE:
            return end if has_words and (inside[0].kind == WORD or not calculates) else None
        if lexeme.kind in (STOP, RELATION, OPEN):
            break
        has_words = (
            has_words
            or lexeme.kind == WORD
            or (bool(lexeme.parts) and lexeme.kind == NUMBER and not lexemes[index].glued)
        )
        calculates = calculates or (
            lexeme.kind == OPERATOR and not (lexeme.text == "-" and lexeme.glued)
        )
    return None
