"""A pupil's "I disagree", and what they add to it."""

from bot.chat import roles
from bot.chat.feature import Arguments, Feature
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.review import appeals
from bot.classroom.work import Work
from bot.store.solutions.submissions import Reason


async def appeal(visit: Visit, appealed: Work, text: str = "") -> None:
    async with visit.transaction() as tx:
        before = await work.reload(tx, appealed)
        await appeals.appeal(tx, before, text, visit.now)
        if before.submission.reason is not Reason.APPEAL:
            await verdict.tell(visit, tx, await work.reload(tx, before), before.submission)
        if text and visit.in_private:
            await visit.send(tx, visit.words("remark-sent"))


async def on_press(visit: Visit, arguments: Arguments) -> None:
    [submission_id] = arguments.numbers(1)
    await appeal(visit, await roles.own_work(visit, submission_id))
    visit.toast("appeal-sent", alert=True)


FEATURE = Feature(buttons={"appeal": on_press})
