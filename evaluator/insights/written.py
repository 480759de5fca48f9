"""A derivation's links, put one inside another just as they are written."""

from collections import Counter
from fractions import Fraction

from evaluator.calculation.terms import Term, guises, join
from evaluator.derivation import Derivation
from evaluator.maths.expressions import size
from evaluator.reading import Expr, Op
from evaluator.story.quantities import Story

_MOST_LINKS = 40
_LARGEST_TERM = 120


def as_written(work: Derivation, story: Story) -> Term | None:
    """Give the calculation of the answer with no mental step filled in, if its last is written."""
    nesting = _Nesting(story)
    found = None
    for link in work.links[:_MOST_LINKS]:
        if link.formula and size(link.formula) <= _LARGEST_TERM:
            term = nesting.take(link.formula)
            found = term if term and link.value == work.number else found
    return found


class _Nesting:
    """Takes each number for a result that is not yet used, else a given, else an older result."""

    def __init__(self, story: Story) -> None:
        self._givens = {
            value: Term(Op.NUM, value, (), given.index, guise)
            for given in reversed(story.givens)
            for guise, value in guises(given).items()
        } | {g.value: Term(Op.NUM, g.value, (), g.index) for g in reversed(story.givens)}
        self._spare = Counter(given.value for given in story.givens)
        self._results: dict[Fraction, Term] = {}
        self._unused: set[Fraction] = set()

    def take(self, formula: Expr) -> Term | None:
        term = self._term(formula)
        if term is None or not term.args or term.size > _LARGEST_TERM:
            return None
        self._results[term.value] = term
        self._unused.add(term.value)
        return term

    def _term(self, node: Expr) -> Term | None:
        if node.value is None:
            return None
        if not node.args or (node.op in (Op.PERCENT, Op.NEG) and not node.args[0].args):
            return self._number(node.value)
        args = [term for arg in node.args if (term := self._term(arg))]
        return join(node.op, *args) if len(args) == len(node.args) else None

    def _number(self, value: Fraction) -> Term:
        if value in self._results and (value in self._unused or self._spare[value] <= 0):
            self._unused.discard(value)
            return self._results[value]
        self._spare[value] -= 1
        return self._givens.get(value, Term(Op.NUM, value))
