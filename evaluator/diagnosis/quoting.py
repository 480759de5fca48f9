"""The whole written step that a link is part of."""

import re
from itertools import pairwise

from evaluator.model import Span
from evaluator.reading import Claim, Joint, Reading

_CLAUSE_END = re.compile(r"[,:;.]\s|\n")
_SHORTEST_REASON = 3


def claim_at(reading: Reading, span: Span) -> Claim | None:
    """Find the written step in which a span ends."""
    written = (claim for claim in reading.claims if not claim.in_prose)
    return next((each for each in written if each.span[0] < span[1] <= each.span[1]), None)


def whole_step(reading: Reading, span: Span, *, at_its_end: bool) -> Span:
    """Widen a span to its whole step, or a number to its phrase.

    With `at_its_end`, the step is wrong in its result, and the rest of its chain is left out. Of a
    chain that runs over several lines, one is kept: that where the span ends, or else begins.
    """
    claim = claim_at(reading, span)
    if claim is None or (len(claim.sides) == 1 and not claim.sides[0].args):
        return next((number.phrase for number in reading.numbers if number.span == span), span)
    text, (start, end) = reading.text, claim.span
    if at_its_end:
        start, end = _start_of_link(text, claim, span[0]), _end_of_link(text, claim, span[1])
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


def _start_of_link(text: str, claim: Claim, begins: int) -> int:
    """Find the equals sign before a false sum, where the sums before it are true."""
    for before, side in pairwise(claim.sides if claim.sides[0].value is not None else ()):
        if side.span[0] == begins and (sign := text.find("=", before.span[1], begins)) >= 0:
            return sign + 1
    return claim.span[0]


def _end_of_link(text: str, claim: Claim, reached: int) -> int:
    """Find the equals sign after a false sum. A formula or a named quantity keeps its result."""
    for before, side, after in zip(claim.sides, claim.sides[1:], claim.sides[2:], strict=False):
        if side.span[1] >= reached - 1:
            sign = text.find("=", side.span[1], after.span[0])
            return sign if sign >= 0 and before.value is not None else claim.span[1]
    return claim.span[1]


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
