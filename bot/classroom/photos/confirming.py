"""A solution in a picture waits for the teacher until its author confirms how it was read."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from bot.classroom.grading import marking
from bot.classroom.photos import parts as page_parts
from bot.classroom.solutions import rivals
from bot.classroom.work import Work
from bot.clock import HOUR
from bot.delivery.outgoing import units_in
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import queue, readings, submissions
from bot.store.solutions.readings import NOTHING, PictureReading, ReadingState
from bot.store.solutions.submissions import Mark, MarkedBy, Reason, Submission
from evaluator.photos.limits import PictureFault
from evaluator.photos.transcript import Transcript
from evaluator.reading import Intent, intent

MOST_CHARACTERS = 3400
"""As Telegram counts. Nobody can confirm what does not fit in the message that shows it."""
READINGS_PER_HOUR = 20
"""For one pupil. Reading costs them no attempt, and may cost the owner money."""
_SAME_WORK = 60  # per cent of likeness


def is_unread(submission: Submission) -> bool:
    """Whether its work is in pictures, and no teacher has looked at them."""
    return (
        not submission.readable
        and submission.marked_by is MarkedBy.BOT
        and submission.mark in (Mark.WAITING, Mark.IGNORED)
    )


async def has_readings_left(db: Reader, submission: Submission) -> bool:
    recent = await submissions.of_person(db, submission.person_id or 0, submission.sent_at - HOUR)
    # The parts that one page answers share its reading.
    read = {(each.message_id, each.sent_at) for each in recent if each.files}
    return len(read) <= READINGS_PER_HOUR


def readings_of(
    work: Work, pages: Transcript | PictureFault, parts: Sequence[StoredProblem]
) -> dict[StoredProblem, PictureReading]:
    """What to show the pupil for each problem: the work on the pages, and the caption. Blocks."""
    problem, caption = work.problem, work.submission.text
    is_work = caption and intent(caption, problem.statement) is Intent.SOLUTION
    if isinstance(pages, PictureFault):
        # A diagram, say, under which the solution is typed.
        typed = PictureReading(ReadingState.OFFERED, replace(NOTHING, text=caption), pages)
        return {problem: typed if is_work else PictureReading(ReadingState.REFUSED, NOTHING, pages)}
    shares = page_parts.shares(pages, problem, parts)
    own = shares.get(problem)
    if is_work and own and own.text:
        shares[problem] = replace(own, text=f"{own.text}\n{caption}")
    return {part: _offer(share, caption) for part, share in shares.items() if share.text}


def _offer(solution: Transcript, caption: str) -> PictureReading:
    fits = units_in(solution.text + caption) <= MOST_CHARACTERS
    return PictureReading(ReadingState.OFFERED if fits else ReadingState.UNREAD, solution)


def needs_teacher(work: Work, text: str) -> bool:
    """Whether the page or its caption asks something, so that it is not marked. It blocks."""
    problem, caption = work.problem, work.submission.text
    if caption and intent(caption, problem.statement) is Intent.QUESTION:
        return True
    return intent(text, problem.statement) in (Intent.QUESTION, Intent.CHATTER)


async def rivals_of(db: Reader, work: Work, text: str) -> list[StoredProblem]:
    """Find the other open problems that a picture's text suits better than its own."""
    sent = work.submission
    return await rivals.of(db, text, work.problem, work.klass, sent.person_id or 0, sent.sent_at)


def resembles(text: str, reading: PictureReading) -> bool:
    return fuzz.ratio(text, reading.transcript.text) >= _SAME_WORK


async def note(tx: Transaction, work: Work, reading: PictureReading, now: float) -> None:
    """Store a reading. Refused and replaced pictures leave the teacher's queue."""
    await readings.put(tx, work.submission.id, reading)
    if reading.state in (ReadingState.REFUSED, ReadingState.REPLACED):
        await submissions.update(tx, work.submission.id, mark=Mark.IGNORED)
        await queue.remove(tx, work.submission.id)
    elif work.submission.mark is Mark.IGNORED:
        await submissions.update(tx, work.submission.id, mark=Mark.WAITING)
        await marking.enqueue(tx, work.submission.id, work.klass.id, Reason.UNSURE, now)


async def replaced_by(db: Reader, submission: Submission) -> list[Submission]:
    """Find earlier submissions of the same pictures, sent again or with an edited caption."""
    pictures = {file.unique_id for file in submission.files}
    return [
        earlier
        for earlier in await _waiting_before(db, submission)
        if {file.unique_id for file in earlier.files} == pictures
    ]


async def abandoned_for(db: Reader, solved: Submission) -> list[Submission]:
    """Find earlier pictures whose reading the pupil left unanswered, and so never handed in."""
    return [
        earlier
        for earlier in await _waiting_before(db, solved)
        if not earlier.text  # a caption may be a question
        and (reading := await readings.get(db, earlier.id))
        and reading.state in (ReadingState.OFFERED, ReadingState.CORRECTING)
    ]


async def _waiting_before(db: Reader, later: Submission) -> list[Submission]:
    """Find the pupil's earlier pictures for the same problem that still wait, unread."""
    return [
        earlier
        for earlier in await submissions.of_pupil(db, later.problem_id, later.person_id)
        if earlier.id < later.id and is_unread(earlier) and earlier.mark is Mark.WAITING
    ]
