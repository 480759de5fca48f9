"""The structure of a calculation, whatever its numbers, order, grouping and steps."""

import string
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from evaluator.calculation.terms import Term

_FAMILY = {"+": "+", "-": "+", "*": "*", "/": "*"}
_COMMUTES = ("gcd", "lcm", "=")
_TIGHT = 3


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
    """The key with the numbers in: equal for one calculation, however it is set out."""
    if not shape.parts:
        return str(shape.term.value)
    order = sorted if shape.op in _FAMILY or shape.op in _COMMUTES else list
    sides = (",".join(order(map(exact_key, side))) for side in (shape.top, shape.bottom))
    return f"{shape.op}({'|'.join(sides)})"


def reuse(shape: Shape) -> str:
    """Where one number comes twice, which is all that tells `a − a·b` from `a − b·c`."""
    places: defaultdict[int, list[str]] = defaultdict(list)
    for node in shape.walk():
        for side, parts in (("over", node.top), ("under", node.bottom)):
            for part in parts:
                if part.term.given is not None:
                    places[part.term.given].append(f"{side} {node.key}")
    return ";".join(sorted(",".join(sorted(each)) for each in places.values() if len(each) > 1))


def name_of(shape: Shape, *, repeats: bool = True) -> str:
    """A formula such as `a!/(b!·c!)`. With `repeats`, a number used twice keeps its letter."""
    alphabet = string.ascii_lowercase[:23]
    unused = (f"{letter}{lap or ''}" for lap in count() for letter in alphabet)
    assigned: defaultdict[object, str] = defaultdict(lambda: next(unused))

    def letter(leaf: Term) -> str:
        return assigned[leaf.given, leaf.value] if repeats else next(unused)

    return _formula(shape, letter, 0)


def _formula(shape: Shape, letter: Callable[[Term], str], around: int) -> str:
    def each(parts: tuple[Shape, ...], binding: int) -> list[str]:
        return [_formula(part, letter, binding) for part in parts]

    match shape.op:
        case "n":
            return letter(shape.term)
        case "x":
            return "x"
        case "+":
            text, own = " − ".join([" + ".join(each(shape.top, 1)), *each(shape.bottom, 1)]), 1
        case "*":
            text, own = "·".join(each(shape.top, 2)), 2
            if below := each(shape.bottom, 2):
                text += f"/{below[0]}" if len(below) == 1 else f"/({'·'.join(below)})"
        case "=":
            text, own = " = ".join(each(shape.top, 0)), 0
        case "^":
            text, own = "^".join(each(shape.top, _TIGHT)), 2
        case "!" | "%":
            return each(shape.top, _TIGHT)[0] + shape.op
        case "neg":
            text, own = "−" + each(shape.top, 2)[0], 1
        case "root" if shape.top[1].term.value == 2:
            return "√" + each(shape.top[:1], _TIGHT)[0]
        case _:
            return f"{shape.op}({', '.join(each(shape.top, 0))})"
    return f"({text})" if own < around else text
