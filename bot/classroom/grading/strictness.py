"""How strict a teacher has been on some problems is where their other problems start."""

import asyncio

import evaluator
from bot.classroom.grading import refitting
from bot.classroom.job_data import AboutTeacher
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import people, problems
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import ProblemState
from bot.store.solutions import labels

RECENT_PROBLEMS = 20
DELAY = 60
"""Learning it costs a fit of each problem, so a run of labels shares one."""
NOTICEABLE = 0.02

STRICTNESS_JOB = JobKind[AboutTeacher]("strictness")


async def schedule(tx: Transaction, teacher_id: int, now: float) -> None:
    job = STRICTNESS_JOB({"teacher": teacher_id})
    key = f"strictness:{teacher_id}"
    await jobs.schedule(tx, job, "strictness", at=now + DELAY, key=key, keep_waiting=True)


async def learn(db: Reader, teacher_id: int) -> float:
    recent = await problems.of_author(db, teacher_id, RECENT_PROBLEMS)
    given = [(problem.task, await labels.for_training(db, problem.id)) for problem in recent]
    return await asyncio.to_thread(evaluator.learn_strictness, [g for g in given if g[1]])


async def adopt(tx: Transaction, teacher_id: int, strictness: float) -> None:
    """Give it to the teacher's problems without labels. In the others, those would count twice."""
    await people.update(tx, teacher_id, strictness=strictness)
    for problem in await problems.of_author(tx, teacher_id, RECENT_PROBLEMS):
        moved = (
            problem.state is ProblemState.OPEN and abs(problem.strictness - strictness) > NOTICEABLE
        )
        if moved and not await labels.count(tx, problem.id):
            await problems.update(tx, problem.id, strictness=strictness)
            await refitting.relearn(tx, problem.id)
