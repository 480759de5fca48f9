"""Running something for a class: at once for a teacher of one, by button for a teacher of more."""

import json
from collections.abc import Awaitable, Callable

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import button, grid, line
from bot.chat.scene import Visit
from bot.classroom.refusal import Refusal
from bot.events import Posted
from bot.store import people

_DRAFT = "class-choice"
MOST_CLASSES = 90
"""Buttons on one keyboard, with room for a few more."""


async def choose_class(visit: Visit, action: str, argument: str = "") -> None:
    """Run the class action `action`, which gets the class and `argument`."""
    if visit.klass:
        await roles.require_teacher(visit, visit.klass)
    taught = [visit.klass] if visit.klass else await roles.taught_classes(visit)
    if len(taught) == 1:
        await visit.features.class_actions[action](visit, taught[0], argument)
        return
    async with visit.transaction() as tx:
        body = json.dumps([action, argument])
        draft_id = await people.save_draft(tx, visit.person.id, _DRAFT, body, visit.now)
        choices = [button(line(k.title, 40), "class", draft_id, k.id) for k in taught]
        choices = [*choices[-MOST_CLASSES:], button(visit.words.plain("button-cancel"), "cancel")]
        await visit.end_prompt(tx)
        await visit.respond(tx, visit.words("pick-class"), grid(choices, 1))


def for_class(action: str) -> Callable[[Visit, Posted], Awaitable[None]]:
    """A command's handler that runs a class action with the command's argument."""

    async def run(visit: Visit, message: Posted) -> None:
        await choose_class(visit, action, message.command.argument if message.command else "")

    return run


async def on_choice(visit: Visit, arguments: Arguments) -> None:
    draft_id, class_id = arguments.numbers(2)
    body = await people.draft(visit.db, draft_id, visit.person.id, _DRAFT)
    if body is None:
        raise Refusal("stale-button")
    klass = await roles.taught_class(visit, class_id)
    action, argument = json.loads(body)
    await visit.features.class_actions[action](visit, klass, argument)
    # One person's presses are handled in order, so a second one finds the draft gone.
    async with visit.db.transaction() as tx:
        await people.drop_draft(tx, draft_id)
