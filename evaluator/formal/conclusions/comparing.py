"""Compare what a text concludes with the task's own answer."""

import math
import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from evaluator.formal.conclusions.ending import Candidate, Ending
from evaluator.formal.conclusions.finish import is_finished
from evaluator.formal.conclusions.solutions import candidates, is_a_remark
from evaluator.formal.conditions import EQUALITIES, constraint_of, difference_of, links
from evaluator.formal.lines.chains import CONSTANTS, is_rounded
from evaluator.formal.lines.forms import isolated
from evaluator.formal.model import Conclusion, Task, TaskKind
from evaluator.formal.names import without_index
from evaluator.maths.algebra import Agreement, agreement
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.calculus import derivative
from evaluator.maths.evaluation import real_value, value_at
from evaluator.maths.expressions import has, is_literal, letters
from evaluator.maths.sets import (
    Difference,
    Mismatch,
    Reals,
    Solutions,
    Tuples,
    as_tuples,
    difference,
    near,
)
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Joint, Purpose, Relation

_DECIMAL_COMMA = re.compile(r"(\d{1,9}),(\d{1,9})")
_LISTING = (Joint.OR, Joint.AND, Joint.COMMA)
_ON_THE_WAY = (Mismatch.LOST, Mismatch.EXTRANEOUS, Mismatch.UNFINISHED)


def conclude(task: Task, ending: Ending) -> Conclusion | None:
    """Read the conclusion. `true_so_far` says only that its mismatch is of a kind that may be."""
    if isinstance(task.answer, Expr):
        return _conclude_expression(task, task.answer, ending)
    if task.answer is None:
        return None
    readings = candidates(task, ending)
    if not readings:
        return _half_a_pair(task, ending) if isinstance(task.answer, Tuples) else None
    gaps = [difference(one.found, task.answer) for one in readings]
    if None in gaps:
        right = readings[gaps.index(None)]
        is_withdrawn = (
            task.kind is TaskKind.EQUATION and gaps[0] and gaps[0].mismatch is Mismatch.LOST
        )
        is_certain = not is_withdrawn and ending.is_plain(right.claims[0])
        return Conclusion(right.span, None, ending.marked, is_certain, found=right.found)
    return _wrong_set(task, task.answer, ending, readings, gaps[0]) if gaps[0] else None


def _wrong_set(
    task: Task, truth: Solutions, ending: Ending, readings: list[Candidate], gap: Difference
) -> Conclusion | None:
    first = readings[0]
    if _may_be_rounded(first, truth) or _may_be_a_list(first, truth, ending.text):
        return None
    is_clear = ending.is_clear(first.claims) and not any(
        claim.other_sides for claim in first.claims
    )
    is_last = all(is_a_remark(task, one) for one in ending.claims if one.span[0] >= first.span[1])
    is_one_reading = len(readings) == 1 or not isinstance(truth, Tuples)
    values = (f"{value.real if not value.imag else value:.6g}" for value in gap.witness)
    return Conclusion(
        first.span,
        gap.mismatch,
        ending.marked,
        is_clear and is_last and is_one_reading and not _is_said_elsewhere(gap, first, ending),
        gap.mismatch in _ON_THE_WAY,
        ", ".join(f"{name} = {value}" for name, value in zip(task.unknowns, values, strict=False)),
        first.found,
    )


def _may_be_rounded(candidate: Candidate, truth: Solutions) -> bool:
    """Whether one of its numbers is a true one, rounded. How far one may round is the key's."""
    exact = _coordinates(truth)
    for claim in candidate.claims:
        for node in (node for side in claim.sides for node in side.numbers()):
            places = decimal_places(node.value) if node.value is not None else None
            if node.value is None or not (places or Relation.ABOUT in claim.relations):
                continue
            step = 10.0 ** -(places or 0)
            values = [*exact, *map(math.degrees, exact)]
            if any(1e-9 < abs(float(node.value) - value) < step for value in values):
                return not any(near(float(node.value), value) for value in exact)
    return False


