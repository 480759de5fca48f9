"""After closing: the ideal solution and the common mistakes, for the class, without names."""

import asyncio
import secrets
from dataclasses import replace

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.insights.picking import digest, pressed_problem
from bot.chat.features.insights.showing import MOST_METHODS, MOST_MISTAKES, marked, unneeded
from bot.chat.markup import NAME_LIMIT, button, keyboard, line, tagged
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom import deadlines
from bot.classroom.problems import dossiers
from bot.classroom.problems.archive_labels import same_statement
from bot.classroom.records import exporting
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import Keyboard, Message
from bot.locales import Html, Words, join
from bot.store import problems
from bot.store.classes import Class
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem
from evaluator.insights import Ideal, IdealSource
from importers.privacy.anonymiser import STAND_IN, Anonymiser


async def preview(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await pressed_problem(visit, arguments)
    html = await _lesson(visit, problem, klass)
    async with visit.transaction() as tx:
        await visit.send(tx, *_asking(visit.words, problem, html))


async def confirm(visit: Visit, arguments: Arguments) -> None:
    """Only what the teacher has seen is posted. Posting again edits the first post."""
    problem, klass = await pressed_problem(visit, arguments)
    html = await _lesson(visit, problem, klass)
    if digest(html) != arguments.numbers(2)[1]:
        visit.toast("publish-changed", alert=True)
        await visit.say(*_asking(visit.words, problem, html))
        return
    place, topic_id = post.place(klass), None if klass.channel_id else klass.topic_id
    async with visit.transaction() as tx:
        reply_to = await outbox.message_id_of(tx, place, MessageKey.POST.of(problem.id))
        message = Message(html, reply_to=reply_to, topic_id=topic_id)
        await outbox.show(tx, place, MessageKey.IDEAL.of(problem.id), message)
        await visit.respond(tx, visit.words("publish-done", title=line(klass.title, NAME_LIMIT)))


def _asking(words: Words, problem: StoredProblem, html: Html) -> tuple[Html, Keyboard]:
    agree = button(
        words.plain("button-publish-confirm"), "publish-confirm", problem.id, digest(html)
    )
    cancel = button(words.plain("button-cancel"), "cancel")
    return join([words("publish-preview"), html], "\n\n"), keyboard([agree, cancel])


async def _lesson(visit: Visit, problem: StoredProblem, klass: Class) -> Html:
    await _require_over(visit, problem)
    taught = await roles.taught_classes(visit)
    insight, _ = await dossiers.insight_into(visit.db, problem, taught)
    people = [person for each in taught for person in await exporting.people_of(visit.db, each.id)]
    anonymiser = Anonymiser(secrets.token_bytes(32), people)
    words, ideals = Words(klass.language), insight.ideals[:MOST_METHODS]
    sections = []
    for place, ideal in enumerate(ideals):
        nameless = await asyncio.to_thread(_nameless, ideal, problem, anonymiser)
        heading = words("publish-another-method") if place else None
        note = words("publish-generated") if ideal.generated else None
        sections.append(join([heading, marked(nameless, len(ideals)), note]))
    # A mistake that one pupil made is not common, and would point at that pupil.
    mistakes = [
        join([tagged("code", line(each.step, 100)), words(f"fault-{each.fault}")], " — ")
        for each in insight.mistakes[:MOST_MISTAKES]
        if each.count > 1 and each.step
    ]
    if mistakes:
        sections.append(join([words("publish-mistakes"), *mistakes]))
    if not sections:
        raise Refusal("publish-nothing")
    if any(not each.guessed for each in insight.irrelevant):
        sections.append(unneeded(insight, words))
    return join([words("publish-title", problem=problem.tag), *sections], "\n\n")


async def _require_over(visit: Visit, problem: StoredProblem) -> None:
    """For every pupil, and also where the class has been set the same problem again."""
    if problem.number is None:
        raise Refusal("stale-button")
    for other in await problems.of_class(visit.db, problem.class_id):
        is_same = other.id == problem.id or same_statement(problem.statement, other.statement)
        if is_same and await deadlines.in_time_for_anyone(visit.db, other, visit.now):
            raise Refusal("publish-still-open", problem=other.tag)


def _nameless(ideal: Ideal, problem: StoredProblem, anonymiser: Anonymiser) -> Ideal:
    """A pupil's calculation is set out afresh. Only a solution in words is quoted."""
    if ideal.source is not IdealSource.SOLUTIONS:
        return ideal
    if ideal.steps:
        return replace(ideal, text="\n".join(ideal.steps), key_points=())
    text = STAND_IN.sub("…", anonymiser.text(ideal.text, statement=problem.statement))
    return ideal if text == ideal.text else replace(ideal, text=text, key_points=())
