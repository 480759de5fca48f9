"""In the group, a teacher's "+" or "−" under a solution is a label. So may be 👍 or 👎."""

from bot.chat import roles
from bot.chat.feature import Feature, Listener
from bot.chat.features.review.labels import label, mark_of_sign, take_back
from bot.chat.listener_order import ListenerOrder
from bot.chat.scene import Visit
from bot.classroom import work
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
    replied, klass = message.reply_to, visit.klass
    mark = mark_of_sign(message.text)
    if not (replied and klass and (mark or visit.anonymous or visit.role is Role.TEACHER)):
        return False
    found = await _solution_at(visit, replied.chat_id, replied.message_id)
    if found and mark and visit.anonymous:
        await roles.require_teacher(visit, klass)  # a real teacher must hear why it did not count
    if found is None or not await roles.teaches(visit, klass):
        return mark is not None
    if found.submission.mark is Mark.QUESTION:
        async with visit.transaction() as tx:
            await queue.remove(tx, found.submission.id)  # the teacher has answered it in person
    elif mark:
        async with visit.transaction() as tx:
            await label(visit, tx, found, mark, LabelSource.REPLY)
    return visit.turn.committed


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
            await label(visit, tx, found, added.pop(), LabelSource.REACTION)
        elif standing and standing.mark in removed and _is_own_reaction(visit, standing):
            await take_back(visit, tx, standing.id)


def _is_own_reaction(visit: Visit, given: labels.StoredLabel) -> bool:
    return given.source is LabelSource.REACTION and given.teacher_id == visit.person_id


async def _solution_at(visit: Visit, chat_id: int, message_id: int) -> Work | None:
    """The submission that a message holds, or whose verdict it alone shows."""
    if chat_id != visit.chat.id:
        return None
    if sent := await submissions.of_message(visit.db, chat_id, message_id):
        return await work.around(visit.db, sent[-1]) if _is_one_solution(sent) else None
    match [key.split(":") for key in await outbox.keys_shown(visit.db, chat_id, message_id)]:
        case [[MessageKey.VERDICT, submission_id]]:
            return await work.load(visit.db, int(submission_id))
    return None


def _is_one_solution(sent: list[submissions.Submission]) -> bool:
    """One sign cannot speak for several lettered parts."""
    return len({submission.problem_id for submission in sent}) == 1


FEATURE = Feature(listeners=[Listener(on_reply, ListenerOrder.TEACHERS_MARK)])
