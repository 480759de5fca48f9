"""Find the first mistake in work on a formal task, whose true answer is known."""

from collections.abc import Iterator

from evaluator.diagnosis.faulty_rules import Where
from evaluator.diagnosis.likeness import Fit
from evaluator.diagnosis.lines import MISMATCHES, REWRITING, WrongLine, by_replay, rewriting
from evaluator.diagnosis.names import Diagnosis, FirstMistake, only
from evaluator.diagnosis.patterns import node
from evaluator.diagnosis.plans import WrongWork
from evaluator.diagnosis.quoting import whole_step
from evaluator.diagnosis.replay import FalseLink, replayed
from evaluator.formal import Standing, Task
from evaluator.maths.expressions import is_literal, variable
from evaluator.maths.tree import Expr, Op

_MOST_REPLAYED = 4


def replayed_before(wrong: WrongWork, task: Task, end: int) -> FirstMistake | None:
    """Find an unchecked line before `end` that a faulty rule gives exactly.

    The line tester leaves alone what may be a case or a side calculation. Once the solution is
    known to be wrong, a line that is just what a known mistake makes of the task is no such thing.
    """
    found = sorted(_replayed_lines(wrong, task, end), key=lambda each: each.span)
    return found[0] if found else None


def in_the_conclusion(wrong: WrongWork, task: Task) -> FirstMistake | None:
    """Point at a wrong conclusion, or at the line where it first stands."""
    work = wrong.work
    conclusion = work.algebra.conclusion
    if conclusion is None or conclusion.mismatch is None:
        return None
    name = MISMATCHES.get(conclusion.mismatch) or _from_the_answer_alone(wrong, task)
    return FirstMistake(conclusion.span, name)


def _replayed_lines(wrong: WrongWork, task: Task, end: int) -> Iterator[FirstMistake]:
    work = wrong.work
    unchecked = [
        line
        for line in work.algebra.lines
        if line.standing is Standing.UNCHECKED and not line.move and line.span[1] <= end
    ]
    for line in unchecked[:_MOST_REPLAYED]:
        if line.claim.whole and (names := by_replay(WrongLine(line, wrong))):
            yield FirstMistake(whole_step(work.reading, line.span, at_its_end=True), only(names))
    if task.kind in REWRITING and task.subject:
        claims = [c for c in work.reading.claims if c.whole and c.sides[0].span[1] <= end]
        openings = [c.sides[0] for c in claims if c.sides[0].args and not is_literal(c.sides[0])]
        for side in openings[:_MOST_REPLAYED]:
            if names := replayed([rewriting(task.subject, side, task)], Fit.EXACT):
                yield FirstMistake(
                    whole_step(work.reading, side.span, at_its_end=False), only(names)
                )


def _from_the_answer_alone(wrong: WrongWork, task: Task) -> Diagnosis | None:
    """Replay the task itself, to see which one mistake leads straight to the pupil's answer."""
    answer = wrong.work.reading.answer
    found = answer.value.expression if answer else None
    if found is None:
        return None
    if task.kind in REWRITING and task.subject:
        return only(replayed([rewriting(task.subject, found, task)], Fit.EXACT))
    return only(replayed(_solving(task, found), Fit.ROOTS))


def _solving(task: Task, root: Expr) -> Iterator[FalseLink]:
    if len(task.unknowns) == len(task.conditions) == 1:
        written = node(Op.TUPLE, variable(task.unknowns[0]), root)
        yield FalseLink(node(Op.TUPLE, *task.conditions[0][::2]), written, Where.EQUATIONS)
