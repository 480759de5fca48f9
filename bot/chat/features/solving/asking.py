"""Asking a pupil, by buttons, what a message was for. The message waits in a draft meanwhile."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.features.solving import unanswered
from bot.chat.features.solving.targets import Choice, Target, entry_of
from bot.chat.features.solving.unanswered import DRAFT, PENDING
from bot.chat.markup import NAME_LIMIT, button, grid, keyboard, line, quote
from bot.chat.scene import Visit
from bot.delivery import outbox
from bot.delivery.outgoing import Button, Keyboard, Message
from bot.events import Posted
from bot.locales import Html, join
from bot.store import people
from bot.store.engine.database import Transaction
from evaluator.reading import Intent

MOST_CHOICES = 24


async def which_problem(
    visit: Visit, tx: Transaction, messages: Sequence[Posted], target: Target
) -> None:
    draft_id = await _keep(visit, tx, messages, target.text)
    several_classes = len({klass.id for _, klass in target.choices}) > 1
    are_parts = len({(klass.id, problem.number) for problem, klass in target.choices}) == 1
    are_parts = are_parts and len(target.choices) > 1 and not target.is_guess
    buttons = [
        button(_choice_text(choice, several_classes, are_parts), "for", draft_id, choice[0].id)
        for choice in target.choices[-MOST_CHOICES:]
    ]
    key = "solve-which-part" if are_parts else "solve-which"
    rows = grid(buttons, 4 if are_parts else 1)
    if target.is_guess:
        key, rows = "solve-how-to-send", rows + keyboard([_never_mind(visit, draft_id)])
    await _ask(visit, tx, messages[0], _question(visit, key, messages[0], target), rows)


async def solution_or_question(
    visit: Visit, tx: Transaction, messages: Sequence[Posted], target: Target
) -> None:
    draft_id = await _keep(visit, tx, messages, target.text)
    problem, _ = target.choices[0]
    buttons = [
        button(visit.words.plain(f"button-my-{kind}"), "for", draft_id, problem.id, kind)
        for kind in (Intent.SOLUTION, Intent.QUESTION)
    ]
    await unanswered.watch(tx, draft_id, entry_of(visit, messages, target), visit.now)
    question = _question(visit, "solve-what-is-it", messages[0], target)
    await _ask(visit, tx, messages[0], question, keyboard(buttons, [_never_mind(visit, draft_id)]))


async def which_reading(visit: Visit, tx: Transaction, messages: Sequence[Posted]) -> None:
    """Ask what was typed, when the pupil's app may have rewritten it."""
    first = messages[0]
    draft_id = await _keep(visit, tx, messages, first.text)
    readings = list(enumerate((first.text, *first.other_readings)))
    lines = [visit.words("solve-which-reading", name=line(visit.person.name, NAME_LIMIT))]
    lines += [quote(f"{place + 1}) {_differing(text, readings)}") for place, text in readings]
    buttons = [button(str(place + 1), "typed", draft_id, place) for place, _ in readings]
    await _ask(visit, tx, first, join(lines), keyboard(buttons))


def _differing(text: str, readings: Sequence[tuple[int, str]]) -> str:
    """Keep the lines of a reading that the others do not all share."""
    common = set.intersection(*(set(other.splitlines()) for _, other in readings))
    return line("\n".join(each for each in text.splitlines() if each not in common) or text, 800)


async def _keep(visit: Visit, tx: Transaction, messages: Sequence[Posted], text: str) -> int:
    body = PENDING.dump_json((replace(messages[0], text=text), *messages[1:])).decode()
    return await people.save_draft(tx, visit.person.id, DRAFT, body, visit.now)


def _question(visit: Visit, key: str, message: Posted, target: Target) -> Html:
    """Word the question. It quotes the share that it is about, if the message has several."""
    name, problem = line(visit.person.name, NAME_LIMIT), target.choices[0][0]
    is_share = "\n" in message.text.replace(target.text, "") and target.text
    share = quote(line(target.text, 200)) if is_share else None
    return join([visit.words(key, name=name, problem=problem.tag), share])


async def _ask(
    visit: Visit, tx: Transaction, about: Posted, question: Html, buttons: Keyboard
) -> None:
    reply_to = None if visit.in_private else about.message_id
    await outbox.send(tx, about.chat.id, Message(question, buttons, reply_to, about.topic_id))


def _never_mind(visit: Visit, draft_id: int) -> Button:
    return button(visit.words.plain("button-never-mind"), "never-mind", draft_id)


def _choice_text(choice: Choice, name_class: bool, are_parts: bool) -> str:
    problem, klass = choice
    detail = klass.title if name_class else "" if are_parts or problem.styles else problem.statement
    return line(f"{problem.tag} {detail}", 36)
