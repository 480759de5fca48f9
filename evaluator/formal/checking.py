"""Check one solution: its lines, its conclusion, and whether the first prove the second."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from evaluator.formal.conclusions.comparing import conclude
from evaluator.formal.conclusions.ending import Ending
from evaluator.formal.lines.checker import Checker
from evaluator.formal.lines.ledger import LineLedger
from evaluator.formal.lines.samples import OutOfWork
from evaluator.formal.lines.ways import shows_the_way
from evaluator.formal.model import (
    CheckedAlgebra,
    Conclusion,
    Condition,
    Line,
    LineStanding,
    Move,
    Task,
    TaskKind,
)
from evaluator.formal.names import in_the_tasks_letters
from evaluator.formal.task.tasks import solved_task
from evaluator.maths.algebra import equivalent
from evaluator.maths.expressions import is_literal
from evaluator.maths.sets import Mismatch, Tuples
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Key, Reading, Relation, Statement

MAX_CLAIMS = 80
"""The most claims of one solution that are checked. A longer one is never proven."""

_FORM_ALONE = (None, Mismatch.UNFINISHED, Mismatch.NO_CONSTANT)


def read_task(statement: Statement, key: Key | None = None) -> Task | None:
    """Read and solve a formal statement. None for any other, and if the key disagrees."""
    task = solved_task(statement.text)
    return task if task is None or key is None else _held_against(statement.text, key)


def key_agrees(task: Task, key: Key) -> bool | None:
    """Whether the key is the task's own answer. None if they cannot be compared."""
    conclusion = conclude(task, Ending.of(key.text, key.claims, key.unread, is_key=True))
    if conclusion is None or not key.whole:
        return None
    if conclusion.mismatch is Mismatch.UNFINISHED and isinstance(task.answer, Tuples):
        return None
    if conclusion.mismatch is Mismatch.NO_PERIOD:
        return None  # The teacher may want only the principal values.
    if conclusion.mismatch in _FORM_ALONE:
        return True
    return False if conclusion.certain else None


def check_work(statement: Statement, key: Key | None, reading: Reading) -> CheckedAlgebra:
    """Judge a solution's algebra. Without a task, only its lines with letters are judged."""
    task = read_task(statement, key)
    if task is None and not any(map(_has_letters, reading.claims)):
        return CheckedAlgebra(None)
    if task:
        reading = replace(reading, claims=in_the_tasks_letters(reading.claims, task.unknowns))
    ledger = LineLedger(statement, task, reading)
    checker = Checker(ledger)
    is_complete = len(reading.claims) <= MAX_CLAIMS
    try:
        checker.check(reading.claims[:MAX_CLAIMS])
    except OutOfWork:
        is_complete = False
    if task is None:
        return CheckedAlgebra(None, tuple(ledger.lines))
    conclusion = conclude(task, Ending.of(reading.text, reading.claims, reading.unread))
    lines = _with_the_wrong_start(task, ledger.lines, conclusion, reading.claims)
    is_sound = is_complete and not _has_unread_work(reading) and not any(map(_is_a_gap, lines))
    has_work = checker.trail.leads_to_the_goal if checker.trail else shows_the_way(task, ledger)
    if conclusion and conclusion.mismatch:
        conclusion = _in_the_light_of(conclusion, lines, checker)
    is_right = conclusion is None or (conclusion.mismatch is None and conclusion.certain)
    return CheckedAlgebra(task, tuple(lines), conclusion, is_sound and has_work and is_right)


@lru_cache(maxsize=512)
def _held_against(statement: str, key: Key) -> Task | None:
    task = solved_task(statement)
    if task is None or task.answer is None:
        return task
    agrees = key_agrees(task, key)
    if agrees is None:
        return replace(task, answer=None) if key.whole else task
    conclusion = conclude(task, Ending.of(key.text, key.claims, key.unread, is_key=True))
    if agrees and conclusion and conclusion.mismatch and isinstance(conclusion.found, Expr):
        return replace(task, lenient=True)
    return task if agrees else None


def _has_letters(claim: Claim) -> bool:
    return bool(claim.relations) and any(side.variables() for side in claim.sides)


def _has_unread_work(reading: Reading) -> bool:
    """Whether mathematics was left unread, other than the sign of a remark such as "base < 1"."""
    return any(reading.text[start:end].strip("<>≤≥=+-: ") for start, end in reading.unread)


def _is_a_gap(line: Line) -> bool:
    return line.standing is not LineStanding.FOLLOWS and line.move is not Move.ASIDE


def _in_the_light_of(conclusion: Conclusion, lines: list[Line], checker: Checker) -> Conclusion:
    """Tell work that has only stopped short from a wrong answer."""
    if any(line.standing is LineStanding.FALSE for line in lines):
        return replace(conclusion, true_so_far=False)
    found, trail = conclusion.found, checker.trail
    if isinstance(found, Expr) and conclusion.mismatch is Mismatch.DIFFERENT and lines:
        is_reached = lines[-1].standing is LineStanding.FOLLOWS and lines[-1].written.right is found
        is_named = lines[-1].move is not Move.ARITHMETIC or (
            trail is not None and _is_a_part(checker, found)
        )
        if is_reached and is_named and not conclusion.marked:
            return replace(conclusion, mismatch=Mismatch.UNFINISHED, true_so_far=True)
    return replace(
        conclusion, true_so_far=conclusion.true_so_far and not any(map(_is_a_gap, lines))
    )


def _is_a_part(checker: Checker, found: Expr) -> bool:
    try:
        return checker.trail is not None and checker.trail.is_part(found)
    except OutOfWork:
        return False


def _with_the_wrong_start(
    task: Task, lines: list[Line], conclusion: Conclusion | None, claims: Sequence[Claim]
) -> list[Line]:
    """Blame the expression from which a wrong result rightly follows, if nothing else is false."""
    if (
        conclusion is None
        or conclusion.mismatch is not Mismatch.DIFFERENT
        or not conclusion.certain
    ):
        return lines
    found = conclusion.found
    is_rewritten = task.kind in (
        TaskKind.EVALUATE,
        TaskKind.SIMPLIFY,
        TaskKind.EXPAND,
        TaskKind.FACTORISE,
    )
    if not is_rewritten or not isinstance(found, Expr) or task.subject is None:
        return lines
    if any(line.standing is LineStanding.FALSE for line in lines):
        return lines
    if any(equivalent(part, found) for part in list(task.subject.walk())[:30] if part.args):
        return lines
    for claim in claims[-4:]:
        start = claim.sides[0]
        is_working = (
            start.args and not is_literal(start) and start.op != Op.APPLY and start is not found
        )
        if is_working and equivalent(start, found):
            written = Condition(task.subject, Relation.EQUAL, start)
            blamed = Line(
                start.span, claim, written, LineStanding.FALSE, witness=conclusion.witness
            )
            return _inserted(lines, blamed)
    return lines


def _inserted(lines: list[Line], new: Line) -> list[Line]:
    """Put a line in its place. Those after it are no longer grounded."""
    place = next((at for at, line in enumerate(lines) if line.span[0] >= new.span[0]), len(lines))
    later = [replace(line, grounded=False, sources=()) for line in lines[place:]]
    return [*lines[:place], new, *(line for line in later if line.span != new.span)]
