"""What a feature can bring to the bot.

A scene holds the features, and their handlers take a scene, so these types are generic in it.
`bot.chat.feature` names them for `Scene` and `Visit`.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import Generic, TypeVar

from bot.chat.listener_order import ListenerOrder
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery.jobs import JobHandler
from bot.delivery.outgoing import Keyboard
from bot.events import Posted
from bot.locales import Html, Words
from bot.store.classes import Class
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem

Handler = TypeVar("Handler")
SceneT = TypeVar("SceneT")
VisitT = TypeVar("VisitT")


class Audience(Flag):
    """Whose menu and help list a command. Its handler still checks who is asking."""

    NOBODY = 0
    PUPIL = auto()
    TEACHER = auto()
    OWNER = auto()
    EVERYONE = PUPIL | TEACHER | OWNER


class ChatScope(Enum):
    PRIVATE = auto()
    GROUP = auto()
    ANYWHERE = auto()


@dataclass(frozen=True, slots=True)
class Arguments:
    """What follows the action in a button's data. Anyone can send any."""

    values: Sequence[str]

    def numbers(self, count: int) -> list[int]:
        """Read the first `count` arguments as whole numbers, or refuse the press."""
        first = [self.text(position) for position in range(count)]
        if not all(v.isascii() and v.removeprefix("-").isdigit() and len(v) < 19 for v in first):
            raise Refusal("stale-button")
        return [int(value) for value in first]

    def text(self, position: int) -> str:
        if position >= len(self.values):
            raise Refusal("stale-button")
        return self.values[position]


@dataclass(frozen=True, slots=True)
class Note:
    """A line, and buttons, that a feature adds to another's message."""

    html: Html = field(default_factory=Html)
    buttons: Keyboard = ()
    replaces: bool = False
    """Under a verdict: it stands in place of the headline."""


@dataclass(frozen=True)
class CommandOf(Generic[VisitT]):
    """A chat command. Its description is the text `command-NAME`."""

    name: str
    run: Callable[[VisitT, Posted], Awaitable[None]]
    audience: Audience = Audience.TEACHER
    place: ChatScope = ChatScope.PRIVATE
    order: int = 50
    edits: Callable[[VisitT, Posted], Awaitable[None]] | None = None
    """Run when the command's message is edited."""


@dataclass(frozen=True)
class ListenerOf(Generic[VisitT]):
    """Offered, in order, each message that nothing else claims, until one returns True."""

    hear: Callable[[VisitT, Posted], Awaitable[bool]]
    order: ListenerOrder
    edits: bool = False


MessageHandler = Callable[[VisitT, Posted, str], Awaitable[None]]
WorkNote = Callable[[SceneT, Reader, Work, Words], Awaitable[Note | None]]
ProblemNote = Callable[[SceneT, Reader, StoredProblem, Words], Awaitable[Note | None]]
WorkHook = Callable[[SceneT, Transaction, Work], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class FeatureOf(Generic[SceneT, VisitT]):
    """All that one feature adds to the bot."""

    commands: Sequence[CommandOf[VisitT]] = ()
    listeners: Sequence[ListenerOf[VisitT]] = ()
    buttons: Mapping[str, Callable[[VisitT, Arguments], Awaitable[None]]] = field(
        default_factory=dict
    )
    jobs: Sequence[JobHandler[SceneT]] = ()
    links: Mapping[str, MessageHandler[VisitT]] = field(default_factory=dict)
    """For `scene.link("NAME", rest)`, a deep link. Given `rest`."""
    prompts: Mapping[str, MessageHandler[VisitT]] = field(default_factory=dict)
    """For the private message that follows `visit.prompt(tx, "NAME", argument)`."""
    replies: Mapping[str, MessageHandler[VisitT]] = field(default_factory=dict)
    """For a private reply to the message shown under the key `NAME:rest`. Given `rest`."""
    class_actions: Mapping[str, Callable[[VisitT, Class, str], Awaitable[None]]] = field(
        default_factory=dict
    )
    """Run by `choosing.choose_class`, for a class that the visitor teaches."""
    on_start: Callable[[SceneT, Transaction], Awaitable[None]] | None = None
    on_close: Callable[[], Awaitable[None]] | None = None
    on_posted: Callable[[SceneT, Transaction, StoredProblem, Class], Awaitable[None]] | None = None
    on_submitted: WorkHook[SceneT] | None = None
    """Also when a submission is amended, or gains a picture of its album."""
    on_labelled: WorkHook[SceneT] | None = None
    on_told: WorkHook[SceneT] | None = None
    """Whenever a pupil's verdict is sent or brought up to date."""
    card_note: WorkNote[SceneT] | None = None
    verdict_note: WorkNote[SceneT] | None = None
    """Pupils see this one."""
    problem_note: ProblemNote[SceneT] | None = None
    """Under the teacher's confirmation of a posted problem."""
    problem_from_picture: Callable[[VisitT, Posted], Awaitable[None]] | None = None
    """Takes a private /problem that has a picture and no statement."""


class Features(Generic[SceneT, VisitT]):
    """Every feature, with their handlers merged by name."""

    def __init__(self, every: Sequence[FeatureOf[SceneT, VisitT]]) -> None:
        self.every = every
        commands = sorted((c for f in every for c in f.commands), key=lambda c: c.order)
        self.commands = _merged({command.name: command} for command in commands)
        self.listeners = sorted((e for f in every for e in f.listeners), key=lambda e: e.order)
        self.buttons = _merged(f.buttons for f in every)
        self.jobs = _merged({job.name: job.run} for f in every for job in f.jobs)
        self.links = _merged(f.links for f in every)
        self.prompts = _merged(f.prompts for f in every)
        self.replies = _merged(f.replies for f in every)
        self.class_actions = _merged(f.class_actions for f in every)


def _merged(tables: Iterable[Mapping[str, Handler]]) -> dict[str, Handler]:
    merged: dict[str, Handler] = {}
    for table in tables:
        if taken := merged.keys() & table.keys():
            raise ValueError(f"Two features claim {sorted(taken)}.")
        merged.update(table)
    return merged
