"""Tell the words that are really mathematics: the products `2ab` and `пк`, the side `AB`."""

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    CONSTANT,
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    RELATION,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.notation.context import latin

_LONGEST_PRODUCT = 4
_NAMES_WHEN_DEFINED = {
    "an": "a_n", "bn": "b_n", "un": "u_n", "Sn": "S_n", "min": "min", "max": "max",
    "xb": "x_v", "yb": "y_v", "xv": "x_v", "yv": "y_v",  # The vertex of a parabola: хв, ув.
}  # fmt: skip
"""Short words that are one name, rather than a product, when "=" follows them."""
_USUAL_PRODUCTS = frozenset({
    "ab", "bc", "cd", "abc", "abcd", "ac", "bd", "ad", "ax", "bx", "cx", "kx", "by", "mn", "pq",
    "bi", "yi",
    "πn", "πk", "πr", "πd", "πrl", "πrh",
})  # fmt: skip


def split_products(lexemes: list[Lexeme], variables: frozenset[str]) -> list[Lexeme]:
    """Cut each product of letters into variables, and make one variable of each longer name."""
    known = frozenset(map(latin, variables))
    split: list[Lexeme] = []
    for index, word in enumerate(lexemes):
        may_be_letters = word.kind == WORD and (
            1 < len(word.text) <= _LONGEST_PRODUCT or word.capital
        )
        if may_be_letters and len(word.text) > 1 and _is_beside_sign(lexemes, index):
            if name := _name(lexemes, index):
                word.kind, word.text, word.written = VARIABLE, name, name
                word.roles = frozenset()
            elif len(word.text) <= _LONGEST_PRODUCT and _is_product(lexemes, index, known):
                split += _letters(word)
                continue
        split.append(word)
    return split


def _is_beside_sign(lexemes: list[Lexeme], index: int) -> bool:
    before, word, after = at(lexemes, index - 1), lexemes[index], at(lexemes, index + 1)
    if after.kind in (OPERATOR, RELATION) or before.kind in (OPERATOR, RELATION, OPEN, FUNCTION):
        return True
    is_factor = before.kind == NUMBER and after.kind != WORD
    return word.glued or is_factor or (after.glued and after.kind != STOP) or len(lexemes) == 1


def _name(lexemes: list[Lexeme], index: int) -> str:
    """Give the name that the word is, if any: `AB`, `Sосн`, `xmax`, `Δx`."""
    before, word, after = (at(lexemes, index + step) for step in (-1, 0, 1))
    first, rest = word.written[:1], word.written[1:]
    if (word.written.isupper() and _is_segment(lexemes, index)) or (
        first == "Δ" and len(rest) == 1
    ):
        return latin(word.written)
    is_labelled = first.isascii() and first.isupper() and rest[:1].islower() and rest[0] > "z"
    if is_labelled or (rest in ("min", "max") and not word.meaning.unit):
        return f"{latin(first)}_{rest}"
    is_defined = after.text == "=" and before.kind not in (NUMBER, OPERATOR)
    if not is_defined or (word.meaning.function and before.kind == WORD):
        return ""
    return _NAMES_WHEN_DEFINED.get(latin(word.written), "")


