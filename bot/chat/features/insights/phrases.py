"""An evaluator's signed phrases, each of which a teacher can switch off."""

import json
from collections.abc import Collection, Sequence

from bot.chat.feature import Arguments
from bot.chat.features.insights.picking import digest, pressed_problem
from bot.chat.markup import button, grid, keyboard, line
from bot.chat.paging import page_of
from bot.chat.scene import Visit
from bot.classroom.grading import refitting
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Keyboard
from bot.locales import Html, Words
from bot.store import problems
from bot.store.classes import Class
from bot.store.problems import StoredProblem
from evaluator import Phrase

PAGE = 16


async def show(visit: Visit, arguments: Arguments) -> None:
    """Send the phrases as a new message or, given a page number, turn to that page in place."""
    problem, klass = await pressed_problem(visit, arguments)
    turning = len(arguments.values) > 1
    page = arguments.numbers(2)[1] if turning else 0
    phrases = await _phrases(visit, problem, klass)
    view = _view(problem, phrases, problem.muted_phrases, page, visit.words)
    async with visit.transaction() as tx:
        await (visit.respond if turning else visit.send)(tx, *view)


async def switch(visit: Visit, arguments: Arguments) -> None:
    """Switch a phrase off or on. The button names the state, so a second press changes nothing."""
    problem, klass = await pressed_problem(visit, arguments)
    _, page, which, off = arguments.numbers(4)
    phrases = await _phrases(visit, problem, klass)
    key = next((phrase.key for phrase in phrases if digest(phrase.key) == which), None)
    if key is None:
        raise Refusal("stale-button")
    async with visit.transaction() as tx:
        before = set((await problems.get(tx, problem.id) or problem).muted_phrases)
        muted = before | {key} if off else before - {key}
        if muted != before:
            await problems.update(tx, problem.id, muted_phrases=json.dumps(sorted(muted)))
            await refitting.relearn(tx, problem.id)
        visit.toast("phrases-off" if off else "phrases-on")
        await visit.respond(tx, *_view(problem, phrases, muted, page, visit.words))


async def _phrases(visit: Visit, problem: StoredProblem, klass: Class) -> Sequence[Phrase]:
    fitted = await visit.evaluators.current(problem, klass)
    return fitted.evaluator.phrases if fitted.evaluator else ()


def _view(
    problem: StoredProblem,
    phrases: Sequence[Phrase],
    muted: Collection[str],
    page: int,
    words: Words,
) -> tuple[Html, Keyboard]:
    if not phrases:
        return words("phrases-none"), ()
    page = min(max(page, 0), (len(phrases) - 1) // PAGE)
    shown, turns = page_of(phrases, page, PAGE, "phrases", problem.id)
    switches = []
    for phrase in shown:
        is_off = phrase.key in muted
        sign = "🚫" if is_off else "➕" if phrase.sign > 0 else "➖"
        text = f"{sign} {line(phrase.text, 30)} · {phrase.f1:.0%}"
        switches.append(
            button(text, "phrase", problem.id, page, digest(phrase.key), int(not is_off))
        )
    return words("phrases-title", problem=problem.tag), grid(switches, 2) + keyboard(turns)
