"""Judge a line that is an equation: find what it follows from, or a true solution that fails it."""

from collections.abc import Callable, Iterator
from fractions import Fraction

import numpy as np

from evaluator.formal.conditions import constraint_of
from evaluator.formal.lines import moves
from evaluator.formal.lines.forms import Equation, isolated
from evaluator.formal.lines.ledger import (
    ASIDE,
    SET_UP,
    UNCHECKED,
    Fact,
    Judgement,
    Ledger,
    Point,
    false,
    follows,
)
from evaluator.formal.lines.named import quadratics
from evaluator.formal.lines.samples import Samples, alike, varies
from evaluator.formal.model import Condition, Move, TaskKind
from evaluator.maths.arithmetic import decimal_places
from evaluator.maths.evaluation import real_value, sample
from evaluator.maths.expressions import has, is_literal, letters, size, variable
from evaluator.maths.printing import render
from evaluator.maths.sets import Reals, family, near
from evaluator.maths.solving import polynomial_roots, signs_of, solve_system
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Joint, Purpose, Relation
from evaluator.tuning.formal import MOST_WORDS_BETWEEN_STEPS

COUNTERS = frozenset({"n", "k", "m", "l", "n1", "n2", "k1", "k2"})
"""The letters that count the turns of a periodic family."""

_NOT_CONSEQUENCES = frozenset({Purpose.CASE, Purpose.DOMAIN, Purpose.ASSUMPTION, Purpose.REJECTED})
_TRIED = frozenset({Purpose.CHECK, Purpose.TEST_POINT})
_MOST_HELPERS = 5


def judge_equation(ledger: Ledger, claim: Claim, new: Fact) -> Judgement:
    """Judge an equation with letters, which is no identity and has no ±."""
    if _is_definition(ledger, new):
        return follows(Move.DEFINED, is_work=False)
    for way in _WAYS:
        if judgement := way(ledger, new):
            return _against_the_range(ledger, claim, new, judgement) or judgement
    if claim.purposes & _TRIED:
        return ASIDE
    if not claim.purposes & _NOT_CONSEQUENCES and (refutation := _refutation(ledger, claim, new)):
        return refutation
    return UNCHECKED if ledger.task else SET_UP


def _against_the_range(
    ledger: Ledger, claim: Claim, new: Fact, judgement: Judgement
) -> Judgement | None:
    """Refute the one root that is taken, such as `cos α = 4/5`, if the range wants the other."""
    if ledger.kind is not TaskKind.DEDUCE or judgement.move not in moves.BRANCHING:
        return None
    is_chosen = not claim.purposes & _NOT_CONSEQUENCES and not ledger.is_one_of_several(claim)
    has_both = any(has(side, Op.PLUS_MINUS) for side in claim.sides)
    outcomes = _outcomes(new, ledger.points)
    if not is_chosen or has_both or not outcomes or any(outcomes):
        return None
    is_alone = all(fact.move not in moves.BRANCHING for fact in ledger.facts[-1:])
    return false(ledger.points[0], *judgement.sources) if is_alone else None


def values_given(ledger: Ledger, new: Fact) -> Reals | None:
    """Give the angles that a line such as `2x = π/3 + 2πn` gives its letter."""
    unknown = new.equation.letters & ledger.letters
    difference = new.equation.difference
    if len(unknown) != 1 or not new.equation.letters - unknown <= COUNTERS:
        return None
    columns = dict.fromkeys(new.equation.letters, 0.0) | {min(unknown): np.array([0.0, 1.0, 2.7])}
    first, second, third = sample(difference, columns)
    if not near(third - first, 2.7 * (second - first)) or first == second:
        return None
    return family(isolated(difference, min(unknown)))


def _is_definition(ledger: Ledger, new: Fact) -> bool:
    """Whether it gives a new letter a meaning in terms of the task's own."""
    if ledger.task is None:
        return False
    left, _, right = new.condition
    letter, meaning = (
        (left, right) if left.name not in ledger.letters and not left.args else (right, left)
    )
    if letter.op != Op.VAR or letter.name in ledger.letters or len(letter.name) > 1:
        return False
    if not letters(meaning) or not letters(meaning) <= ledger.letters:
        return False
    ledger.define(letter.name, meaning)
    return True


