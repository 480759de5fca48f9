"""Judge a line that is an inequality, or that names a set of numbers.

An inequality follows when its boundary comes from an earlier one's by a known move, and the two
hold at the same points of the task's domain. The points include every end of the true answer.
"""

import numpy as np
from numpy.typing import NDArray

from evaluator.formal.conditions import ORDERS, SIGNS
from evaluator.formal.lines import moves
from evaluator.formal.lines.ledger import (
    ASIDE,
    SET_UP,
    UNCHECKED,
    Fact,
    Judgement,
    LineLedger,
    false,
    follows,
)
from evaluator.formal.lines.samples import Samples
from evaluator.formal.model import Move, TaskKind
from evaluator.formal.names import COUNTERS
from evaluator.maths.algebra import column, proportional
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import is_literal, letters, size
from evaluator.maths.sets import Reals, distinct, probes
from evaluator.maths.solving import polynomial_roots, signs_of
from evaluator.maths.tree import Op
from evaluator.reading import Claim, Joint, Purpose, Relation

Mask = NDArray[np.bool_]

_NOT_CONSEQUENCES = frozenset(Purpose) - {Purpose.ANSWER}
_SOLVING = (TaskKind.INEQUALITY, TaskKind.DOMAIN)
_MOST_PROBES = 80


