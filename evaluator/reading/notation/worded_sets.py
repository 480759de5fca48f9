"""Write as signs the sets that are said in words: "all numbers except 2", "3 with either sign"."""

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
    made,
)

_CUES = frozenset({"except", "either_sign"})
_SIGNS = ("+", "-", "±", "*", "/", "^")
_LONGEST_OPENING = 4
_LONGEST_EXCEPTIONS = 24


def settle_worded_sets(lexemes: list[Lexeme], is_algebra: bool) -> None:
    """Rewrite the last such phrase in place. Outside algebra, "all but 4" counts things."""
    cues = [index for index, word in enumerate(lexemes) if word.roles and word.roles & _CUES]
    for index in cues[-1:]:
        if "except" in lexemes[index].roles:
            _settle_exceptions(lexemes, index, is_algebra)
        elif at(lexemes, index - 1).kind == NUMBER and at(lexemes, index - 2).text not in _SIGNS:
            sign = made(OPERATOR, "±", lexemes[index - 1])
            lexemes[index - 1 : index + 1] = [sign, lexemes[index - 1]]


def _settle_exceptions(lexemes: list[Lexeme], index: int, is_algebra: bool) -> None:
    start = _opening(lexemes, index, is_algebra)
    items, end = _exceptions(lexemes, index + 1)
    if start is None or not items:
        return
    reals, opening = made(CONSTANT, "number_set", lexemes[start]), made(OPEN, "{", lexemes[index])
    reals.stem, reals.glued, opening.notation = "R", False, "list"
    without, close = made(OPERATOR, "∖", lexemes[index]), made(CLOSE, "}", items[-1])
    lexemes[start:end] = [reals, without, opening, *items, close]


def _opening(lexemes: list[Lexeme], index: int, is_algebra: bool) -> int | None:
    """Find the "all" or "any number" that the exceptions are taken from."""
    for place in range(index - 1, index - 1 - _LONGEST_OPENING, -1):
        word = at(lexemes, place)
        if word.meaning.term == ("solutions", "infinitely many") or (
            is_algebra and "every" in word.roles
        ):
            return place
        if word.kind not in (WORD, COMMA, VARIABLE) or "not" in word.roles:
            break
    return None


def _exceptions(lexemes: list[Lexeme], start: int) -> tuple[list[Lexeme], int]:
    """Give the values that end the sentence, with commas between them, and the index after them."""
    items: list[Lexeme] = []
    for index in range(start, start + _LONGEST_EXCEPTIONS):
        item, following = at(lexemes, index), at(lexemes, index + 1)
        if item.kind == STOP:
            return items, index
        if item.kind in (NUMBER, OPERATOR, CONSTANT, FUNCTION, COMMA):
            items.append(item)
        elif item.roles & {"and", "or"}:
            items.append(made(COMMA, ";", item))
        elif "=" not in (item.text, following.text) and "setting" not in item.roles:
            break
    return [], start
