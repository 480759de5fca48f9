"""The plain values that go into and come out of an evaluator."""

from dataclasses import dataclass
from enum import StrEnum

Span = tuple[int, int]
"""`[start, end)` in code points of the text as given."""


@dataclass(frozen=True, slots=True)
class Problem:
    """What the teacher typed. `answer` and `reference` are the key and the worked solution."""

    statement: str
    answer: str | None = None
    reference: str | None = None
    id: str = ""


@dataclass(frozen=True, slots=True)
class Label:
    """A teacher's decision on one solution."""

    solution: str
    correct: bool


class Kind(StrEnum):
    """Why a key point moved the verdict."""

    RIGHT_ANSWER = "right_answer"
    WRONG_ANSWER = "wrong_answer"
    WRONG_UNIT = "wrong_unit"
    WRONG_FORM = "wrong_form"
    HEDGE = "hedge"
    RIGHT_STEP = "right_step"
    WRONG_ARITHMETIC = "wrong_arithmetic"
    WRONG_STEP = "wrong_step"
    UNSUPPORTED = "unsupported"
    IRRELEVANT_QUANTITY = "irrelevant_quantity"
    KEY_PHRASE = "key_phrase"
    NEIGHBOUR = "neighbour"
    LABELLED = "labelled"


@dataclass(frozen=True, slots=True)
class KeyPoint:
    """A span of the pupil's text that moved the verdict up (`sign` 1) or down (`sign` -1)."""

    span: Span
    text: str
    sign: int
    weight: float
    kind: Kind


@dataclass(frozen=True, slots=True)
class Verdict:
    """`score` is always the best guess; `sure` is whether to say it without the teacher."""

    score: int
    p_correct: float
    sure: bool
    key_points: tuple[KeyPoint, ...] = ()
    mistake: Span | None = None
    bare_answer: bool = False
    """An answer with no working, right or wrong."""
    unfinished: bool = False
    """Working that is right so far, with no conclusion."""
