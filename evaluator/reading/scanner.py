"""Cut plain text into lexemes, and number its sentences."""

import re
import unicodedata
from fractions import Fraction

from evaluator.reading import digits, units
from evaluator.reading.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    ENDS_OPERAND,
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    POSTFIX,
    RELATION,
    SIGN,
    STOP,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.lexicon import Language, find_meaning, look_up, phrase_openings
from evaluator.reading.markup import Plain

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉"
_VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
_LETTER = rf"[^\W\d_{_RAISED}{_LOWERED}{_VULGAR}⅟π]"
_SUB = rf"(?:_\{{?\d{{1,4}}\}}?|[{_LOWERED}]{{1,4}})"
_SUPER = rf"(?:\^\{{?\d{{1,4}}\}}?|[{_RAISED}]{{1,4}})"
_INDEX = re.compile(rf"\d+|[{_RAISED}]+|[{_LOWERED}]+")
_LEXEME = re.compile(
    rf"""[ ]*(?:
        (?P<choice>[CСAАP](?:{_SUB}{_SUPER}|{_SUPER}{_SUB}|[ ]?\(\d{{1,4}}[ ]?[,;][ ]?\d{{1,4}}\)
            |[ ](?:из|із|з)[ ]\d{{1,4}}[ ]по[ ]\d{{1,4}})|\d{{1,3}}[CP]\d{{1,3}}\b
            |c\(\d{{1,4}}[,;][ ]?\d{{1,4}}\)|[{_RAISED}]{{1,4}}[CP][{_LOWERED}]{{1,4}})
      | (?P<logarithm>log(?:{_SUB}|\d{{1,2}}(?=\()))
      | (?P<link>https?://\S+|@\w+|(?<!\#)[#№][ ]?\d+\b(?![.,]\d))
      | (?P<word>P-[0-9a-f]{{6,}}|\[[a-z]{{2,8}}\]|{_LETTER}+(?:'{_LETTER}+)*)
      | (?P<number>{digits.PATTERN})
      | (?P<raised>⁻?[{_RAISED}]{{1,9}})
      | (?P<sign>\.\.\.+|<=>|[<>=]=|!=(?<=[ ]!=)|=>|-+>|\*\*|\+/?-(?=[ ]?\d)(?<![\d)]\+-)|\n\s*|\S)
    )""",
    re.VERBOSE,
)
_SIGNS = {
    **{sign: (OPERATOR, sign) for sign in "+-*/^:±÷"},
    **{sign: (RELATION, sign) for sign in "=≈<>≤≥≠∈"},
    **{sign: (OPEN, sign) for sign in "([{⟦⌊⌈"},
    **{sign: (CLOSE, sign) for sign in ")]}⟧⌋⌉"},
    **{sign: (COMMA, sign) for sign in ",;"},
    **{sign: (STOP, sign) for sign in ".?!\n"},
    **dict.fromkeys(("=>", "->", "<=>", "⇒", "⇔", "⟹"), (SIGN, "→")),
    "×": (OPERATOR, "*"), "**": (OPERATOR, "^"), "—": (OPERATOR, "-"),
    "+-": (OPERATOR, "±"), "+/-": (OPERATOR, "±"),
    "==": (RELATION, "="), "<=": (RELATION, "≤"), ">=": (RELATION, "≥"), "!=": (RELATION, "≠"),
    "~": (RELATION, "≈"), "π": (CONSTANT, "pi"), "∞": (CONSTANT, "infinity"),
    "√": (FUNCTION, "sqrt"), "∛": (FUNCTION, "cbrt"), "⅟": (FUNCTION, "frac"),
}  # fmt: skip
_LONGEST_PHRASE = 6


