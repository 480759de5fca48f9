"""What a problem's statement tells about the notation of its solutions."""

from dataclasses import dataclass

_LATIN = str.maketrans("авбсдекмнртухіАВБСДЕКМНОРТУХ", "abbcdekmnptyxiABBCDEKMHOPTYX")


@dataclass(frozen=True, slots=True)
class NotationContext:
    letters: frozenset[str] = frozenset()
    """The letters that the statement uses as variables, in lower case."""
    names: frozenset[str] = frozenset()
    """Its variables and functions, as they are named in expressions."""
    functions: frozenset[str] = frozenset()
    has_points: bool = False
    """It speaks of points or vectors, so `A(2; 3)` is no count of arrangements."""
    has_angles: bool = False
    """It has a sine or the like, so "cos" is not short for "because"."""
    counts_things: bool = False
    """It asks for a count or a price, so `5п` is not 5π."""


def latin(letters: str) -> str:
    """Write the Cyrillic letters of a formula as the Latin ones that they stand for."""
    return letters.translate(_LATIN)
