"""What a feature can bring to the bot, and the list of them all."""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import Any, TypeVar

from bot.chat import features
from bot.chat.scene import Scene, Visit
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery.events import Posted
from bot.delivery.outgoing import Keyboard
from bot.locales import Html, Words
from bot.store.classes import Class
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem

Handler = TypeVar("Handler")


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
class Command:
    """Its description is the text `command-NAME`."""

    name: str
    run: Callable[[Visit, Posted], Awaitable[None]]
    audience: Audience = Audience.TEACHER
    place: ChatScope = ChatScope.PRIVATE
    order: int = 50


@dataclass(frozen=True, slots=True)
class Listener:
    """Offered, in order, each message that nothing else claims, until one returns True."""

    hear: Callable[[Visit, Posted], Awaitable[bool]]
    order: int = 50
    edits: bool = False


@dataclass(frozen=True, slots=True)
class Arguments:
    """What follows the action in a button's data. Anyone can send any."""

    values: Sequence[str]

    def numbers(self, count: int) -> list[int]:
        """The first `count`."""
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


MessageHandler = Callable[[Visit, Posted, str], Awaitable[None]]
WorkNote = Callable[[Scene, Reader, Work, Words], Awaitable[Note | None]]
ProblemNote = Callable[[Scene, Reader, StoredProblem, Words], Awaitable[Note | None]]
WorkHook = Callable[[Scene, Transaction, Work], Awaitable[None]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature:
    commands: Sequence[Command] = ()
    listeners: Sequence[Listener] = ()
    buttons: Mapping[str, Callable[[Visit, Arguments], Awaitable[None]]] = field(
        default_factory=dict
    )
    jobs: Mapping[str, Callable[[Scene, Mapping[str, Any]], Awaitable[None]]] = field(
        default_factory=dict
    )
    links: Mapping[str, MessageHandler] = field(default_factory=dict)
    """For `scene.link("NAME", rest)`, a deep link. Given `rest`."""
    prompts: Mapping[str, MessageHandler] = field(default_factory=dict)
    """For the private message that follows `visit.prompt(tx, "NAME", argument)`."""
    replies: Mapping[str, MessageHandler] = field(default_factory=dict)
    """For a private reply to the message shown under the key `NAME:rest`. Given `rest`."""
    class_actions: Mapping[str, Callable[[Visit, Class, str], Awaitable[None]]] = field(
        default_factory=dict
    )
    """Run by `choosing.choose_class`, for a class that the visitor teaches."""
    on_start: Callable[[Scene, Transaction], Awaitable[None]] | None = None
    on_close: Callable[[], Awaitable[None]] | None = None
    on_posted: Callable[[Scene, Transaction, StoredProblem, Class], Awaitable[None]] | None = None
    on_submitted: WorkHook | None = None
    """Also when a submission is amended, or gains a picture of its album."""
    on_labelled: WorkHook | None = None
    on_told: WorkHook | None = None
    """Whenever a pupil's verdict is sent or brought up to date."""
    card_note: WorkNote | None = None
    verdict_note: WorkNote | None = None
    """Pupils see this one."""
    problem_note: ProblemNote | None = None
    """Under the teacher's confirmation of a posted problem."""
    problem_from_picture: Callable[[Visit, Posted], Awaitable[None]] | None = None
    """Takes a private /problem that has a picture and no statement."""


class Features:
    def __init__(self, every: Sequence[Feature]) -> None:
        self.every = every
        commands = sorted((c for f in every for c in f.commands), key=lambda c: c.order)
        self.commands = _merged({command.name: command} for command in commands)
        self.listeners = sorted((e for f in every for e in f.listeners), key=lambda e: e.order)
        self.buttons = _merged(f.buttons for f in every)
        self.jobs = _merged(f.jobs for f in every)
        self.links = _merged(f.links for f in every)
        self.prompts = _merged(f.prompts for f in every)
        self.replies = _merged(f.replies for f in every)
        self.class_actions = _merged(f.class_actions for f in every)

    @classmethod
    def find(cls) -> "Features":
        found = pkgutil.iter_modules(features.__path__, f"{features.__name__}.")
        return cls([importlib.import_module(module.name).FEATURE for module in found])


def _merged(tables: Iterable[Mapping[str, Handler]]) -> dict[str, Handler]:
    merged: dict[str, Handler] = {}
    for table in tables:
        if taken := merged.keys() & table.keys():
            raise ValueError(f"Two features claim {sorted(taken)}.")
        merged.update(table)
    return merged
