"""One notice of all that awaits a teacher, kept up to date in place until they act on it."""

from bot.chat import roles
from bot.chat.markup import button, keyboard
from bot.chat.scene import Scene
from bot.classroom.grading.marking import URGENT
from bot.classroom.job_data import AboutClass
from bot.classroom.work import Work
from bot.clock import DAY
from bot.delivery import jobs, outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Button, Message
from bot.locales import Words, join
from bot.store import classes, people
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.people import Profile
from bot.store.solutions import queue
from bot.store.solutions.submissions import Reason

RECOUNT_DELAY = 60

RECOUNT_JOB = JobKind[AboutClass]("recount")


async def send_digests(scene: Scene, data: AboutClass) -> None:
    klass = await classes.get(scene.db, data["class"])
    if klass is None:
        return
    await roles.refresh_teachers(scene, klass)
    async with scene.transaction() as tx:
        if not any(reason in URGENT for reason in await queue.counts(tx, [klass.id])):
            return
        teachers = [t for t in await classes.members(tx, klass.id, Role.TEACHER) if t.reachable]
        for teacher in teachers:
            if message := await _digest(tx, teacher, scene.words_of(teacher, klass)):
                await outbox.show(tx, teacher.id, _key(scene, teacher), message)
        if not teachers:
            await _ask_in_group(scene, tx, klass)


async def schedule_recount(scene: Scene, tx: Transaction, labelled: Work) -> None:
    name = f"recount:{labelled.klass.id}"
    job = RECOUNT_JOB({"class": labelled.klass.id})
    await jobs.schedule(tx, job, name, at=scene.now + RECOUNT_DELAY, key=name, keep_waiting=True)


async def recount(scene: Scene, data: AboutClass) -> None:
    """Lower or remove each digest, after labels given in the group or by a colleague."""
    async with scene.transaction() as tx:
        klass = await classes.get(tx, data["class"])
        for teacher in await classes.members(tx, klass.id, Role.TEACHER) if klass else ():
            if not await outbox.message_id_of(tx, teacher.id, _key(scene, teacher)):
                continue
            if message := await _digest(tx, teacher, scene.words_of(teacher, klass)):
                await outbox.refresh(tx, teacher.id, _key(scene, teacher), message)
            else:
                await retire(scene, tx, teacher.id)


async def retire(scene: Scene, tx: Transaction, teacher_id: int) -> None:
    """Remove today's digest. The next is a new message, and so makes a sound."""
    teacher = await people.get(tx, teacher_id)
    if teacher and await outbox.message_id_of(tx, teacher_id, _key(scene, teacher)):
        await outbox.withdraw(tx, teacher_id, _key(scene, teacher))
    await people.end_digest_round(tx, teacher_id)


def _key(scene: Scene, teacher: Profile) -> str:
    return f"digest:{teacher.digest_round}:{scene.now // DAY:.0f}"


async def _digest(db: Reader, teacher: Profile, words: Words) -> Message | None:
    taught = await classes.of_person(db, teacher.id, Role.TEACHER)
    counts = await queue.counts(db, [each.id for each in taught])
    urgent, appeals = sum(counts[reason] for reason in URGENT), counts[Reason.APPEAL]
    lines = [
        words("digest", count=urgent),
        words("digest-appeals", count=appeals) if appeals else None,
    ]
    review = button(words.plain("button-review"), "review")
    return Message(join(lines), keyboard([review])) if urgent else None


async def _ask_in_group(scene: Scene, tx: Transaction, klass: Class) -> None:
    words, key = Words(klass.language), "digest:unreachable"
    if not await outbox.message_id_of(tx, klass.chat_id, key):
        chat = Button(words.plain("button-open-chat"), url=scene.link("help"))
        message = Message(words("digest-unreachable"), keyboard([chat]), topic_id=klass.topic_id)
        await outbox.show(tx, klass.chat_id, key, message)
