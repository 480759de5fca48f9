"""Let one problem's labels move the prior, within one case.

The move is a Gaussian process on the log-odds, with the prior as its mean. It is the sum of a
shift, a rescaling of the prior's weights, a weight for each key phrase and a pull towards like
solutions. So a label that the prior already explains changes almost nothing, a surprising one
changes most for the solutions that resemble it, and no single label can change much.
"""

import math
from operator import mul
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.evidence.finding import Case, EvidenceKind, Indicator
from evaluator.evidence.neighbours import Sketches
from evaluator.methods.hybrid.prior import Weights
from evaluator.methods.hybrid.study import Evidence, Study
from evaluator.tuning import grading as tuning

Array = NDArray[np.float64]


class Freedom(NamedTuple):
    """The variance of each part of the move, in log-odds squared."""

    shift: float
    weights: float
    fullness: float
    """Whether this teacher accepts fuller reasons more often. The prior has no view on that."""
    phrases: float
    likeness: float
    ideas: float
    """Which of the reference's words this teacher cares about, shared among all of them."""
    meaning: float


_MOST_ROUNDS = 50


class Estimate(NamedTuple):
    """The log-odds that a solution is correct, and its parts that can be pointed at."""

    log_odds: float
    features: dict[Indicator, float]
    """The weight of each feature, after the labels."""
    phrases: dict[str, float]
    neighbours: float


class Adaptation:
    def __init__(
        self,
        case: Case,
        weights: Weights,
        study: Study,
        offset: float,
        without: EvidenceKind | None,
    ) -> None:
        self._weights = weights
        self._without = without
        self._base = weights.log_odds + offset
        self._freedom = freedom = Freedom(*tuning.VARIANCES[case])
        if without is EvidenceKind.NEIGHBOURS:
            self._freedom = freedom._replace(fullness=0, likeness=0, ideas=0, meaning=0)
        examples = [each for each in study.examples if each.evidence.standing.case is case]
        self._examples = [example.evidence for example in examples]
        self.surprise = 0.0, 0.0
        """The slope and curvature of the labels' log-likelihood, in a shift of the prior."""
        if not examples:
            return
        self._study = study
        self._columns = {key: index for index, key in enumerate(study.active_phrases)}
        # A long phrase repeats its words.
        self._shares = np.array(
            [each.f1 / (key.count(" ") + 1) ** 2 for key, each in study.active_phrases.items()]
        )
        self._usual_fullness = fmean(map(_fullness, self._examples))
        self._wordings = np.array([_wording(each) for each in self._examples])
        self._sketches = Sketches([each.sketch for each in self._examples])
        departures = np.array([self._departure(each) for each in self._examples])
        presences = np.array([self._presence(each) for each in self._examples])
        fullness = np.array([self._extra_fullness(each) for each in self._examples])
        kernel = (
            freedom.shift
            + freedom.weights * departures @ departures.T
            + self._freedom.fullness * np.outer(fullness, fullness)
            + freedom.phrases * presences @ presences.T
            + np.array([self._closeness(each) for each in self._examples])
        )
        labels = np.array([example.correct for example in examples], dtype=np.float64)
        prior = self._base + departures.sum(axis=1)
        self._pulls, precision = _most_probable(kernel, prior, labels)
        self.surprise = float(self._pulls.sum()), float(precision.sum())
        self._shift = freedom.shift * float(self._pulls.sum())
        self._stretch = (1 + freedom.weights * self._pulls @ departures).tolist()
        self._phrase_weights = freedom.phrases * self._pulls @ presences
        self._fullness_weight = self._freedom.fullness * float(self._pulls @ fullness)

    def opinion(self, evidence: Evidence) -> Estimate:
        weights, departure = self._weights.weights, self._departure(evidence)
        if not self._examples:
            return Estimate(self._base + sum(departure), dict(weights), {}, 0.0)
        by_feature = sum(map(mul, self._stretch, departure))
        by_phrase = (self._phrase_weights * self._presence(evidence)).tolist()
        neighbours = float(self._pulls @ self._closeness(evidence))
        neighbours += self._fullness_weight * self._extra_fullness(evidence)
        return Estimate(
            self._base + self._shift + by_feature + sum(by_phrase) + neighbours,
            dict(zip(weights, map(mul, self._stretch, weights.values()), strict=True)),
            {key: by_phrase[self._columns[key]] for key in evidence.phrases},
            neighbours,
        )

    def _departure(self, evidence: Evidence) -> list[float]:
        return self._weights.departures(evidence.findings, self._without)

    def _extra_fullness(self, evidence: Evidence) -> float:
        return 0 if evidence.derived else _fullness(evidence) - self._usual_fullness

    def _presence(self, evidence: Evidence) -> Array:
        """The paper's 0/1 vector, scaled so that a phrase's weight can grow with its F1.

        A long text has many phrases that say one thing.
        """
        present = list(map(self._columns.__getitem__, evidence.phrases))
        vector = np.zeros(len(self._columns))
        vector[present] = self._shares[present] / max(evidence.own_terms, 1)
        return np.asarray(np.sqrt(vector) * _wording(evidence))

    def _closeness(self, evidence: Evidence) -> Array:
        closeness = self._freedom.likeness * self._sketches.likeness(evidence.sketch)
        if (cosines := self._sketches.cosines(evidence.sketch)) is not None:
            closeness *= tuning.LIKENESS_BESIDE_MEANING
            closeness += self._freedom.meaning * np.exp(tuning.MEANING_SHARPNESS * (cosines - 1))
        if evidence.sketch.ideas:
            each_idea = self._freedom.ideas / self._study.neighbours.idea_count
            closeness += each_idea * self._sketches.shared_ideas(evidence.sketch)
        return np.asarray(closeness * self._wordings * _wording(evidence))


def _wording(evidence: Evidence) -> float:
    worked = evidence.derived and evidence.standing.case is Case.RIGHT
    return tuning.WORDING_OF_WORKING if worked else 1


def _fullness(evidence: Evidence) -> float:
    return math.log(min(evidence.own_terms, tuning.FULLEST) + 2)


def _most_probable(kernel: Array, prior: Array, labels: Array) -> tuple[Array, Array]:
    """Each label's pull at the posterior's mode, and the labels' precision there (Laplace)."""

    def cost(pulls: Array) -> float:
        move = kernel @ pulls
        return float(np.logaddexp(0, (1 - 2 * labels) * (prior + move)).sum() + pulls @ move / 2)

    pulls, identity = np.zeros(len(labels)), np.eye(len(labels))
    for _ in range(_MOST_ROUNDS):
        move = kernel @ pulls
        chance = (1 + np.tanh((prior + move) / 2)) / 2
        spread = chance * (1 - chance)
        system = identity + spread[:, None] * kernel
        step = np.linalg.solve(system, spread * move + labels - chance) - pulls
        # Newton's step overshoots after a very surprising label.
        before = cost(pulls)
        while np.abs(step).max() > 1e-4 and cost(pulls + step) > before:
            step /= 2
        pulls = pulls + step
        if np.abs(step).max() <= 1e-4:
            break
    return pulls, np.asarray(np.linalg.solve(system, np.diag(spread)), dtype=np.float64)
