"""A solution in a picture waits for the teacher until its author confirms how it was read."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from bot.classroom import marking, tags
from bot.classroom.attempts import HOUR
from bot.classroom.work import Work
from bot.store import queue, readings, submissions
from bot.store.database import Reader, Transaction
from bot.store.problems import Problem
from bot.store.readings import NOTHING, UNREAD, Reading, State
from bot.store.submissions import Mark, MarkedBy, Reason, Submission
from evaluator.photos.limits import Refusal
from evaluator.photos.statement import split_off
from evaluator.photos.transcript import Transcript
from evaluator.reading import Intent, intent

MOST_CHARACTERS = 3400
"""As Telegram counts. Nobody can confirm what does not fit in the message that shows it."""
READINGS_PER_HOUR = 20
"""For one pupil. Reading costs them no attempt, and may cost the owner money."""
_SAME_WORK = 60  # per cent of likeness


def is_unread(submission: Submission) -> bool:
    """Its work is in pictures, and no teacher has looked at them."""
    return (
        not submission.readable
        and submission.marked_by is MarkedBy.BOT
        and submission.mark in (Mark.WAITING, Mark.IGNORED)
    )


async def has_readings_left(db: Reader, submission: Submission) -> bool:
    recent = await submissions.of_person(db, submission.person_id or 0, submission.sent_at - HOUR)
    return sum(bool(each.files) for each in recent) <= READINGS_PER_HOUR


def reading_of(work: Work, pages: Transcript | Refusal, parts: Sequence[Problem]) -> Reading:
    """What to show the pupil: the pages without the statement, and then the caption. Blocks."""
    problem, caption = work.problem, work.submission.text
    is_work = caption and intent(caption, problem.statement) is Intent.SOLUTION
    if isinstance(pages, Refusal):
        # A diagram, say, under which the solution is typed.
        typed = Reading(State.OFFERED, replace(NOTHING, text=caption), pages)
        return typed if is_work else Reading(State.REFUSED, NOTHING, pages)
    solution = _own_part(split_off(pages, problem.statement), problem, parts)
    if not solution.text:
        return UNREAD
    if is_work:
        solution = replace(solution, text=f"{solution.text}\n{caption}")
    fits = len((solution.text + caption).encode("utf-16-le", "replace")) // 2 <= MOST_CHARACTERS
    return Reading(State.OFFERED if fits else State.UNREAD, solution)


def _own_part(solution: Transcript, problem: Problem, parts: Sequence[Problem]) -> Transcript:
    searched = 0
    for part, text in tags.split_parts(parts, solution.text):
        start = solution.text.index(text, searched)
        searched = start + len(text)
        if part.id == problem.id:
            word_start = start
            while word_start and not solution.text[word_start - 1].isspace():  # as in "a)5"
                word_start -= 1
            return solution.only((word_start, searched))
    return solution


def resembles(text: str, reading: Reading) -> bool:
    return fuzz.ratio(text, reading.transcript.text) >= _SAME_WORK


async def note(tx: Transaction, work: Work, reading: Reading, now: float) -> None:
    """Refused pictures leave the teacher's queue, and all others are in it."""
    await readings.put(tx, work.submission.id, reading)
    if reading.state is State.REFUSED:
        await withdraw(tx, work.submission)
    elif work.submission.mark is Mark.IGNORED:
        await submissions.update(tx, work.submission.id, mark=Mark.WAITING)
        await marking.enqueue(tx, work.submission.id, work.klass.id, Reason.UNSURE, now)


async def withdraw(tx: Transaction, submission: Submission) -> None:
    await submissions.update(tx, submission.id, mark=Mark.IGNORED)
    await queue.remove(tx, submission.id)


async def replaced_by(db: Reader, submission: Submission) -> list[Submission]:
    """The same pictures as they stood before, if they were sent again or their caption edited."""
    pictures = {file.unique_id for file in submission.files}
    return [
        earlier
        for earlier in await submissions.of_pupil(db, submission.problem_id, submission.person_id)
        if earlier.id < submission.id
        and is_unread(earlier)
        and earlier.mark is Mark.WAITING
        and {file.unique_id for file in earlier.files} == pictures
    ]
