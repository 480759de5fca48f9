"""The ways that correct solutions take, and whether a move keeps to them."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from evaluator.evidence.quantities import QuantityEvidence
from evaluator.evidence.regrouping import regroupings
from evaluator.evidence.tracing import Move
from evaluator.evidence.work import ReadSolution
from evaluator.maths.expressions import evaluate
from evaluator.maths.tree import Expr
from evaluator.reading.model import StepKind

MOST_MOVES = 40
_MOST_TRIALS = 12
_LARGEST_EQUATION = 40


class ModelStep(NamedTuple):
    """A calculation of a correct solution, and the words of its sentence."""

    value: float
    operands: frozenset[float]
    words: frozenset[str]


class Ways:
    def __init__(self, quantities: QuantityEvidence) -> None:
        self._quantities = quantities
        self._landmarks = quantities.landmarks()
        self._steps = [
            ModelStep(move.value, operands_of(move), model.words_around(move.span))
            for model in quantities.models
            for move in model.trace.moves[:MOST_MOVES]
            if move.calculated and move.value is not None
        ]
        self._taken = {(step.value, step.operands) for step in self._steps}
        spread = Counter(word for step in self._steps for word in step.words)
        self._rarity = {word: count**-0.5 for word, count in spread.items()}
        commonest = quantities.reached[True].most_common(_MOST_TRIALS)
        self._good = [*quantities.answers, *(value for value, _ in commonest)]
        self.results = {step.value for step in self._steps} | quantities.answers
        self.regrouped = {v for model in quantities.models for v in regroupings(model.trace)}

    def missed_by(self, work: ReadSolution) -> list[ModelStep]:
        made = {value for move in work.trace.moves for value in (move.value, *move.parts)}
        return [step for step in self._steps if step.value not in made]

    def misused(self, missed: Sequence[ModelStep]) -> set[float]:
        """The right results from which a solution takes none of the right next steps."""
        unmet = {step.value for step in missed}
        followed = {v for step in self._steps if step.value not in unmet for v in step.operands}
        return self.results - followed - self._quantities.givens.forms.keys()

    def include(self, move: Move) -> bool:
        """Whether a correct solution has this very calculation."""
        return not move.false and (move.value, operands_of(move)) in self._taken

    def strays(self, move: Move) -> bool:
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

    def is_detour(self, moves: Sequence[Move]) -> bool:
        """Whether the first of these regroups a correct calculation, or leads back into one."""
        first, *later = moves
        if first.value in self.regrouped and not first.false:
            return True
        carried = {first.value}
        for move in later:
            if not carried.isdisjoint(operands_of(move)):
                if move.value in self._landmarks and not move.false:
                    return True
                carried.add(move.value)
        return False

    def wording(self, words: frozenset[str], steps: Sequence[ModelStep]) -> float:
        """How like a sentence is to the nearest of these steps', the rarer words counting more."""
        return max(
            (
                math.fsum(map(self._rarity.__getitem__, shared))
                / math.sqrt(len(words) * len(step.words))
                for step in steps
                if (shared := words & step.words)
            ),
            default=0,
        )


def operands_of(move: Move) -> frozenset[float]:
    return frozenset(each.value for each in move.operands if not math.isnan(each.value))


def _solves(value: float, left: Expr, right: Expr) -> bool:
    if (
        not math.isfinite(value)
        or sum(1 for _ in (*left.walk(), *right.walk())) > _LARGEST_EQUATION
    ):
        return False
    exact = Fraction(value).limit_denominator(10_000)
    unknown = dict.fromkeys(left.variables() | right.variables(), exact)
    result = evaluate(left, unknown)
    return result is not None and result == evaluate(right, unknown)
