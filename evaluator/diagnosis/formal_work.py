"""Find the first mistake in work on a formal task, where the line tester has called no line false.

The tester leaves alone whatever may be a case or a side calculation. Once a solution is known to
be wrong, a line that a known mistake gives exactly, or that no true solution meets, is neither.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from evaluator.derivation import Derivation
from evaluator.diagnosis.faulty_rules import Where
from evaluator.diagnosis.likeness import Fit
from evaluator.diagnosis.lines import (
    REWRITING,
    STRICT,
    WrongLine,
    by_replay,
    name_of_line,
    rewriting,
)
from evaluator.diagnosis.names import Diagnosis, FirstMistake, only
from evaluator.diagnosis.patterns import node
from evaluator.diagnosis.plans import WrongWork
from evaluator.diagnosis.quoting import whole_step
from evaluator.diagnosis.replay import FalseLink, between_expressions, replayed
from evaluator.diagnosis.truth import lost_points, name_of_mismatch, true_points
from evaluator.formal import Line, LineStanding, Move, Task, TaskKind
from evaluator.formal.conditions import ORDERS
from evaluator.maths.algebra import equivalent
from evaluator.maths.expressions import has, is_literal, letters, size, variable
from evaluator.maths.sets import Reals
from evaluator.maths.tree import Expr, Op
from evaluator.model import Span
from evaluator.reading import Purpose, Reading

_MOST_REPLAYED = 3
_MOST_LINES = 20
_SMALLEST_PART = 5


def in_an_unchecked_line(wrong: WrongWork, end: int) -> FirstMistake | None:
    """Find the first line before `end` that is shown to be wrong after all."""
    task = wrong.work.algebra.task
    found = [next(_unchecked_lines(wrong, end), None)]
    if task and task.kind in REWRITING:
        found.append(next(_openings(wrong, task, end), None))
    return min(filter(None, found), key=lambda each: each.span, default=None)


def in_the_conclusion(wrong: WrongWork, task: Task) -> FirstMistake | None:
    """Point at a wrong conclusion or, if it lacks something, at the line where that was lost."""
    work = wrong.work
    conclusion = work.algebra.conclusion
    if conclusion is None or conclusion.mismatch is None:
        return None
    name = name_of_mismatch(work.algebra)
    if name in (Diagnosis.LOST_SOLUTION, Diagnosis.MISSING_CONSTANT):
        if isinstance(conclusion.found, Expr):
            return FirstMistake(_first_written(work, conclusion.found) or conclusion.span, name)
        if line := _where_it_was_lost(wrong):
            span = whole_step(work.reading, line.span, at_its_end=False)
            return FirstMistake(span, only(by_replay(WrongLine(line, wrong))) or name)
    if name is Diagnosis.ENDPOINT and (line := _where_an_end_went_wrong(wrong, task)):
        return FirstMistake(whole_step(work.reading, line.span, at_its_end=False), name)
    return FirstMistake(conclusion.span, name or _from_the_answer_alone(wrong, task))


def _unchecked_lines(wrong: WrongWork, end: int) -> Iterator[FirstMistake]:
    work = wrong.work
    points = true_points(work.algebra.task)
    unchecked = [line for line in work.algebra.lines if _is_open(line) and line.span[1] <= end]
    for line in unchecked[:_MOST_REPLAYED]:
        suspect = WrongLine(line, wrong)
        met = suspect.satisfied(points)
        if wrong.book.accepts_line(line) or (met and any(met)):
            continue
        is_untrue = (
            met is not None and line.claim.whole and not line.claim.purposes - {Purpose.ANSWER}
        )
        is_plain = line.claim.whole and work.algebra.task is not None
        if is_untrue or by_replay(suspect, Fit.SCALED if is_plain else Fit.EXACT):
            span = whole_step(work.reading, line.span, at_its_end=True)
            yield FirstMistake(span, name_of_line(suspect))


def _is_open(line: Line) -> bool:
    is_unchecked = line.standing is LineStanding.UNCHECKED and line.move in (None, Move.SET_UP)
    # Beside an inequality, the roots of its boundary are set aside unless they are found to follow.
    is_unchecked |= line.move is Move.ASIDE and has(line.written.right, Op.PLUS_MINUS)
    return is_unchecked and bool(line.claim.relations) and not line.claim.other_sides


def _openings(wrong: WrongWork, task: Task, end: int) -> Iterator[FirstMistake]:
    """Replay the task's expression, to see if a chain begins with a faulty rewriting of it."""
    reading, subject = wrong.work.reading, task.subject
    if subject is None:
        return
    sides = (claim.sides[0] for claim in reading.claims if claim.whole)
    parts = [part for part in subject.walk() if part.args][:_MOST_LINES]
    openings = (
        side for side in sides if side.span[1] <= end and side.args and not is_literal(side)
    )
    for side in islice(openings, _MOST_REPLAYED):
        if any(equivalent(side, part) for part in parts):
            continue
        names = replayed(rewriting(subject, side, task), Fit.EXACT)
        if names := names or _from_a_part(side, parts[1:]):
            yield FirstMistake(_alone(reading, side), only(names))


