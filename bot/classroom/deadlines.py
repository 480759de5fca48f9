"""Whether a pupil is in time, and when held verdicts come out."""

from bot.classroom.job_data import AboutProblem
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import problems
from bot.store.classes import Class, VerdictMode
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import ProblemState, StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.submissions import Submission
from bot.telegram_ids import writes_as_chat

RELEASE_JOB = JobKind[AboutProblem]("release")


def in_time(problem: StoredProblem, extension: float | None, moment: float) -> bool:
    """Judged by when the message was sent, so a bot that was off costs nobody anything."""
    if extension is not None and moment <= extension:
        return True
    # Telegram dates messages to the second.
    if problem.state is not ProblemState.OPEN and moment >= int(problem.closed_at or 0):
        return False
    return problem.deadline is None or moment <= problem.deadline


async def in_time_for(db: Reader, problem: StoredProblem, person_id: int, moment: float) -> bool:
    """With their extension, which is looked up only if they need one."""
    if in_time(problem, None, moment):
        return True
    return in_time(problem, await problems.extension(db, problem.id, person_id), moment)


async def in_time_for_anyone(db: Reader, problem: StoredProblem, moment: float) -> bool:
    latest = max((await problems.extensions(db, problem.id)).values(), default=None)
    return in_time(problem, latest, moment)


def holds(klass: Class, person_id: int) -> bool:
    """One who writes as a channel has no private chat, so private verdicts wait for them too."""
    mode = klass.verdict_mode
    return mode is VerdictMode.HELD or (mode is VerdictMode.PRIVATE and writes_as_chat(person_id))


async def watch(tx: Transaction, problem_id: int, at: float = 0) -> None:
    """Have the problem's held verdicts looked at, now or at that time."""
    name = f"release:{problem_id}"
    job = RELEASE_JOB({"problem": problem_id})
    await jobs.schedule(tx, job, name, at=at, key=f"{name}:{at}", keep_waiting=bool(at))


async def release(
    tx: Transaction, problem: StoredProblem, klass: Class, now: float
) -> list[Submission]:
    """Let out the verdicts whose time has come. Returns those submissions as they were."""
    extensions = await problems.extensions(tx, problem.id)
    released = []
    for held in await submissions.where(tx, "s.problem_id = ? AND s.held", problem.id):
        person_id = held.person_id or 0
        if not (holds(klass, person_id) and in_time(problem, extensions.get(person_id), now)):
            await submissions.update(tx, held.id, held=False)
            released.append(held)
    ends = [end for end in (problem.deadline, *extensions.values()) if end and end >= now]
    if ends:
        await watch(tx, problem.id, min(ends) + 1)
    return released
