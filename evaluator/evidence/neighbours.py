"""Neighbours: how close a solution is to the reference and to others, in words and meaning."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq

from evaluator.derivation import Derivation
from evaluator.evidence.embeddings import Vectors, embed
from evaluator.evidence.finding import Finding, Indicator
from evaluator.evidence.phrases import Speller
from evaluator.reading import reason_phrases, stem
from evaluator.reading.model import Statement, Token
from evaluator.tuning import grading as tuning

Array = NDArray[np.float64]

_SKETCH_BITS = 1 << 14
_HASH_FACTOR = np.uint32(2_654_435_761)
# Words that begin alike are mostly forms of one word.
_ROOT = 4
_MOST_EMBEDDED_WORDS = 80


class Sketch(NamedTuple):
    """What is kept of a text to compare it with others. The statement is taken out of each part."""

    grams: int
    """One bit for each hashed run of three or four characters."""
    ideas: int
    """One bit for each of the reference's telling words that the text has."""
    meaning: Vectors | None


NO_SKETCH = Sketch(0, 0, None)


class Sketches:
    """Several texts, to compare one with all of them at once."""

    def __init__(self, sketches: Sequence[Sketch]) -> None:
        self._sketches = sketches
        self._sizes = np.sqrt([each.grams.bit_count() or 1 for each in sketches])
        meanings = [each.meaning for each in sketches if each.meaning is not None]
        self._meanings = np.array(meanings) if meanings else None

    def likeness(self, one: Sketch) -> Array:
        shared = np.array([(one.grams & each.grams).bit_count() for each in self._sketches])
        return np.asarray(shared / self._sizes / math.sqrt(one.grams.bit_count() or 1))

    def shared_ideas(self, one: Sketch) -> Array:
        return np.array([(one.ideas & each.ideas).bit_count() for each in self._sketches])

    def cosines(self, one: Sketch) -> Vectors | None:
        if self._meanings is None or one.meaning is None:
            return None
        return np.asarray(self._meanings @ one.meaning)


