"""Problems and solutions as found in a chat. They still hold names, and never leave as they are."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, StrEnum, auto


class Skip(StrEnum):
    NOTICE = "notices of the app"
    DELETED = "deleted messages"
    BOT = "messages of bots"
    MEDIA = "voice, video and other media without text"
    TOO_LONG = "messages too long to be a solution"
    CHATTER = "chatter"
    QUESTION = "pupils' questions"
    TEACHER_TALK = "teachers' other messages"
    STRAY_VERDICT = "verdicts that fit no solution"
    NO_PROBLEM = "solutions before any problem"
    PICTURED_PROBLEM = "solutions to a problem that is only a picture"
    STRAY_SOLUTION = "solutions that may belong to a problem that was not recognised"
    PHOTO = "solutions in photos that were not read"
    NO_TEACHER = "messages in chats with no teacher in sight (name one with --teacher)"
    REPEAT = "solutions that another export already gave"


class VerdictLink(StrEnum):
    """What tied a teacher's verdict to a solution."""

    REPLY = "reply"
    REACTION = "reaction"
    NAME = "name"
    GROUP = "group"
    NEXT_MESSAGE = "next_message"
    CORRECTION = "correction"
    NEXT_ATTEMPT = "next_attempt"
    OTHER_ANSWERS = "other_answers"


class LabelDoubt(StrEnum):
    """Why a solution that a teacher may have marked has no label."""

    UNCLEAR_VERDICT = "unclear_verdict"
    UNCLEAR_PUPIL = "unclear_pupil"
    UNCLEAR_ATTEMPT = "unclear_attempt"
    UNCLEAR_PROBLEM = "unclear_problem"
    CONTRADICTED = "contradicted_by_the_answer"


class TieStrength(Enum):
    """How a solution's tie to its problem stands against the teachers' other messages."""

    FIRM = auto()
    WEAK = auto()  # only time ties it, past something that could be a problem: it gets no label
    STRAY = auto()  # it fits such a message at least as well: it gets no row


@dataclass(slots=True, eq=False)
class FoundProblem:
    """A problem. `statement` is empty when it was set as a picture."""

    statement: str
    time: datetime
    number: int | None = None
    answer: str | None = None
    reference: str | None = None
    topic: str | None = None
    private: tuple[str, ...] = ()
    label: str | None = None  # a heading that is no plain number: "b" or "4.1"
    evident: bool = False  # though no cue marks it as a problem, it reads like nothing else
    is_numbered: bool = False  # by the teacher, and not merely by counting on
    position: int = 0  # of the message at which it became known as a problem
    batch: int = 0  # problems that were set together share it
    terms: frozenset[str] = frozenset()
    learnt_terms: set[str] = field(default_factory=set)  # from the solutions tied to it
    accepted: list[str] = field(default_factory=list)  # the last numbers of a few accepted ones


@dataclass(slots=True, eq=False)
class Attempt:
    """One pupil's solution, from one message or several."""

    author: str
    problem: FoundProblem
    text: str
    time: datetime
    position: int  # of its last message in the chat
    tied: bool  # whether the problem is beyond reasonable doubt
    tentative: bool  # it may be chatter, until a teacher marks it
    related: bool  # something in it speaks of mathematics, and not of the day's news
    footing: TieStrength = TieStrength.FIRM
    retry: "Attempt | None" = None  # its author's next attempt, if that came soon
    rivals: tuple[FoundProblem, ...] = ()  # other problems that it may be about
    private: tuple[str, ...] = ()
    photos: tuple[str, ...] = ()
    pictured: bool = False  # it came with a photo, which the export may lack
    ambiguous: bool = False  # its text may not be what the pupil typed
    later_page: bool = False  # a picture followed its text, and a verdict may be for that
    typed: bool = False  # its text is work in itself, not merely a caption
    edited_at: datetime | None = None
    marked_at: datetime | None = None
    result: bool | None = None
    source: VerdictLink | None = None
    doubt: LabelDoubt | None = None
    superseded: bool = False  # its author has since given a number that it lacks
    queried: bool = False  # a teacher has responded to it in words that hold no verdict
    answered: bool = False  # a teacher has responded to it, with or without a verdict

    def withhold(self, why: LabelDoubt) -> None:
        """Take the label off, so that the teacher decides."""
        self.result, self.source, self.doubt = None, None, why


@dataclass(slots=True)
class Seen:
    """What a later reply to a message would be about."""

    pupil: str | None = None
    problems: list[FoundProblem] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    suspect: FoundProblem | None = None


def leave_in_doubt(attempts: Iterable[Attempt], why: LabelDoubt) -> list[Attempt]:
    """Note why these stay unlabelled. Returns the attempts to label, which is none."""
    for attempt in attempts:
        if attempt.result is None:
            attempt.doubt = why
    return []
