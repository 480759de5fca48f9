"""Asking a teacher for a problem's new statement, key or other line, and reading it."""

from dataclasses import replace

from bot.chat.feature import Arguments
from bot.chat.features.problems import changing, drafting
from bot.chat.features.problems.listing import back_button, managed
from bot.chat.markup import button, clip, grid, keyboard, tagged
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom.problems import drafts, edits
from bot.classroom.problems.assignment import Part
from bot.classroom.problems.drafts import Draft, DraftSource
from bot.classroom.problems.edits import Edit
from bot.classroom.problems.typed import numbering, shapes
from bot.classroom.problems.typed.pieces import PieceRole
from bot.classroom.refusal import Refusal
from bot.events import Posted
from bot.locales import join
from bot.store.problems import StoredProblem

FIELDS = {
    "statement": PieceRole.STATEMENT,
    "picture": PieceRole.LEFT_OUT,
    "answer": PieceRole.ANSWER,
    "reference": PieceRole.SOLUTION,
    "hints": PieceRole.HINT,
    "wrong_answers": PieceRole.WRONG,
    "points": PieceRole.POINTS,
    "topic": PieceRole.TOPIC,
}
"""What can be changed, with the role of a text that is typed for it."""


async def show_menu(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    choices = [button(visit.words.plain(_name(f)), "key", problem.id, f) for f in FIELDS]
    delete = button(visit.words.plain("button-take-back"), "problem-delete", problem.id)
    buttons = grid(choices, 2) + keyboard([back_button(visit, problem), delete])
    await visit.say(visit.words("edit-what", problem=problem.tag), buttons)


async def ask(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    field, words = _field(arguments), visit.words
    can_remove = getattr(problem, field) and field not in ("statement", "points")
    removal = button(words.plain("button-remove"), "key-remove", problem.id, field)
    buttons = keyboard(
        [removal if can_remove else None, button(words.plain("button-cancel"), "cancel")]
    )
    question = words(_request(field), problem=problem.tag)
    async with visit.transaction() as tx:
        await visit.prompt(tx, "key", f"{problem.id}:{field}")
        await visit.send(
            tx, join([question, tagged("code", clip(_as_typed(problem, field), 3600))]), buttons
        )


async def take(visit: Visit, message: Posted, argument: str) -> None:
    """Take the answer to `ask`, or a reply to the message that shows how the key was read."""
    arguments = Arguments(argument.split(":"))
    problem, klass = await managed(visit, *arguments.numbers(1))
    field, was_asked = _field(arguments), len(arguments.values) > 1
    picture = post.picture_in(message) if field == "picture" else None
    if picture:
        await changing.propose(visit, [Edit(problem.id, {"picture": picture})])
    elif was_asked and (field == "picture" or not message.text.strip()):
        raise Refusal(_request(field), problem=problem.tag)
    elif shapes.is_chatter(message.text):
        async with visit.transaction() as tx:
            await visit.end_prompt(tx)
            await visit.send(tx, visit.words("edit-nothing", problem=problem.tag))
    else:
        draft = replace(
            drafts.read_change(drafting.typed_in(message), FIELDS[field], problem.id, visit.now),
            class_id=klass.id,
            origin=DraftSource(message.chat.id, message.message_id, message.text),
            other_readings=message.other_readings,
        )
        await drafting.go_on(
            visit, replace(draft, must_confirm=not (was_asked or _is_plain(draft))), klass
        )


async def take_under_card(visit: Visit, message: Posted, rest: str) -> None:
    """Take a reply to a problem's card."""
    await take(visit, message, rest.partition(":")[0])


async def remove(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    field = _field(arguments)
    await changing.propose(
        visit, [Edit(problem.id, {field: edits.as_json(Part("", "")).get(field)})]
    )


async def take_own_answer(visit: Visit, arguments: Arguments) -> None:
    """Make the bot's own answer to a formal statement its key."""
    problem, _ = await managed(visit, *arguments.numbers(1))
    if problem.own_answer is None:
        raise Refusal("stale-button")
    # The pressed message may offer other problems' keys too, so it is left as it is.
    await changing.propose(
        replace(visit, pressed=False), [Edit(problem.id, {"answer": problem.own_answer})]
    )


def _is_plain(draft: Draft) -> bool:
    """Whether a reply that nobody asked for is surely meant as a change."""
    first = draft.entries[-1].pieces[0]
    is_headed = first.value != first.typed.text.strip()
    is_amount = first.value[:1].isdigit() and shapes.is_bare_value(first.value)
    return (
        is_headed
        or is_amount
        or shapes.is_mathematics(first.value)
        or bool(numbering.run_in(first.value))
    )


def _as_typed(problem: StoredProblem, field: str) -> str:
    """The field as it would be typed, for the teacher to copy."""
    if field == "hints":
        return (
            "\n".join(f"{n}. {hint}" for n, hint in enumerate(problem.hints, 1))
            if problem.hints[1:]
            else "".join(problem.hints)
        )
    if field == "wrong_answers":
        return "\n".join(f"{each.answer} — {each.message}" for each in problem.wrong_answers)
    if field == "points":
        return f"{problem.points:g}"
    return "" if field == "picture" else getattr(problem, field) or ""


def _field(arguments: Arguments) -> str:
    field = arguments.text(1) if len(arguments.values) > 1 else "answer"
    if field not in FIELDS:
        raise Refusal("stale-button")
    return field


def _name(field: str) -> str:
    return f"edit-{field.replace('_', '-')}"


def _request(field: str) -> str:
    return f"edit-ask-{field.replace('_', '-')}"
