"""The school formulas that a statement's own words call for.

The perimeter of a 6 by 3 garden is 18, and so is 6 · 3. Where a statement names its subject, that
subject's formulas are the only calculations worth trying.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, permutations

from evaluator.calculation.terms import Term, arrangements, join
from evaluator.story.quantities import Story

_Terms = Iterator[Term | None]
_OPERATIONS = {"divisor": "gcd", "multiple": "lcm", "remainder": "mod"}


def names_a_subject(story: Story) -> bool:
    """Whether plain arithmetic that gives the answer is likely to do so by chance."""
    return "advanced" in story.cues or bool(_subjects(story))


def is_beside_the_subject(term: Term, story: Story) -> bool:
    """Whether it is the 18 − 12 that happens to give the greatest common divisor of the two."""
    needed = {_OPERATIONS[cue] for cue in story.cues if cue in _OPERATIONS}
    return not needed <= {node.op for node in term.walk()}


def _subjects(story: Story) -> list[str]:
    # "An average of 8 hours a night" only gives a rate.
    return [cue for cue in _SUBJECTS if cue in (story.asked_cues if cue == "mean" else story.cues)]


def by_formula(story: Story, answer: Fraction) -> Term | None:
    """The formula that gives the answer from the most of the statement's numbers."""
    leaves = [
        Term("num", given.value, (), given.index)
        for given in story.givens
        if given.unit or not given.spelled
    ]
    terms = (term for cue in _subjects(story) for term in _SUBJECTS[cue](leaves))
    fitting = (term for term in terms if term and term.args and term.value == answer)
    return max(fitting, key=lambda term: len(term.givens()), default=None)


def counts(story: Story, answer: Fraction) -> list[Term]:
    """Those of the usual answers to "in how many ways?" that are right."""
    leaves = [Term("num", g.value, (), g.index) for g in story.givens if g.value > 1]
    terms = [join("!", leaf) for leaf in leaves]
    for n, k in permutations(leaves, 2):
        terms += (join(op, n, k) for op in ("C", "A", "^") if op == "^" or n.value > k.value)
    for size in (2, 3, 4):
        for kinds in combinations(leaves, size):
            every = sum(kind.value for kind in kinds)
            terms += (arrangements(n, kinds) for n in leaves if n.value == every)
    return [term for term in terms if term and term.value == answer]


def _chain(op: str, *operands: Term | int | None) -> Term | None:
    terms = [Term("num", Fraction(each)) if isinstance(each, int) else each for each in operands]
    result = terms[0] if terms else None
    for term in terms[1:]:
        result = result and term and join(op, result, term)
    return result


def _perimeters(leaves: Sequence[Term]) -> _Terms:
    yield from (_chain("*", _chain("+", *sides), 2) for sides in combinations(leaves, 2))
    yield from (_chain("*", side, 4) for side in leaves if len(leaves) == 1)
    yield _chain("+", *leaves) if len(leaves) > 2 else None


def _means(leaves: Sequence[Term]) -> _Terms:
    yield _chain("/", _chain("+", *leaves), len(leaves)) if len(leaves) > 1 else None
    for count in leaves:
        yield _chain("/", _chain("+", *(leaf for leaf in leaves if leaf is not count)), count)


def _angles(leaves: Sequence[Term]) -> _Terms:
    yield from (_chain("-", whole, *leaves) for whole in (180, 360, 90))


def _sides_of_a_right_triangle(leaves: Sequence[Term]) -> _Terms:
    for sides in permutations(leaves, 2):
        squares = [_chain("^", side, 2) for side in sides]
        yield from (_chain("root", _chain(op, *squares), 2) for op in "+-")


_SUBJECTS: dict[str, Callable[[Sequence[Term]], _Terms]] = {
    "perimeter": _perimeters,
    "mean": _means,
    "angle": _angles,
    "hypotenuse": _sides_of_a_right_triangle,
    "divisor": lambda leaves: iter([_chain("gcd", *leaves)]),
    "multiple": lambda leaves: iter([_chain("lcm", *leaves)]),
    "remainder": lambda leaves: (join("mod", *pair) for pair in permutations(leaves, 2)),
}