def scan(plain: Plain, language: Language) -> list[Lexeme]:
    lexemes: list[Lexeme] = []
    openings: list[int] = []
    previous_end = -1
    for found in _LEXEME.finditer(plain.text.rstrip()):
        group = found.lastgroup or ""
        text = found[group]
        start, end = found.span(group)
        lexeme = Lexeme(group, text, start, end, start == previous_end)
        previous_end = end
        if group == WORD:
            lexeme.text, lexeme.stem, meaning, opens, lexeme.numeral = look_up(text, language)
            lexeme.meaning, lexeme.roles = meaning, meaning.roles
            if text != lexeme.text:
                lexeme.capital = text[0].isupper()
            if opens:
                openings.append(len(lexemes))
        elif group == NUMBER:
            lexeme.value, lexeme.places, lexeme.twins, lexeme.notation = digits.read_digits(
                text, language.decimal_comma
            )
        elif group == SIGN:
            _name_sign(lexeme)
        else:
            lexemes += _spell_out(lexeme)
            continue
        lexemes.append(lexeme)
    if plain.origins:
        for lexeme in lexemes:
            lexeme.start, lexeme.end = (
                plain.origins[lexeme.start],
                plain.origins[lexeme.end - 1] + 1,
            )
    _join_phrases(lexemes, openings, language)
    return _punctuate(lexemes)


def _name_sign(lexeme: Lexeme) -> None:
    text = lexeme.text
    if text[0] == "\n":
        text, lexeme.end = "\n", lexeme.start + 1
    if text.startswith(".."):
        lexeme.text = "…"
    elif text in _VULGAR:
        top, bottom = unicodedata.normalize("NFKC", text).split("⁄")
        lexeme.kind, lexeme.notation = NUMBER, "fraction"
        lexeme.value = Fraction(int(top), int(bottom))
    else:
        lexeme.kind, lexeme.text = _SIGNS.get(text, (SIGN, text))
        if text == "—":
            lexeme.notation = "dash"


def _spell_out(lexeme: Lexeme) -> list[Lexeme]:
    """Write `²` as `^2` and every spelling of a binomial as `C(n;k)`; drop links and tags."""
    text = unicodedata.normalize("NFKC", lexeme.text)
    numbers = [unicodedata.normalize("NFKC", index) for index in _INDEX.findall(lexeme.text)]
    if lexeme.kind == "logarithm":
        lexeme.kind, lexeme.text, lexeme.value = FUNCTION, "log", Fraction(numbers[0])
        return [lexeme]
    if lexeme.kind == "raised":
        pieces = [(OPERATOR, "^"), *[(OPERATOR, "-")] * (not text.isdigit()), (NUMBER, numbers[0])]
    elif lexeme.kind == "choice":
        n, k = numbers
        name = "A" if set(text).isdisjoint("CСc") else "C"
        pieces = [
            (FUNCTION, name),
            (OPEN, "("),
            (NUMBER, n),
            (COMMA, ";"),
            (NUMBER, k),
            (CLOSE, ")"),
        ]
    else:
        return []
    result = [Lexeme(kind, piece, lexeme.start, lexeme.end, True) for kind, piece in pieces]
    result[0].glued = lexeme.glued
    for piece in result:
        if piece.kind == NUMBER:
            piece.value = Fraction(piece.text)
    return result


def _join_phrases(lexemes: list[Lexeme], openings: list[int], language: Language) -> None:
    """Make one lexeme of each known phrase. Its later words are left with no kind."""
    beginnings = phrase_openings()
    for index in openings:
        first = lexemes[index]
        phrase, longest = first.text, None
        for last in range(index + 1, min(index + _LONGEST_PHRASE, len(lexemes))):
            if lexemes[last].text == "-" and lexemes[last].glued and at(lexemes, last + 1).glued:
                continue
            if first.kind != WORD or lexemes[last].kind != WORD:
                break
            phrase = f"{phrase} {lexemes[last].text}"
            if meaning := find_meaning(phrase, language):
                longest = last, phrase, meaning
            if phrase not in beginnings:
                break
        if longest:
            last, phrase, meaning = longest
            joined = Lexeme(WORD, phrase, first.start, lexemes[last].end, first.glued)
            joined.meaning, joined.roles, joined.stem = meaning, meaning.roles, phrase
            joined.parts = tuple(one for one in lexemes[index : last + 1] if one.kind == WORD)
            for part in lexemes[index : last + 1]:
                part.kind = ""
            lexemes[index] = joined


def _punctuate(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Tell full stops from other dots, drop list markers, and count the sentences."""
    kept: list[Lexeme] = []
    sentence = depth = item = 0
    line_start = True
    for index, lexeme in enumerate(lexemes):
        kind = lexeme.kind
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
            if len(lexemes) > 2:  # A list of one number is no list: "- 8".
                continue
            lexemes[-1].glued = True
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
