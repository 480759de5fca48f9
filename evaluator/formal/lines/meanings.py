"""Judge a link that is not there to be solved: a definition, a named quantity or an identity."""

from typing import NamedTuple

from evaluator.formal.conditions import EQUALITIES, letters_of
from evaluator.formal.lines.angles import as_meant
from evaluator.formal.lines.chains import CONSTANTS, judge_identity, judge_rule
from evaluator.formal.lines.ledger import (
    ASIDE,
    SET_UP,
    TRIED,
    UNCHECKED,
    Judgement,
    LineLedger,
    follows,
)
from evaluator.formal.lines.named import DISCRIMINANTS, judge_named
from evaluator.formal.lines.reworking import reworks
from evaluator.formal.lines.trail import Trail
from evaluator.formal.model import Condition, LineStanding, Move, TaskKind
from evaluator.formal.names import function_of, without_index
from evaluator.maths.evaluation import STRUCTURES
from evaluator.maths.expressions import (
    has,
    letters,
    number,
    substitute,
)
from evaluator.maths.printing import render
from evaluator.maths.tree import Op
from evaluator.reading import Claim, Purpose

_INTEGRALS = (Op.INTEGRAL, Op.DEFINITE_INTEGRAL)
_WITHOUT_CONSTANT = dict.fromkeys(CONSTANTS, number(0))


class _Link(NamedTuple):
    ledger: LineLedger
    trail: Trail | None
    claim: Claim
    written: Condition
    meant: Condition
    """With the names spelled out."""

    @property
    def is_named(self) -> bool:
        return self.written.left is not self.meant.left


def judge_meaning(
    ledger: LineLedger, trail: Trail | None, claim: Claim, written: Condition
) -> Judgement | None:
    """Judge a link with letters. None if it is an equation or inequality to be solved."""
    meant = Condition(ledger.meant(written.left), written.relation, ledger.meant(written.right))
    if written.relation not in EQUALITIES:
        is_remark = not letters_of(meant) & ledger.letters or letters_of(written) & DISCRIMINANTS
        return ASIDE if ledger.task and is_remark else None
    link = _Link(ledger, trail, claim, written, meant)
    return next((judgement for judge in _JUDGES if (judgement := judge(link))), None)


def _as_calculus(link: _Link) -> Judgement | None:
    """Judge a rule of differentiating, and set aside `du = 2dx`, in which `d` is no number."""
    if link.ledger.kind is TaskKind.DIFFERENTIATE:
        return judge_rule(link.ledger, link.written)
    is_differential = any(name.startswith("d") for name in letters_of(link.written))
    return ASIDE if link.ledger.kind is TaskKind.INTEGRATE and is_differential else None


def _as_definition(link: _Link) -> Judgement | None:
    """Take in a function or a quantity that the pupil names: `g(x) = …`, or `A = √7`."""
    ledger, (left, _, right) = link.ledger, link.meant
    if ledger.task is None or left.name in ledger.letters or "'" in left.name:
        return None
    if left.op == Op.APPLY and len(left.args) == 1 and left.args[0].op == Op.VAR:
        ledger.definitions[left.name] = function_of(right, left.args[0].name)
        return UNCHECKED if _is_no_antiderivative(link) else follows(Move.DEFINED, is_work=False)
    is_root = without_index(left.name) in ledger.letters or left.name in DISCRIMINANTS
    is_coefficient = ledger.kind is TaskKind.FACTORISE and not letters(right)
    if left.op != Op.VAR or is_root or is_coefficient or not link.trail:
        return None
    _define(link, link.trail)
    return follows(Move.DEFINED, is_work=False)


def _is_no_antiderivative(link: _Link) -> bool:
    """Whether `F(x) = …`, which under an integral is a claim, fits no part of the integrand."""
    trail, (left, _, right) = link.trail, link.meant
    if trail is None or not left.name.isupper() or not has(trail.goal, *_INTEGRALS):
        return False
    return not (trail.is_whole(right) or trail.is_part(substitute(right, _WITHOUT_CONSTANT)))


