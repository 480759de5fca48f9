"""A calculation's shape as a formula, in which tests say what structure they expect."""

import string
from collections import defaultdict
from collections.abc import Callable
from itertools import count

from evaluator.calculation.shapes import Shape
from evaluator.calculation.terms import Term

_TIGHT = 3


def name_of(shape: Shape) -> str:
    """Write a shape as a formula, such as `a!/(b!·c!)`. A number used twice keeps its letter."""
    alphabet = string.ascii_lowercase[:23]
    unused = (f"{letter}{lap or ''}" for lap in count() for letter in alphabet)
    assigned: defaultdict[object, str] = defaultdict(lambda: next(unused))

    def letter(leaf: Term) -> str:
        return assigned[leaf.given, leaf.value]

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
