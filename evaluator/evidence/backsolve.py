"""Work backwards from the right answer to what a step should have given."""

import math
from collections.abc import Collection, Sequence

from evaluator.evidence.regrouping import replay
from evaluator.evidence.tracing import Move

_PLACES = 3
_MOST_OPERANDS = 6


def rough(value: float) -> float:
    """A value that was found by working backwards is only so exact."""
    return round(value, _PLACES)


def needed_value(value: float, later: Sequence[Move], reached: float, right: float) -> float | None:
    """What `value` must become for the later moves to end in `right`, and not in `reached`.

    None when the end does not depend on it.
    """
    if value == reached:
        return rough(right)
    # A number x that is added, multiplied or divided on its way ends as (ax + b) / (cx + d).
    # Such a function keeps the cross-ratio of any four points, so two trials settle the fourth.
    first, second = 2 * abs(value) + 1, 3 * abs(value) + 2
    first_end = replay(later, value, first).get(reached)
    if first_end is None:
        return None
    second_end = replay(later, value, second)[reached]
    near = (right - reached) * (first_end - second_end) * (first - value)
    far = (right - second_end) * (first_end - reached) * (first - second)
    if near == far:
        return None
    needed = (far * value - near * second) / (far - near)
    return rough(needed) if math.isfinite(needed) else None


def needs_another_operation(move: Move, needed: float) -> bool:
    """Whether its two numbers give `needed` when they are joined differently."""
    if len(move.operands) != 2:
        return False
    first, second = (operand.value for operand in move.operands)
    results = [first + second, abs(first - second), first * second]
    if first and second:
        results += [first / second, second / first]
    return needed in map(rough, results)


def needs_another_number(move: Move, needed: float, known: Collection[float]) -> bool:
    """Whether it gives `needed` with a known number in place of one of its own."""
    return move.value is not None and any(
        needed_value(operand.value, [move], move.value, needed) in known
        for operand in move.operands[:_MOST_OPERANDS]
        if operand.value != move.value
    )
