"""A teacher's comment, as its pupil gets it."""

from bot.chat.markup import line, quote
from bot.chat.views import verdict, verdict_text
from bot.chat.views.verdict import UNREACHABLE_JOB
from bot.classroom.solutions import showing
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.locales import join, words_for
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.solutions.submissions import Mark

TEXT_LIMIT = 3500
"""The rest of a message is for the heading and a line of the pupil's own text."""


def is_private(work: Work) -> bool:
    """Whether a comment goes privately. It may give the answer away, so it does where it can."""
    submission = work.submission
    asked_aloud = submission.mark is Mark.QUESTION and not submission.private
    return submission.reachable or (showing.is_private(work) and not asked_aloud)


def chat_for(work: Work) -> int:
    return (work.submission.person_id or 0) if is_private(work) else work.klass.chat_id


def key(work: Work, remark_id: int) -> str:
    return MessageKey.COMMENT.of(work.submission.id, remark_id)


async def tell(tx: Transaction, work: Work, remark_id: int, text: str) -> None:
    submission, chat_id, private = work.submission, chat_for(work), is_private(work)
    words = words_for(submission.language if private else None, work.klass.language)
    heading = words("comment-for-pupil", **verdict_text.address(work))
    if chat_id == submission.chat_id:
        message = verdict.placed(submission, chat_id, Message(join([heading, text])))
    else:
        reminder = quote(line(submission.text, 200)) if private else None
        message = Message(join([reminder, heading, text]))
    refused = UNREACHABLE_JOB({"submission": submission.id}) if private else None
    await outbox.show(tx, chat_id, key(work, remark_id), message, if_refused=refused)
