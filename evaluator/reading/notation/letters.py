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
    is_letter,
    made,
)
from evaluator.reading.notation.context import NotationContext, latin
from evaluator.reading.notation.scripts import script

_CROSSES = ("x", "х")
_COUNTERS = frozenset("dghmnpst")
_SHORT_FOR_NOUNS = frozenset("cfбвгдзикмопрстцчшя")
_SIGNS = (OPERATOR, RELATION)
_ALGEBRA = frozenset({"solve", "simplest", "as_factored", "as_expanded"})
_LONGEST_INDEX = 5
_SENTENCE_REACH = 30


def find_variables(lexemes: list[Lexeme]) -> frozenset[str]:
    """Find the letters that stand on their own beside a sign, so that `2m` is not two metres."""
    letters = [
        (index, one) for index, one in enumerate(lexemes) if len(one.text) == 1 and is_letter(one)
    ]
    tasks = {word.sentence for word in lexemes[:_SENTENCE_REACH] if word.roles & _ALGEBRA}
    return frozenset(
        letter.text.lower()
        for index, letter in letters
        if letter.kind == VARIABLE
        or _stands_alone(lexemes, index)
        or _is_primed(lexemes, index)
        or (letter.sentence in tasks and _is_in_sum(lexemes, index))
    )


def _is_primed(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it names a derivative, as in `f'(x)` or `y'=`."""
    mark, following = at(lexemes, index + 1), at(lexemes, index + 2)
    return mark.text == "'" and mark.glued and following.text in ("(", "=")


def _is_in_sum(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is the letter of a term, such as that of `3k + 2` or `7 - 2m`."""
    signs = at(lexemes, index - 2).text, at(lexemes, index + 1).text
    is_factor = lexemes[index].glued and lexemes[index].text.isascii()
    return is_factor and not {"+", "-", "=", "^", "<", ">", "("}.isdisjoint(signs)


def _stands_alone(lexemes: list[Lexeme], index: int) -> bool:
    before, letter, after, beyond = (at(lexemes, index + step) for step in range(-1, 3))
    if before.kind in (NUMBER, CLOSE) or before.text == "/":
        return _is_term(lexemes, index) or (
            before.kind == NUMBER and _opens_formula(lexemes, index)
        )
    if after.kind == NUMBER and (letter.text in _CROSSES or after.glued):
        return after.glued and beyond.text == "=" and (before.kind != WORD or after.text == "1")
    is_rate = after.text == "/" and letter.meaning.unit and beyond.meaning.unit  # "in m/s"
    if is_rate or _is_word_before_negative(lexemes, index):
        return False
    return (
        before.kind == FUNCTION
        or _is_operand(before, letter, after)
        or _counts_things(before, letter, after)
        or _is_sign(after, beyond)
    )


def _is_word_before_negative(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is the "і" of "4 і -2"."""
    before, letter, minus, following = (at(lexemes, index + step) for step in range(-1, 3))
    is_signed = minus.text == "-" and not minus.glued and following.glued
    return is_signed and bool(letter.roles) and not letter.glued and before.kind not in _SIGNS


def _is_operand(before: Lexeme, letter: Lexeme, after: Lexeme) -> bool:
    if before.text == "-":
        return letter.glued and after.kind == CLOSE
    return before.kind in _SIGNS and before.text != ":" and after.kind != WORD


def _is_term(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether a letter after a number is algebra: `2m + 3` alone, or the `x` of `3x^2`."""
    letter, after = lexemes[index], at(lexemes, index + 1)
    if latin(letter.text) in "xy" and after.text in ("^", "+", "="):
        return True
    is_sum = after.text in ("+", "-") and len(lexemes) == 4 and lexemes[-1].kind == NUMBER
    return letter.glued and is_sum


def _opens_formula(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it begins the next step, as the `P` of `n=10 P=m/n` does, and is no unit."""
    letter, sign, following = (at(lexemes, index + step) for step in range(3))
    earlier = [one.text for one in lexemes[max(index - 3, 0) : index - 1]]
    if letter.glued or sign.text != "=" or not (earlier[-1:] == ["="] or earlier == ["=", "-"]):
        return False
    is_bare_value = sign.glued and not at(lexemes, index + 3).meaning.unit
    return letter.capital or is_letter(following) or is_bare_value


def _counts_things(before: Lexeme, letter: Lexeme, after: Lexeme) -> bool:
    """Tell whether it is the `m` of "the cost of m miles"."""
    if letter.capital or letter.text not in _COUNTERS or not after.meaning.unit:
        return False
    return before.kind == WORD and "also_word" not in after.roles


def _is_sign(sign: Lexeme, following: Lexeme) -> bool:
    """Tell whether it is mathematics: not a colon, nor the hyphen of "T-shirt"."""
    if sign.text in (":", "-", "/"):
        is_word = following.kind == WORD and len(following.text) > 1
        return not is_word and (sign.text != ":" or following.glued)
    return sign.kind in _SIGNS


def settle_letters(
    lexemes: list[Lexeme], variables: frozenset[str], context: NotationContext
) -> list[Lexeme]:
    """Make a variable or a times sign of each letter that is one, with its index folded in."""
    settled: list[Lexeme] = []
    resume = 0
    names = _numbered_names(lexemes)
    variables |= frozenset(map(latin, variables))
    for index, lexeme in enumerate(lexemes):
        if index < resume:
            continue
        settled.append(lexeme)
        if not (is_letter(lexeme) or lexeme.text in names):
            continue
        if _is_typed_power(lexemes, index, variables):
            _make_variable(lexeme, "", lexeme)
            settled.append(made(OPERATOR, "^", lexemes[index + 1]))
        elif (
            lexeme.text in _CROSSES and lexeme.kind == WORD and _is_cross(lexemes, index, variables)
        ):
            lexeme.kind, lexeme.text = OPERATOR, "*"
        else:
            subscript, end = _subscript(lexemes, index + 1)
            is_name = lexeme.kind == VARIABLE or (lexeme.text in names and subscript)
            if is_name or _is_variable(lexemes, index, end, variables, context):
                _make_variable(lexeme, subscript, lexemes[end - 1])
                resume = end
    return settled


def _make_variable(letter: Lexeme, subscript: str, last: Lexeme) -> None:
    name = letter.written or letter.text
    name = letter.text if letter.kind == WORD and len(name) > 1 else name
    letter.kind, letter.text = (
        VARIABLE,
        (latin(name) if len(name) <= 3 and "_" not in name else name),
    )
    letter.text += subscript
    letter.roles, letter.end = frozenset(), last.end


def _numbered_names(lexemes: list[Lexeme]) -> set[str]:
    """Find words such as that of `cost2 = 25x`, whose digit is no number to calculate with."""
    names = set()
    for index, sign in enumerate(lexemes):
        if sign.text != "=" or index < 2:
            continue
        digit = lexemes[index - 1]
        place = index - 2 - (lexemes[index - 2].text == "_")
        is_index = digit.glued and len(digit.text) == 1 and digit.text.isdecimal()
        if is_index and _may_be_numbered(at(lexemes, place - 1), at(lexemes, place)):
            names.add(lexemes[place].text)
    return names


def _may_be_numbered(before: Lexeme, word: Lexeme) -> bool:
    return (
        word.kind == WORD
        and len(word.text) > 1
        and before.kind not in ENDS_OPERAND
        and not word.meaning.operator
        and word.roles.isdisjoint(("so", "answer", "because"))
        and (before.kind != WORD or word.roles.isdisjoint(("equals", "copula")))
    )


def _is_variable(
    lexemes: list[Lexeme], index: int, end: int, variables: frozenset[str], context: NotationContext
) -> bool:
    """Tell whether the letter at `index`, whose subscript runs up to `end`, is mathematics."""
    letter, before, after = lexemes[index], at(lexemes, index - 1), at(lexemes, end)
    if len(letter.text) > 1 or _is_short_word(lexemes, index, end, variables, context):
        return False
    if before.kind == FUNCTION or before.text == "∠" or _touches_formula(before, letter, after):
        return True
    is_known = latin(letter.text) in variables
    is_word = not letter.roles.isdisjoint(("common", "clause", "setting", "answer_letter"))
    is_dash = is_word and after.text == "-" and not after.glued and not is_known
    if not is_dash and _is_beside_sign(before, letter, after, at(lexemes, end + 1)):
        return True
    if is_word:
        return is_known and _is_factor(before, after)
    is_led = before.kind in _SIGNS and before.text not in (":", "-", "/")
    return is_led or is_known or latin(letter.text) in "xy" or "α" <= letter.text <= "ω"


def _is_short_word(
    lexemes: list[Lexeme], index: int, end: int, variables: frozenset[str], context: NotationContext
) -> bool:
    """Tell whether it is the `r` of `7 r 2`, the `c` of "40c" or the `h` of "miles/h"."""
    letter, before, after = lexemes[index], at(lexemes, index - 1), at(lexemes, index + 1)
    is_remainder = "remainder" in letter.roles and before.kind == after.kind == NUMBER
    if is_remainder or _is_word_before_negative(lexemes, index):
        return True
    if letter.text in variables or end > index + 1:
        return False
    if letter.text == "п" and letter.glued and not context.counts_things:
        return False
    if before.kind == NUMBER and letter.text in _SHORT_FOR_NOUNS:
        is_algebra = letter.glued and latin(letter.text) in variables
        return after.kind not in (*_SIGNS, OPEN, CLOSE) and not is_algebra
    return before.text == "/" and bool(letter.meaning.unit) and at(lexemes, index - 2).kind == WORD


def _touches_formula(before: Lexeme, letter: Lexeme, after: Lexeme) -> bool:
    if letter.glued and (before.kind in ENDS_OPERAND or before.text in ("⟦", "^")):
        return True
    if letter.capital and after.capital and after.glued:  # A1B1
        return True
    return after.glued and (after.kind in (POSTFIX, OPEN, CONSTANT, FUNCTION) or after.text == "'")


def _is_beside_sign(before: Lexeme, letter: Lexeme, after: Lexeme, beyond: Lexeme) -> bool:
    if _is_sign(after, beyond) or (
        after.text in ("є", "e") and beyond.kind != NUMBER and not letter.roles
    ):
        return True
    if before.kind == OPEN and after.kind == CLOSE:
        return before.text != "(" or before.glued
    is_prose = after.kind == WORD and bool(letter.roles) and not after.roles & {"or", "so", "and"}
    is_operand = after.kind != WORD or (letter.glued and not is_prose and before.text != "-")
    return before.kind in _SIGNS and _is_sign(before, letter) and is_operand


def _is_factor(before: Lexeme, after: Lexeme) -> bool:
    """Tell whether a known variable that is also a word stands where only a factor can: `2 a)`."""
    return before.kind in (*ENDS_OPERAND, OPEN) and after.kind not in (WORD, NUMBER)


def _is_typed_power(lexemes: list[Lexeme], index: int, variables: frozenset[str]) -> bool:
    """Tell whether it is the `x2` of `x2-8x=0`: beside a plain `x`, and with no `x1` about."""
    letter, digit, sign = (at(lexemes, index + step) for step in range(3))
    if not (digit.glued and digit.text in ("2", "3", "4") and sign.text in ("+", "-", "=")):
        return False
    if digit.unit or latin(letter.text) not in "xy" or latin(letter.text) not in variables:
        return False
    following = [
        (one, at(lexemes, place + 1))
        for place in range(max(index - _SENTENCE_REACH, 0), index + _SENTENCE_REACH)
        if latin((one := at(lexemes, place)).text)[:1] == latin(letter.text) and is_letter(one)
    ]
    if any(one.text[1:] == "1" or (mark.glued and mark.text == "1") for one, mark in following):
        return False
    return sign.text != "=" and any(
        one.sentence == letter.sentence and mark.kind != NUMBER for one, mark in following
    )


def _is_cross(lexemes: list[Lexeme], index: int, variables: frozenset[str]) -> bool:
    """Tell whether an `x` stands between two operands."""
    cross, before, after = lexemes[index], at(lexemes, index - 1), at(lexemes, index + 1)
    is_variable = "x" in variables
    if before.kind == WORD and not is_variable:
        return after.kind in (NUMBER, OPEN) and not after.glued
    if before.kind not in ENDS_OPERAND:
        return False
    if after.kind == NUMBER:
        opens_step = _names_a_root(lexemes, index) or (cross.glued and not after.glued)
        return not (is_variable and opens_step)
    spaced = not cross.glued and not after.glued
    if after.kind in (OPEN, FUNCTION, CONSTANT):
        inside = (lexeme.text for lexeme in lexemes[index + 2 : index + 6])
        return not (cross.text in inside and (is_variable or not spaced)) and (
            spaced or not is_variable
        )
    return spaced and not is_variable and _may_be_factor(after, at(lexemes, index + 2))


def _may_be_factor(word: Lexeme, following: Lexeme) -> bool:
    if word.text == "-":
        return following.glued
    is_subject = bool(word.meaning.relation) or "copula" in word.roles  # "15/3=5 x is 5"
    return word.kind == WORD and not is_subject


def _names_a_root(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is the `x2` of `x1=3 x2=2`, which follows a finished step."""
    digit, sign = at(lexemes, index + 1), at(lexemes, index + 2)
    is_index = digit.glued and digit.text in ("0", "1", "2", "3", "4", "1,2", "3,4")
    if lexemes[index].glued or not is_index or sign.text != "=":
        return False
    return any(one.text == "=" for one in lexemes[max(index - 12, 0) : index])


def _subscript(lexemes: list[Lexeme], index: int) -> tuple[str, int]:
    """Give the `1` of `x1`, `x_1` or `x₁`, or the `_n` of `a_n`; and the index after it."""
    first = at(lexemes, index)
    if not first.glued:
        return "", index
    if first.text == "_":
        items, end = script(lexemes, index + 1)
    else:
        is_short = first.kind == NUMBER and len(first.text) <= 3 and not first.unit
        items, end = [first] * (is_short or first.text == "infinity"), index + 1
    text = "".join(latin(one.text) if len(one.text) == 1 else one.text for one in items)
    if not items or len(items) > _LONGEST_INDEX:
        return "", index
    if text in ("1,2", "3,4", "1;2"):
        return "", end  # Both roots at once.
    if text.isdecimal():
        return text, end
    return ("", index) if first.kind == NUMBER else (f"_{text}", end)
