"""Grade worked maths solutions from a key, a reference solution and labels."""

from evaluator.errors import InputError
from evaluator.grading import Evaluator, fit, fit_many, learn_strictness
from evaluator.model import (
    EMBEDDING_MODEL,
    MAX_TEXT_LENGTH,
    HeadStart,
    KeyConflict,
    KeyPoint,
    Kind,
    Label,
    Options,
    Phrase,
    Problem,
    Verdict,
)

__all__ = [
    "EMBEDDING_MODEL",
    "MAX_TEXT_LENGTH",
    "Evaluator",
    "HeadStart",
    "InputError",
    "KeyConflict",
    "KeyPoint",
    "Kind",
    "Label",
    "Options",
    "Phrase",
    "Problem",
    "Verdict",
    "fit",
    "fit_many",
    "learn_strictness",
]
