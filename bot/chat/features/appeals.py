"""A pupil's "I disagree", and what they add to it."""

from bot.chat import roles
from bot.chat.feature import Arguments, Feature
from bot.chat.markup import NAME_LIMIT, line
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.review import appeals
from bot.classroom.work import Work
from bot.store.engine.database import Transaction
from bot.store.solutions.submissions import Reason


async def take(visit: Visit, tx: Transaction, appealed: Work, text: str = "") -> None:
    """Store an appeal or its reason, and acknowledge whatever was typed."""
    before = await work.reload(tx, appealed)
    await appeals.appeal(tx, before, text, visit.now)
    if before.submission.reason is not Reason.APPEAL:
        await verdict.tell(visit, tx, await work.reload(tx, before), before.submission)
    if text:
        key = "appeal-ask-why" if appeals.is_bare_objection(text) else "remark-sent"
        await visit.send(tx, visit.words(key, name=line(visit.person.name, NAME_LIMIT)))


async def on_press(visit: Visit, arguments: Arguments) -> None:
    [submission_id] = arguments.numbers(1)
    appealed = await roles.own_work(visit, submission_id)
    async with visit.transaction() as tx:
        await take(visit, tx, appealed)
    visit.toast("appeal-sent", alert=True)


FEATURE = Feature(buttons={"appeal": on_press})