def _related(ledger: Ledger, new: Fact) -> list[Fact]:
    return [fact for fact in ledger.sources() if fact.equation.letters == new.equation.letters]


def _constant_side(new: Fact) -> tuple[Expr, Expr] | None:
    """Give the side with the letters and the side with none."""
    left, _, right = new.condition
    if letters(right):
        return None if letters(left) else (right, left)
    return left, right


def _by_family(ledger: Ledger, new: Fact) -> Judgement | None:
    if new.values is None:
        return None
    name, values = min(new.equation.letters & ledger.letters), new.values.members()
    for fact in ledger.sources():
        if fact.values is not None and name in fact.equation.letters:
            if all(value in fact.values for value in values):
                return follows(Move.SOLVED, fact, is_work=False)
        elif moves.is_solved_by(name, values, fact.equation, ledger.samples):
            return follows(
                Move.SOLVED, fact, is_work=not new.value and new.condition.left.op != Op.VAR
            )
    return None


def _by_solving(ledger: Ledger, new: Fact) -> Judgement | None:
    """Find the equation of which `x = 2` gives a root."""
    if not new.value:
        return None
    name, value = new.value
    for fact in _related(ledger, new):
        if moves.is_solved_by(name, [value], fact.equation, ledger.samples) or _rounds(new, fact):
            if fact.value and not fact.grounded:
                continue
            return follows(
                Move.SOLVED,
                fact,
                is_work=bool(ledger.task and not ledger.work) and _shows_how(ledger, new, fact),
            )
    return None


def _by_rearranging(ledger: Ledger, new: Fact) -> Judgement | None:
    for fact in _related(ledger, new):
        if not fact.value and moves.is_rearranged(new.equation, fact.equation, ledger.samples):
            if _is_copy(new.condition, fact.condition):
                return follows(Move.COPIED, fact, is_work=False)
            return follows(Move.REARRANGED, fact, is_work=not new.value and _may_work(ledger))
    return None


def _by_a_plain_substitution(ledger: Ledger, new: Fact) -> Judgement | None:
    return _substitution(ledger, new, moves.is_rearranged)


def _by_one_move(ledger: Ledger, new: Fact) -> Judgement | None:
    samples = ledger.samples
    sources = [one for one in _related(ledger, new) if not one.value]
    sides = _constant_side(new)
    value = real_value(sides[1]) if sides else None
    for fact in [one for one in sources if not (new.value and one.equation.is_rational)]:
        if (
            sides
            and value is not None
            and _is_atom(sides[0])
            and moves.solves(sides[0], value, fact.equation, samples)
        ):
            return follows(Move.SOLVED, fact, is_work=not new.value)
        move = moves.move_between(new.equation, fact.equation, samples)
        if move := move or moves.exact_move_between(new.equation, fact.equation, samples):
            return follows(move, fact, is_work=not new.value)
    for fact in ledger.sources():
        is_wider = fact.equation.letters > new.equation.letters and fact.equation.factors
        if is_wider and (move := moves.move_between(new.equation, fact.equation, samples)):
            return follows(move, fact)
    return None


def _may_work(ledger: Ledger) -> bool:
    """Whether rearranging the given equation is a step. A tangent's is the answer itself."""
    return ledger.kind is not TaskKind.TANGENT


def _is_copy(new: Condition, old: Condition) -> bool:
    return {render(new.left), render(new.right)} == {render(old.left), render(old.right)}


def _is_atom(side: Expr) -> bool:
    """Whether an equation may be solved for it as for a letter: `x²`, `sin x`, `x + 1/x`."""
    if side.op in (Op.ADD, Op.SUB, Op.DIV):
        return has(side, Op.POW, Op.DIV) and len(list(filter(letters, side.args))) == 2
    return side.op not in (Op.MUL, Op.NEG) or len(letters(side)) > 1


def _by_substituting(ledger: Ledger, new: Fact) -> Judgement | None:
    return None if new.value else _substitution(ledger, new, moves.move_between)


