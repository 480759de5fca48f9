"""Neighbours: how close a solution is to the reference, in words, characters and meaning."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.evidence.embeddings import Vectors, embed
from evaluator.evidence.finding import Feature, Finding
from evaluator.evidence.phrases import Speller
from evaluator.evidence.work import Work
from evaluator.reading.model import Statement, Token

_SKETCH_BITS = 1 << 14
_HASH_FACTOR = np.uint32(2_654_435_761)
# Words that begin alike are mostly forms of one word.
_ROOT = 4
# What a typical solution scores. Without a reference these count as met, and move nothing.
_USUAL_RECALL = 0.3
_USUAL_LIKENESS = 0.35
_USUAL_MEANING = 0.6


class Sketch(NamedTuple):
    """What is kept of a text to compare it with others."""

    grams: int
    """One bit for each hashed run of three or four characters."""
    meaning: Vectors | None


NO_SKETCH = Sketch(0, None)


class Sketches:
    """Several texts, to compare one with all of them at once."""

    def __init__(self, sketches: Sequence[Sketch]) -> None:
        self._grams = [each.grams for each in sketches]
        self._sizes = np.sqrt([grams.bit_count() or 1 for grams in self._grams])
        meanings = [each.meaning for each in sketches if each.meaning is not None]
        self._meanings = np.array(meanings) if meanings else None

    def likeness(self, one: Sketch) -> NDArray[np.float64]:
        shared = np.array([(one.grams & grams).bit_count() for grams in self._grams])
        return np.asarray(shared / self._sizes / math.sqrt(one.grams.bit_count() or 1))

    def cosines(self, one: Sketch) -> Vectors | None:
        if self._meanings is None or one.meaning is None:
            return None
        return np.asarray(self._meanings @ one.meaning)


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
        self._reference = reference and Sketches([sketch(reference, speller.terms(tokens), model)])

    def findings(self, work: Work, own: Sketch) -> Iterator[Finding]:
        tokens = work.reading.tokens
        content = self._content(tokens)
        yield Finding(Feature.ON_TOPIC, len(content.keys() & self._topic) / (len(content) + 1))
        if not self._reference or not self._telling:
            return
        shared = [word for word in content if word in self._telling]
        shared.sort(key=lambda word: -len(content[word].text))
        recall = len(shared) / len(self._telling) - _USUAL_RECALL
        span = content[shared[0]].span if recall > 0 else None
        yield Finding(Feature.REFERENCE_WORDS, recall, span)
        likeness = float(self._reference.likeness(own)[0])
        yield Finding(Feature.REFERENCE_LIKENESS, likeness - _USUAL_LIKENESS)
        negated = next((token for token in tokens if token.negated), None)
        if bool(negated) != self._negated:
            yield Finding(Feature.NEGATION, 1, negated.span if negated else None)
        if (cosines := self._reference.cosines(own)) is not None:
            closeness = float(cosines[0]) - _USUAL_MEANING
            yield Finding(
                Feature.REFERENCE_MEANING, closeness, work.span if closeness > 0 else None
            )

    def _content(self, tokens: Sequence[Token]) -> dict[str, Token]:
        """The numbers, and the words that are long enough to carry meaning in any language."""
        return {
            self._speller.spell(token)[:_ROOT]: token
            for token in reversed(tokens)
            if token.kind == "number" or (token.kind == "word" and len(token.text) > 2)
        }
