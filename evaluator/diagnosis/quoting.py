"""The whole written step that a link is part of."""

from evaluator.model import Span
from evaluator.reading import Claim, Reading


def claim_at(reading: Reading, span: Span) -> Claim | None:
    """Find the written step in which a span ends."""
    written = (claim for claim in reading.claims if not claim.in_prose)
    return next((each for each in written if each.span[0] < span[1] <= each.span[1]), None)


def whole_step(reading: Reading, span: Span, *, at_its_end: bool) -> Span:
    """Widen a span to its whole chain, or a number to its phrase.

    Of a chain that runs over several lines, one is kept: that where the span ends, or begins.
    """
    claim = claim_at(reading, span)
    if claim is None or (len(claim.sides) == 1 and not claim.sides[0].args):
        return next((number.phrase for number in reading.numbers if number.span == span), span)
    text, (start, end) = reading.text, claim.span
    # A line may be cut off only between two sides, since a formula can run over a line break too.
    breaks = [
        at
        for before, after in zip(claim.sides, claim.sides[1:], strict=False)
        if (at := text.find("\n", before.span[1], after.span[0])) >= 0
    ]
    anchor = span[1] - 1 if at_its_end else span[0]
    start = max([start, *(at for at in breaks if at < anchor)])
    end = min([end, *(at for at in breaks if at >= anchor)])
    step = text[start:end]
    return start + len(step) - len(step.lstrip()), start + len(step.rstrip())