def _substitution(
    ledger: Ledger, new: Fact, relates: Callable[[Equation, Equation, Samples], object]
) -> Judgement | None:
    """Find two lines of which one, put into the other, gives this."""
    sources = [fact for fact in ledger.sources() if fact.values is None]
    if all(len(fact.equation.letters) == 1 for fact in sources):
        return None
    for helpers, view in _views(ledger, new):
        put_in = frozenset[str]().union(*(helper.equation.letters for helper in helpers))
        if not varies(view.of(new.equation.difference)):
            is_consequence = not helpers[0].value and new.equation.letters <= put_in
            if is_consequence and view.agree(new.condition.left, new.condition.right):
                return follows(Move.SUBSTITUTED, *helpers)
            continue
        for fact in sources:
            names = fact.equation.letters
            if fact in helpers or not names <= put_in | new.equation.letters:
                continue
            if len(names | new.equation.letters) > 1 and _comes_from(new, fact, view, relates):
                return follows(Move.SUBSTITUTED, fact, *helpers, is_work=not new.value)
    return None


def _comes_from(
    new: Fact, old: Fact, view: Samples, relates: Callable[[Equation, Equation, Samples], object]
) -> bool:
    if new.value:
        letter = new.condition.left if new.condition.left.op == Op.VAR else new.condition.right
        return moves.solves(letter, new.value[1], old.equation, view)
    return bool(relates(new.equation, old.equation, view))


def _views(ledger: Ledger, new: Fact) -> Iterator[tuple[tuple[Fact, ...], Samples]]:
    """Yield the samples on which one earlier equation holds, or several values or definitions."""
    samples = ledger.samples
    facts = [fact for fact in ledger.sources() if fact.is_equation and fact.values is None]
    values = [
        fact for fact in facts if fact.value and fact.equation.letters != new.equation.letters
    ]
    others = [fact for fact in facts if len(fact.equation.letters) > 1]
    for fact in values[:_MOST_HELPERS] + others[:_MOST_HELPERS]:
        for view in fact.views(samples):
            yield (fact,), view
    known = {
        n: fact for n, fact in ledger.known_values().items() if fact in values or fact.line is None
    }
    known = {name: fact for name, fact in known.items() if {name} != new.equation.letters}
    if len(known) > 1:
        yield tuple(known.values()), samples.given(dict(f.value for f in known.values() if f.value))
    meanings = [f for f in reversed(others) if f.condition.left.op == Op.VAR][:_MOST_HELPERS]
    if len(meanings) > 1:
        for fact in meanings:
            samples = samples.given({fact.condition.left.name: samples.of(fact.condition.right)})
        yield tuple(meanings), samples


def _by_adding(ledger: Ledger, new: Fact) -> Judgement | None:
    facts = [
        fact
        for fact in ledger.sources()
        if fact.is_equation and fact.grounded and fact.values is None and _is_true(ledger, fact)
    ][-6:]
    if len(facts) < 2 or all(len(fact.equation.letters) == 1 for fact in facts):
        return None
    weights = moves.is_combination(new.equation, [fact.equation for fact in facts], ledger.samples)
    if weights is None:
        return None
    used = [fact for fact, weight in zip(facts, weights, strict=True) if abs(weight) > 1e-7]
    return follows(Move.COMBINED, *used, is_work=not new.value)


def _is_true(ledger: Ledger, fact: Fact) -> bool:
    return not ledger.points or all(_outcomes(fact, ledger.points))


def _by_cancelling(ledger: Ledger, new: Fact) -> Judgement | None:
    """Recognise a case of a modulus in which the letter cancels: `1 - x + x + 2 = 5`."""
    samples = ledger.samples
    ours = samples.of(new.equation.difference)
    for fact in _related(ledger, new) if not varies(ours) else ():
        forms = [fact.equation.difference, *(form.difference for form in fact.equation.branches)]
        if any(alike(abs(ours), abs(samples.of(form))) for form in forms):
            return follows(Move.CASE, fact)
    return None


def _by_known_values(ledger: Ledger, new: Fact) -> Judgement | None:
    """See if it holds at the values found so far, as a check does."""
    known = ledger.known_values()
    if new.value or not new.equation.letters <= known.keys():
        return None
    used = [known[name] for name in sorted(new.equation.letters)]
    point = dict(fact.value for fact in used if fact.value)
    return follows(Move.SUBSTITUTED, *used, is_work=False) if new.holds(point) else None


