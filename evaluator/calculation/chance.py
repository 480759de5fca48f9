"""How easily sums on a statement's numbers reach its answer by chance."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from evaluator.tuning import calculation as tuning

_MOST_NUMBERS = 8
_LARGEST = 10**12
_FINEST = 100


def expected_hits(numbers: Iterable[float], answer: Fraction, operands: int) -> float:
    """Estimate how many calculations with so many operands give an answer of this size.

    It searches those of two and of three numbers, and counts how thickly their results lie around
    the answer.
    """
    if abs(answer) > _LARGEST:
        return 0.0
    size, fineness = abs(float(answer)), min(answer.denominator, _FINEST)
    pairs, triples = _results(tuple(numbers)[:_MOST_NUMBERS])
    reach = max(size * tuning.NEAR_THE_ANSWER, 2 / fineness)
    near = sum(
        abs(value - size) <= reach and (fineness > 1 or value.is_integer())
        for value in (pairs if operands <= 2 else pairs + triples)
    )
    more: float = tuning.PER_FURTHER_OPERAND ** min(max(operands - 3, 0), 10)
    return max(near, 1) / (2 * reach * fineness) * more


@lru_cache(maxsize=64)
def _results(numbers: tuple[float, ...]) -> tuple[list[float], list[float]]:
    pairs: list[float] = []
    triples: list[float] = []
    for first, second in combinations(numbers, 2):
        results = list(_outcomes(first, second))
        pairs += results
        for third in numbers:
            if third not in (first, second):
                triples += {value for result in results for value in _outcomes(result, third)}
    return pairs, triples


def _outcomes(first: float, second: float) -> Iterator[float]:
    """Yield the size of what each of the four operations makes of two numbers."""
    yield from (abs(first + second), abs(first - second), abs(first * second))
    if first and second:
        yield from (abs(first / second), abs(second / first))
