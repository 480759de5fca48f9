"""Name the mistake in one line of algebra, by replaying it from the lines that it may come from."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from evaluator.diagnosis import plans, variants
from evaluator.diagnosis.faulty_rules import Where
from evaluator.diagnosis.likeness import Fit, look_alike
from evaluator.diagnosis.names import Diagnosis, only
from evaluator.diagnosis.patterns import node
from evaluator.diagnosis.plans import WrongWork
from evaluator.diagnosis.quoting import is_name
from evaluator.diagnosis.replay import MAX_SIZE, FalseLink, between_expressions, is_slip, replayed
from evaluator.diagnosis.truth import Point, name_of_mismatch, satisfied, true_points
from evaluator.formal import Condition, Line, Task, TaskKind
from evaluator.formal.names import spelled_out, without_index
from evaluator.maths.calculus import carried_out, derivative
from evaluator.maths.evaluation import real_value
from evaluator.maths.expressions import (
    TRIGONOMETRIC,
    alternatives,
    has,
    in_radians,
    is_literal,
    letters,
    size,
    substitute,
    variable,
)
from evaluator.maths.polynomials import as_quotient
from evaluator.maths.solving import roots
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Relation

REWRITING = (
    TaskKind.EVALUATE,
    TaskKind.SIMPLIFY,
    TaskKind.FACTORISE,
    TaskKind.EXPAND,
    TaskKind.DIFFERENTIATE,
    TaskKind.INTEGRATE,
)

_EQUALITIES = (Relation.EQUAL, Relation.ABOUT)
STRICT = (Relation.LESS, Relation.GREATER)
_RULE_OPERATIONS = (*TRIGONOMETRIC, Op.ARCSIN, Op.ARCCOS, Op.ARCTAN, Op.ARCCOT)
_CALCULUS = (Op.DERIVATIVE, Op.INTEGRAL)


@dataclass(frozen=True)
class WrongLine:
    """A line that does not follow, with all that it can be held against."""

    line: Line
    wrong: WrongWork

    @property
    def task(self) -> Task | None:
        return self.wrong.work.algebra.task

    @cached_property
    def written(self) -> Condition:
        """The line, with the statement's names spelled out and `x₁` as `x`."""
        left, relation, right = self.line.written
        return Condition(self._meant(left), relation, self._meant(alternatives(right)[0]))

    @cached_property
    def sources(self) -> list[Condition]:
        """The equations or inequalities that it may have been made from."""
        if self.is_identity:
            return []
        lines = self.wrong.work.algebra.lines
        earlier = [each for each in lines if each.span[1] <= self.line.span[0]]
        unsolved = [each.written for each in earlier if _is_unsolved(each.written)]
        stated = self.task.conditions if self.task else ()
        found = [*unsolved[-1:], self.line.origin, *stated, *_substituted(stated, unsolved)]
        return list(dict.fromkeys(filter(None, found)))

    @cached_property
    def is_identity(self) -> bool:
        """Whether its two sides are meant to be equal whatever its letters are."""
        left, relation, right = self.written
        if relation not in _EQUALITIES or self.line.origin:
            return False
        is_rewriting = self.task is not None and self.task.kind in REWRITING
        is_named = left is not self.line.written.left and self.line.written.left.op == Op.APPLY
        return is_rewriting or is_named or not letters(left) | letters(right)

    @cached_property
    def as_equation(self) -> list[FalseLink]:
        """The line as a consequence of each of its sources, the nearest first."""
        written = _sides(self.written)
        return [FalseLink(_sides(each), written, Where.EQUATIONS) for each in self.sources]

    @cached_property
    def as_identity(self) -> list[FalseLink]:
        """The line as a claim that its right side is its left, worked out."""
        left, relation, right = self.written
        if self.is_identity:
            return rewriting(left, right, self.task)
        left = substitute(left, self.wrong.book.stated_values)
        is_about_one_thing = bool(left.args) and letters(left) >= letters(right)
        may_be = is_about_one_thing and bool(letters(right)) == bool(letters(left))
        return [between_expressions(left, right)] if relation in _EQUALITIES and may_be else []

    def satisfied(self, points: Sequence[Point]) -> list[bool] | None:
        """Say at which of these points its two sides are equal."""
        left, right = self.written.left, self._meant(self.line.written.right)
        return satisfied(left, right, points, bool(self.task and self.task.degrees))

    @property
    def is_calculus(self) -> bool:
        """Whether it gives a derivative or an antiderivative as a function."""
        left = self.line.written.left
        is_primed = "'" in left.name and bool(letters(self.written.right))
        return is_primed or has(left, *_CALCULUS) or left.name == "F"

    @property
    def calculation(self) -> Expr | None:
        """The sum that the line gives as the value of a named quantity, if it is such a line."""
        left, relation, right = self.line.written
        is_sum = len(right.numbers()) > 1 + has(right, Op.PLUS_MINUS) and not (
            is_literal(right) or letters(right)
        )
        return right if relation in _EQUALITIES and is_name(left) and is_sum else None

    def _meant(self, side: Expr) -> Expr:
        task = self.task
        if task is None:
            return side
        indexed = (name for name in letters(side) if without_index(name) in task.unknowns)
        plain = {
            name: variable(without_index(name)) for name in indexed if name not in task.unknowns
        }
        if task.kind is TaskKind.TANGENT and side.name == "y":
            return side
        return spelled_out(substitute(side, plain), task.definitions)


