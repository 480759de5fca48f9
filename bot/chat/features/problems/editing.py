"""Changing a problem's statement, picture, answer or solution, after seeing what would follow."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.chat import confirming, roles
from bot.chat.feature import Arguments
from bot.chat.features.problems.listing import back_button, managed, show_card
from bot.chat.markup import NAME_LIMIT, button, clip, grid, keyboard, line, tagged
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.chat.views.verdict import SIGNS, seen_mark
from bot.classroom.problems import key_changes, posting, problem_text
from bot.classroom.problems.key_changes import Forecast
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.events import Posted
from bot.locales import Html, Words, join
from bot.store import people
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import Mark

FIELDS = ("statement", "picture", "answer", "reference")
MOST_LINES = 15
_ACTION = "key-apply"


async def show_menu(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    choices = [button(visit.words.plain(f"edit-{f}"), "key", problem.id, f) for f in FIELDS]
    delete = button(visit.words.plain("button-delete"), "problem-delete", problem.id)
    buttons = grid(choices, 2) + keyboard([back_button(visit, problem), delete])
    await visit.say(visit.words("edit-what", problem=problem.tag), buttons)


async def ask(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    field = _field(arguments)
    words, current = visit.words, getattr(problem, field)
    shown = tagged("code", clip(current, 3600)) if current and field != "picture" else None
    removal = button(words.plain("button-remove"), "key-remove", problem.id, field)
    buttons = keyboard(
        [
            removal if current and field != "statement" else None,
            button(words.plain("button-cancel"), "cancel"),
        ]
    )
    async with visit.transaction() as tx:
        await visit.prompt(tx, "key", f"{problem.id}:{field}")
        await visit.send(
            tx, join([words(f"edit-ask-{field}", problem=problem.tag), shown]), buttons
        )


async def take(visit: Visit, message: Posted, argument: str) -> None:
    """The answer to `ask`, or a reply to the message that shows how the answer was read."""
    arguments = Arguments(argument.split(":"))
    problem, klass = await managed(visit, *arguments.numbers(1))
    field = _field(arguments)
    changes = _changes(field, message)
    if not changes:
        raise Refusal(f"edit-ask-{field}", problem=problem.tag)
    await propose(visit, problem, klass, changes)


async def remove(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await managed(visit, *arguments.numbers(1))
    await propose(visit, problem, klass, {_field(arguments): None})


async def propose(
    visit: Visit, problem: StoredProblem, klass: Class, changes: Mapping[str, Any]
) -> None:
    """Applies them at once only if no solution can be touched."""
    changes = {name: new for name, new in changes.items() if new != getattr(problem, name)}
    problem_text.check(replace(problem, **changes).task)
    forecast = None
    if changes.keys() - {"picture"}:
        forecast = await key_changes.forecast(visit.db, visit.evaluators, problem, klass, changes)
    await roles.refresh_teachers(visit, klass)  # their copies of the answer are edited too
    async with visit.transaction() as tx:
        if forecast:
            await _preview(visit, tx, problem, changes, forecast)
        else:
            await _apply(visit, tx, problem, klass, changes)


async def confirm(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    problem_id, changes, agreed = await confirming.load(visit, _ACTION, draft_id)
    problem, klass = await managed(visit, problem_id)
    forecast = await key_changes.forecast(visit.db, visit.evaluators, problem, klass, changes)
    await roles.refresh_teachers(visit, klass)
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        if forecast and not forecast.outline <= set(agreed):
            visit.toast("edit-outdated", alert=True)
            await _preview(visit, tx, problem, changes, forecast)
        else:
            await _apply(visit, tx, problem, klass, changes)


def _field(arguments: Arguments) -> str:
    field = arguments.text(1) if len(arguments.values) > 1 else "answer"
    if field not in FIELDS:
        raise Refusal("stale-button")
    return field


def _changes(field: str, message: Posted) -> dict[str, str]:
    """Lines marked "Answer:" or "Solution:" go where they say, and never into a statement."""
    if field == "picture":
        picture = post.picture_in(message)
        return {"picture": picture} if picture else {}
    task = problem_text.split_keys(message.text)
    changes = {"answer": task.answer, "reference": task.reference}
    changes[field] = changes.get(field) or task.statement
    return {name: text for name, text in changes.items() if text}


async def _preview(
    visit: Visit,
    tx: Transaction,
    problem: StoredProblem,
    changes: Mapping[str, Any],
    forecast: Forecast,
) -> None:
    words = visit.words
    draft_id = await confirming.save(visit, tx, _ACTION, [problem.id, changes, [*forecast.outline]])
    html = join(
        [
            words("edit-preview", problem=problem.tag),
            post.key_reading(replace(problem, **changes), words),
        ]
    )
    apply = button(words.plain("button-apply"), _ACTION, draft_id)
    await visit.end_prompt(tx)
    await visit.respond(
        tx,
        join([html, _consequences(forecast, words)], "\n\n"),
        keyboard([apply, confirming.cancel_button(visit, draft_id)]),
    )


def _consequences(forecast: Forecast, words: Words) -> Html:
    changes = sorted(forecast.changes, key=lambda c: c.submission.mark is not Mark.CORRECT)
    lost = sum(seen_mark(change.submission) is Mark.CORRECT for change in changes)
    lines = [
        f"{SIGNS[c.submission.mark]} → {SIGNS[c.mark]} {line(c.submission.name, NAME_LIMIT)}: "
        + line(c.submission.text, 60)
        for c in changes[:MOST_LINES]
    ]
    more = len(changes) - len(lines)
    return join(
        [
            words("edit-changes", count=len(changes)),
            *lines,
            words("edit-more", count=more) if more else None,
            words("edit-ticks-lost", count=lost) if lost else None,
            words("edit-labels-stand", count=forecast.labels) if forecast.labels else None,
        ]
    )


async def _apply(
    visit: Visit, tx: Transaction, problem: StoredProblem, klass: Class, changes: Mapping[str, Any]
) -> None:
    if changes:
        await key_changes.apply(tx, problem, changes)
    if "picture" in changes:
        for part in await posting.parts_of(tx, problem):
            await post.refresh(visit, tx, part.id)
    elif "statement" in changes:
        await post.refresh(visit, tx, problem.id)
        await _announce_edit(tx, problem, klass)
    if changes.keys() & {"answer", "reference"}:
        await post.refresh_key(visit, tx, problem.id)
    await show_card(visit, tx, problem.id, visit.words("edit-done" if changes else "edit-same"))


async def _announce_edit(tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    """An edit makes no sound, and pupils may be halfway through the old wording."""
    place, key = post.place(klass), MessageKey.POST.of(problem.id)
    notice = Message(
        Words(klass.language)("post-edited", problem=problem.tag),
        reply_to=await outbox.message_id_of(tx, place, key),
        topic_id=None if klass.channel_id else klass.topic_id,
    )
    await outbox.show(tx, place, f"{key}:edit:{problem.revision}", notice)
