"""What a solution has established so far, and the lines that have been judged."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from evaluator.formal.conditions import EQUALITIES, SIGNS, constraint_of, links, waves
from evaluator.formal.lines.forms import Equation
from evaluator.formal.lines.samples import Budget, Samples, alike
from evaluator.formal.model import Condition, Line, LineStanding, Move, Task, TaskKind
from evaluator.formal.names import spelled_out
from evaluator.formal.task.wording import words_in, words_outside
from evaluator.maths.evaluation import Values, real_value
from evaluator.maths.expressions import ZERO, factors, has, letters, size, substitute, variable
from evaluator.maths.printing import render
from evaluator.maths.sets import Reals, Tuples
from evaluator.maths.solving import boundaries, signs_of
from evaluator.maths.tree import Expr, Op
from evaluator.reading import Claim, Joint, Purpose, Reading, Relation, Statement

REMEMBERED = 8
"""How many of the pupil's latest equations a new one is held against."""
MAX_SIZE = 150
"""The most nodes on one side of a line that is checked."""
MAX_POINTS = 12

Point = dict[str, float]

TRIED = frozenset({Purpose.CHECK, Purpose.TEST_POINT})
"""The purposes of a line that only tries a value."""

_WORK_OF_A_LINE = 100
_FUNCTION = re.compile("sin|cos|t[ag]|cot|log|l[gn]|sqrt|abs|pi|exp|lim|det|d[xyt]")
_REWRITING = frozenset(
    {TaskKind.EVALUATE, TaskKind.SIMPLIFY, TaskKind.FACTORISE, TaskKind.EXPAND}
    | {TaskKind.DIFFERENTIATE, TaskKind.INTEGRATE}
)


@dataclass(eq=False)
class Fact:
    """A condition that later lines may rest on."""

    condition: Condition
    line: int | None = None
    """None if it is the statement's."""
    grounded: bool = True
    move: Move | None = None
    values: Reals | None = None
    """The values that it gives its letter, if it is a family such as `2x = π/3 + 2πn`."""
    _views: dict[int, list[Samples]] = field(default_factory=dict)

    @cached_property
    def equation(self) -> Equation:
        return Equation(self.condition)

    @property
    def is_equation(self) -> bool:
        return self.condition.relation in EQUALITIES

    @cached_property
    def value(self) -> tuple[str, float] | None:
        """The letter and the number, if it is as plain as `x = 2`."""
        left, _, right = self.condition
        letter, other = (left, right) if left.op == Op.VAR else (right, left)
        number = real_value(other) if letter.op == Op.VAR and not letters(other) else None
        return (letter.name, number) if number is not None and self.is_equation else None

    @cached_property
    def constant_sides(self) -> tuple[Expr, Expr] | None:
        """The side with the letters and the side with none, if it has such a side."""
        left, _, right = self.condition
        if letters(right):
            return None if letters(left) else (right, left)
        return left, right

    def outcomes(self, points: list[Point]) -> list[bool]:
        """Test an equation at each of the points where it has a value."""
        if not self.equation.letters <= points[0].keys():
            return []
        columns = {name: np.array([one.get(name, np.nan) for one in points]) for name in points[0]}
        signs = signs_of(self.equation.difference, columns)
        return [sign == 0 for sign in signs.tolist() if not np.isnan(sign)]

    def holds(self, point: Mapping[str, float | Values]) -> bool:
        return bool(np.all(constraint_of(self.condition).holds(point)))

    def views(self, samples: Samples) -> list[Samples]:
        """Give the samples on which it holds, once for each letter that it can be solved for."""
        if id(samples) not in self._views:
            self._views[id(samples)] = list(self._solved_views(samples))
        return self._views[id(samples)]

    def _solved_views(self, samples: Samples) -> Iterable[Samples]:
        if self.value:
            yield samples.given(dict([self.value]))
            return
        left, difference = self.condition.left, self.equation.difference
        names = sorted(self.equation.letters, key=lambda name: name != left.name)
        for name in names[:2] if len(names) > 1 else ():
            at = [samples.given({name: value}).of(difference) for value in (1.0, 2.0, 4.0)]
            if alike(at[2] - at[1], 2 * (at[1] - at[0])):
                with np.errstate(all="ignore"):
                    yield samples.given({name: 1 - at[0] / (at[1] - at[0])})


class Judgement(NamedTuple):
    standing: LineStanding
    move: Move | None = None
    sources: tuple[Fact, ...] = ()
    witness: str = ""
    is_work: bool = False
    """It is a real step towards the answer, rather than a copy, a check or a bare result."""


