"""A teacher sends a file of problems, which becomes a draft."""

from dataclasses import replace

from bot.chat import confirming, roles
from bot.chat.feature import Arguments
from bot.chat.features.problems import drafting
from bot.chat.scene import Visit
from bot.classroom.problems import drafts, sheets
from bot.classroom.records import uploads
from bot.classroom.refusal import Refusal
from bot.classroom.workers import WorkerFailed
from bot.delivery.turn import Refused
from bot.events import Posted
from bot.store import people
from bot.store.classes import Role


def is_sheet(message: Posted) -> bool:
    name = message.attachment.name if message.attachment else None
    return name is not None and name.lower().endswith(sheets.ENDINGS)


async def hear_sheet(visit: Visit, message: Posted) -> bool:
    if visit.in_private and is_sheet(message) and await roles.classes_of(visit, Role.TEACHER):
        await take_sheet(visit, message)
        return True
    return False


async def take_sheet(visit: Visit, message: Posted, *, is_homework: bool = False) -> None:
    await roles.taught_classes(visit)
    file = message.attachment
    if file is None or (file.size or 0) > sheets.MOST_BYTES:
        raise Refusal("sheet-too-big", limit=sheets.MOST_BYTES // 2**20)
    caption = drafting.typed_in(message).text
    try:
        data = await visit.services.messenger.download(file.file_id)
        draft = await uploads.read_apart(sheets.read, data, file.name or "", caption, visit.now)
    except Refused:
        raise Refusal("sheet-not-received") from None
    except WorkerFailed:
        raise Refusal("sheet-too-hard") from None
    await drafting.offer(visit, replace(draft, is_homework=draft.is_homework or is_homework))


async def confirm_old(visit: Visit, arguments: Arguments) -> None:
    """Take the "Post in" button under a preview that the first release showed."""
    draft_id, class_id = arguments.numbers(2)
    draft = drafts.from_old_sheet(await confirming.load(visit, "sheet", draft_id), visit.now)
    klass = await roles.taught_class(visit, class_id)
    await drafting.take_in_class(visit, klass, draft.to_json())
    # One person's presses are handled in order, so a second one finds the draft gone.
    async with visit.db.transaction() as tx:
        await people.drop_draft(tx, draft_id)
