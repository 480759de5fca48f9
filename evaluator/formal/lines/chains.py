"""Judge chains of equal expressions, and see whether they lead from the task to its answer."""

from collections.abc import Iterator

import numpy as np

from evaluator.formal.conditions import constraint_of
from evaluator.formal.lines.ledger import UNCHECKED, Judgement, Ledger, false, follows
from evaluator.formal.lines.samples import alike
from evaluator.formal.model import Condition, Move, TaskKind
from evaluator.maths.algebra import Agreement, Allowed, agreement, effort
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.calculus import derivative
from evaluator.maths.evaluation import STRUCTURES, Values, real_value, value_at
from evaluator.maths.expressions import (
    ZERO,
    branch,
    has,
    is_literal,
    letters,
    operands,
    size,
    substitute,
)
from evaluator.maths.printing import render
from evaluator.maths.sets import near
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation
from evaluator.tuning.formal import PIECES_THAT_SHOW_THE_WAY

CONSTANTS = frozenset({"C", "c", "k", "K", "const", "C1", "C2"})
"""The names of a constant of integration."""

_CALCULUS = (Op.DERIVATIVE, Op.INTEGRAL, Op.DEFINITE_INTEGRAL, Op.BETWEEN_LIMITS, Op.LIMIT)
_MOST_PARTS = 80


def compare_sides(ledger: Ledger, left: Expr, right: Expr) -> Agreement:
    """Compare two expressions under each fair reading, and give the first that holds."""
    first = None
    for ours, theirs in _readings(ledger, left, right):
        ledger.samples.budget.spend(size(ours) + size(theirs) + 30)
        result = agreement(ours, theirs, _allowed(ledger))
        if result.holds:
            return result
        ledger.samples.budget.spend(3 * (effort(ours) + effort(theirs)))
        first = first or result
    return first or Agreement(None)


def is_rounded(exact: Expr, written: Expr, relation: Relation = Relation.EQUAL) -> bool:
    """Whether one constant is the other to the decimal places written, or nearly so."""
    first, second = real_value(exact), real_value(written)
    if first is None or second is None:
        return False
    places = [
        decimal_places(node.value) or 0 for node in written.numbers() if node.value is not None
    ]
    if not any(places) and relation is not Relation.ABOUT:
        return False
    step = 10.0 ** -max(places, default=0)
    is_endless = exact.value is None or (decimal_places(exact.value) or 99) > max(places, default=0)
    return is_endless and abs(first - second) < (step if is_literal(written) else 0.02 * abs(first))


def judge_identity(ledger: Ledger, link: Condition) -> Judgement:
    """Judge a link that is meant to hold at every value of its letters."""
    left, relation, right = link
    result = compare_sides(ledger, left, right)
    if result.holds or is_rounded(left, right, relation) or is_rounded(right, left):
        return follows(Move.IDENTITY, is_work=False)
    if ledger.kind in (TaskKind.INTEGRATE, TaskKind.DIFFERENTIATE) and ledger.task:
        own = CONSTANTS | set(ledger.task.unknowns)
        if (letters(left) | letters(right)) - own or _is_one_step_of_calculus(ledger, left, right):
            return UNCHECKED
    return UNCHECKED if result.holds is None else false(result.witness)


def _is_one_step_of_calculus(ledger: Ledger, left: Expr, right: Expr) -> bool:
    """Whether the equals sign stands for "gives", as in `x³ = 3x²`."""
    name = _variable_of_integration(ledger)
    if ledger.kind is TaskKind.INTEGRATE:
        left, right = right, left
    return ledger.samples.agree(derivative(left, name), right)


def _allowed(ledger: Ledger) -> Allowed | None:
    """Keep to the values that the statement allows. In a story, letters are amounts."""
    if ledger.task is None:
        return lambda columns: np.logical_and.reduce([values > 0 for values in columns.values()])
    limits = [constraint_of(limit) for limit in ledger.task.limits]
    if not limits:
        return None
    return lambda columns: np.logical_and.reduce(
        [one.holds(columns) | bool(letters(one.difference) - columns.keys()) for one in limits]
    )


def _readings(ledger: Ledger, left: Expr, right: Expr) -> Iterator[tuple[Expr, Expr]]:
    names = letters(left) | letters(right)
    is_integral = has(left, Op.INTEGRAL) or has(right, Op.INTEGRAL)
    if is_integral or (ledger.kind is TaskKind.INTEGRATE and names & CONSTANTS):
        letter = _variable_of_integration(ledger, left, right)
        yield derivative(left, letter), derivative(right, letter)
        return
    if (
        has(left, Op.TUPLE)
        and isinstance(value_at(right), float)
        and isinstance(value_at(left), tuple)
    ):
        left = branch(Op.ABS, left)
    yield left, right
    values = {name: fact.condition.right for name, fact in ledger.known_values().items()}
    if names & values.keys():
        yield substitute(left, values), substitute(right, values)


