"""How well a solution answers each item before any label: one number for each `Measure`."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import pairwise

from evaluator.evidence.embeddings import embed
from evaluator.rubrics.cues import ItemCues
from evaluator.rubrics.wording import Wording, opposites
from evaluator.tuning.rubrics import STATED_WEIGHT, USUAL_PROOF_LENGTH


class Measure(StrEnum):
    BASE = auto()
    ITEM_WORDS = auto()
    ITEM_MATHEMATICS = auto()
    ITEM_MATHEMATICS_MISSING = auto()
    ITEM_DENIED = auto()
    PART_WORDS = auto()
    PART_VALUES = auto()
    PART_FORMULAS = auto()
    PART_LETTERS = auto()
    REFERENCE_WORDS = auto()
    REFERENCE_VALUES = auto()
    LENGTH = auto()
    LENGTH_AT_END = auto()
    POSITION = auto()
    EXAMPLES_ONLY = auto()
    EXCUSE = auto()
    FALSE_STEP = auto()
    RIGHT_ANSWER = auto()
    WRONG_ANSWER = auto()
    ANSWER_ITEM = auto()
    ITEM_MEANING = auto()
    PART_MEANING = auto()


@dataclass(frozen=True, slots=True)
class Proof:
    """One solution, read once for all the items."""

    text: str
    wording: Wording
    sentences: Sequence[str]
    values: frozenset[str]
    """The numbers that it writes or reaches, but for the results of false steps."""
    has_false_step: bool
    has_excuse: bool
    has_examples_only: bool
    """It calculates with numbers alone, where the problem has no key and asks for a reason."""
    answer: int
    """1 if it concludes with the key, -1 if with something else, and otherwise 0."""


@dataclass(frozen=True, slots=True)
class Yardstick:
    """What a problem's solutions are measured against."""

    cues: Sequence[ItemCues]
    statement: Wording
    reference: Wording
    key: Wording
    embeddings: str | None

    def measure(self, proof: Proof) -> list[dict[Measure, float]]:
        """Measure a solution for each item, in the rubric's order."""
        whole = self._whole(proof)
        rows = []
        for index, cues in enumerate(self.cues):
            position = index / max(len(self.cues) - 1, 1) - 0.5
            placed = {
                Measure.POSITION: position,
                Measure.LENGTH_AT_END: position * whole[Measure.LENGTH],
            }
            rows.append(whole | placed | self._item(cues, proof) | self._meaning(cues, proof))
        return rows

    def _whole(self, proof: Proof) -> dict[Measure, float]:
        # Counting pairs of terms once means that repeating oneself adds no length.
        usual = len(set(pairwise(self.reference.terms))) or USUAL_PROOF_LENGTH
        length = math.log((len(set(pairwise(proof.wording.terms))) + 3) / (usual + 3))
        return {
            Measure.BASE: 1.0,
            Measure.REFERENCE_WORDS: self._share(self.reference.words, proof.wording.words),
            Measure.REFERENCE_VALUES: self._share(self.reference.numbers, proof.values),
            Measure.LENGTH: min(length, 0.5) + 0.5,
            Measure.EXAMPLES_ONLY: proof.has_examples_only,
            Measure.EXCUSE: proof.has_excuse,
            Measure.FALSE_STEP: proof.has_false_step,
            Measure.RIGHT_ANSWER: proof.answer > 0,
            Measure.WRONG_ANSWER: proof.answer < 0,
        }

    def _item(self, cues: ItemCues, proof: Proof) -> dict[Measure, float]:
        own, part, written = cues.own, cues.part, proof.wording
        mathematics = own.numbers | own.formulas
        found = self._share(mathematics, proof.values | written.formulas)
        names_key = bool(self.key.pieces) and self.key.pieces <= own.pieces
        return {
            Measure.ITEM_WORDS: self._share(own.words, written.words),
            Measure.ITEM_MATHEMATICS: found,
            Measure.ITEM_MATHEMATICS_MISSING: bool(mathematics) - found,
            Measure.ITEM_DENIED: not opposites(own.words).isdisjoint(written.words - part.words),
            Measure.PART_WORDS: self._share(part.words, written.words),
            Measure.PART_VALUES: self._share(part.numbers, proof.values),
            Measure.PART_FORMULAS: self._share(part.formulas, written.formulas),
            Measure.PART_LETTERS: self._share(part.letters, written.letters),
            Measure.ANSWER_ITEM: names_key * proof.answer,
        }

    def _meaning(self, cues: ItemCues, proof: Proof) -> dict[Measure, float]:
        if not self.embeddings:
            return {}
        texts = [cues.own_text, cues.part_text or cues.own_text, proof.text, *proof.sentences]
        vectors = embed(self.embeddings, texts)
        own, part = (vectors[2:] @ vectors[:2].T).max(axis=0)
        return {Measure.ITEM_MEANING: float(own) - 0.5, Measure.PART_MEANING: float(part) - 0.5}

    def _share(self, wanted: Collection[str], found: Collection[str]) -> float:
        """Find how much of `wanted` is there. What the statement gave away counts for less."""
        stated = self.statement.pieces, self.statement.letters
        weights = {
            piece: STATED_WEIGHT if any(piece in each for each in stated) else 1.0
            for piece in wanted
        }
        total = math.fsum(weights.values())
        return math.fsum(w for piece, w in weights.items() if piece in found) / (total or 1)
