"""A message, or a share of it, with the problems that it may be for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.chat import roles
from bot.chat.scene import Visit
from bot.classroom import work
from bot.classroom.solutions import rivals, tags
from bot.classroom.solutions.entries import Aim, Entry
from bot.classroom.solutions.splitting import Share
from bot.events import Attachment, Posted
from bot.store import problems
from bot.store.classes import Class, Role
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import SentPiece, Submission

Choice = tuple[StoredProblem, Class]


@dataclass(frozen=True, slots=True)
class Target:
    choices: Sequence[Choice]
    """More than one if the pupil must be asked."""
    text: str
    aim: Aim
    about: Submission | None = None
    """The pupil's submission that the message replies to, or simply follows."""
    answers_teacher: bool = False
    is_guess: bool = False
    """Nothing ties the message to these problems, so the pupil is asked even if there is one."""

    @property
    def is_settled(self) -> bool:
        return len(self.choices) == 1 and not self.is_guess


def of_shares(shares: Sequence[Share], klass: Class) -> list[Target]:
    return [Target([(part, klass) for part in s.parts], s.text, Aim.NAMED) for s in shares]


async def choices_for(visit: Visit, problem_id: int) -> list[Choice]:
    """Give the problem as the one choice: in a group only its own class's, else for a member."""
    if visit.klass:
        problem = await problems.get(visit.db, problem_id)
        return [(problem, visit.klass)] if problem and problem.class_id == visit.klass.id else []
    found = await work.problem_and_class(visit.db, problem_id)
    if found:
        await roles.require_member(visit, found[1])
    return [found] if found else []


async def with_rivals(visit: Visit, message: Posted, target: Target) -> Target:
    """Add the problems that the text suits better. Pupils go on to the next without saying so."""
    problem, klass = target.choices[0]
    if problem.part and tags.opens_with_part(target.text):
        return target
    others = await rivals.of(
        visit.db, target.text, problem, klass, visit.person.id, message.sent_at
    )
    return replace(target, choices=[(each, klass) for each in (problem, *others)])


async def by_parts(visit: Visit, target: Target) -> list[Target]:
    """Split a target at each "a)" and "b)", if it is for a problem with lettered parts."""
    problem, klass = target.choices[0]
    numbers = {(each.class_id, each.number) for each, _ in target.choices}
    if not (problem.part and problem.number and len(numbers) == 1):
        return [target]
    parts = await problems.numbered(visit.db, klass.id, problem.number)
    aim = Aim.EDITED if target.aim is Aim.EDITED else Aim.NAMED
    shares = tags.split_parts(parts, target.text)
    return [Target([(part, klass)], text, aim) for part, text in shares] or [target]


def entry_of(visit: Visit, messages: Sequence[Posted], target: Target) -> Entry:
    """Make the entry for a settled target. Several messages are the pictures of an album."""
    (problem, klass), first = target.choices[0], messages[0]
    return Entry(
        visit.person.id,
        problem,
        klass,
        target.text,
        tuple(piece_of(message) for message in messages),
        target.aim,
        first.topic_id,
        files_of(*messages),
        first.album_id,
        by_teacher=visit.checked_roles.get(klass.id, visit.role) is Role.TEACHER,
        thread_id=first.thread_id if klass.channel_id else None,
    )


def piece_of(message: Posted) -> SentPiece:
    return SentPiece(message.chat.id, message.message_id, message.text, message.sent_at)


def files_of(*messages: Posted) -> tuple[Attachment, ...]:
    attached = (message.attachment for message in messages)
    return tuple(file for file in attached if file and file.kind != "other")
