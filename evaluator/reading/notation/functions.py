"""Find the functions: `sin 30`, `2sinxcosx`, `cos²x`, `log_2`, `log0,5(x)`, `³√8`."""

import re
from functools import cache, lru_cache

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    ENDS_OPERAND,
    FUNCTION,
    NUMBER,
    OPEN,
    RELATION,
    STARTS_OPERAND,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
    is_letter,
    made,
)
from evaluator.reading.lexing.lexicon import languages
from evaluator.reading.notation.context import NotationContext
from evaluator.reading.notation.scripts import as_formula, script, take_scripts

_BEFORE = "[xyeRхiа-бa-b]"
_AFTER = "[A-ZА-Я]{1,3}|pi|[xyabeα-ωхуавп]"
"""The letters that may be typed against a function's name. With others it is a word: "sing"."""
_LONGEST_WORD = 16
_USUAL_ANGLES = frozenset({0, 30, 45, 60, 90, 120, 135, 150, 180})


def settle_functions(lexemes: list[Lexeme], context: NotationContext) -> list[Lexeme]:
    """Make a function of each word that is used as one, with its base and its power folded in."""
    settled: list[Lexeme] = []
    resume = 0
    for index, lexeme in enumerate(lexemes):
        if index < resume:
            continue
        if lexeme.kind == FUNCTION:
            _take_degree(lexeme, settled)
        elif lexeme.kind != WORD:
            pass
        elif lexeme.written in ("C", "С"):
            (*first, lexeme), resume = _take_choice(lexemes, index)
            settled += first
        elif lexeme.meaning.function:
            if _is_call(lexemes, index, context):
                lexeme.kind, lexeme.text = FUNCTION, lexeme.meaning.function
                resume = _take_marks(lexeme, lexemes, index + 1)
        elif not lexeme.roles and (pieces := _run_together(lexeme.written)):
            *first, lexeme = _cut(lexeme, pieces)
            settled += first
            resume = _take_marks(lexeme, lexemes, index + 1) if lexeme.kind == FUNCTION else 0
        settled.append(lexeme)
    return settled


def _take_marks(function: Lexeme, lexemes: list[Lexeme], index: int) -> int:
    """Take the scripts, and the base of a `log2(8)` that is typed with no underscore."""
    base, following = at(lexemes, index), at(lexemes, index + 1)
    has_argument = following.kind in STARTS_OPERAND or _is_argument(lexemes, index + 1)
    if function.text == "log" and base.kind == NUMBER and base.glued and has_argument:
        function.lower, function.end = (base,), base.end
        index += 1
    if function.text == "limit" and base.kind == OPEN:  # lim(x→2)
        below, index = script(lexemes, index)
        function.lower = as_formula(below)
    return take_scripts(function, lexemes, index)


def _take_degree(root: Lexeme, settled: list[Lexeme]) -> None:
    """Take the small 3 of `³√8`, which is no power of anything before it."""
    count = len(settled)
    mark, degree, before = at(settled, count - 2), at(settled, count - 1), at(settled, count - 3)
    is_free = not mark.glued or (before.kind not in ENDS_OPERAND and before.kind != WORD)
    if root.text == "sqrt" and mark.text == "^" and mark.start == degree.start and is_free:
        root.lower, root.start, root.glued = (degree,), mark.start, mark.glued
        del settled[-2:]


def _is_call(lexemes: list[Lexeme], index: int, context: NotationContext) -> bool:
    word, after = lexemes[index], at(lexemes, index + 1)
    if after.text in ("_", "^"):
        return True
    if word.meaning.unit or "needs_brackets" in word.roles:  # "5 sec", "the max 20"
        is_angle = is_letter(after) and word.meaning.function == "sec" and context.has_angles
        is_bracket = after.kind == OPEN and after.glued
        return is_angle or (is_bracket and at(lexemes, index + 2).text != "s")
    if "because" in word.roles and _means_because(lexemes, index, context):
        return False
    if after.kind in STARTS_OPERAND or after.numeral:
        return True
    if after.text == "-":
        return after.glued and at(lexemes, index + 2).glued
    return "also_noun" not in word.roles and _is_argument(lexemes, index + 1)


