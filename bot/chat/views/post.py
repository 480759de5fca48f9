"""A problem or a homework as the class sees it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, groupby

from bot.chat.markup import button, clip, keyboard, length, tagged
from bot.chat.scene import Scene
from bot.chat.views import formulas
from bot.chat.views.pages import packed
from bot.classroom import work
from bot.classroom.job_data import AboutProblem
from bot.classroom.points import earning
from bot.classroom.problems import deadline_text
from bot.classroom.problems.assignment import STATEMENT_LIMIT
from bot.classroom.problems.typed.pieces import StyledText
from bot.classroom.refusal import Refusal
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import CAPTION_LIMIT, Button, File, Keyboard, Message
from bot.events import Posted
from bot.locales import Html, Words, escape, join
from bot.store import homework
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.homework import Homework
from bot.store.keys import MessageKey
from bot.store.problems import ProblemState, StoredProblem

TITLE = re.compile(r"📝 \w+ #\d")
"""How a problem's post starts, in any language."""
HOMEWORK_SIGN = "📚"
"""What each message of a homework starts with."""

POST_REFUSED_JOB = JobKind[AboutProblem]("post-refused")


def place(klass: Class) -> int:
    return klass.channel_id or klass.chat_id


def key_of(problem: StoredProblem) -> str:
    """The key of the message that shows it to the class: its own, or its homework's first."""
    if problem.homework_id:
        return MessageKey.HOMEWORK.of(problem.homework_id)
    return MessageKey.POST.of(problem.id)


def copy_key_of(problem: StoredProblem) -> str:
    """The key of a channel post's copy in the discussion group, which starts its comments."""
    return f"{key_of(problem)}:copy"


def picture_in(message: Posted) -> str | None:
    """The message's one photo. Telegram will not post as a picture what it was sent as a file."""
    if message.attachment and (message.attachment.kind != "photo" or message.album_id):
        raise Refusal("problem-one-photo")
    return message.attachment.file_id if message.attachment else None


async def put_up(scene: Scene, tx: Transaction, new: Sequence[StoredProblem], klass: Class) -> None:
    """Post a problem's parts, or all the problems of a homework."""
    for problem in new[:1] if new[0].homework_id else new:
        await show(scene, tx, problem, klass)
    for problem in new:
        for feature in scene.features.every:
            if feature.on_posted:
                await feature.on_posted(scene, tx, problem, klass)


async def refresh(scene: Scene, tx: Transaction, problem_id: int) -> None:
    if found := await work.problem_and_class(tx, problem_id):
        await show(scene, tx, *found, edit_only=True)


async def show(
    scene: Scene, tx: Transaction, problem: StoredProblem, klass: Class, *, edit_only: bool = False
) -> None:
    """Send or edit the problem's post, which for a problem of a homework is the homework's."""
    if problem.homework_id:
        await _show_picture_apart(tx, problem, klass)
        await show_homework(scene, tx, problem.homework_id, klass, edit_only=edit_only)
        return
    words, key = Words(klass.language), MessageKey.POST.of(problem.id)
    is_withdrawn = problem.state is ProblemState.WITHDRAWN
    if is_withdrawn:
        problem = replace(problem, picture=None)
        message = Message(words("post-withdrawn", problem=problem.tag))
    elif problem.state is ProblemState.OPEN:
        solve = Button(words.plain("button-solve-privately"), url=scene.link("solve", problem.id))
        footer, buttons = _invitation(problem, klass, solve, hint_button(problem, words))
        message = Message(join([statement(problem, klass, words), footer], "\n\n"), buttons)
    else:
        message = Message(statement(problem, klass, words))
    messages = with_picture(key, replace(message, topic_id=_topic(klass)), problem)
    if f"{key}:picture" not in messages:
        await _remove(tx, klass, f"{key}:picture")
    for each, shown in messages.items():
        await _put(tx, klass, each, shown, problem, edit_only=edit_only and each == key)
    drawn = [] if is_withdrawn else [(problem.tag, text_of(problem))]
    await formulas.illustrate(tx, place(klass), key, drawn, _topic(klass))


