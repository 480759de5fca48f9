"""Key phrases: the paper's signed n-grams, over normalised tokens and through typos."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from evaluator.model import Phrase, Span
from evaluator.reading.model import Reading, Token
from evaluator.tuning import grading as tuning

_LONGEST_PHRASE = 3
_MOST_PHRASES = 150
_SHORTEST_MISSPELT = 5
_SHORTEST_TWICE_MISSPELT = 9
_NOT = "¬"


class Speller:
    """Takes a misspelt or oddly inflected word for the one that it first met."""

    def __init__(self) -> None:
        self._spellings: dict[str, str] = {}
        # Words that differ in the first letter are often opposites: likely, unlikely.
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)

    def learn(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            if token.kind == "word" and token.text not in self._spellings:
                spelling = self._spellings[token.text] = self._nearest(token.text)
                if spelling == token.text and len(spelling) >= _SHORTEST_MISSPELT - 1:
                    self._by_initial[spelling[0]].append(spelling)

    def spell(self, token: Token) -> str:
        if token.kind != "word":
            return token.text
        return self._spellings.get(token.text) or self._nearest(token.text)

    def terms(self, tokens: Iterable[Token]) -> list[str]:
        """Each token's usual spelling, marked if it is negated."""
        known = self._spellings.get
        return [
            _NOT + self.spell(t) if t.negated else known(t.text) or self.spell(t) for t in tokens
        ]

    def _nearest(self, word: str) -> str:
        if len(word) < _SHORTEST_MISSPELT or word[0] not in self._by_initial:
            return word
        edits = 1 + (len(word) >= _SHORTEST_TWICE_MISSPELT)
        found = process.extractOne(
            word, self._by_initial[word[0]], scorer=OSA.distance, score_cutoff=edits
        )
        return found[0] if found else word


def _phrase_keys(terms: Sequence[str]) -> Iterator[list[str]]:
    """The phrases of one term, then of two, and so on, each list in the order of the text."""
    yield list(terms)
    for size in range(2, _LONGEST_PHRASE + 1):
        yield list(map(" ".join, zip(*(terms[skip:] for skip in range(size)), strict=False)))


def phrases_in(terms: Sequence[str], wanted: Collection[str]) -> list[str]:
    """List the wanted phrases that the terms contain."""
    keys = chain.from_iterable(_phrase_keys(terms))
    return list(dict.fromkeys(key for key in keys if key in wanted))


def find_phrases(
    reading: Reading, terms: Sequence[str], wanted: Collection[str]
) -> dict[str, Span]:
    """Where each of the wanted phrases first appears."""
    found: dict[str, Span] = {}
    if not wanted:
        return found
    spans = [token.span for token in reading.tokens]
    for extra, keys in enumerate(_phrase_keys(terms)):
        for key in dict.fromkeys(filter(wanted.__contains__, keys)):
            index = keys.index(key)
            # The reader puts the two sides of a sum or a product in ascending order.
            covered = spans[index : index + extra + 1]
            found[key] = min(covered)[0], max(covered)[1]
    return found


class PhraseCounter:
    """Count the labelled solutions with `add`, then take the `best` phrases."""

    def __init__(self) -> None:
        self._totals = {True: 0, False: 0}
        self._counts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}

    def add(self, terms: Sequence[str], correct: bool) -> None:
        self._totals[correct] += 1
        self._counts[correct].update(set(chain.from_iterable(_phrase_keys(terms))))

    def best(
        self,
        least_count: int,
        least_word_count: int | None = None,
        trite: frozenset[str] = frozenset(),
    ) -> list[tuple[str, int, float]]:
        """Each phrase's key, sign and F1 as a predictor of that sign's label, by falling F1.

        Single words may be let in on a lower count. A phrase of `trite` terms alone is left out.
        """
        scored = []
        for side, counts in self._counts.items():
            total, other_total = self._totals[side], self._totals[not side] or 1
            other_counts = self._counts[not side]
            for key, hits in counts.items():
                if hits >= least_count or (hits == least_word_count and " " not in key):
                    misses = other_counts.get(key, 0)
                    if not misses or hits / total - misses / other_total >= tuning.LEAST_GAP:
                        f1 = 2 * hits / (hits + misses + total)
                        scored.append((-f1, -len(key), key, 1 if side else -1))
        telling = (each for each in sorted(scored) if not trite.issuperset(each[2].split()))
        return [(key, sign, -f1) for f1, _, key, sign in islice(telling, _MOST_PHRASES)]


def as_written(
    best: Sequence[tuple[str, int, float]],
    examples: Iterable[tuple[Reading, Sequence[str]]],
    muted: Collection[str],
) -> tuple[Phrase, ...]:
    """Give each phrase the words in which some solution wrote it."""
    unseen = {key for key, _, _ in best}
    written = {}
    for reading, terms in examples:
        for key, (start, end) in find_phrases(reading, terms, unseen).items():
            written[key] = " ".join(reading.text[start:end].split())
            unseen.remove(key)
    return tuple(
        Phrase(key, written.get(key, key), sign, round(f1, 4), key in muted)
        for key, sign, f1 in best
    )
