"""Taking a pupil privately through what is left of a homework, and reminding them of it."""

from collections.abc import Sequence

from bot.chat import roles
from bot.chat.feature import Arguments, Note
from bot.chat.features.solving import private
from bot.chat.markup import NAME_LIMIT, button, keyboard, line
from bot.chat.scene import Scene, Visit
from bot.classroom.homework import progress
from bot.classroom.problems import timetable
from bot.classroom.problems.timetable import AboutHomework
from bot.classroom.refusal import Refusal
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.events import Posted
from bot.locales import Words
from bot.store import classes, homework, problems
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.homework import Homework
from bot.store.problems import StoredProblem


async def follow_link(visit: Visit, message: Posted, rest: str) -> None:
    await press(visit, Arguments([rest, "0"]))


async def press(visit: Visit, arguments: Arguments) -> None:
    """Open the next problem that the pupil has left, after the one that the button names."""
    homework_id, after = arguments.numbers(2)
    set_ = await homework.get(visit.db, homework_id)
    klass = await classes.get(visit.db, set_.class_id) if set_ and not set_.pending else None
    if set_ is None or klass is None or not visit.in_private:
        raise Refusal("stale-button")
    await roles.require_member(visit, klass)
    left = await progress.left_for(visit.db, set_.id, visit.person.id, visit.now)
    if left:
        following = next((problem for problem in left if problem.id > after), left[0])
        await private.press_solve(visit, Arguments([str(following.id)]))
        return
    is_over = set_.deadline is not None and set_.deadline < visit.now
    said = visit.words_of(visit.person, klass)(
        "homework-over" if is_over else "homework-done", homework=set_.title
    )
    async with visit.transaction() as tx:
        await visit.send(tx, said)


async def next_button(scene: Scene, db: Reader, marked: Work, words: Words) -> Note | None:
    """Lead on from a verdict in the private chat. It is the same whatever the mark."""
    problem, submission = marked.problem, marked.submission
    if not problem.homework_id or submission.chat_id != submission.person_id:
        return None
    onwards = button(
        words.plain("button-next-problem"), "homework", problem.homework_id, problem.id
    )
    return Note(buttons=keyboard([onwards]))


async def remind(scene: Scene, data: AboutHomework) -> None:
    """Write once to each pupil with work left, if the class has reminders on and it is day."""
    async with scene.transaction() as tx:
        set_ = await homework.get(tx, data["homework"])
        klass = await classes.get(tx, set_.class_id) if set_ else None
        if set_ is None or klass is None or set_.reminded or (set_.deadline or 0) <= scene.now:
            return
        morning = timetable.next_daytime(scene.now, klass.time_zone)
        if not (klass.reminders and klass.active):
            await timetable.plan_reminder(
                tx, set_, timetable.next_reminder(set_, klass.time_zone, scene.now)
            )
        elif morning > scene.now:
            await timetable.plan_reminder(tx, set_, morning)
        else:
            await homework.update(tx, set_.id, reminded=True)
            await _remind_pupils(scene, tx, set_, klass)


async def _remind_pupils(scene: Scene, tx: Transaction, set_: Homework, klass: Class) -> None:
    for pupil in await classes.members(tx, klass.id, Role.PUPIL):
        left = await progress.left_for(tx, set_.id, pupil.id, scene.now) if pupil.reachable else []
        if left:
            words = scene.words_of(pupil, klass)
            own = await problems.extension(tx, left[0].id, pupil.id)
            said = words(
                "homework-reminder",
                homework=set_.title,
                title=line(klass.title, NAME_LIMIT),
                moment=words.moment(max(own or 0, set_.deadline or 0), klass.time_zone),
                left=_tags(left),
            )
            start = button(words.plain("button-start-homework"), "homework", set_.id, 0)
            await outbox.send(tx, pupil.id, Message(said, keyboard([start])))


def _tags(left: Sequence[StoredProblem]) -> str:
    return ", ".join(problem.tag for problem in left)
