"""The immutable values that checking formal work produces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from evaluator.maths.sets import Mismatch, Solutions
from evaluator.maths.tree import Expr
from evaluator.model import Span
from evaluator.reading import Claim, Relation


class Condition(NamedTuple):
    """Two sides and the relation between them."""

    left: Expr
    relation: Relation
    right: Expr


class TaskKind(StrEnum):
    EVALUATE = "evaluate"
    """Also a function's value, a definite integral, vectors, matrices and complex numbers."""
    SIMPLIFY = "simplify"
    FACTORISE = "factorise"
    EXPAND = "expand"
    DIFFERENTIATE = "differentiate"
    INTEGRATE = "integrate"
    EQUATION = "equation"
    INEQUALITY = "inequality"
    """Also a system of inequalities in one letter."""
    SYSTEM = "system"
    DOMAIN = "domain"
    DEDUCE = "deduce"
    """Find the value of an expression from equations that its letters satisfy."""
    TANGENT = "tangent"
    EXTREMA = "extrema"
    """Also critical points, and where a function rises or falls."""


@dataclass(frozen=True, slots=True)
class Task:
    """What a formal statement asks, with its independently found answer."""

    kind: TaskKind
    unknowns: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()
    """The equations or inequalities to solve."""
    limits: tuple[Condition, ...] = ()
    """The range in which solutions are sought."""
    subject: Expr | None = None
    """The expression or function that the statement is about, as it is written there."""
    definitions: Mapping[str, Expr] = field(default_factory=dict)
    """What the statement's names stand for: `f`, `y`, a vector `a`, the point `x0`."""
    degrees: bool = False
    """Whether the unknown is an angle in degrees."""
    solutions: Solutions | None = None
    """All that satisfies the conditions within the limits."""
    answer: Solutions | Expr | None = None
    """What is asked for. None if only the working can be checked, and the key stands alone."""
    goal: Expr | None = None
    """What the subject is to be turned into, if the task is to rewrite it."""
    lenient: bool = False
    """The key itself is unsimplified or has no `+ C`, so the form is not the task's to judge."""


class LineStanding(StrEnum):
    FOLLOWS = "follows"
    FALSE = "false"
    UNCHECKED = "unchecked"


class Move(StrEnum):
    """How a line was reached."""

    COPIED = "copied"
    IDENTITY = "identity"
    ARITHMETIC = "arithmetic"
    REARRANGED = "rearranged"
    """Terms moved or collected, brackets opened, or both sides scaled."""
    CLEARED = "cleared"
    """Both sides multiplied or divided by a denominator or by a factor."""
    SQUARED = "squared"
    ROOT_TAKEN = "root_taken"
    LOGS_DROPPED = "logs_dropped"
    LOGS_TAKEN = "logs_taken"
    SUBSTITUTED = "substituted"
    COMBINED = "combined"
    ZERO_PRODUCT = "zero_product"
    CASE = "case"
    SOLVED = "solved"
    FORMULA = "formula"
    """A named quantity has the value of its definition: `D`, `x1 + x2`, `f'(2)`."""
    DOMAIN = "domain"
    DEFINED = "defined"
    """A new letter is given a meaning in terms of the old: `t = x²`."""
    SET_UP = "set_up"
    """The pupil's own equation or formula for a story. Algebra cannot vouch for it."""
    ASIDE = "aside"
    """A check, a test point or a line taken back. Nothing rests on it."""


@dataclass(frozen=True, slots=True)
class Line:
    """One link of a claim, judged. The chain `x = 8/2 = 4` is two of them."""

    span: Span
    claim: Claim
    written: Condition
    """For a lone expression, the left side is the expression that it rewrites."""
    standing: LineStanding
    move: Move | None = None
    sources: tuple[int, ...] = ()
    """The earlier lines that it rests on, by index. Empty if it rests on the statement alone."""
    origin: Condition | None = None
    """The equation or inequality that it came from, or should have, the statement's included."""
    grounded: bool = False
    """It follows, and so does all that it rests on, back to the statement or a set-up line."""
    witness: str = ""
    """Where a false line fails, such as `x = 4`. It may give the answer away."""


@dataclass(frozen=True, slots=True)
class Conclusion:
    """What the pupil ends with, beside the task's own answer."""

    span: Span
    mismatch: Mismatch | None
    """None if it is right."""
    marked: bool
    certain: bool
    """It was wholly read, and the text cannot fairly be taken to conclude anything else."""
    true_so_far: bool = False
    """No line is false, and a root is only still to be found or rejected, or a step to be made."""
    witness: str = ""
    found: Solutions | Expr | None = None


@dataclass(frozen=True, slots=True)
class CheckedAlgebra:
    """A solution's algebra, checked."""

    task: Task | None
    lines: tuple[Line, ...] = ()
    conclusion: Conclusion | None = None
    """None if there is no task with an answer, or no conclusion of its kind was found."""
    proven: bool = False
    """Real working leads from the task to what is concluded, with no false or unchecked line."""


@dataclass(frozen=True, slots=True)
class KeyOffer:
    """The answer to a statement, found without the teacher's key."""

    text: str
    """It reads back as a key."""
    disagrees: bool
    """Whether the typed key was wholly read, and is another answer."""
