"""What is known when a teacher speaks: each pupil's recent work, and where the message stands."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime

from importers.threads.classify import MessageKind
from importers.threads.records import Attempt
from importers.vocabulary import Scan

REMEMBERED_ATTEMPTS = 12  # for each pupil


@dataclass(slots=True)
class Pupil:
    """One pupil's latest solutions, and where in the chat they last spoke and asked."""

    attempts: deque[Attempt] = field(default_factory=lambda: deque(maxlen=REMEMBERED_ATTEMPTS))
    last_kind: MessageKind = MessageKind.CHATTER
    last_position: int = -1
    asked_at: int = -1


@dataclass(slots=True)
class Occasion:
    """Where a teacher's message stands."""

    time: datetime
    scan: Scan
    replied: list[Attempt]
    is_reply: bool  # to a pupil, or to a message that the export lacks
    replied_author: str | None = None