def _coordinates(truth: Solutions) -> list[float]:
    if isinstance(truth, Reals) and not truth.is_periodic:
        return [abs(end) for piece in truth.pieces for end in piece.ends(0, 0)]
    return [abs(value) for item in as_tuples(truth).items for value in item]


def _is_said_elsewhere(gap: Difference, candidate: Candidate, ending: Ending) -> bool:
    """Whether a root that seems lost may stand where it was not taken for one."""
    if gap.mismatch not in (Mismatch.LOST, Mismatch.DIFFERENT) or ending.marked:
        return False
    is_a_set = not isinstance(candidate.found, Reals) or not candidate.found.is_discrete
    is_named = gap.mismatch is Mismatch.DIFFERENT and bool(candidate.claims[0].relations)
    return not (is_named or is_a_set) and any(
        _may_state(claim, gap) for claim in ending.claims if claim not in candidate.claims
    )


def _may_state(claim: Claim, gap: Difference) -> bool:
    """Whether it is a bare value, or a remark without letters that ends in the missing one."""
    if any(map(letters, claim.sides)):
        return False
    value = real_value(claim.sides[-1])
    return not claim.relations or (value is not None and any(near(value, x) for x in gap.witness))


def _may_be_a_list(candidate: Candidate, truth: Solutions, text: str) -> bool:
    """Whether a decimal such as `30,150` is two of the true values, listed with no space."""
    exact = _coordinates(truth)
    exact += map(math.degrees, list(exact))
    pairs = _DECIMAL_COMMA.findall(text[slice(*candidate.span)])
    return any(all(any(near(float(one), x) for x in exact) for one in pair) for pair in pairs)


def _half_a_pair(task: Task, ending: Ending) -> Conclusion | None:
    """Recognise a system for which only some of the letters have been found."""
    last = ending.claims[-1] if ending.claims else None
    if last is None or without_index(last.sides[0].name) not in task.unknowns:
        return None
    if not last.relations or real_value(last.sides[-1]) is None:
        return None
    is_alone = all(claim.relations for claim in ending.claims) and ending.is_clear([last])
    return Conclusion(last.span, Mismatch.UNFINISHED, ending.marked, is_alone, true_so_far=True)


def _conclude_expression(task: Task, truth: Expr, ending: Ending) -> Conclusion | None:
    is_selected = task.kind in (TaskKind.EQUATION, TaskKind.INEQUALITY, TaskKind.EXTREMA)
    claims = [claim for claim in ending.claims if not _is_no_result(task, claim)]
    if not claims or (is_selected and not ending.marked) or not claims[-1].whole:
        return None
    last = claims[-1]
    readings = [replace(last, sides=sides) for sides in (last.sides, last.other_sides) if sides]
    outcomes = [one for claim in readings if (one := _compare_result(task, truth, ending, claim))]
    if not outcomes:
        return None
    best = next((one for one in outcomes if one.mismatch is None), outcomes[0])
    is_one_of_several = ending.marked and len(claims) > 1
    # A bare number in a list after a formula is a remark, such as an excluded value.
    is_remark = letters(truth) and last.joint in _LISTING and not letters(last.sides[0])
    return replace(best, certain=False) if is_one_of_several or is_remark else best


def _is_no_result(task: Task, claim: Claim) -> bool:
    is_a_letter = (
        claim.in_prose and claim.sides[0].op == Op.VAR and claim.sides[0].name not in task.unknowns
    )
    return (
        bool(set(claim.relations) - EQUALITIES) or is_a_letter or Purpose.DOMAIN in claim.purposes
    )


