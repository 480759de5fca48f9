"""Test formal work: read the task, solve it, and check each line against it."""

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
]
