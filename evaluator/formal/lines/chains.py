"""Judge the links of a chain of expressions that are meant to be equal."""

from collections.abc import Iterator

import numpy as np

from evaluator.formal.conditions import constraint_of
from evaluator.formal.lines.ledger import UNCHECKED, Judgement, LineLedger, false, follows
from evaluator.formal.model import Condition, Move, TaskKind
from evaluator.formal.names import function_of, spelled_out
from evaluator.maths.algebra import Agreement, Allowed, agreement, effort
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.calculus import derivative
from evaluator.maths.evaluation import real_value, value_at
from evaluator.maths.expressions import (
    branch,
    has,
    is_literal,
    letters,
    rewrite,
    size,
    substitute,
    variable,
)
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation
from evaluator.tuning.formal import ROUGHLY_EQUAL

CONSTANTS = frozenset({"C", "c", "k", "K", "const", "C1", "C2"})
"""The names of a constant of integration."""

_STAND_INS = {"u": Op.SIN, "v": Op.ARCTAN, "g": Op.COS}


def compare_sides(ledger: LineLedger, left: Expr, right: Expr) -> Agreement:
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
    return is_endless and abs(first - second) < (
        step if is_literal(written) else ROUGHLY_EQUAL * abs(first)
    )


def judge_identity(ledger: LineLedger, link: Condition) -> Judgement:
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


def judge_rule(ledger: LineLedger, link: Condition) -> Judgement | None:
    """Judge a rule of differentiating, such as `(uv)' = u'v + uv'`, by trying it on functions."""
    names = {node.name for side in link[::2] for node in side.walk() if node.op == Op.VAR}
    unknown = {name.rstrip("'") for name in names} & _STAND_INS.keys() - ledger.definitions.keys()
    if not unknown or not any("'" in name for name in names) or not link.left.args:
        return None
    letter = _variable_of_integration(ledger)
    trials = {
        name: function_of(branch(_STAND_INS[name], variable(letter)), letter) for name in unknown
    }

    def tried(node: Expr) -> Expr | None:
        if node.op == Op.DERIVATIVE:
            return derivative(spelled_out(node.args[0], trials), letter)
        return spelled_out(node, trials) if node.op == Op.VAR else None

    is_true = ledger.samples.agree(rewrite(link.left, tried), rewrite(link.right, tried))
    return follows(Move.FORMULA, is_work=False) if is_true else UNCHECKED


def _is_one_step_of_calculus(ledger: LineLedger, left: Expr, right: Expr) -> bool:
    """Whether the equals sign stands for "gives", as in `x³ = 3x²`."""
    name = _variable_of_integration(ledger)
    if ledger.kind is TaskKind.INTEGRATE:
        left, right = right, left
    return ledger.samples.agree(derivative(left, name), right)


def _allowed(ledger: LineLedger) -> Allowed | None:
    """Keep to the values that the statement allows. In a story, letters are amounts."""
    if ledger.task is None:
        return lambda columns: np.logical_and.reduce([values > 0 for values in columns.values()])
    limits = [constraint_of(limit) for limit in ledger.task.limits]
    if not limits:
        return None
    return lambda columns: np.logical_and.reduce(
        [one.holds(columns) | bool(letters(one.difference) - columns.keys()) for one in limits]
    )


def _readings(ledger: LineLedger, left: Expr, right: Expr) -> Iterator[tuple[Expr, Expr]]:
    names = letters(left) | letters(right)
    is_integral = has(left, Op.INTEGRAL) or has(right, Op.INTEGRAL)
    if is_integral or (ledger.kind is TaskKind.INTEGRATE and names & CONSTANTS):
        letter = _variable_of_integration(ledger, left, right)
        if not is_integral:
            left, right = (substitute(side, ledger.meanings) for side in (left, right))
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


def _variable_of_integration(ledger: LineLedger, *sides: Expr) -> str:
    named = [n.args[1].name for side in sides for n in side.walk() if n.op == Op.INTEGRAL]
    return named[0] if named else ledger.task.unknowns[0] if ledger.task else "x"
