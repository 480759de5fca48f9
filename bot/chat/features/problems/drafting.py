"""A draft's way: it is posted if it is wholly understood, and otherwise shown with a question."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from bot.chat import choosing, roles
from bot.chat.features.problems import changing, following, publishing
from bot.chat.features.problems.listing import managed
from bot.chat.scene import Scene, Visit
from bot.chat.views.draft import DraftView
from bot.classroom.problems import drafts, edits, posting, understanding
from bot.classroom.problems.assignment import Part
from bot.classroom.problems.drafts import Draft, DraftSource
from bot.classroom.problems.edits import Edit
from bot.classroom.problems.typed.pieces import PieceRole, StyledText
from bot.classroom.problems.understanding import Understood
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.events import Posted
from bot.locales import Words
from bot.store import people
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem, StyledSpan

KIND = "problem-draft"
"""Names the stored drafts, and the class action that takes one."""


def typed_in(message: Posted) -> StyledText:
    """The message's text after any command, with its spoilers and links."""
    spans = (StyledSpan(*each.span, each.url) for each in (*message.spoilers, *message.links))
    argument = message.command.argument if message.command else message.text
    return StyledText(message.text, tuple(spans)).cut(len(message.text) - len(argument))


def read(message: Posted, now: float, picture: str | None, *, is_homework: bool = False) -> Draft:
    typed = typed_in(message)
    others = message.command.other_readings if message.command else message.other_readings
    return replace(
        drafts.read(typed, now, picture, is_homework=is_homework),
        origin=DraftSource(message.chat.id, message.message_id, typed.text),
        other_readings=others,
    )


def is_ready(draft: Draft, understood: Understood) -> bool:
    """Whether it may be acted on without being shown."""
    is_unused = any(p.role is PieceRole.SOLUTION for p in draft.entries[-1].pieces) and not any(
        part.reference for part in understood.assignments[-1].parts
    )
    must_be_seen = draft.must_confirm or draft.is_homework or is_unused
    return not (understood.questions or draft.other_readings or must_be_seen)


async def offer(visit: Visit, draft: Draft) -> None:
    """Go on with a new draft, once it is known for which class."""
    understanding.understand(draft, "UTC", visit.now)  # refuses what no class could take
    await choosing.choose_class(visit, KIND, draft.to_json())


async def take_in_class(visit: Visit, klass: Class, body: str) -> None:
    draft = replace(Draft.from_json(body), class_id=klass.id)
    understood = understanding.understand(draft, klass.time_zone, visit.now)
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        await people.update(tx, visit.person.id, solving_id=None)
        if visit.pressed:
            await outbox.delete(tx, visit.chat.id, visit.message_id)
        if is_ready(draft, understood):
            await publishing.publish(
                visit, tx, klass, draft, understood, visit.person_id, visit.words
            )
        else:
            await open_for(visit, tx, visit.person.id, draft, understood, klass, visit.words)


async def open_for(
    scene: Scene,
    tx: Transaction,
    teacher_id: int,
    draft: Draft,
    understood: Understood,
    klass: Class,
    words: Words,
) -> None:
    """Store a draft as the teacher's own, and show it in their private chat."""
    draft_id = await people.save_draft(tx, teacher_id, KIND, draft.to_json(), scene.now)
    await _show(tx, teacher_id, DraftView(draft_id, draft, understood, klass, words))


async def load(visit: Visit, draft_id: int) -> tuple[Draft, Class]:
    body = await people.draft(visit.db, draft_id, visit.person.id, KIND)
    if body is None or not visit.in_private:
        raise Refusal("stale-button")
    draft = Draft.from_json(body)
    return draft, await roles.taught_class(visit, draft.class_id)


async def understand(visit: Visit, draft: Draft, klass: Class) -> Understood:
    if draft.editing is None:
        return understanding.understand(draft, klass.time_zone, visit.now)
    problem, _ = await managed(visit, draft.editing)
    letters = [part.part for part in await posting.parts_of(visit.db, problem)]
    return understanding.understand(draft, klass.time_zone, visit.now, letters, problem.part)


