"""Decide what a lone letter is: a variable, a times sign, or just a short word."""

from evaluator.reading.lexing.lexemes import (
    CLOSE,
    CONSTANT,
    ENDS_OPERAND,
    FUNCTION,
    NUMBER,
    OPEN,
    OPERATOR,
    POSTFIX,
    RELATION,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)

_LATIN = str.maketrans("хуасрке", "xyacpke")
_CROSSES = ("x", "х")
_COUNTERS = frozenset("dghmnpst")
_SHORT_FOR_NOUNS = frozenset("cfбвгдзикмопрстцчшя")
_SIGNS = (OPERATOR, RELATION)
_SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"


def latin(letter: str) -> str:
    """A Cyrillic `х` in a formula is the Latin one."""
    return letter.translate(_LATIN)


def find_variables(lexemes: list[Lexeme]) -> frozenset[str]:
    """Letters that stand on their own beside a sign, so that `2m` is not two metres."""
    found = set()
    for index, lexeme in enumerate(lexemes):
        if lexeme.kind != WORD or len(lexeme.text) > 1:
            continue
        before, after = at(lexemes, index - 1), at(lexemes, index + 1)
        if before.kind == NUMBER and _opens_formula(lexemes, index):
            found.add(lexeme.text)
        if before.kind in (NUMBER, CLOSE) or before.text == "/":
            is_term = lexeme.glued and after.text in ("+", "-") and len(lexemes) == 4
            found.update([lexeme.text] * (is_term and lexemes[-1].kind == NUMBER))  # `2m + 3`
            continue
        if lexeme.text in _CROSSES and after.kind == NUMBER:
            continue
        if after.text == "/" and lexeme.meaning.unit and at(lexemes, index + 2).meaning.unit:
            continue  # "in m/s"
        subtracted = before.text == "-" and lexeme.glued and after.kind == CLOSE
        if (
            subtracted
            or _counts_things(before, lexeme, after)
            or _is_sign(after, at(lexemes, index + 2))
            or (before.kind in _SIGNS and before.text not in ":-" and after.kind != WORD)
        ):
            found.add(lexeme.text)
    return frozenset(found)


def _opens_formula(lexemes: list[Lexeme], index: int) -> bool:
    """The `P` of `n=10 P=m/n`, which is no pence."""
    letter, sign, following = (at(lexemes, index + step) for step in range(3))
    if letter.glued or sign.text != "=" or at(lexemes, index - 2).text != "=":
        return False
    return letter.capital or (following.kind == WORD and len(following.text) == 1)


def _counts_things(before: Lexeme, letter: Lexeme, after: Lexeme) -> bool:
    """The `m` of "the cost of m miles"."""
    if letter.capital or letter.text not in _COUNTERS or not after.meaning.unit:
        return False
    return before.kind == WORD and "also_word" not in after.roles


def _is_sign(sign: Lexeme, following: Lexeme) -> bool:
    """Whether it is mathematics: not a colon, nor the hyphen of "T-shirt"."""
    if sign.text in (":", "-", "/"):
        is_word = following.kind == WORD and len(following.text) > 1
        return not is_word and (sign.text != ":" or following.glued)
    return sign.kind in _SIGNS


def settle_letters(lexemes: list[Lexeme], variables: frozenset[str]) -> list[Lexeme]:
    settled: list[Lexeme] = []
    resume = 0
    names = _numbered_names(lexemes)
    for index, lexeme in enumerate(lexemes):
        if index < resume:
            continue
        if lexeme.text in names and (found := _subscript(lexemes, index + 1))[0]:
            subscript, resume = found
            lexeme.kind, lexeme.text = VARIABLE, lexeme.text + subscript
            lexeme.end = lexemes[resume - 1].end
        elif lexeme.kind == WORD and len(lexeme.text) <= 3:
            if len(lexeme.text) == 1:
                resume = _settle_letter(lexemes, index, variables)
            elif not lexeme.roles and _is_product(lexemes, index, variables):
                settled += _split(lexeme)
                continue
        settled.append(lexeme)
    return settled


def _numbered_names(lexemes: list[Lexeme]) -> set[str]:
    """The word of `cost2 = 25x`, whose digit is no number to calculate with."""
    return {
        word.text
        for before, word, digit, sign in zip(
            [at(lexemes, -1), *lexemes], lexemes, lexemes[1:], lexemes[2:], strict=False
        )
        if sign.text == "="
        and digit.glued
        and len(digit.text) == 1 < len(word.text)
        and (digit.text.isdecimal() or digit.text in _SUBSCRIPTS)
        and word.kind == WORD
        and before.kind not in ENDS_OPERAND
        and not word.meaning.operator
        and word.roles.isdisjoint(("so", "answer", "because"))
        and (before.kind != WORD or word.roles.isdisjoint(("equals", "copula")))
    }


