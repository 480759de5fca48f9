"""A teacher writes to a pupil about a solution or a question."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import NAME_LIMIT, button, clip, keyboard, length, line, quote
from bot.chat.scene import Visit
from bot.chat.views import comment, verdict_text
from bot.classroom.refusal import Refusal
from bot.classroom.review import appeals
from bot.classroom.work import Work
from bot.events import Posted
from bot.locales import join
from bot.store.engine.database import Transaction


async def ask(visit: Visit, arguments: Arguments) -> None:
    """Ask for a comment on the solution that was just marked, as the card has moved on."""
    [submission_id] = arguments.numbers(1)
    about = await roles.taught_work(visit, submission_id)
    if not visit.in_private:
        raise Refusal("only-private")
    lines = [
        visit.words("comment-ask", **verdict_text.address(about)),
        quote(clip(about.submission.text, 500)),
        None if comment.is_private(about) else visit.words("comment-public"),
    ]
    async with visit.transaction() as tx:
        await visit.prompt(tx, "comment", submission_id)
        cancel = button(visit.words.plain("button-cancel"), "cancel")
        await visit.send(tx, join(lines), keyboard([cancel]))


async def on_answer(visit: Visit, message: Posted, submission_id: str) -> None:
    about = await roles.taught_work(visit, int(submission_id))
    async with visit.transaction() as tx:
        await pass_on(visit, tx, about, message)


async def pass_on(visit: Visit, tx: Transaction, about: Work, message: Posted) -> None:
    """Send what the teacher has typed, and tell them who got it."""
    if about.submission.person_id is None:
        raise Refusal("card-no-pupil")
    if message.attachment or not message.text.strip():
        raise Refusal("comment-not-text")
    if length(message.text) > comment.TEXT_LIMIT:
        raise Refusal("comment-too-long", limit=comment.TEXT_LIMIT)
    await send(visit, tx, about, message.text)
    await visit.end_prompt(tx)
    name = line(about.submission.name, NAME_LIMIT)
    await visit.send(tx, visit.words("comment-sent", name=name))


async def send(visit: Visit, tx: Transaction, about: Work, text: str) -> None:
    """Store a teacher's comment, and deliver it to the pupil."""
    remark_id = await appeals.comment(tx, about.submission, text, visit.now)
    await comment.tell(tx, about, remark_id, text)