def _is_argument(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether the word at `index` is mathematics: a letter, an angle, π, another function."""
    word = at(lexemes, index)
    if is_letter(word):
        following = at(lexemes, index + 1)
        is_prose = following.kind in (WORD, NUMBER) and not (following.glued or following.roles)
        return not (word.roles and is_prose and not following.meaning.function and not word.capital)
    is_name = word.written.isupper() and len(word.text) <= 3
    return is_name or word.text == "∠" or "pi" in word.roles or bool(word.meaning.function)


def _means_because(lexemes: list[Lexeme], index: int, context: NotationContext) -> bool:
    """Tell whether it is the "cos" of "20 cos 4 x 5 is 20"."""
    before, word, after, beyond = (at(lexemes, index + step) for step in range(-1, 3))
    if after.glued or beyond.text == "°" or (word.glued and before.kind in ENDS_OPERAND):
        return False
    if _is_angle_letter(lexemes, index + 1 + (after.kind == NUMBER and beyond.glued)):
        return False
    if after.kind == NUMBER:
        is_usual = after.value in _USUAL_ANGLES and beyond.kind in (RELATION, STOP, CLOSE)
        is_angle = is_usual or (context.has_angles and beyond.kind != WORD)
        return before.kind in (NUMBER, WORD, CLOSE, COMMA) and not is_angle
    is_prose = before.kind in (NUMBER, WORD) and after.text.isascii() and after.kind == WORD
    return after.numeral or (is_prose and not (context.has_angles or after.capital))


def _is_angle_letter(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is the `x` or `θ` of a cosine, rather than a times sign or a subject."""
    letter, following = at(lexemes, index), at(lexemes, index + 1)
    is_angle = letter.text in ("x", "х") or (len(letter.text) == 1 and "α" <= letter.text <= "ω")
    return is_angle and following.kind != NUMBER and "copula" not in following.roles


@cache
def _names() -> dict[str, str]:
    return {
        form: meaning.function
        for language in languages()
        for form, meaning in language.meanings.items()
        if meaning.function and "symbol" in meaning.roles
    }


@cache
def _pattern() -> re.Pattern[str]:
    names = "|".join(sorted(_names(), key=len, reverse=True))
    return re.compile(rf"({_BEFORE})??((?i:{names}))(?:(?!{names})({_AFTER}))?")


@lru_cache(maxsize=20_000)
def _run_together(word: str) -> tuple[tuple[str, int, int], ...]:
    """Cut `xsinxcosx` into functions and letters, with their places. Empty for any other word."""
    pieces: list[tuple[str, int, int]] = []
    place = 0
    while place < len(word) <= _LONGEST_WORD:
        found = _pattern().match(word, place)
        if found is None:
            return ()
        pieces += [(found[group], *found.span(group)) for group in (1, 2, 3) if found[group]]
        place = found.end()
    return tuple(pieces)


def _cut(word: Lexeme, pieces: tuple[tuple[str, int, int], ...]) -> list[Lexeme]:
    cut = []
    for text, start, end in pieces:
        function = _names().get(text.lower())
        piece = Lexeme(FUNCTION if function else VARIABLE, function or text, 0, 0, True)
        piece.start = word.start + start
        piece.end = word.start + end if end < len(word.written) else word.end
        piece.sentence, piece.written = word.sentence, text
        cut.append(piece)
    cut[0].glued = word.glued
    return cut


def _take_choice(lexemes: list[Lexeme], index: int) -> tuple[list[Lexeme], int]:
    """Spell `C_n^k` as `C(n; k)`, and give the index after it. Any other `C` stays as it is."""
    scripts = made(FUNCTION, "C", lexemes[index])
    end = take_scripts(scripts, lexemes, index + 1)
    if not (scripts.lower and scripts.upper):
        return [lexemes[index]], index + 1
    function, opening, comma, close = (
        made(*sign, scripts) for sign in ((FUNCTION, "C"), (OPEN, "("), (COMMA, ";"), (CLOSE, ")"))
    )
    function.glued = lexemes[index].glued
    return [function, opening, *scripts.lower, comma, *scripts.upper, close], end