def _is_segment(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether a word in capitals names a side or an angle."""
    before, word, after = (at(lexemes, index + step) for step in (-1, 0, 1))
    if len(word.text) > _LONGEST_PRODUCT or not latin(word.written).isascii():
        return False
    if word.meaning.operator or word.roles & {"answer", "so", "or", "equals", "domain", "am", "pm"}:
        return False
    if word.meaning.unit and before.kind == NUMBER and after.kind != OPERATOR:
        return False
    if before.text in ("∠", "△", "⟦", "_") or before.kind == FUNCTION or "angle" in before.roles:
        return True
    is_indexed = after.glued and (after.kind in (NUMBER, OPEN) or after.text == "_")
    is_led = _is_sign(before) and after.kind != WORD
    return is_indexed or _is_sign(after) or is_led or (word.glued and before.kind == NUMBER)


def _is_sign(sign: Lexeme) -> bool:
    """Tell whether it is a sign of mathematics, where a dash or a colon may be punctuation."""
    return sign.kind == RELATION or (sign.kind == OPERATOR and (sign.glued or sign.text != "-"))


def _is_product(lexemes: list[Lexeme], index: int, known: frozenset[str]) -> bool:
    """Tell whether a short word is letters multiplied. Unlikely ones need a tight formula."""
    before, word, after = (at(lexemes, index + step) for step in (-1, 0, 1))
    if _has_other_meaning(before, word):
        return False
    letters = _spelling(word).lower()
    after_factor = word.glued and before.kind in (NUMBER, CONSTANT, CLOSE)
    is_left_tight = after_factor or (word.glued and before.kind in (OPERATOR, RELATION, OPEN))
    is_known = known.issuperset(letters.replace("π", "")) and letters != "ππ"
    if not (is_known or letters in _USUAL_PRODUCTS or set(letters) <= set("xyz")):
        return not word.roles and _is_new_pair(letters, known, is_left_tight, after)
    if word.roles:
        return _is_wedged(lexemes, index, is_left_tight)
    is_spaced_factor = before.kind == NUMBER and is_known and after.kind != WORD
    return after_factor or is_spaced_factor or _is_in_formula(lexemes, index)


def _is_new_pair(letters: str, known: frozenset[str], is_left_tight: bool, after: Lexeme) -> bool:
    """Tell whether two letters that are not both known are a product, as in `4lw=336`."""
    if len(letters) != 2 or not letters.isascii() or not known:
        return False
    is_right_tight = after.glued and after.kind in (OPERATOR, RELATION, OPEN) and after.text != ":"
    if known.isdisjoint(letters):
        return is_right_tight and (is_left_tight or after.text == "^")
    return is_left_tight or is_right_tight


def _has_other_meaning(before: Lexeme, word: Lexeme) -> bool:
    meaning = word.meaning
    is_factor = word.glued and before.text in ("+", "-", "*", "=")
    is_unit = meaning.unit is not None and not is_factor
    is_name = word.capital and len(word.text) > 2 and not word.glued
    return bool(is_unit or is_name or word.numeral or meaning.operator or "pi" in word.roles)


def _is_wedged(lexemes: list[Lexeme], index: int, is_left_tight: bool) -> bool:
    """Tell whether a real word, such as the `by` of `ax+by=c`, is typed tight inside a formula."""
    after = at(lexemes, index + 1)
    is_hyphenated = lexemes[index - 1].text == "-" and not _is_formula_edge(at(lexemes, index - 2))
    return is_left_tight and not is_hyphenated and after.kind not in (WORD, NUMBER)


def _is_formula_edge(lexeme: Lexeme) -> bool:
    return lexeme.kind != WORD or len(lexeme.text) <= 2


def _is_in_formula(lexemes: list[Lexeme], index: int) -> bool:
    before, after = at(lexemes, index - 1), at(lexemes, index + 1)
    is_bracketed = before.kind in (OPEN, FUNCTION) and after.kind != WORD
    signs = OPERATOR, RELATION
    return before.kind in signs or after.kind in signs or is_bracketed or len(lexemes) == 1


def _spelling(word: Lexeme) -> str:
    return latin(word.written).replace("pi", "π").replace("п", "π").replace("П", "π")


def _letters(word: Lexeme) -> list[Lexeme]:
    spelling = _spelling(word)
    shift = word.end - word.start - len(spelling)
    letters = []
    for place, letter in enumerate(spelling):
        kind, text = (CONSTANT, "pi") if letter == "π" else (VARIABLE, letter)
        start = word.start + place + shift * (place > 0)
        end = word.start + place + 1 + shift
        letters.append(Lexeme(kind, text, start, end, True, written=text, sentence=word.sentence))
    letters[0].glued = word.glued
    return letters
