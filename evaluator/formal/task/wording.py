"""Read the words around mathematics: what a statement asks for, if all of them are known."""

import re
import tomllib
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from importlib.resources import files

from evaluator.model import Span

_WORD = re.compile(r"(?<![\\\w])[^\W\d_]+(?:['’ʼ`][^\W\d_]+)?")
_ENVIRONMENT = re.compile(r"\\(?:begin|end)\{[^}]*\}(?:\{[^}]*\})?")
_LONGEST_PHRASE = 4


class TaskCue(StrEnum):
    """A list of `wording.toml`."""

    FILLER = "filler"
    PLAIN = "plain"
    ROUNDING = "rounding"
    SOLVE = "solve"
    EVALUATE = "evaluate"
    SIMPLIFY = "simplify"
    FACTORISE = "factorise"
    EXPAND = "expand"
    FUNCTION = "function"
    POINT = "point"
    RANGE = "range"
    DERIVATIVE = "derivative"
    INTEGRAL = "integral"
    LIMIT = "limit"
    TANGENT = "tangent"
    DOMAIN = "domain"
    ZEROS = "zeros"
    EXTREMUM = "extremum"
    MONOTONE = "monotone"
    GREATEST = "greatest"
    LEAST = "least"
    SUM = "sum"
    PRODUCT = "product"
    COUNT = "count"
    WHOLE = "whole"
    POSITIVE = "positive"
    NEGATIVE = "negative"
    VECTOR = "vector"
    LENGTH = "length"
    DOT = "dot"
    DETERMINANT = "determinant"
    INVERSE = "inverse"
    EXCEPT = "except"
    VIETA = "vieta"
    CLOSING = "closing"


def words_in(text: str) -> list[str]:
    """List the words of a text in lower case, without LaTeX's commands."""
    found = _WORD.findall(_ENVIRONMENT.sub(" ", text).lower())
    return [re.sub("[’ʼ`]", "'", word) for word in found]


def words_outside(text: str, spans: Iterable[Span]) -> list[str]:
    characters = list(_ENVIRONMENT.sub(lambda found: " " * len(found[0]), text))
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return words_in("".join(characters))


def read_cues(words: list[str]) -> frozenset[TaskCue] | None:
    """Say what the words mean. None if any of them is unknown."""
    cues, place = set(), 0
    while place < len(words):
        for length in range(min(_LONGEST_PHRASE, len(words) - place), 0, -1):
            if cue := _cue_of("_".join(words[place : place + length])):
                cues.add(cue)
                place += length
                break
        else:
            return None
    return frozenset(cues)


def mentions(words: list[str], cue: TaskCue) -> bool:
    return any(_cue_of(word) is cue for word in words)


def are_idle(words: list[str]) -> bool:
    """Whether the words around a result only announce it, as "so the roots are" does."""
    idle = (
        TaskCue.FILLER,
        TaskCue.SOLVE,
        TaskCue.CLOSING,
        TaskCue.ROUNDING,
        TaskCue.POINT,
        TaskCue.WHOLE,
    )
    return all(_cue_of(word) in idle for word in words)


def _cue_of(phrase: str) -> TaskCue | None:
    """Look it up whole, or else by its longest listed beginning. A lone letter means nothing."""
    entries = _entries()
    if phrase in entries or "_" in phrase:
        return entries.get(phrase)
    if len(phrase) == 1:
        return TaskCue.FILLER
    stems = (phrase[:length] + "*" for length in range(len(phrase), 2, -1))
    return next((entries[stem] for stem in stems if stem in entries), None)


@cache
def _entries() -> dict[str, TaskCue]:
    lists = tomllib.loads(files(__package__).joinpath("wording.toml").read_text(encoding="utf-8"))
    return {entry: TaskCue(name) for name, entries in lists.items() for entry in entries.split()}