async def show_homework(
    scene: Scene, tx: Transaction, homework_id: int, klass: Class, *, edit_only: bool = False
) -> None:
    """Send or edit a homework's post: one message, or as many as it needs."""
    set_, every = await homework.get(tx, homework_id), await homework.problems_of(tx, homework_id)
    if set_ is None:
        return
    words, first = Words(klass.language), MessageKey.HOMEWORK.of(set_.id)
    start = Button(words.plain("button-start-homework"), url=scene.link("homework", set_.id))
    if not every:
        gone = Message(words("homework-withdrawn", title=set_.title), topic_id=_topic(klass))
        await outbox.refresh(tx, place(klass), first, gone)
    footer, buttons = _invitation(every[0], klass, start) if every else (None, ())
    pages = (
        packed([_heading(set_, klass, words), *_sections(every, words), footer]) if every else []
    )
    for number, page in enumerate(pages):
        key = f"{first}:{number}" if number else first
        message = Message(page, buttons if number == len(pages) - 1 else (), topic_id=_topic(klass))
        await _put(tx, klass, key, message, every[0], edit_only=edit_only and not number)
    for number in count(max(1, len(pages))):
        if not await _remove(tx, klass, f"{first}:{number}"):
            break
    for problem in () if edit_only else every:
        await _show_picture_apart(tx, problem, klass)
    drawn = ((problem.tag, text_of(problem)) for problem in every)
    await formulas.illustrate(tx, place(klass), first, drawn, _topic(klass))


