"""Test formal work: read the task, solve it, and check each line against it."""

from evaluator.formal.checking import check_work, read_task
from evaluator.formal.model import (
    Conclusion,
    Condition,
    KeyOffer,
    Line,
    Move,
    Standing,
    Task,
    TaskKind,
    Work,
)
from evaluator.formal.offers import offer_key

__all__ = [
    "Conclusion",
    "Condition",
    "KeyOffer",
    "Line",
    "Move",
    "Standing",
    "Task",
    "TaskKind",
    "Work",
    "check_work",
    "offer_key",
    "read_task",
]
