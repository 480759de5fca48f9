"""What only teachers see of a problem: how its key was read, and its other hidden lines."""

import evaluator
from bot.chat.feature import Note
from bot.chat.markup import button, clip, keyboard, line
from bot.chat.scene import Scene
from bot.chat.views import post
from bot.classroom import work
from bot.classroom.points import earning
from bot.classroom.problems import key_changes
from bot.classroom.problems.assignment import Part
from bot.delivery import outbox
from bot.delivery.outgoing import Message
from bot.locales import Html, Words, join
from bot.store import classes
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.people import Profile
from bot.store.problems import ProblemState, StoredProblem
from evaluator.reading import describe_key


def key_reading(task: evaluator.Problem, words: Words) -> Html:
    """Say how the answer was read, and what of it was not."""
    read = describe_key(task.answer, task.statement, words.language) if task.answer else None
    if read is None and task.answer:
        return words("key-unread", unread=line(task.answer, 100))
    if read is None:
        return words("key-from-reference" if task.reference else "key-none")
    if not read.whole:
        return words("key-unread", unread=line(" … ".join(read.unread) or task.answer or "", 100))
    value = " | ".join((f"{read.text} {read.unit or ''}".strip(), *read.alternatives))
    return words("key-read", kind=str(read.kind), value=clip(value, 300))


def hidden_lines(part: Part, words: Words, limit: int = 300) -> list[Html]:
    """The lines beside the key, each in at most `limit` characters."""
    listed = {
        "problem-reference": [part.reference] if part.reference else [],
        "problem-hints": list(part.hints),
        "problem-wrong-answers": [f"{w.answer} — {w.message}" for w in part.wrong_answers],
        "problem-rubric": [
            f"{item.text} ({earning.written(item.points, words.language)})" for item in part.rubric
        ],
        "problem-topic": [part.topic] if part.topic else [],
    }
    return [
        words(key, text=clip(" · ".join(texts), limit)) for key, texts in listed.items() if texts
    ]


def solution_warning(task: evaluator.Problem, words: Words) -> Html | None:
    return words("key-against-solution") if key_changes.solution_disagrees(task) else None


def own_answer_note(problem: StoredProblem, words: Words) -> Note | None:
    """What the bot makes of a formal statement, with a button that takes it as the key."""
    if problem.own_answer is None:
        return None
    value = line(problem.own_answer, 200)
    take = button(
        words.plain("button-own-answer", problem=problem.tag, value=line(value, 30)),
        "key-own",
        problem.id,
    )
    said = words(
        "key-disagrees" if problem.answer else "key-offered", problem=problem.tag, value=value
    )
    return Note(said, keyboard([take]))


async def notes(scene: Scene, db: Reader, problem: StoredProblem, words: Words) -> list[Note]:
    """Collect all that there is to tell a teacher about it, from other features too."""
    found = [Note(solution_warning(problem.task, words) or Html()), own_answer_note(problem, words)]
    for feature in scene.features.every:
        if feature.problem_note:
            found.append(await feature.problem_note(scene, db, problem, words))
    return [note for note in found if note]


async def show(
    scene: Scene, tx: Transaction, teacher: Profile, problem: StoredProblem, klass: Class
) -> None:
    """Tell a teacher that the problem is posted, and how it was read."""
    message = await _message(scene, tx, problem, klass, scene.words_of(teacher, klass))
    await outbox.show(tx, teacher.id, MessageKey.ANSWER.of(problem.id), message)


async def refresh(scene: Scene, tx: Transaction, problem_id: int) -> None:
    """Bring that message up to date, for each teacher who was shown it."""
    if found := await work.problem_and_class(tx, problem_id):
        for teacher in await classes.members(tx, found[1].id, Role.TEACHER):
            message = await _message(scene, tx, *found, scene.words_of(teacher, found[1]))
            await outbox.refresh(tx, teacher.id, MessageKey.ANSWER.of(problem_id), message)


async def _message(
    scene: Scene, db: Reader, problem: StoredProblem, klass: Class, words: Words
) -> Message:
    if problem.state is ProblemState.WITHDRAWN:
        return Message(words("post-withdrawn", problem=problem.tag))
    extra = await notes(scene, db, problem, words)
    due = post.local_time(problem.deadline, klass, words) if problem.deadline else None
    lines = [
        words("problem-posted", problem=problem.tag, title=klass.title),
        key_reading(problem.task, words),
        *hidden_lines(Part.like(problem), words, 200),
        post.worth(problem.points, words),
        words("post-deadline", moment=due) if due else None,
        *(note.html for note in extra),
    ]
    correct = button(words.plain("button-correct-key"), "key", problem.id)
    more = button(words.plain("button-manage"), "problem", problem.id)
    buttons = keyboard(*(row for note in extra for row in note.buttons), [correct], [more])
    return Message(join(lines), buttons)
