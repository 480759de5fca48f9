"""What a pupil sent for one problem, and what is to be done with it."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.classroom.grading.evaluators import Graded
from bot.events import Attachment
from bot.store.classes import Class
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import Mark, MarkedBy, SentPiece, Submission
from bot.telegram_ids import is_private_chat_of
from evaluator.reading import Intent


class Aim(Enum):
    """How the pupil showed which problem a message is for."""

    NAMED = auto()
    """By a reply to the problem, or by its tag."""
    IMPLIED = auto()
    """By writing privately, by replying to their own work, or by the problem's numbers."""
    FOLLOWING = auto()
    """Only by writing in the group soon after a solution. It may not be for the bot at all."""
    EDITED = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    """What a pupil sent for one problem."""

    person_id: int
    problem: StoredProblem
    klass: Class
    text: str
    pieces: tuple[SentPiece, ...]
    """The messages that it came in, the newest last."""
    aim: Aim
    topic_id: int | None = None
    files: tuple[Attachment, ...] = ()
    album_id: str | None = None
    by_teacher: bool = False
    thread_id: int | None = None
    said: Intent | None = None
    """What the pupil said that it is, when asked."""

    @property
    def sent_at(self) -> float:
        return self.pieces[-1].sent_at

    @property
    def has_private_piece(self) -> bool:
        return any(is_private_chat_of(self.person_id, piece.chat_id) for piece in self.pieces)


@dataclass(frozen=True, slots=True)
class Plan:
    """How an entry is to be stored."""

    entry: Entry
    mark: Mark
    marked_by: MarkedBy = MarkedBy.BOT
    judgement: Graded | None = None
    amends: Submission | None = None
    attempt: bool = False
    """It costs one of the hour's attempts."""
    supersedes: tuple[int, ...] = ()
    quotes_private: bool = False
    """Its text takes in private work, so it is private wherever its own message was sent."""


class Response(Enum):
    """What to do about an entry that is not stored."""

    NONE = auto()
    """It is chatter."""
    ASK = auto()
    """Ask the pupil whether it is a solution or a question."""
    HINT = auto()
    SOLVED = auto()
    """Say that the problem has its ✅ already."""
