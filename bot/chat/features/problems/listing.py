"""A class's problems, and the card of one. The card moves in place."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import NAME_LIMIT, button, clip, grid, keyboard, line, quote
from bot.chat.paging import page_of
from bot.chat.scene import Scene, Visit
from bot.chat.views import formulas, post, post_key
from bot.classroom import deadlines, work
from bot.classroom.job_data import AboutProblem
from bot.classroom.problems import cards, posting
from bot.classroom.problems.assignment import Part
from bot.classroom.problems.typed.pieces import StyledText
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.outgoing import Button, Keyboard, Message
from bot.locales import Html, Words, join
from bot.store import classes, homework, problems, problems_cards
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.problems import ProblemState, StoredProblem
from bot.store.problems_cards import ProblemCard

PAGE = 8


async def managed(visit: Visit, problem_id: int) -> tuple[StoredProblem, Class]:
    """Load a problem for its teacher, in private only: its cards show answers."""
    problem, klass = await roles.taught_problem(visit, problem_id)
    if problem.number is None or not visit.in_private:
        raise Refusal("stale-button")
    if problem.state is ProblemState.WITHDRAWN:
        raise Refusal("withdraw-done", problem=problem.tag)
    return problem, klass


async def show_list(visit: Visit, klass: Class, _: str = "", page: int = 0) -> None:
    if not visit.in_private:
        raise Refusal("only-private")
    words = visit.words
    every = sorted(await problems.of_class(visit.db, klass.id), key=lambda p: -(p.number or 0))
    shown, arrows = page_of(every, page, PAGE, "problems", klass.id)
    choices = [
        button(
            line(
                f"{_sign(p, visit.now)} {p.tag} {formulas.in_unicode(StyledText(p.question)).text}",
                40,
            ),
            "problem",
            p.id,
        )
        for p in shown
    ]
    later = [
        button(line(f"🕒 {each.title}", 40), "homework-scheduled", each.id)
        for each in await homework.scheduled(visit.db, klass.id)
    ]
    still_open = sum(deadlines.in_time(problem, None, visit.now) for problem in every)
    title = line(klass.title, NAME_LIMIT)
    heading = words("problems-list", title=title, total=len(every), open=still_open)
    html = join([heading, words("problems-how")], "\n\n")
    await visit.say(html, grid([*later[:PAGE], *choices], 1) + keyboard(arrows))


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
    """Show the card, with `news` at its top, and keep its counts true. It ends any prompt."""
    found = await work.problem_and_class(tx, problem_id)
    if found is None:
        raise Refusal("stale-button")
    key = MessageKey.CARD_OF_PROBLEM.of(problem_id, visit.message_id)
    message = await _card(visit, tx, *found, visit.words, news)
    await problems_cards.add(tx, problem_id, ProblemCard(visit.chat.id, key, news or ""))
    await visit.end_prompt(tx)
    if visit.pressed:
        await outbox.replace(tx, visit.chat.id, visit.message_id, message, key)
    else:
        await outbox.show(tx, visit.chat.id, key, message)


async def outdate_cards(scene: Scene, tx: Transaction, changed: Work) -> None:
    await cards.outdate(tx, changed.problem.id)


async def recount_cards(scene: Scene, data: AboutProblem) -> None:
    """Redraw the problem's open cards, for those who still teach its class."""
    async with scene.transaction() as tx:
        found = await work.problem_and_class(tx, data["problem"])
        if found is None:
            return
        teachers = {t.id: t for t in await classes.members(tx, found[1].id, Role.TEACHER)}
        for card in await problems_cards.open_for(tx, data["problem"]):
            if card.chat_id in teachers:
                words = scene.words_of(teachers[card.chat_id], found[1])
                message = await _card(scene, tx, *found, words, Html(card.news))
                await outbox.refresh(tx, card.chat_id, card.key, message)


async def _card(
    scene: Scene, db: Reader, problem: StoredProblem, klass: Class, words: Words, news: Html | None
) -> Message:
    if problem.state is ProblemState.WITHDRAWN:
        return Message(words("post-withdrawn", problem=problem.tag))
    notes = await post_key.notes(scene, db, problem, words)
    statement = formulas.in_unicode(post.text_of(problem)).text
    lines = [
        words("problem-card", problem=problem.tag, title=line(klass.title, NAME_LIMIT)),
        quote(("🖼 " if problem.picture else "") + clip(statement, 900)),
        post_key.key_reading(problem.task, words),
        *post_key.hidden_lines(Part.like(problem), words, 250),
        post.worth(problem.points, words),
        *(note.html for note in notes),
    ]
    state = await _state(db, problem, klass, words, scene.now)
    buttons = keyboard(*(row for note in notes for row in note.buttons))
    return Message(
        join([news, join(lines), state], "\n\n"), buttons + _buttons(problem, words, scene.now)
    )


async def _state(
    db: Reader, problem: StoredProblem, klass: Class, words: Words, now: float
) -> Html:
    sent, solved, waiting = await problems.turnout(db, problem.id)
    extended = sum(end > now for end in (await problems.extensions(db, problem.id)).values())
    parts = await posting.parts_of(db, problem)
    set_ = await homework.get(db, problem.homework_id) if problem.homework_id else None
    return join(
        [
            _status(problem, klass, words, now),
            words("problem-extended", count=extended) if extended else None,
            words("problem-turnout", sent=sent, solved=solved, waiting=waiting),
            words("problem-parts", parts=", ".join(p.tag for p in parts)) if parts[1:] else None,
            words("problem-in-homework", homework=set_.title) if set_ else None,
        ]
    )


def back_button(visit: Visit, problem: StoredProblem) -> Button:
    return button(visit.words.plain("button-back"), "problem", problem.id)


def _status(problem: StoredProblem, klass: Class, words: Words, now: float) -> Html:
    if problem.state is not ProblemState.OPEN:
        return words("post-closed")
    if problem.deadline is None:
        return words("problem-no-deadline")
    key = "post-deadline" if problem.deadline >= now else "problem-overdue"
    return words(key, moment=post.local_time(problem.deadline, klass, words))


def _buttons(problem: StoredProblem, words: Words, now: float) -> Keyboard:
    def choice(key: str, action: str, *more: int) -> Button:
        return button(words.plain(key), action, problem.id, *more)

    is_open = deadlines.in_time(problem, None, now)
    return keyboard(
        [choice("button-edit", "problem-edit"), choice("button-insights", "insight")],
        [choice("button-solutions", "solutions"), choice("button-rubric", "rubric")],
        [choice("button-deadline", "deadline"), choice("button-extension", "extensions", 0)],
        [
            choice("button-close", "problem-close")
            if is_open
            else choice("button-reopen", "problem-reopen"),
            choice("button-reuse", "reuse"),
        ],
        [None if is_open else choice("button-publish", "publish")],
        [choice("button-take-back", "problem-delete")],
        [button(words.plain("button-all-problems"), "problems", problem.class_id, 0)],
    )


def _sign(problem: StoredProblem, now: float) -> str:
    if not deadlines.in_time(problem, None, now):
        return "🔒"
    return "⏰" if problem.deadline else "📝"
