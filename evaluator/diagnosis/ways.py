"""The ways that correct solutions take, and whether a link keeps to them."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from evaluator.derivation import Derivation, Givens, Link, amount
from evaluator.diagnosis.regrouping import regroupings
from evaluator.maths.expressions import evaluate
from evaluator.maths.tree import Expr
from evaluator.reading.model import StepKind

MOST_LINKS = 40
_MOST_MODELS = 3
_MOST_TRIALS = 12
_LARGEST_EQUATION = 40


class ModelStep(NamedTuple):
    """A calculation of a correct solution, and the words of its sentence."""

    value: float
    operands: frozenset[float]
    words: frozenset[str]


class Ways:
    """The calculations of a problem's reference and accepted solutions, and the values on them."""

    def __init__(
        self, givens: Givens, accepted: Sequence[Derivation], answers: Collection[float]
    ) -> None:
        self._givens = givens
        reached = Counter(value for each in accepted for value in each.reached)
        self.landmarks = {*reached, *answers}
        """Every value that a correct solution mentions, but for the statement's own."""
        self.models = [each for each in accepted if each.operated][:_MOST_MODELS]
        self._steps = [
            ModelStep(link.value, operands_of(link), model.words_around(link.span))
            for model in self.models
            for link in model.links[:MOST_LINKS]
            if link.calculated and link.value is not None
        ]
        self._taken = {(step.value, step.operands) for step in self._steps}
        spread = Counter(word for step in self._steps for word in step.words)
        self._rarity = {word: count**-0.5 for word, count in spread.items()}
        commonest = reached.most_common(_MOST_TRIALS)
        self._good = [*answers, *(value for value, _ in commonest)]
        self.results = {step.value for step in self._steps} | set(answers)
        self.on_the_way = _on_the_way(accepted[:_MOST_MODELS], givens) - set(answers)
        """The results from which correct solutions go on to the answer."""
        self.regrouped = {v for model in self.models for v in regroupings(model)}

    def missed_by(self, work: Derivation) -> list[ModelStep]:
        made = {value for link in work.links for value in (link.value, *link.parts)}
        return [step for step in self._steps if step.value not in made]

    def misused(self, missed: Sequence[ModelStep]) -> set[float]:
        """Find the right results from which a solution takes none of the right next steps."""
        unmet = {step.value for step in missed}
        followed = {v for step in self._steps if step.value not in unmet for v in step.operands}
        return self.results - followed - self._givens.forms.keys()

    def include(self, link: Link) -> bool:
        """Whether a correct solution has this very calculation."""
        return not link.false and (link.value, operands_of(link)) in self._taken

    def strays(self, link: Link) -> bool:
        """Whether it arrives somewhere that no correct solution does."""
        if link.value in self.landmarks:
            return False
        if link.false:
            return True
        if link.step and link.step.kind is StepKind.EQUATION:
            left, right = link.step.expression, link.step.result
            unknowns = left.variables() | right.variables()
            if len(unknowns) == 1 and (left.args or right.value is None):
                return not any(_solves(value, left, right) for value in self._good)
        if link.value is None or (link.step and link.step.kind is StepKind.CONVERSION):
            return False
        return link.calculated or link.value not in self._givens.constants

    def is_detour(self, links: Sequence[Link]) -> bool:
        """Whether the first of these regroups a correct calculation, or leads back into one."""
        first, *later = links
        if first.value in self.regrouped and not first.false:
            return True
        carried = {first.value}
        for link in later:
            if not carried.isdisjoint(operands_of(link)):
                if link.value in self.landmarks and not link.false:
                    return True
                carried.add(link.value)
        return False

    def wording(self, words: frozenset[str], steps: Sequence[ModelStep]) -> float:
        """Measure how like a sentence is to the nearest of these steps'. Rare words count more."""
        return max(
            (
                math.fsum(map(self._rarity.__getitem__, shared))
                / math.sqrt(len(words) * len(step.words))
                for step in steps
                if (shared := words & step.words)
            ),
            default=0,
        )


def _on_the_way(models: Sequence[Derivation], givens: Givens) -> set[float]:
    """Gather the values that solutions work out or write down, but for the commonplace ones."""
    values = {link.value for model in models for link in model.links if link.calculated}
    values |= {amount(number.value) for model in models for number in model.reading.numbers}
    commonplace = {0, 1, 2, *givens.forms, *givens.constants - {100}}
    return {value for value in values if value is not None} - commonplace


def operands_of(link: Link) -> frozenset[float]:
    return frozenset(each.value for each in link.operands if not math.isnan(each.value))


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
