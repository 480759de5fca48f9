"""Whether an answer of the right value is also in the form that the statement demands."""

from fractions import Fraction

from evaluator.maths.expressions import operands
from evaluator.maths.printing import render
from evaluator.maths.tree import Expr, Op
from evaluator.reading.model import Form, Statement, Value

_LARGEST_TRIAL_DIVISOR = 1000


def has_demanded_form(value: Value, expected: Value, statement: Statement) -> bool:
    """A demand that the key itself does not meet is taken to be misread, and is not enforced."""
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
    if not demands.formula_allowed and any(
        _terms(ours) == _terms(task) for task in statement.expressions
    ):
        return False  # The question, copied.
    if demands.notation == "factored":
        return _factor_count(ours) >= _factor_count(theirs) and (
            value.number is None or _is_prime_product(ours)
        )
    if demands.notation == "expanded" and not _is_expanded(ours):
        return False
    if (
        (demands.simplest or demands.notation == "expanded")
        and expected.form is not Form.EQUATION
        and (value.form is Form.EXPRESSION or value.notation == "formula")
    ):
        return (
            len(operands(ours, Op.ADD, Op.SUB))
            <= max(len(operands(theirs, Op.ADD, Op.SUB)), 1 + (theirs.op == Op.MUL))
            and _size(ours) <= _size(theirs) + 1
            and (expected.notation in ("", "formula"))
        )
    return value.number is None or _has_notation(value, value.number, demands.notation)


def _terms(expression: Expr) -> tuple[str, list[str]]:
    """The same for `17 * 6` and `6 * 17`."""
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
