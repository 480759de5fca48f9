"""What a teacher would call a kind of problem, or a method. Where no rule fits, it has no name.

Each name has its text in `bot/locales/*/insights.ftl`, after `topic-` or `method-`.
"""

from collections.abc import Callable, Sequence

from evaluator.formal import CheckedAlgebra, Move, Task, TaskKind
from evaluator.formal.conditions import difference_of
from evaluator.formal.names import without_index
from evaluator.insights.profile import ProblemProfile
from evaluator.maths.expressions import TRIGONOMETRIC, has, letters
from evaluator.maths.polynomials import as_quotient
from evaluator.maths.tree import Expr, Op
from evaluator.rules import Rule, first_rule


def _trees(task: Task) -> list[Expr]:
    sides = (difference_of(condition) for condition in task.conditions)
    return [*sides, *filter(None, [task.subject]), *task.definitions.values()]


def _has(*ops: Op) -> Callable[[Task], bool]:
    return lambda task: any(has(tree, *ops) for tree in _trees(task))


def _has_a_letter_in(op: Op, place: int) -> Callable[[Task], bool]:
    return lambda task: any(
        node.op == op and letters(node.args[place]) for tree in _trees(task) for node in tree.walk()
    )


def _is(*kinds: TaskKind) -> Callable[[Task], bool]:
    return lambda task: task.kind in kinds


def _equation(test: Callable[[Task], bool]) -> Callable[[Task], bool]:
    return lambda task: task.kind is TaskKind.EQUATION and test(task)


def _of_degree(degree: int) -> Callable[[Task], bool]:
    def test(task: Task) -> bool:
        quotient = as_quotient(difference_of(task.conditions[0])) if task.conditions else None
        return quotient is not None and len(quotient[0]) == degree + 1

    return test


def _named(*rows: tuple[str, Callable[..., object]]) -> Sequence[Rule[object, str]]:
    return [Rule(name, test, name) for name, test in rows]


_TASK_TOPICS = _named(
    ("integrals", _is(TaskKind.INTEGRATE)),
    ("integrals", _has(Op.DEFINITE_INTEGRAL)),
    ("derivatives", _is(TaskKind.DIFFERENTIATE, TaskKind.TANGENT, TaskKind.EXTREMA)),
    ("matrices", _has(Op.MATRIX)),
    ("vectors", _has(Op.TUPLE)),
    ("complex_numbers", _has(Op.IMAGINARY)),
    ("trigonometry", _has(*TRIGONOMETRIC)),
    ("logarithms", _has(Op.LOG, Op.LN)),
    ("systems", _is(TaskKind.SYSTEM)),
    ("inequalities", _is(TaskKind.INEQUALITY)),
    ("domains", _is(TaskKind.DOMAIN)),
    ("factorising", _is(TaskKind.FACTORISE)),
    ("brackets", _is(TaskKind.EXPAND)),
    ("exponential_equations", _equation(_has_a_letter_in(Op.POW, 1))),
    ("radical_equations", _equation(_has_a_letter_in(Op.ROOT, 0))),
    ("modulus_equations", _equation(_has_a_letter_in(Op.ABS, 0))),
    ("rational_equations", _equation(_has_a_letter_in(Op.DIV, 1))),
    ("linear_equations", _equation(_of_degree(1))),
    ("quadratic_equations", _equation(_of_degree(2))),
    ("equations", _is(TaskKind.EQUATION)),
    ("roots", _has(Op.ROOT)),
    ("simplifying", lambda task: task.kind is TaskKind.SIMPLIFY and letters(_trees(task)[0])),
)


def _cued(*cues: str) -> Callable[[ProblemProfile], bool]:
    return lambda profile: not profile.story.cues.isdisjoint(cues)


def _only(*ops: Op) -> Callable[[ProblemProfile], bool]:
    def test(profile: ProblemProfile) -> bool:
        nodes = profile.term.walk() if profile.term and profile.firm else ()
        return {node.op for node in nodes if node.args} == set(ops)

    return test


