"""Put the judgements of the line tester on a derivation's links."""

from collections.abc import Sequence

from evaluator.derivation.links import Link
from evaluator.formal import CheckedAlgebra, Line, LineStanding, Move
from evaluator.model import Span
from evaluator.reading import StepKind
from evaluator.tuning import grading as tuning

_HOLDS = {LineStanding.FOLLOWS: True, LineStanding.FALSE: False, LineStanding.UNCHECKED: None}


def with_algebra(links: Sequence[Link], work: CheckedAlgebra) -> tuple[Link, ...]:
    """Give each link with letters its line's standing, and add false lines that have no link."""
    judged = [_judged(link, work.lines) for link in links]
    for line in work.lines:
        shown = any(link.false and _overlap(link.span, line.span) for link in judged)
        if line.standing is LineStanding.FALSE and not shown:
            judged.append(Link(line.span, None, holds=False, witness=line.witness, line=line))
    order = sorted(range(len(judged)), key=lambda at: judged[at].span[0])
    place = {old: new for new, old in enumerate(order)}
    if len(judged) == len(links):
        return tuple(judged)
    return tuple(
        judged[at]._replace(rests_on=tuple(place[each] for each in judged[at].rests_on))
        for at in order
    )


def _judged(link: Link, lines: Sequence[Line]) -> Link:
    if link.step is None:
        return link
    line = max(lines, key=lambda each: _overlap(each.span, link.span), default=None)
    if line is None or _overlap(line.span, link.span) < tuning.SAME_PLACE:
        return link._replace(holds=None) if link.step.kind is StepKind.EQUATION else link
    if link.step.kind is not StepKind.EQUATION:
        # Arithmetic keeps its own fair reading, unless the task shows that a false one is true.
        excused = (
            link.false
            and (line.standing is LineStanding.FOLLOWS or line.move is Move.ASIDE)
            and line.span == link.span
        )
        return link._replace(holds=_HOLDS[line.standing], witness="") if excused else link
    return link._replace(holds=_HOLDS[line.standing], witness=line.witness, line=line)


def _overlap(first: Span, second: Span) -> float:
    """Give the share of two spans' whole extent that both cover."""
    shared = min(first[1], second[1]) - max(first[0], second[0])
    return max(shared, 0) / max(max(first[1], second[1]) - min(first[0], second[0]), 1)
