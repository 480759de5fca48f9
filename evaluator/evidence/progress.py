"""Progress: whether working that has no right answer yet is true so far."""

from evaluator.calculation.formula_file import asked_kinds
from evaluator.derivation import Derivation
from evaluator.derivation.linking import mental_steps
from evaluator.evidence.methods import MethodEvidence
from evaluator.evidence.quantities import QuantityEvidence
from evaluator.maths.sets import Mismatch
from evaluator.reading import Explicitness, Form, Op, Purpose, StepKind

_MOST_UNUSED = 16
# After more steps than this, a given that is still unused has more likely been overlooked.
_A_BEGINNING = 2
_LETTERS = {
    "area": ("S", "A"),
    "surface": ("S", "A"),
    "sum": ("S",),
    "volume": ("V",),
    "perimeter": ("P",),
}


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
    if work.false_links or (answer and answer.marked) or _marks_something(work):
        return False
    if answer and answer.unfinished and not work.algebra.task:
        return not faulty
    if work.algebra.task:
        return _is_task_unfinished(work, concluded)
    if _ends_with_an_equation(work):
        return True
    if _states_an_answer(work, concluded):
        return False
    results = [link.value for link in work.links if link.step and link.value is not None]
    if not results or quantities.answers.intersection(work.reached):
        return False
    if not concluded and len(results) <= _A_BEGINNING and methods.has_givens_to_go(work):
        return True
    return not faulty and _is_on_the_way(work, results, quantities, methods, concluded)


def _is_task_unfinished(work: Derivation, concluded: bool) -> bool:
    conclusion, lines, answer = work.algebra.conclusion, work.algebra.lines, work.reading.answer
    if conclusion is None:
        silent = not answer or answer.unfinished or _ends_with_an_equation(work)
        return silent and bool(lines or work.reading.steps or work.reading.pasted)
    if conclusion.marked or not (conclusion.true_so_far or conclusion.mismatch is None):
        return False
    is_undone = conclusion.mismatch is Mismatch.UNFINISHED or bool(answer and answer.unfinished)
    return is_undone or not concluded


def _ends_with_an_equation(work: Derivation) -> bool:
    """Whether it stops at an equation that is still to be solved, such as `2x = 14`."""
    key, step = work.setting.key, work.links[-1].step if work.links else None
    if step is None or step.kind is not StepKind.EQUATION:
        return False
    if key and key.alternatives[0].form in (Form.EQUATION, Form.EXPRESSION, Form.INTERVAL):
        return False
    sides = step.expression, step.result
    return any(side.value is None and side.op not in (Op.VAR, Op.APPLY) for side in sides)


def _states_an_answer(work: Derivation, concluded: bool) -> bool:
    """Whether words give a value as the answer. While writing, they may only label a step."""
    answer = work.reading.answer
    if answer is None or answer.explicitness is Explicitness.LAST:
        return False
    is_beginning = not concluded and len(work.reading.steps) <= _A_BEGINNING
    return (
        not is_beginning or answer.explicitness is Explicitness.STATED or _names_what_is_asked(work)
    )


def _marks_something(work: Derivation) -> bool:
    return any(Purpose.ANSWER in claim.purposes for claim in work.reading.claims)


def _names_what_is_asked(work: Derivation) -> bool:
    """Whether its last result is called what the question asks for: "31 seats", `V = 27π`."""
    answer, key = work.reading.answer, work.setting.key
    if answer is None:
        return False
    value, kinds = answer.value, asked_kinds(work.setting.givens.story)
    asked_unit = key.alternatives[0].unit if key else None
    last = next(
        (claim.sides[0].name for claim in reversed(work.reading.claims) if claim.relations), ""
    )
    is_named = any(last in _LETTERS[kind] for kind in kinds)
    has_its_unit = bool(kinds) and value.unit is not None and value.unit == asked_unit
    return value.noun in work.statement.asked_nouns or is_named or has_its_unit


def _is_on_the_way(
    work: Derivation,
    results: list[float],
    quantities: QuantityEvidence,
    methods: MethodEvidence,
    concluded: bool,
) -> bool:
    """Whether known methods pass through its results, or one more operation would give the key."""
    landmarks, givens = quantities.landmarks(), quantities.givens
    if all(value in landmarks or methods.is_on_the_way(value) for value in results):
        return not (concluded and _names_what_is_asked(work) and not work.statement.asked_nouns)
    is_known_otherwise = quantities.reached[True] or landmarks.mistaken(results[-1])
    if _names_what_is_asked(work) or (concluded and is_known_otherwise):
        return False
    # A share of an amount is often added to that amount, or taken from it.
    has_share = any(given.scales for given in givens.story.givens)
    others = [value for value, bit in givens.bits.items() if has_share or bit not in work.operated]
    if not concluded:
        others += (*results[-_MOST_UNUSED:-1], *givens.conversions)
    return any(
        results[-1] in step[1:]
        for right in quantities.answers
        for step in mental_steps(right, [results[-1], *others[:_MOST_UNUSED]])
    )
