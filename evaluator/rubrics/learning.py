"""What the teacher's ticks on one item teach: its key phrases, and what meeting it looks like."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.evidence.embeddings import embed
from evaluator.evidence.phrases import PhraseCounter, phrases_in
from evaluator.rubrics.measures import Proof
from evaluator.tuning.rubrics import HALF_TAUGHT, LABEL_NOISE, LEAST_PHRASE_COUNT, VOTING_PHRASES

Vector = NDArray[np.float64]


class Lesson(StrEnum):
    """The ways in which labels move an item's log-odds."""

    PRIOR = auto()
    PRIOR_FADING = auto()
    SHIFT = auto()
    LIKE_LETTERS = auto()
    LIKE_PIECES = auto()
    LIKE_MEASURES = auto()
    LIKE_MEANING = auto()
    PHRASES_FOR = auto()
    PHRASES_AGAINST = auto()
    OTHER_ITEMS = auto()


class Measured(NamedTuple):
    """A solution as one item sees it."""

    proof: Proof
    measures: Vector
    prior: float
    """The log-odds that it meets the item, before any label."""


class ItemLearner:
    """Learns one item from the solutions on which a teacher has ticked or crossed it."""

    def __init__(
        self, examples: Sequence[tuple[Measured, bool]], embeddings: str | None, *, phrases: bool
    ) -> None:
        self._examples = [example for example, _ in examples]
        self._embeddings = embeddings
        self.sides = frozenset(met for _, met in examples)
        self.phrases = _signed_phrases(examples) if phrases else {}
        if not examples:
            return
        self._rarity = _rarities(self._examples)
        terms = (example.proof.wording.terms for example in self._examples)
        counts = Counter(key for each in terms for key in phrases_in(each, self.phrases))
        self._usual = {key: count / len(examples) for key, count in counts.items()}
        surprises = [met - chance_of(example.prior) for example, met in examples]
        # Kernel regression on what the prior got wrong, so an expected label changes little.
        likeness = np.array([sum(self._likeness(each).values()) for each in self._examples])
        self._pulls = np.linalg.solve(likeness + LABEL_NOISE * np.eye(len(examples)), surprises)

    def lessons(self, solution: Measured) -> dict[Lesson, float]:
        """Say how far each kind of lesson moves this solution."""
        count = len(self._examples)
        if not count:
            return {Lesson.PRIOR: solution.prior}
        taught = count / (count + HALF_TAUGHT)
        present = set(phrases_in(solution.proof.wording.terms, self.phrases))
        return {
            Lesson.PRIOR: solution.prior,
            Lesson.PRIOR_FADING: solution.prior * taught,
            Lesson.PHRASES_FOR: taught * self._vote(present, 1),
            Lesson.PHRASES_AGAINST: taught * self._vote(present, -1),
            **{kind: float(row @ self._pulls) for kind, row in self._likeness(solution).items()},
        }

    def _vote(self, present: Collection[str], sign: int) -> float:
        """Weigh the best phrases of one sign by their F1, as present or missing."""
        signed = ((key, weight) for key, weight in self.phrases.items() if weight * sign > 0)
        best = dict(islice(signed, VOTING_PHRASES))
        votes = [weight**3 * ((key in present) - self._usual[key]) for key, weight in best.items()]
        return sum(votes) / VOTING_PHRASES

    def _likeness(self, solution: Measured) -> dict[Lesson, Vector]:
        wording = solution.proof.wording
        others = [example.proof.wording for example in self._examples]
        gaps = np.array([example.measures for example in self._examples]) - solution.measures
        likeness = {
            Lesson.SHIFT: np.full(len(others), 0.3),
            Lesson.LIKE_LETTERS: self._cosines(wording.letters, [o.letters for o in others]),
            Lesson.LIKE_PIECES: self._cosines(wording.pieces, [o.pieces for o in others]),
            Lesson.LIKE_MEASURES: np.exp(-(gaps**2).sum(axis=1) / 2),
        }
        if self._embeddings:
            texts = [each.proof.text for each in (solution, *self._examples)]
            vectors = embed(self._embeddings, texts).astype(np.float64)
            likeness[Lesson.LIKE_MEANING] = vectors[1:] @ vectors[0]
        return likeness

    def _cosines(self, own: frozenset[str], others: Sequence[frozenset[str]]) -> Vector:
        def size(pieces: frozenset[str]) -> float:
            return math.fsum(self._rarity.get(piece, 1.0) for piece in pieces) or 1e-9

        own_size = size(own)
        return np.array([size(own & each) / math.sqrt(own_size * size(each)) for each in others])


def chance_of(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _signed_phrases(examples: Sequence[tuple[Measured, bool]]) -> dict[str, float]:
    """Score phrases as the paper does: the sign of the label that each goes with, times its F1."""
    if len({met for _, met in examples}) < 2:
        return {}
    counter = PhraseCounter()
    for example, met in examples:
        counter.add(example.proof.wording.terms, met)
    return {key: sign * f1 for key, sign, f1 in counter.best(LEAST_PHRASE_COUNT)}


def _rarities(examples: Sequence[Measured]) -> dict[str, float]:
    """Weigh each piece by how few of the labelled solutions have it."""
    wordings = (example.proof.wording for example in examples)
    counts = Counter(piece for each in wordings for piece in each.pieces | each.letters)
    return {piece: 1 - count / (len(examples) + 1) for piece, count in counts.items()}
