"""Gathering an album, whose pictures come one by one with the caption under any of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from bot.chat import arrival
from bot.chat.features.solving import intake
from bot.chat.features.solving.unanswered import DRAFT, PENDING
from bot.chat.scene import Scene, Visit
from bot.classroom.refusal import Refusal
from bot.clock import HOUR
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.events import Posted
from bot.store import people
from bot.store.solutions import submissions

CAPTION_SECONDS = 2
"""How long pictures that name no problem wait for a caption under a later one."""
_GATHERING = "album"


class AboutAlbum(TypedDict):
    person: int
    draft: int


ALBUM_JOB = JobKind[AboutAlbum]("album")


async def hear(visit: Visit, message: Posted) -> bool:
    """Take one picture of an album, and say whether it was for the bot."""
    if asked := await _waiting(visit, message, DRAFT):
        # The rest of an album waits with its first picture, so that the pupil is asked once.
        await _add(visit, *asked, message)
        return True
    gathered = await earlier_pictures(visit, message)
    if gathered and message.text:
        return await intake.take(visit, _captioned([*gathered[1], message]), gathered[0])
    if gathered:
        await _add(visit, *gathered, message)
        return True
    if message.text or message.reply_to or await _is_begun(visit, message):
        return await intake.take(visit, [message])
    async with visit.transaction() as tx:
        body = PENDING.dump_json((message,)).decode()
        draft_id = await people.save_draft(tx, visit.person.id, _GATHERING, body, visit.now)
        job = ALBUM_JOB({"person": visit.person.id, "draft": draft_id})
        lane = jobs.lane_of_person(visit.person.id)
        await jobs.schedule(tx, job, lane, at=visit.now + CAPTION_SECONDS)
    return True


async def earlier_pictures(visit: Visit, message: Posted) -> tuple[int, Sequence[Posted]] | None:
    """Find the album's pictures that wait for a caption, with the id of their draft."""
    return await _waiting(visit, message, _GATHERING) if message.album_id else None


async def stop_waiting(scene: Scene, data: AboutAlbum) -> None:
    """Take an album that has got no caption."""
    body = await people.draft(scene.db, data["draft"], data["person"], _GATHERING)
    if body is None:
        return
    messages = PENDING.validate_json(body)
    visit = await arrival.receive(scene, messages[0])
    refused = None
    try:
        await intake.take(visit, _captioned(messages), data["draft"])
    except Refusal as refusal:
        refused = visit.words(refusal.key, **refusal.values)
    if not visit.turn.committed:
        async with visit.transaction() as tx:
            await people.drop_draft(tx, data["draft"])
            if refused:
                await visit.send(tx, refused)


def _captioned(messages: Sequence[Posted]) -> list[Posted]:
    """Give the first picture the album's caption."""
    caption = "\n".join(message.text for message in messages if message.text)
    return [replace(messages[0], text=caption), *(replace(m, text="") for m in messages[1:])]


async def _waiting(visit: Visit, message: Posted, kind: str) -> tuple[int, Sequence[Posted]] | None:
    latest = await people.latest_draft(visit.db, visit.person.id, kind)
    pending = PENDING.validate_json(latest[1]) if latest else ()
    return (latest[0], pending) if latest and pending[0].album_id == message.album_id else None


async def _add(visit: Visit, draft_id: int, pending: Sequence[Posted], message: Posted) -> None:
    body = PENDING.dump_json(tuple(_captioned([*pending, message]))).decode()
    async with visit.transaction() as tx:
        await people.rewrite_draft(tx, draft_id, body)


async def _is_begun(visit: Visit, message: Posted) -> bool:
    recent = await submissions.of_person(visit.db, visit.person.id, message.sent_at - HOUR)
    return any(submission.album_id == message.album_id for submission in recent)
