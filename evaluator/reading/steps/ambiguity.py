"""Reasons not to call a step false, although it is false as parsed."""

from fractions import Fraction
from itertools import pairwise, starmap
from typing import NamedTuple

from evaluator.maths.expressions import is_literal, operands
from evaluator.maths.tree import Division, Expr, Op
from evaluator.reading.lexing.lexemes import NUMBER, OPERATOR, RELATION, WORD, Lexeme, at
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.sides import Run, Side
from evaluator.reading.steps.checks import lacks_brackets
from evaluator.rules import Rule, first_rule

_LONGEST_SPACE = 4


def is_damaged(passage: Passage, run: Run, side: Side) -> bool:
    """Tell whether the side begins with something unreadable: `the rest + 5`, `Cost2`."""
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
    """Tell whether the relation is the "is" of "the price of 2x4 boards is 10 * $10"."""
    relation, result = after.relation, after.expression
    if relation is None or not relation.spelled:
        return False
    return relation.loose or result is None or not is_literal(result)


class _Step(NamedTuple):
    """A step that is false as parsed."""

    passage: Passage
    run: Run
    before: Side
    after: Side
    left: Expr
    right: Expr
    earlier: list[Fraction]
    """The numbers that the sentence said just before the run."""

    @property
    def opens_run(self) -> bool:
        return self.before is self.run.sides[0]


def is_doubtful(
    passage: Passage, run: Run, before: Side, after: Side, earlier: list[Fraction]
) -> bool:
    """Tell whether a step that is false as parsed may be meant another way."""
    left, right = before.after_punctuation().expression, after.certain().expression
    if left is None or right is None or after.cut_short or is_damaged(passage, run, before):
        return True
    rule = first_rule(_OTHER_MEANINGS, _Step(passage, run, before, after, left, right, earlier))
    return rule is not None and rule.outcome


def _has_remark(step: _Step) -> bool:
    return any(item.doubtful and item.text == "*" for item in step.before.items)


def _has_time_of_day(step: _Step) -> bool:
    """Find the "pm" of "3.45 + 50 min = 4.35pm"."""
    items = step.before.items + ([] if step.right.division is Division.CLOCK else step.after.items)
    return any(item.notation in ("am", "pm", "oclock") for item in items)


def _is_long_ratio(step: _Step) -> bool:
    colons = Division.RATIO, Division.CLOCK
    return (
        step.left.division in colons
        and step.right.division in colons
        and bool(step.left.args[0].args)
    )


def _carries_result_second(step: _Step) -> bool:
    """Find the running chain `4*5 = 100 - 20 = 80`."""
    goes_on = step.after is not step.run.sides[-1]
    return goes_on and any(node.value == step.left.value for node in step.right.numbers())


def _has_unknown_for_unit(step: _Step) -> bool:
    items = step.before.items + step.after.items
    is_sum = step.left.op in (Op.ADD, Op.SUB)
    return is_sum and any(_may_be_unknown(item, items) for item in step.before.items)


def _scales_both_terms(step: _Step) -> bool:
    """Find `1/3 x 5 = 5/15`, which multiplies top and bottom."""
    left, right = step.left, step.right
    return (
        left.op in (Op.MUL, Op.DIV)
        and left.args[0].division is right.division is Division.FRACTION
        and left.args[0].value == right.value
    )


def _is_running_list(step: _Step) -> bool:
    """Find `3*2 = 6 + 4*2 = 8 + …`."""
    last = operands(step.left, Op.ADD)[-1]
    return (
        not step.opens_run
        and bool(last.args)
        and last.value == operands(step.right, Op.ADD)[0].value
    )


def _is_said_of_range(step: _Step) -> bool:
    return bool(step.after.relation and step.after.relation.spelled) and _is_range(
        step.before.items
    )