class NeighbourEvidence:
    def __init__(
        self,
        statement: Statement,
        reference: Derivation | None,
        speller: Speller,
        model: str | None,
        muted: Collection[str],
    ) -> None:
        self._speller = speller
        self._model = model
        self._stated_grams = _grams(speller.terms(statement.tokens))
        self._stated_meaning = embed(model, [statement.text])[0] if model else None
        written = reference.reading.tokens if reference else ()
        pairs = zip(written, speller.terms(written), strict=True)
        tokens = [token for token, term in pairs if term not in muted]
        self._terms = speller.terms(tokens)
        stated, referred = self._content(statement.tokens), self._content(tokens)
        self._topic = stated.keys() | referred.keys()
        telling = {root: each for root, each in referred.items() if root not in stated} or referred
        self._telling = {root: 1 << place for place, root in enumerate(telling)}
        self._senses = {(speller.spell(token), token.negated) for token in tokens}
        self._meanings = None
        if model and reference and (words := _as_written(reference, telling.values())):
            self._meanings = embed(model, [_own_words(reference), *words])

    @property
    def idea_count(self) -> int:
        """How many telling words the reference adds to the statement's."""
        return len(self._telling)

    def prepare(self, works: Iterable[Derivation]) -> None:
        """Embed in one batch, which is several times faster than a text at a time."""
        if self._model:
            embed(self._model, [text for work in works for text in self._embeddable(work)])

    def sketch(self, work: Derivation, terms: Sequence[str]) -> Sketch:
        if not terms and not self._model:
            return NO_SKETCH
        roots = {term[:_ROOT] for term in terms} if self._telling else ()
        ideas = sum(self._telling.get(root, 0) for root in roots)
        return Sketch(_grams(terms) & ~self._stated_grams, ideas, self._own_meaning(work))

    def findings(self, work: Derivation, terms: Sequence[str]) -> Iterator[Finding]:
        tokens = work.reading.tokens
        content = self._content(tokens)
        yield Finding(Indicator.ON_TOPIC, len(content.keys() & self._topic) / (len(content) + 1))
        if not self._telling:
            return
        shared = [word for word in content if word in self._telling]
        shared.sort(key=lambda word: -len(content[word].text))
        recall = len(shared) / len(self._telling) - tuning.USUAL_RECALL
        span = content[shared[0]].span if recall > 0 else None
        yield Finding(Indicator.REFERENCE_WORDS, recall, span)
        in_order = LCSseq.similarity(terms, self._terms) / len(self._terms)
        yield Finding(Indicator.REFERENCE_LIKENESS, in_order - tuning.USUAL_ORDER)
        if denied := next(filter(self._contradicts, content.values()), None):
            yield Finding(Indicator.NEGATION, 1, denied.span)
        if self._model and self._meanings is not None:
            own = embed(self._model, self._embeddable(work))
            closeness = _closeness(own, self._meanings) - tuning.USUAL_MEANING
            span = work.span if closeness > 0 else None
            yield Finding(Indicator.REFERENCE_MEANING, closeness, span)

    def _contradicts(self, token: Token) -> bool:
        """Whether it denies a word that the reference affirms, or the other way round."""
        word, senses = self._speller.spell(token), self._senses
        return (word, not token.negated) in senses and (word, token.negated) not in senses

    def _embeddable(self, work: Derivation) -> list[str]:
        """The whole text, then its words if there is a reference to match them with."""
        tokens = work.reading.tokens if self._meanings is not None else ()
        return [_own_words(work), *_as_written(work, self._content(tokens).values())]

    def _own_meaning(self, work: Derivation) -> Vectors | None:
        if not self._model or (stated := self._stated_meaning) is None:
            return None
        whole = embed(self._model, self._embeddable(work))[0]
        own = whole - (whole @ stated) * stated
        return np.asarray(own / (np.linalg.norm(own) + 1e-4))

    def _content(self, tokens: Sequence[Token]) -> dict[str, Token]:
        """The numbers, and the words that carry an idea."""
        filler = _filler()
        return {
            self._speller.spell(token)[:_ROOT]: token
            for token in reversed(tokens)
            if token.kind == "number"
            or (token.kind == "word" and len(token.text) > 2 and token.text not in filler)
        }


@cache
def _filler() -> frozenset[str]:
    return frozenset(map(stem, reason_phrases("filler")))


def _grams(terms: Sequence[str]) -> int:
    text = f" {' '.join(terms)} ".encode("utf-32-le", errors="replace")
    codes = np.frombuffer(text, dtype=np.uint32)
    bits = np.zeros(_SKETCH_BITS, dtype=np.bool_)
    hashes = codes * _HASH_FACTOR
    for size in (2, 3, 4):
        hashes = (hashes[:-1] + codes[size - 1 :]) * _HASH_FACTOR
        if size > 2:
            bits[(hashes >> 18) % _SKETCH_BITS] = True
    return int.from_bytes(np.packbits(bits).tobytes())


def _closeness(own: Vectors, reference: Vectors) -> float:
    """How much of the reference a text says in any words. Each has its whole text's row first."""
    nearest = (own[1:] @ reference[1:].T).max(axis=0, initial=tuning.UNRELATED)
    by_word = (nearest.mean() - tuning.UNRELATED) / (1 - tuning.UNRELATED)
    return float(
        (1 - tuning.WHOLE_TEXT_SHARE) * by_word + tuning.WHOLE_TEXT_SHARE * own[0] @ reference[0]
    )


def _as_written(work: Derivation, tokens: Iterable[Token]) -> list[str]:
    """Give tokens as they were written, since the embedding model knows no stems."""
    text = work.reading.text
    return [text[slice(*token.span)].lower() for token in islice(tokens, _MOST_EMBEDDED_WORDS)]


def _own_words(work: Derivation) -> str:
    """The text without a pasted statement."""
    text = work.reading.text
    for start, end in sorted(work.reading.pasted, reverse=True):
        text = text[:start] + text[end:]
    return text
