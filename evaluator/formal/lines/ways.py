"""Say whether the working of an equation or inequality shows how its answer was found."""

from evaluator.formal.lines.ledger import LineLedger
from evaluator.formal.lines.reworking import undoes
from evaluator.formal.model import Move, Task, TaskKind
from evaluator.formal.task.wording import TaskCue, mentions, words_in
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import signed_terms
from evaluator.maths.printing import render
from evaluator.maths.sets import Reals, near
from evaluator.maths.tree import Expr, Op


def shows_the_way(task: Task, ledger: LineLedger) -> bool:
    """Whether there is a real step of algebra, or arithmetic that stands for one."""
    if not _has_every_case(ledger):
        return False
    if ledger.work or not isinstance(task.solutions, Reals):
        return bool(ledger.work)
    if task.kind is TaskKind.INEQUALITY:
        return _names_the_zeros(task.solutions, ledger)
    sums = [line.written for line in ledger.lines if line.move is Move.ARITHMETIC]
    if task.kind is not TaskKind.EQUATION:
        return False
    equation = ledger.given[0].equation
    if len(equation.polynomial or ()) == 3:
        is_named = mentions(words_in(ledger.reading.text), TaskCue.VIETA)
        return is_named or _is_by_vieta([one.left for one in sums], task.solutions.members())
    return bool(sums) and undoes(sums, equation.difference, task.unknowns[0])


def _has_every_case(ledger: LineLedger) -> bool:
    """Whether each factor that is given one sign as a case is also given the other."""
    signs = {(render(case.left), case.relation in "<≤") for case in ledger.cases}
    written = {(render(line.written.left), line.written.relation in "<≤") for line in ledger.lines}
    return all((factor, not is_less) in written for factor, is_less in signs)


def _names_the_zeros(solutions: Reals, ledger: LineLedger) -> bool:
    """Whether the two or more zeros of the interval method are listed among the words."""
    ends = [end for piece in solutions.pieces if not piece.period for end in piece.ends(0, 0)]
    lone = [
        real_value(claim.sides[0]) for claim in ledger.reading.claims[:-1] if not claim.relations
    ]
    is_listed = all(any(value is not None and near(value, end) for value in lone) for end in ends)
    return len(ends) > 1 and is_listed and len(ledger.given) == 1


def _is_by_vieta(sums: list[Expr], roots: list[float]) -> bool:
    """Whether the roots are both added and multiplied."""
    added = [[sign * (real_value(term) or 0) for sign, term in signed_terms(one)] for one in sums]
    multiplied = [[real_value(arg) or 0 for arg in one.args] for one in sums if one.op == Op.MUL]
    return len(roots) == 2 and all(
        any(len(pair) == 2 and all(map(near, sorted(pair), roots)) for pair in pairs)
        for pairs in (added, multiplied)
    )
