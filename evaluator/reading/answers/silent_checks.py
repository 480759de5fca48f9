"""Find the closing steps that check an answer without saying so."""

from collections import Counter
from fractions import Fraction

from evaluator.maths.expressions import evaluate
from evaluator.maths.tree import Op
from evaluator.reading.model import Statement, Step

_CHECK_REACH = 20
"""Characters. A step with a sentence of its own is more than a check."""


def count_substitutions(steps: list[Step], statement: Statement | None) -> int:
    """Count the closing steps that put the root back into the statement's equation, unannounced."""
    if statement is None or len(statement.equations) != 1:
        return 0
    for count, step in enumerate(reversed(steps)):
        if step.expression.op == Op.VAR and step.result.value is not None:
            root = {step.expression.name: step.result.value}
            sides = [evaluate(side, root) for side in statement.equations[0]]
            is_check = steps[-1].result.value in sides and not steps[-1].expression.variables()
            uses_root = any(
                one.value == abs(step.result.value)
                for later in steps[len(steps) - count :]
                for one in later.expression.numbers()
            )
            return count if is_check and uses_root else 0
    return 0


def ends_with_check(steps: list[Step], given: list[Fraction]) -> bool:
    """Tell whether the last step puts the answer back: `43 + 5 = 48` after `48 - 5 = 43`."""
    if len(steps) < 2:
        return False
    before, last = steps[-2:]
    if last.span[0] - before.span[1] > _CHECK_REACH:
        return False
    used, reused = ([one.value for one in step.expression.numbers()] for step in (before, last))
    if before.result.value not in reused or last.result.value == before.result.value:
        return False
    if before.expression.op == Op.VAR:
        solved = [step.result.value for step in steps[:-2] if step.expression.variables()]
        return last.result.value in given and (not solved or last.result.value in solved)
    return Counter([*used, before.result.value]) == Counter([*reused, last.result.value])
