"""Setting a problem again in another class, where it starts with the labels it has earned."""

from bot.chat import confirming, roles
from bot.chat.feature import Arguments
from bot.chat.features.problems.listing import back_button, managed, show_card
from bot.chat.markup import NAME_LIMIT, button, grid, line
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom.problems import posting
from bot.classroom.problems.assignment import Assignment, Part
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import BUTTON_LIMIT
from bot.store import people

_ACTION = "reuse-in"


async def ask_where(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await managed(visit, *arguments.numbers(1))
    others = [k for k in await roles.taught_classes(visit) if k.id != klass.id and k.active]
    if not others:
        raise Refusal("reuse-nowhere")
    async with visit.transaction() as tx:
        draft_id = await confirming.save(visit, tx, _ACTION, problem.id)
        choices = [button(line(k.title, NAME_LIMIT), _ACTION, draft_id, k.id) for k in others]
        buttons = grid([*choices, back_button(visit, problem)][-BUTTON_LIMIT:], 1)
        await visit.respond(tx, visit.words("reuse-where", problem=problem.tag), buttons)


async def confirm(visit: Visit, arguments: Arguments) -> None:
    draft_id, class_id = arguments.numbers(2)
    problem, _ = await managed(visit, await confirming.load(visit, _ACTION, draft_id))
    klass = await roles.taught_class(visit, class_id)
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        originals = await posting.parts_of(tx, problem)
        assignment = Assignment(tuple(map(Part.like, originals)), None, problem.picture)
        copies = await posting.add(tx, klass, assignment, visit.person.id, visit.now)
        for copy, original in zip(copies, originals, strict=True):
            await posting.learn_from(tx, copy, original)
        await post.put_up(visit, tx, copies, klass)
        posted = visit.words("problem-posted", problem=f"#{copies[0].number}", title=klass.title)
        await show_card(visit, tx, copies[0].id, posted)
