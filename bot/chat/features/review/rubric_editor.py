"""A problem's rubric in the teacher's chat: typing items, accepting a proposal, changing points."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.review import next_card
from bot.chat.markup import button, grid, keyboard, line
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom.points import earning, rubrics
from bot.classroom.points.rubrics import Origins
from bot.classroom.problems import cards
from bot.classroom.problems.typed import fields
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button, Keyboard
from bot.events import Posted
from bot.locales import Html, Words, join
from bot.store import problems
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import queue
from evaluator import RubricItem
from evaluator.rubrics import propose_items

_POINTS_OFFERED = {f"{points:g}": points for points in (0.5, 1.0, 2.0, 3.0, 4.0, 5.0)}


async def on_open(visit: Visit, arguments: Arguments) -> None:
    problem = await _taught(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        await visit.end_prompt(tx)
        # The card that led here stays as it is. Only the editor's own pages turn in place.
        show = visit.respond if arguments.values[1:] else visit.send
        await show(tx, *_overview(problem, visit.words))


async def ask_for_items(visit: Visit, arguments: Arguments) -> None:
    """Ask for items to add. A card's id says that the solution on it has earned them."""
    problem_id, card_id = arguments.numbers(2)
    problem, words = await _taught(visit, problem_id), visit.words
    async with visit.transaction() as tx:
        await visit.prompt(tx, "rubric-items", f"{problem.id}:{card_id}")
        cancel = button(words.plain("button-cancel"), "cancel")
        await visit.send(tx, words("rubric-ask", problem=problem.tag), keyboard([cancel]))


async def take_items(visit: Visit, message: Posted, argument: str) -> None:
    problem_id, card_id = map(int, argument.split(":"))
    problem, added = await _taught(visit, problem_id), _typed_items(message)
    origins = [*range(len(problem.rubric)), *[None] * len(added)]
    await _store(visit, problem, [*problem.rubric, *added], origins, card_id)


async def accept_proposal(visit: Visit, arguments: Arguments) -> None:
    problem = await _taught(visit, *arguments.numbers(1))
    proposed = propose_items(problem.task)
    if problem.rubric or not proposed or arguments.text(1) != rubrics.digest(proposed):
        raise Refusal("stale-button")
    await _store(visit, problem, proposed, [None] * len(proposed))


async def on_item(visit: Visit, arguments: Arguments) -> None:
    """Show one item's page, or do what one of its buttons says."""
    problem, place = await _item_meant(visit, arguments)
    items, origins = list(problem.rubric), list(range(len(problem.rubric)))
    match arguments.values[3:]:
        case ["remove"]:
            del items[place], origins[place]
            await _store(visit, problem, items, origins)
        case [points] if points in _POINTS_OFFERED:
            items[place] = replace(items[place], points=_POINTS_OFFERED[points])
            await _store(visit, problem, items, origins)
        case _:
            async with visit.transaction() as tx:
                await visit.prompt(tx, "rubric-item", ":".join(arguments.values[:3]))
                await visit.respond(tx, *_item_page(problem, place, visit.words))


async def take_item(visit: Visit, message: Posted, argument: str) -> None:
    """Take an item's new words, its new points, or both. Its ticks stay."""
    problem, place = await _item_meant(visit, Arguments(argument.split(":")))
    items, old = list(problem.rubric), problem.rubric[place]
    if points := fields.points(message.text):
        items[place] = replace(old, points=points)
    else:
        typed, *more = _typed_items(message)
        if more:
            raise Refusal("rubric-one-item")
        names_points = typed.text != message.text.strip()
        items[place] = typed if names_points else replace(old, text=typed.text)
    await _store(visit, problem, items, range(len(items)))


async def _taught(visit: Visit, problem_id: int) -> StoredProblem:
    problem, _ = await roles.taught_problem(visit, problem_id)
    if not visit.in_private:
        raise Refusal("only-private")
    return problem


