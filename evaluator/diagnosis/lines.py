"""Name the mistake in one line of algebra, by replaying it from the lines that it may come from."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from evaluator.diagnosis import plans, variants
from evaluator.diagnosis.faulty_rules import Where
from evaluator.diagnosis.likeness import Fit, holds_at, look_alike
from evaluator.diagnosis.names import Diagnosis, only
from evaluator.diagnosis.patterns import node
from evaluator.diagnosis.plans import WrongWork
from evaluator.diagnosis.replay import MAX_SIZE, FalseLink, between_expressions, is_slip, replayed
from evaluator.formal import Condition, Line, Task, TaskKind
from evaluator.formal.names import spelled_out, without_index
from evaluator.maths.calculus import carried_out, derivative
from evaluator.maths.evaluation import Values, real_value
from evaluator.maths.expressions import (
    TRIGONOMETRIC,
    alternatives,
    has,
    in_radians,
    is_literal,
    letters,
    size,
    substitute,
    variable,
)
from evaluator.maths.polynomials import as_quotient
from evaluator.maths.sets import Mismatch, Reals, as_tuples
from evaluator.maths.solving import roots
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation

MISMATCHES = {
    Mismatch.LOST: Diagnosis.LOST_SOLUTION,
    Mismatch.EXTRANEOUS: Diagnosis.EXTRANEOUS_SOLUTION,
    Mismatch.REVERSED: Diagnosis.INEQUALITY_DIRECTION,
    Mismatch.ENDPOINT: Diagnosis.ENDPOINT,
    Mismatch.NO_PERIOD: Diagnosis.MISSING_CONSTANT,
    Mismatch.NO_CONSTANT: Diagnosis.MISSING_CONSTANT,
    Mismatch.UNFINISHED: Diagnosis.UNFINISHED,
}
REWRITING = (
    TaskKind.EVALUATE,
    TaskKind.SIMPLIFY,
    TaskKind.FACTORISE,
    TaskKind.EXPAND,
    TaskKind.DIFFERENTIATE,
    TaskKind.INTEGRATE,
)

_EQUALITIES = (Relation.EQUAL, Relation.ABOUT)
_STRICT = (Relation.LESS, Relation.GREATER)
_RULE_OPERATIONS = (*TRIGONOMETRIC, Op.ARCSIN, Op.ARCCOS, Op.ARCTAN, Op.ARCCOT)
_CALCULUS = (Op.DERIVATIVE, Op.INTEGRAL)
_MOST_POINTS = 8


@dataclass(frozen=True)
class WrongLine:
    """A line that does not follow, with all that it can be held against."""

    line: Line
    wrong: WrongWork

    @property
    def task(self) -> Task | None:
        return self.wrong.work.algebra.task

    @property
    def mismatch(self) -> Diagnosis | None:
        """What is wrong with the conclusion as a set, if that has a name."""
        conclusion = self.wrong.work.algebra.conclusion
        return MISMATCHES.get(conclusion.mismatch) if conclusion and conclusion.mismatch else None

    @cached_property
    def written(self) -> Condition:
        """The line, with the statement's names spelled out and `x₁` as `x`."""
        left, relation, right = self.line.written
        return Condition(self._meant(left), relation, self._meant(alternatives(right)[0]))

    @cached_property
    def sources(self) -> list[Condition]:
        """The equations or inequalities that it may have been made from."""
        if self.line.origin is None and self.is_identity:
            return []
        lines = self.wrong.work.algebra.lines
        earlier = [each for each in lines if each.span[1] <= self.line.span[0]]
        unsolved = [each.written for each in earlier if _is_unsolved(each.written)]
        found = [self.line.origin, *unsolved[-1:], *(self.task.conditions if self.task else ())]
        return list(dict.fromkeys(filter(None, found)))

    @cached_property
    def is_identity(self) -> bool:
        """Whether its two sides are meant to be equal whatever its letters are."""
        left, relation, right = self.written
        if relation not in _EQUALITIES or self.line.origin:
            return False
        is_rewriting = self.task is not None and self.task.kind in REWRITING
        is_named = left is not self.line.written.left and self.line.written.left.op == Op.APPLY
        return is_rewriting or is_named or not letters(left) | letters(right) or not self.task

    @cached_property
    def links(self) -> list[FalseLink]:
        left, _, right = self.written
        if self.is_identity:
            return [rewriting(left, right, self.task)]
        written = node(Op.TUPLE, left, right)
        return [
            FalseLink(node(Op.TUPLE, *map(in_radians, each[::2])), written, Where.EQUATIONS)
            for each in self.sources
        ]

    @property
    def calculation(self) -> Expr | None:
        """The sum that the line gives as the value of a named quantity, if it is such a line."""
        left, relation, right = self.line.written
        is_name = left.op in (Op.VAR, Op.APPLY) or (left.op == Op.ABS and not left.args[0].args)
        is_sum = right.args and not is_literal(right) and not letters(right)
        return right if relation in _EQUALITIES and is_name and is_sum else None

    def _meant(self, side: Expr) -> Expr:
        task = self.task
        if task is None:
            return side
        indexed = (name for name in letters(side) if without_index(name) in task.unknowns)
        plain = {
            name: variable(without_index(name)) for name in indexed if name not in task.unknowns
        }
        return spelled_out(substitute(side, plain), task.definitions)


