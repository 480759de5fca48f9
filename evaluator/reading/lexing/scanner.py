"""Cut plain text into lexemes."""

import re
import sys
import unicodedata
from fractions import Fraction
from functools import cache
from itertools import islice

from evaluator.reading.lexing import digits
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    CONSTANT,
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    RELATION,
    SIGN,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.lexing.lexicon import (
    Language,
    find_meaning,
    look_up,
    phrase_openings,
    words_in_role,
)
from evaluator.reading.lexing.limits import MAX_LEXEMES
from evaluator.reading.lexing.markup import Plain
from evaluator.reading.lexing.punctuation import punctuate

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉"
_VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
_ABOVE = _RAISED + "⁺⁻⁽⁾ⁿˣʸⁱᵏᵃᵇᵐᵗ"
_BELOW = _LOWERED + "₊₋ₙₖₓₐᵢₘ"
_LETTER = rf"[^\W\d_{_ABOVE}{_BELOW}{_VULGAR}⅟π]"
_SCRIPT_PIECE = re.compile(r"\d+(?:[.,]\d+)?|.")
_SUB = rf"(?:_\{{?\d{{1,4}}\}}?|[{_LOWERED}]{{1,4}})"
_SUPER = rf"(?:\^\{{?\d{{1,4}}\}}?|[{_RAISED}]{{1,4}})"
_INDEX = re.compile(rf"\d+|[{_RAISED}]+|[{_LOWERED}]+")
_SIGNS = {
    **{sign: (OPERATOR, sign) for sign in "+-*/^:±÷"},
    **{sign: (RELATION, sign) for sign in "=≈<>≤≥≠∈∉"},
    **{sign: (OPEN, sign) for sign in "([{⟦⌊⌈⦅"},
    **{sign: (CLOSE, sign) for sign in ")]}⟧⌋⌉⦆"},
    **{sign: (COMMA, sign) for sign in ",;⫽"},
    **{sign: (STOP, sign) for sign in ".?!\n"},
    **dict.fromkeys(("=>", "->", "<=>", "⇒", "⇔", "⟹", "⟺", "∴", "⟶", "➡"), (SIGN, "→")),
    "×": (OPERATOR, "*"), "**": (OPERATOR, "^"), "—": (OPERATOR, "-"),
    "+-": (OPERATOR, "±"), "+/-": (OPERATOR, "±"),
    "==": (RELATION, "="), "<=": (RELATION, "≤"), "=<": (RELATION, "≤"),
    ">=": (RELATION, "≥"), "!=": (RELATION, "≠"), "<>": (RELATION, "≠"),
    "~": (RELATION, "≈"), "π": (CONSTANT, "pi"), "∞": (CONSTANT, "infinity"),
    "√": (FUNCTION, "sqrt"), "∛": (FUNCTION, "cbrt"), "⅟": (FUNCTION, "frac"),
    "∜": (FUNCTION, "fourth_root"), "∅": (CONSTANT, "∅"),
}  # fmt: skip
_END = r"[-+]?(?:\d[\d.,]{0,9}|∞)"
_FRENCH_INTERVAL = re.compile(rf"([\[\]])( ?{_END} ?; ?{_END} ?)([\[\]])")
_AT_LEAST = re.compile(r"(?m)(^|[^\W\d]{2}:? )([a-zху] ?)=>(?= ?-?\d[\d.,]{0,9} ?$)")
_LONGEST_PHRASE = 6


def scan(plain: Plain, language: Language) -> tuple[list[Lexeme], bool]:
    """Give the first `MAX_LEXEMES` lexemes, and whether they are all."""
    lexemes: list[Lexeme] = []
    openings: list[int] = []
    previous_end = -1
    matches = _lexeme_pattern().finditer(_respelt(plain.text.rstrip()))
    for found in islice(matches, MAX_LEXEMES):
        group = found.lastgroup or ""
        text = found[group]
        start, end = found.span(group)
        glued, previous_end = start == previous_end, end
        if group in ("plain", WORD):
            word, stem, meaning, opens, numeral = look_up(text, language)
            if opens:
                openings.append(len(lexemes))
            capital = text != word and text[0].isupper()
            lexemes.append(
                Lexeme(
                    WORD,
                    word,
                    start,
                    end,
                    glued,
                    meaning,
                    meaning.roles,
                    stem,
                    numeral,
                    capital,
                    text,
                )
            )
            continue
        lexeme = Lexeme(sys.intern(group), text, start, end, glued)
        if group == NUMBER:
            lexeme.value, lexeme.places, lexeme.twins, lexeme.notation = digits.read_digits(
                text, language.decimal_comma
            )
        elif group == SIGN:
            _name_sign(lexeme)
        else:
            lexemes += _spell_out(lexeme)
            if len(lexemes) >= MAX_LEXEMES:
                break
            continue
        lexemes.append(lexeme)
    if plain.origins:
        for lexeme in lexemes:
            lexeme.start, lexeme.end = (
                plain.origins[lexeme.start],
                plain.origins[lexeme.end - 1] + 1,
            )
    _join_phrases(lexemes, openings, language)
    return punctuate(lexemes), next(matches, None) is None


