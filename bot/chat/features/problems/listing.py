"""A class's problems, and the card of one. The card moves in place."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import NAME_LIMIT, button, clip, grid, keyboard, line, quote
from bot.chat.paging import page_of
from bot.chat.scene import Visit
from bot.chat.views import post
from bot.classroom import deadlines
from bot.classroom.problems import posting
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button, Keyboard
from bot.locales import Html, join
from bot.store import classes, problems
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.problems import ProblemState, StoredProblem

PAGE = 8


async def managed(visit: Visit, problem_id: int) -> tuple[StoredProblem, Class]:
    """Cards show answers, so they never appear in a group, whoever presses."""
    problem, klass = await roles.taught_problem(visit, problem_id)
    if problem.number is None or not visit.in_private:
        raise Refusal("stale-button")
    return problem, klass


async def show_list(visit: Visit, klass: Class, _: str = "", page: int = 0) -> None:
    if not visit.in_private:
        raise Refusal("only-private")
    words = visit.words
    every = sorted(await problems.of_class(visit.db, klass.id), key=lambda p: -(p.number or 0))
    shown, arrows = page_of(every, page, PAGE, "problems", klass.id)
    choices = [
        button(line(f"{_sign(p, visit.now)} {p.tag} {p.question}", 40), "problem", p.id)
        for p in shown
    ]
    still_open = sum(deadlines.in_time(problem, None, visit.now) for problem in every)
    title = line(klass.title, NAME_LIMIT)
    heading = words("problems-list", title=title, total=len(every), open=still_open)
    html = join([heading, words("problems-how")], "\n\n")
    await visit.say(html, grid(choices, 1) + keyboard(arrows))


async def turn_page(visit: Visit, arguments: Arguments) -> None:
    class_id, page = arguments.numbers(2)
    await show_list(visit, await roles.taught_class(visit, class_id), page=page)


async def open_card(visit: Visit, arguments: Arguments) -> None:
    problem, _ = await managed(visit, *arguments.numbers(1))
    async with visit.transaction() as tx:
        await show_card(visit, tx, problem.id)


async def show_card(
    visit: Visit, tx: Transaction, problem_id: int, news: Html | None = None
) -> None:
    """As it stands now. It ends whatever the teacher was asked to type."""
    problem = await problems.get(tx, problem_id)
    klass = await classes.get(tx, problem.class_id) if problem else None
    if problem is None or klass is None:
        raise Refusal("stale-button")
    words = visit.words
    sent, solved, waiting = await problems.turnout(tx, problem.id)
    extended = sum(end > visit.now for end in (await problems.extensions(tx, problem.id)).values())
    parts = await posting.parts_of(tx, problem)
    notes = await post.notes(visit, tx, problem, words)
    lines = [
        words("problem-card", problem=problem.tag, title=line(klass.title, NAME_LIMIT)),
        quote(("🖼 " if problem.picture else "") + clip(problem.statement, 1200)),
        post.key_reading(problem, words),
        words("problem-reference", text=clip(problem.reference, 500))
        if problem.reference
        else None,
        *(note.html for note in notes),
    ]
    state = [
        _status(visit, problem, klass),
        words("problem-extended", count=extended) if extended else None,
        words("problem-turnout", sent=sent, solved=solved, waiting=waiting),
        words("problem-parts", parts=", ".join(p.tag for p in parts)) if len(parts) > 1 else None,
    ]
    buttons = keyboard(*(row for note in notes for row in note.buttons)) + _buttons(visit, problem)
    await visit.end_prompt(tx)
    await visit.respond(tx, join([news, join(lines), join(state)], "\n\n"), buttons)


def back_button(visit: Visit, problem: StoredProblem) -> Button:
    return button(visit.words.plain("button-back"), "problem", problem.id)


def _status(visit: Visit, problem: StoredProblem, klass: Class) -> Html:
    if problem.state is not ProblemState.OPEN:
        return visit.words("post-closed")
    if problem.deadline is None:
        return visit.words("problem-no-deadline")
    key = "post-deadline" if problem.deadline >= visit.now else "problem-overdue"
    return visit.words(key, moment=post.local_time(problem.deadline, klass, visit.words))


def _buttons(visit: Visit, problem: StoredProblem) -> Keyboard:
    def choice(key: str, action: str, *more: int) -> Button:
        return button(visit.words.plain(key), action, problem.id, *more)

    is_open = deadlines.in_time(problem, None, visit.now)
    return keyboard(
        [choice("button-edit", "problem-edit"), choice("button-insights", "insight")],
        [choice("button-deadline", "deadline"), choice("button-extension", "extensions", 0)],
        [
            choice("button-close", "problem-close")
            if is_open
            else choice("button-reopen", "problem-reopen"),
            choice("button-reuse", "reuse"),
        ],
        [None if is_open else choice("button-publish", "publish")],
        [button(visit.words.plain("button-all-problems"), "problems", problem.class_id, 0)],
    )


def _sign(problem: StoredProblem, now: float) -> str:
    if not deadlines.in_time(problem, None, now):
        return "🔒"
    return "⏰" if problem.deadline else "📝"
