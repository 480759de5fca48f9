"""After closing: preview a problem's solution, let the teacher edit it, and post it."""

import json
from collections.abc import Mapping, Sequence

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.insights.picking import digest, pressed_problem
from bot.chat.features.insights.showing import marked
from bot.chat.markup import NAME_LIMIT, button, keyboard, length, line, tagged
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom.insights import write_ups
from bot.classroom.insights.write_ups import Pitfall, WriteUp
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import Button, Keyboard, Message
from bot.events import Posted
from bot.locales import Html, Words, join
from bot.store import insights, people
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem
from evaluator.insights import IdealSource

TEXT_LIMIT = 3300
"""The rest of a preview is for its heading and warnings."""

_DRAFT = "published-solution"


async def preview(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await pressed_problem(visit, arguments)
    view = await _preview_of(visit, problem, klass, await _write_up(visit, problem))
    async with visit.transaction() as tx:
        await visit.send(tx, *view)


async def confirm(visit: Visit, arguments: Arguments) -> None:
    """Post the write-up if it is still what the teacher saw. Posting again edits the first post."""
    problem, klass = await pressed_problem(visit, arguments)
    write_up = await _write_up(visit, problem)
    html = _html(write_up, problem, Words(klass.language))
    if not html or digest(html) != arguments.numbers(2)[1]:
        visit.toast("publish-changed", alert=True)
        await visit.say(*await _preview_of(visit, problem, klass, write_up))
        return
    async with visit.transaction() as tx:
        await _post(visit, tx, problem, klass, html, write_up.sources())


async def ask_for_text(visit: Visit, arguments: Arguments) -> None:
    """Send the text in a form that one tap copies, and wait for the teacher's version."""
    problem, klass = await pressed_problem(visit, arguments)
    write_up = await _write_up(visit, problem)
    if len(arguments.values) > 1:
        text, _ = await _draft(visit, problem, arguments)
    else:
        text = _plain(write_up, Words(klass.language))
    asking = visit.words("publish-edit" if text else "publish-write", problem=problem.tag)
    cancel = button(visit.words.plain("button-cancel"), "cancel")
    async with visit.transaction() as tx:
        await visit.prompt(tx, "publish-text", problem.id)
        await visit.send(tx, join([asking, tagged("pre", text)]), keyboard([cancel]))


async def on_text(visit: Visit, message: Posted, problem_id: str) -> None:
    """Check the teacher's version, and preview it."""
    problem, klass = await roles.taught_problem(visit, int(problem_id))
    text = message.text.strip()
    if message.attachment or not text or length(text) > TEXT_LIMIT:
        raise Refusal("publish-not-text", limit=TEXT_LIMIT)
    try:
        sources = (await _write_up(visit, problem)).sources(text)
    except Refusal:
        await visit.end_any_prompt()
        raise
    warnings = await _warnings(visit, problem, [text])
    async with visit.transaction() as tx:
        body = json.dumps([problem.id, text, list(sources.items())])
        draft_id = await people.save_draft(tx, visit.person.id, _DRAFT, body, visit.now)
        await visit.end_prompt(tx)
        html = _titled([text], problem, Words(klass.language))
        agree = _button(visit, "button-publish-confirm", "publish-edited", problem.id, draft_id)
        edit = _button(visit, "button-publish-edit", "publish-edit", problem.id, draft_id)
        await visit.send(tx, *_asking(visit, warnings, html, agree, edit))


async def confirm_edited(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await pressed_problem(visit, arguments)
    await write_ups.require_over(visit.db, problem, visit.now)
    text, sources = await _draft(visit, problem, arguments)
    html = _titled([text], problem, Words(klass.language))
    async with visit.transaction() as tx:
        await _post(visit, tx, problem, klass, html, sources)


async def _write_up(visit: Visit, problem: StoredProblem) -> WriteUp:
    await write_ups.require_over(visit.db, problem, visit.now)
    return await write_ups.write_up(visit.db, problem, await roles.taught_classes(visit))


async def _draft(
    visit: Visit, problem: StoredProblem, arguments: Arguments
) -> tuple[str, Mapping[int, bool]]:
    body = await people.draft(visit.db, arguments.numbers(2)[1], visit.person.id, _DRAFT)
    problem_id, text, sources = json.loads(body) if body else (None, "", ())
    if problem_id != problem.id:
        raise Refusal("stale-button")
    return text, dict(sources)


async def _post(
    visit: Visit,
    tx: Transaction,
    problem: StoredProblem,
    klass: Class,
    html: Html,
    sources: Mapping[int, bool],
) -> None:
    await insights.set_sources(tx, problem.id, sources)
    if await insights.is_outdated(tx, problem.id):
        raise Refusal("publish-outdated")
    place, topic_id = post.place(klass), None if klass.channel_id else klass.topic_id
    reply_to = await outbox.message_id_of(tx, place, MessageKey.POST.of(problem.id))
    message = Message(html, reply_to=reply_to, topic_id=topic_id)
    await outbox.show(tx, place, MessageKey.IDEAL.of(problem.id), message)
    await visit.respond(tx, visit.words("publish-done", title=line(klass.title, NAME_LIMIT)))


async def _preview_of(
    visit: Visit, problem: StoredProblem, klass: Class, write_up: WriteUp
) -> tuple[Html, Keyboard]:
    html = _html(write_up, problem, Words(klass.language))
    if not html:
        write = _button(visit, "button-publish-write", "publish-edit", problem.id)
        return visit.words("publish-nothing"), keyboard([write])
    own = [each.text for each in write_up.models if each.source is IdealSource.REFERENCE]
    warnings = await _warnings(visit, problem, own)
    if problem.reference and not own:
        warnings.append(visit.words("publish-reference-left-out"))
    agree = _button(visit, "button-publish-confirm", "publish-confirm", problem.id, digest(html))
    edit = _button(visit, "button-publish-edit", "publish-edit", problem.id)
    return _asking(visit, warnings, html, agree, edit)


async def _warnings(visit: Visit, problem: StoredProblem, texts: Sequence[str]) -> list[Html]:
    found = await write_ups.cautions(visit.db, problem, await roles.taught_classes(visit), texts)
    listed = {"publish-names": found.names, "publish-false": found.false_lines}
    return [visit.words(key, found=line("; ".join(x), 150)) for key, x in listed.items() if x]


def _button(visit: Visit, text: str, action: str, *arguments: int) -> Button:
    return button(visit.words.plain(text), action, *arguments)


def _asking(
    visit: Visit, warnings: Sequence[Html], html: Html, agree: Button, edit: Button
) -> tuple[Html, Keyboard]:
    text = join([*warnings, visit.words("publish-preview"), html], "\n\n")
    return text, keyboard([agree], [edit, _button(visit, "button-cancel", "cancel")])


def _titled(sections: Sequence[str], problem: StoredProblem, words: Words) -> Html:
    return join([words("publish-title", problem=problem.tag), *sections], "\n\n")


def _html(write_up: WriteUp, problem: StoredProblem, words: Words) -> Html | None:
    """Lay the write-up out as the post, or give None if there is nothing to post."""
    sections = [
        join(
            [
                tagged("b", words.plain("publish-another-method")) if place else None,
                marked(model, 2 * write_ups.MODELS_LIMIT),
                words("publish-generated") if model.generated else None,
            ]
        )
        for place, model in enumerate(write_up.models)
    ]
    if write_up.pitfalls:
        heading = tagged("b", words.plain("publish-mistakes"))
        sections.append(join([heading, *(_pitfall(each, words) for each in write_up.pitfalls)]))
    if sections and write_up.unneeded:
        phrases = line(", ".join(write_up.unneeded), 200)
        sections.append(words("insights-irrelevant", phrases=phrases))
    return _titled(sections, problem, words) if sections else None


def _plain(write_up: WriteUp, words: Words) -> str:
    """Give the same without markup or title, for the teacher to edit."""
    another = f"\n\n{words.plain('publish-another-method')}\n"
    sections = [another.join(model.text for model in write_up.models)]
    if write_up.pitfalls:
        lines = (_pitfall(each, words) for each in write_up.pitfalls)
        sections.append("\n".join([words.plain("publish-mistakes"), *lines]))
    return "\n\n".join(filter(None, sections))


def _pitfall(pitfall: Pitfall, words: Words) -> str:
    name = words.plain(f"diagnosis-{pitfall.diagnosis}") if pitfall.diagnosis else ""
    return "❌ " + " — ".join(filter(None, [pitfall.step, name]))
