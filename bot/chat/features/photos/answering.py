"""The pupil's answer to a reading: it is right, here is a correction, or let the teacher read."""

import asyncio
from dataclasses import replace

from bot.chat import roles
from bot.chat.feature import Arguments
from bot.chat.features.photos.notes import choices
from bot.chat.scene import Visit
from bot.chat.views import verdict
from bot.classroom import deadlines, work
from bot.classroom.grading import refitting
from bot.classroom.offloading import read_aside
from bot.classroom.photos import confirming
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import showing, submitting, tags
from bot.classroom.work import Work
from bot.delivery import outbox
from bot.events import Posted
from bot.store import problems
from bot.store.engine.database import Transaction
from bot.store.keys import MessageKey
from bot.store.problems import StoredProblem
from bot.store.solutions import readings, submissions
from bot.store.solutions.readings import PictureReading, ReadingState
from bot.store.solutions.submissions import Mark
from evaluator.reading import Intent, intent
from evaluator.reading.intents import Cue, says_only

CORRECTION_SECONDS = 30 * 60
"""For this long after a picture, a correction need not be a reply."""


async def on_press(visit: Visit, arguments: Arguments) -> None:
    submission_id, edition = arguments.numbers(2)
    choice = arguments.text(2)
    sent = await roles.own_work(visit, submission_id)
    reading = await readings.get(visit.db, submission_id)
    if reading is None or sent.submission.edition != edition:
        raise Refusal("stale-button")
    if choice not in choices(sent.submission, reading):
        raise Refusal("stale-button")
    if choice == "confirm":
        meant = await _problem_chosen(visit, sent, reading, Arguments(arguments.values[3:]))
        await _grade(visit, replace(sent, problem=meant), reading, reading.transcript.text)
        return
    if choice == "correct":
        await _require_time(visit, sent, visit.now)
    state = ReadingState.CORRECTING if choice == "correct" else ReadingState.AS_IT_IS
    await _leave(visit, sent, replace(reading, state=state))


async def hear(visit: Visit, message: Posted) -> bool:
    """Take a typed "yes", "no" or correction as the answer to a reading, if that is what it is."""
    if message.attachment or not message.text or visit.anonymous:
        return False
    submission_id = await _picture_meant(visit, message)
    sent = await work.load(visit.db, submission_id) if submission_id else None
    reading = await readings.get(visit.db, sent.submission.id) if sent else None
    if not (sent and reading and _is_asked_here(visit, message, sent, reading)):
        return False
    # Once they have been asked to type it, "ok" only means that they will.
    is_offered = reading.state is ReadingState.OFFERED
    if is_offered and _is_yes(message.text) and "confirm" in choices(sent.submission, reading):
        await roles.require_member(visit, sent.klass)
        if await confirming.rivals_of(visit.db, sent, reading.transcript.text):
            raise Refusal("photo-tap-problem")
        await _grade(visit, sent, reading, reading.transcript.text)
        return True
    rejects = is_offered and (says_only(Cue.NO, message.text) or _is_yes(message.text))
    if not (rejects or await _corrects(visit, message, sent, reading)):
        return False
    await roles.require_member(visit, sent.klass)
    await _require_time(visit, sent, message.sent_at)
    if rejects:
        await _leave(visit, sent, replace(reading, state=ReadingState.CORRECTING))
    else:
        await _grade(visit, sent, reading, message.text)
    return True


def _is_yes(text: str) -> bool:
    return says_only(Cue.YES, text) or text.strip() in ("+", "👍")


async def _problem_chosen(
    visit: Visit, sent: Work, reading: PictureReading, chosen: Arguments
) -> StoredProblem:
    """Find the problem that a confirming button names: the picture's own, or one that it fits."""
    if not chosen.values:
        return sent.problem
    [problem_id] = chosen.numbers(1)
    offered = [sent.problem, *await confirming.rivals_of(visit.db, sent, reading.transcript.text)]
    meant = next((problem for problem in offered if problem.id == problem_id), None)
    if meant is None:
        raise Refusal("stale-button")
    return meant


