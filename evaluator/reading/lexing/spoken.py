"""Turn arithmetic said in words into operators: "divide 24 by 8", "you times it by 4"."""

from fractions import Fraction

from evaluator.reading.lexing.amounts import is_noun
from evaluator.reading.lexing.lexemes import (
    CONSTANT,
    ENDS_OPERAND,
    NUMBER,
    OPEN,
    OPERATOR,
    POSTFIX,
    RELATION,
    SILENT,
    STARTS_OPERAND,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)

_LONGEST_LABEL = 3
_CUES = frozenset(
    {"of", "goes_into", "halve", "squared", "cubed", "factorial", "pi", "infinity", "negative"}
    | {"remainder", "plus_minus", "power"}
)
_LINKS = {"+": ("with",), "-": ("from", "with"), "*": ("by", "with"), "/": ("by",)}


def settle_spoken(lexemes: list[Lexeme]) -> None:
    for index, word in enumerate(lexemes):
        if word.kind == WORD:
            meaning = word.meaning
            if meaning.operator:
                _operation(lexemes, index)
            elif meaning.relation:
                if at(lexemes, index - 1).kind == VARIABLE and _operand_after(lexemes, index):
                    word.kind, word.text = RELATION, meaning.relation
            elif not _CUES.isdisjoint(word.roles):
                _cue(lexemes, index)


def _operation(lexemes: list[Lexeme], index: int) -> None:
    verb = lexemes[index]
    symbol = verb.meaning.operator
    right = _operand_after(lexemes, index)
    sums_up = symbol == "+" and "several" in at(lexemes, index + 1).roles  # "add them 180"
    if right is None or (sums_up and right == index + 2):
        return
    left = _operand_before(lexemes, index)
    if left is not None and "only_before" not in verb.roles:
        if "only_between" in verb.roles and (left != index - 1 or lexemes[right].unit):
            return
        _make_operator(verb, symbol)
        _silence(lexemes, index + 1, right)
        return
    if "only_between" in verb.roles or symbol not in _LINKS:
        return
    link = _link_after(lexemes, right, _LINKS[symbol])
    if link is not None and not any("it" in word.roles for word in lexemes[index + 1 : right]):
        lexemes[link].swapped = "from" in lexemes[link].roles and symbol == "-"
        _make_operator(lexemes[link], symbol)
        _silence(lexemes, index, right)
        _silence(lexemes, link + 1, _operand_after(lexemes, link) or 0)
    elif "only_before" not in verb.roles:
        _make_operator(verb, symbol)
        verb.follows_on = not _is_sign(lexemes, index)
        _silence(lexemes, index + 1, right)


def _is_sign(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether "minus" makes a negative number, rather than taking something away."""
    before = at(lexemes, index - 1)
    opens = before.kind == RELATION or before.text == ":" or index == 0
    is_introduced = not before.roles.isdisjoint(("equals", "answer", "copula", "total", "or"))
    return "sign" in lexemes[index].roles and (opens or is_introduced)


def _cue(lexemes: list[Lexeme], index: int) -> None:
    word, before, after = lexemes[index], at(lexemes, index - 1), at(lexemes, index + 1)
    roles = word.roles
    if "pi" in roles or "infinity" in roles:
        word.kind, word.text = CONSTANT, "pi" if "pi" in roles else "infinity"
    elif "negative" in roles or "plus_minus" in roles:
        if after.kind == NUMBER:
            word.kind, word.text, after.glued = OPERATOR, "-" if "negative" in roles else "±", True
    elif "power" in roles:  # "2 в 10 степени"
        link = at(lexemes, index - 2)
        if before.kind == at(lexemes, index - 3).kind == NUMBER and "setting" in link.roles:
            _make_operator(link, "^")
            word.kind, before.noun, before.ordinal = SILENT, None, False
    elif "halve" in roles:
        word.kind, word.text, word.value, word.follows_on = POSTFIX, "/", Fraction(2), True
    elif "remainder" in roles:
        if after.kind == NUMBER or (
            after.text in (":", "=") and at(lexemes, index + 2).kind == NUMBER
        ):
            word.kind, word.text = OPERATOR, "rem"
            _silence(lexemes, index + 1, index + 1 + (after.kind != NUMBER))
    elif before.kind in ENDS_OPERAND:
        _cue_after_operand(lexemes, index)


def _cue_after_operand(lexemes: list[Lexeme], index: int) -> None:
    word = lexemes[index]
    roles = word.roles
    if "factorial" in roles:
        word.kind, word.text = POSTFIX, "!"
    elif "squared" in roles or "cubed" in roles:
        word.kind, word.text, word.value = POSTFIX, "^", Fraction(2 if "squared" in roles else 3)
    elif (right := _operand_after(lexemes, index)) is None:
        return
    elif "goes_into" in roles:
        if "occasions" not in at(lexemes, right + 1).roles:
            word.swapped = True
            _make_operator(word, "/")
    elif _is_share(lexemes, index - 1):
        _make_operator(word, "*")
        word.notation = "of"
        _silence(lexemes, index + 1, right)


def _is_share(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether a fraction or a percentage ends at `index`."""
    last = lexemes[index]
    if last.unit is not None:
        return last.unit.name == "%"
    if last.kind == NUMBER:
        return at(lexemes, index - 1).text == "/" or (last.value or Fraction(0)).denominator > 1
    return last.kind != VARIABLE and any(
        item.text in ("/", "frac") for item in lexemes[max(index - 6, 0) : index]
    )


def _make_operator(word: Lexeme, symbol: str) -> None:
    word.kind, word.text, word.loose, word.spelled, word.glued = OPERATOR, symbol, True, True, False


def _silence(lexemes: list[Lexeme], start: int, end: int) -> None:
    for word in lexemes[start:end]:
        word.kind = SILENT


def _operand_after(lexemes: list[Lexeme], index: int) -> int | None:
    """Find where the operand begins, past "it", "by" and "the"."""
    for position in range(index + 1, index + 5):
        lexeme = at(lexemes, position)
        if lexeme.kind in STARTS_OPERAND or "negative" in lexeme.roles:
            is_aside = lexeme.kind == OPEN and at(lexemes, position + 1).kind == WORD
            return None if lexeme.ordinal or is_aside else position
        if lexeme.text == "-" and at(lexemes, position + 1).glued:
            return position
        if lexeme.kind == STOP or lexeme.roles.isdisjoint(("it", "by", "filler")):
            return None
    return None


def _operand_before(lexemes: list[Lexeme], index: int) -> int | None:
    """Find where the operand ends, before its noun: the 5 of "5 red apples plus"."""
    for position in range(index - 1, index - 2 - _LONGEST_LABEL, -1):
        lexeme = at(lexemes, position)
        if lexeme.kind in ENDS_OPERAND:
            return None if lexeme.ordinal else position
        if not (is_noun(lexeme) or "per" in lexeme.roles):
            return None
    return None


def _link_after(lexemes: list[Lexeme], index: int, roles: tuple[str, ...]) -> int | None:
    """Give the "by" that follows the operand at `index` and has an operand after it."""
    for position in range(index + 1, index + 5 + _LONGEST_LABEL):
        lexeme = at(lexemes, position)
        if lexeme.kind == WORD and not lexeme.roles.isdisjoint(roles):
            return position if _operand_after(lexemes, position) is not None else None
        in_fraction = lexeme.glued and (lexeme.text == "/" or lexeme.kind == NUMBER)
        if not (in_fraction or is_noun(lexeme)):
            return None
    return None