@cache
def _lexeme_pattern() -> re.Pattern[str]:
    """Compile the pattern, with the words of "C из 8 по 3" from the language files."""
    out_of, taken = ("|".join(words_in_role(role)) for role in ("choice_from", "choice_taken"))
    # `plain` is only a short cut to the commonest kind of `word`.
    return re.compile(
        rf"""[ ]*(?:
        (?P<plain>[a-zа-яA-Z][a-zа-яіїє]{{1,30}}+(?=[ ,.\n]))
      | (?P<choice>[CСAАP](?:{_SUB}{_SUPER}|{_SUPER}{_SUB}|[ ]?\(\d{{1,4}}[ ]?[,;][ ]?\d{{1,4}}\)
            |[ ](?:{out_of})[ ]\d{{1,4}}[ ](?:{taken})[ ]\d{{1,4}})|\d{{1,3}}[CP]\d{{1,3}}\b
            |c\(\d{{1,4}}[,;][ ]?\d{{1,4}}\)|[{_RAISED}]{{1,4}}[CP][{_LOWERED}]{{1,4}})
      | (?P<derivative>d[a-zA-Z]?/d[a-zх](?![a-z])|⅟\{{[ ]?d[ ]?[a-zA-Z]?\}}\{{[ ]?d[ ]?[a-z]\}})
      | (?P<link>https?://\S+|@\w+|(?<!\#)[#№][ ]?\d+\b(?![.,]\d))
      | (?P<word>P-[0-9a-f]{{6,}}|\[[a-z]{{2,8}}\]|{_LETTER}+(?:'{_LETTER}+)*)
      | (?P<number>{digits.PATTERN})
      | (?P<raised>[{_ABOVE}]{{1,9}})
      | (?P<lowered>[{_BELOW}]{{1,9}}(?:[.,][{_LOWERED}]{{1,3}})?)
      | (?P<sign>\.\.\.+|<=>|<>|[<>=]=|=<|!=(?<=[ ]!=)|=>|-{{1,3}}>|-{{3,}}|\*\*
            |\+/-|\+-(?<![\d)]\+-)|\+-(?=√|sqrt)|!=(?<=[a-zх]!=)(?=-?\d)|\n\s*|\S)
    )""",
        re.VERBOSE,
    )


def _respelt(text: str) -> str:
    """Write `]0; 1[` as `(0; 1)` and `x => 2` as `x >= 2`, with every character in its place."""
    if "=>" in text:
        text = _AT_LEAST.sub(r"\1\2>=", text)
    if ";" not in text:
        return text
    return _FRENCH_INTERVAL.sub(
        lambda found: found[1].replace("]", "(") + found[2] + found[3].replace("[", ")"), text
    )


def _name_sign(lexeme: Lexeme) -> None:
    text = lexeme.text
    if text[0] == "\n":
        text, lexeme.end = "\n", lexeme.start + 1
    if text.startswith(".."):
        lexeme.text = "…"
    elif text.startswith("---") and text[-1] == "-":
        lexeme.text = "⸻"  # A ruled line.
    elif text in _VULGAR:
        top, bottom = unicodedata.normalize("NFKC", text).split("⁄")
        lexeme.kind, lexeme.notation = NUMBER, "fraction"
        lexeme.value = Fraction(int(top), int(bottom))
    else:
        lexeme.kind, lexeme.text = _SIGNS.get(text, (SIGN, text))
        lexeme.notation = {"—": "dash", "×": "cross"}.get(text, "")


def _spell_out(lexeme: Lexeme) -> list[Lexeme]:
    """Write `²` as `^2`, `₁` as `_1` and each spelling of a binomial as `C(n;k)`; drop links."""
    text = unicodedata.normalize("NFKC", lexeme.text).replace("−", "-")
    if lexeme.kind == "raised":
        pieces = [(OPERATOR, "^"), *_script(text)]
    elif lexeme.kind == "lowered":
        pieces = [(SIGN, "_"), *_script(text)]
    elif lexeme.kind == "derivative":
        pieces = [_derivative(lexeme.text)]
    elif lexeme.kind == "choice":
        n, k = (unicodedata.normalize("NFKC", index) for index in _INDEX.findall(lexeme.text))
        name = "A" if set(text).isdisjoint("CСc") else "C"
        pieces = [(FUNCTION, name), (OPEN, "("), (NUMBER, n), (COMMA, ";"), (NUMBER, k)]
        pieces.append((CLOSE, ")"))
    else:
        return []
    result = [Lexeme(kind, piece, lexeme.start, lexeme.end, True) for kind, piece in pieces]
    result[0].glued = lexeme.glued
    if lexeme.kind == "choice":
        result[0].written = text
    for piece in result:
        if piece.kind == NUMBER:
            piece.value = Fraction(piece.text.replace(",", "."))
    return result


def _script(text: str) -> list[tuple[str, str]]:
    """Cut up small raised or lowered characters, with braces unless they are one item."""
    pieces = [
        (NUMBER, piece) if piece[0].isdigit() else _SIGNS.get(piece, (VARIABLE, piece))
        for piece in _SCRIPT_PIECE.findall(text)
    ]
    is_one = len(pieces) == 1 + text.startswith("-")
    return pieces if is_one else [(OPEN, "{"), *pieces, (CLOSE, "}")]


def _derivative(text: str) -> tuple[str, str]:
    """Read `dy/dx` as the name `y'`, and `d/dx` as a function."""
    letters = [letter for letter in text.replace("х", "x") if letter.isalpha()]
    if len(letters) == 3:
        return FUNCTION, f"d/d{letters[2]}"
    _, function, _, variable = letters
    return VARIABLE, f"{function}'" if variable in "xt" else f"d{function}/d{variable}"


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
