"""What each chat may show of a submission. It follows from the stored state alone."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.classroom import deadlines
from bot.classroom.job_data import AboutProblem
from bot.classroom.work import Work
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import classes, problems
from bot.store.classes import VerdictMode
from bot.store.engine.database import Transaction
from bot.store.problems import ProblemState
from bot.store.solutions import submissions
from bot.store.solutions.submissions import SOLUTIONS, UNDECIDED, Mark, Submission
from bot.telegram_ids import is_private_chat_of, writes_as_chat

REDRAW_JOB = JobKind[AboutProblem]("redraw")


class Sight(Enum):
    """What one chat shows of a submission."""

    VERDICT = auto()
    """The verdict. It is sent if it is not there yet."""
    COPY = auto()
    """The verdict, but only in a message that stands there from before."""
    POINTER = auto()
    """In place of a verdict that stands there from before: that it is private now."""
    NOTHING = auto()


@dataclass(frozen=True, slots=True)
class Sights:
    group: Sight
    pupil: Sight
    """In the pupil's private chat."""


def sights(work: Work) -> Sights:
    """Decide what the class's group and the pupil's private chat show."""
    submission = work.submission
    if submission.person_id is None:
        return Sights(Sight.NOTHING, Sight.NOTHING)
    if is_public_question(submission):
        return Sights(Sight.VERDICT, Sight.COPY)
    if is_private(work):
        return Sights(Sight.POINTER, Sight.VERDICT)
    return Sights(Sight.VERDICT, Sight.COPY)


def is_private(work: Work) -> bool:
    """Whether its verdict is for the pupil alone, as all are once the class has gone private."""
    submission = work.submission
    has_private_chat = submission.person_id is not None and not writes_as_chat(submission.person_id)
    return submission.private or (
        work.klass.verdict_mode is VerdictMode.PRIVATE and has_private_chat
    )


def is_public_question(submission: Submission) -> bool:
    """Whether it was asked in the group. It is acknowledged there, whatever the verdict mode."""
    asked_privately = is_private_chat_of(submission.person_id, submission.chat_id)
    return submission.mark is Mark.QUESTION and not asked_privately


def is_hidden(submission: Submission) -> bool:
    """Whether its mark waits for the deadline. A request for working gives nothing away."""
    return submission.held and submission.mark in SOLUTIONS - {Mark.BARE}


def seen_mark(submission: Submission) -> Mark:
    """The mark as far as the pupil may know it."""
    return Mark.WAITING if is_hidden(submission) else submission.mark


async def redraw(tx: Transaction, problem_id: int, at: float = 0) -> None:
    """Have every verdict on the problem brought up to date. Only those that differ are edited."""
    name = f"redraw:{problem_id}"
    job = REDRAW_JOB({"problem": problem_id})
    await jobs.schedule(tx, job, name, at=at, key=f"{name}:{at}", keep_waiting=bool(at))


async def follow_settings(tx: Transaction, class_id: int) -> None:
    """Apply the class's stored verdict mode to the work on its open problems.

    Work that has had no verdict yet is held if new work would be, and what has once been private
    stays so. Call it in the transaction that changes the mode, or a refit could publish first.
    """
    klass = await classes.get(tx, class_id)
    if klass is None:
        return
    if klass.verdict_mode is VerdictMode.PRIVATE:
        await submissions.make_private(tx, class_id)
    for problem in await problems.of_class(tx, class_id):
        if problem.state is not ProblemState.OPEN:
            continue
        for submission in await submissions.of_problem(tx, problem.id):
            is_waiting = submission.mark in UNDECIDED and not submission.held
            if is_waiting and submission.person_id and deadlines.holds(klass, submission.person_id):
                await submissions.update(tx, submission.id, held=True)
        await deadlines.watch(tx, problem.id)
        await redraw(tx, problem.id)