def rewriting(source: Expr, written: Expr, task: Task | None) -> list[FalseLink]:
    """Link two expressions that are meant to be equal. Antiderivatives are also differentiated."""
    links = [between_expressions(carried_out(source), written)]
    if task and task.unknowns and (task.kind is TaskKind.INTEGRATE or has(source, Op.INTEGRAL)):
        slopes = (derivative(side, task.unknowns[0]) for side in (source, written))
        links.append(between_expressions(*slopes))
    return links


def name_of_line(wrong: WrongLine) -> Diagnosis | None:
    """Try each account of a false line in turn. The first that has anything to say decides."""
    if any(size(side) > MAX_SIZE for side in wrong.written[::2]):
        return None
    return next((only(names) for account in _ACCOUNTS if (names := account(wrong))), None)


def by_replay(wrong: WrongLine, least: Fit = Fit.SCALED) -> Collection[Diagnosis]:
    """Replay the line from the nearest source that can give it."""
    links = [*wrong.as_equation, *wrong.as_identity]
    names = next(filter(None, (replayed([link], least) for link in links)), ())
    # The algebra of a derivative is ours, so a rule of algebra that fits it does so by chance.
    return {*names} & {Diagnosis.SIGN, Diagnosis.MISCOPIED} if wrong.is_calculus else names


