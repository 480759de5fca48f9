"""Grade worked maths solutions from a key, a reference solution and labels."""

from evaluator.errors import InputError
from evaluator.grading import Evaluator, fit, fit_many, learn_strictness
from evaluator.model import (
    EMBEDDING_MODEL,
    MAX_TEXT_LENGTH,
    HeadStart,
    ItemVerdict,
    KeyConflict,
    KeyPoint,
    Kind,
    Label,
    Options,
    Phrase,
    Problem,
    RubricItem,
    Verdict,
)

__all__ = [
    "EMBEDDING_MODEL",
    "MAX_TEXT_LENGTH",
    "Evaluator",
    "HeadStart",
    "InputError",
    "ItemVerdict",
    "KeyConflict",
    "KeyPoint",
    "Kind",
    "Label",
    "Options",
    "Phrase",
    "Problem",
    "RubricItem",
    "Verdict",
    "fit",
    "fit_many",
    "learn_strictness",
]
