"""The whole written step that a link is part of."""

import re
from itertools import pairwise

from evaluator.model import Span
from evaluator.reading import Claim, Expr, Joint, Op, Reading

_CLAUSE_END = re.compile(r"[,:;.]\s|\n")
_SHORTEST_REASON = 3


def claim_at(reading: Reading, span: Span) -> Claim | None:
    """Find the written step in which a span ends."""
    written = (claim for claim in reading.claims if not claim.in_prose)
    return next((each for each in written if each.span[0] < span[1] <= each.span[1]), None)


def whole_step(reading: Reading, span: Span, *, at_its_end: bool) -> Span:
    """Widen a span to its whole step, or a number to its phrase.

    Of a longer chain, the step is the one link, with the name that it gives a value to. Of a step
    that runs over several lines, one is kept: where the span ends if `at_its_end`, or else begins.
    """
    claim = claim_at(reading, span)
    if claim is None or (len(claim.sides) == 1 and not claim.sides[0].args):
        return next((number.phrase for number in reading.numbers if number.span == span), span)
    text = reading.text
    start, end = _link_around(text, claim, span, at_its_end)
    if end == claim.span[1]:
        end = _with_its_fellows(reading, claim)
    # A line may be cut off only between two sides, since a formula can run over a line break too.
    breaks = [
        at
        for before, after in pairwise(claim.sides)
        if (at := text.find("\n", before.span[1], after.span[0])) >= 0
    ]
    anchor = span[1] - 1 if at_its_end else span[0]
    start = max([start, *(at for at in breaks if at < anchor)])
    end = min([end, *(at for at in breaks if at >= anchor)])
    step = text[start:end]
    return start + len(step) - len(step.lstrip()), start + len(step.rstrip())


def is_name(side: Expr) -> bool:
    """Whether a side only names a quantity: `S`, `f(2)`, `BC²` or `|c|`."""
    inner = side.args[0] if side.op in (Op.POW, Op.ABS) else side
    return inner.op in (Op.VAR, Op.APPLY)


def _link_around(text: str, claim: Claim, span: Span, at_its_end: bool) -> Span:
    """Find the two sides of a chain between which a span lies, or that it opens."""
    sides, (start, end) = claim.sides, claim.span
    if len(sides) <= 2:
        return claim.span
    is_named = is_name(sides[0])
    if at_its_end:
        last = next((at for at, s in enumerate(sides) if s.span[1] >= span[1] - 1), len(sides) - 1)
    else:
        first = next((at for at, side in enumerate(sides) if side.span[1] > span[0]), 0)
        last = first if is_named else first + 1
    last = min(max(last, 1), len(sides) - 1)
    if last > 1 + is_named:
        start = text.find("=", sides[last - 2].span[1], sides[last - 1].span[0]) + 1 or start
    if last < len(sides) - 1:
        sign = text.find("=", sides[last].span[1], sides[last + 1].span[0])
        end = sign if sign >= 0 else end
    return start, end


def _with_its_fellows(reading: Reading, claim: Claim) -> int:
    """Find the end of a list of roots, such as `x = 4 or x = -3`, that begins with this claim."""
    letter, end = claim.sides[0], claim.span[1]
    for other in reading.claims[reading.claims.index(claim) + 1 :] if not letter.args else ():
        is_root = not other.relations or other.sides[0].name == letter.name
        is_joined = (
            other.joint in (Joint.OR, Joint.AND) and "\n" not in reading.text[end : other.span[0]]
        )
        if not (is_root and is_joined and claim.relations):
            break
        end = other.span[1]
    return end


def first_reason(reading: Reading) -> Span | None:
    """Find the opening clause of a text: its first step, or the words that lead up to that."""
    text, claim = reading.text, next((c for c in reading.claims if c.relations), None)
    if not reading.sentences:
        return None
    start, end = reading.sentences[0]
    end = min([end, *(found.start() for found in _CLAUSE_END.finditer(text, start, end))])
    if claim and claim.span[0] < end:
        lead = text[start : claim.span[0]]
        if len(lead.split()) < _SHORTEST_REASON:
            return whole_step(reading, claim.span, at_its_end=False)
        end = start + len(lead.rstrip(" =\t"))
    return start, end