def _by_the_givens(ledger: Ledger, new: Fact) -> Judgement | None:
    """Accept what is true where a value is to be deduced, which no one move describes."""
    task = ledger.task
    if task is None or task.kind not in (TaskKind.DEDUCE, TaskKind.EXTREMA, TaskKind.TANGENT):
        return None
    marks = [side for limit in task.limits for side in limit[::2] if task.kind is TaskKind.EXTREMA]
    ends = map(real_value, [task.definitions["x0"]] if task.kind is TaskKind.TANGENT else marks)
    points = ledger.points + [{task.unknowns[0]: end} for end in ends if end is not None]
    if not points or not any(_outcomes(new, points)):
        return None
    sides = _constant_side(new)
    is_result = sides is not None and ledger.samples.agree(sides[0], task.subject or sides[0])
    return follows(
        Move.SUBSTITUTED,
        *ledger.given,
        is_work=not is_result and not new.value and _may_work(ledger),
    )


def _by_an_edge(ledger: Ledger, new: Fact) -> Judgement | None:
    """See if it finds where a denominator, a radicand or the inside of a modulus is zero."""
    if new.value and ledger.kind is TaskKind.EQUATION:
        return None
    for edge in ledger.edges:
        if edge.equation.letters == new.equation.letters and (
            moves.move_between(new.equation, edge.equation, ledger.samples)
            or (new.value and edge.holds(dict([new.value])))
        ):
            return follows(Move.DOMAIN, edge, is_work=ledger.kind is not TaskKind.EQUATION)
    return None


def _by_an_unsaid_substitution(ledger: Ledger, new: Fact) -> Judgement | None:
    """Read a new letter as the square, sine or power in which the last equation is written."""
    if len(new.equation.letters) != 1 or new.equation.letters <= ledger.letters or new.value:
        return None
    (name,) = new.equation.letters
    for fact in [one for one in ledger.sources() if not one.value][:2] if ledger.task else ():
        for atom in fact.equation.atoms:
            view = ledger.samples.given({name: ledger.samples.of(atom)})
            if moves.is_rearranged(new.equation, fact.equation, view):
                ledger.define(name, atom)
                meaning = Condition(variable(name), Relation.EQUAL, atom)
                ledger.facts.append(Fact(meaning, move=Move.DEFINED))
                return follows(Move.SUBSTITUTED, fact)
    return None


_WAYS = (
    _by_family,
    _by_solving,
    _by_rearranging,
    _by_a_plain_substitution,
    _by_one_move,
    _by_substituting,
    _by_adding,
    _by_cancelling,
    _by_known_values,
    _by_the_givens,
    _by_an_edge,
    _by_an_unsaid_substitution,
)


def _rounds(new: Fact, old: Fact) -> bool:
    """Whether the value is a root that has been rounded, or is given in per cent."""
    sides = _constant_side(new)
    if new.value is None or sides is None or sides[1].value is None or not is_literal(sides[1]):
        return False
    name, value = new.value
    if has(sides[1], Op.PERCENT) and old.holds({name: value * 100}):
        return True
    places = decimal_places(sides[1].value)
    if places is None or (places == 0 and new.condition.relation is not Relation.ABOUT):
        return False
    if old.equation.polynomial and len(old.equation.polynomial) == 2:
        exact = decimal_places(old.equation.polynomial[0])
        if exact is not None and exact <= places:
            return False
    ends = sample(old.equation.difference, {name: value + np.array([-1, 1]) * 0.99 * 10.0**-places})
    return bool(ends[0] * ends[1] < 0) and abs(value) * 10**places >= 10


