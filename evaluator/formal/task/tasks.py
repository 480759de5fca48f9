"""Read a statement as a task, and solve it.

Each reader below takes the statement's parts, and gives a task only if it has a use for every
one of them and for every cue among the words. The first reader that gives a task wins.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from evaluator.formal.conditions import letters_of
from evaluator.formal.model import Condition, Task, TaskKind
from evaluator.formal.names import function_of, spelled_out
from evaluator.formal.task import truths
from evaluator.formal.task.parts import Parts, ranges_of, read_parts
from evaluator.formal.task.posing import posed
from evaluator.formal.task.wording import TaskCue
from evaluator.maths.calculus import derivative
from evaluator.maths.evaluation import STRUCTURES, value_at
from evaluator.maths.expressions import (
    ZERO,
    branch,
    has,
    letters,
    number,
    substitute,
    variable,
)
from evaluator.maths.tree import Division, Expr, Op
from evaluator.reading import Relation, read_statement

_ANYWHERE = frozenset(
    {
        TaskCue.FILLER,
        TaskCue.PLAIN,
        TaskCue.VIETA,
        TaskCue.ROUNDING,
        TaskCue.EVALUATE,
        TaskCue.FUNCTION,
    }
)
_REWRITINGS = {
    TaskCue.FACTORISE: TaskKind.FACTORISE,
    TaskCue.EXPAND: TaskKind.EXPAND,
    TaskCue.SIMPLIFY: TaskKind.SIMPLIFY,
}
_OPERATIONS: dict[TaskCue, Callable[[Expr], Expr]] = {
    TaskCue.LENGTH: lambda one: branch(Op.ABS, one),
    TaskCue.DETERMINANT: lambda one: branch(Op.DETERMINANT, one),
    TaskCue.INVERSE: lambda one: branch(Op.POW, one, number(-1)),
}


@lru_cache(maxsize=512)
def solved_task(text: str) -> Task | None:
    """Read and solve a statement, without looking at any key."""
    parts = read_parts(read_statement(text))
    if parts is None:
        return None
    task = next((task for reader in _READERS if (task := reader(parts))), None)
    return replace(task, goal=task.answer) if task and isinstance(task.answer, Expr) else task


def _says_only(parts: Parts, *cues: TaskCue) -> bool:
    return parts.cues <= _ANYWHERE | set(cues)


def _the_function(parts: Parts, numbers: int = 0) -> tuple[Expr, str, dict[str, Expr]] | None:
    """Find the one function: its body, its variable, and the names that pupils may call it.

    None if anything else stands alone in the statement, but for so many `numbers`.
    """
    targets = [one for one in parts.targets if not _names_a_function(one, parts)]
    lone = [one for one in targets if letters(one)]
    if parts.objects or len(parts.functions) + len(lone) != 1 or len(targets) > len(lone) + numbers:
        return None
    if any(len(letters(one)) > 1 or has(one, Op.APPLY) for one in targets):
        return None
    definition = next(iter(parts.functions.values()), None)
    definition = definition or function_of(lone[0], min(letters(lone[0])))
    body, letter = definition.args
    names = {"f", "y", *parts.functions} - {letter.name}
    return body, letter.name, dict.fromkeys(names, definition)


def _names_a_function(target: Expr, parts: Parts) -> bool:
    """Whether it is only `f(x)`, `f'(x)` or `dy/dx`."""
    name = target.args[0].name if target.op == Op.DERIVATIVE else target.name
    is_general = all(arg.op == Op.VAR for arg in target.args[-1:])
    return name.removesuffix("'") in {*parts.functions, "F"} and is_general


def _the_point(parts: Parts) -> Expr | None:
    """Find the abscissa at which something is asked: `x₀ = 2`, "at 2", or `(2; 5)`."""
    values = [value for name, value in (parts.values or {}).items() if name[0] in "xt"]
    values += [one.args[0] if one.op == Op.TUPLE else one for one in parts.targets]
    constants = [value for value in values if value.value is not None]
    return constants[0] if len(constants) == 1 and len(parts.equations) <= 1 else None


def _tangent(parts: Parts) -> Task | None:
    if TaskCue.TANGENT not in parts.cues or not _says_only(
        parts, TaskCue.TANGENT, TaskCue.POINT, TaskCue.SOLVE
    ):
        return None
    points = [point.args[0] for point in parts.objects.values()]
    plain = replace(parts, objects={}, targets=parts.targets + points)
    function, point = _the_function(plain, numbers=1), _the_point(plain)
    if function is None or point is None or parts.inequalities:
        return None
    return truths.tangent(*function, point)


def _domain(parts: Parts) -> Task | None:
    function = _the_function(parts)
    if (
        TaskCue.DOMAIN not in parts.cues
        or not _says_only(parts, TaskCue.DOMAIN, TaskCue.SOLVE)
        or function is None
    ):
        return None
    return None if parts.equations or parts.inequalities else truths.domain(*function)


def _extrema(parts: Parts) -> Task | None:
    asking = {TaskCue.EXTREMUM, TaskCue.MONOTONE, TaskCue.GREATEST, TaskCue.LEAST}
    function = _the_function(parts)
    if not parts.cues & asking or function is None or parts.equations:
        return None
    if not _says_only(parts, *asking, TaskCue.POINT, TaskCue.RANGE):
        return None
    body, letter, names = function
    limits = (*parts.inequalities, *ranges_of(parts, letter))
    if any(letters_of(limit) != {letter} for limit in limits):
        return None
    task = Task(TaskKind.EXTREMA, (letter,), limits=limits, subject=body, definitions=names)
    return truths.extrema(task, parts.cues)


def _derivative(parts: Parts) -> Task | None:
    function = _the_function(parts, numbers=1)
    if TaskCue.DERIVATIVE not in parts.cues or function is None or parts.intervals:
        return None
    if not _says_only(parts, TaskCue.DERIVATIVE, TaskCue.POINT, TaskCue.TANGENT, TaskCue.SIMPLIFY):
        return None
    body, letter, names = function
    slope, point = derivative(body, letter), _the_point(parts)
    task = Task(TaskKind.DIFFERENTIATE, (letter,), subject=body, definitions=names, answer=slope)
    if point is None:
        return None if parts.equations or TaskCue.POINT in parts.cues else task
    value = substitute(slope, {letter: point})
    names = {**names, f"{letter}0": point, "k": value, "m": value}
    at = Condition(variable(letter), Relation.EQUAL, point)
    task = replace(task, conditions=(at,), definitions=names, answer=value)
    return task if value.value is not None else None


def _antiderivative(parts: Parts) -> Task | None:
    integrals = [one for one in parts.targets if one.op == Op.INTEGRAL]
    is_more = parts.equations or parts.intervals or len(parts.targets) > 1
    if is_more or not _says_only(parts, TaskCue.INTEGRAL):
        return None
    if len(integrals) == len(parts.targets) == 1:
        body, letter = spelled_out(integrals[0].args[0], parts.functions), integrals[0].args[1].name
    elif TaskCue.INTEGRAL in parts.cues and (function := _the_function(parts)):
        body, letter, _ = function
    else:
        return None
    if has(body, Op.INTEGRAL, Op.DEFINITE_INTEGRAL):
        return None
    answer = branch(Op.INTEGRAL, body, variable(letter))
    names = {"f": function_of(body, letter), **parts.functions, "F": function_of(answer, letter)}
    return Task(TaskKind.INTEGRATE, (letter,), subject=body, definitions=names, answer=answer)


def _definite_integral(parts: Parts) -> Task | None:
    """Read "the integral of 2x + 1 from 0 to 3"."""
    ends = [one.right for one in parts.equations] + [t for t in parts.targets if not letters(t)]
    function = _the_function(parts, numbers=2)
    if TaskCue.INTEGRAL not in parts.cues or not _says_only(parts, TaskCue.INTEGRAL, TaskCue.RANGE):
        return None
    if function is None or len(ends) != 2 or any(map(letters, ends)) or parts.inequalities:
        return None
    body, letter, names = function
    whole = branch(Op.DEFINITE_INTEGRAL, body, variable(letter), *ends)
    task = Task(TaskKind.EVALUATE, subject=whole, definitions=names, answer=whole)
    return task if value_at(whole) is not None else None


def _structure(parts: Parts) -> Task | None:
    """Read a calculation with vectors, matrices or complex numbers."""
    named = [variable(name) for name in parts.mentioned if name in parts.objects]
    targets = parts.targets or named[-1:]
    if parts.equations or parts.inequalities or parts.functions or len(targets) > 1:
        return None
    if not _says_only(
        parts, *_OPERATIONS, TaskCue.VECTOR, TaskCue.POINT, TaskCue.DOT, TaskCue.SIMPLIFY
    ):
        return None
    subject = _structure_asked(parts, targets)
    if subject is None or not has(subject, *STRUCTURES) or value_at(subject) is None:
        return None
    return Task(TaskKind.EVALUATE, subject=subject, definitions=parts.objects, answer=subject)


def _structure_asked(parts: Parts, targets: list[Expr]) -> Expr | None:
    objects = list(parts.objects.values())
    if not parts.targets and len(objects) == 2:
        if TaskCue.DOT in parts.cues:
            return branch(Op.DOT, *objects)
        if {TaskCue.POINT, TaskCue.LENGTH} <= parts.cues:
            return branch(Op.ABS, branch(Op.SUB, objects[1], objects[0]))
    if not targets and not objects:
        return None
    subject = spelled_out(targets[0], parts.objects) if targets else objects[-1]
    operations = [operation for cue, operation in _OPERATIONS.items() if cue in parts.cues]
    if subject.op in (Op.ABS, Op.DETERMINANT) or not operations:
        return subject if subject.op not in (Op.TUPLE, Op.MATRIX) else None
    return operations[0](subject) if len(operations) == 1 else None


def _expression(parts: Parts) -> Task | None:
    """Read an expression to evaluate or rewrite, perhaps at given values of its letters."""
    values = parts.values
    if len(parts.targets) != 1 or values is None or parts.objects or parts.intervals:
        return None
    if not _says_only(
        parts, *_REWRITINGS, TaskCue.INTEGRAL, TaskCue.LIMIT, TaskCue.DERIVATIVE, TaskCue.POINT
    ):
        return None
    subject = spelled_out(parts.targets[0], parts.functions)
    answer = substitute(subject, values)
    if _is_about_notation(parts.targets[0]) and not parts.functions:
        return None
    task = Task(
        TaskKind.EVALUATE,
        tuple(sorted(letters(subject))),
        tuple(parts.equations),
        tuple(parts.inequalities),
        subject,
        parts.functions,
        answer=answer,
    )
    if not letters(answer):
        return task if value_at(answer) is not None else None
    if values or has(answer, Op.APPLY, Op.INTEGRAL):
        return None
    return _rewriting(task, parts)


def _is_about_notation(target: Expr) -> bool:
    """Whether it is a lone number, a ratio or in per cent, whose form the key must give."""
    is_a_ratio = target.division is Division.RATIO and not any(arg.args for arg in target.args)
    return not target.args or is_a_ratio or has(target, Op.PERCENT)


def _rewriting(task: Task, parts: Parts) -> Task | None:
    (target,) = parts.targets
    if target.op == Op.DERIVATIVE and not parts.functions:
        return replace(task, kind=TaskKind.DIFFERENTIATE, subject=target.args[0])
    if ("'" in target.name or target.op == Op.DERIVATIVE) and (function := _the_function(parts)):
        body, _, names = function
        return replace(task, kind=TaskKind.DIFFERENTIATE, subject=body, definitions=names)
    if parts.has_pattern:
        return replace(task, kind=TaskKind.SIMPLIFY, answer=None, goal=task.subject)
    kinds = [kind for cue, kind in _REWRITINGS.items() if cue in parts.cues]
    if not kinds and parts.inequalities:
        return None
    return replace(task, kind=kinds[0] if kinds else TaskKind.SIMPLIFY)


def _solving(parts: Parts) -> Task | None:
    asking = TaskCue.SOLVE, TaskCue.SIMPLIFY, TaskCue.RANGE, TaskCue.ZEROS, *truths.SELECTIONS
    if (parts.targets and TaskCue.ZEROS not in parts.cues) or not _says_only(parts, *asking):
        return None
    equations = [parts.spelled(one) for one in parts.equations]
    if TaskCue.ZEROS in parts.cues and not equations and (function := _the_function(parts)):
        equations = [Condition(function[0], Relation.EQUAL, ZERO)]
    task = posed(parts, equations)
    if task is None or (parts.values and len(task.unknowns) == len(parts.values)):
        return None
    return _asked_of(task, parts)


def _asked_of(task: Task, parts: Parts) -> Task | None:
    """Solve for all the letters, or for the one that the statement singles out."""
    known = {one.left.name for one in parts.equations if not letters(one.right)}
    asked = [name for name in parts.mentioned if name in task.unknowns and name not in known]
    if asked and set(asked) != set(task.unknowns):
        is_plain = _says_only(parts, TaskCue.SOLVE) and len(set(asked)) == 1
        return truths.deduced(task, variable(asked[0])) if is_plain else None
    return truths.selected(truths.solved(task), parts.cues)


def _deduction(parts: Parts) -> Task | None:
    if len(parts.targets) != 1 or not parts.equations:
        return None
    equations = [parts.spelled(one) for one in parts.equations]
    task = posed(parts, equations) if _says_only(parts, TaskCue.SOLVE, TaskCue.RANGE) else None
    return task and truths.deduced(task, spelled_out(parts.targets[0], parts.functions))


_READERS = (
    _tangent,
    _domain,
    _extrema,
    _derivative,
    _definite_integral,
    _antiderivative,
    _structure,
    _expression,
    _solving,
    _deduction,
)