class _Probe:
    """Tests inequalities at the points that matter for one line."""

    def __init__(self, ledger: LineLedger, new: Fact | None) -> None:
        self.ledger = ledger
        names = ledger.task.unknowns if ledger.task else sorted(new.equation.letters if new else ())
        self.name = names[0] if names else "x"
        points = self._points(new) if len(names) == 1 else column(self.name)
        self.samples = _with_meanings(ledger, Samples({self.name: points}, ledger.samples.budget))
        self.points = points
        self.domain = np.ones(len(points), dtype=bool)
        for tree in [fact.equation.difference for fact in ledger.given if ledger.task]:
            self.domain &= ~np.isnan(self.samples.of(tree))
        solutions = ledger.task.solutions if ledger.task else None
        self.truth = self.members(solutions) if isinstance(solutions, Reals) else None

    def where(self, fact: Fact) -> Mask:
        self.samples.budget.spend(size(fact.equation.difference) + 20)
        signs = signs_of(fact.equation.difference, self.samples.columns)
        return np.isin(signs, list(SIGNS[fact.condition.relation]))

    def members(self, numbers: Reals) -> Mask:
        self.samples.budget.spend(len(self.points) * len(numbers.pieces) // 2)
        return np.array([point in numbers for point in self.points.tolist()], dtype=bool)

    def witness(self, failing: Mask) -> dict[str, float]:
        return {self.name: min(self.points[failing].tolist(), key=lambda x: (x % 1 != 0, abs(x)))}

    def _points(self, new: Fact | None) -> NDArray[np.float64]:
        solutions = self.ledger.task.solutions if self.ledger.task else None
        ends = probes(solutions)[:_MOST_PROBES] if isinstance(solutions, Reals) else []
        for fact in [*([new] if new else []), *self.ledger.edges, *self.ledger.sources()[:2]]:
            if fact.equation.letters == {self.name} and fact.equation.polynomial:
                ends += [root.real for root in polynomial_roots(fact.equation.polynomial)]
        around = [end + step for end in distinct(ends) for step in (-1e-3, 0, 1e-3)]
        return np.array([*around, -10, -3, -1, 0, 1, 3, 10], dtype=float)


def judge_inequality(ledger: LineLedger, claim: Claim, new: Fact) -> Judgement:
    if ledger.task is None:
        return _judge_step(ledger, claim, new)
    if _misstates_the_domain(ledger, claim, new):
        return UNCHECKED
    if ledger.kind not in _SOLVING:
        return _judge_side_condition(ledger, new)
    foreign = new.equation.letters - ledger.letters
    if foreign:
        return ASIDE if ledger.is_angular and foreign <= COUNTERS else UNCHECKED
    return _judge_step(ledger, claim, new)


def _misstates_the_domain(ledger: LineLedger, claim: Claim, new: Fact) -> bool:
    """Whether a domain gives a sign to a denominator, which need only differ from zero."""
    if Purpose.DOMAIN not in claim.purposes or new.condition.relation not in ORDERS:
        return False
    if not ledger.given or not all(fact.equation.is_rational for fact in ledger.given):
        return False
    return any(
        moves.is_rearranged(new.equation, edge.equation, ledger.samples) for edge in ledger.edges
    )


def _judge_step(ledger: LineLedger, claim: Claim, new: Fact) -> Judgement:
    probe = _Probe(ledger, new)
    ours, refutation = probe.where(new), None
    for fact, move in _boundary_moves(ledger, new):
        theirs = probe.where(fact)
        if _keeps_the_sense(probe, move, ours, theirs, fact):
            return follows(move, fact, is_work=move is not Move.COPIED and not _is_solved(new))
        if _is_a_sign_case(ledger, claim, move, fact):
            ledger.cases.append(new.condition)
            return follows(Move.CASE, fact)
        if refutation is None and (failing := theirs & ~ours & probe.domain).any():
            refutation = false(probe.witness(failing), fact)
    if judgement := _judge_by_the_domain(probe, new, ours):
        return judgement
    if claim.purposes & _NOT_CONSEQUENCES or new.condition.relation is Relation.UNEQUAL:
        return ASIDE if claim.purposes & {Purpose.CHECK, Purpose.TEST_POINT} else _open(ledger)
    if ledger.task is None:
        return refutation if refutation and _is_next(ledger, claim, refutation) else SET_UP
    if ledger.is_one_of_several(claim):
        return UNCHECKED
    return refutation or _refutation(probe, ours) or UNCHECKED


def judge_set(ledger: LineLedger, claim: Claim, numbers: Reals) -> Judgement:
    """Judge `x ∈ …`, which may give the answer, the domain, or one inequality's solutions."""
    if ledger.task is None or len(ledger.task.unknowns) != 1:
        return ASIDE
    probe = _Probe(ledger, None)
    ours = probe.members(numbers)
    is_known = probe.truth is not None and (ours == probe.truth).all()
    if is_known or (ours == probe.domain).all():
        return follows(Move.SOLVED if is_known else Move.DOMAIN, is_work=False)
    for fact in ledger.sources():
        if not fact.is_equation and ((ours == probe.where(fact)) | ~probe.domain).all():
            return follows(Move.SOLVED, fact, is_work=False)
    is_a_part = ledger.kind not in _SOLVING or claim.purposes & _NOT_CONSEQUENCES
    if is_a_part or (probe.truth is not None and not (ours & ~probe.truth).any()):
        return ASIDE
    return UNCHECKED


def _is_solved(new: Fact) -> bool:
    """Whether it is as plain as `x < 3`, and so an answer rather than a step."""
    return all(side.op == Op.VAR or is_literal(side) for side in new.condition[::2])


def _open(ledger: LineLedger) -> Judgement:
    return UNCHECKED if ledger.task else SET_UP


def _with_meanings(ledger: LineLedger, samples: Samples) -> Samples:
    """Give the pupil's own letters the values that they stand for."""
    for name, meaning in ledger.meanings.items():
        samples = samples.given({name: samples.of(meaning)})
    return samples


def _boundary_moves(ledger: LineLedger, new: Fact) -> list[tuple[Fact, Move]]:
    """List the earlier inequalities from whose boundaries this one's comes."""
    samples = _with_meanings(ledger, ledger.samples)
    left, _, right = new.condition
    side, bound = (left, right) if letters(left) else (right, left)
    value, found = real_value(bound), []
    for fact in ledger.sources():
        if fact.is_equation:
            continue
        move = moves.move_between(new.equation, fact.equation, samples)
        move = move or moves.exact_move_between(new.equation, fact.equation, samples)
        if move is None and value is not None and _is_a_root(side.name, value, fact, samples):
            move = Move.SOLVED
        if move is None and value is not None and moves.solves(side, value, fact.equation, samples):
            move = Move.SOLVED
        if move is Move.CLEARED and _is_a_factor(new, fact, samples):
            move = Move.ZERO_PRODUCT
        if move:
            is_copy = fact.condition.relation is new.condition.relation and _is_alike(
                new, fact, samples
            )
            found.append((fact, Move.COPIED if is_copy else move))
    return found


def _is_a_factor(new: Fact, old: Fact, samples: Samples) -> bool:
    ours = samples.of(new.equation.difference)
    return any(proportional(ours, samples.of(factor)) for factor in old.equation.factors)


def _is_a_root(name: str, value: float, fact: Fact, samples: Samples) -> bool:
    return bool(name) and moves.is_solved_by(name, [value], fact.equation, samples)


def _is_alike(new: Fact, old: Fact, samples: Samples) -> bool:
    same_size = size(new.equation.difference) == size(old.equation.difference)
    return same_size and samples.agree(new.condition.left, old.condition.left)


def _keeps_the_sense(probe: _Probe, move: Move, ours: Mask, theirs: Mask, old: Fact) -> bool:
    """Whether it holds where the older one does, or is a fair part or case of that."""
    domain = probe.domain & ~np.isnan(probe.samples.of(old.equation.difference))
    if (ours == theirs)[domain].all():
        return True
    if move not in moves.BRANCHING | {Move.SQUARED}:
        return False
    is_wider, is_narrower = not (theirs & ~ours)[domain].any(), not (ours & ~theirs)[domain].any()
    if is_wider or is_narrower:
        return True
    if move is Move.CASE:
        return any(
            (ours == theirs)[region].all() and region.sum() > 2
            for form in old.equation.branches
            for region in [
                np.isclose(
                    probe.samples.of(form.difference), probe.samples.of(old.equation.difference)
                )
            ]
        )
    return False


def _is_a_sign_case(ledger: LineLedger, claim: Claim, move: Move, old: Fact) -> bool:
    """Whether it gives a sign to one factor of a product, beside the sign of another."""
    later = [one.joint for one in ledger.reading.claims if one.span[0] >= claim.span[1]]
    is_paired = {claim.joint, *later[:1]} & {
        Joint.AND,
        Joint.COMMA,
    } or Purpose.CASE in claim.purposes
    return move in moves.BRANCHING and len(old.equation.factors) > 1 and bool(is_paired)


def _judge_by_the_domain(probe: _Probe, new: Fact, ours: Mask) -> Judgement | None:
    """Accept a condition of the domain, a case of a modulus or a sign, and what is always so."""
    ledger = probe.ledger
    if ledger.task is None:
        return None
    domain = (
        probe.truth if ledger.kind is TaskKind.DOMAIN and probe.truth is not None else probe.domain
    )
    is_needed = not (domain & ~ours).any()
    if is_needed and ours.all():
        return follows(Move.DOMAIN, is_work=False)
    for edge in ledger.edges:
        is_its_boundary = moves.move_between(new.equation, edge.equation, ledger.samples) or (
            new.condition.left.name == probe.name
            and (value := real_value(new.condition.right)) is not None
            and edge.holds({probe.name: value})
        )
        if is_its_boundary and _respects(probe, edge, ours, domain):
            return follows(
                Move.DOMAIN if is_needed else Move.CASE,
                is_work=ledger.kind is TaskKind.DOMAIN and not _is_solved(new),
            )
    return None


def _respects(probe: _Probe, edge: Fact, ours: Mask, domain: Mask) -> bool:
    """Whether it meets the domain, and leaves out a boundary that the domain leaves out."""
    on_edge = probe.where(edge)
    is_an_end = on_edge & ~domain & ours
    is_radicand = any(
        node.args and node.args[0] is edge.condition.left and node.op == Op.ROOT
        for fact in probe.ledger.given
        for node in fact.equation.difference.walk()
    )
    return bool((ours & domain).any()) and (
        is_radicand or not is_an_end.any() or probe.ledger.kind is TaskKind.DOMAIN
    )


def _is_next(ledger: LineLedger, claim: Claim, refutation: Judgement) -> bool:
    source = refutation.sources[0]
    is_latest = source is ledger.sources()[0] and source.line is not None
    is_plain = len(claim.sides) == 2 and claim.joint in (Joint.NEW_LINE, Joint.IMPLIES)
    is_linear = len(source.equation.polynomial or ()) == 2 and source.condition.left.args != ()
    return is_latest and is_plain and is_linear and not ledger.words_before(claim)


def _refutation(probe: _Probe, ours: Mask) -> Judgement | None:
    """Find a true solution that fails it, unless it may be one part of the answer."""
    if probe.truth is None:
        return None
    failing = probe.truth & ~ours
    if not failing.any() or (
        not (ours & ~probe.truth & probe.domain).any() and (ours & probe.truth).any()
    ):
        return None
    origins = [fact for fact in probe.ledger.sources() if fact.condition.relation in ORDERS]
    has_cases = any(form.move is Move.CASE for fact in origins for form in fact.equation.branches)
    return None if has_cases else false(probe.witness(failing), *origins[:1])


def _judge_side_condition(ledger: LineLedger, new: Fact) -> Judgement:
    """Judge an inequality beside other work: a domain, a sign, or the condition of a case."""
    points = [point for point in ledger.points if new.equation.letters <= point.keys()]
    if all(new.holds(point) for point in points):
        return follows(Move.DOMAIN, is_work=False) if points else ASIDE
    samples = ledger.samples
    for edge in ledger.edges:
        value = real_value(new.condition.right) if not new.condition.left.args else None
        is_bound = value is not None and edge.holds(dict.fromkeys(edge.equation.letters, value))
        if is_bound or moves.move_between(new.equation, edge.equation, samples):
            return follows(Move.CASE, is_work=False)
    is_a_sign = new.condition.right.value == 0
    return ASIDE if is_a_sign or ledger.kind is TaskKind.EXTREMA else UNCHECKED