def rewriting(source: Expr, written: Expr, task: Task | None) -> FalseLink:
    """Link two expressions that are meant to be equal. Antiderivatives are differentiated."""
    if task and task.unknowns and (task.kind is TaskKind.INTEGRATE or has(source, Op.INTEGRAL)):
        source, written = (derivative(side, task.unknowns[0]) for side in (source, written))
    return between_expressions(carried_out(source), written)


def name_of_line(wrong: WrongLine) -> Diagnosis | None:
    """Try each account of a false line in turn. The first that has anything to say decides."""
    if any(size(side) > MAX_SIZE for side in wrong.written[::2]):
        return None
    return next((only(names) for account in _ACCOUNTS if (names := account(wrong))), None)


def by_replay(wrong: WrongLine, least: Fit = Fit.SCALED) -> Collection[Diagnosis]:
    return replayed(wrong.links, least)


def _by_its_relation(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name an inequality whose boundary is right, so that only its sign can be wrong."""
    relation = wrong.written.relation
    for source, link in zip(wrong.sources, wrong.links, strict=False):
        are_orders = relation not in _EQUALITIES and source.relation not in _EQUALITIES
        if are_orders and link.compared_with(link.written)(link.source):
            same_ends = (relation in _STRICT) == (source.relation in _STRICT)
            return [Diagnosis.INEQUALITY_DIRECTION if same_ends else Diagnosis.ENDPOINT]
    return ()


def _by_what_it_loses(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name a line whose every root is true, in a solution that ends with too few."""
    lacks = wrong.mismatch in (Diagnosis.LOST_SOLUTION, Diagnosis.MISSING_CONSTANT)
    return [wrong.mismatch] if lacks and wrong.mismatch and not wrong.is_identity else ()


def _by_mending(wrong: WrongLine) -> Collection[Diagnosis]:
    calculation = wrong.calculation
    if calculation is None:
        return ()
    names = plans.by_mending(calculation, list(_true_values(wrong)), wrong.wrong)
    return plans.heeding_the_formula(names, wrong.line.claim, wrong.wrong)


def _by_copying(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name a line that is true once one of its numbers is the statement's like one."""
    left, relation, right = wrong.written
    points, tree = _true_points(wrong.task), node(Op.TUPLE, left, right)
    if (
        not points
        or relation not in _EQUALITIES
        or not left.args
        or not letters(tree) <= set(points)
    ):
        return ()
    stated = {abs(quantity.value) for quantity in wrong.wrong.work.statement.quantities}
    written = {value for _, value in variants.literals(tree)}
    earlier = {
        v for source in wrong.sources for side in source[::2] for _, v in variants.literals(side)
    }
    changes = variants.with_a_number_changed(tree, written - earlier, (stated & earlier) - written)
    is_copy = any(look_alike(old, new) and holds_at(each, points) for old, new, each in changes)
    return [Diagnosis.MISCOPIED] if is_copy else ()


def _by_its_rule(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name a step that consists of one standard rule: a derivative, or a fact of trigonometry."""
    left = wrong.line.written.left
    is_primed = "'" in left.name and bool(letters(wrong.written.right))
    is_calculus = is_primed or has(wrong.written.left, *_CALCULUS) or left.name == "F"
    is_recalled = wrong.is_identity and left.op in _RULE_OPERATIONS
    return [Diagnosis.WRONG_FORMULA] if is_calculus or is_recalled else ()


def _by_a_slip(wrong: WrongLine) -> Collection[Diagnosis]:
    return [Diagnosis.ARITHMETIC] if any(map(is_slip, wrong.links[:2])) else ()


_ACCOUNTS: Sequence[Callable[[WrongLine], Collection[Diagnosis]]] = (
    _by_its_relation,
    _by_what_it_loses,
    _by_mending,
    by_replay,
    _by_copying,
    lambda wrong: by_replay(wrong, Fit.ROOTS),
    _by_its_rule,
    _by_a_slip,
)


def _is_unsolved(condition: Condition) -> bool:
    left, _, right = condition
    return bool(letters(right) or (letters(left) and left.args))


def _true_points(task: Task | None) -> dict[str, Values]:
    """Give each unknown's values at the task's solutions, if those are separate points."""
    solutions = task.solutions if task else None
    if (
        task is None
        or solutions is None
        or (isinstance(solutions, Reals) and not solutions.is_discrete)
    ):
        return {}
    items = np.real(as_tuples(solutions).items[:_MOST_POINTS])
    return dict(zip(task.unknowns, items.T, strict=False)) if len(items) else {}


def _true_values(wrong: WrongLine) -> Iterator[float]:
    """Yield what the named quantity may truly be: a root, a discriminant or a function's value."""
    left = wrong.written.left
    if (value := real_value(left)) is not None:
        yield value
        return
    yield from _true_points(wrong.task).get(left.name, ())
    for source in wrong.sources:
        difference = node(Op.SUB, source.left, source.right)
        if letters(difference) == {without_index(left.name)}:
            yield from roots(difference, without_index(left.name)) or ()
        elif (quotient := as_quotient(difference)) and len(quotient[0]) == 3:
            c, b, a = quotient[0]
            yield float(b * b - 4 * a * c)
