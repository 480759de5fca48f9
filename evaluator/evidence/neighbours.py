"""Neighbours: how close a solution is to the reference, in words, characters and meaning."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from evaluator.evidence.embeddings import Vectors, embed
from evaluator.evidence.finding import Feature, Finding
from evaluator.evidence.phrases import Speller
from evaluator.evidence.work import Work
from evaluator.reading.model import Statement, Token

_SKETCH_BITS = 1 << 14
_HASH_FACTOR = np.uint32(2_654_435_761)
# What a typical solution scores. Without a reference these count as met, and move nothing.
_USUAL_RECALL = 0.3
_USUAL_LIKENESS = 0.35
_USUAL_MEANING = 0.6


class Sketch(NamedTuple):
    """What is kept of a text to compare it with others."""

    grams: int
    """One bit for each hashed run of three or four characters."""
    meaning: Vectors | None

    def likeness(self, other: "Sketch") -> float:
        sizes = self.grams.bit_count() * other.grams.bit_count()
        return (self.grams & other.grams).bit_count() / math.sqrt(sizes) if sizes else 0.0


def sketch(work: Work, terms: Sequence[str], model: str | None) -> Sketch:
    text = f" {' '.join(terms)} ".encode("utf-32-le", errors="replace")
    codes = np.frombuffer(text, dtype=np.uint32)
    bits = np.zeros(_SKETCH_BITS, dtype=np.bool_)
    hashes = codes * _HASH_FACTOR
    for size in (2, 3, 4):
        hashes = (hashes[:-1] + codes[size - 1 :]) * _HASH_FACTOR
        if size > 2:
            bits[(hashes >> 18) % _SKETCH_BITS] = True
    meaning = embed(model, [own_words(work)])[0] if model else None
    return Sketch(int.from_bytes(np.packbits(bits).tobytes()), meaning)


def own_words(work: Work) -> str:
    """The text without a pasted statement."""
    text = work.reading.text
    for start, end in sorted(work.reading.pasted, reverse=True):
        text = text[:start] + text[end:]
    return text


class NeighbourEvidence:
    def __init__(
        self, statement: Statement, reference: Work | None, speller: Speller, model: str | None
    ) -> None:
        self._speller = speller
        tokens = reference.reading.tokens if reference else ()
        stated, referred = self._content(statement.tokens), self._content(tokens)
        self._topic = stated.keys() | referred.keys()
        self._telling = referred.keys() - stated.keys() or set(referred)
        self._negated = any(token.negated for token in tokens)
        self._reference = reference and sketch(reference, speller.terms(tokens), model)

    def findings(self, work: Work, own: Sketch) -> Iterator[Finding]:
        tokens = work.reading.tokens
        content = self._content(tokens)
        yield Finding(Feature.ON_TOPIC, len(content.keys() & self._topic) / (len(content) + 1))
        if not self._reference or not self._telling:
            return
        shared = [word for word in content if word in self._telling]
        recall = len(shared) / len(self._telling) - _USUAL_RECALL
        span = content[max(shared, key=len)].span if recall > 0 else None
        yield Finding(Feature.REFERENCE_WORDS, recall, span)
        yield Finding(Feature.REFERENCE_LIKENESS, own.likeness(self._reference) - _USUAL_LIKENESS)
        negated = next((token for token in tokens if token.negated), None)
        if bool(negated) != self._negated:
            yield Finding(Feature.NEGATION, 1, negated.span if negated else None)
        if own.meaning is not None and self._reference.meaning is not None:
            closeness = float(own.meaning @ self._reference.meaning) - _USUAL_MEANING
            yield Finding(
                Feature.REFERENCE_MEANING, closeness, work.span if closeness > 0 else None
            )

    def _content(self, tokens: Sequence[Token]) -> dict[str, Token]:
        """The numbers, and the words that are long enough to carry meaning in any language."""
        return {
            self._speller.spell(token): token
            for token in reversed(tokens)
            if token.kind == "number" or (token.kind == "word" and len(token.text) > 2)
        }