def _by_its_relation(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name an inequality whose boundary is right, so that only its sign can be wrong."""
    relation = wrong.written.relation
    for source, link in zip(wrong.sources, wrong.as_equation, strict=False):
        are_orders = relation not in _EQUALITIES and source.relation not in _EQUALITIES
        if are_orders and link.compared_with(link.written)(link.source):
            same_ends = (relation in STRICT) == (source.relation in STRICT)
            return [Diagnosis.INEQUALITY_DIRECTION if same_ends else Diagnosis.ENDPOINT]
    return ()


def _by_the_conclusion(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name a line that loses a solution but meets another, or that adds a false one to the true."""
    name = name_of_mismatch(wrong.wrong.work.algebra)
    met = wrong.satisfied(true_points(wrong.task))
    if name in (Diagnosis.LOST_SOLUTION, Diagnosis.MISSING_CONSTANT):
        return [name] if met and any(met) else ()
    return [name] if name and not wrong.is_identity else ()


def _by_mending(wrong: WrongLine) -> Collection[Diagnosis]:
    calculation = wrong.calculation
    if calculation is None:
        return plans.heeding_the_formula((), wrong.line.claim, wrong.wrong)
    names = plans.by_mending(calculation, list(_true_values(wrong)), wrong.wrong)
    return plans.heeding_the_formula(names, wrong.line.claim, wrong.wrong)


def _by_copying(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name a line that is true once one of its numbers is the statement's like one."""
    tree = _sides(wrong.written)
    if not tree.args[0].args:
        return ()
    stated = {abs(quantity.value) for quantity in wrong.wrong.work.statement.quantities}
    written = {value for _, value in variants.literals(tree)}
    earlier = {value for each in wrong.sources for _, value in variants.literals(_sides(each))}
    changes = variants.with_a_number_changed(tree, written - earlier, (stated & earlier) - written)
    mended = (each for old, new, each in changes if look_alike(old, new))
    return [Diagnosis.MISCOPIED] if any(_is_met(each, wrong, all) for each in mended) else ()


def _by_a_sign(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name a case that a true solution meets once the sign of its number is changed."""
    left, _, right = wrong.written
    mended = node(Op.TUPLE, left, node(Op.NEG, right))
    return [Diagnosis.SIGN] if not letters(right) and _is_met(mended, wrong, any) else ()


def _is_met(sides: Expr, wrong: WrongLine, by: Callable[[list[bool]], bool]) -> bool:
    left, right = sides.args
    met = satisfied(left, right, true_points(wrong.task), bool(wrong.task and wrong.task.degrees))
    return bool(met and by(met))


def _by_its_rule(wrong: WrongLine) -> Collection[Diagnosis]:
    """Name a step that is one standard rule: of calculus, of trigonometry, or of powers."""
    left = wrong.line.written.left
    solved = [each.left for each in wrong.sources[:1] if not left.args and not letters(each.right)]
    is_recalled = any(each.op in _RULE_OPERATIONS for each in (left, *solved))
    if wrong.is_calculus or is_recalled:
        return [Diagnosis.WRONG_FORMULA]
    is_of_powers = wrong.is_identity and left.op == wrong.written.right.op == Op.POW
    return [Diagnosis.POWER_RULE] if is_of_powers else ()


def _by_a_slip(wrong: WrongLine) -> Collection[Diagnosis]:
    is_integral = has(wrong.written.left, Op.DEFINITE_INTEGRAL)
    links = wrong.as_identity if wrong.is_identity else wrong.as_equation[:2]
    return [Diagnosis.ARITHMETIC] if any(map(is_slip, links)) and not is_integral else ()


_ACCOUNTS: Sequence[Callable[[WrongLine], Collection[Diagnosis]]] = (
    _by_its_relation,
    lambda wrong: by_replay(wrong, Fit.EXACT),
    _by_mending,
    by_replay,
    _by_copying,
    _by_the_conclusion,
    lambda wrong: by_replay(wrong, Fit.ROOTS),
    _by_a_sign,
    _by_its_rule,
    _by_a_slip,
)


def _substituted(stated: Sequence[Condition], earlier: Sequence[Condition]) -> list[Condition]:
    """Put the latest line such as `y = 5x − 11` into the equations of a system."""
    solved = [{each.left.name: each.right} for each in earlier if each.left.op == Op.VAR]
    return [
        Condition(substitute(left, meaning), relation, substitute(right, meaning))
        for meaning in solved[-1:]
        for left, relation, right in (stated if len(stated) > 1 else ())
    ]


def _is_unsolved(condition: Condition) -> bool:
    left, _, right = condition
    return bool(letters(right) or (letters(left) and left.args))


def _sides(condition: Condition) -> Expr:
    return node(Op.TUPLE, *(in_radians(alternatives(side)[0]) for side in condition[::2]))


def _true_values(wrong: WrongLine) -> Iterator[float]:
    """Yield what the named quantity may truly be: a root, a discriminant or a function's value."""
    left = wrong.written.left
    if (value := real_value(left)) is not None:
        yield value
        return
    yield from (point[left.name] for point in true_points(wrong.task) if left.name in point)
    for source in wrong.sources:
        difference = node(Op.SUB, source.left, source.right)
        if letters(difference) == {without_index(left.name)}:
            yield from roots(difference, without_index(left.name)) or ()
        elif (quotient := as_quotient(difference)) and len(quotient[0]) == 3:
            c, b, a = quotient[0]
            yield float(b * b - 4 * a * c)