def _variable_of_integration(ledger: Ledger, *sides: Expr) -> str:
    named = [n.args[1].name for side in sides for n in side.walk() if n.op == Op.INTEGRAL]
    return named[0] if named else ledger.task.unknowns[0] if ledger.task else "x"


class Trail:
    """The parts of the task's expression, and of what the pupil has rightly made of it."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        task = ledger.task
        self.goal = (task.goal if task else None) or ZERO
        self.latest = task.subject if task and task.subject else ZERO
        """The last expression that stood for the whole."""
        self._whole = self.latest
        self._numbers: list[float] = []
        self._parts: list[Expr] = []
        self._rewritten = self._named = False
        self._pieces = 0
        for tree in (self.latest, self.goal, *ledger.definitions.values()):
            self._learn(tree)

    @property
    def leads_to_the_goal(self) -> bool:
        return self._rewritten or self._pieces + self._named >= PIECES_THAT_SHOW_THE_WAY

    def is_whole(self, side: Expr) -> bool:
        """Whether it equals what is asked for."""
        if not letters(side) and letters(self.goal):
            return False
        if (
            self._ledger.kind is TaskKind.INTEGRATE
            or has(side, *STRUCTURES)
            or has(self.goal, *STRUCTURES)
        ):
            return bool(compare_sides(self._ledger, self.goal, side).holds)
        samples = self._ledger.samples
        is_general = self._ledger.kind is TaskKind.EVALUATE and samples.agree(side, self._whole)
        return (
            is_general
            or samples.agree(side, self.goal)
            or (
                bool(self._ledger.task and self._ledger.task.limits)
                and bool(compare_sides(self._ledger, self.goal, side).holds)
            )
        )

    def is_part(self, side: Expr) -> bool:
        """Whether it equals a part of the expression, or the derivative or integral of one."""
        if has(side, *STRUCTURES):
            value = value_at(side)
            return value is not None and any(value_at(part) == value for part in self._parts)
        samples, task = self._ledger.samples, self._ledger.task
        shapes = [samples.of(side)]
        if task and task.unknowns and letters(side) and task.kind is not TaskKind.SIMPLIFY:
            shapes.append(samples.of(derivative(side, task.unknowns[0])))
        return any(_is_alike(shape, samples.of(part)) for part in self._parts for shape in shapes)

    def follow(self, written: Condition, meant: Condition) -> bool:
        """Take note of a true link. Say whether it is a step of the way."""
        if render(written.left) == render(written.right):
            return False
        sides = [one for one in (written.left, written.right) if self._is_made_of_parts(one)]
        if self.is_whole(meant.right):
            self.latest = written.right
            self._rewritten |= bool(sides)
            self._named |= written.left != meant.left
            is_step = bool(sides) or self._named
        else:
            is_named = written.left != meant.left or has(written.left, *_CALCULUS)
            is_step = is_named or (bool(sides) and self.is_part(meant.left))
            self._pieces += is_step
        if is_step:
            self._learn(meant.right)
        return is_step

    def pass_through(self, side: Expr) -> bool:
        """Take note of a lone expression that equals the whole. Say whether it shows a step."""
        is_new = render(side) != render(self.latest)
        self.latest = side
        if is_new and self._is_made_of_parts(side):
            self._learn(side)
            return True
        return False

    def confirm(self) -> None:
        """Count a lone expression on the way as a rewriting, now that another has followed it."""
        self._rewritten = True

    def _learn(self, tree: Expr) -> None:
        for node in tree.walk():
            if node.args and len(self._parts) < _MOST_PARTS and not is_literal(node):
                self._parts.append(node)
            if node.value is not None:
                self._numbers.append(abs(real_value(node) or 0.0))
            elif has(node, Op.TUPLE) and node.op != Op.APPLY and (value := value_at(node)):
                self._numbers += [float(x) for x in abs(np.ravel(value)) for x in (x, x * x)]

    def _is_made_of_parts(self, side: Expr) -> bool:
        """Whether it is a calculation of this task, rather than any sum with the same result."""
        if not side.args or is_literal(side) or side.op == Op.APPLY:
            return False
        if letters(side) or side.value is None:
            return not all(
                node.name in self._ledger.definitions for node in side.walk() if not node.args
            )
        if any(render(side) == render(part) for part in self._parts if part.op == side.op):
            return True
        inner = side.args[0] if side.op == Op.ROOT else side
        for pieces in (
            operands(inner, Op.ADD, Op.SUB),
            operands(inner, Op.MUL, Op.DIV),
            side.numbers(),
        ):
            values = {abs(real_value(piece) or 0.0) for piece in pieces}
            met = sum(any(near(value, known) for known in self._numbers) for value in values)
            if met >= 2 and met * 3 >= len(values) * 2:
                return True
        return False


def _is_alike(first: Values, second: Values) -> bool:
    return alike(abs(first), abs(second))
