"""/progress: a pupil's own open problems and marks, in private."""

from collections.abc import Sequence

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import NAME_LIMIT, button, grid, line
from bot.chat.scene import Visit
from bot.chat.views.verdict import SIGNS, seen_mark
from bot.classroom import deadlines
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button
from bot.events import Posted
from bot.locales import Html, join
from bot.store import problems
from bot.store.classes import Class
from bot.store.solutions import submissions
from bot.store.solutions.submissions import SOLUTIONS, Mark, Submission

MOST_LINES = 30


async def show_progress(visit: Visit, cause: Posted | Arguments) -> None:
    if not visit.in_private:
        raise Refusal("only-private")
    joined = [klass for klass in await roles.classes_of(visit, search=True) if klass.active][
        -MOST_LINES:
    ]
    if not joined:
        raise Refusal("solve-nothing-open")
    marks = _best_marks(await submissions.of_person(visit.db, visit.person.id))
    sections, buttons = [], []
    for klass in joined:
        section, choices = await _section(visit, klass, marks, MOST_LINES // len(joined))
        sections.append(section)
        if len(joined) > 1:
            choices = [Button(f"{b.text} · {line(klass.title, 12)}", b.data) for b in choices]
        buttons += choices
    async with visit.transaction() as tx:
        sections += [visit.words("progress-how")] if buttons else []
        await visit.send(tx, join(sections, "\n\n"), grid(buttons, 4 if len(joined) == 1 else 2))


def _best_marks(sent: Sequence[Submission]) -> dict[int, Mark]:
    """By problem: correct if any attempt was, else how the last one stands."""
    marks: dict[int, Mark] = {}
    for submission in sent:
        if submission.mark in SOLUTIONS and marks.get(submission.problem_id) is not Mark.CORRECT:
            marks[submission.problem_id] = seen_mark(submission)
    return marks


async def _section(
    visit: Visit, klass: Class, marks: dict[int, Mark], limit: int
) -> tuple[Html, list[Button]]:
    words = visit.words
    every = await problems.of_class(visit.db, klass.id)
    extensions = await problems.extensions_of(visit.db, visit.person.id)
    still_open = [p for p in every if deadlines.in_time(p, extensions.get(p.id), visit.now)]
    solved = sum(marks.get(problem.id) is Mark.CORRECT for problem in every)
    title = line(klass.title, NAME_LIMIT)
    lines = [words("progress-class", title=title, solved=solved, total=len(every))]
    buttons = []
    for problem in still_open[-limit:]:
        mark = marks.get(problem.id)
        due = max(extensions.get(problem.id, 0), problem.deadline or 0)
        text = words(
            "progress-line",
            sign=_sign(mark),
            problem=problem.tag,
            statement=line(problem.question, 40),
        )
        lines.append(join([text, words.moment(due, klass.time_zone) if due else None], " ⏰ "))
        if mark is not Mark.CORRECT:
            buttons.append(button(problem.tag, "solve", problem.id))
    if len(still_open) > limit:
        lines.append(words("progress-more", count=len(still_open) - limit))
    if over := [p for p in every if p not in still_open][-limit:]:
        results = "  ".join(f"{_sign(marks.get(p.id))}\N{NO-BREAK SPACE}{p.tag}" for p in over)
        lines.append(words("progress-closed", results=results))
    return join(lines), buttons


def _sign(mark: Mark | None) -> str:
    return SIGNS[mark] if mark else "⬜"
