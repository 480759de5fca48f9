"""The expression tree, and the unit that a node may carry."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from evaluator.model import Span


@dataclass(frozen=True, slots=True)
class Unit:
    """A measure such as km/h: `size` is how many of its dimension's base unit it holds."""

    name: str
    dimension: tuple[tuple[str, int], ...]
    size: Fraction


class Op(StrEnum):
    """What a node of an expression is. The comments give the arguments, where order matters."""

    # Leaves
    NUM = "num"
    VAR = "var"
    PI = "pi"
    E = "e"
    IMAGINARY = "i"
    INFINITY = "infinity"
    EMPTY_SET = "∅"
    NUMBER_SET = "number_set"  # Its name is N, Z, Q or R.

    # Arithmetic
    ADD = "+"
    SUB = "-"
    MUL = "*"  # Of two vectors, the dot product.
    DIV = "/"
    POW = "^"
    NEG = "neg"
    PLUS_MINUS = "±"  # A lone ±a is 0 ± a.
    PERCENT = "%"
    ROOT = "root"  # radicand, degree
    ABS = "abs"  # Also the length of a vector and the modulus of a complex number.
    FLOOR = "floor"
    CEIL = "ceil"
    MIN = "min"
    MAX = "max"

    # Whole numbers
    FACTORIAL = "!"
    COMBINATIONS = "C"  # n, k
    ARRANGEMENTS = "A"  # n, k
    MOD = "mod"
    GCD = "gcd"
    LCM = "lcm"
    REMAINDER = "rem"  # quotient, remainder
    SERIES = "series"  # The first, second and last term of a sum with dots.

    # Functions. Angles are in radians.
    EXP = "exp"
    LOG = "log"  # argument, base
    LN = "ln"
    DEGREES = "°"  # Turns its argument from degrees into radians.
    SIN = "sin"
    COS = "cos"
    TAN = "tan"
    COT = "cot"
    ARCSIN = "arcsin"
    ARCCOS = "arccos"
    ARCTAN = "arctan"
    ARCCOT = "arccot"
    APPLY = "apply"  # The function in its name, such as f or f', at its arguments.

    # Calculus
    DERIVATIVE = "derivative"  # expression, variable
    INTEGRAL = "integral"  # integrand, variable
    DEFINITE_INTEGRAL = "definite_integral"  # integrand, variable, lower and upper limit
    BETWEEN_LIMITS = "between_limits"  # antiderivative, variable, lower and upper limit
    LIMIT = "limit"  # expression, variable, the point approached

    # Vectors, matrices and complex numbers
    TUPLE = "tuple"  # A point, a vector, or a pair in round brackets that may be an interval.
    MATRIX = "matrix"  # Its rows, each a tuple.
    DOT = "dot"
    DETERMINANT = "det"
    CONJUGATE = "conjugate"

    # Sets
    SET = "set"
    INTERVAL = "interval"  # The lower and the upper end.
    UNION = "∪"
    INTERSECTION = "∩"
    WITHOUT = "∖"


class Division(StrEnum):
    """How a quotient was written, where that may change what it means."""

    FRACTION = "fraction"
    """`3/4` with no spaces, or a built-up fraction: one number rather than a calculation."""
    RATIO = "ratio"
    """With a colon."""
    CLOCK = "clock"
    """With a colon, and it could be a time such as `9:45`."""


class Expr(NamedTuple):
    """A node of an expression tree."""

    op: Op
    args: tuple["Expr", ...]
    span: Span
    value: Fraction | None
    """None if it has a variable, is no real number or is too large. Irrationals keep 40 digits."""
    name: str = ""
    """Of a variable (`x`, `x1`, `a_n`, `D`, `y'`, `AB`, `∠A`, `P(A)`), function or number set."""
    unit: Unit | None = None
    division: Division | None = None
    digits: str = ""
    """The first digits of a number that is too long to have a value."""
    closed: tuple[bool, bool] = (False, False)
    """Whether an interval includes its lower and its upper end."""

    def walk(self) -> Iterator["Expr"]:
        """Yield every node, parents first, left to right."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.args))

    def numbers(self) -> list["Expr"]:
        return [node for node in self.walk() if node.op is Op.NUM]

    def variables(self) -> frozenset[str]:
        return frozenset(node.name for node in self.walk() if node.op is Op.VAR)
