"""Work backwards from the right answer to what a step should have given."""

import math
import operator
from collections.abc import Callable, Collection, Mapping, Sequence

from evaluator.derivation import Link, amount
from evaluator.maths.tree import Expr

_PLACES = 3
_MOST_OPERANDS = 6
MOST_NODES = 60
OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


def rough(value: float) -> float:
    """Round a value that was found by working backwards, since it is only so exact."""
    return round(value, _PLACES)


def needed_value(value: float, later: Sequence[Link], reached: float, right: float) -> float | None:
    """Find what `value` must become for the later links to end in `right`, not in `reached`.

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


def needs_another_operation(link: Link, needed: float) -> bool:
    """Whether its two numbers give `needed` when they are joined differently."""
    if len(link.operands) != 2:
        return False
    first, second = (operand.value for operand in link.operands)
    results = [first + second, abs(first - second), first * second]
    if first and second:
        results += [first / second, second / first]
    return needed in map(rough, results)


def needs_another_number(link: Link, needed: float, known: Collection[float]) -> bool:
    """Whether it gives `needed` with a known number in place of one of its own."""
    return link.value is not None and any(
        needed_value(operand.value, [link], link.value, needed) in known
        for operand in link.operands[:_MOST_OPERANDS]
        if operand.value != link.value
    )


def replay(links: Sequence[Link], old: float, new: float) -> dict[float, float]:
    """Work out what each later result would have been, had `old` been `new`."""
    changed = {old: new}
    for link in links:
        affected = any(operand.value in changed for operand in link.operands)
        if affected and link.formula and link.value is not None and is_small(link):
            changed[link.value] = round(_value(link.formula, changed), 6)
    return changed


def number_of(node: Expr) -> float:
    return 0.0 if node.value is None else amount(node.value)


def is_small(link: Link) -> bool:
    return len(link.operands) + len(link.parts) <= MOST_NODES


def _value(node: Expr, changed: Mapping[float, float]) -> float:
    if node.op not in OPERATIONS:
        value = number_of(node)
        return changed.get(value, value)
    left, right = (_value(argument, changed) for argument in node.args)
    return OPERATIONS[node.op](left, right) if right or node.op != "/" else math.nan