async def go_on(visit: Visit, draft: Draft, klass: Class, draft_id: int | None = None) -> None:
    """Show a draft that is new or has changed. An edit that is now clear is proposed instead."""
    understood = await understand(visit, draft, klass)
    is_clear = not (understood.questions or draft.other_readings)
    if is_clear and (draft.editing or draft.follows_edit):
        wanted = await _edits(visit, draft, understood)
        if wanted is not None:
            await _propose(visit, draft, wanted, draft_id)
            return
        draft = await following.as_another(visit.db, draft, klass, visit.now)
        understood = await understand(visit, draft, klass)
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        if draft_id and visit.pressed:
            await people.rewrite_draft(tx, draft_id, draft.to_json())
            await _show(
                tx, visit.person.id, DraftView(draft_id, draft, understood, klass, visit.words)
            )
            return
        # After a typed message the draft is shown anew, so that it stands below that message.
        if draft_id:
            await discard(tx, visit.person.id, draft_id)
        await open_for(visit, tx, visit.person.id, draft, understood, klass, visit.words)


async def discard(
    tx: Transaction, teacher_id: int, draft_id: int, *, but_pressed: bool = False
) -> None:
    """Drop a draft and its messages. With `but_pressed`, the caller edits the last one."""
    await people.drop_draft(tx, draft_id)
    await _remove_pages(tx, teacher_id, draft_id, 0)
    if not but_pressed:
        await outbox.withdraw(tx, teacher_id, MessageKey.DRAFT.of(draft_id))


async def _propose(visit: Visit, draft: Draft, wanted: list[Edit], draft_id: int | None) -> None:
    must_confirm = draft.must_confirm or draft.follows_edit or draft_id is not None
    await changing.propose(visit, wanted, must_confirm=must_confirm)
    if draft_id:
        # One person's events are handled in order, so a second press finds the draft gone.
        async with visit.db.transaction() as tx:
            await discard(tx, visit.person.id, draft_id, but_pressed=visit.pressed)


async def _edits(visit: Visit, draft: Draft, understood: Understood) -> list[Edit] | None:
    """None if an edited message no longer has the problems that were posted from it."""
    if draft.editing is None:
        return await following.edits_for(visit.db, draft, understood)
    problem, _ = await managed(visit, draft.editing)
    parts = await posting.parts_of(visit.db, problem)
    wanted = [*_given(parts, understood.assignments[0].parts)]
    wanted.sort(key=lambda edit: edit.problem_id != problem.id)
    if understood.deadline:
        wanted[0] = replace(
            wanted[0], changes={**wanted[0].changes, "deadline": understood.deadline}
        )
    return wanted


def _given(parts: Iterable[StoredProblem], read: Iterable[Part]) -> Iterable[Edit]:
    """What the teacher did not mention stays as it is."""
    for problem, part in zip(parts, read, strict=True):
        yield Edit(problem.id, {name: new for name, new in edits.as_json(part).items() if new})


async def _show(tx: Transaction, teacher_id: int, view: DraftView) -> None:
    *earlier, last = view.messages()
    for page, message in enumerate(earlier):
        await outbox.show(tx, teacher_id, MessageKey.DRAFT.of(view.draft_id, page), message)
    await _remove_pages(tx, teacher_id, view.draft_id, len(earlier))
    await outbox.show(tx, teacher_id, MessageKey.DRAFT.of(view.draft_id), last)


async def _remove_pages(tx: Transaction, teacher_id: int, draft_id: int, first: int) -> None:
    for page in count(first):
        key = MessageKey.DRAFT.of(draft_id, page)
        if await outbox.message_id_of(tx, teacher_id, key) is None:
            return
        await outbox.withdraw(tx, teacher_id, key)
