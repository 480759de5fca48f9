"""Drawing a submission's verdict in each chat where `showing.sights` says that it belongs."""

import hashlib
from dataclasses import replace

from bot.chat.scene import Scene
from bot.chat.views import verdict_text
from bot.chat.views.verdict_text import address
from bot.classroom.job_data import AboutSubmission
from bot.classroom.points import earning
from bot.classroom.solutions import showing
from bot.classroom.solutions.showing import Sight, is_private, seen_mark
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Brief, Button, Keyboard, Message
from bot.locales import Html, Words, join, words_for
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.problems import ProblemState
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, Mark, Reason, Submission
from bot.telegram_ids import is_group

UNREACHABLE_JOB = JobKind[AboutSubmission]("unreachable")


async def tell(
    scene: Scene, tx: Transaction, work: Work, was: Submission | None = None, *, anew: bool = False
) -> None:
    """Send the verdict, or update it everywhere. `was` is the submission before a change.

    With `anew`, a fresh message takes the old one's place, as the answer to what was just typed.
    """
    submission = work.submission
    if submission.person_id is None:
        return
    key, standing = MessageKey.VERDICT.of(submission.id), await _standing(tx, submission)
    drawn = await _draw(scene, tx, work, standing)
    for chat_id, (sight, message) in drawn.items():
        if sight is not Sight.VERDICT:
            await outbox.refresh(tx, chat_id, key, message)
            continue
        if anew and (chat_id, key) in standing:
            earlier = MessageKey.VERDICT.of(submission.id, f"before-{submission.edition}")
            await submissions.rename_message(tx, chat_id, key, earlier)
            await outbox.withdraw(tx, chat_id, earlier)
        is_moved = was is None and not is_group(chat_id) and chat_id != submission.chat_id
        refused = UNREACHABLE_JOB({"submission": submission.id}) if is_moved else None
        await outbox.show(tx, chat_id, key, message, if_refused=refused)
    await submissions.note_drawn(tx, submission.id, _digest(drawn))
    if was:
        await _announce_change(tx, work, was, standing, scene.now)
    await _after_telling(scene, tx, work)


async def refresh(scene: Scene, tx: Transaction, work: Work) -> None:
    """Edit the verdict's messages if they are out of date. Nobody's phone rings for it."""
    submission = work.submission
    standing = await _standing(tx, submission)
    if not standing:
        return
    key, drawn = MessageKey.VERDICT.of(submission.id), await _draw(scene, tx, work, standing)
    if not await submissions.note_drawn(tx, submission.id, _digest(drawn)):
        return
    for chat_id, (_, message) in drawn.items():
        if (chat_id, key) in standing:
            await outbox.refresh(tx, chat_id, key, message)
        elif submission.reachable and not is_group(chat_id):
            await outbox.show(tx, chat_id, key, replace(message, silent=True))
    await _refresh_news(scene, tx, work, standing)
    await _after_telling(scene, tx, work)


async def take_down(tx: Transaction, submission: Submission) -> None:
    """Remove every message that shows the submission's mark, as when its problem is withdrawn."""
    for chat_id, key in await _standing(tx, submission):
        await outbox.withdraw(tx, chat_id, key)


def words_for_pupil(work: Work) -> Words:
    return _words(work, in_group=not is_private(work))


def to_pupil(work: Work, html: Html, buttons: Keyboard = ()) -> tuple[int, Message]:
    """Address a message to where the pupil's verdict goes."""
    chat_id = (work.submission.person_id or 0) if is_private(work) else work.klass.chat_id
    return chat_id, placed(work.submission, chat_id, Message(html, buttons))


def placed(submission: Submission, chat_id: int, message: Message) -> Message:
    """Make it a reply to the solution, if that is in this chat."""
    if chat_id != submission.chat_id:
        return message
    return replace(
        message,
        reply_to=submission.message_id or None,
        topic_id=submission.topic_id,
        thread_id=submission.thread_id,
    )


def _words(work: Work, *, in_group: bool) -> Words:
    return words_for(None if in_group else work.submission.language, work.klass.language)


async def _standing(tx: Transaction, submission: Submission) -> list[tuple[int, str]]:
    return await submissions.messages_under(tx, MessageKey.VERDICT.of(submission.id))


