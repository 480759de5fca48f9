"""Let one problem's labels move the prior, within one case.

The move is a Gaussian process on the log-odds, with the prior as its mean. It is the sum of a
shift, a rescaling of the prior's weights, a weight for each key phrase and a pull towards like
solutions. So a label that the prior already explains changes almost nothing, a surprising one
changes most for the solutions that resemble it, and no single label can change much.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.evidence.finding import Case, Feature, Source
from evaluator.methods.hybrid.prior import Weights
from evaluator.methods.hybrid.study import Evidence, Example
from evaluator.model import Phrase

Array = NDArray[np.float64]


class Freedom(NamedTuple):
    """The variance of each part of the move, in log-odds squared."""

    shift: float
    weights: float
    phrases: float
    likeness: float
    meaning: float


# Chosen by cross-validation: the less the mathematics can settle, the more the wording may.
FREEDOM = {
    Case.RIGHT: Freedom(1.0, 0.15, 0.1, 1.5, 2),
    Case.CLAIM: Freedom(0.5, 0.3, 0.2, 3, 4),
    Case.BARE: Freedom(4, 0, 0, 0, 0),
    Case.WRONG: Freedom(1.0, 0.1, 0.1, 1.5, 1),
    Case.MISSING: Freedom(1.0, 0.3, 0.3, 4, 5),
    Case.UNKEYED: Freedom(1.0, 0.1, 0.1, 1.5, 2),
    Case.OPEN: Freedom(0.2, 0.5, 0.3, 6, 8),
}
# A long text holds many phrases that say one thing, so past this many they share their weight.
_FULL_PHRASES = 12
_MEANING_SHARPNESS = 3.0
_MOST_ROUNDS = 50


class Opinion(NamedTuple):
    """The log-odds that a solution is correct, and its parts that can be pointed at."""

    log_odds: float
    features: dict[Feature, float]
    """The weight of each feature, after the labels."""
    phrases: dict[str, float]
    neighbours: float
    variance: float
    """What the labels leave unknown."""


class Adaptation:
    def __init__(
        self,
        case: Case,
        weights: Weights,
        examples: Sequence[Example],
        phrases: Mapping[str, Phrase],
        offset: float,
        without: Source | None,
    ) -> None:
        self._weights = weights
        self._without = without
        self._base = weights.log_odds + offset
        self._freedom = FREEDOM[case]
        if without is Source.NEIGHBOURS:
            self._freedom = self._freedom._replace(likeness=0, meaning=0)
        self._examples = [example.evidence for example in examples]
        self._phrases = phrases
        self._columns = {key: index for index, key in enumerate(phrases)}
        if not examples:
            return
        self._departures = np.array([self._departure(each) for each in self._examples])
        self._presences = np.array([self._presence(each) for each in self._examples])
        meanings = [e.sketch.meaning for e in self._examples if e.sketch.meaning is not None]
        self._meanings = np.array(meanings) if meanings else None
        kernel = (
            self._freedom.shift
            + self._freedom.weights * self._departures @ self._departures.T
            + self._freedom.phrases * self._presences @ self._presences.T
            + np.array([self._closeness(each) for each in self._examples])
        )
        labels = np.array([example.correct for example in examples], dtype=np.float64)
        prior = self._base + self._departures.sum(axis=1)
        self._pulls, self._precision = _most_probable(kernel, prior, labels)

    @property
    def surprise(self) -> tuple[float, float]:
        """The slope and curvature of the labels' log-likelihood, in a shift of the prior."""
        if not self._examples:
            return 0.0, 0.0
        return float(self._pulls.sum()), float(self._precision.sum())

    def opinion(self, evidence: Evidence) -> Opinion:
        freedom, weights = self._freedom, self._weights.weights
        departure = self._departure(evidence)
        log_odds = self._base + sum(departure)
        meaning = freedom.meaning if evidence.sketch.meaning is not None else 0
        variance = freedom.shift + freedom.likeness + meaning
        if not self._examples:
            return Opinion(log_odds, dict(weights), {}, 0.0, variance)
        presence, closeness = self._presence(evidence), self._closeness(evidence)
        stretch = freedom.weights * self._pulls @ self._departures
        by_phrase = freedom.phrases * (self._pulls @ self._presences) * presence
        neighbours = float(self._pulls @ closeness)
        shift = freedom.shift * self._pulls.sum()
        shared = freedom.shift + closeness
        return Opinion(
            float(log_odds + shift + stretch @ departure + by_phrase.sum() + neighbours),
            {f: w * (1 + s) for (f, w), s in zip(weights.items(), stretch.tolist(), strict=True)},
            {key: float(by_phrase[self._columns[key]]) for key in evidence.phrases},
            neighbours,
            max(variance - float(shared @ self._precision @ shared), 0.0),
        )

    def _departure(self, evidence: Evidence) -> list[float]:
        return self._weights.departures(evidence.findings, self._without)

    def _presence(self, evidence: Evidence) -> Array:
        """The paper's 0/1 vector, scaled so that a phrase's weight can grow with its F1."""
        vector = np.zeros(len(self._columns))
        share = min(_FULL_PHRASES / max(len(evidence.phrases), 1), 1)
        for key in evidence.phrases:
            vector[self._columns[key]] = math.sqrt(self._phrases[key].f1 * share)
        return vector

    def _closeness(self, evidence: Evidence) -> Array:
        likeness = evidence.sketch.likeness
        closeness = self._freedom.likeness * np.array([likeness(e.sketch) for e in self._examples])
        if self._meanings is not None and evidence.sketch.meaning is not None:
            cosines = self._meanings @ evidence.sketch.meaning
            closeness += self._freedom.meaning * np.exp(_MEANING_SHARPNESS * (cosines - 1))
        return closeness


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
