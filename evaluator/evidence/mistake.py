"""Where a wrong solution first leaves the correct ones."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from evaluator.evidence.quantities import Landmarks, QuantityEvidence
from evaluator.evidence.tracing import Move, one_step_from
from evaluator.evidence.work import Work
from evaluator.model import Span
from evaluator.reading import calculate
from evaluator.reading.model import Expr, StepKind

_MOST_MOVES = 80
_MOST_TRIALS = 12
_LARGEST_EQUATION = 40


class Suspect(NamedTuple):
    """A move that may be the first mistake, with the clues that the prior weighs."""

    span: Span
    clues: dict[str, float]


def suspects(work: Work, quantities: QuantityEvidence) -> list[Suspect]:
    """One for each calculation, and each number that is stated with no calculation."""
    landmarks = quantities.landmarks()
    moves = list(islice(_claims(work), _MOST_MOVES))
    known = quantities.reached[True].most_common(_MOST_TRIALS)
    good = [*quantities.answers, *(value for value, _ in known)]
    strays = [_strays(move, landmarks, quantities, good) for move in moves]
    sound = [m.value in landmarks and not stray for m, stray in zip(moves, strays, strict=True)]
    route = {move.span for move in work.trace.route_to(work.number)} if work.number else set()
    unneeded = {work.trace.operated[bit] for bit in quantities.irrelevant(work)}
    off_course = [
        stray and (move.span in route or move.false)
        for move, stray in zip(moves, strays, strict=True)
    ]
    pool = [*good, *islice(quantities.givens.forms, _MOST_MOVES)]
    found = []
    for index, move in enumerate(moves):
        stray, value = strays[index], move.value
        operands = [operand.value for operand in move.operands]
        earlier = {m.value for m, s in zip(moves[:index], strays, strict=False) if s}
        algebra = move.step is not None and move.step.kind is StepKind.EQUATION
        reused = any(value == o.value for later in moves[index + 1 :] for o in later.operands)
        clues = {
            "strays": stray,
            "first_stray": stray and not any(strays[:index]),
            "first_stray_on_route": off_course[index] and not any(off_course[:index]),
            "strays_before": math.log1p(sum(strays[:index])),
            "stray_on_route": stray and move.span in route,
            "stray_reused": stray and reused,
            "inherits_stray": bool(earlier.intersection(operands)),
            "false": move.false,
            "first_false": move.false and not any(m.false for m in moves[:index]),
            "sound": sound[index],
            "sound_later": math.log1p(sum(sound[index + 1 :])),
            "rejoins": stray and _rejoins(value, moves[index + 1 :], landmarks),
            "known_mistake": landmarks.mistaken(value) if value is not None else 0,
            "leads_to_answer": stray and _leads(value, quantities, pool),
            "untraced": not move.traced or not all(o.traced for o in move.operands),
            "irrelevant": any(operand.span in unneeded for operand in move.operands),
            "uses_landmark": any(operand in landmarks for operand in operands),
            "calculated": move.calculated,
            "algebra": algebra,
            "stray_algebra": algebra and stray,
            "gives_answer": value is not None and value == work.number,
            "opens": index == 0,
            "position": index / len(moves),
        }
        found.append(Suspect(move.span, {name: float(clue) for name, clue in clues.items()}))
    return found


def _claims(work: Work) -> Iterator[Move]:
    """The moves that say something new: not a number repeated from the statement or from above."""
    answer = work.reading.answer
    calculated = {move.value for move in work.trace.moves if move.calculated}
    for move in work.trace.moves:
        first = move.value is not None and work.trace.reached.get(move.value) == move.span
        concludes = answer and move.span[0] <= answer.span[0] < move.span[1]
        if move.calculated or ((first or concludes) and move.value not in calculated):
            yield move


def _strays(
    move: Move, landmarks: Landmarks, quantities: QuantityEvidence, good: Sequence[float]
) -> bool:
    """Whether it arrives somewhere that no correct solution does."""
    if move.false:
        return move.value not in landmarks
    if move.value in landmarks:
        return False
    if move.step and move.step.kind is StepKind.EQUATION:
        left, right = move.step.expression, move.step.result
        if len(left.variables() | right.variables()) == 1 and (left.args or right.value is None):
            return not any(_solves(value, left, right) for value in good)
    if move.value is None or (move.step and move.step.kind is StepKind.CONVERSION):
        return False
    return move.calculated or move.value not in quantities.givens.constants


def _rejoins(value: float | None, later: Sequence[Move], landmarks: Landmarks) -> bool:
    """Whether a value goes on into one that correct solutions reach: another way, not a slip."""
    carried = {value}
    for move in later:
        if carried.intersection(operand.value for operand in move.operands):
            if move.value in landmarks and not move.false:
                return True
            carried.add(move.value)
    return False


def _leads(value: float | None, quantities: QuantityEvidence, pool: Sequence[float]) -> bool:
    """Whether one more operation would give the right answer."""
    return value is not None and any(
        value in pair
        for answer in quantities.answers
        for pair in one_step_from(answer, [value, *pool])
    )


def _solves(value: float, left: Expr, right: Expr) -> bool:
    if (
        not math.isfinite(value)
        or sum(1 for _ in (*left.walk(), *right.walk())) > _LARGEST_EQUATION
    ):
        return False
    exact = Fraction(value).limit_denominator(10_000)
    result = _at(left, exact)
    return result is not None and result == _at(right, exact)


def _at(expression: Expr, value: Fraction) -> Fraction | None:
    if expression.op == "var":
        return value
    if expression.value is not None or not expression.args:
        return expression.value
    arguments = [each for arg in expression.args if (each := _at(arg, value)) is not None]
    return calculate(expression.op, *arguments) if len(arguments) == len(expression.args) else None