def _in_fractions(profile: ProblemProfile) -> bool:
    fractions = (g.value.denominator > 1 and "/" in g.text for g in profile.story.givens)
    return profile.firm and "advanced" not in profile.story.cues and any(fractions)


_STORY_TOPICS = _named(
    ("counting", lambda profile: "ways" in profile.story.asked_cues),
    ("percentages", lambda profile: any(given.percent for given in profile.story.givens)),
    ("right_triangles", _cued("hypotenuse")),
    ("angles", _cued("angle")),
    ("perimeter", _cued("perimeter")),
    ("divisibility", _cued("divisor", "multiple", "remainder")),
    ("averages", lambda profile: "mean" in profile.story.asked_cues),
    ("fractions", _in_fractions),
    ("addition", _only(Op.ADD)),
    ("subtraction", _only(Op.SUB)),
    ("multiplication", _only(Op.MUL)),
    ("division", _only(Op.DIV)),
    ("adding_and_subtracting", _only(Op.ADD, Op.SUB)),
    ("multiplying_and_dividing", _only(Op.MUL, Op.DIV)),
)


def _makes(move: Move, *kinds: TaskKind) -> Callable[[CheckedAlgebra], bool]:
    def test(work: CheckedAlgebra) -> bool:
        is_such_a_task = not kinds or (work.task is not None and work.task.kind in kinds)
        return is_such_a_task and any(line.move is move for line in work.lines)

    return test


def _defines(test: Callable[[Expr], bool]) -> Callable[[CheckedAlgebra], bool]:
    return lambda work: any(
        line.move is Move.FORMULA and test(line.written.left) for line in work.lines
    )


def _are_roots(names: frozenset[str]) -> bool:
    return len(names) == 2 and len(set(map(without_index, names))) == 1


def _sets_up_an_equation(work: CheckedAlgebra) -> bool:
    return any(
        line.move is Move.SET_UP and line.written.left.args and len(letters(line.written.left)) == 1
        for line in work.lines
    ) and any(line.move is Move.SOLVED for line in work.lines)


def _factorises(work: CheckedAlgebra) -> bool:
    written = (line.written for line in work.lines if line.move is not Move.COPIED)
    return any(
        right.value == 0 and left.op == Op.MUL and all(map(letters, left.args))
        for left, _, right in written
    )


_METHODS = _named(
    ("adding_equations", _makes(Move.COMBINED, TaskKind.SYSTEM)),
    ("substitution", _makes(Move.SUBSTITUTED, TaskKind.SYSTEM)),
    ("new_variable", _makes(Move.DEFINED, TaskKind.EQUATION, TaskKind.INEQUALITY)),
    ("equation", _sets_up_an_equation),
    ("squaring", _makes(Move.SQUARED, TaskKind.EQUATION)),
    ("discriminant", _defines(lambda left: left.name == "D")),
    ("vieta", _defines(lambda left: left.op in (Op.ADD, Op.MUL) and _are_roots(letters(left)))),
    ("factorising", _factorises),
    ("cases", _makes(Move.CASE, TaskKind.EQUATION, TaskKind.INEQUALITY)),
)

TOPICS = frozenset(rule.name for rule in (*_TASK_TOPICS, *_STORY_TOPICS))
METHODS = frozenset(rule.name for rule in _METHODS)


def task_topic(profile: ProblemProfile) -> str:
    """Name the topic of a problem that is stated in formulas."""
    rule = first_rule(_TASK_TOPICS, profile.task) if profile.task and _trees(profile.task) else None
    return rule.outcome if rule else ""


def topic_of(profile: ProblemProfile) -> str:
    rule = first_rule(_STORY_TOPICS, profile)
    return task_topic(profile) or (rule.outcome if rule else "")


def method_of(work: CheckedAlgebra) -> str:
    rule = first_rule(_METHODS, work)
    return rule.outcome if rule else ""
