"""Reading a pupil's pictures, as a job in a lane that no typed solution shares."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.chat.scene import Scene
from bot.chat.views import verdict
from bot.classroom import pictured, second_opinions, work
from bot.classroom.recognition import NotRead, Recognition, can_read
from bot.classroom.work import Work
from bot.delivery import jobs
from bot.delivery.events import Job
from bot.store import problems, readings
from bot.store.database import Transaction
from bot.store.readings import NOTHING, UNREAD, Reading, State
from bot.store.submissions import Mark, Submission
from evaluator.photos.limits import BadPicture, Refusal
from evaluator.photos.transcript import Transcript

ALBUM_SECONDS = 2
"""Telegram sends an album picture by picture, and does not say which is the last."""
RECOGNITION = Recognition()


def lane_of_pictures(person_id: int | None) -> str:
    return f"pictures:{person_id}"


async def start(scene: Scene, tx: Transaction, sent: Work) -> None:
    submission = sent.submission
    # One who writes as a channel cannot press a button as that channel.
    if not pictured.is_unread(submission) or (submission.person_id or 0) < 0:
        return
    for earlier in await pictured.replaced_by(tx, submission):
        await pictured.withdraw(tx, earlier)
        await retell(scene, tx, replace(sent, submission=earlier))
    outside = await second_opinions.model_for(tx, scene.services.config, sent.klass.id)
    if can_read(submission.files, outside) and await pictured.has_readings_left(tx, submission):
        await pictured.note(tx, sent, Reading(State.PENDING, NOTHING), scene.now)
        await jobs.schedule(
            tx,
            Job("read-pictures", {"submission": submission.id}),
            lane_of_pictures(submission.person_id),
            at=scene.now + ALBUM_SECONDS if submission.album_id else 0,
            key=f"read-pictures:{submission.id}",
        )
    elif await readings.get(tx, submission.id):  # the album's earlier files could be read
        await pictured.note(tx, sent, UNREAD, scene.now)
    await retell(scene, tx, sent)


async def read(scene: Scene, data: Mapping[str, Any]) -> None:
    sent = await work.load(scene.db, data["submission"])
    if sent is None:
        return
    reading = await _reading(scene, sent) if _awaits(sent.submission) else UNREAD
    async with scene.transaction() as tx:
        now = await work.load(tx, sent.submission.id)
        if now is None or now.submission.edition != sent.submission.edition:
            return  # its album has grown, and is read again
        if _awaits(now.submission):
            await pictured.note(tx, now, reading, scene.now)
            await retell(scene, tx, now)
        else:
            await readings.put(tx, now.submission.id, UNREAD)


async def retell(scene: Scene, tx: Transaction, changed: Work) -> None:
    await verdict.tell(scene, tx, await work.reload(tx, changed))


def _awaits(submission: Submission) -> bool:
    """Not if a teacher has marked the pictures meanwhile, or they have been replaced."""
    return not submission.readable and submission.mark is Mark.WAITING


async def _reading(scene: Scene, sent: Work) -> Reading:
    problem = sent.problem
    outside = await second_opinions.model_for(scene.db, scene.services.config, sent.klass.id)
    pages: Transcript | Refusal
    try:
        pages = await RECOGNITION.read(scene.services, sent.submission.files, outside)
    except BadPicture as bad:
        pages = bad.refusal
    except NotRead:
        return UNREAD
    parts = []
    if problem.part and problem.number:
        parts = await problems.numbered(scene.db, problem.class_id, problem.number)
    return await asyncio.to_thread(pictured.reading_of, sent, pages, parts)