def _settle_letter(lexemes: list[Lexeme], index: int, variables: frozenset[str]) -> int:
    letter, before, after = lexemes[index], at(lexemes, index - 1), at(lexemes, index + 1)
    if letter.text in _CROSSES and _is_cross(lexemes, index, variables):
        letter.kind, letter.text = OPERATOR, "*"
        return index + 1
    if "remainder" in letter.roles and before.kind == after.kind == NUMBER:
        return index + 1
    if letter.capital and letter.text in "caса" and after.text == "(" and after.glued:
        letter.kind, letter.text = FUNCTION, latin(letter.text).upper()
        return index + 1
    call = [latin(one.text) for one in lexemes[index + 1 : index + 4]]
    if letter.text == "f" and call == ["(", "x", ")"]:
        letter.kind, letter.text, letter.end = VARIABLE, "y", lexemes[index + 3].end
        return index + 4
    subscript, end = _subscript(lexemes, index + 1)
    after = at(lexemes, end)
    beside_sign = _is_sign(after, at(lexemes, end + 1)) or (
        before.kind in (*_SIGNS, FUNCTION) and _is_sign(before, letter) and after.kind != WORD
    )
    glued = (letter.glued and before.kind in ENDS_OPERAND) or (
        after.glued and after.kind in (POSTFIX, OPEN, CONSTANT)
    )
    is_last = after.kind not in (*_SIGNS, OPEN, CLOSE) and before.kind == NUMBER
    if (
        is_last
        and letter.text in _SHORT_FOR_NOUNS
        and letter.text not in variables
        and not subscript
    ):
        return index + 1  # "40c", "43к."
    is_word = not letter.roles.isdisjoint(("common", "clause", "setting", "answer_letter"))
    if is_word and after.text == "-" and not after.glued and letter.text not in variables:
        beside_sign = False
    if (
        beside_sign
        or glued
        or (not is_word and (latin(letter.text) in "xy" or letter.text in variables))
        or (before.kind in _SIGNS and not is_word and before.text not in ":-/")
    ):
        if (
            before.text == "/"
            and letter.meaning.unit
            and letter.text not in variables
            and at(lexemes, index - 2).kind == WORD
        ):
            return index + 1
        letter.kind, letter.text = VARIABLE, latin(letter.text) + subscript
        letter.roles, letter.end = frozenset(), lexemes[end - 1].end
        return end
    return index + 1


def _is_cross(lexemes: list[Lexeme], index: int, variables: frozenset[str]) -> bool:
    """Whether an `x` stands between two operands."""
    cross, before, after = lexemes[index], at(lexemes, index - 1), at(lexemes, index + 1)
    is_variable = cross.text in variables
    if before.kind == WORD and not is_variable:
        return after.kind in (NUMBER, OPEN) and not after.glued
    if before.kind not in ENDS_OPERAND:
        return False
    if after.kind == NUMBER:
        if "x" in map(latin, variables) and _names_a_root(lexemes, index):
            return False
        return not (is_variable and cross.glued and not after.glued)
    spaced = not cross.glued and not after.glued
    if after.kind in (OPEN, FUNCTION, CONSTANT):
        inside = (lexeme.text for lexeme in lexemes[index + 2 : index + 6])
        return spaced or not (is_variable or cross.text in inside)
    if after.text == "-":
        return spaced and not is_variable and at(lexemes, index + 2).glued
    is_subject = bool(after.meaning.relation) or "copula" in after.roles  # "15/3=5 x is 5"
    return spaced and after.kind == WORD and not (is_variable or is_subject)


def _names_a_root(lexemes: list[Lexeme], index: int) -> bool:
    """The `x2` of `x1=3 x2=2`, which follows a finished step."""
    digit, sign = at(lexemes, index + 1), at(lexemes, index + 2)
    if lexemes[index].glued or not digit.glued or digit.text not in ("1", "2") or sign.text != "=":
        return False
    return any(one.text == "=" for one in lexemes[max(index - 4, 0) : index])


def _subscript(lexemes: list[Lexeme], index: int) -> tuple[str, int]:
    """The 1 of `x1`, `x_1`, `x_{1}` or `x₁`."""
    first = at(lexemes, index)
    if not first.glued:
        return "", index
    if first.text and first.text in _SUBSCRIPTS:
        return str(_SUBSCRIPTS.index(first.text)), index + 1
    if first.kind == NUMBER and first.text.isdecimal() and len(first.text) == 1:
        return first.text, index + 1
    if first.text == "_":
        braced = at(lexemes, index + 1).text == "{" and at(lexemes, index + 3).text == "}"
        name = at(lexemes, index + 1 + braced)
        if name.kind in (NUMBER, WORD):
            return name.text, index + 2 + 2 * braced
    return "", index


def _is_product(lexemes: list[Lexeme], index: int, variables: frozenset[str]) -> bool:
    """`2ab`, `xy + 1`: letters in alphabetical order, inside a formula."""
    word, before, after = lexemes[index], at(lexemes, index - 1), at(lexemes, index + 1)
    meaning = word.meaning
    if (
        word.capital
        or meaning.unit
        or meaning.function
        or meaning.operator
        or not word.text.isascii()
    ):
        return False
    in_formula = (word.glued and before.kind == NUMBER) or after.text == "^"
    beside_sign = before.kind in _SIGNS or after.kind in _SIGNS
    if set(word.text) <= variables:
        return in_formula or beside_sign
    return (word.text in "abcd mn pq" or set(word.text) <= set("xyz")) and (
        in_formula or beside_sign
    )


def _split(word: Lexeme) -> list[Lexeme]:
    letters = [Lexeme(VARIABLE, letter, word.start, word.end, True) for letter in word.text]
    letters[0].glued = word.glued
    for letter in letters:
        letter.sentence = word.sentence
    return letters