def _compare_result(task: Task, truth: Expr, ending: Ending, claim: Claim) -> Conclusion | None:
    found = _line_of(task, claim) if task.kind is TaskKind.TANGENT else claim.sides[-1]
    if found is None or _is_the_keys_business(truth, found, claim):
        return None
    result = _COMPARISONS.get(task.kind, _equal)(task, truth, found)
    if result.holds is None:
        return None
    span = claim.span if task.kind is TaskKind.TANGENT else claim.sides[-1].span
    is_clear = ending.is_clear([claim])
    conclusion = Conclusion(span, None, ending.marked, is_clear, found=found)
    if not result.holds:
        witness = ", ".join(f"{name} = {value:.6g}" for name, value in result.witness)
        is_certain = is_clear and letters(found) <= letters(truth) | CONSTANTS | set(task.unknowns)
        return replace(conclusion, mismatch=Mismatch.DIFFERENT, certain=is_certain, witness=witness)
    is_short = task.kind is TaskKind.INTEGRATE and not letters(found) - set(task.unknowns)
    if task.lenient and (is_short or not is_finished(task.kind, found)):
        return None
    if is_short:
        return replace(
            conclusion, mismatch=Mismatch.NO_CONSTANT, certain=is_clear and _ends(ending, claim)
        )
    if not is_finished(task.kind, found):
        return replace(conclusion, mismatch=Mismatch.UNFINISHED, certain=False, true_so_far=True)
    return replace(conclusion, certain=ending.is_plain(claim))


def _ends(ending: Ending, claim: Claim) -> bool:
    return not any(map(str.isalnum, ending.text[claim.span[1] :]))


def _is_the_keys_business(truth: Expr, found: Expr, claim: Claim) -> bool:
    """Whether it turns on rounding, per cent, units or layout, which `compare` judges."""
    if has(found, Op.PERCENT, Op.REMAINDER, Op.PLUS_MINUS) or any(
        node.unit for node in found.walk()
    ):
        return True
    if any(node.op == Op.DIV and has(node.args[1], Op.IMAGINARY) for node in found.walk()):
        return True  # `5/2 i` may be meant either way.
    if is_literal(found) and has(truth, Op.ARCSIN, Op.ARCCOS, Op.ARCTAN, Op.ARCCOT, Op.PERCENT):
        return True
    exact, written = value_at(truth), real_value(found)
    if isinstance(exact, tuple) and np.shape(exact) != np.shape(value_at(found) or 0):
        return True
    if not isinstance(exact, float) or written is None or near(exact, written):
        return False
    is_whole_and_near = (
        is_literal(found) and written % 1 == 0 and abs(exact - written) < 1 < abs(exact)
    )
    relation = claim.relations[-1] if claim.relations else Relation.EQUAL
    return is_whole_and_near or is_rounded(truth, found, relation)


def _line_of(task: Task, claim: Claim) -> Expr | None:
    """Give the `y` of a tangent's equation, however it is arranged."""
    names = frozenset[str]().union(*map(letters, claim.sides))
    if claim.sides[0].name.startswith("y") and claim.sides[0].op == Op.VAR:
        return claim.sides[-1] if claim.sides[0].name == "y" and claim.relations else None
    if len(claim.relations) == 1 and "y" in names and names <= {"y", *task.unknowns}:
        return isolated(difference_of(next(links(claim))), "y")
    return claim.sides[0] if not claim.relations and names == set(task.unknowns) else None


def _equal(task: Task, truth: Expr, found: Expr) -> Agreement:
    limits = [constraint_of(limit) for limit in task.limits if task.kind is not TaskKind.DEDUCE]
    if task.kind in (TaskKind.DEDUCE, TaskKind.EQUATION, TaskKind.INEQUALITY, TaskKind.EXTREMA):
        exact, written = real_value(truth), real_value(found)
        return Agreement(None if exact is None or written is None else near(exact, written))
    if len(limits) > 1:
        return agreement(truth, found, lambda at: limits[0].holds(at) & limits[1].holds(at))
    return agreement(truth, found, limits[0].holds if limits else None)


def _antiderivative(task: Task, truth: Expr, found: Expr) -> Agreement:
    return agreement(derivative(truth, task.unknowns[0]), derivative(found, task.unknowns[0]))


_COMPARISONS: dict[TaskKind, Callable[[Task, Expr, Expr], Agreement]] = {
    TaskKind.INTEGRATE: _antiderivative
}
