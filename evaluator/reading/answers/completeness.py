"""Tell whether an answer was read whole, and whether it is an answer yet."""

from dataclasses import replace

from evaluator.maths.tree import Op
from evaluator.model import Span
from evaluator.reading.answers.markers import marked_regions
from evaluator.reading.answers.numbers import is_unworked
from evaluator.reading.answers.values import ROOTS, base_name
from evaluator.reading.lexing.lexemes import at
from evaluator.reading.model import Answer, Claim, Form, Purpose, Value, Written
from evaluator.reading.parsing.passage import Passage

_NEAR = 2
"""Characters. Unread writing this close before a value may be its beginning."""


def with_completeness(
    answer: Answer, passage: Passage, written: Written, expected: Value | None
) -> Answer:
    """Add to an answer what stands unread beside it, and whether it is unfinished."""
    own = [claim for claim in written.claims if _overlap(claim.span, answer.span)]
    start = min([answer.span[0], *(claim.span[0] for claim in own[-1:])])
    start = max(start - _NEAR, passage.text.rfind("\n", 0, start) + 1)
    reach, leftover = (start, len(passage.text)), []
    for region in marked_regions(passage) if answer.marked else ():
        if _overlap(span := passage.span(region), answer.span):
            reach = min(start, span[0]), span[1]
            values = [answer.value, *answer.hedge]
            leftover = left_over(
                passage, [c for c in written.claims if _overlap(c.span, span)], values
            )
    if own and not answer.marked:
        leftover = _other_roots(answer, own[-1], written.claims)
    unread = [span for span in written.unread if _overlap(span, reach)]
    unread += [claim.span for claim in own if _is_torn(claim, passage)]
    unread += _ends_in_words(answer.value, own, written.claims, expected)
    unfinished = not answer.marked and _is_unfinished(answer.value, own, passage, expected)
    doubtful = answer.doubtful or (
        not answer.marked and _is_stray(answer.value, own, len(written.claims) - len(own), expected)
    )
    return replace(
        answer, unread=tuple(sorted(unread + leftover)), unfinished=unfinished, doubtful=doubtful
    )


def _ends_in_words(
    value: Value, own: list[Claim], claims: tuple[Claim, ...], expected: Value | None
) -> list[Span]:
    """Find the ends of an interval that is said in words, such as "from -3 to ∞", and not read."""
    is_missed = expected is not None and expected.form is Form.INTERVAL is not value.form
    sentences = {claim.sentence for claim in own if is_missed and not claim.relations}
    return [claim.span for claim in claims if claim.sentence in sentences and claim.in_prose]


def _is_torn(claim: Claim, passage: Passage) -> bool:
    """Tell whether it is unclear where the value begins or ends, as in `x=5 (5+1)/3=2`."""
    if claim.whole or claim.in_prose:
        return False
    return not claim.relations or (bool(passage.task) and len(claim.sides) > 2)


def _other_roots(answer: Answer, own: Claim, claims: tuple[Claim, ...]) -> list[Span]:
    """Find the `x1 = 10` beside an `x2 = -3` that was taken for the answer."""
    name = base_name(answer.value.name)
    if not name or answer.value.form is not Form.NUMBER or answer.hedge:
        return []
    return [
        claim.span
        for claim in claims
        if claim.sides[0].op is Op.VAR
        and base_name(claim.sides[0].name) == name != claim.sides[0].name
        and name != answer.value.name
        and name in ("x", "t", "y", "n")
        and claim.sides[-1].value not in (None, answer.value.number)
        and not claim.purposes
        and abs(claim.sentence - own.sentence) <= 1
    ]


def left_over(passage: Passage, claims: list[Claim], values: list[Value]) -> list[Span]:
    """Give the spans of the claims that may be part of an answer, and are in none of its values."""
    amounts = {one.number for value in values for one in (value, *value.twins, *value.items)}
    return [
        claim.span
        for claim in claims
        if not any(_overlap(claim.span, value.span) for value in values)
        and not _is_remark(passage, claim)
        and (claim.sides[-1].value is None or claim.sides[-1].value not in amounts)
    ]


def _is_remark(passage: Passage, claim: Claim) -> bool:
    """Tell whether it only explains the answer: `k ∈ Z`, a sum, a number among words."""
    first, last = claim.sides[0], claim.sides[-1]
    if (
        claim.in_prose
        or claim.purposes - {Purpose.ANSWER, Purpose.CASE}
        or last.op is Op.NUMBER_SET
    ):
        return True
    is_working = bool(claim.relations) and first.value is not None and last.value is not None
    is_bracketed = passage.text[claim.span[0]] == "(" and last.value is not None
    before = at(passage.lexemes, passage.lexemes_in(claim.span).start - 1)
    return is_working or is_bracketed or before.text == "(" or "because" in before.roles


def _is_stray(value: Value, own: list[Claim], others: int, expected: Value | None) -> bool:
    """Tell whether loose numbers, picked from among `others` claims, may be just part of a set."""
    if expected is None or expected.form in (Form.NUMBER, Form.TIME, Form.RATIO):
        return False
    if value.form is Form.NUMBER and all(claim.in_prose for claim in own):
        return True
    is_loose = value.form in (Form.NUMBER, Form.LIST) and not any(one.relations for one in own)
    if not (is_loose and others and expected.items) or value.notation == ROOTS:
        return False
    return [len(one.items) for one in value.items] != [len(one.items) for one in expected.items]


def _is_unfinished(
    value: Value, own: list[Claim], passage: Passage, expected: Value | None
) -> bool:
    """Tell whether it is a sum not worked out, or a step on the way to solving the task."""
    is_sum_wanted = expected is not None and _is_unworked(expected)
    if _is_unworked(value) and not is_sum_wanted:
        return True
    if not (passage.task and own and own[-1].relations):
        return False
    unknown = [side for side in own[-1].sides if side.variables()]
    if not unknown or any(side.op is Op.TUPLE for side in unknown):
        return False
    names = [base_name(side.name).lower() for side in unknown if side.op is Op.VAR]
    return not any(name in passage.unknowns for name in names)


def _is_unworked(value: Value) -> bool:
    if value.items and value.expression is None:
        return any(map(_is_unworked, value.items))
    formula = value.expression
    return value.notation == "formula" and formula is not None and is_unworked(formula)


def _overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
