"""Reading a pupil's pictures, as a job in a lane that no typed solution shares."""

import asyncio
from dataclasses import replace

from bot.chat.scene import Scene
from bot.chat.views import verdict
from bot.classroom import work
from bot.classroom.job_data import AboutSubmission
from bot.classroom.photos import confirming, parts, second_opinions
from bot.classroom.photos.recognition import NotRead, Recognition, can_read
from bot.classroom.solutions import showing, submitting
from bot.classroom.work import Work
from bot.delivery import jobs, outbox
from bot.delivery.jobs import JobKind
from bot.store import erasure, problems
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem
from bot.store.solutions import readings
from bot.store.solutions.readings import NOTHING, REPLACED, UNREAD, PictureReading, ReadingState
from bot.store.solutions.submissions import Mark, Submission
from evaluator.photos.limits import BadPicture, PictureFault
from evaluator.photos.transcript import Transcript

ALBUM_SECONDS = 2
"""Telegram sends an album picture by picture, and does not say which is the last."""
QUIET_SECONDS = 8
RECOGNITION = Recognition()

READ_PICTURES_JOB = JobKind[AboutSubmission]("read-pictures")
STILL_READING_JOB = JobKind[AboutSubmission]("still-reading")


def lane_of_pictures(person_id: int | None) -> str:
    return f"pictures:{person_id}"


async def start(scene: Scene, tx: Transaction, sent: Work) -> None:
    submission = sent.submission
    # One who writes as a channel cannot press a button as that channel.
    if not confirming.is_unread(submission) or (submission.person_id or 0) < 0:
        return
    for earlier in await confirming.replaced_by(tx, submission):
        await _offer(scene, tx, replace(sent, submission=earlier), REPLACED)
    outside = await second_opinions.model_for(tx, scene.services.config, sent.klass.id)
    if can_read(submission.files, outside) and await confirming.has_readings_left(tx, submission):
        await confirming.note(tx, sent, PictureReading(ReadingState.PENDING, NOTHING), scene.now)
        await jobs.schedule(
            tx,
            READ_PICTURES_JOB({"submission": submission.id}),
            lane_of_pictures(submission.person_id),
            at=scene.now + ALBUM_SECONDS if submission.album_id else 0,
            key=f"read-pictures:{submission.id}",
        )
        if await _keeps_quiet(scene, tx, sent):
            return
    elif await readings.get(tx, submission.id):  # the album's earlier files could be read
        await confirming.note(tx, sent, UNREAD, scene.now)
    await retell(scene, tx, sent)


async def acknowledge(scene: Scene, data: AboutSubmission) -> None:
    async with scene.transaction() as tx:
        if sent := await work.load(tx, data["submission"]):
            await verdict.tell(scene, tx, sent)


async def read(scene: Scene, data: AboutSubmission) -> None:
    sent = await work.load(scene.db, data["submission"])
    if sent is None:
        return
    found = await _readings(scene, sent) if _awaits(sent.submission) else {}
    own = found.pop(sent.problem, None)
    others = [
        (plan, reading)
        for part, reading in found.items()
        if (plan := await parts.plan_for(scene.db, scene.evaluators, sent, part))
    ]
    async with scene.transaction() as tx:
        now = await work.load(tx, sent.submission.id)
        if now is None or now.submission.edition != sent.submission.edition:
            return  # its album has grown, and is read again
        await jobs.cancel(tx, _acknowledgement(now))
        if not _awaits(now.submission):
            if not confirming.is_unread(now.submission):
                await readings.put(tx, now.submission.id, UNREAD)
            return
        moved = others and not now.submission.text
        await _offer(scene, tx, now, own or (REPLACED if moved else UNREAD))
        for plan, reading in others:
            added, _ = await submitting.record(tx, plan, scene.now)
            await _offer(scene, tx, added, reading)


async def clear_abandoned(scene: Scene, tx: Transaction, told: Work) -> None:
    """Set aside a pupil's unanswered pictures once they have solved the problem."""
    if showing.seen_mark(told.submission) is Mark.CORRECT:
        for earlier in await confirming.abandoned_for(tx, told.submission):
            await _offer(scene, tx, replace(told, submission=earlier), REPLACED)


async def retell(scene: Scene, tx: Transaction, changed: Work) -> None:
    await verdict.tell(scene, tx, await work.reload(tx, changed))


async def _offer(scene: Scene, tx: Transaction, sent: Work, reading: PictureReading) -> None:
    await confirming.note(tx, sent, reading, scene.now)
    await retell(scene, tx, sent)


async def _keeps_quiet(scene: Scene, tx: Transaction, sent: Work) -> bool:
    """Hold back "I am reading" in a group, which has few messages a minute, unless it is slow."""
    key = MessageKey.VERDICT.of(sent.submission.id)
    if showing.is_private(sent) or await outbox.message_id_of(tx, sent.klass.chat_id, key):
        return False
    await erasure.drop_messages(tx, [key])
    job, name = STILL_READING_JOB({"submission": sent.submission.id}), _acknowledgement(sent)
    await jobs.schedule(tx, job, name, at=scene.now + QUIET_SECONDS, key=name)
    return True


def _acknowledgement(sent: Work) -> str:
    return f"still-reading:{sent.submission.id}"


def _awaits(submission: Submission) -> bool:
    """Whether its pictures still need reading: nobody has marked or replaced them."""
    return not submission.readable and submission.mark is Mark.WAITING


async def _readings(scene: Scene, sent: Work) -> dict[StoredProblem, PictureReading]:
    problem = sent.problem
    outside = await second_opinions.model_for(scene.db, scene.services.config, sent.klass.id)
    pages: Transcript | PictureFault
    try:
        pages = await RECOGNITION.read(scene.services, sent.submission.files, outside)
    except BadPicture as bad:
        pages = bad.refusal
    except NotRead:
        return {}
    parts = []
    if problem.part and problem.number:
        numbered = await problems.numbered(scene.db, problem.class_id, problem.number)
        parts = [problem if part.id == problem.id else part for part in numbered]
    return await asyncio.to_thread(confirming.readings_of, sent, pages, parts)
