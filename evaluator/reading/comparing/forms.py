"""Whether an answer of the right value is also in the form that the statement demands."""

from fractions import Fraction

from evaluator.maths.expressions import operands
from evaluator.maths.printing import render
from evaluator.maths.tree import Expr, Op
from evaluator.reading.answers.numbers import is_unworked
from evaluator.reading.model import Demands, Form, Statement, Value

_LARGEST_TRIAL_DIVISOR = 1000


def has_demanded_form(value: Value, expected: Value, statement: Statement) -> bool:
    """Tell whether the form is as demanded. A demand that the key does not meet is ignored."""
    if value.items and value.form is not Form.RATIO:
        return True
    return _meets(value, expected, statement) or not _meets(expected, expected, statement)


def _meets(value: Value, expected: Value, statement: Statement) -> bool:
    demands, ours, theirs = statement.demands, value.expression, expected.expression
    is_decimal = (value.notation, expected.notation) == ("decimal", "fraction")
    if demands.simplest and (is_decimal or not value.reduced):
        return False
    if ours is None or theirs is None or value.form is Form.EQUATION:
        return True
    if not demands.formula_allowed and _is_not_worked_out(ours, statement):
        return False
    return _has_shape(value, ours, expected, theirs, demands)


def _has_shape(value: Value, ours: Expr, expected: Value, theirs: Expr, demands: Demands) -> bool:
    """Tell whether it is factorised, expanded, simplified or spelt as demanded."""
    if demands.notation == "factored":
        is_prime = value.number is None or _is_prime_product(ours)
        return _factor_count(ours) >= _factor_count(theirs) and is_prime
    if demands.notation == "expanded" and not _is_expanded(ours):
        return False
    is_rewritten = demands.simplest or demands.notation == "expanded"
    is_formula = value.form is Form.EXPRESSION or value.notation == "formula"
    if is_rewritten and is_formula and expected.form is not Form.EQUATION:
        return _is_as_short(ours, theirs) and expected.notation in ("", "formula")
    return value.number is None or _has_notation(value, value.number, demands.notation)


def _is_not_worked_out(ours: Expr, statement: Statement) -> bool:
    """Tell whether it is the question copied, or still a sum where a sum is to be worked out."""
    is_sum_set = any(
        task.value is not None and task.division is None for task in statement.expressions
    )
    if (
        is_sum_set
        and ours.value is not None
        and not statement.demands.notation
        and is_unworked(ours)
    ):
        return True
    return any(_terms(ours) == _terms(task) for task in statement.expressions)


def _is_as_short(ours: Expr, theirs: Expr) -> bool:
    most_terms = max(len(operands(theirs, Op.ADD, Op.SUB)), 1 + (theirs.op is Op.MUL))
    return len(operands(ours, Op.ADD, Op.SUB)) <= most_terms and _size(ours) <= _size(theirs) + 1


def _terms(expression: Expr) -> tuple[str, list[str]]:
    """Give a key that is the same for `17 * 6` and `6 * 17`."""
    op = expression.op
    return op, sorted(
        map(render, operands(expression, op) if op in (Op.ADD, Op.MUL) else [expression])
    )


def _has_notation(value: Value, amount: Fraction, notation: str | None) -> bool:
    is_percent = value.unit is not None and value.unit.name == "%"
    if notation == "standard":
        digits = value.expression.numbers()[0].value if value.expression else None
        return (
            value.notation == "standard"
            and digits is not None
            and (1 <= digits < 10 or digits == abs(amount))
        )
    if notation == "percent":
        return is_percent or (value.notation in ("whole", "decimal") and abs(amount) >= 1)
    allowed = {
        "fraction": ("fraction", "mixed"),
        "improper": ("fraction",),
        "mixed": ("mixed",),
        "decimal": ("decimal", "whole", "recurring"),
    }.get(notation or "")
    return allowed is None or (value.notation in allowed and not is_percent)


def _size(expression: Expr) -> int:
    return sum(not node.args for node in expression.walk())


def _factor_count(expression: Expr) -> int:
    count = 0
    for factor in operands(expression, Op.MUL, Op.NEG):
        power = factor.args[1].value if factor.op == Op.POW else 1
        count += int(power or 1) if factor.value != 1 else 0
    return count


def _is_prime_product(expression: Expr) -> bool:
    bases = [
        factor.args[0] if factor.op == Op.POW else factor for factor in operands(expression, Op.MUL)
    ]
    return all(
        base.op == Op.NUM
        and base.value
        and all(
            base.value % divisor
            for divisor in range(2, min(int(base.value), _LARGEST_TRIAL_DIVISOR))
        )
        for base in bases
    )


def _is_expanded(expression: Expr) -> bool:
    return not any(
        arg.op in (Op.ADD, Op.SUB) and arg.variables()
        for node in expression.walk()
        if node.op in (Op.MUL, Op.POW, Op.NEG)
        for arg in node.args
    )