async def _draw(
    scene: Scene, tx: Transaction, work: Work, standing: list[tuple[int, str]]
) -> dict[int, tuple[Sight, Message]]:
    """Write the message for each chat that is to show one."""
    submission, sights = work.submission, showing.sights(work)
    key = MessageKey.VERDICT.of(submission.id)
    places = {submission.person_id or 0: sights.pupil, work.klass.chat_id: sights.group}
    drawn: dict[int, tuple[Sight, Message]] = {}
    for chat_id, sight in places.items():
        if sight is Sight.VERDICT or (sight is not Sight.NOTHING and (chat_id, key) in standing):
            message = await _message(scene, tx, work, sight, in_group=is_group(chat_id))
            drawn[chat_id] = (sight, placed(submission, chat_id, message))
    return drawn


async def _message(
    scene: Scene, tx: Transaction, work: Work, sight: Sight, *, in_group: bool
) -> Message:
    words = _words(work, in_group=in_group)
    if sight is Sight.POINTER:
        html = words("verdict-now-private", **address(work))
        chat = (Button(words.plain("button-open-chat"), url=scene.link("help")),)
        return Message(html, (chat,), brief=Brief(html))
    text = await verdict_text.compose(scene, tx, work, words, in_group=in_group)
    silent = in_group and work.submission.mark is Mark.QUESTION
    return Message(text.html, text.buttons, brief=text.brief, silent=silent)


def _digest(drawn: dict[int, tuple[Sight, Message]]) -> str:
    return hashlib.sha256(repr(drawn).encode(errors="replace")).hexdigest()[:16]


async def _after_telling(scene: Scene, tx: Transaction, work: Work) -> None:
    for feature in scene.features.every:
        if feature.on_told:
            await feature.on_told(scene, tx, work)


async def _announce_change(
    tx: Transaction, work: Work, was: Submission, standing: list[tuple[int, str]], now: float
) -> None:
    """Send news of a changed mark, since an edit makes no sound. Older news of it is removed."""
    submission = work.submission
    before, after = _as_seen(replace(work, submission=was)), _as_seen(work)
    appeal_decided = was.reason is Reason.APPEAL and submission.reason is not Reason.APPEAL
    if after == before and not appeal_decided:
        return
    for chat_id, key in _news(standing):
        await outbox.withdraw(tx, chat_id, key)
    # A pupil who has just added to the solution is looking already.
    is_news = after[0] in DECIDED and was.edition == submission.edition
    chat_id = submission.person_id or 0
    if before[0] is Mark.CORRECT and after[0] is not Mark.CORRECT:
        opening, chat_id = "verdict-withdrawn", to_pupil(work, Html())[0]
    elif is_news and appeal_decided:
        opening = "verdict-upheld" if after == before else "verdict-changed"
        chat_id = chat_id if submission.reachable else to_pupil(work, Html())[0]
    elif is_news and submission.reachable:
        opening = "verdict-changed"
    else:
        return
    # Under a verdict's key, so that a reply to it is taken to be about this solution.
    key = MessageKey.VERDICT.of(submission.id, opening, now)
    await outbox.show(tx, chat_id, key, await _news_message(tx, work, chat_id, opening, now))


def _as_seen(work: Work) -> tuple[Mark, float | None]:
    """Give the mark and the points, as far as the pupil may know them."""
    mark = seen_mark(work.submission)
    return mark, earning.earned(work.submission, work.problem) if mark in DECIDED else None


async def _news_message(
    tx: Transaction, work: Work, chat_id: int, opening: str, now: float
) -> Message:
    words = _words(work, in_group=is_group(chat_id))
    lines = [words(opening, **address(work)), *await verdict_text.summary(tx, work, words, now)]
    return placed(work.submission, chat_id, Message(join(lines)))


async def _refresh_news(
    scene: Scene, tx: Transaction, work: Work, standing: list[tuple[int, str]]
) -> None:
    """Keep earlier news true, and remove it from where the verdict no longer belongs."""
    is_withdrawn = work.problem.state is ProblemState.WITHDRAWN
    for chat_id, key in _news(standing):
        opening = key.split(":")[2]
        if is_withdrawn or (is_group(chat_id) and is_private(work)):
            await outbox.withdraw(tx, chat_id, key)
        elif opening.startswith("verdict-"):
            message = await _news_message(tx, work, chat_id, opening, scene.now)
            await outbox.refresh(tx, chat_id, key, message)


def _news(standing: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Pick the keys of the form `verdict:SUBMISSION:OPENING:TIME`."""
    return [(chat_id, key) for chat_id, key in standing if key.count(":") == 3]
