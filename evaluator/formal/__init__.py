"""Test formal work: read the task, solve it, and check each line against it."""

from evaluator.formal.checking import check_work, read_task
from evaluator.formal.model import (
    CheckedAlgebra,
    Conclusion,
    Condition,
    KeyOffer,
    Line,
    LineStanding,
    Move,
    Task,
    TaskKind,
)
from evaluator.formal.offers import offer_key

__all__ = [
    "CheckedAlgebra",
    "Conclusion",
    "Condition",
    "KeyOffer",
    "Line",
    "LineStanding",
    "Move",
    "Task",
    "TaskKind",
    "check_work",
    "offer_key",
    "read_task",
]
