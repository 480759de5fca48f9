"""Compare expressions, equations, antiderivatives and families of angles."""

from evaluator.maths import algebra
from evaluator.maths.expressions import (
    branch,
    has,
    in_radians,
    signed_terms,
    signed_total,
    substitute,
    variable,
)
from evaluator.maths.sets import same_families
from evaluator.maths.tree import Expr, Op
from evaluator.reading.answers.values import flattened, is_periodic
from evaluator.reading.model import Form, Statement, Value

_CONSTANTS = frozenset({"C", "c", "K", "k", "C1", "c1"})


def has_family(value: Value) -> bool:
    return any(is_periodic(item.expression) for item in flattened([value]))


def same_angles(value: Value, expected: Value) -> bool | None:
    """Compare unions of periodic families as sets, whatever their letters."""
    ours, theirs = ([_angle(item) for item in flattened([one])] for one in (value, expected))
    if not all(ours) or not all(theirs):
        return None
    return same_families([one for one in ours if one], [one for one in theirs if one])


def same_range(ours: Expr | None, theirs: Expr | None) -> bool | None:
    """Compare two intervals whose ends have letters. Periodic ones may be shifted by a period."""
    if ours is None or theirs is None or not ours.op is theirs.op is Op.INTERVAL:
        return None
    if not all(map(is_periodic, (*ours.args, *theirs.args))):
        is_same = all(map(algebra.equivalent, ours.args, theirs.args))
        return ours.closed == theirs.closed if is_same else None
    ours, theirs = in_radians(ours), in_radians(theirs)
    outcomes = {
        same_families(ours.args[:1], theirs.args[:1]),
        algebra.equivalent(branch(Op.SUB, *ours.args), branch(Op.SUB, *theirs.args)),
    }
    return None if None in outcomes else outcomes == {True} and ours.closed == theirs.closed


def same_formula(value: Value, expected: Value, statement: Statement | None) -> bool | None:
    """Compare two expressions or equations. `y = 2x + 1` and `2x + 1` are one answer."""
    if value.expression is None or expected.expression is None:
        return False
    if _is_inequality(value) or _is_inequality(expected):
        is_same = value.notation == expected.notation
        return (is_same and algebra.equivalent(value.expression, expected.expression)) or None
    ours, theirs = _formula(value), _formula(expected)
    given = statement.variables if statement else frozenset()
    if ours and theirs and (_without_constant(ours, given) or _without_constant(theirs, given)):
        return _same_antiderivative(ours, theirs, given)
    if value.form is expected.form is Form.EQUATION and not _differ_in_name(value, expected):
        return algebra.same_equation(value.expression, expected.expression)
    return _same_expression(ours, theirs) if ours and theirs else False


def _angle(value: Value) -> Expr | None:
    """Give an angle or a family of them in radians; `30 + 360n` is in degrees."""
    formula = value.expression
    if formula is None or value.form not in (Form.NUMBER, Form.EXPRESSION):
        return None
    if formula.variables() and not is_periodic(formula):
        return None
    if has(formula, Op.PI) or any(node.unit for node in formula.walk()) or not formula.variables():
        return in_radians(formula)
    return branch(Op.DEGREES, formula)


def _is_inequality(value: Value) -> bool:
    return value.form is Form.EQUATION and bool(value.notation)


def _formula(value: Value) -> Expr | None:
    """Give the expression itself, or the right side of an equation that is solved for a letter."""
    if value.form is not Form.EQUATION or value.expression is None:
        return value.expression
    subject, formula = value.expression.args
    is_solved = subject.op is Op.VAR and subject.name not in formula.variables()
    return formula if is_solved or subject.op in (Op.DERIVATIVE, Op.INTEGRAL) else None


def _differ_in_name(value: Value, expected: Value) -> bool:
    """Tell whether they give formulas in the same letters under two names: `y' =` and `k =`."""
    ours, theirs = _formula(value), _formula(expected)
    return (
        ours is not None and theirs is not None and ours.variables() == theirs.variables() != set()
    )


def _without_constant(formula: Expr, given: frozenset[str]) -> Expr | None:
    """Take the `+ C` off an antiderivative. None if it has none."""
    terms = signed_terms(formula)
    constants = [term for _, term in terms if term.op is Op.VAR and term.name in _CONSTANTS]
    if len(constants) != 1 or constants[0].name.lower() in given:
        return None
    rest = signed_total(term for term in terms if term[1] is not constants[0])
    names = rest.variables()
    return rest if len(names) == 1 and names.isdisjoint(_CONSTANTS | set("ab")) else None


def _same_antiderivative(ours: Expr, theirs: Expr, given: frozenset[str]) -> bool | None:
    our_part, their_part = _without_constant(ours, given), _without_constant(theirs, given)
    if our_part is None:
        return False
    is_same = algebra.same_up_to_constant(our_part, their_part or theirs)
    # With no constant in the key, only the teacher knows whether one is wanted.
    return None if is_same and their_part is None else is_same


def _same_expression(ours: Expr, theirs: Expr) -> bool | None:
    """Compare two expressions. One that is right in another letter is left to the teacher."""
    equal = algebra.equivalent(ours, theirs)
    if equal is False and len(ours.variables()) == len(theirs.variables()) == 1:
        renamed = substitute(ours, {min(ours.variables()): variable(min(theirs.variables()))})
        return None if algebra.equivalent(renamed, theirs) else False
    return equal
