"""Where a wrong solution first leaves the correct ones."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from evaluator.evidence.quantities import QuantityEvidence
from evaluator.evidence.regrouping import regroupings, replay
from evaluator.evidence.tracing import Move
from evaluator.evidence.work import Work
from evaluator.model import Span
from evaluator.reading import calculate
from evaluator.reading.model import Expr, StepKind

_MOST_MOVES = 40
_MOST_TRIALS = 12
_LARGEST_EQUATION = 40


class Suspect(NamedTuple):
    """A move that may be the first mistake, with the clues that the prior weighs."""

    span: Span
    clues: dict[str, float]


class _ModelStep(NamedTuple):
    """A calculation of a correct solution, and the words of its sentence."""

    value: float
    operands: frozenset[float]
    words: frozenset[str]


class MistakeFinder:
    def __init__(self, quantities: QuantityEvidence) -> None:
        self._quantities = quantities
        self._landmarks = quantities.landmarks()
        self._regrouped = {v for model in quantities.models for v in regroupings(model.trace)}
        self._steps = [
            _ModelStep(move.value, _operands(move), model.words_around(move.span))
            for model in quantities.models
            for move in model.trace.moves[:_MOST_MOVES]
            if move.calculated and move.value is not None
        ]
        self._spread = Counter(word for step in self._steps for word in step.words)
        commonest = quantities.reached[True].most_common(_MOST_TRIALS)
        self._good = [*quantities.answers, *(value for value, _ in commonest)]

    def likeliest(self, work: Work, weights: Mapping[str, float]) -> Span | None:
        """The likeliest move of the likeliest line: one line's suspects share the blame."""
        lines: dict[int, list[tuple[float, Span]]] = {}
        for span, clues in self.suspects(work):
            odds = math.exp(sum(weights[name] * clue for name, clue in clues.items()))
            lines.setdefault(work.reading.text.count("\n", 0, span[0]), []).append((odds, span))
        line = max(lines.values(), key=lambda found: sum(odds for odds, _ in found), default=None)
        return max(line, key=lambda each: each[0])[1] if line else None

    def suspects(self, work: Work) -> list[Suspect]:
        """One for each calculation, each number stated without one, and the conclusion."""
        moves = list(islice(_claims(work), _MOST_MOVES))
        missed = [step for step in self._steps if step.value not in work.trace.reached]
        strays = [self._strays(move) for move in moves]
        sound = [m.value in self._landmarks and not s for m, s in zip(moves, strays, strict=True)]
        # A stray move may only be another way round. A lost one is not.
        lost = [stray and not self._is_detour(moves[at:]) for at, stray in enumerate(strays)]
        cures = [s and self._cures(work, moves[at:], missed) for at, s in enumerate(strays)]
        unneeded = {work.trace.operated[bit] for bit in self._quantities.irrelevant(work)}
        found = []
        for at, move in enumerate(moves):
            stray, value, operands = strays[at], move.value, _operands(move)
            clues = {
                "calculated": move.calculated,
                "no_result": move.calculated and move.step is None,
                "false": move.false,
                "first_false": move.false and not any(each.false for each in moves[:at]),
                "as_in_a_model": not move.false
                and any((value, operands) == (s.value, s.operands) for s in self._steps),
                "lost": lost[at],
                "detour": stray and not lost[at],
                "strays_before": math.log1p(sum(strays[:at])),
                "lost_before": math.log1p(sum(lost[:at])),
                "sound_later": math.log1p(sum(sound[at + 1 :])),
                "cures": cures[at],
                "first_cure": cures[at] and not any(cures[:at]),
                "cure_later": any(cures[at + 1 :]),
                "near_a_missed_step": stray and any(operands & s.operands for s in missed),
                "other_operation": stray and any(operands == s.operands for s in missed),
                "worded_as_a_missed_step": self._wording(work.words_around(move.span), missed),
                "past_the_answer": bool(operands & self._quantities.answers),
                "awkward": stray and value is not None and (value < 0 or value % 1 != 0),
                "irrelevant": any(operand.span in unneeded for operand in move.operands),
                "known_mistake": 0 if value is None else self._landmarks.mistaken(value),
                "stops_early": at == len(moves) - 1 and not move.calculated and not any(lost[:at]),
            }
            found.append(Suspect(move.span, {name: float(clue) for name, clue in clues.items()}))
        return found

    def _strays(self, move: Move) -> bool:
        """Whether it arrives somewhere that no correct solution does."""
        if move.value in self._landmarks:
            return False
        if move.false:
            return True
        if move.step and move.step.kind is StepKind.EQUATION:
            left, right = move.step.expression, move.step.result
            unknowns = left.variables() | right.variables()
            if len(unknowns) == 1 and (left.args or right.value is None):
                return not any(_solves(value, left, right) for value in self._good)
        if move.value is None or (move.step and move.step.kind is StepKind.CONVERSION):
            return False
        return move.calculated or move.value not in self._quantities.givens.constants

    def _is_detour(self, moves: Sequence[Move]) -> bool:
        """Whether the first of these regroups a correct calculation, or leads back into one."""
        first, *later = moves
        if first.value in self._regrouped and not first.false:
            return True
        carried = {first.value}
        for move in later:
            if not carried.isdisjoint(_operands(move)):
                if move.value in self._landmarks and not move.false:
                    return True
                carried.add(move.value)
        return False

    def _cures(self, work: Work, moves: Sequence[Move], missed: Sequence[_ModelStep]) -> bool:
        """Whether the rest would give the right answer, had the first reached a missed value."""
        first, *later = moves
        if first.value is None or work.number is None:
            return False
        return any(
            replay(later, first.value, value).get(work.number) in self._quantities.answers
            for value in islice(dict.fromkeys(step.value for step in missed), _MOST_TRIALS)
        )

    def _wording(self, words: frozenset[str], steps: Sequence[_ModelStep]) -> float:
        """How like a sentence is to the nearest of these steps', the rarer words counting more."""
        return max(
            (
                math.fsum(self._spread[word] ** -0.5 for word in shared)
                / math.sqrt(len(words) * len(step.words))
                for step in steps
                if (shared := words & step.words)
            ),
            default=0,
        )


def _operands(move: Move) -> frozenset[float]:
    return frozenset(each.value for each in move.operands if not math.isnan(each.value))


def _claims(work: Work) -> Iterator[Move]:
    """The moves that say something new, and then the conclusion."""
    moves, end = work.trace.moves, 0
    calculated = {move.value for move in moves if move.calculated}
    for move in moves:
        first = move.value is not None and work.trace.reached.get(move.value) == move.span
        if move.calculated or (first and move.value not in calculated):
            end = move.span[1]
            yield move
    yield from islice((m for m in moves if m.value == work.number and m.span[0] >= end), 1)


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
