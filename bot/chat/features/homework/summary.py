"""The one message that teachers get when a deadline passes."""

from collections.abc import Sequence

from bot.chat.features.insights import reteach
from bot.chat.markup import NAME_LIMIT, keyboard, line
from bot.chat.scene import Scene
from bot.chat.views import points
from bot.chat.views.pages import packed
from bot.classroom import work
from bot.classroom.job_data import AboutProblem
from bot.classroom.points import grades
from bot.classroom.points.grades import PupilResults, Total
from bot.classroom.problems import posting
from bot.classroom.problems.timetable import AboutHomework
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.locales import Html, Words, join
from bot.store import classes, homework
from bot.store.classes import Class, Scale
from bot.store.homework import Homework
from bot.store.problems import ProblemState

_NAMES_A_LINE = 40


async def of_homework(scene: Scene, data: AboutHomework) -> None:
    """Say who handed in, the grades, what waits, and what to reteach."""
    set_ = await homework.get(scene.db, data["homework"])
    klass = await classes.get(scene.db, set_.class_id) if set_ else None
    every = await homework.problems_of(scene.db, data["homework"])
    if set_ is None or klass is None or not every or set_.summed_up == set_.deadline:
        return
    totals = await grades.of_homework(scene.db, klass, set_)
    letters = {}
    for teacher in await posting.teachers_to_tell(scene.db, klass, set_.author_id):
        words = scene.words_of(teacher, klass)
        note = await reteach.section(scene.db, every, words)
        lines = _lines(set_, klass, totals, len(every), words)
        *earlier, last = packed([*packed(lines, "\n"), note.html if note else None])
        letters[teacher.id] = [
            *map(Message, earlier),
            Message(last, note.buttons if note else keyboard()),
        ]
    async with scene.transaction() as tx:
        await homework.update(tx, set_.id, summed_up=set_.deadline)
        for teacher_id, messages in letters.items():
            for message in messages:
                await outbox.send(tx, teacher_id, message)


async def of_problem(scene: Scene, data: AboutProblem) -> None:
    """Say what to reteach after a problem that is in no homework, if there is anything."""
    found = await work.problem_and_class(scene.db, data["problem"])
    if found is None or found[0].state is ProblemState.WITHDRAWN:
        return
    problem, klass = found
    parts = await posting.parts_of(scene.db, problem)
    notes = {
        teacher.id: await reteach.section(scene.db, parts, scene.words_of(teacher, klass))
        for teacher in await posting.teachers_to_tell(scene.db, klass, problem.author_id)
    }
    async with scene.transaction() as tx:
        for teacher_id, note in notes.items():
            if note:
                await outbox.send(tx, teacher_id, Message(note.html, note.buttons))


def _lines(
    set_: Homework,
    klass: Class,
    totals: Sequence[tuple[PupilResults, Total]],
    problems: int,
    words: Words,
) -> list[Html | None]:
    handed_in = [(pupil, total) for pupil, total in totals if total.handed_in]
    missing = [line(pupil.name, NAME_LIMIT) for pupil, total in totals if not total.handed_in]
    waiting = sum(total.waiting for _, total in totals)
    return [
        words("summary-heading", homework=set_.title, title=line(klass.title, NAME_LIMIT)),
        words("summary-handed-in", count=len(handed_in), total=len(totals)),
        *(_result(pupil, total, problems, klass, words) for pupil, total in handed_in),
        *(
            words("summary-missing", names=", ".join(missing[start : start + _NAMES_A_LINE]))
            for start in range(0, len(missing), _NAMES_A_LINE)
        ),
        words("summary-waiting", count=waiting) if waiting else None,
    ]


def _result(pupil: PupilResults, total: Total, problems: int, klass: Class, words: Words) -> Html:
    pieces = [
        f"{line(pupil.name, NAME_LIMIT)}: {points.fraction(total.points, total.out_of, words)}",
        words("summary-grade", grade=total.grade) if klass.scale is not Scale.POINTS else None,
        words("summary-sent", count=total.handed_in, total=problems)
        if total.handed_in < problems
        else None,
        f"⏳ {total.waiting}" if total.waiting else None,
    ]
    return join(pieces, " · ")
