"""/solutions: all that was sent for a problem or by a pupil, so that any mark can be overruled."""

from collections.abc import Sequence

from rapidfuzz import utils

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.review import next_card
from bot.chat.markup import NAME_LIMIT, button, grid, keyboard, line
from bot.chat.paging import page_of
from bot.chat.scene import Visit
from bot.chat.views import points
from bot.classroom.points import grades
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button
from bot.locales import Html, join
from bot.store import problems
from bot.store.classes import Class
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, Mark, MarkedBy, Submission

_SOLUTIONS_A_PAGE = 10
_CHOICES_A_PAGE = 24


async def start(visit: Visit, klass: Class, wanted: str) -> None:
    """Show the solutions of the problem or pupil that `wanted` names, or else ask which."""
    wanted = wanted.strip().casefold()
    results = await grades.of_class(visit.db, klass)
    tag = f"#{wanted.lstrip('#№ ')}"
    numbered = [p for p in results.problems if tag in (p.tag, f"#{p.number}")]
    named = [p for p in results.pupils if wanted and _answers_to(p, wanted)]
    if numbered:
        await _show_problem(visit, klass, numbered[0], 0)
    elif len(named) == 1:
        await _show_pupil(visit, klass, named[0].person_id, 0)
    else:
        await _choose(visit, klass, "pupils" if wanted and not tag[1:].isdigit() else "problems", 0)


async def on_choose(visit: Visit, arguments: Arguments) -> None:
    class_id, page = arguments.numbers(2)
    await _choose(visit, await _taught(visit, class_id), arguments.text(2), page)


async def on_problem(visit: Visit, arguments: Arguments) -> None:
    [problem_id] = arguments.numbers(1)
    page = arguments.numbers(2)[1] if arguments.values[1:] else 0
    problem, klass = await roles.taught_problem(visit, problem_id)
    await _show_problem(visit, await _taught(visit, klass.id), problem, page)


async def on_pupil(visit: Visit, arguments: Arguments) -> None:
    class_id, page, person_id = arguments.numbers(3)
    await _show_pupil(visit, await _taught(visit, class_id), person_id, page)


async def on_solution(visit: Visit, arguments: Arguments) -> None:
    found = await roles.taught_work(visit, *arguments.numbers(1))
    await _taught(visit, found.klass.id)
    await next_card.open_card(visit, pinned=found.submission.id)


async def _taught(visit: Visit, class_id: int) -> Class:
    klass = await roles.taught_class(visit, class_id)
    if not visit.in_private:
        raise Refusal("only-private")
    return klass


def _answers_to(pupil: grades.PupilResults, wanted: str) -> bool:
    names = utils.default_process(f"{pupil.name} {pupil.username or ''}").split()
    typed = utils.default_process(wanted).split()
    return bool(typed) and all(any(name.startswith(word) for name in names) for word in typed)


async def _choose(visit: Visit, klass: Class, kind: str, page: int) -> None:
    words, results = visit.words, await grades.of_class(visit.db, klass)
    if kind == "pupils":
        choices = [
            button(line(pupil.name, 24), "solutions-of", klass.id, 0, pupil.person_id)
            for pupil in results.pupils
        ]
        other = button(words.plain("button-by-problem"), "solutions-by", klass.id, 0, "problems")
    else:
        kind = "problems"
        choices = [button(p.tag, "solutions", p.id) for p in reversed(results.problems)]
        other = button(words.plain("button-by-pupil"), "solutions-by", klass.id, 0, "pupils")
    if not results.problems:
        raise Refusal("gradebook-empty")
    shown, arrows = page_of(choices, page, _CHOICES_A_PAGE, "solutions-by", klass.id, kind)
    buttons = grid(shown, 2 if kind == "pupils" else 4) + keyboard(arrows, [other])
    await visit.say(words(f"solutions-which-{kind}", title=line(klass.title, NAME_LIMIT)), buttons)


async def _show_problem(visit: Visit, klass: Class, problem: StoredProblem, page: int) -> None:
    """List the solutions to a problem and to its other lettered parts, pupil by pupil."""
    parts = await problems.numbered(visit.db, klass.id, problem.number or 0) or [problem]
    sent = [each for part in parts for each in await submissions.of_problem(visit.db, part.id)]
    sent.sort(key=lambda each: each.name.casefold())
    shown, arrows = page_of(_work(sent), page, _SOLUTIONS_A_PAGE, "solutions", problem.id)
    tag = problem.tag.removesuffix(problem.part)
    heading = visit.words("solutions-to", problem=tag, statement=line(problem.statement, 80))
    back = button(visit.words.plain("button-back"), "solutions-by", klass.id, 0, "problems")
    await _show(visit, heading, shown, parts, [*arrows, back])


async def _show_pupil(visit: Visit, klass: Class, person_id: int, page: int) -> None:
    """List what a pupil sent in this class, newest first."""
    every = await problems.of_class(visit.db, klass.id)
    known = {problem.id for problem in every}
    sent = [s for s in await submissions.of_person(visit.db, person_id) if s.problem_id in known]
    shown, arrows = page_of(
        _work(sent)[::-1], page, _SOLUTIONS_A_PAGE, "solutions-of", klass.id, str(person_id)
    )
    heading = visit.words("solutions-from", name=line(sent[0].name, NAME_LIMIT)) if sent else None
    back = button(visit.words.plain("button-back"), "solutions-by", klass.id, 0, "pupils")
    await _show(visit, heading, shown, every, [*arrows, back])


def _work(sent: Sequence[Submission]) -> list[Submission]:
    return [each for each in sent if each.mark is not Mark.QUESTION]


async def _show(
    visit: Visit,
    heading: Html | None,
    shown: Sequence[Submission],
    among: Sequence[StoredProblem],
    last_row: Sequence[Button],
) -> None:
    words, by_id = visit.words, {problem.id: problem for problem in among}
    lines, buttons = [], []
    for number, each in enumerate(shown, 1):
        problem = by_id[each.problem_id]
        automatic = each.mark in DECIDED and each.marked_by is not MarkedBy.TEACHER
        mark = points.standing(each, problem, words) + points.AUTOMATIC_SIGN * automatic
        text = line(each.text, 80) if each.readable else "🖼"
        lines.append(f"{number}. {mark} {line(each.name, NAME_LIMIT)}, {problem.tag}: {text}")
        name = line(each.name.partition(" ")[0], 12)
        buttons.append(button(f"{number}. {name} {problem.tag}", "solution", each.id))
    how = words("solutions-how", sign=points.AUTOMATIC_SIGN) if shown else words("solutions-none")
    html = join([heading, join(lines), how], "\n\n")
    await visit.say(html, grid(buttons, 2) + keyboard(last_row))
