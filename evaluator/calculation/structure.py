"""The sum or the equation that a statement itself spells out, as a term over its givens."""

from fractions import Fraction

from evaluator.calculation.terms import Guise, Term, guises, join
from evaluator.maths.expressions import is_literal, size
from evaluator.reading import Expr, Op
from evaluator.story.quantities import Story

_LARGEST_TERM = 120


def equation_of(left: Expr, right: Expr, story: Story) -> Term | None:
    """Turn an equation into a tree, for its shape alone."""

    def convert(node: Expr) -> Term:
        if not node.variables():
            return expression_of(node, story) or Term(Op.NUM, Fraction(0))
        return Term(node.op, Fraction(0), tuple(map(convert, node.args)))

    if max(size(left), size(right)) > _LARGEST_TERM:
        return None
    return Term("=", Fraction(0), (convert(left), convert(right)))


def expression_of(expression: Expr, story: Story) -> Term | None:
    """Turn a calculation into a term. None if it has no value, or is too large."""
    if expression.value is None or size(expression) > _LARGEST_TERM:
        return None
    leaf = _given(expression, expression.value, story) if is_literal(expression) else None
    if leaf or not expression.args:
        return leaf or Term(Op.NUM, expression.value)
    args = [term for arg in expression.args if (term := expression_of(arg, story))]
    return join(expression.op, *args) if len(args) == len(expression.args) else None


def _given(node: Expr, value: Fraction, story: Story) -> Term | None:
    """Find the given that a number is, preferring the one that stands in its place in the text."""
    found = [
        (not given.span[0] <= node.span[1] <= given.span[1], given.index, guise)
        for given in story.givens
        for guise, form in guises(given).items()
        if form == value and guise in (Guise.PLAIN, Guise.SHARE)
    ]
    return Term(Op.NUM, value, (), *min(found, key=lambda each: each[:2])[1:]) if found else None
