"""An inverted index: a query touches only the problems that share a feature with it."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]


class Index:
    """Cosines between bags of features, weighted by TF-IDF unless `by_rarity` is off."""

    def __init__(self, bags: Iterable[Iterable[str]], *, by_rarity: bool = True) -> None:
        self._by_rarity = by_rarity
        rows: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
        counts: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
        self._size = 0
        for bag in bags:
            for feature, count in Counter(bag).items():
                rows[feature].append(self._size)
                counts[feature].append(count)
            self._size += 1
        self._postings = {
            feature: (np.array(having), (1 + np.log(counts[feature])) * self._rarity(len(having)))
            for feature, having in rows.items()
        }
        squares = self._sum((having, weights**2) for having, weights in self._postings.values())
        self._lengths = np.sqrt(np.maximum(squares, 1e-12))

    def cosines(self, bag: Iterable[str]) -> Scores:
        terms, square = [], 0.0
        for feature, count in Counter(bag).items():
            posting = self._postings.get(feature)
            weight = (1 + math.log(count)) * self._rarity(len(posting[0]) if posting else 0)
            square += weight**2
            if posting:
                terms.append((posting[0], posting[1] * weight))
        return self._sum(terms) / self._lengths / (math.sqrt(square) or 1)

    def shares(self, bag: Iterable[str]) -> Scores:
        """Give 1 for each problem that has any of these features."""
        found = np.zeros(self._size)
        for feature in bag:
            if feature in self._postings:
                found[self._postings[feature][0]] = 1
        return found

    def _rarity(self, count: int) -> float:
        return 1 + math.log((1 + self._size) / (1 + count)) if self._by_rarity else 1.0

    def _sum(self, terms: Iterable[tuple[NDArray[np.int32], Scores]]) -> Scores:
        total = np.zeros(self._size)
        for rows, weights in terms:
            total[rows] += weights
        return total
