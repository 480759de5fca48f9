"""Working out which problems a message is for. A wrong guess means a wrong ❌, so doubt asks."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import roles
from bot.chat.features.solving import unaddressed
from bot.chat.features.solving.targets import Target, choices_for, of_shares, with_rivals
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import matching, splitting, tags
from bot.classroom.solutions.entries import Aim
from bot.classroom.solutions.showing import seen_mark
from bot.delivery import outbox
from bot.events import Posted, Replied
from bot.store import homework, problems
from bot.store.classes import Class, Role
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Mark, Submission


async def find(visit: Visit, message: Posted) -> list[Target]:
    """Give a target for each problem that the message answers. Empty if it is not for the bot."""
    replied = await _by_reply(visit, message, message.reply_to) if message.reply_to else []
    if several := await by_several_tags(visit, message.text, replied):
        return several
    tag = tags.find(message.text)
    # In a reply to a problem, "box #2" is no tag.
    outranks_reply = tag and (tag.leading or not replied or _is_undecided(replied))
    if tag and outranks_reply and (tagged := await _by_tag(visit, tag)):
        # The reply may tell which part, or which of two classes with that number, is meant.
        both = [choice for target in replied for choice in target.choices if choice in tagged]
        return [Target(both or tagged, tag.rest, Aim.NAMED)]
    if tag and tag.leading and not replied and _is_for_the_bot(visit, message):
        raise Refusal("solve-no-problem", problem=f"#{tag.number}{tag.part}")
    return replied or await unaddressed.find(visit, message)


async def by_several_tags(visit: Visit, text: str, replied: Sequence[Target] = ()) -> list[Target]:
    if len(tags.every(text)) < 2 or (visit.klass and visit.role is Role.TEACHER):
        return []
    classes = [replied[0].choices[0][1]] if replied else await _classes(visit)
    found = [
        of_shares(shares, klass)
        for klass in classes
        if (shares := splitting.by_tags(text, await problems.of_class(visit.db, klass.id)))
    ]
    if len(found) < 2:
        return found[0] if found else []
    # Several of the pupil's classes have these numbers, so they are asked about each share.
    merged: dict[str, Target] = {}
    for target in (target for targets in found for target in targets):
        choices = merged[target.text].choices if target.text in merged else []
        merged[target.text] = replace(target, choices=[*choices, *target.choices])
    return list(merged.values())


def _is_for_the_bot(visit: Visit, message: Posted) -> bool:
    is_working = visit.role is Role.PUPIL and "=" in message.text and not message.edited
    return visit.in_private or is_working


def _is_undecided(replied: Sequence[Target]) -> bool:
    return len({problem.number for problem, _ in replied[0].choices}) > 1


async def _classes(visit: Visit) -> list[Class]:
    return [visit.klass] if visit.klass else await roles.classes_of(visit)


async def _by_tag(visit: Visit, tag: tags.Tag) -> list[tuple[StoredProblem, Class]]:
    if visit.klass and visit.role is Role.TEACHER:
        return []  # a teacher who names a problem is talking about it
    return [
        (problem, klass)
        for klass in await _classes(visit)
        for problem in await _tagged(visit, klass, tag)
    ]


async def _tagged(visit: Visit, klass: Class, tag: tags.Tag) -> list[StoredProblem]:
    """Find the part that the tag names, or else every part under its number."""
    parts = await problems.numbered(visit.db, klass.id, tag.number)
    named = tags.part_named(parts, tag.part) if tag.part else None
    return [named] if named else parts


async def _by_reply(visit: Visit, message: Posted, replied: Replied) -> list[Target]:
    keys = await outbox.keys_shown(visit.db, replied.chat_id, replied.message_id)
    for name, number, *_ in (key.split(":") for key in keys if ":" in key):
        if number.isdecimal() and (found := await _by_key(visit, message, name, int(number))):
            return found
    if replied.author_id == visit.person.id:
        sent = await submissions.of_message(visit.db, replied.chat_id, replied.message_id)
        return await _about(visit, message, sent[-1]) if sent else []
    if keys or replied.author_id not in (None, visit.services.messenger.me.id):
        return []
    return await _by_unknown_post(visit, message, replied)


async def _by_key(visit: Visit, message: Posted, name: str, number: int) -> list[Target]:
    if name in (MessageKey.POST, MessageKey.SOLVE):
        choices = await choices_for(visit, number)
        target = Target(choices, message.text, Aim.NAMED)
        return [await with_rivals(visit, message, target)] if choices else []
    if name == MessageKey.HOMEWORK:
        return await _by_homework(visit, message, number)
    if name in (MessageKey.VERDICT, MessageKey.COMMENT):
        about = await submissions.get(visit.db, number)
        if about and about.person_id == visit.person.id:
            return await _about(visit, message, about, answers_teacher=name == MessageKey.COMMENT)
    return []


async def _by_homework(visit: Visit, message: Posted, homework_id: int) -> list[Target]:
    """Route a reply to a homework's post: by its numbered lines, else by fit, else by asking."""
    listed = await homework.problems_of(visit.db, homework_id)
    first = await choices_for(visit, listed[0].id) if listed else []
    if not first:
        return []
    klass = first[0][1]
    if shares := splitting.by_numbers(message.text, listed, as_one_set=True):
        return of_shares(shares, klass)
    fitting = matching.best_fits(message.text, listed)
    following = await unaddressed.following(visit, message)
    if following and following.choices[0][0] in (fitting or listed):
        # Without the problem's numbers, it carries on only work that the bot asked for more of.
        is_awaited = following.about and seen_mark(following.about) in (Mark.BARE, Mark.UNFINISHED)
        if is_awaited or following.aim is Aim.NAMED:
            return [replace(following, aim=Aim.IMPLIED)]
    meant = fitting or matching.only_tie(message.text, listed) or listed
    return [Target([(problem, klass) for problem in meant], message.text, Aim.NAMED)]


async def _by_unknown_post(visit: Visit, message: Posted, replied: Replied) -> list[Target]:
    """Route a reply to a post that has no key, such as the copy of one in the channel."""
    for link in replied.links:
        name, _, number = link.rpartition("start=")[2].partition("_")
        if name == MessageKey.HOMEWORK and number.isdecimal() and len(number) < 19:
            return await _by_homework(visit, message, int(number))
    posted = replied.text
    tag, is_ours = tags.find(posted), post.TITLE.match(posted)
    if not (visit.klass and tag and (is_ours or tag.leading)):
        return []
    meant = await _tagged(visit, visit.klass, tag)
    if is_ours:
        # After a restore, another problem may have taken the number.
        meant = [problem for problem in meant if matching.quotes(posted, problem.statement)]
        if not meant and _is_untagged_work(visit, message):
            raise Refusal("solve-unknown-post")
    choices = [(problem, visit.klass) for problem in meant]
    return [Target(choices, message.text, Aim.NAMED)] if choices else []


def _is_untagged_work(visit: Visit, message: Posted) -> bool:
    is_work = message.attachment or matching.numbers(message.text)
    return bool(is_work) and visit.role is Role.PUPIL and not tags.find(message.text)


async def _about(
    visit: Visit, message: Posted, about: Submission, *, answers_teacher: bool = False
) -> list[Target]:
    choices = await choices_for(visit, about.problem_id)
    target = Target(choices, message.text, Aim.IMPLIED, about, answers_teacher)
    return [await with_rivals(visit, message, target)] if choices else []
