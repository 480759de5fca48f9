"""Grade a solution item by item, and give its points."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from evaluator.evidence.phrases import phrases_in
from evaluator.model import ItemVerdict, KeyPoint, Kind, Label, Options, Problem, Span, Verdict
from evaluator.reading import fingerprint
from evaluator.rubrics.learning import ItemLearner, Lesson, Measured, chance_of
from evaluator.rubrics.measures import Measure, Proof
from evaluator.rubrics.proofs import ProofReader
from evaluator.rubrics.proposing import sentence_spans
from evaluator.rubrics.weights import RubricWeights, shipped_weights, variant_name
from evaluator.tuning.rubrics import (
    COPY_CONFIDENCE,
    FEWEST_CUES,
    FEWEST_LABELS_TO_PASS,
    FEWEST_LABELS_TO_REFUSE,
    ITEM_ALLOWANCE,
    LATEST_LABELS,
    TELLING_F1,
)

UNSURE_OF_AN_ITEM = "rubric_item"

Name = TypeVar("Name", Measure, Lesson)
Ticks = tuple[bool | None, ...]


class RubricGrader:
    """One problem's rubric, with what its labels teach about each item."""

    def __init__(
        self,
        problem: Problem,
        labels: Sequence[Label],
        options: Options,
        *,
        phrases: bool = True,
        weights: RubricWeights | None = None,
    ) -> None:
        self._items = problem.rubric
        self._options = options
        variant = variant_name(embeddings=bool(options.embeddings), phrases=phrases)
        self._weights = weights or shipped_weights(variant)
        ticked = [(label.solution, self._ticks_of(label)) for label in labels]
        ticked = [each for each in ticked if any(tick is not None for tick in each[1])]
        self._copies = {fingerprint(text): ticks for text, ticks in ticked}
        latest = list(dict(ticked).items())[-LATEST_LABELS:]
        self._reader = ProofReader(problem, [text for text, _ in latest], options.embeddings)
        measured = [(self.measure(text), ticks) for text, ticks in latest]
        examples = [
            [
                (row[index], bool(ticks[index]))
                for row, ticks in measured
                if ticks[index] is not None
            ]
            for index in range(len(self._items))
        ]
        self._label_counts = [len(each) for each in examples]
        self._learners = [
            ItemLearner(each, options.embeddings, phrases=phrases) for each in examples
        ]

    @property
    def phrases(self) -> list[dict[str, float]]:
        """Each item's key phrases, with the sign times the F1 of each."""
        return [
            {key: round(weight, 4) for key, weight in each.phrases.items()}
            for each in self._learners
        ]

    @property
    def revision(self) -> str:
        """Changes when the same labels would give other guesses."""
        return repr(self._weights)

    def apply(self, text: str, whole: Verdict) -> Verdict:
        """Add the items to a verdict on the whole. It is sure only if every item is."""
        items = self.judge(text)
        if _is_refuted(whole) and all(item.met for item in items):
            weakest = min(items, key=lambda item: item.p_met)
            items = tuple(ItemVerdict(False, 0.5, False) if i is weakest else i for i in items)
        passed, sure = all(item.met for item in items), all(item.sure for item in items)
        chance = min(item.p_met for item in items)
        agrees = passed == bool(whole.score)
        return replace(
            whole,
            score=int(passed),
            p_correct=chance,
            sure=sure and not whole.unfinished,
            unsure_because=None if sure and not whole.unfinished else UNSURE_OF_AN_ITEM,
            key_points=_key_points(text, items) or (whole.key_points if agrees else ()),
            mistake=None if passed else whole.mistake,
            diagnosis=None if passed else whole.diagnosis,
            items=items,
            points=sum(
                item.points for item, guess in zip(self._items, items, strict=True) if guess.met
            ),
        )

    def judge(self, text: str) -> tuple[ItemVerdict, ...]:
        """Guess each item. A text that a teacher has ticked keeps those ticks."""
        measured = self.measure(text)
        ticks = self._copies.get(fingerprint(text), (None,) * len(measured))
        guesses = []
        for index, lessons in enumerate(self.lessons(measured)):
            if ticks[index] is None:
                chance = chance_of(_weighed(lessons, self._weights.lessons))
                sure = self._is_sure(index, chance, measured[index].proof)
            else:
                chance, sure = COPY_CONFIDENCE if ticks[index] else 1 - COPY_CONFIDENCE, True
            span = self._earning_words(index, measured[index].proof) if chance > 0.5 else None
            guesses.append(ItemVerdict(chance > 0.5, chance, sure, span))
        return tuple(guesses)

    def lessons(self, measured: Sequence[Measured]) -> list[dict[Lesson, float]]:
        """Gather what moves each item. A pupil who meets the other items tends to meet this one."""
        rows = [each.lessons(one) for each, one in zip(self._learners, measured, strict=True)]
        leanings = [chance_of(_weighed(row, self._weights.lessons)) - 0.5 for row in rows]
        return [
            row | {Lesson.OTHER_ITEMS: (sum(leanings) - own) / max(len(rows) - 1, 1)}
            for row, own in zip(rows, leanings, strict=True)
        ]

    def measure(self, text: str) -> list[Measured]:
        """Read a solution, and measure it for each item."""
        proof = self._reader.read(text)
        return [
            Measured(
                proof,
                np.array([row.get(measure, 0.0) for measure in Measure], dtype=np.float64),
                _weighed(row, self._weights.measures),
            )
            for row in self._reader.yardstick.measure(proof)
        ]

    def _ticks_of(self, label: Label) -> Ticks:
        """A plain ✅ meets every item. A plain ❌ does not say which one was missed."""
        if label.met is not None and len(label.met) == len(self._items):
            return label.met
        return (True if label.correct else None,) * len(self._items)

    def _is_sure(self, index: int, chance: float, proof: Proof) -> bool:
        if chance > 0.5 and not self._shows_the_idea(index, proof):
            return False
        fewest = FEWEST_LABELS_TO_PASS if chance > 0.5 else FEWEST_LABELS_TO_REFUSE
        is_taught = self._label_counts[index] >= fewest
        has_seen_both = len(self._learners[index].sides) == 2
        allowed = ITEM_ALLOWANCE * (1 - self._options.target_agreement)
        return is_taught and has_seen_both and min(chance, 1 - chance) < allowed

    def _shows_the_idea(self, index: int, proof: Proof) -> bool:
        """Whether a pass would rest on the item's own substance, and not on length alone."""
        learnt = self._learners[index].phrases
        has_phrase = any(
            learnt[key] >= TELLING_F1 for key in phrases_in(proof.wording.terms, learnt)
        )
        yardstick = self._reader.yardstick
        cues = yardstick.cues[index]
        telling = (cues.own.pieces | cues.part.pieces) - yardstick.statement.pieces
        has_cue = len(telling & proof.wording.pieces) >= min(FEWEST_CUES, len(telling))
        return has_phrase and has_cue and not (proof.has_false_step or proof.answer < 0)

    def _earning_words(self, index: int, proof: Proof) -> Span | None:
        """Find the sentence or clause that has the most of what the item looks for."""
        cues, phrases = self._reader.yardstick.cues[index], self._learners[index].phrases

        def merit(span: Span) -> float:
            part = proof.wording.within(span)
            learnt = [phrases[key] for key in phrases_in(part.terms, phrases)]
            own = len(part.pieces & cues.own.pieces) / (len(cues.own.pieces) or 1)
            carried_out = len(part.pieces & cues.part.pieces) / (len(cues.part.pieces) or 1)
            return own + carried_out + max(learnt, default=0.0)

        return max(sentence_spans(proof.text), key=merit, default=None)


def _weighed(values: Mapping[Name, float], weights: Mapping[str, float]) -> float:
    return sum(value * weights.get(name, 0.0) for name, value in values.items())


def _is_refuted(whole: Verdict) -> bool:
    return whole.sure and not whole.score


def _key_points(text: str, items: Sequence[ItemVerdict]) -> tuple[KeyPoint, ...]:
    weights = {item.span: item.p_met for item in items if item.span}
    return tuple(
        KeyPoint(span, text[slice(*span)], 1, weight, Kind.KEY_PHRASE)
        for span, weight in sorted(weights.items())
    )
