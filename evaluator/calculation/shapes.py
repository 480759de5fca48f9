"""The structure of a calculation, whatever its numbers, order, grouping and steps."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from evaluator.calculation.terms import Term

_FAMILY = {"+": "+", "-": "+", "*": "*", "/": "*"}
_COMMUTES = ("gcd", "lcm", "=")


class Shape(NamedTuple):
    """Sums and products are flat: `top` is added or multiplied, `bottom` is the inverse."""

    key: str
    outline: str
    """The key without signs, so that `a + b` and `a - b` have one outline."""
    op: str
    top: tuple["Shape", ...]
    bottom: tuple["Shape", ...]
    term: Term

    @property
    def parts(self) -> tuple["Shape", ...]:
        return self.top + self.bottom

    def walk(self) -> Iterator["Shape"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def shape_of(term: Term) -> Shape:
    if not term.args:
        leaf = "x" if term.op == "var" else "n"
        return Shape(leaf, leaf, leaf, (), (), term)
    op = _FAMILY.get(term.op, term.op)
    sides: tuple[list[Shape], list[Shape]] = [], []
    for inverted, part in _flattened(term, op):
        sides[inverted].append(shape_of(part))
    outlines = [part.outline for side in sides for part in side]
    if op in _FAMILY or op in _COMMUTES:
        outlines.sort()
        for side in sides:
            side.sort(key=lambda part: (-len(part.key), part.key))
    key = "|".join(",".join(part.key for part in side) for side in sides)
    outline = f"{op}({','.join(outlines)})"
    return Shape(f"{op}({key})", outline, op, tuple(sides[0]), tuple(sides[1]), term)


def _flattened(term: Term, op: str, inverted: bool = False) -> Iterator[tuple[bool, Term]]:
    for place, arg in enumerate(term.args):
        side = inverted != (place == 1 and term.op in ("-", "/"))
        if _FAMILY.get(arg.op) == op:
            yield from _flattened(arg, op, side)
        else:
            yield side, arg


def exact_key(shape: Shape) -> str:
    """Give the key with the numbers in: equal for one calculation, however it is set out."""
    if not shape.parts:
        return str(shape.term.value)
    order = sorted if shape.op in _FAMILY or shape.op in _COMMUTES else list
    sides = (",".join(order(map(exact_key, side))) for side in (shape.top, shape.bottom))
    return f"{shape.op}({'|'.join(sides)})"


def reuse(shape: Shape) -> str:
    """Describe where a number comes twice, which alone tells `a − a·b` from `a − b·c`."""
    places: defaultdict[int, list[str]] = defaultdict(list)
    for node in shape.walk():
        for side, parts in (("over", node.top), ("under", node.bottom)):
            for part in parts:
                if part.term.given is not None:
                    places[part.term.given].append(f"{side} {node.key}")
    return ";".join(sorted(",".join(sorted(each)) for each in places.values() if len(each) > 1))
