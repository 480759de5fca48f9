"""Steps: whether each calculation is true, and whether the answer comes out of them."""

import math
from collections.abc import Container, Iterator

from evaluator.evidence.finding import Feature, Finding
from evaluator.evidence.tracing import Givens, Move, amount, one_step_from
from evaluator.evidence.work import Work

# Past this many numbers and operations, more of them make a solution longer but no better.
_FULL_DETAIL = 8
_MOST_WRITTEN = 40


def step_findings(work: Work, givens: Givens, good: Container[float]) -> Iterator[Finding]:
    """`good` holds the values that correct solutions reach, which need no tracing."""
    moves, number = work.trace.moves, work.number
    route = work.trace.route_to(number) if number is not None else []
    if false := next((move for move in moves if move.false), None):
        yield Finding(Feature.FALSE_STEP, 1, false.span)
    if false := next((move for move in reversed(route) if _misleads(move, good, number)), None):
        yield Finding(Feature.FALSE_ROUTE, 1, false.span)

    operands = (operand for move in route for operand in move.operands)
    untraced = next((o for o in operands if not o.traced and o.value not in good), None)
    if untraced and givens.bits:
        yield Finding(Feature.UNTRACED, 1, untraced.span)

    source = next((move for move in route if _derives(move)), None)
    if source:
        yield Finding(Feature.DERIVED, 1, source.span)
    if source or _follows(work, givens):
        yield Finding(Feature.FOLLOWS, 1, source.span if source else None)
    yield Finding(Feature.DETAIL, _detail(work))


def _misleads(move: Move, good: Container[float], answer: float | None) -> bool:
    """A false step that lands on a value of the correct solutions is often a slip of the pen."""
    return move.false and (move.value == answer or move.value not in good)


def _derives(move: Move) -> bool:
    """A true calculation, and not the answer written once more, as a fraction or as `x = 7`."""
    if move.false:
        return False
    if move.step is None:
        return len(move.operands) > 2
    return len(move.operands) > 1 or move.step.holds is True


def _follows(work: Work, givens: Givens) -> bool:
    """Whether the answer is one operation away from a number that the pupil wrote."""
    number = work.number
    if number is None:
        return any(step.holds for step in work.reading.steps)
    start, end = work.reading.answer.span if work.reading.answer else (0, 0)
    sound = not any(move.false for move in work.trace.moves)
    beside = (each for each in work.reading.numbers if not start <= each.span[0] < end)
    written = [value for each in beside if (value := amount(each.value)) != number]
    written = written[-_MOST_WRITTEN:]
    pairs = one_step_from(number, [*written, *list(givens.forms)[:_MOST_WRITTEN]])
    return sound and any(first in written or second in written for first, second in pairs)


def _detail(work: Work) -> float:
    """How much mathematics stands beside the answer, from 0 to 1."""
    answer = work.reading.answer
    start, end = answer.span if answer else (0, 0)
    pieces = {
        token.text
        for token in work.reading.tokens
        if token.kind != "word" and token.text != "=" and not start <= token.span[0] < end
    }
    return math.log1p(min(len(pieces), _FULL_DETAIL)) / math.log1p(_FULL_DETAIL)
