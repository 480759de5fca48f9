"""/imported: list what a class has imported, check its marks, and remove what should not stay."""

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import button, clip, grid, keyboard, line, quote, tagged
from bot.chat.paging import page_of
from bot.chat.scene import Visit
from bot.classroom.records import archiving, erasing
from bot.classroom.refusal import Refusal
from bot.classroom.review import labelling
from bot.delivery.outgoing import Button
from bot.locales import join
from bot.store import archive
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.problems import ProblemState, StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.labels import LabelSource
from bot.store.solutions.submissions import Mark, MarkedBy, Submission

_PROBLEMS_A_PAGE = 8
_SOLUTIONS_A_PAGE = 4
_SIGNS = {Mark.CORRECT: "✅", Mark.INCORRECT: "❌"}
_REMOVE = "remove"
_EVERY_PROBLEM = 0


async def open_list(visit: Visit, klass: Class, _: str) -> None:
    async with visit.transaction() as tx:
        await _show_list(visit, tx, klass, 0)


async def turn_list(visit: Visit, arguments: Arguments) -> None:
    class_id, page = arguments.numbers(2)
    klass = await roles.taught_class(visit, class_id)
    async with visit.transaction() as tx:
        await _show_list(visit, tx, klass, page)


async def _show_list(visit: Visit, tx: Transaction, klass: Class, page: int) -> None:
    every = await archive.of_class(tx, klass.id)
    shown, arrows = page_of(every, page, _PROBLEMS_A_PAGE, "imported", klass.id)
    titles = [button(line(each.statement, 50), "imported-problem", each.id, 0) for each in shown]
    label = visit.words.plain("button-remove-imported")
    clear = button(label, "imported-remove", klass.id, _EVERY_PROBLEM) if every else None
    text = visit.words("imported-list", title=klass.title, count=len(every))
    await visit.respond(tx, text, (*grid(titles, 1), *keyboard(arrows, [clear])))


async def turn_problem(visit: Visit, arguments: Arguments) -> None:
    problem_id, page = arguments.numbers(2)
    problem, _ = await roles.taught_problem(visit, problem_id)
    _require_imported(problem)
    async with visit.transaction() as tx:
        await _show_problem(visit, tx, problem, page)


async def _show_problem(visit: Visit, tx: Transaction, problem: StoredProblem, page: int) -> None:
    words = visit.words
    every = list(enumerate(await submissions.of_problem(tx, problem.id), start=1))
    shown, arrows = page_of(every, page, _SOLUTIONS_A_PAGE, "imported-problem", problem.id)
    text = [
        tagged("b", clip(problem.statement, 1000)),
        words("imported-answer", answer=line(problem.answer, 100)) if problem.answer else None,
        words("imported-solutions", count=len(every)),
        *(
            join([f"{number}. {_sign(each)}", quote(clip(each.text, 600))])
            for number, each in shown
        ),
    ]
    last_row = [
        button(words.plain("button-imported"), "imported", problem.class_id, 0),
        button(
            words.plain("button-remove-problem"), "imported-remove", problem.class_id, problem.id
        ),
    ]
    rows = [_choices(number, each, page) for number, each in shown]
    await visit.respond(tx, join(text), keyboard(*rows, arrows, last_row))


def _sign(submission: Submission) -> str:
    is_labelled = submission.marked_by is MarkedBy.TEACHER
    return _SIGNS.get(submission.mark, "🚫") if is_labelled else "⏳"


def _choices(number: int, submission: Submission, page: int) -> list[Button]:
    choices = {**{mark.value: sign for mark, sign in _SIGNS.items()}, _REMOVE: "🗑"}
    return [
        button(f"{number}: {sign}", "imported-solution", submission.id, page, choice)
        for choice, sign in choices.items()
    ]


async def change_solution(visit: Visit, arguments: Arguments) -> None:
    """Give an imported solution another mark, or remove it."""
    (submission_id, page), choice = arguments.numbers(2), arguments.text(2)
    found = await roles.taught_work(visit, submission_id)
    _require_imported(found.problem)
    if choice not in (_REMOVE, *_SIGNS):
        raise Refusal("stale-button")
    async with visit.transaction() as tx:
        if choice == _REMOVE:
            await erasing.erase_work(tx, visit.evaluators, [submission_id], visit.now)
        else:
            mark, source = Mark(choice), LabelSource.ARCHIVE
            await labelling.give(tx, found, mark, visit.person_id, source, visit.now)
        await _show_problem(visit, tx, found.problem, page)


async def ask_to_remove(visit: Visit, arguments: Arguments) -> None:
    klass, chosen = await _chosen(visit, arguments)
    words = visit.words
    # The newest id bounds the removal, so that a later import is not removed by an old button.
    first, last = chosen[0].id, chosen[-1].id
    sure = button(words.plain("button-remove-now"), "imported-remove-now", klass.id, first, last)
    back = button(words.plain("button-imported"), "imported", klass.id, 0)
    question = words("imported-remove-ask", count=len(chosen), title=line(chosen[0].statement, 80))
    await visit.say(question, keyboard([sure], [back]))


async def remove(visit: Visit, arguments: Arguments) -> None:
    class_id, first, last = arguments.numbers(3)
    klass = await roles.taught_class(visit, class_id)
    async with visit.transaction() as tx:
        chosen = [each for each in await archive.of_class(tx, klass.id) if first <= each.id <= last]
        await archiving.remove(tx, visit.evaluators, chosen, visit.now)
        await _show_list(visit, tx, klass, 0)


async def _chosen(visit: Visit, arguments: Arguments) -> tuple[Class, list[StoredProblem]]:
    class_id, problem_id = arguments.numbers(2)
    klass = await roles.taught_class(visit, class_id)
    every = await archive.of_class(visit.db, klass.id)
    chosen = [each for each in every if problem_id in (_EVERY_PROBLEM, each.id)]
    if not chosen:
        raise Refusal("stale-button")
    return klass, chosen


def _require_imported(problem: StoredProblem) -> None:
    if problem.state is not ProblemState.ARCHIVED:
        raise Refusal("stale-button")