UNCHECKED = Judgement(LineStanding.UNCHECKED)
ASIDE = Judgement(LineStanding.UNCHECKED, Move.ASIDE)
SET_UP = Judgement(LineStanding.UNCHECKED, Move.SET_UP)


def follows(move: Move, *sources: Fact, is_work: bool = True) -> Judgement:
    return Judgement(LineStanding.FOLLOWS, move, sources, is_work=is_work)


def false(point: Mapping[str, float] | Iterable[tuple[str, float]], *sources: Fact) -> Judgement:
    witness = ", ".join(f"{name} = {value:.6g}" for name, value in dict(point).items())
    return Judgement(LineStanding.FALSE, None, sources, witness)


class LineLedger:
    """The state of checking one solution."""

    def __init__(self, statement: Statement, task: Task | None, reading: Reading) -> None:
        self.task = task
        self.reading = reading
        self.lines: list[Line] = []
        self.work: list[int] = []
        """The grounded lines that are real steps."""
        self.cases: list[Condition] = []
        """The signs that are supposed of a product's factors."""
        self.definitions = dict(task.definitions) if task else {}
        self.meanings: dict[str, Expr] = {}
        """What the pupil's own variables stand for: the `x²` of `t = x²`."""
        self.given = [Fact(condition) for condition in _given(statement, task)]
        self.facts: list[Fact] = []
        self.points = _true_points(task)
        """The true solutions, or some of them, with the values there of the pupil's own letters."""
        self.samples = Samples.around(self.points, Budget())
        self.letters = {name for fact in self.given for name in fact.equation.letters}
        self.letters.update(task.unknowns if task else ())
        self.letters.update(("y",) if self.kind is TaskKind.TANGENT else ())
        self.is_angular = task is not None and any(
            waves(one.equation.difference) for one in self.given
        )

    @property
    def kind(self) -> TaskKind | None:
        return self.task.kind if self.task else None

    @property
    def is_rewriting(self) -> bool:
        """Whether the task is to rewrite an expression, so that an equals sign is an identity."""
        return self.kind in _REWRITING

    @cached_property
    def edges(self) -> list[Fact]:
        """The equations of the points where the task stops being defined, or has a corner."""
        trees = [fact.equation.difference for fact in self.given]
        trees += [self.task.subject] if self.task and self.task.subject else []
        found = [edge for tree in trees for edge in boundaries(tree)]
        if self.kind is TaskKind.INEQUALITY and any(has(tree, Op.ROOT) for tree in trees):
            sides = [side for fact in self.given for side in fact.condition[::2]]
            found += [side for side in sides if letters(side) and not has(side, Op.ROOT)]
        if self.is_rewriting:
            sums = [part for tree in trees for part in factors(tree) if part.op in (Op.ADD, Op.SUB)]
            found += sums
        found = found[:REMEMBERED]
        return [Fact(Condition(edge, Relation.EQUAL, ZERO), move=Move.DOMAIN) for edge in found]

    def sources(self) -> list[Fact]:
        """List what a new line may rest on: the pupil's latest lines first, then the statement."""
        if len(self.facts) <= REMEMBERED:
            return self.facts[::-1] + self.given
        unsolved = [fact for fact in self.facts if not fact.value]
        latest = {*unsolved[-REMEMBERED:], *unsolved[:2], *self.facts[-REMEMBERED:]}
        return [fact for fact in reversed(self.facts) if fact in latest] + self.given

    def sources_in(self, names: frozenset[str]) -> list[Fact]:
        return [fact for fact in self.sources() if fact.equation.letters == names]

    def meant(self, side: Expr) -> Expr:
        """Spell out the names in a side. A tangent's `y` is no name for the function."""
        return spelled_out(side, self.definitions, but="y" if self.kind is TaskKind.TANGENT else "")

    def known_values(self) -> dict[str, Fact]:
        """Give the latest value of each letter."""
        return {fact.value[0]: fact for fact in self.given + self.facts if fact.value}

    def words_before(self, claim: Claim) -> list[str]:
        """List the words between a claim and the line before it."""
        ends = (line.span[1] for line in reversed(self.lines) if line.claim is not claim)
        return words_in(self.reading.text[next(ends, 0) : claim.span[0]])

    def is_one_of_several(self, claim: Claim) -> bool:
        """Whether it is listed with another: "4/5 or -4/5", "x < 1, x > 2"."""
        later = next((one for one in self.reading.claims if one.span[0] >= claim.span[1]), None)
        is_listed = (
            later is not None
            and later.joint in (Joint.OR, Joint.COMMA, Joint.AND)
            and (not later.relations or render(later.sides[0]) == render(claim.sides[0]))
        )
        return is_listed or Joint.OR in (claim.joint, later and later.joint)

    def record(self, claim: Claim, written: Condition, judgement: Judgement) -> Line:
        self.samples.budget.spend(_WORK_OF_A_LINE)
        judgement = self._softened(claim, judgement)
        sources = judgement.sources
        is_grounded = judgement.standing is LineStanding.FOLLOWS and all(
            s.grounded for s in sources
        )
        spans = [side.span for side in written[::2] if claim.span[0] <= side.span[0] < side.span[1]]
        is_part = len(spans) == 2 and len(claim.sides) > 2
        line = Line(
            (min(spans)[0], max(spans)[1]) if is_part else claim.span,
            claim,
            written,
            judgement.standing,
            judgement.move,
            tuple(sorted({fact.line for fact in sources if fact.line is not None})),
            sources[0].condition if sources else None,
            is_grounded,
            judgement.witness,
        )
        if is_grounded and judgement.is_work:
            self.work.append(len(self.lines))
        self.lines.append(line)
        return line

    def _softened(self, claim: Claim, judgement: Judgement) -> Judgement:
        """Call nothing false that is cut short or said partly in words: it may mean more."""
        if judgement.standing is not LineStanding.FALSE:
            return judgement
        return judgement if claim.whole and not is_spoken(self.reading.text, claim) else UNCHECKED

    def establish(
        self, condition: Condition, is_grounded: bool, values: Reals | None = None
    ) -> None:
        """Let later lines rest on a condition that the latest line gave.

        A result for the pupil's own letter, such as `t = 4`, is also put back as `2^x = 4`.
        """
        fact = Fact(condition, len(self.lines) - 1, is_grounded, self.lines[-1].move, values)
        self.facts.append(fact)
        if values is not None:
            return
        self.letters |= fact.equation.letters
        sides = fact.constant_sides
        if sides and sides[0].op == Op.VAR and sides[0].name in self.meanings:
            left, right = (substitute(side, self.meanings) for side in condition[::2])
            self.facts.append(
                replace(fact, condition=Condition(left, condition.relation, right), _views={})
            )

    def snapshot(self) -> tuple[list[Line], list[Fact], list[int]]:
        return list(self.lines), list(self.facts), list(self.work)

    def restore(self, snapshot: tuple[list[Line], list[Fact], list[int]]) -> None:
        self.lines, self.facts, self.work = list(snapshot[0]), list(snapshot[1]), list(snapshot[2])

    def define(self, name: str, meaning: Expr) -> None:
        """Give a new letter its value at each of the true solutions."""
        self.meanings[name] = meaning
        for point in self.points:
            value = real_value(meaning, point)
            point[name] = np.nan if value is None else value


