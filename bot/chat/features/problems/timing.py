"""Closing and reopening, deadlines, and more time for one pupil."""

from bot.chat.feature import Arguments
from bot.chat.features.problems.listing import back_button, managed, show_card
from bot.chat.markup import NAME_LIMIT, button, grid, keyboard, line
from bot.chat.paging import page_of
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom import deadlines
from bot.classroom.problems import deadline_text, posting, scheduling
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.outgoing import Button, Keyboard, Message
from bot.events import Posted
from bot.locales import Html, Words, join
from bot.store import classes, problems
from bot.store.classes import Class, Role
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.people import Profile
from bot.store.problems import ProblemState, StoredProblem

PUPILS_A_PAGE = 20
_DEADLINE_DAYS = (0, 1, 2, 7)
_EXTENSION_DAYS = (1, 2, 3, 7)
_FURTHEST = 2 * 366 * 86400


async def close(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        await scheduling.close(tx, problem, visit.now)
        await _show_change(visit, tx, problem)


async def reopen(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        await scheduling.reopen(tx, problem, visit.now)
        await _show_change(visit, tx, problem)


async def ask_deadline(visit: Visit, arguments: Arguments) -> None:
    problem, klass = await managed(visit, *arguments.numbers(1))
    words = visit.words
    days = _day_buttons(visit, klass, visit.now, _DEADLINE_DAYS, "deadline-set", problem.id)
    none = button(words.plain("button-no-deadline"), "deadline-set", problem.id, 0)
    zone = button(words.plain("button-time-zone"), "setting", klass.id, "time_zone")
    question = words(
        "deadline-ask", problem=problem.tag, now=post.local_time(visit.now, klass, words)
    )
    buttons = keyboard([none if problem.deadline else None, zone], [back_button(visit, problem)])
    async with visit.transaction() as tx:
        await visit.prompt(tx, "deadline", problem.id)
        await visit.respond(tx, join([question, words("deadline-how")]), days + buttons)


async def pick_deadline(visit: Visit, arguments: Arguments) -> None:
    problem_id, moment = arguments.numbers(2)
    problem, _ = await managed(visit, problem_id)
    await _set_deadline(visit, problem, _still_ahead(visit, moment))


async def take_deadline(visit: Visit, message: Posted, problem_id: str) -> None:
    problem, klass = await managed(visit, int(problem_id))
    await _set_deadline(
        visit, problem, deadline_text.read(message.text, klass.time_zone, visit.now)
    )


async def list_pupils(visit: Visit, arguments: Arguments) -> None:
    problem_id, page = arguments.numbers(2)
    problem, klass = await managed(visit, problem_id)
    if problem.state is ProblemState.OPEN and problem.deadline is None:
        raise Refusal("extension-needless")
    ends = await problems.extensions(visit.db, problem.id)
    pupils = await classes.members(visit.db, klass.id, Role.PUPIL)
    shown, arrows = page_of(pupils, page, PUPILS_A_PAGE, "extensions", problem.id)
    choices = [
        button("⏳ " * (p.id in ends) + line(p.name, 24), "extension", problem.id, p.id)
        for p in shown
    ]
    buttons = grid(choices, 2) + keyboard(arrows, [back_button(visit, problem)])
    await visit.say(visit.words("extension-whom", problem=problem.tag), buttons)


async def ask_extension(visit: Visit, arguments: Arguments) -> None:
    problem, klass, pupil = await _pupil(visit, arguments)
    words, name = visit.words, line(pupil.name, NAME_LIMIT)
    end = await problems.extension(visit.db, problem.id, pupil.id)
    start, ids = _common_end(visit, problem), (problem.id, pupil.id)
    days = _day_buttons(visit, klass, start, _EXTENSION_DAYS, "extension-set", *ids)
    removal = button(words.plain("button-remove"), "extension-set", *ids, 0) if end else None
    lines = [
        words("extension-given", name=name, moment=post.local_time(end, klass, visit.words))
        if end
        else None,
        words("extension-ask", name=name, problem=problem.tag),
        words("deadline-how"),
    ]
    async with visit.transaction() as tx:
        await visit.prompt(tx, "extension", f"{problem.id}:{pupil.id}")
        await visit.respond(
            tx, join(lines), days + keyboard([removal, back_button(visit, problem)])
        )


async def pick_extension(visit: Visit, arguments: Arguments) -> None:
    *_, moment = arguments.numbers(3)
    await _extend(visit, *await _pupil(visit, arguments), _still_ahead(visit, moment))


async def take_extension(visit: Visit, message: Posted, ids: str) -> None:
    problem, klass, pupil = await _pupil(visit, Arguments(ids.split(":")))
    end = deadline_text.read(message.text, klass.time_zone, visit.now)
    await _extend(visit, problem, klass, pupil, end)


async def _set_deadline(visit: Visit, problem: StoredProblem, deadline: float | None) -> None:
    async with visit.transaction() as tx:
        await scheduling.set_deadline(tx, problem, deadline, visit.now)
        await _show_change(visit, tx, problem)


async def _extend(
    visit: Visit, problem: StoredProblem, klass: Class, pupil: Profile, end: float | None
) -> None:
    if end and deadlines.in_time(problem, None, end):
        raise Refusal("extension-too-short")
    name, news = line(pupil.name, NAME_LIMIT), None
    async with visit.transaction() as tx:
        is_new = end != await problems.extension(tx, problem.id, pupil.id)
        await scheduling.extend(tx, problem, pupil.id, end)
        if is_new and pupil.reachable:
            await outbox.send(tx, pupil.id, _for_pupil(visit, problem, klass, pupil, end))
        if end:
            given = visit.words(
                "extension-given", name=name, moment=post.local_time(end, klass, visit.words)
            )
            untold = None if pupil.reachable else visit.words("extension-untold")
            news = join([given, untold, await _hide_solutions(visit, tx, problem)])
        await show_card(visit, tx, problem.id, news)


def _for_pupil(
    visit: Visit, problem: StoredProblem, klass: Class, pupil: Profile, end: float | None
) -> Message:
    words = visit.words_of(pupil, klass)
    about = {
        "problem": f"#{problem.number}",
        "whole": "homework" if problem.homework_id else "problem",
        "title": line(klass.title, NAME_LIMIT),
    }
    if end is None:
        return Message(words("extension-ended", **about))
    solve = button(words.plain("button-solve-privately"), "solve", problem.id)
    told = words("extension-for-pupil", moment=words.moment(end, klass.time_zone), **about)
    return Message(told, keyboard([solve]))


async def _pupil(visit: Visit, arguments: Arguments) -> tuple[StoredProblem, Class, Profile]:
    problem_id, person_id = arguments.numbers(2)
    problem, klass = await managed(visit, problem_id)
    pupil, membership = await classes.profile_and_membership(visit.db, klass.id, person_id)
    if pupil is None or membership is None or membership.role is None:
        raise Refusal("stale-button")
    return problem, klass, pupil


async def show_to_class(visit: Visit, tx: Transaction, problem: StoredProblem) -> Html | None:
    """Bring the posts up to date with a new deadline or state. Returns news for the teacher."""
    for part in await posting.parts_of(tx, problem):
        await post.refresh(visit, tx, part.id)
    return await _hide_solutions(visit, tx, problem)


async def _show_change(visit: Visit, tx: Transaction, problem: StoredProblem) -> None:
    await show_card(visit, tx, problem.id, await show_to_class(visit, tx, problem))


async def _hide_solutions(visit: Visit, tx: Transaction, problem: StoredProblem) -> Html | None:
    """Hide a published solution, if someone may solve the problem again.

    It is edited, since a bot cannot delete a message after two days. Returns news for the teacher.
    """
    klass, news = await classes.get(tx, problem.class_id), None
    for part in await scheduling.due_together(tx, problem):
        if klass and await deadlines.in_time_for_anyone(tx, part, visit.now):
            place, key = post.place(klass), MessageKey.IDEAL.of(part.id)
            if await outbox.message_id_of(tx, place, key):
                news = visit.words("solution-hidden-news")
            hidden = Words(klass.language)("solution-hidden", problem=part.tag)
            await outbox.refresh(tx, place, key, Message(hidden))
    return news


def _common_end(visit: Visit, problem: StoredProblem) -> float:
    return (
        max(visit.now, problem.deadline or 0) if problem.state is ProblemState.OPEN else visit.now
    )


def _day_buttons(
    visit: Visit, klass: Class, start: float, days: tuple[int, ...], action: str, *ids: int
) -> Keyboard:
    """Buttons for the ends of some days. Each carries its moment, so an old one keeps its day."""

    def choice(moment: float) -> Button:
        return button(visit.words.moment(moment, klass.time_zone), action, *ids, int(moment))

    return grid(
        [choice(deadline_text.end_of_day(start, later, klass.time_zone)) for later in days], 2
    )


def _still_ahead(visit: Visit, moment: int) -> float | None:
    if moment and not visit.now < moment < visit.now + _FURTHEST:
        raise Refusal("stale-button")
    return moment or None
