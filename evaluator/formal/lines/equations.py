"""Judge a line that is an equation: find what it follows from, or a true solution that fails it.

The ways in which it may follow are tried in the order of `_WAYS`, the cheapest first.
"""

from itertools import permutations

from evaluator.formal.lines import moves
from evaluator.formal.lines.forms import Equation
from evaluator.formal.lines.ledger import (
    ASIDE,
    SET_UP,
    TRIED,
    UNCHECKED,
    Fact,
    Judgement,
    LineLedger,
    follows,
)
from evaluator.formal.lines.refuting import against_the_range, refutation
from evaluator.formal.lines.roots import by_family, by_solving
from evaluator.formal.lines.samples import alike, varies
from evaluator.formal.lines.substituting import (
    by_a_plain_substitution,
    by_adding,
    by_an_unsaid_substitution,
    by_known_values,
    by_substituting,
)
from evaluator.formal.model import Condition, Move, TaskKind
from evaluator.maths.evaluation import real_value, value_at
from evaluator.maths.expressions import has, letters
from evaluator.maths.printing import render
from evaluator.maths.sets import Tuples, near
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim


def judge_equation(ledger: LineLedger, claim: Claim, new: Fact) -> Judgement:
    """Judge an equation with letters, which is no identity and has no ±."""
    if _is_definition(ledger, new):
        return follows(Move.DEFINED, is_work=False)
    for way in _WAYS:
        if judgement := way(ledger, new):
            if judgement.move is Move.REARRANGED and _scales_one_side(ledger, new):
                return UNCHECKED
            judgement = judgement._replace(
                is_work=judgement.is_work and _advances(ledger, new, judgement)
            )
            return against_the_range(ledger, claim, new, judgement) or judgement
    if claim.purposes & TRIED:
        return ASIDE
    return refutation(ledger, claim, new) or (UNCHECKED if ledger.task else SET_UP)


def _is_definition(ledger: LineLedger, new: Fact) -> bool:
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


def _scales_one_side(ledger: LineLedger, new: Fact) -> bool:
    """Whether it keeps a side with letters and changes the other, so its roots fit only by luck."""
    if ledger.kind is not TaskKind.EQUATION:
        return False
    ours, samples = new.condition[::2], ledger.samples
    for fact in ledger.sources_in(new.equation.letters)[:1]:
        theirs = fact.condition[::2]
        for (kept, was), changed in permutations(zip(ours, theirs, strict=True)):
            if kept.args and letters(kept) and render(kept) == render(was):
                return not samples.agree(*changed)
    return False


def _by_rearranging(ledger: LineLedger, new: Fact) -> Judgement | None:
    for fact in ledger.sources_in(new.equation.letters):
        if not fact.value and moves.is_rearranged(new.equation, fact.equation, ledger.samples):
            if _is_copy(new.condition, fact.condition):
                return follows(Move.COPIED, fact, is_work=False)
            return follows(Move.REARRANGED, fact, is_work=not new.value)
    return None


def _by_one_move(ledger: LineLedger, new: Fact) -> Judgement | None:
    samples = ledger.samples
    sources = [one for one in ledger.sources_in(new.equation.letters) if not one.value]
    sides = new.constant_sides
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


def _advances(ledger: LineLedger, new: Fact, judgement: Judgement) -> bool:
    """Whether a line that follows can be a step, and is not the answer itself or a mere start."""
    task, sides = ledger.task, new.constant_sides
    if task is None or task.kind is TaskKind.TANGENT:
        return False
    if task.kind is TaskKind.DEDUCE and task.subject and sides:
        return render(sides[0]) != render(task.subject)
    if judgement.move is not Move.REARRANGED:
        return True
    if task.kind is TaskKind.SYSTEM:
        return len(new.equation.letters) == 1
    return not (_is_idle(new.equation) and all(_is_idle(one.equation) for one in ledger.given[:1]))


def _is_idle(equation: Equation) -> bool:
    """Whether it is an unfactorised polynomial of three terms or more, with its roots unshown."""
    powers = [term for _, term in equation.terms if term.value is None]
    if len(powers) < 2 or any(has(term, Op.ADD, Op.SUB) for term in powers):
        return False
    top, bottom = equation.quotient or ((), ())
    return len(bottom) == 1 and len(top) > 2 and sum(map(bool, top)) > 2


def _is_copy(new: Condition, old: Condition) -> bool:
    return {render(new.left), render(new.right)} == {render(old.left), render(old.right)}


def _is_atom(side: Expr) -> bool:
    """Whether an equation may be solved for it as for a letter: `x²`, `sin x`, `x + 1/x`."""
    if side.op in (Op.ADD, Op.SUB, Op.DIV):
        return has(side, Op.POW, Op.DIV) and len(list(filter(letters, side.args))) == 2
    return side.op not in (Op.MUL, Op.NEG) or len(letters(side)) > 1


def _by_a_complex_root(ledger: LineLedger, new: Fact) -> Judgement | None:
    """Accept a line with `i` in it, which no real sample can test, if a true root satisfies it."""
    solutions = ledger.task.solutions if ledger.task else None
    if not isinstance(solutions, Tuples) or not has(new.equation.difference, Op.IMAGINARY):
        return None
    points = [dict.fromkeys(new.equation.letters, item[0]) for item in solutions.items]
    values = [value_at(new.equation.difference, point) for point in points]
    holds = any(isinstance(value, float | complex) and near(value, 0) for value in values)
    return follows(Move.SOLVED, *ledger.sources()[:1], is_work=False) if holds else None


def _by_cancelling(ledger: LineLedger, new: Fact) -> Judgement | None:
    """Recognise a case of a modulus in which the letter cancels: `1 - x + x + 2 = 5`."""
    samples = ledger.samples
    ours = samples.of(new.equation.difference)
    for fact in ledger.sources_in(new.equation.letters) if not varies(ours) else ():
        forms = [fact.equation.difference, *(form.difference for form in fact.equation.branches)]
        if any(alike(abs(ours), abs(samples.of(form))) for form in forms):
            return follows(Move.CASE, fact)
    return None


def _by_the_givens(ledger: LineLedger, new: Fact) -> Judgement | None:
    """Accept what is true where a value is to be deduced, which no one move describes."""
    task = ledger.task
    if task is None or task.kind not in (TaskKind.DEDUCE, TaskKind.EXTREMA, TaskKind.TANGENT):
        return None
    marks = [side for limit in task.limits for side in limit[::2] if task.kind is TaskKind.EXTREMA]
    ends = map(real_value, [task.definitions["x0"]] if task.kind is TaskKind.TANGENT else marks)
    points = ledger.points + [{task.unknowns[0]: end} for end in ends if end is not None]
    if not points or not any(new.outcomes(points)):
        return None
    return follows(
        Move.SUBSTITUTED,
        *ledger.given,
        is_work=not new.value,
    )


def _by_an_edge(ledger: LineLedger, new: Fact) -> Judgement | None:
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


_WAYS = (
    _by_a_complex_root,
    by_family,
    by_solving,
    _by_rearranging,
    by_a_plain_substitution,
    _by_one_move,
    by_substituting,
    by_adding,
    _by_cancelling,
    by_known_values,
    _by_the_givens,
    _by_an_edge,
    by_an_unsaid_substitution,
)
