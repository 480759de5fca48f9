"""The buttons and typed answers with which a teacher mends a draft, and then posts it."""

from dataclasses import replace

from bot.chat.feature import Arguments
from bot.chat.features.problems import drafting, publishing
from bot.chat.markup import button, keyboard, line
from bot.chat.scene import Visit
from bot.classroom.problems import deadline_text, drafts
from bot.classroom.problems.drafts import Draft
from bot.classroom.problems.typed import shapes, splitting
from bot.classroom.problems.typed.pieces import PieceRole, StyledText
from bot.classroom.problems.typed.questions import DraftDoubt, Question
from bot.classroom.refusal import Refusal
from bot.events import Posted
from bot.locales import Html
from bot.store import people
from bot.store.classes import Class

PROMPT = "draft"
_LINES = (PieceRole.TITLE, PieceRole.DEADLINE, PieceRole.POST_AT)
_ROLES = {role.replace("_", "-"): role for role in PieceRole}


async def mend(visit: Visit, arguments: Arguments) -> None:
    """Answer the draft's question in the way that the button names."""
    draft_id, entry, place = arguments.numbers(3)
    draft, klass = await drafting.load(visit, draft_id)
    questions = (await drafting.understand(visit, draft, klass)).questions
    question = next((q for q in questions if (q.entry, q.piece) == (entry, place)), None)
    if question is None:
        raise Refusal("stale-button")
    if arguments.text(3) == "type":
        piece = draft.entries[entry].pieces[place]
        await _ask_to_type(visit, str(draft_id), "draft-type", text=line(piece.value, 100))
    else:
        await drafting.go_on(
            visit, _mended(draft, question, arguments.text(3), klass), klass, draft_id
        )


async def choose_reading(visit: Visit, arguments: Arguments) -> None:
    """Say what was typed, where Telegram's app may have rewritten it."""
    draft_id, choice = arguments.numbers(2)
    draft, klass = await drafting.load(visit, draft_id)
    if not (draft.other_readings and 0 <= choice <= len(draft.other_readings)):
        raise Refusal("stale-button")
    if choice:
        draft = drafts.reread(draft, StyledText(draft.other_readings[choice - 1]))
    await drafting.go_on(visit, replace(draft, other_readings=()), klass, draft_id)


async def set_kind(visit: Visit, arguments: Arguments) -> None:
    """Have the problems posted as one homework, or each on its own."""
    draft_id, is_homework = arguments.numbers(2)
    draft, klass = await drafting.load(visit, draft_id)
    await drafting.go_on(visit, replace(draft, is_homework=bool(is_homework)), klass, draft_id)


async def ask_line(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    await drafting.load(visit, draft_id)
    role = arguments.text(1)
    if role not in _LINES:
        raise Refusal("stale-button")
    await _ask_to_type(visit, f"{draft_id}:{role}", f"draft-ask-{role.replace('_', '-')}")


async def take_typed(visit: Visit, message: Posted, argument: str) -> None:
    """Take the answer to a prompt, or a reply to the draft."""
    draft_id, _, role = argument.partition(":")
    draft, klass = await drafting.load(visit, int(draft_id))
    text = message.text.strip()
    if role in _LINES and text:
        mended = drafts.set_line(draft, PieceRole(role), None if text in "-–—" else text)
    elif shapes.is_chatter(text):
        raise Refusal("draft-use-buttons")
    else:
        mended = _with_typed(
            draft, (await drafting.understand(visit, draft, klass)).questions, text
        )
    await drafting.go_on(visit, mended, klass, int(draft_id))


async def post(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    draft, klass = await drafting.load(visit, draft_id)
    understood = await drafting.understand(visit, draft, klass)
    # A deadline may have passed since the draft was shown.
    if understood.questions or draft.other_readings or draft.editing or draft.follows_edit:
        await drafting.go_on(visit, draft, klass, draft_id)
        return
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        news = await publishing.publish(
            visit, tx, klass, draft, understood, visit.person.id, visit.words
        )
        await drafting.discard(tx, visit.person.id, draft_id, but_pressed=news is not None)
        if news:
            await visit.respond(tx, Html(news.html), news.buttons)


async def cancel(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    await drafting.load(visit, draft_id)
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        await drafting.discard(tx, visit.person.id, draft_id, but_pressed=True)
        await visit.respond(tx, visit.words("cancelled"))


async def follow_link(visit: Visit, message: Posted, rest: str) -> None:
    """Show the draft that was kept for a teacher who could not be written to."""
    latest = await people.latest_draft(visit.db, visit.person.id, drafting.KIND)
    draft_id = latest[0] if latest else 0
    await drafting.go_on(visit, *await drafting.load(visit, draft_id), draft_id)


def _mended(draft: Draft, question: Question, how: str, klass: Class) -> Draft:
    place = (question.entry, question.piece)
    piece = draft.entries[question.entry].pieces[question.piece]
    chosen = next((moment for moment in question.moments if how == f"at{int(moment)}"), None)
    if chosen:
        written = deadline_text.written(chosen, klass.time_zone)
        if question.doubt is DraftDoubt.SECOND_DEADLINE:
            return drafts.set_line(draft, piece.role, written)
        return drafts.reword(draft, piece, written)
    if how == "in-order" and (keyed := drafts.key_in_order(draft, question)):
        return keyed
    if how in ("keep", "other"):
        return drafts.settle(draft, *place, piece.role, piece.other if how == "other" else None)
    if how not in _ROLES:
        raise Refusal("stale-button")
    if question.doubt is DraftDoubt.MOMENT and _ROLES[how] is PieceRole.LEFT_OUT:
        return drafts.reword(draft, piece, None)
    return drafts.settle(draft, *place, _ROLES[how])


def _with_typed(draft: Draft, questions: list[Question], text: str) -> Draft:
    """Typed lines with headings replace those of the draft. Other text answers its question."""
    typed = splitting.split(StyledText(f"\n{text}"), PieceRole.LEFT_OUT)
    is_headed = bool(typed) and typed[0].role is not PieceRole.LEFT_OUT
    if is_headed and (len(draft.entries) == 2 or questions or all(p.role in _LINES for p in typed)):
        return drafts.with_lines(draft, questions[0].entry if questions else 1, typed)
    if not questions or questions[0].doubt is DraftDoubt.ROLE:
        raise Refusal("draft-use-buttons")
    question = questions[0]
    piece = draft.entries[question.entry].pieces[question.piece]
    if question.doubt is DraftDoubt.SECOND_DEADLINE:
        return drafts.set_line(draft, piece.role, text)
    if question.doubt is DraftDoubt.MOMENT:
        return drafts.reword(draft, piece, text)
    return drafts.settle(draft, question.entry, question.piece, piece.role, text)


async def _ask_to_type(visit: Visit, argument: str, key: str, **values: str) -> None:
    async with visit.transaction() as tx:
        await visit.prompt(tx, PROMPT, argument)
        back = button(visit.words.plain("button-cancel"), "cancel")
        await visit.send(tx, visit.words(key, **values), keyboard([back]))
