"""Private verdicts that could not be delivered, and public solutions that could not be removed."""

from bot.chat.feature import Feature
from bot.chat.markup import NAME_LIMIT, line
from bot.chat.scene import Scene, Visit
from bot.chat.views import comment, verdict
from bot.chat.views.verdict import UNREACHABLE_JOB
from bot.classroom import work
from bot.classroom.job_data import AboutClass, AboutSubmission
from bot.classroom.solutions import showing
from bot.classroom.work import Work
from bot.clock import DAY
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Brief, Button, Message
from bot.locales import Words
from bot.store import classes
from bot.store.classes import Role
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.solutions import remarks, submissions
from bot.store.solutions.remarks import RemarkKind

CATCH_UP_SECONDS = 14 * DAY
CATCH_UP_LIMIT = 20

CANNOT_DELETE_JOB = JobKind[AboutClass]("cannot-delete")


async def invite(scene: Scene, data: AboutSubmission) -> None:
    """Ask the pupil, once a day, to open a private chat. A bot cannot open one itself."""
    found = await work.load(scene.db, data["submission"])
    if found is None:
        return
    submission, words = found.submission, Words(found.klass.language)
    html = words("verdict-unreachable", name=line(submission.name, NAME_LIMIT))
    buttons = (Button(words.plain("button-open-chat"), url=scene.link("help")),)
    message = Message(
        html,
        (buttons,),
        topic_id=submission.topic_id,
        thread_id=submission.thread_id,
        brief=Brief(html, buttons),
    )
    async with scene.transaction() as tx:
        key = MessageKey.INVITE.of(submission.person_id, round(scene.now // DAY))
        await outbox.show(tx, found.klass.chat_id, key, message)


async def catch_up(visit: Visit, tx: Transaction) -> None:
    """Send the private verdicts and comments that this pupil has not had."""
    recent = await submissions.of_person(tx, visit.person.id, visit.now - CATCH_UP_SECONDS)
    for submission in recent[-CATCH_UP_LIMIT:]:
        found = await work.around(tx, submission)
        if found is None or not showing.is_private(found):
            continue
        told = await outbox.message_id_of(tx, visit.person.id, MessageKey.VERDICT.of(submission.id))
        if not (told or showing.is_public_question(submission)):
            await verdict.tell(visit, tx, found)
        for remark in await remarks.exchange(tx, submission):
            is_comment = remark.submission_id == submission.id and remark.kind is RemarkKind.COMMENT
            if is_comment and not await _was_shown(tx, found, comment.key(found, remark.id)):
                await comment.tell(tx, found, remark.id, remark.text)


async def _was_shown(db: Reader, about: Work, key: str) -> bool:
    chats = (comment.chat_for(about), about.klass.chat_id)
    return any([await outbox.message_id_of(db, chat_id, key) for chat_id in chats])


async def warn_cannot_delete(scene: Scene, data: AboutClass) -> None:
    klass = await classes.get(scene.db, data["class"])
    if klass is None:
        return
    async with scene.transaction() as tx:
        for teacher in await classes.members(tx, klass.id, Role.TEACHER):
            key = f"cannot-delete:{klass.id}:{scene.now // DAY:.0f}"
            if teacher.reachable and not await outbox.message_id_of(tx, teacher.id, key):
                warning = scene.words_of(teacher, klass)("class-cannot-delete")
                await outbox.show(tx, teacher.id, key, Message(warning))


FEATURE = Feature(
    jobs=[UNREACHABLE_JOB.run_by(invite), CANNOT_DELETE_JOB.run_by(warn_cannot_delete)]
)
