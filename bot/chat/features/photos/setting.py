"""A teacher sets a problem from a picture. Nothing is posted until they have seen its text."""

from dataclasses import dataclass, replace
from typing import TypedDict

from pydantic import TypeAdapter

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.photos.notes import refusal_reason
from bot.chat.features.photos.reading import ALBUM_SECONDS, RECOGNITION, lane_of_pictures
from bot.chat.features.problems import drafting
from bot.chat.features.solving import albums
from bot.chat.markup import button, clip, keyboard, tagged
from bot.chat.scene import Scene, Visit
from bot.classroom.photos import second_opinions
from bot.classroom.photos.recognition import NotRead, can_read
from bot.classroom.problems import drafts
from bot.classroom.problems.typed import splitting
from bot.classroom.problems.typed.pieces import PieceRole as PieceRole
from bot.classroom.problems.typed.pieces import StyledText, shown_text
from bot.classroom.refusal import Refusal
from bot.delivery import jobs, outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Button, Message
from bot.events import Attachment, Posted
from bot.locales import Html, Words, join
from bot.store import classes, people
from bot.store.classes import Role
from bot.store.engine.database import Reader, Transaction
from evaluator.photos.limits import BadPicture

_KIND = "pictured"
_SHOWN_LIMIT = 3700


class PicturedDraft(TypedDict):
    teacher: int
    draft: int


READ_PROBLEM_JOB = JobKind[PicturedDraft]("read-problem")


@dataclass(frozen=True, slots=True)
class _Draft:
    files: tuple[Attachment, ...]
    album_id: str | None
    language: str
    caption: str
    """Its "Answer:" and "Solution:" lines, if any."""
    text: str = ""
    postable: bool = False
    """Whether the class may be shown the picture: it is one photo, and no key was read on it."""


_DRAFT = TypeAdapter(_Draft)


async def start(visit: Visit, message: Posted) -> None:
    await roles.taught_classes(visit)
    if message.attachment is None or message.attachment.kind == "other":
        raise Refusal("problem-ask")
    caption = message.command.argument if message.command else message.text
    # The caption may be on a later picture of an album, and the earlier ones then wait for it.
    waiting_id, earlier = await albums.earlier_pictures(visit, message) or (0, ())
    files = tuple(each.attachment for each in (*earlier, message) if each.attachment)
    draft = _Draft(files, message.album_id, visit.words.language, caption)
    async with visit.transaction() as tx:
        await people.drop_draft(tx, waiting_id)
        await visit.end_prompt(tx)
        draft_id = await people.save_draft(tx, visit.person.id, _KIND, _dump(draft), visit.now)
        reading = Message(visit.words("photo-problem-reading"))
        await outbox.show(tx, visit.person.id, f"{_KIND}:{draft_id}", reading)
        await _schedule(visit, tx, draft_id, draft)


async def hear_album(visit: Visit, message: Posted) -> bool:
    if not (visit.in_private and message.album_id and message.attachment):
        return False
    latest = await people.latest_draft(visit.db, visit.person.id, _KIND)
    if latest is None or (draft := _DRAFT.validate_json(latest[1])).album_id != message.album_id:
        return False
    # An album's caption may be on any of its items.
    caption = draft.caption or drafting.typed_in(message).text
    draft = replace(draft, files=(*draft.files, message.attachment), caption=caption)
    async with visit.transaction() as tx:
        await people.rewrite_draft(tx, latest[0], _dump(draft))
        await _schedule(visit, tx, latest[0], draft)
    return True


async def read(scene: Scene, data: PicturedDraft) -> None:
    teacher_id, draft_id = data["teacher"], data["draft"]
    draft = await _load(scene.db, draft_id, teacher_id)
    if draft is None:
        return
    words = Words(draft.language)
    text, reason = "", None
    try:
        text = await _text(scene, teacher_id, draft)
    except BadPicture as bad:
        reason = refusal_reason(bad.refusal, words)
    on_page = drafts.read(StyledText(text), scene.now)
    one_photo = [file.kind for file in draft.files] == ["photo"]
    async with scene.transaction() as tx:
        if await _load(tx, draft_id, teacher_id) != draft:
            return
        draft = replace(
            draft,
            text=f"{text}\n{draft.caption}".strip(),
            postable=one_photo and not on_page.has_secrets,
        )
        await _show(tx, teacher_id, draft_id, draft, reason)
        if not on_page.has_statement:
            await people.set_prompt(tx, teacher_id, _KIND, str(draft_id), scene.now)


