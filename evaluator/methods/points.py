"""Choose the few key points that a verdict shows."""

from collections.abc import Iterable
from typing import NamedTuple

from evaluator.model import KeyPoint, Kind, Span

_MOST_POINTS = 4


class Influence(NamedTuple):
    span: Span
    log_odds: float
    kind: Kind


def key_points(text: str, influences: Iterable[Influence], passed: bool) -> tuple[KeyPoint, ...]:
    """Choose the strongest, those that agree with the verdict first, and share out the weight."""
    chosen: list[Influence] = []
    ranked = sorted(
        influences,
        key=lambda e: ((e.log_odds > 0) != passed, -abs(e.log_odds), e.span[0] - e.span[1]),
    )
    for influence in ranked:
        if len(chosen) == _MOST_POINTS:
            break
        quotable = influence.log_odds and influence.span[0] < influence.span[1]
        if quotable and not any(_repeats(influence, other) for other in chosen):
            chosen.append(influence)
    total = sum(abs(each.log_odds) for each in chosen)
    return tuple(
        KeyPoint(
            span, text[slice(*span)], 1 if moved > 0 else -1, round(abs(moved) / total, 3), kind
        )
        for span, moved, kind in chosen
    )


def _repeats(new: Influence, old: Influence) -> bool:
    """Whether two overlap and say one thing. A step may hold the answer or a stray number."""
    if new.span[1] <= old.span[0] or old.span[1] <= new.span[0]:
        return False
    opposed = (new.log_odds > 0) != (old.log_odds > 0)
    return opposed or new.span == old.span or new.kind in (old.kind, Kind.KEY_PHRASE)
