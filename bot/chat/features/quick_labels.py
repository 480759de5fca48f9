"""In the group, a teacher's `+`, `±` or `2/3` under a solution is a label. So may be 👍 or 👎."""

from collections.abc import Sequence

from bot.chat import roles
from bot.chat.feature import Feature, Listener
from bot.chat.features.review.labels import confirm, is_secret, label, take_back
from bot.chat.listener_order import ListenerOrder
from bot.chat.scene import Visit
from bot.classroom import work
from bot.classroom.points import awards, earning
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.events import Posted, Reacted
from bot.store.classes import Role
from bot.store.keys import MessageKey
from bot.store.solutions import labels, queue, submissions
from bot.store.solutions.labels import LabelSource
from bot.store.solutions.submissions import Mark

_REACTIONS = {"👍": Mark.CORRECT, "👎": Mark.INCORRECT}


async def on_reply(visit: Visit, message: Posted) -> bool:
    """Take a teacher's reply to a solution. A lone sign from anyone else is let go."""
    replied, klass = message.reply_to, visit.klass
    is_mark, is_sign = awards.looks_like_mark(message.text), awards.is_sign(message.text)
    may_teach = visit.anonymous or visit.role is Role.TEACHER
    if not (replied and klass and (is_mark or may_teach)):
        return False
    found = await _solutions_at(visit, replied.chat_id, replied.message_id)
    if found and is_mark and visit.anonymous:
        await roles.require_teacher(visit, klass)  # A real teacher must hear why it did not count.
    if not found or not await roles.teaches(visit, klass):
        return is_sign
    if found[0].submission.mark is Mark.QUESTION:
        async with visit.transaction() as tx:
            await queue.remove(tx, found[0].submission.id)  # The teacher has answered in person.
    elif is_mark:
        await _give(visit, found, message.text)
    return visit.turn.committed


async def _give(visit: Visit, found: Sequence[Work], text: str) -> None:
    if len(found) > 1:
        raise Refusal("mark-which")
    [marked] = found
    award = awards.read(text, marked.problem.points, visit.words.language)
    async with visit.transaction() as tx:
        await label(visit, tx, marked, award, LabelSource.REPLY)
        marked = await work.reload(tx, marked)
        # For a plain "+" or "−", the verdict that changes says all there is to say.
        is_plain = awards.is_sign(text) and not earning.counts_points(
            marked.submission, marked.problem
        )
        if is_secret(marked) or not is_plain:
            await confirm(visit, tx, marked)


async def on_reaction(visit: Visit, change: Reacted) -> None:
    klass = visit.klass
    added = {_REACTIONS[emoji] for emoji in change.added & _REACTIONS.keys()}
    removed = {_REACTIONS[emoji] for emoji in change.removed & _REACTIONS.keys()}
    if not (klass and klass.reaction_labels and (added or removed)):
        return
    # On the bot's ❌, a 👍 might mean either thing, so only the pupil's own message counts.
    sent = await submissions.of_message(visit.db, change.chat.id, change.message_id)
    if not _is_one_solution(sent) or not await roles.teaches(visit, klass):
        return
    async with visit.transaction() as tx:
        found = await work.load(tx, sent[-1].id)
        if found is None or found.submission.mark is Mark.QUESTION:
            return
        standing = await labels.get(tx, found.submission.label_id)
        if len(added) == 1:
            await label(visit, tx, found, awards.Award(added.pop()), LabelSource.REACTION)
        elif standing and standing.mark in removed and _is_own_reaction(visit, standing):
            await take_back(visit, tx, standing.id)


def _is_own_reaction(visit: Visit, given: labels.StoredLabel) -> bool:
    return given.source is LabelSource.REACTION and given.teacher_id == visit.person_id


async def _solutions_at(visit: Visit, chat_id: int, message_id: int) -> list[Work]:
    """Find the submissions that a message holds, one for each problem, or whose marks it shows."""
    if chat_id != visit.chat.id:
        return []
    sent = await submissions.of_message(visit.db, chat_id, message_id)
    ids = list({submission.problem_id: submission.id for submission in sent}.values())
    for key in () if ids else await outbox.keys_shown(visit.db, chat_id, message_id):
        name, submission_id, *_ = [*key.split(":"), ""]
        if name in (MessageKey.VERDICT, labels.NOTICE):
            ids.append(int(submission_id))
    return [found for each in ids if (found := await work.load(visit.db, each))]


def _is_one_solution(sent: list[submissions.Submission]) -> bool:
    """Whether they all answer one problem: one reaction cannot speak for several."""
    return len({submission.problem_id for submission in sent}) == 1


FEATURE = Feature(listeners=[Listener(on_reply, ListenerOrder.TEACHERS_MARK, edits=True)])