async def on_press(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    choice = arguments.text(1)
    draft = await _own_draft(visit, draft_id)
    if choice == "correct":
        async with visit.transaction() as tx:
            await visit.prompt(tx, _KIND, draft_id)
            await visit.send(tx, visit.words("photo-problem-correct"))
        return
    if choice == "cancel":
        async with visit.transaction() as tx:
            await visit.end_prompt(tx)
            await visit.respond(tx, visit.words("cancelled"))
    else:
        picture = draft.files[0].file_id if choice == "picture" and draft.postable else None
        await drafting.offer(visit, drafts.read(StyledText(draft.text), visit.now, picture))
    # One person's presses are handled in order, so a second one finds the draft gone.
    async with visit.db.transaction() as tx:
        await people.drop_draft(tx, draft_id)


async def take_correction(visit: Visit, message: Posted, draft_id: str) -> None:
    if message.attachment:
        await start(visit, message)
        return
    draft = await _own_draft(visit, int(draft_id))
    typed, before = _shown_and_hidden(message.text), _shown_and_hidden(draft.text)
    text = message.text
    if not typed[0]:  # only a key
        text = f"{before[0]}\n{text}"
    elif not typed[1]:
        text += f"\n{before[1]}"
    async with visit.transaction() as tx:
        await outbox.withdraw(tx, visit.person.id, f"{_KIND}:{draft_id}")
        await people.drop_draft(tx, int(draft_id))
        # A new draft, so that its message comes below what they typed.
        new_id = await people.save_draft(tx, visit.person.id, _KIND, "", visit.now)
        await _show(tx, visit.person.id, new_id, replace(draft, text=text.strip()))
        await visit.end_prompt(tx)


def _shown_and_hidden(text: str) -> tuple[str, str]:
    """The statement of a text, and all its other lines as they were typed."""
    pieces = splitting.split(StyledText(text))
    hidden = (p.typed.text for p in pieces if p.doubtful or p.role is not PieceRole.STATEMENT)
    return shown_text(pieces).text, "".join(hidden).strip()


async def _text(scene: Scene, teacher_id: int, draft: _Draft) -> str:
    """Read the pictures, or give nothing. No class is chosen yet, so all must allow the model."""
    allowed = [
        await second_opinions.model_for(scene.db, scene.services.config, klass.id)
        for klass in await classes.of_person(scene.db, teacher_id, Role.TEACHER)
    ]
    outside = allowed[0] if allowed and all(allowed) else None
    if not can_read(draft.files, outside):
        return ""
    try:
        return (await RECOGNITION.read(scene.services, draft.files, outside)).text
    except NotRead:
        return ""


async def _show(
    tx: Transaction, teacher_id: int, draft_id: int, draft: _Draft, reason: Html | None = None
) -> None:
    words = Words(draft.language)

    def choice(key: str, action: str) -> Button:
        return button(words.plain(key), _KIND, draft_id, action)

    cancel = choice("button-cancel", "cancel")
    message = Message(join([reason, words("photo-problem-unread")]), keyboard([cancel]))
    if _shown_and_hidden(draft.text)[0]:
        text = tagged("pre", clip(draft.text, _SHOWN_LIMIT))
        buttons = keyboard(
            [choice("photo-button-post-picture", "picture") if draft.postable else None],
            [choice("photo-button-post-text", "text")],
            [choice("photo-button-correct", "correct"), cancel],
        )
        message = Message(join([words("photo-problem-read"), text]), buttons)
    await people.rewrite_draft(tx, draft_id, _dump(draft))
    await outbox.show(tx, teacher_id, f"{_KIND}:{draft_id}", message)


async def _schedule(visit: Visit, tx: Transaction, draft_id: int, draft: _Draft) -> None:
    await jobs.schedule(
        tx,
        READ_PROBLEM_JOB({"teacher": visit.person.id, "draft": draft_id}),
        lane_of_pictures(visit.person.id),
        at=visit.now + ALBUM_SECONDS if draft.album_id else 0,
        key=f"read-problem:{draft_id}",
    )


async def _own_draft(visit: Visit, draft_id: int) -> _Draft:
    draft = await _load(visit.db, draft_id, visit.person.id)
    if draft is None:
        raise Refusal("stale-button")
    return draft


async def _load(db: Reader, draft_id: int, teacher_id: int) -> _Draft | None:
    body = await people.draft(db, draft_id, teacher_id, _KIND)
    return _DRAFT.validate_json(body) if body else None


def _dump(draft: _Draft) -> str:
    return _DRAFT.dump_json(draft).decode()
