"""/progress: a pupil's own open problems, marks and grades, in private."""

from collections.abc import Sequence

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.markup import NAME_LIMIT, button, grid, line
from bot.chat.scene import Visit
from bot.chat.views import points
from bot.classroom import deadlines
from bot.classroom.points import grades
from bot.classroom.points.grades import ClassResults, Total
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button
from bot.events import Posted
from bot.locales import Html, Words, join
from bot.store import problems
from bot.store.classes import Class, Scale
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import Mark

MOST_LINES = 30
_LINES_TO_A_HOMEWORK = 5


async def show_progress(visit: Visit, cause: Posted | Arguments) -> None:
    if not visit.in_private:
        raise Refusal("only-private")
    known = await roles.classes_of(visit, search=True)
    joined = [klass for klass in known if klass.active][-MOST_LINES:]
    if not joined:
        raise Refusal("solve-nothing-open")
    sections, buttons = [], []
    for klass in joined:
        section, choices = await _section(visit, klass, MOST_LINES // len(joined))
        sections.append(section)
        if len(joined) > 1:
            choices = [Button(f"{b.text} · {line(klass.title, 12)}", b.data) for b in choices]
        buttons += choices
    async with visit.transaction() as tx:
        sections += [visit.words("progress-how")] if buttons else []
        await visit.send(tx, join(sections, "\n\n"), grid(buttons, 4 if len(joined) == 1 else 2))


async def _section(visit: Visit, klass: Class, limit: int) -> tuple[Html, list[Button]]:
    words = visit.words
    seen = await grades.as_seen_by(visit.db, klass, visit.person.id)
    extensions = await problems.extensions_of(visit.db, visit.person.id)
    [pupil], every, signs = seen.pupils, seen.problems, _signs(seen, words)
    still_open = [p for p in every if deadlines.in_time(p, extensions.get(p.id), visit.now)]
    solved, title = seen.total(pupil).solved, line(klass.title, NAME_LIMIT)
    lines = [words("progress-class", title=title, solved=solved, total=len(every))]
    buttons = []
    for problem in still_open[-limit:]:
        due = max(extensions.get(problem.id, 0), problem.deadline or 0)
        statement = line(problem.question, 40)
        text = words(
            "progress-line", sign=signs[problem.id], problem=problem.tag, statement=statement
        )
        lines.append(join([text, words.moment(due, klass.time_zone) if due else None], " ⏰ "))
        if problem.id not in pupil.results or pupil.results[problem.id].mark is not Mark.CORRECT:
            buttons.append(button(problem.tag, "solve", problem.id))
    if len(still_open) > limit:
        lines.append(words("progress-more", count=len(still_open) - limit))
    if over := [p for p in every if p not in still_open][-limit:]:
        results = "  ".join(f"{signs[p.id]}\N{NO-BREAK SPACE}{p.tag}" for p in over)
        lines.append(words("progress-closed", results=results))
    return join([*lines, _totals(seen, still_open, limit, words)]), buttons


def _signs(seen: ClassResults, words: Words) -> dict[int, str]:
    """Return how the pupil stands on each problem."""
    [pupil], in_points = seen.pupils, seen.counts_points
    signs = {problem.id: "⬜" for problem in seen.problems}
    for problem in seen.problems:
        if result := pupil.results.get(problem.id):
            signs[problem.id] = points.standing(result.attempt, problem, words)
            signs[problem.id] += points.AUTOMATIC_SIGN if in_points and result.automatic else ""
    return signs


def _totals(
    seen: ClassResults, still_open: Sequence[StoredProblem], limit: int, words: Words
) -> Html | None:
    """List the points and grade of the latest homework, and of all the problems."""
    if not seen.counts_points:
        return None
    [pupil] = seen.pupils

    def summary(title: str, among: Sequence[StoredProblem]) -> Html:
        total = seen.total(pupil, among)
        is_final = not total.waiting and not any(problem in still_open for problem in among)
        text = words("progress-total", title=title, result=_result(total, seen.klass, words))
        return join([text, None if is_final else words("progress-so-far")], " ")

    latest = seen.homework[-max(limit // _LINES_TO_A_HOMEWORK, 1) :]
    lines = [
        summary(f"📚 {line(each.title, NAME_LIMIT)}", seen.problems_of(each)) for each in latest
    ]
    lines.append(summary(words.plain("gradebook-all"), seen.problems))
    if seen.total(pupil).automatic:
        lines.append(words("progress-automatic", sign=points.AUTOMATIC_SIGN))
    return join(lines)


def _result(total: Total, klass: Class, words: Words) -> str:
    earned = points.fraction(total.points, total.out_of, words)
    if klass.scale is Scale.POINTS:
        return earned
    return words.plain("progress-grade", points=earned, grade=total.grade)