def _from_a_part(side: Expr, parts: Sequence[Expr]) -> Collection[Diagnosis]:
    """Replay the larger parts of an expression. A mere change of sign would fit too often."""
    large = [part for part in parts if size(part) >= _SMALLEST_PART][:_MOST_REPLAYED]
    found = replayed((between_expressions(part, side) for part in large), Fit.EXACT)
    return set(found) - {Diagnosis.SIGN, Diagnosis.MISCOPIED}


def _alone(reading: Reading, side: Expr) -> Span:
    """Quote the expression that opens a chain, since what follows it is truly worked."""
    start, end = whole_step(reading, side.span, at_its_end=False)
    sign = reading.text.find("=", side.span[1], end)
    return start, start + len(reading.text[start : sign if sign >= 0 else end].rstrip())


def _where_it_was_lost(wrong: WrongWork) -> Line | None:
    """Find the line after the last one that a lost solution still meets."""
    algebra = wrong.work.algebra
    lost, found = lost_points(algebra), None
    for line in algebra.lines[:_MOST_LINES]:
        is_aside = line.move in (Move.DOMAIN, Move.ASIDE)
        if not is_aside and (met := WrongLine(line, wrong).satisfied(lost)):
            found = None if any(met) else found or line
    return found


def _where_an_end_went_wrong(wrong: WrongWork, task: Task) -> Line | None:
    """Find the first inequality that is strict where the true end is in, or the reverse."""
    ends, truth = true_points(task), task.solutions
    if not isinstance(truth, Reals):
        return None
    for line in wrong.work.algebra.lines[:_MOST_LINES]:
        relation = line.written.relation
        met = WrongLine(line, wrong).satisfied(ends) if relation in ORDERS else None
        on_it = (
            value
            for end, is_on in zip(ends, met or (), strict=False)
            if is_on
            for value in end.values()
        )
        if any((value in truth) == (relation in STRICT) for value in on_it):
            return line
    return None


def _first_written(work: Derivation, result: Expr) -> Span | None:
    sides = (side for claim in work.reading.claims[:_MOST_LINES] for side in claim.sides)
    first = next((side for side in sides if letters(side) and equivalent(side, result)), None)
    return first and whole_step(work.reading, first.span, at_its_end=False)


def _from_the_answer_alone(wrong: WrongWork, task: Task) -> Diagnosis | None:
    """Replay the task itself, to see which one mistake leads straight to the pupil's answer."""
    work = wrong.work
    if _stops_on_the_way(wrong, task):
        return Diagnosis.UNFINISHED
    found = work.reading.answer.value.expression if work.reading.answer else None
    if found is None:
        return None
    if task.kind in REWRITING and task.subject:
        return only(replayed(rewriting(task.subject, found, task), Fit.EXACT))
    if len(task.unknowns) == len(task.conditions) == 1:
        source = node(Op.TUPLE, *task.conditions[0][::2])
        written = node(Op.TUPLE, variable(task.unknowns[0]), found)
        return only(replayed([FalseLink(source, written, Where.EQUATIONS)]))
    return None


def _stops_on_the_way(wrong: WrongWork, task: Task) -> bool:
    """Whether every line follows, and the answer only repeats what one of the last ones found."""
    work = wrong.work
    lines = [line for line in work.algebra.lines if Purpose.ANSWER not in line.claim.purposes]
    if not lines or not work.reading.answer or not all(line.grounded for line in lines):
        return False
    value = work.reading.answer.value
    if task.kind in REWRITING and task.subject:
        parts = (WrongLine(lines[-1], wrong).written.left, *task.subject.walk())
        is_named = lines[-1].written.left.value is None and lines[-1].move is not Move.IDENTITY
        return work.number in wrong.book.ways.on_the_way or any(
            value.expression and part.args and equivalent(value.expression, part)
            for part in parts[not is_named :]
        )
    if task.kind is TaskKind.EQUATION and lines[-1].written.left.name in task.unknowns:
        return False
    given = {item.number for item in value.items or [value]}
    return None not in given and given <= {line.written.right.value for line in lines[-4:]}