def _shows_how(ledger: Ledger, new: Fact, old: Fact) -> bool:
    """Whether a root is worked out from the equation's own numbers, rather than just stated."""
    if ledger.kind in (TaskKind.INEQUALITY, TaskKind.EXTREMA) and not old.value:
        return True
    sides = _constant_side(new)
    if sides is None or is_literal(sides[1]) or old.value:
        return False
    used = [abs(float(node.value or 0)) for node in sides[1].numbers()]
    stock = [abs(float(n.value)) for n in old.equation.difference.walk() if n.value is not None]
    if len(set(used)) > 1 and all(used.count(value) <= stock.count(value) for value in used):
        return True
    if not has(sides[1], Op.DIV, Op.ROOT):
        return False
    for fact, (a, b, c) in quadratics(ledger):
        root = abs(b * b - 4 * a * c) ** 0.5
        parts = (0, 2, 4, a, b, c, 2 * a, b * b, 4 * a * c, root, root**2, b / 2, root / 2)
        if fact is old and all(any(near(value, abs(part)) for part in parts) for value in used):
            return len(used) > 2
    return False


def _outcomes(fact: Fact, points: list[Point]) -> list[bool]:
    """Test it at each of the points where it has a value."""
    if not fact.equation.letters <= points[0].keys():
        return []
    columns = {name: np.array([point.get(name, np.nan) for point in points]) for name in points[0]}
    signs = signs_of(fact.equation.difference, columns)
    return [sign == 0 for sign in signs.tolist() if not np.isnan(sign)]


def _refutation(ledger: Ledger, claim: Claim, new: Fact) -> Judgement | None:
    """Find a true solution that fails a line which is offered as a consequence."""
    earlier = [
        fact for fact in ledger.sources() if not fact.value and fact.move is not Move.DEFINED
    ]
    origins = [
        fact for fact in earlier if fact.equation.letters >= new.equation.letters & ledger.letters
    ]
    if not origins or _may_be_a_root_met_before(ledger, new):
        return None
    if new.values is not None:
        name = min(new.equation.letters & ledger.letters)
        strays = [x for x in new.values.members() if not _is_root_of_any(ledger, {name: x})]
        return false({name: min(strays, key=abs)}, origins[0]) if strays else None
    points = _truth_for(ledger, claim, new, origins[0])
    outcomes = _outcomes(new, points) if points else []
    if not outcomes or all(outcomes) or _is_nearly_true(new, points):
        return None
    if any(outcomes) and (claim.joint is Joint.OR or not _has_a_stray_root(ledger, new)):
        return None
    failing = next(point for point in points if not new.holds(point))
    return false({name: failing[name] for name in sorted(new.equation.letters)}, origins[0])


def _is_root_of_any(ledger: Ledger, point: Point) -> bool:
    return any(
        fact.grounded
        and fact.equation.letters == point.keys()
        and fact.is_equation
        and fact.holds(point)
        for fact in ledger.sources() + ledger.edges
    )


def _may_be_a_root_met_before(ledger: Ledger, new: Fact) -> bool:
    """Whether it may be a branch that leads nowhere, reached by a step that was not written."""
    if new.value:
        return _is_root_of_any(ledger, dict([new.value]))
    polynomial = new.equation.polynomial
    if not polynomial or len(polynomial) < 2:
        return False
    (name,) = new.equation.letters
    roots = [root.real for root in polynomial_roots(polynomial) if not root.imag]
    return bool(roots) and all(_is_root_of_any(ledger, {name: root}) for root in roots)


def _has_a_stray_root(ledger: Ledger, new: Fact) -> bool:
    return new.equation.polynomial is not None and len(new.equation.polynomial) > 2


def _is_nearly_true(new: Fact, points: list[Point]) -> bool:
    """Whether it has rounded decimals, and fails by no more than they explain."""
    numbers = [node.value or Fraction(0) for node in new.equation.difference.numbers()]
    is_rough = any((decimal_places(value) or 0) > 1 for value in numbers)
    if not is_rough and new.condition.relation is not Relation.ABOUT:
        return False
    pairs = [[real_value(side, point) or 0 for side in new.condition[::2]] for point in points]
    return any(abs(left - right) <= 0.01 * max(abs(left), abs(right), 1) for left, right in pairs)


def _truth_for(ledger: Ledger, claim: Claim, new: Fact, origin: Fact) -> list[Point]:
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


def _continues(ledger: Ledger, claim: Claim, new: Fact, origin: Fact) -> bool:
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


def _solution_of_set_up(ledger: Ledger, origin: Fact) -> list[Point]:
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
