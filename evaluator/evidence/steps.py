"""Steps: whether each calculation is true, and whether the answer comes out of them."""

from collections.abc import Container, Iterator

from evaluator.evidence.finding import Finding, Indicator
from evaluator.evidence.tracing import Givens, Move
from evaluator.evidence.work import GUESSABLE, ReadSolution
from evaluator.reading.model import Form

_SPOKEN = 0.5


def step_findings(work: ReadSolution, givens: Givens, good: Container[float]) -> Iterator[Finding]:
    """`good` holds the values that correct solutions reach, which need no tracing."""
    moves, route = work.trace.moves, work.route
    if false := [move for move in moves if move.false]:
        # One false line among many true ones is often a slip of the pen, or of our reading.
        checked = sum(move.step is not None and move.step.holds is not None for move in moves)
        yield Finding(
            Indicator.FALSE_STEP,
            sum(_clarity(move, work) for move in false) / checked,
            false[0].span,
        )
    if misleading := next((move for move in false if _misleads(move, work, good)), None):
        yield Finding(Indicator.MISLEADING_STEP, _clarity(misleading, work), misleading.span)

    operands = (operand for move in route for operand in move.operands)
    untraced = next((o for o in operands if not o.traced and o.value not in good), None)
    if untraced and givens.bits:
        yield Finding(Indicator.UNTRACED, 1, untraced.span)

    if source := derivation(work) or _ground(work, givens):
        yield Finding(Indicator.DERIVED, 1, source.span)


def _ground(work: ReadSolution, givens: Givens) -> Move | None:
    """The product or quotient of every given behind a yes or a no: "no, 7 × 13 = 91"."""
    answer, moves = work.reading.answer, work.trace.moves
    if not answer or answer.value.form is not Form.YES_NO or any(move.false for move in moves):
        return None
    for move in moves:
        if move.step and move.step.holds and move.formula and move.formula.op in ("*", "/"):
            values = {operand.value for operand in move.operands} | set(move.parts)
            if givens.bits and values >= givens.bits.keys() and 1 not in values:
                return move
    return None


def derivation(work: ReadSolution) -> Move | None:
    """The true calculation that gives the answer."""
    if work.number is not None:
        return next((move for move in work.route if _derives(move, work)), None)
    answer = work.reading.answer
    if not answer or answer.value.form in GUESSABLE:
        return None
    # Roots, an interval or an expression: the last step that could be checked stands for it.
    checked = [move for move in work.trace.moves if move.step and move.step.holds is not None]
    return checked[-1] if checked and not checked[-1].false else None


def _clarity(move: Move, work: ReadSolution) -> float:
    """Arithmetic said in words is more easily misread than an equation."""
    return 1 if "=" in work.reading.text[slice(*move.span)] else _SPOKEN


def _misleads(move: Move, work: ReadSolution, good: Container[float]) -> bool:
    """Whether a false step is left standing: neither done again, nor reached in a true way."""
    if move.value is None or move.value == work.number:
        return True
    true = [each for each in work.trace.moves if each.step and each.step.holds]
    if move.value in good:
        return not any(each.value == move.value for each in true)
    operands = [operand.value for operand in move.operands]
    return not any([operand.value for operand in each.operands] == operands for each in true)


def _derives(move: Move, work: ReadSolution) -> bool:
    """A true calculation, and not the answer written once more: `120 * 1 = 120`, `x = 7`."""
    is_circular = any(operand.value == move.value for operand in move.operands)
    if move.false or (is_circular and move.value in work.trace.reached):
        return False
    if move.step is None:
        return len(move.operands) > 2
    if len(move.operands) > 1:
        return True
    only_names = move.step.expression.op == "var" and len(work.reading.steps) == 1
    return move.step.holds is True and not only_names
