"""The expression tree, and the unit that a node may carry."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from evaluator.model import Span


@dataclass(frozen=True, slots=True)
class Unit:
    """A measure such as km/h: `size` is how many of its dimension's base unit it holds."""

    name: str
    dimension: tuple[tuple[str, int], ...]
    size: Fraction


class Expr(NamedTuple):
    """An expression tree.

    Leaves are `num` and `var` (with `name`); `pi` has no arguments either. Branches are `+`, `-`,
    `*`, `/`, `^`, `neg`, `%`, `!`, `root` (radicand, degree), `abs`, `C`, `A`, `mod`, `gcd`, `lcm`,
    `floor`, `ceil`, `log` (argument, base), `ln`, `sin`, `cos`, `tan`, `±`, `rem` (quotient,
    remainder) and `series` (first, second and last term).
    """

    op: str
    args: tuple["Expr", ...]
    span: Span
    value: Fraction | None
    """None if it has a variable, is undefined or is too large. Irrationals keep 40 digits."""
    name: str = ""
    unit: Unit | None = None

    def walk(self) -> Iterator["Expr"]:
        """Every node, parents first, left to right."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.args))

    def numbers(self) -> list["Expr"]:
        return [node for node in self.walk() if node.op == "num"]

    def variables(self) -> frozenset[str]:
        return frozenset(node.name for node in self.walk() if node.op == "var")