async def take_down(tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    """Remove the messages that are a deleted problem's own."""
    key = MessageKey.POST.of(problem.id)
    for each in (key, f"{key}:picture"):
        await outbox.withdraw(tx, place(klass), each)
    await formulas.illustrate(tx, place(klass), key, ())


async def announce(
    tx: Transaction, problem: StoredProblem, klass: Class, news: Html, name: str
) -> None:
    """Tell the class something under the problem's post: in a channel, among its comments."""
    key = MessageKey.POST.of(problem.id, name)
    if klass.channel_id and (
        copy := await outbox.message_id_of(tx, klass.chat_id, copy_key_of(problem))
    ):
        await outbox.show(tx, klass.chat_id, key, Message(news, reply_to=copy))
        return
    posted = await outbox.message_id_of(tx, place(klass), key_of(problem))
    await outbox.show(tx, place(klass), key, Message(news, reply_to=posted, topic_id=_topic(klass)))


async def show_privately(
    tx: Transaction, chat_id: int, key: str, html: Html, problem: StoredProblem, words: Words
) -> None:
    """Send one pupil a message with a statement in it, and its picture, hint and formulas."""
    message = Message(html, keyboard([hint_button(problem, words)]))
    for each, shown in with_picture(key, message, problem).items():
        await outbox.show(tx, chat_id, each, shown)
    await formulas.illustrate(tx, chat_id, key, [(problem.tag, text_of(problem))])


def statement(
    problem: StoredProblem, klass: Class, words: Words, until: float | None = None
) -> Html:
    """The title, text and deadline. `until` is the reader's own extension, if that still runs."""
    status = None
    if until:
        status = words("post-deadline", moment=words.moment(until, klass.time_zone))
    elif problem.state is not ProblemState.OPEN:
        status = words("post-closed")
    elif problem.deadline:
        status = words("post-deadline", moment=words.moment(problem.deadline, klass.time_zone))
    title = join([words("post-title", problem=problem.tag), worth(problem.points, words)], " · ")
    return join([title, shown_statement(text_of(problem)), status])


def shown_statement(text: StyledText) -> Html:
    """A statement that would outgrow a message in Unicode is shown as it was typed."""
    html = formulas.readable(text)
    if length(html) <= STATEMENT_LIMIT + 200:
        return html
    return escape(
        clip(text.text[: min((s.start for s in text.styles), default=None)], STATEMENT_LIMIT)
    )


def text_of(problem: StoredProblem) -> StyledText:
    return StyledText(problem.statement, problem.styles)


def worth(points: float | None, words: Words) -> Html | None:
    """Nothing for the usual one point."""
    if points in (None, 1):
        return None
    return words(
        "post-worth", points=earning.written(points or 0, words.language), count=points or 0
    )


def hint_button(problem: StoredProblem, words: Words) -> Button | None:
    return button(words.plain("button-hint"), "hint", problem.id) if problem.hints else None


def local_time(moment: float, klass: Class, words: Words) -> str:
    """A moment for teachers, with the zone: a class left on UTC is the likeliest slip."""
    zone = deadline_text.zone_label(klass.time_zone, words.language)
    return f"{words.moment(moment, klass.time_zone)} ({zone})"


def with_picture(key: str, message: Message, problem: StoredProblem) -> dict[str, Message]:
    """By key: one message, or the picture and then the text if that is too long for a caption."""
    if problem.picture is None:
        return {key: message}
    picture = File("photo", problem.picture)
    if length(Html(message.html)) <= CAPTION_LIMIT:
        return {key: replace(message, file=picture)}
    alone = Message(problem.tag, topic_id=message.topic_id, file=picture)
    return {f"{key}:picture": alone, key: message}


def _topic(klass: Class) -> int | None:
    return None if klass.channel_id else klass.topic_id


def _invitation(
    first: StoredProblem, klass: Class, private: Button, extra: Button | None = None
) -> tuple[Html, Keyboard]:
    """The last lines and the buttons of a post. Buttons in a channel would hide "Comments"."""
    words = Words(klass.language)
    if not klass.channel_id:
        how = "homework-how" if first.homework_id else "post-how"
        return words(how, tag=first.tag), keyboard([private, extra])
    how = "homework-how-channel" if first.homework_id else "post-how-channel"
    link = tagged(f'a href="{private.url}"', private.text)
    return join([words(how, tag=first.tag), link]), ()


def _heading(set_: Homework, klass: Class, words: Words) -> Html:
    due = set_.deadline and words(
        "post-deadline", moment=words.moment(set_.deadline, klass.time_zone)
    )
    return join([join([HOMEWORK_SIGN, tagged("b", set_.title)], " "), due or None])


def _sections(every: Sequence[StoredProblem], words: Words) -> list[Html]:
    """Each problem under its tag. The opening that its parts share is shown once."""
    sections = []
    for number, group in groupby(every, key=lambda problem: problem.number):
        parts = list(group)
        openings = {p.statement.removesuffix(f"\n{p.part}) {p.question}") for p in parts}
        shared = len(openings.pop()) if len(parts) > 1 and len(openings) == 1 else 0
        if shared:
            opening = shown_statement(text_of(parts[0]).cut(0, shared))
            sections.append(join([tagged("b", f"#{number}"), opening], " "))
        for part in parts:
            text = text_of(part).cut(shared).strip()
            text = text.cut(len(f"{part.part}) ") if text.text.startswith(f"{part.part}) ") else 0)
            is_closed = part.state is not ProblemState.OPEN
            points = worth(part.points, words)
            line = [
                tagged("b", part.tag),
                "🔒" * is_closed,
                "🖼" * bool(part.picture),
                shown_statement(text),
            ]
            sections.append(join([*line, points and Html(f"({points})")], " "))
    return sections


async def _show_picture_apart(tx: Transaction, problem: StoredProblem, klass: Class) -> None:
    """In a homework, a problem's picture has a message of its own."""
    key = MessageKey.POST.of(problem.id, "picture")
    if problem.picture and problem.state is not ProblemState.WITHDRAWN:
        message = Message(problem.tag, topic_id=_topic(klass), file=File("photo", problem.picture))
        await _put(tx, klass, key, message, problem, edit_only=False)
    else:
        await _remove(tx, klass, key)


async def _put(
    tx: Transaction,
    klass: Class,
    key: str,
    message: Message,
    about: StoredProblem,
    *,
    edit_only: bool,
) -> None:
    if edit_only:
        await outbox.refresh(tx, place(klass), key, message)
    else:
        refused = POST_REFUSED_JOB({"problem": about.id})
        await outbox.show(tx, place(klass), key, message, if_refused=refused)


async def _remove(tx: Transaction, klass: Class, key: str) -> bool:
    """Withdraw what the key shows. Returns whether it showed anything."""
    is_shown = await outbox.message_id_of(tx, place(klass), key) is not None
    if is_shown:
        await outbox.withdraw(tx, place(klass), key)
    return is_shown
