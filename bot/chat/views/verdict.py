"""Drawing a submission's verdict in each chat where `showing.sights` says that it belongs."""

import hashlib
from dataclasses import replace

from bot.chat.scene import Scene
from bot.chat.views import verdict_text
from bot.chat.views.verdict_text import MOST_POINTS, SIGNS, address, explain, points_shown
from bot.classroom.job_data import AboutSubmission
from bot.classroom.solutions import showing
from bot.classroom.solutions.showing import Sight, is_private, seen_mark
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.delivery.jobs import JobKind
from bot.delivery.outgoing import Brief, Button, Keyboard, Message
from bot.locales import Html, Words, join, words_for
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.solutions import submissions
from bot.store.solutions.submissions import DECIDED, Mark, Reason, Submission
from bot.telegram_ids import is_group

__all__ = [
    "MOST_POINTS",
    "SIGNS",
    "UNREACHABLE_JOB",
    "address",
    "explain",
    "is_private",
    "points_shown",
    "refresh",
    "seen_mark",
    "take_down",
    "tell",
    "to_pupil",
    "words_for_pupil",
]

UNREACHABLE_JOB = JobKind[AboutSubmission]("unreachable")


async def tell(scene: Scene, tx: Transaction, work: Work, was: Submission | None = None) -> None:
    """Send the verdict, or update it everywhere. `was` is the submission before a change."""
    submission = work.submission
    if submission.person_id is None:
        return
    key, standing = MessageKey.VERDICT.of(submission.id), await _standing(tx, submission)
    drawn = await _draw(scene, tx, work, standing)
    for chat_id, (sight, message) in drawn.items():
        if sight is not Sight.VERDICT:
            await outbox.refresh(tx, chat_id, key, message)
            continue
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
    if is_private(work):
        await _withdraw_news(tx, [place for place in standing if is_group(place[0])])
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
    return chat_id, _placed(work.submission, chat_id, Message(html, buttons))


def _placed(submission: Submission, chat_id: int, message: Message) -> Message:
    """Make it a reply to the solution, if that is in this chat."""
    if chat_id != submission.chat_id:
        return message
    return replace(message, reply_to=submission.message_id, topic_id=submission.topic_id)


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
            drawn[chat_id] = (sight, _placed(submission, chat_id, message))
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
    before, after = seen_mark(was), seen_mark(submission)
    appeal_decided = was.reason is Reason.APPEAL and submission.reason is not Reason.APPEAL
    relabelled = was.label_id != submission.label_id and not submission.held
    if after is before and not appeal_decided and not (relabelled and was.label_id):
        return
    await _withdraw_news(tx, standing)
    # Under a verdict's key, so that a reply to it is taken to be about this solution.
    key = MessageKey.VERDICT.of(submission.id, submission.label_id, now)
    if before is Mark.CORRECT and after is not Mark.CORRECT:
        words = words_for_pupil(work)
        lines = [words("verdict-withdrawn", **address(work)), verdict_text.headline(work, words)]
        chat_id, message = to_pupil(work, join(lines))
        await outbox.show(tx, chat_id, key, message)
        return
    # A pupil who has just added to the solution is looking already.
    is_news = after in DECIDED and was.edition == submission.edition
    if is_news and submission.reachable and submission.person_id:
        words = _words(work, in_group=False)
        opening = "verdict-upheld" if appeal_decided and after is before else "verdict-changed"
        explained = [explain(point, words) for point in points_shown(submission)]
        news = Message(join([words(opening), verdict_text.headline(work, words), *explained]))
        chat_id = submission.person_id
        await outbox.show(tx, chat_id, key, _placed(submission, chat_id, news))


async def _withdraw_news(tx: Transaction, standing: list[tuple[int, str]]) -> None:
    for chat_id, key in standing:
        if len(key.split(":")) == 4:  # `verdict:SUBMISSION:LABEL:TIME`
            await outbox.withdraw(tx, chat_id, key)
