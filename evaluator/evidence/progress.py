"""Progress: whether working that has no right answer yet is true so far."""

from evaluator.calculation.chance import outcomes
from evaluator.derivation import Derivation
from evaluator.derivation.linking import mental_steps
from evaluator.evidence.methods import MethodEvidence
from evaluator.evidence.quantities import QuantityEvidence
from evaluator.formal import Standing
from evaluator.maths.sets import Mismatch
from evaluator.reading import Explicitness, Form, Op, StepKind

_MOST_UNUSED = 8
# With so many givens still to come, the key cannot show whether a step is on the way.
_TOO_MANY_TO_TELL = 3


def is_unfinished(
    work: Derivation,
    quantities: QuantityEvidence,
    methods: MethodEvidence,
    *,
    concluded: bool,
    faulty: bool,
) -> bool:
    """Whether the pupil should be told to go on.

    Work that is `concluded` is unfinished only if it reaches no answer at all. `faulty` says that
    it calculates with a number that is not needed, or that comes from nowhere.
    """
    answer = work.reading.answer
    if work.false_links or (answer and answer.marked):
        return False
    if answer and answer.unfinished and not work.algebra.task:
        return not faulty
    if work.algebra.task:
        return _is_task_unfinished(work, concluded)
    if _ends_with_an_equation(work):
        return True
    if faulty or (answer and answer.explicitness is not Explicitness.LAST):
        return False
    return _is_on_the_way(work, quantities, methods, concluded)


def _is_task_unfinished(work: Derivation, concluded: bool) -> bool:
    conclusion, lines = work.algebra.conclusion, work.algebra.lines
    if conclusion is None:
        answer = work.reading.answer
        silent = not answer or answer.unfinished or _ends_with_an_equation(work)
        return silent and any(line.standing is Standing.FOLLOWS for line in lines)
    if conclusion.marked or not conclusion.true_so_far:
        return False
    return not concluded or conclusion.mismatch is Mismatch.UNFINISHED


def _ends_with_an_equation(work: Derivation) -> bool:
    """Whether it stops at an equation that is still to be solved, such as `2x = 14`."""
    key, step = work.setting.key, work.links[-1].step if work.links else None
    if step is None or step.kind is not StepKind.EQUATION:
        return False
    if key and key.alternatives[0].form in (Form.EQUATION, Form.EXPRESSION, Form.INTERVAL):
        return False
    sides = step.expression, step.result
    return any(side.value is None and side.op not in (Op.VAR, Op.APPLY) for side in sides)


def _is_on_the_way(
    work: Derivation, quantities: QuantityEvidence, methods: MethodEvidence, concluded: bool
) -> bool:
    results = [link.value for link in work.links if link.step and link.value is not None]
    if not results or quantities.answers.intersection(work.reached):
        return False
    landmarks = quantities.landmarks()
    if all(value in landmarks or methods.is_on_the_way(value) for value in results):
        return True
    answer = work.reading.answer
    if landmarks.mistaken(results[-1]) or (
        answer and answer.value.noun in work.statement.asked_nouns
    ):
        return False
    if concluded and quantities.reached[True]:
        return False
    return _could_reach_the_key(work, results, quantities, concluded)


def _could_reach_the_key(
    work: Derivation, results: list[float], quantities: QuantityEvidence, concluded: bool
) -> bool:
    """Whether one more operation would give the key, or two if the pupil is still writing."""
    givens, last = quantities.givens, results[-1]
    unused = [value for value, bit in givens.bits.items() if bit not in work.operated]
    starts, others = [last], unused[:_MOST_UNUSED]
    if not concluded:
        if len(unused) >= _TOO_MANY_TO_TELL and not quantities.reached[True]:
            return True
        forms = [value for value, bits in givens.forms.items() if bits not in work.operated]
        others = [*forms[:_MOST_UNUSED], *results[-_MOST_UNUSED:-1], *givens.conversions]
        starts += (round(value, 6) for other in unused for value in outcomes(last, other))
        others += (
            round(value, 6) for a in unused for b in unused if a < b for value in outcomes(a, b)
        )
    return any(
        start in step[1:]
        for right in quantities.answers
        for start in starts
        for step in mental_steps(right, [start, *others])
    )