async def _item_meant(visit: Visit, arguments: Arguments) -> tuple[StoredProblem, int]:
    problem_id, place = arguments.numbers(2)
    problem = await _taught(visit, problem_id)
    if arguments.text(2) != rubrics.digest(problem.rubric) or not 0 <= place < len(problem.rubric):
        await visit.end_any_prompt()
        raise Refusal("rubric-changed")
    return problem, place


def _typed_items(message: Posted) -> Sequence[RubricItem]:
    typed = () if message.attachment else fields.rubric_items(message.text)
    # An item that is only a number is most likely points that could not be read.
    if not typed or any(re.fullmatch(r"[\d\s.,-]*", item.text) for item in typed):
        raise Refusal("rubric-unread")
    return typed


async def _store(
    visit: Visit,
    problem: StoredProblem,
    items: Sequence[RubricItem],
    origins: Origins,
    earned_on_card: int = 0,
) -> None:
    rubrics.check(items)
    async with visit.transaction() as tx:
        current = await problems.get(tx, problem.id)
        if current is None or current.rubric != problem.rubric:
            raise Refusal("rubric-changed")
        await rubrics.replace(tx, current, items, visit.now, origins=origins)
        await _redraw_cards(visit, tx, problem, earned_on_card)
        await cards.outdate(tx, problem.id)
        await post.refresh(visit, tx, problem.id)
        await visit.end_prompt(tx)
        stored = await problems.get(tx, problem.id) or problem
        await visit.respond(tx, *_overview(stored, visit.words))


async def _redraw_cards(
    visit: Visit, tx: Transaction, problem: StoredProblem, earned_on_card: int
) -> None:
    """Bring the teacher's own card up to date. A colleague's follows at their next tap."""
    card = await queue.latest_card_on(tx, visit.person.id, problem.id)
    if card is None:
        return
    if card.id == earned_on_card and card.ticks:
        card = replace(card, ticks=tuple(tick is not False for tick in card.ticks))
    await next_card.advance(visit, tx, card, first=card.submission_id)


def _overview(problem: StoredProblem, words: Words) -> tuple[Html, Keyboard]:
    add = button(words.plain("button-type-items"), "add-item", problem.id, 0)
    if problem.rubric:
        worth = earning.written(problem.points, words.language)
        heading = words("rubric-heading", problem=problem.tag, worth=worth)
        html = join([heading, _listed(problem.rubric, words), words("rubric-how")], "\n\n")
        edits = [_item_button(f"✏️ {p + 1}", problem, p) for p in range(len(problem.rubric))]
        return html, grid(edits, 4) + keyboard([add])
    html = words("rubric-none", problem=problem.tag)
    if not (proposed := propose_items(problem.task)):
        return html, keyboard([add])
    text = words.plain("button-accept-items")
    accept = button(text, "accept-items", problem.id, rubrics.digest(proposed))
    proposal = join([words("rubric-proposal"), _listed(proposed, words)])
    return join([html, proposal], "\n\n"), keyboard([accept], [add])


def _item_page(problem: StoredProblem, place: int, words: Words) -> tuple[Html, Keyboard]:
    item = problem.rubric[place]
    choices = [
        _item_button(
            "● " * (points == item.points) + earning.written(points, words.language),
            *(problem, place, name),
        )
        for name, points in _POINTS_OFFERED.items()
    ]
    remove = _item_button(words.plain("button-remove-item"), problem, place, "remove")
    back = button(words.plain("button-back"), "rubric", problem.id, "back")
    return words("rubric-item", text=item.text), keyboard(choices, [remove, back])


def _item_button(text: str, problem: StoredProblem, place: int, *action: str) -> Button:
    return button(text, "item", problem.id, place, rubrics.digest(problem.rubric), *action)


def _listed(items: Sequence[RubricItem], words: Words) -> Html:
    return join(
        f"{number}. {line(item.text, rubrics.LONGEST_ITEM)} "
        f"({earning.written(item.points, words.language)})"
        for number, item in enumerate(items, 1)
    )