def _define(link: _Link, trail: Trail) -> None:
    ledger, (left, _, right) = link.ledger, link.meant
    names = letters(right)
    if trail.is_whole(right):
        trail.follow(link.written, link.meant)
    elif ledger.kind is TaskKind.INTEGRATE:
        ledger.meanings[left.name] = right
        return
    is_of_x = len(names) == 1 and left.name.islower()
    ledger.definitions[left.name] = function_of(right, min(names)) if is_of_x else right


def _as_unknown_function(link: _Link) -> Judgement | None:
    if not any(has(side, Op.APPLY) for side in link.meant[::2]):
        return None
    return UNCHECKED if link.ledger.task else SET_UP


def _as_named_quantity(link: _Link) -> Judgement | None:
    return judge_named(link.ledger, link.meant)


def _as_intended_identity(link: _Link) -> Judgement | None:
    if not _is_meant_as_identity(link):
        return None
    ledger, trail, claim, written, meant = link
    judgement = judge_identity(ledger, meant if letters_of(meant) else as_meant(ledger, meant))
    if judgement.standing is LineStanding.FALSE and _may_be_the_pupils_own(link):
        return UNCHECKED
    if judgement.standing is not LineStanding.FOLLOWS:
        return ASIDE if claim.purposes & {*TRIED, Purpose.REJECTED} else judgement
    is_work = trail.follow(written, meant) if trail else _shows_the_function(link)
    return follows(Move.IDENTITY if written == meant else Move.FORMULA, is_work=is_work)


def _as_true_identity(link: _Link) -> Judgement | None:
    """Accept a side rewritten on the way to solving an equation."""
    left, _, right = link.meant
    if not (left.args and letters(left) and link.ledger.samples.agree(left, right)):
        return None
    ledger, text = link.ledger, render(left)
    trees = (fact.equation.difference for fact in ledger.sources()[:2] + ledger.given)
    parts = (node for tree in trees for node in tree.walk() if node.op == left.op)
    return follows(Move.IDENTITY, is_work=bool(ledger.task) and text in map(render, parts))


_JUDGES = (
    _as_calculus,
    _as_definition,
    _as_unknown_function,
    _as_named_quantity,
    _as_intended_identity,
    _as_true_identity,
)


def _is_meant_as_identity(link: _Link) -> bool:
    ledger, left = link.ledger, link.meant.left
    ours, theirs = letters(left), letters(link.meant.right)
    if not ours and not theirs:
        return True
    if link.is_named and link.written.left.op in (Op.VAR, Op.APPLY) and ours and theirs:
        return ledger.kind not in (TaskKind.EQUATION, TaskKind.INEQUALITY)
    if has(left, Op.DERIVATIVE, Op.INTEGRAL, *STRUCTURES) and (theirs or link.trail):
        return ledger.task is not None
    if not link.trail or left.op == Op.VAR:
        return False
    return bool(ours and theirs) or _is_a_result(link, link.trail)


def _may_be_the_pupils_own(link: _Link) -> bool:
    """Whether it may be an equation in the pupil's own letters, or give one a new meaning."""
    task, (left, _, right) = link.ledger.task, link.meant
    unknowns = set(task.unknowns if task else ())
    name = link.written.left.name
    is_redefined = (
        name in link.ledger.definitions and task is not None and name not in task.definitions
    )
    unknowns |= CONSTANTS
    return is_redefined or letters(left) - unknowns != letters(right) - unknowns


def _is_a_result(link: _Link, trail: Trail) -> bool:
    """Whether a constant is what an expression comes to, rather than the side of an equation."""
    ledger, (left, _, right) = link.ledger, link.meant
    if len(link.claim.sides) > 2:
        return True
    return ledger.kind is not TaskKind.FACTORISE and (
        link.is_named
        or trail.is_whole(left)
        or ledger.samples.agree(left, right)
        or letters(left) <= ledger.known_values().keys()
    )


def _shows_the_function(link: _Link) -> bool:
    """Whether it differentiates or rewrites the task's function, or works out a slope or vertex."""
    left, _, right = link.written
    if any("'" in node.name or node.op == Op.DERIVATIVE for node in left.walk()):
        return True
    if link.ledger.kind is TaskKind.EXTREMA:
        is_rewritten = bool(letters(right)) and render(right) != render(link.meant.left)
        return is_rewritten or (left.name.startswith("x") and bool(right.args))
    return left.name in ("k", "m") and reworks(right, link.meant.left)