_OTHER_MEANINGS: tuple[Rule[_Step, bool], ...] = (
    Rule("a remark in brackets", _has_remark, True),
    Rule("brackets left out", lambda step: lacks_brackets(step.left, step.right), True),
    Rule(
        "a mixed number",
        lambda step: _has_bracketed_fraction(step.before.items + step.after.items),
        True,
    ),
    Rule("a time of day", _has_time_of_day, True),
    Rule("a ratio of three terms", _is_long_ratio, True),
    Rule("a chain that carries its result second", _carries_result_second, True),
    Rule("a unit that may be an unknown", _has_unknown_for_unit, True),
    Rule("top and bottom scaled", _scales_both_terms, True),
    Rule(
        "a share of words",
        lambda step: any(starmap(_is_share_of_words, pairwise(step.before.items))),
        True,
    ),
    Rule("a running list", _is_running_list, True),
    Rule("no words lead up to it", lambda step: not step.opens_run, False),
    Rule("a range", _is_said_of_range, True),
    Rule(
        "part of a phrase",
        lambda step: step.earlier and _continues_a_phrase(step.passage.lexemes, step.run),
        True,
    ),
    Rule(
        "things named",
        lambda step: _names_things(step.before, step.after, step.left, step.right),
        True,
    ),
    Rule(
        "an earlier number", lambda step: _follows_from(step.left, step.right, step.earlier), True
    ),
)


def _has_bracketed_fraction(items: list[Lexeme]) -> bool:
    """Tell whether it has a `2(1/3)`, which may be two and a third."""
    return any(
        whole.kind == NUMBER and (bracket.text, slash.text, close.text) == ("(", "/", ")")
        for whole, bracket, slash, close in zip(
            items, items[1:], items[3:], items[5:], strict=False
        )
    )


def _is_share_of_words(item: Lexeme, following: Lexeme) -> bool:
    """Tell whether it is the "half" of "half their speed - 5"."""
    is_share = item.spelled and item.notation in ("fraction", "multiplier")
    return is_share and following.start - item.end > _LONGEST_SPACE


def _is_range(items: list[Lexeme]) -> bool:
    """Tell whether it may be "pages 10-15"."""
    if len(items) != 3 or items[1].text != "-" or not items[1].glued:
        return False
    return 0 < (items[0].value or 0) < (items[2].value or 0)


def _may_be_unknown(item: Lexeme, items: list[Lexeme]) -> bool:
    """Tell whether it has the `m` of `2m + 3 = 11`, or the `Pa` of `4Pa - 20 = 100`."""
    word = item.parts[0] if len(item.parts) == 1 else item.noun
    if item.kind != NUMBER or word is None or not word.glued or not word.text.isalpha():
        return False
    if item.unit is None:
        return len(word.text) <= 2
    return len(word.text) == 1 and not all(one.unit for one in items if one.kind == NUMBER)


def _continues_a_phrase(lexemes: list[Lexeme], run: Run) -> bool:
    """Tell whether the first number describes an earlier one: "6 gifts for three friends + 10"."""
    first, index = run.sides[0].items[0], run.first - 1
    if at(lexemes, index).kind == NUMBER:
        return True
    while "determiner" in at(lexemes, index).roles:
        index -= 1
    return "setting" in at(lexemes, index).roles and bool(first.noun or first.parts)


def _names_things(before: Side, after: Side, left: Expr, right: Expr) -> bool:
    """Tell whether the left side says what is meant rather than a sum: `3 pens + 2 books = $10`."""
    numbers = [item for item in before.items if item.kind == NUMBER]
    if left.op not in (Op.ADD, Op.SUB) or not any(item.noun for item in numbers):
        return False
    unit = after.items[0].unit
    other_kind = unit is not None and all(item.unit != unit for item in numbers)
    return other_kind or (
        not is_literal(right) and len(operands(left, Op.ADD, Op.SUB)) == len(numbers)
    )


def _follows_from(left: Expr, right: Expr, earlier: list[Fraction]) -> bool:
    """Tell whether a number said just before completes it: "3 boxes of 5 + 2 = 17"."""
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
