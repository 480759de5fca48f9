"""What an expression or an equation turns into when one mistake is made in it.

An equation or an inequality is the tuple of its two sides.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import islice, product

from evaluator.diagnosis.faulty_rules import FAULTY_RULES, FaultyRule, Where
from evaluator.diagnosis.names import Diagnosis
from evaluator.diagnosis.patterns import filled, matches, negated, node, places, replaced, terms
from evaluator.maths.expressions import number, total
from evaluator.maths.tree import Expr, Op

Variant = tuple[Diagnosis, Expr]

_MOST_MATCHES = 12
_MOST_REPEATS = 4
_MOST_MOVED = 4


def _by_operation() -> dict[str, list[FaultyRule]]:
    """Index the rules by the operations of the nodes that they can match."""
    index: defaultdict[str, list[FaultyRule]] = defaultdict(list)
    for rule in FAULTY_RULES:
        index[rule.right.op].append(rule)
    index[Op.SUB] += index[Op.ADD]
    return dict(index)


_RULES = _by_operation()


def by_faulty_rules(tree: Expr, where: Where, *, repeatedly: bool = False) -> Iterator[Variant]:
    """Apply each faulty rule at each single place or, `repeatedly`, at several."""
    repeated = set[int]()
    for path, part in places(tree):
        is_equation = where is Where.EQUATIONS and not path
        for rule in _RULES.get(part.op, ()) if is_equation or part.op != Op.TUPLE else ():
            if where in rule.where:
                for wrong in _applied(rule, part):
                    once = replaced(tree, path, wrong)
                    if not repeatedly:
                        yield rule.name, once
                    elif id(rule) not in repeated:
                        repeated.add(id(rule))
                        yield from ((rule.name, again) for again in _repeated(rule, once))


def with_a_sign_changed(tree: Expr) -> Iterator[Expr]:
    """Change the sign of each part in turn, but for the exponents."""
    for path, part in places(tree):
        if not path and part.op != Op.TUPLE:
            yield negated(part)
        arguments = part.args[:1] if part.op in (Op.POW, Op.ROOT, Op.LOG, Op.MUL) else part.args
        for index, arg in enumerate(arguments):
            yield replaced(tree, (*path, index), negated(arg))


def with_terms_moved_as_they_are(equation: Expr) -> Iterator[Expr]:
    """Carry one term across from each side, and change the sign of neither."""
    left, right = (terms(side)[:_MOST_MOVED] for side in equation.args)
    for i, j in product(range(len(left)), range(len(right))):
        sides = (
            total(negated(term) if k == moved else term for k, term in enumerate(terms(side)))
            for side, moved in zip(equation.args, (i, j), strict=True)
        )
        yield node(Op.TUPLE, *sides)


def literals(tree: Expr) -> list[tuple[tuple[int, ...], Fraction]]:
    """List the numbers that are written in a tree, each with the path to it."""
    return [
        (path, part.value)
        for path, part in places(tree)
        if part.op == Op.NUM and part.value is not None
    ]


def with_a_number_changed(
    tree: Expr, old: Collection[Fraction], new: Collection[Fraction]
) -> Iterator[tuple[Fraction, Fraction, Expr]]:
    """Put each of the `new` numbers in each place of the `old` ones. Yields both, and the tree."""
    for path, value in literals(tree):
        if value in old:
            for other in new:
                if other != value:
                    yield value, other, replaced(tree, path, number(other))


def _applied(rule: FaultyRule, part: Expr) -> Iterator[Expr]:
    ways = [part]
    if part.op == Op.TUPLE:
        ways.append(node(Op.TUPLE, *part.args[::-1]))
    for way in ways:
        for bound in islice(matches(rule.right, way, {}), _MOST_MATCHES):
            yield filled(rule.wrong, bound)


def _repeated(rule: FaultyRule, tree: Expr) -> Iterator[Expr]:
    """Go on applying a rule, as a pupil who believes it does to every bracket or every term."""
    if rule.right.op == Op.TUPLE or rule.right.op in (Op.ADD, Op.SUB):
        return
    for _ in range(_MOST_REPEATS):
        found = (
            replaced(tree, path, wrong)
            for path, part in places(tree)
            if part.op == rule.right.op
            for wrong in _applied(rule, part)
        )
        if (again := next(found, None)) is None:
            return
        tree = again
        yield tree