def is_spoken(text: str, claim: Claim) -> bool:
    """Whether a word that is no unit and no function's name stands among its signs."""
    start, end = claim.span
    leaves = [node for side in claim.sides for node in side.walk() if not node.args]
    if any(node.unit and node.unit.name != "°" for node in leaves):
        return False
    spans = [
        (n.span[0] - start, n.span[1] - start)
        for n in leaves
        if n.op != Op.NUM and n.span[0] >= start
    ]
    words = words_outside(text[start:end], spans)
    return any(len(word) > 1 and not _FUNCTION.search(word) for word in words)


def _given(statement: Statement, task: Task | None) -> list[Condition]:
    if task is None:
        stated = [link for claim in statement.claims if claim.whole for link in links(claim)]
        return [
            link
            for link in stated[:REMEMBERED]
            if link.relation in SIGNS
            and all(size(side) <= MAX_SIZE and not has(side, Op.APPLY) for side in link[::2])
            and (letters(link.left) or letters(link.right))
        ]
    if task.kind is TaskKind.TANGENT and isinstance(task.answer, Expr):
        return [Condition(variable("y"), Relation.EQUAL, task.answer)]
    if task.kind is TaskKind.FACTORISE and task.subject:
        return [Condition(task.subject, Relation.EQUAL, ZERO)]
    return [*task.conditions, *task.limits]


def _true_points(task: Task | None) -> list[Point]:
    if task is None or task.solutions is None:
        return []
    if isinstance(task.solutions, Tuples):
        real = [item for item in task.solutions.items if not any(one.imag for one in item)]
        points = [[value.real for value in item] for item in real]
    else:
        points = [[value] for value in sorted(task.solutions.members(), key=abs)]
    return [dict(zip(task.unknowns, point, strict=True)) for point in points[:MAX_POINTS]]
