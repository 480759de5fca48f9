"""A problem as the class sees it, and its key as a teacher does."""

import re

import evaluator
from bot.chat.feature import Note
from bot.chat.markup import button, clip, keyboard, length, tagged
from bot.chat.scene import Scene
from bot.classroom import work
from bot.classroom.job_data import AboutProblem
from bot.classroom.problems import deadline_text
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import CAPTION_LIMIT, Button, File, Message
from bot.events import Posted
from bot.locales import Html, Words, join
from bot.store import classes
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.keys import MessageKey
from bot.store.people import Profile
from bot.store.problems import ProblemState, StoredProblem
from evaluator.reading import describe_key

TITLE = re.compile(r"📝 \w+ #\d")
"""How a post starts, in any language."""

POST_REFUSED_JOB = JobKind[AboutProblem]("post-refused")


def place(klass: Class) -> int:
    return klass.channel_id or klass.chat_id


def picture_in(message: Posted) -> str | None:
    """Telegram will not post again as a picture what it was sent as a file."""
    if message.attachment and (message.attachment.kind != "photo" or message.album_id):
        raise Refusal("problem-one-photo")
    return message.attachment.file_id if message.attachment else None


async def put_up(scene: Scene, tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    """Post a problem that is new."""
    await show(scene, tx, problem, klass)
    for feature in scene.features.every:
        if feature.on_posted:
            await feature.on_posted(scene, tx, problem, klass)


async def refresh(scene: Scene, tx: Transaction, problem_id: int) -> None:
    if found := await work.problem_and_class(tx, problem_id):
        await show(scene, tx, *found, edit_only=True)


async def show(
    scene: Scene, tx: Transaction, problem: StoredProblem, klass: Class, *, edit_only: bool = False
) -> None:
    words = Words(klass.language)
    is_open = problem.state is ProblemState.OPEN
    solve = Button(words.plain("button-solve-privately"), url=scene.link("solve", problem.id))
    footer = words("post-how") if is_open else None
    buttons = keyboard([solve if is_open else None])
    if klass.channel_id and is_open:
        # Buttons on a channel post would hide its "Comments".
        footer = join([words("post-how-channel"), tagged(f'a href="{solve.url}"', solve.text)])
        buttons = ()
    html = join([statement(problem, klass, words), footer], "\n\n")
    topic_id = None if klass.channel_id else klass.topic_id
    messages = with_picture(
        MessageKey.POST.of(problem.id), Message(html, buttons, topic_id=topic_id), problem
    )
    apart = MessageKey.POST.of(problem.id, "picture")
    if apart not in messages and await outbox.message_id_of(tx, place(klass), apart):
        await outbox.withdraw(tx, place(klass), apart)
    for key, message in messages.items():
        if edit_only and key != apart:
            await outbox.refresh(tx, place(klass), key, message)
        else:
            refused = POST_REFUSED_JOB({"problem": problem.id})
            await outbox.show(tx, place(klass), key, message, if_refused=refused)


def statement(
    problem: StoredProblem, klass: Class, words: Words, until: float | None = None
) -> Html:
    """`until` is the reader's own extension, if that is still running."""
    status = None
    if until:
        status = words("post-deadline", moment=words.moment(until, klass.time_zone))
    elif problem.state is not ProblemState.OPEN:
        status = words("post-closed")
    elif problem.deadline:
        status = words("post-deadline", moment=words.moment(problem.deadline, klass.time_zone))
    return join([words("post-title", problem=problem.tag), problem.statement, status])


def local_time(moment: float, klass: Class, words: Words) -> str:
    """For teachers, with the zone: a class left on UTC is the likeliest slip."""
    zone = deadline_text.zone_label(klass.time_zone, words.language)
    return f"{words.moment(moment, klass.time_zone)} ({zone})"


def with_picture(key: str, message: Message, problem: StoredProblem) -> dict[str, Message]:
    """By key: one message, or the picture and then the text if that is too long for a caption."""
    if problem.picture is None:
        return {key: message}
    picture = File("photo", problem.picture)
    if length(Html(message.html)) <= CAPTION_LIMIT:
        return {key: Message(message.html, message.buttons, None, message.topic_id, picture)}
    alone = Message(problem.tag, topic_id=message.topic_id, file=picture)
    return {f"{key}:picture": alone, key: message}


def key_reading(problem: StoredProblem | evaluator.Problem, words: Words) -> Html:
    """How the answer was read. For teachers only."""
    read = describe_key(problem.answer, problem.statement) if problem.answer else None
    if read is None:
        return words("key-from-reference" if problem.reference else "key-none")
    value = " | ".join(read.alternatives) if len(read.alternatives) > 1 else read.text
    return words(
        "key-read", kind=str(read.kind), value=clip(f"{value} {read.unit or ''}", 300).strip()
    )


async def notes(scene: Scene, db: Reader, problem: StoredProblem, words: Words) -> list[Note]:
    """What other features have to tell a teacher about it."""
    return [
        note
        for feature in scene.features.every
        if feature.problem_note and (note := await feature.problem_note(scene, db, problem, words))
    ]


async def show_key(
    scene: Scene, tx: Transaction, teacher: Profile, problem: StoredProblem, klass: Class
) -> None:
    message = await _key_message(scene, tx, problem, klass, scene.words_of(teacher, klass))
    await outbox.show(tx, teacher.id, MessageKey.ANSWER.of(problem.id), message)


async def refresh_key(scene: Scene, tx: Transaction, problem_id: int) -> None:
    """For each teacher who was shown it."""
    if found := await work.problem_and_class(tx, problem_id):
        for teacher in await classes.members(tx, found[1].id, Role.TEACHER):
            message = await _key_message(scene, tx, *found, scene.words_of(teacher, found[1]))
            await outbox.refresh(tx, teacher.id, MessageKey.ANSWER.of(problem_id), message)


async def _key_message(
    scene: Scene, db: Reader, problem: StoredProblem, klass: Class, words: Words
) -> Message:
    extra = await notes(scene, db, problem, words)
    due = local_time(problem.deadline, klass, words) if problem.deadline else None
    lines = [
        words("problem-posted", problem=problem.tag, title=klass.title),
        key_reading(problem, words),
        words("post-deadline", moment=due) if due else None,
        *(note.html for note in extra),
    ]
    correct = button(words.plain("button-correct-key"), "key", problem.id)
    more = button(words.plain("button-manage"), "problem", problem.id)
    buttons = keyboard(*(row for note in extra for row in note.buttons), [correct], [more])
    return Message(join(lines), buttons)
