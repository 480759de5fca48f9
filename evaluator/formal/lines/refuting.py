"""Show that an equation which follows from nothing is false, by a true solution that fails it.

The true solutions are the task's. In a story they are those of the pupil's own last equation.
Cases, domains, assumptions and rejected roots are not consequences, and so are never false.
"""

from fractions import Fraction

from evaluator.formal.conditions import constraint_of
from evaluator.formal.lines import moves
from evaluator.formal.lines.ledger import (
    Fact,
    Judgement,
    LineLedger,
    Point,
    false,
)
from evaluator.formal.model import Move, TaskKind
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import has, size
from evaluator.maths.solving import polynomial_roots, solve_system
from evaluator.maths.tree import Op
from evaluator.reading import Claim, Joint, Purpose, Relation
from evaluator.tuning.formal import MOST_WORDS_BETWEEN_STEPS, ROUGHLY_EQUAL

_NOT_CONSEQUENCES = frozenset({Purpose.CASE, Purpose.DOMAIN, Purpose.ASSUMPTION, Purpose.REJECTED})


def refutation(ledger: LineLedger, claim: Claim, new: Fact) -> Judgement | None:
    """Find a true solution that fails a line which is offered as a consequence."""
    names = new.equation.letters & ledger.letters
    origin = next((fact for fact in ledger.sources() if _may_be_the_origin(fact, names)), None)
    if (
        origin is None
        or claim.purposes & _NOT_CONSEQUENCES
        or _may_be_a_root_met_before(ledger, new)
    ):
        return None
    if new.values is not None:
        strays = [x for x in new.values.members() if not _is_root_of_any(ledger, {min(names): x})]
        return false({min(names): min(strays, key=abs)}, origin) if strays else None
    points = _truth_for(ledger, claim, new, origin)
    if not points or not _fails(claim, new, points):
        return None
    failing = next(point for point in points if not new.holds(point))
    return false({name: failing[name] for name in sorted(new.equation.letters)}, origin)


def against_the_range(
    ledger: LineLedger, claim: Claim, new: Fact, judgement: Judgement
) -> Judgement | None:
    """Refute the one root that is taken, such as `cos α = 4/5`, if the range wants the other."""
    if ledger.kind is not TaskKind.DEDUCE or judgement.move not in moves.BRANCHING:
        return None
    is_chosen = not claim.purposes & _NOT_CONSEQUENCES and not ledger.is_one_of_several(claim)
    has_both = any(has(side, Op.PLUS_MINUS) for side in claim.sides)
    outcomes = new.outcomes(ledger.points)
    if not is_chosen or has_both or not outcomes or any(outcomes):
        return None
    is_alone = all(fact.move not in moves.BRANCHING for fact in ledger.facts[-1:])
    return false(ledger.points[0], *judgement.sources) if is_alone else None


def _may_be_the_origin(fact: Fact, names: frozenset[str]) -> bool:
    return not fact.value and fact.move is not Move.DEFINED and fact.equation.letters >= names


def _fails(claim: Claim, new: Fact, points: list[Point]) -> bool:
    """Whether no true solution satisfies it, or only some do and it cannot be one case."""
    outcomes = new.outcomes(points)
    if not outcomes or all(outcomes) or _is_nearly_true(new, points):
        return False
    is_no_case = claim.joint is not Joint.OR and len(new.equation.polynomial or ()) > 2
    return is_no_case or not any(outcomes)


def _is_root_of_any(ledger: LineLedger, point: Point) -> bool:
    return any(
        fact.grounded
        and fact.equation.letters == point.keys()
        and fact.is_equation
        and fact.holds(point)
        for fact in ledger.sources() + ledger.edges
    )


def _may_be_a_root_met_before(ledger: LineLedger, new: Fact) -> bool:
    """Whether it may be a branch that leads nowhere, reached by a step that was not written."""
    if new.value:
        return _is_root_of_any(ledger, dict([new.value]))
    polynomial = new.equation.polynomial
    if not polynomial or len(polynomial) < 2:
        return False
    (name,) = new.equation.letters
    roots = [root.real for root in polynomial_roots(polynomial) if not root.imag]
    return bool(roots) and all(_is_root_of_any(ledger, {name: root}) for root in roots)


def _is_nearly_true(new: Fact, points: list[Point]) -> bool:
    """Whether it has rounded decimals, and fails by no more than they explain."""
    numbers = [node.value or Fraction(0) for node in new.equation.difference.numbers()]
    is_rough = any((decimal_places(value) or 0) > 1 for value in numbers)
    if not is_rough and new.condition.relation is not Relation.ABOUT:
        return False
    pairs = [[real_value(side, point) or 0 for side in new.condition[::2]] for point in points]
    return any(
        abs(left - right) <= ROUGHLY_EQUAL * max(abs(left), abs(right), 1) for left, right in pairs
    )


def _truth_for(ledger: LineLedger, claim: Claim, new: Fact, origin: Fact) -> list[Point]:
    """Give the points at which the line must hold: the task's, or those of the pupil's set-up."""
    if ledger.kind in (TaskKind.EQUATION, TaskKind.SYSTEM, TaskKind.DEDUCE):
        return ledger.points
    if ledger.kind is TaskKind.TANGENT and new.equation.letters == origin.equation.letters:
        line = ledger.given[0].condition.right
        return [{"x": x, "y": real_value(line, {"x": x}) or 0.0} for x in (0.0, 1.0)] * (
            origin.equation.letters == {"x", "y"}
        )
    if not _continues(ledger, claim, new, origin):
        return []
    if len(origin.equation.letters) == 1:
        roots = polynomial_roots(origin.equation.polynomial or ())
        return [
            dict.fromkeys(origin.equation.letters, root.real) for root in roots if not root.imag
        ]
    return _solution_of_set_up(ledger, origin)


def _continues(ledger: LineLedger, claim: Claim, new: Fact, origin: Fact) -> bool:
    """Whether a line can only be meant to come from the last equation, which is still unsolved."""
    since = ledger.facts[ledger.facts.index(origin) :] if origin in ledger.facts else ledger.facts
    is_solved = any(
        fact.value and fact.equation.letters <= origin.equation.letters for fact in since
    )
    if ledger.task:
        return bool(new.value) and origin.is_equation and not is_solved
    is_next = origin is ledger.sources()[0] and origin.line is not None and origin.is_equation
    is_close = len(ledger.words_before(claim)) <= MOST_WORDS_BETWEEN_STEPS
    return is_next and is_close and claim.joint not in (Joint.OR, Joint.AND) and not is_solved


def _solution_of_set_up(ledger: LineLedger, origin: Fact) -> list[Point]:
    """Solve the pupil's linear system, if it is complete and has one solution."""
    names = sorted(origin.equation.letters)
    system = [
        constraint_of(fact.condition).difference
        for fact in ledger.sources()
        if fact.move is Move.SET_UP and fact.is_equation and fact.equation.letters <= set(names)
    ]
    is_small = all(size(one) < 40 and not has(one, Op.POW, Op.ROOT) for one in system)
    if len(system) != len(names) or not is_small:
        return []
    ledger.samples.budget.spend(6000)
    found = solve_system(system, names)
    if found is None or len(found.items) != 1:
        return []
    return [{name: value.real for name, value in zip(names, found.items[0], strict=True)}]
