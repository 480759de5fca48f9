"""Which numbers of two problems play the same part."""

from collections.abc import Iterable
from itertools import product

from evaluator.calculation.shapes import Shape
from evaluator.insights.profile import ProblemProfile
from evaluator.story.quantities import Given
from evaluator.tuning.insights import SAME_CUES_AFFINITY, SAME_UNIT_AFFINITY

_Match = tuple[float, list[tuple[Given, Given]]]
_UNORDERED = ("+", "*", "gcd", "lcm", "=")


def correspondence(one: ProblemProfile, other: ProblemProfile) -> list[tuple[Given, Given]]:
    """Pair the numbers that play the same part, each once, in the order of `one`'s statement."""
    pairs: dict[int, Given] = {}

    def add(candidates: Iterable[tuple[Given, Given]]) -> None:
        for ours, theirs in candidates:
            if ours.index not in pairs and theirs not in pairs.values():
                pairs[ours.index] = theirs

    ours, theirs = one.story.givens, other.story.givens
    if shapes := _likest_methods(one, other):
        add(_Aligner(one, other).align(*shapes)[1])
        # "5 days" repeats "5 fruits" as "5-letter words" repeats "5 letters".
        echoes = {(ours[index].value, partner.value) for index, partner in pairs.items()}
        add((a, b) for a, b in product(ours, theirs) if (a.value, b.value) in echoes)
        unneeded = zip(one.unneeded or (), other.unneeded or (), strict=False)
        add((ours[a], theirs[b]) for a, b in unneeded)
    elif not (one.shapes and other.shapes):
        add((a, b) for a, b in product(ours, theirs) if a.value == b.value != 1)
        add((a, b) for a, b in product(ours, theirs) if a.things and a.things == b.things)
    return [(ours[index], pairs[index]) for index in sorted(pairs)]


def _likest_methods(one: ProblemProfile, other: ProblemProfile) -> tuple[Shape, Shape] | None:
    ours, theirs = one.shapes + one.written_shapes, other.shapes + other.written_shapes
    alike = [(a, b) for a, b in product(ours, theirs) if a.outline == b.outline]
    return max(alike, key=lambda pair: pair[0].key == pair[1].key, default=None)


class _Aligner:
    def __init__(self, one: ProblemProfile, other: ProblemProfile) -> None:
        self.ours, self.theirs = one.story.givens, other.story.givens
        values = [{given.value for given in givens} - {1} for givens in (self.ours, self.theirs)]
        self.same_numbers = values[0] == values[1]

    def align(self, one: Shape, other: Shape) -> _Match:
        if not one.parts:
            if one.term.given is None or other.term.given is None:
                return float(one.term.given == other.term.given), []
            pair = self.ours[one.term.given], self.theirs[other.term.given]
            return self._affinity(*pair), [pair]
        options = []
        for (i, a), (j, b) in product(enumerate(one.parts), enumerate(other.parts)):
            if a.outline == b.outline and (one.op in _UNORDERED or i == j):
                score, pairs = self.align(a, b)
                same_side = (i < len(one.top)) == (j < len(other.top))
                options.append(((same_side, a.key == b.key, score), i, j, pairs))
        taken: dict[int, int] = {}
        total, found = 0.0, []
        for rank, i, j, pairs in sorted(options, key=lambda option: option[0], reverse=True):
            if i not in taken and j not in taken.values():
                taken[i] = j
                total += rank[2]
                found += pairs
        return total, found

    def _affinity(self, one: Given, other: Given) -> float:
        """Score a pairing that the structure leaves open: like with like, else first with first."""
        return (
            SAME_UNIT_AFFINITY * (one.unit == other.unit)
            + bool(one.things & other.things)
            + (self.same_numbers and one.value == other.value)
            + SAME_CUES_AFFINITY * (one.cues == other.cues)
            + 1
            - abs(one.index / len(self.ours) - other.index / len(self.theirs))
        )
