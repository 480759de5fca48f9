"""Make brackets of `∫ … dx`, and give integrals and antiderivatives their limits."""

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    LONGEST_BRACKET,
    NUMBER,
    OPEN,
    POSTFIX,
    RELATION,
    SIGN,
    STOP,
    WORD,
    Lexeme,
    at,
    closing,
    is_letter,
    made,
)
from evaluator.reading.notation.brackets import split_at_comma
from evaluator.reading.notation.context import latin
from evaluator.reading.notation.scripts import as_formula, script, take_scripts

_LONGEST_LIMIT = 6
_MOST_INTEGRALS = 40


def settle_calculus(lexemes: list[Lexeme]) -> None:
    """Rewrite the lexemes in place. An integral that is not understood stays a plain sign."""
    places = [
        index
        for index, sign in enumerate(lexemes)
        if sign.text in ("∫", "|") or (sign.text == "]" and _opens_limits(at(lexemes, index + 1)))
    ]
    for index in reversed(places[:_MOST_INTEGRALS]):
        if at(lexemes, index).text == "∫":
            _settle_integral(lexemes, index)
        elif at(lexemes, index).text in ("|", "]"):
            _settle_bar(lexemes, index)


def _opens_limits(lexeme: Lexeme) -> bool:
    return lexeme.text == "_" or "from" in lexeme.roles


def _settle_integral(lexemes: list[Lexeme], index: int) -> None:
    sign = lexemes[index]
    start = _take_limits(sign, lexemes, index + 1)
    found = _differential(lexemes, start)
    if found is None:
        return
    first, end, letter = found
    close = made(CLOSE, "d" + letter, lexemes[end - 1])
    if not sign.lower:
        end = _take_spoken_limits(sign, lexemes, end)
    close.end = lexemes[end - 1].end
    sign.kind = OPEN
    lexemes[first:end] = [close]
    del lexemes[index + 1 : start]


def _differential(lexemes: list[Lexeme], start: int) -> tuple[int, int, str] | None:
    """Find where `dx` begins and ends, and its letter. Pupils may leave it out."""
    depth, index = 0, start
    for index in range(start, start + LONGEST_BRACKET):
        word, following = at(lexemes, index), at(lexemes, index + 1)
        text = latin(word.text)
        if word.kind == WORD and text[0] == "d" and len(text) <= 2:
            letter = text[1:] or (latin(following.text) if is_letter(following) else "")
            is_plain = letter and not depth and index > start
            return (index, index + 3 - len(text), letter) if is_plain else None
        depth += (word.kind == OPEN) - (word.kind == CLOSE)
        is_prose = word.kind == WORD and len(text) > 2
        if word.kind in (STOP, RELATION, COMMA) or depth < 0 or is_prose:
            break
    return (index, index, "x") if index > start else None


def _take_limits(sign: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take `_0^2`, `0^2`, `(0; 2)`, `[0,2]` or "from 0 to 2"; give the index after them."""
    first = at(lexemes, index)
    if first.kind == NUMBER and first.glued and at(lexemes, index + 1).text == "^":
        upper, end = script(lexemes, index + 2)
        if upper and (first.value == 0 or sign.text == "|" or not at(lexemes, end).glued):
            sign.lower, sign.upper = (first,), as_formula(upper)
            return end
    if first.kind == OPEN and (close := closing(lexemes, index)):
        inside = [one for one in lexemes[index + 1 : close] if "from" not in one.roles]
        inside = (split_at_comma(inside) if len(inside) <= 2 else None) or inside
        cuts = [i for i, one in enumerate(inside) if one.kind == COMMA or "to" in one.roles]
        if len(cuts) == 1:
            sign.lower, sign.upper = (
                as_formula(inside[: cuts[0]]),
                as_formula(inside[cuts[0] + 1 :]),
            )
            return close + 1
    end = _take_spoken_limits(sign, lexemes, take_scripts(sign, lexemes, index))
    return end + (end > index and "of" in at(lexemes, end).roles)


def _take_spoken_limits(sign: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    if "from" not in at(lexemes, index).roles:
        return index
    ahead = range(index + 2, index + 2 + _LONGEST_LIMIT)
    link = next((place for place in ahead if "to" in at(lexemes, place).roles), None)
    if link is None or link + 1 >= len(lexemes):
        return index
    end = link + 2
    while at(lexemes, end).glued and (
        lexemes[end].kind in (NUMBER, CONSTANT, WORD) or lexemes[end].text == "/"
    ):
        end += 1
    sign.lower = as_formula(lexemes[index + 1 : link])
    sign.upper = as_formula(lexemes[link + 1 : end])
    return end


def _settle_bar(lexemes: list[Lexeme], index: int) -> None:
    """Read the limits of `x²/2 |_0^1` and of `[x²/2]_0^1`."""
    bar = made(POSTFIX, lexemes[index].text, lexemes[index])
    end = _take_limits(bar, lexemes, index + 1)
    if bar.lower and bar.upper:
        bar.end = lexemes[end - 1].end
        lexemes[index + (lexemes[index].kind != SIGN) : end] = [bar]
