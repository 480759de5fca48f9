"""/insights and /similar."""

import asyncio

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.insights import picking, reteach
from bot.chat.markup import button, clip, highlighted, keyboard, line, tagged
from bot.chat.scene import Visit
from bot.classroom import deadlines
from bot.classroom.insights import reteaching
from bot.classroom.insights.reteaching import Period, Scope
from bot.classroom.problems import dossiers
from bot.classroom.problems.dossiers import Shelf
from bot.locales import Html, Words, join
from bot.report.wording import group_name, method_name
from bot.store.classes import Class
from bot.store.problems import StoredProblem
from evaluator import KeyPoint, Kind
from evaluator.insights import Ideal, Insight, Similar

# Together these keep a message within Telegram's limit.
_MOST_METHODS = 3
_MOST_GROUPS = 10
_IDEAL_LIMIT = 1500
_RETEACH_LIMIT = 1700
_MOST_PAIRS = 5


async def insights_command(visit: Visit, klass: Class, argument: str) -> None:
    if problem := await picking.named_problem(visit, klass, argument):
        await _show_insight(visit, problem)
    else:
        await picking.offer(visit, klass, "insight")


async def similar_command(visit: Visit, klass: Class, argument: str) -> None:
    if problem := await picking.named_problem(visit, klass, argument):
        await _show_similar(visit, problem)
    else:
        shelf = await dossiers.shelf_of(visit.db, [klass])
        groups = await asyncio.to_thread(_groups, shelf, visit.words)
        await picking.offer(visit, klass, "similar", above=groups)


async def on_insight(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await picking.pressed_problem(visit, arguments)
    await _show_insight(visit, problem)


async def on_similar(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await picking.pressed_problem(visit, arguments)
    await _show_similar(visit, problem)


async def _show_insight(visit: Visit, problem: StoredProblem) -> None:
    insight, _ = await dossiers.insight_into(visit.db, problem, await roles.taught_classes(visit))
    words = visit.words
    title = words("insights-title", problem=problem.tag, statement=line(problem.statement, 200))
    review = await reteaching.of_problems(visit.db, [problem])
    sections = [*_sections(insight, words), *reteach.sections(review, words, _RETEACH_LIMIT)]
    similar, phrases, publish = (
        button(words.plain(text), action, problem.id)
        for text, action in (
            ("button-similar", "similar"),
            ("button-phrases", "phrases"),
            ("button-publish", "publish"),
        )
    )
    is_over = problem.number is not None and not deadlines.in_time(problem, None, visit.now)
    buttons = reteach.comment_buttons(review, Scope(Period.PROBLEM, problem.id), words)
    buttons += keyboard([similar, phrases], [publish if is_over else None])
    sections = sections or [words("insights-not-enough")]
    async with visit.transaction() as tx:
        await visit.send(tx, join([title, *sections], "\n\n"), buttons)


def _sections(insight: Insight, words: Words) -> list[Html]:
    sections = []
    if insight.irrelevant:
        sections.append(_unneeded(insight, words))
    ideals = insight.ideals[:_MOST_METHODS]
    for place, ideal in enumerate(ideals):
        origin = words(f"origin-{ideal.source}", count=ideal.count)
        heading = words("insights-another-method" if place else "insights-ideal", origin=origin)
        method = method_name(ideal, words)
        sections.append(
            join([join([heading, method], " · "), marked(ideal, _IDEAL_LIMIT // len(ideals))])
        )
    return sections


def _unneeded(insight: Insight, words: Words) -> Html:
    phrases = line(", ".join(each.text for each in insight.irrelevant), 200)
    guessed = insight.irrelevant[0].guessed
    return words("insights-irrelevant-guess" if guessed else "insights-irrelevant", phrases=phrases)


def marked(ideal: Ideal, limit: int) -> Html:
    """Quote a model, with its key points in bold."""
    points = [KeyPoint(span, "", 1, 1, Kind.RIGHT_STEP) for span in ideal.key_points]
    return Html(f"<blockquote>{highlighted(ideal.text, points, limit)}</blockquote>")


async def _show_similar(visit: Visit, problem: StoredProblem) -> None:
    dossier = await dossiers.dossier_of(visit.db, problem)
    shelf = await dossiers.shelf_of(visit.db, await roles.taught_classes(visit), dossier)
    found = await asyncio.to_thread(
        lambda: shelf.bank.similar(shelf.bank.profiles[str(problem.id)])
    )
    words = visit.words
    entries = [_similar(each, shelf, problem, words) for each in found] or [words("similar-none")]
    choices = [
        button(f"💡 {shelf.name(each.problem, problem.class_id)}", "insight", each.problem)
        for each in found
    ]
    html = join([words("similar-title", problem=problem.tag), *entries], "\n\n")
    async with visit.transaction() as tx:
        await visit.send(tx, html, keyboard(choices[:3], choices[3:]))


def _similar(similar: Similar, shelf: Shelf, problem: StoredProblem, words: Words) -> Html:
    heading = words(
        "similar-line",
        problem=shelf.name(similar.problem, problem.class_id),
        percent=round(100 * similar.similarity),
        basis=words("similar-by-calculation" if similar.by_calculation else "similar-by-statement"),
    )
    pairs = (
        f"{line(ours, 35)} ↔ {line(theirs, 35)}" for ours, theirs in similar.pairs[:_MOST_PAIRS]
    )
    statement = tagged("i", line(shelf.problems[similar.problem].statement, 200))
    return join([heading, statement, *pairs])


def _groups(shelf: Shelf, words: Words) -> Html | None:
    lines = [
        join(
            [
                group_name(group, words),
                clip(" ".join(shelf.problems[each].tag for each in group.problems), 200),
            ],
            ": ",
        )
        for group in shelf.bank.groups
        if group.topic or len(group.problems) > 1
    ]
    return join([words("similar-groups"), *lines[:_MOST_GROUPS]]) if lines else None
