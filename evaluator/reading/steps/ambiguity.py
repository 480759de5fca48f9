"""Reasons not to call a step false, although it is false as parsed."""

from fractions import Fraction
from itertools import pairwise

from evaluator.maths.expressions import is_literal, operands
from evaluator.maths.tree import Division, Expr, Op
from evaluator.reading.lexing.lexemes import NUMBER, OPERATOR, RELATION, WORD, Lexeme, at
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.runs import Run, Side
from evaluator.reading.steps.checks import lacks_brackets

_LONGEST_SPACE = 4


def is_damaged(passage: Passage, run: Run, side: Side) -> bool:
    """Whether the side begins with something unreadable: `the rest + 5`, `Cost2`."""
    if side is not run.sides[0]:
        return False
    lead = run.lead
    if lead is None:
        before, first = at(passage.lexemes, run.first - 1), side.items[0]
        sign = at(passage.lexemes, run.first - 2)
        after_sign = sign.kind == RELATION or (sign.kind == OPERATOR and sign.text in "+*/÷")
        return first.ordinal or (
            before.kind == WORD and after_sign and not before.roles & {"so", "clause"}
        )
    is_dash = lead.notation == "dash" or passage.language.dash_is_verb
    return not (lead.text == "-" and not lead.spelled and is_dash)


def is_description(after: Side) -> bool:
    """Whether the relation is the "is" of "the price of 2x4 boards is 10 * $10"."""
    relation, result = after.relation, after.expression
    if relation is None or not relation.spelled:
        return False
    return relation.loose or result is None or not is_literal(result)


def is_doubtful(
    passage: Passage, run: Run, before: Side, after: Side, earlier: list[Fraction]
) -> bool:
    """`earlier`: the numbers that the sentence said just before the run."""
    left, right = before.after_punctuation().expression, after.certain().expression
    if left is None or right is None or after.cut_short or is_damaged(passage, run, before):
        return True
    items = before.items + after.items
    if any(item.doubtful and item.text == "*" for item in before.items):
        return True
    if lacks_brackets(left, right) or _has_bracketed_fraction(items):
        return True
    timed = before.items if right.division is Division.CLOCK else items  # "3.45 + 50 min = 4.35pm"
    if any(item.notation in ("am", "pm", "oclock") for item in timed):
        return True
    if (
        left.division in (Division.RATIO, Division.CLOCK)
        and right.division in (Division.RATIO, Division.CLOCK)
        and left.args[0].args
    ):
        return True  # A ratio of three terms is no division.
    if after is not run.sides[-1] and any(node.value == left.value for node in right.numbers()):
        return True  # A running chain that carries its result second: 4*5 = 100 - 20 = 80.
    if any(_may_be_unknown(item, items) for item in before.items) and left.op in (Op.ADD, Op.SUB):
        return True
    if (
        left.op in (Op.MUL, Op.DIV)
        and left.args[0].division is right.division is Division.FRACTION
        and left.args[0].value == right.value
    ):
        return True  # Top and bottom are scaled: 1/3 x 5 = 5/15.
    if any(_is_share_of_words(item, sign) for item, sign in pairwise(before.items)):
        return True
    if before is not run.sides[0]:
        # A running list: 3*2 = 6 + 4*2 = 8 + …
        terms = operands(left, Op.ADD)
        return bool(terms[-1].args) and terms[-1].value == operands(right, Op.ADD)[0].value
    if after.relation and after.relation.spelled and _is_range(before.items):
        return True
    in_a_phrase = bool(earlier) and _continues_a_phrase(passage.lexemes, run)
    return (
        in_a_phrase
        or _names_things(before, after, left, right)
        or _follows_from(left, right, earlier)
    )


def _has_bracketed_fraction(items: list[Lexeme]) -> bool:
    """`2(1/3)` may be two and a third."""
    return any(
        whole.kind == NUMBER and (bracket.text, slash.text, close.text) == ("(", "/", ")")
        for whole, bracket, slash, close in zip(
            items, items[1:], items[3:], items[5:], strict=False
        )
    )


def _is_share_of_words(item: Lexeme, following: Lexeme) -> bool:
    """The "half" of "half their speed - 5"."""
    is_share = item.spelled and item.notation in ("fraction", "multiplier")
    return is_share and following.start - item.end > _LONGEST_SPACE


def _is_range(items: list[Lexeme]) -> bool:
    """Whether it may be "pages 10-15"."""
    if len(items) != 3 or items[1].text != "-" or not items[1].glued:
        return False
    return 0 < (items[0].value or 0) < (items[2].value or 0)


def _may_be_unknown(item: Lexeme, items: list[Lexeme]) -> bool:
    """The `m` of `2m + 3 = 11`, or the `Pa` of `4Pa - 20 = 100`."""
    word = item.parts[0] if len(item.parts) == 1 else item.noun
    if item.kind != NUMBER or word is None or not word.glued or not word.text.isalpha():
        return False
    if item.unit is None:
        return len(word.text) <= 2
    return len(word.text) == 1 and not all(one.unit for one in items if one.kind == NUMBER)


def _continues_a_phrase(lexemes: list[Lexeme], run: Run) -> bool:
    """Whether the first number describes an earlier one: "6 gifts for three friends + 10"."""
    first, index = run.sides[0].items[0], run.first - 1
    if at(lexemes, index).kind == NUMBER:
        return True
    while "determiner" in at(lexemes, index).roles:
        index -= 1
    return "setting" in at(lexemes, index).roles and bool(first.noun or first.parts)


def _names_things(before: Side, after: Side, left: Expr, right: Expr) -> bool:
    """Whether the left side says what is meant rather than a sum: `3 pens + 2 books = $10`."""
    numbers = [item for item in before.items if item.kind == NUMBER]
    if left.op not in (Op.ADD, Op.SUB) or not any(item.noun for item in numbers):
        return False
    unit = after.items[0].unit
    other_kind = unit is not None and all(item.unit != unit for item in numbers)
    return other_kind or (
        not is_literal(right) and len(operands(left, Op.ADD, Op.SUB)) == len(numbers)
    )


def _follows_from(left: Expr, right: Expr, earlier: list[Fraction]) -> bool:
    """Whether a number said just before completes it: "3 boxes of 5 + 2 = 17"."""
    first = operands(left, Op.ADD, Op.SUB)[0].value
    if left.value is None or first is None:
        return False
    rest = left.value - first
    return any(
        right.value
        in (
            number * first + rest,
            number * left.value,
            number + left.value,
            number - first + rest,
            number + rest,
        )
        for number in earlier
    )
