"""Working out which problem a message is for. A wrong guess means a wrong ❌, so doubt asks."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat import roles
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom import deadlines, likeness, work
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import tags
from bot.classroom.solutions.assessing import NUDGED_SECONDS, Aim
from bot.delivery import outbox
from bot.events import Posted, Replied
from bot.store import problems
from bot.store.classes import Class, Role
from bot.store.keys import MessageKey
from bot.store.problems import ProblemState, StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import SOLUTIONS, Mark, Submission

SOLVING_SECONDS = 3 * 3600
"""How long untagged private messages go to the problem last worked on."""
_ANSWERED = SOLUTIONS | {Mark.IGNORED}


@dataclass(frozen=True, slots=True)
class Target:
    choices: Sequence[tuple[StoredProblem, Class]]
    """More than one if the pupil must be asked."""
    text: str
    aim: Aim
    about: Submission | None = None
    """The pupil's submission that the message replies to or, in private, simply follows."""
    answers_teacher: bool = False


async def find(visit: Visit, message: Posted, recent: Sequence[Submission]) -> Target | None:
    tag = tags.find(message.text)
    replied = await _by_reply(visit, message, message.reply_to) if message.reply_to else None
    # In a reply to a problem, "box #2" is no tag.
    if tag and (tag.leading or replied is None) and (tagged := await _by_tag(visit, tag)):
        if replied and not tag.part and replied.choices[0] in tagged.choices:
            return Target(replied.choices, tag.rest, Aim.NAMED)
        return tagged
    if replied:
        return replied
    if visit.in_private and tag and tag.leading:
        raise Refusal("solve-no-problem", problem=f"#{tag.number}{tag.part}")
    if following := await _by_last_message(visit, message, recent):
        return following
    return await _in_private(visit, message, recent) if visit.in_private else None


async def _by_tag(visit: Visit, tag: tags.Tag) -> Target | None:
    if visit.klass and visit.role is Role.TEACHER:
        return None  # a teacher who names a problem is talking about it
    choices = []
    for klass in [visit.klass] if visit.klass else await roles.classes_of(visit):
        choices += [(problem, klass) for problem in await _tagged(visit, klass, tag)]
    return Target(choices, tag.rest, Aim.NAMED) if choices else None


async def _tagged(visit: Visit, klass: Class, tag: tags.Tag) -> list[StoredProblem]:
    """The part that the tag names, or else every part under its number."""
    parts = await problems.numbered(visit.db, klass.id, tag.number)
    named = tags.part_named(parts, tag.part) if tag.part else None
    return [named] if named else parts


async def _by_reply(visit: Visit, message: Posted, replied: Replied) -> Target | None:
    keys = await outbox.keys_shown(visit.db, replied.chat_id, replied.message_id)
    for name, number, *_ in (key.split(":") for key in keys if ":" in key):
        if name in (MessageKey.POST, MessageKey.SOLVE) and (
            choices := await _problem(visit, int(number))
        ):
            return Target(choices, message.text, Aim.NAMED)
        if name in (MessageKey.VERDICT, MessageKey.COMMENT):
            about = await submissions.get(visit.db, int(number))
            if about and about.person_id == visit.person.id:
                return await _about(
                    visit, message, about, answers_teacher=name == MessageKey.COMMENT
                )
    if replied.author_id == visit.person.id:
        sent = await submissions.of_message(visit.db, replied.chat_id, replied.message_id)
        return await _about(visit, message, sent[-1]) if sent else None
    if keys or replied.author_id not in (None, visit.services.messenger.me.id):
        return None
    return await _by_unknown_post(visit, message, replied.text)


async def _by_unknown_post(visit: Visit, message: Posted, posted: str) -> Target | None:
    """A post's copy from the channel, one from before an upgrade, or the teacher's own there."""
    tag, is_ours = tags.find(posted), post.TITLE.match(posted)
    if not (visit.klass and tag and (is_ours or tag.leading)):
        return None
    meant = await _tagged(visit, visit.klass, tag)
    if is_ours:
        # After a restore, another problem may have taken the number.
        meant = [problem for problem in meant if likeness.quotes(posted, problem.statement)]
        is_work = message.attachment or likeness.numbers(message.text)
        if not meant and is_work and visit.role is Role.PUPIL and not tags.find(message.text):
            raise Refusal("solve-unknown-post")
    choices = [(problem, visit.klass) for problem in meant]
    return Target(choices, message.text, Aim.NAMED) if choices else None


async def _about(
    visit: Visit, message: Posted, about: Submission, *, answers_teacher: bool = False
) -> Target | None:
    choices = await _problem(visit, about.problem_id)
    return Target(choices, message.text, Aim.IMPLIED, about, answers_teacher) if choices else None


async def _by_last_message(
    visit: Visit, message: Posted, recent: Sequence[Submission]
) -> Target | None:
    """The next picture of an album, or in a group the next line of a solution."""
    last = recent[-1] if recent else None
    if last is None or last.chat_id != message.chat.id or message.edited:
        return None
    in_album = message.album_id is not None and message.album_id == last.album_id
    follows = (
        not (visit.in_private or message.reply_to or visit.role is Role.TEACHER)
        and message.topic_id == last.topic_id
        and message.sent_at - last.sent_at <= NUDGED_SECONDS
    )
    choices = await _problem(visit, last.problem_id) if in_album or follows else []
    if not choices or (not in_album and await _rivals(visit, message, *choices[0])):
        return None
    return Target(choices, message.text, Aim.FOLLOWING)


async def _rivals(
    visit: Visit, message: Posted, problem: StoredProblem, klass: Class
) -> list[tuple[StoredProblem, Class]]:
    """Pupils go on to the next problem without saying so. Its numbers give that away."""
    if len(likeness.numbers(message.text)) < 2:
        return []
    return [
        (other, klass)
        for other in await problems.of_class(visit.db, klass.id)
        if other.state is ProblemState.OPEN
        and likeness.suits_better(message.text, other.statement, than=problem.statement)
    ]


async def _in_private(visit: Visit, message: Posted, recent: Sequence[Submission]) -> Target | None:
    person = visit.person
    is_fresh = message.sent_at - person.solving_at <= SOLVING_SECONDS
    if person.solving_id and is_fresh and (current := await _problem(visit, person.solving_id)):
        if rivals := await _rivals(visit, message, *current[0]):
            return Target(current + rivals, message.text, Aim.IMPLIED)
        sent = [s for s in recent if s.problem_id == person.solving_id and s.mark in _ANSWERED]
        return Target(current, message.text, Aim.IMPLIED, sent[-1] if sent else None)
    extensions = await problems.extensions_of(visit.db, person.id)
    choices = [
        (problem, klass)
        for klass in await roles.classes_of(visit, Role.PUPIL)
        for problem in await problems.of_class(visit.db, klass.id)
        if klass.active and deadlines.in_time(problem, extensions.get(problem.id), message.sent_at)
    ]
    return Target(choices, message.text, Aim.IMPLIED) if choices else None


async def _problem(visit: Visit, problem_id: int) -> list[tuple[StoredProblem, Class]]:
    """In a group, only its own class's. Elsewhere, only for a member."""
    if visit.klass:
        problem = await problems.get(visit.db, problem_id)
        return [(problem, visit.klass)] if problem and problem.class_id == visit.klass.id else []
    found = await work.problem_and_class(visit.db, problem_id)
    if found:
        await roles.require_member(visit, found[1])
    return [found] if found else []
