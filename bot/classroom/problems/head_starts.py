"""A new problem that is a known one with other numbers or another story starts ahead."""

import asyncio
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.classroom.grading import refitting
from bot.classroom.job_data import AboutProblem
from bot.classroom.problems import dossiers
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import classes, problems
from bot.store.classes import Class, Role
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem
from evaluator import HeadStart, insights
from evaluator.insights import Inheritance

_HEAD_START = TypeAdapter(HeadStart)

HEAD_START_JOB = JobKind[AboutProblem]("head-start")


@dataclass(frozen=True, slots=True)
class HeadStartOffer:
    inheritance: Inheritance
    source: StoredProblem
    source_name: str


async def schedule(tx: Transaction, problem_id: int) -> None:
    """Drop what was inherited for the old wording or key, and have it worked out anew."""
    await problems.update(tx, problem_id, head_start=None)
    # One lane for all, so that a long problem sheet cannot take every grading thread.
    job = HEAD_START_JOB({"problem": problem_id})
    await jobs.schedule(tx, job, "head-start", key=f"head-start:{problem_id}")


async def authors_classes(db: Reader, problem: StoredProblem, klass: Class) -> list[Class] | None:
    """List the classes of a problem's author. None if unknown, or no longer teaching this one."""
    taught = (
        await classes.of_person(db, problem.author_id, Role.TEACHER) if problem.author_id else []
    )
    return taught if any(each.id == klass.id for each in taught) else None


async def find(db: Reader, problem: StoredProblem, klass: Class) -> HeadStartOffer | None:
    shelf = await dossiers.shelf_of(db, await authors_classes(db, problem, klass) or [klass])
    kin = await asyncio.to_thread(lambda: shelf.bank.kin(insights.profile_of(problem.task)))
    # A picture may change the question under the same words.
    kin = [
        each
        for each in kin
        if each.confirmed or not (problem.picture or shelf.problems[each.source].picture)
    ]
    if not kin:
        return None
    known = [await dossiers.dossier_of(db, shelf.problems[each.source], sent=()) for each in kin]
    inheritance = await asyncio.to_thread(insights.inheritance, kin, known)
    source = inheritance.source
    return HeadStartOffer(inheritance, shelf.problems[source], shelf.name(source, klass.id))


async def give(tx: Transaction, problem: StoredProblem, inheritance: Inheritance) -> None:
    """Store a head start, but only once the problem's own answer bears the likeness out."""
    start = inheritance.head_start
    if inheritance.confirmed and start not in (HeadStart(), problem.head_start):
        await problems.update(tx, problem.id, head_start=_HEAD_START.dump_json(start).decode())
        await refitting.relearn(tx, problem.id)
