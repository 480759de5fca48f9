"""What a teacher must be asked before a draft can be posted."""

from dataclasses import dataclass
from enum import StrEnum


class DraftDoubt(StrEnum):
    """Each has a text `doubt-NAME`."""

    ROLE = "role"
    """What is this line?"""
    CELL = "cell"
    """A spreadsheet's cell can be read in two ways."""
    SECOND_ANSWER = "second-answer"
    KEY_FOR_PARTS = "key-for-parts"
    """The statement has parts, and the key names none."""
    PARTS_OF_KEY = "parts-of-key"
    """The key names parts that the statement lacks."""
    POINTS = "points"
    RUBRIC_TOTAL = "rubric-total"
    TOO_MANY = "too-many"
    NO_MESSAGE = "no-message"
    MOMENT = "moment"
    """A deadline, or a time to post at, that is unreadable, past or ambiguous."""
    SECOND_DEADLINE = "second-deadline"


@dataclass(frozen=True, slots=True)
class Question:
    doubt: DraftDoubt
    piece: int
    """Its place among the pieces of its entry."""
    entry: int = 0
    reason: str = ""
    """For a moment: the name of the text that says what is wrong."""
    moments: tuple[float, ...] = ()
    """What it may have meant."""