async def _picture_meant(visit: Visit, message: Posted) -> int | None:
    replied = message.reply_to
    if replied is None:
        return await readings.awaiting_answer(visit.db, visit.person.id)
    if replied.author_id == visit.person.id:
        own = await submissions.of_message(visit.db, replied.chat_id, replied.message_id)
        return own[-1].id if own else None
    keys = await outbox.keys_shown(visit.db, replied.chat_id, replied.message_id)
    match [key.split(":") for key in keys]:
        case [[MessageKey.VERDICT, submission_id]]:
            return int(submission_id)
    return None


def _is_asked_here(visit: Visit, message: Posted, sent: Work, reading: PictureReading) -> bool:
    """Whether the reading's question stands in this chat, and the message may be its answer."""
    submission = sent.submission
    chat_id = submission.person_id if showing.is_private(sent) else sent.klass.chat_id
    if (submission.person_id, chat_id) != (visit.person.id, message.chat.id):
        return False
    if not choices(submission, reading) or submission.mark is Mark.IGNORED:
        return False
    if message.reply_to or confirming.resembles(message.text, reading):
        return True
    moved_on = visit.in_private and visit.person.solving_id not in (None, sent.problem.id)
    return not moved_on and message.sent_at - submission.sent_at <= CORRECTION_SECONDS


async def _corrects(visit: Visit, message: Posted, sent: Work, reading: PictureReading) -> bool:
    tag = tags.find(message.text)
    if tag and tag.leading:
        return False  # a solution of its own, perhaps to another problem
    if reading.state is not ReadingState.CORRECTING and not confirming.resembles(
        message.text, reading
    ):
        return False
    if message.other_readings or await confirming.rivals_of(visit.db, sent, message.text):
        return False  # it is asked about, as any typed solution would be
    kind = await read_aside(intent, message.text, sent.problem.statement)
    return kind is Intent.SOLUTION or (
        kind is Intent.UNCLEAR and confirming.resembles(message.text, reading)
    )


async def _require_time(visit: Visit, sent: Work, moment: float) -> None:
    """Refuse after the deadline, or a scribble could be "corrected" once the answers are out."""
    if not await deadlines.in_time_for(visit.db, sent.problem, visit.person.id, moment):
        raise Refusal("photo-too-late")


async def _as_it_stands(tx: Transaction, sent: Work) -> Work:
    """Reload the work, first moving it to the problem that the pupil has chosen."""
    stored = (await work.reload(tx, sent)).submission
    if stored.problem_id != sent.problem.id and confirming.is_unread(stored):
        await submissions.update(tx, stored.id, problem_id=sent.problem.id)
        await deadlines.watch(tx, sent.problem.id)
    return await work.reload(tx, sent)


async def _leave(visit: Visit, sent: Work, reading: PictureReading) -> None:
    """Leave the pictures ungraded, with the reading in a new state."""
    async with visit.transaction() as tx:
        sent = await _as_it_stands(tx, sent)
        if confirming.is_unread(sent.submission):
            await confirming.note(tx, sent, reading, visit.now)
            await verdict.tell(visit, tx, await work.reload(tx, sent), anew=not visit.pressed)


async def _grade(visit: Visit, sent: Work, reading: PictureReading, text: str) -> None:
    judgement = await visit.evaluators.judge(sent.problem, sent.klass, text, concluded=False)
    unchanged = text.split() == reading.transcript.text.split()
    if unchanged and await asyncio.to_thread(confirming.needs_teacher, sent, text):
        await _leave(visit, sent, replace(reading, state=ReadingState.AS_IT_IS))
        return
    async with visit.transaction() as tx:
        before = await _as_it_stands(tx, sent)
        if judgement.revision != await problems.revision(tx, sent.problem.id):
            # A label or a new key came during grading, so the refit will give the verdict.
            judgement = replace(judgement, verdict=None, twin=None)
            await refitting.schedule_refit(tx, sent.problem.id)
        await submitting.record_reading(tx, before, judgement, visit.now)
        after = await work.reload(tx, before)
        if after.submission.readable:
            state = ReadingState.CONFIRMED if unchanged else ReadingState.CORRECTED
            await readings.move(tx, sent.submission.id, state)
        await verdict.tell(visit, tx, after, before.submission, anew=not visit.pressed)
