"""The outside model's part in marking: a suggestion, until a teacher's labels have earned more."""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NotRequired
from urllib.parse import urlsplit

import evaluator
from bot.classroom.grading.evaluators import Graded
from bot.classroom.grading.refitting import Regrade
from bot.classroom.job_data import AboutSubmission
from bot.classroom.records import exporting
from bot.classroom.work import Work
from bot.classroom.workers import PATIENCE_SECONDS, Worker
from bot.config import Config
from bot.delivery import jobs
from bot.delivery.jobs import JobKind
from bot.store import classes
from bot.store.classes import VerdictMode
from bot.store.engine.database import Reader, Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import labels, opinions, submissions
from bot.store.solutions.submissions import Mark, MarkedBy, Reason
from evaluator.outside.client import OutsideModel
from evaluator.outside.opinion import Opinion, second_opinion
from evaluator.outside.trust import is_trusted
from importers.message import Participant

_PSEUDONYM = re.compile(r"\bP-[0-9a-f]{6,}\b")
_WAITS_WHEN_BUSY = (60, 300, 900, 3600, 4 * 3600, 12 * 3600, 12 * 3600)
"""Seconds before each further try. Together they outlast a daily quota."""


class OpinionWanted(AboutSubmission):
    refusals: NotRequired[int]
    """How often the model has been too busy for it."""


SECOND_OPINION_JOB = JobKind[OpinionWanted]("second-opinion")


def server_of(config: Config) -> str | None:
    """The configured model's host and port, without any password in its address."""
    outside = config.outside_model
    return urlsplit(outside.url).netloc.rpartition("@")[2] if outside else None


async def model_for(db: Reader, config: Config, class_id: int) -> OutsideModel | None:
    """The model, if the owner has configured one and a teacher has allowed it in the class."""
    outside = config.outside_model
    if outside is None or await opinions.allowed_server(db, class_id) != server_of(config):
        return None
    return outside.client()


async def current(db: Reader, config: Config, work: Work) -> Opinion | None:
    """The model's opinion of the work as it now stands, if the class allows the model."""
    model = await model_for(db, config, work.klass.id)
    return await opinions.get(db, work.submission.id, basis(work), model.model) if model else None


async def switch(tx: Transaction, class_id: int, server: str | None) -> None:
    """Allow that server, or with none stop. What is waiting already is asked about too."""
    await classes.update(tx, class_id, outside_server=server)
    for submission_id in await opinions.waiting(tx, class_id, with_opinion=False) if server else ():
        await schedule(tx, submission_id)


async def renew(tx: Transaction, problem: StoredProblem) -> None:
    """Ask again about the problem's unsure work, after its key or rubric has changed."""
    if await opinions.allowed_server(tx, problem.class_id):
        for submission in await submissions.of_problem(tx, problem.id):
            if submission.reason is Reason.UNSURE:
                await schedule(tx, submission.id)


async def schedule(tx: Transaction, submission_id: int) -> None:
    """Queue a question. All classes share a lane, so consent is checked when its turn comes."""
    job = SECOND_OPINION_JOB({"submission": submission_id})
    await jobs.schedule(tx, job, "outside", key=f"second-opinion:{submission_id}")


async def ask_later(tx: Transaction, data: OpinionWanted, earliest: float, now: float) -> None:
    """Try again after a busy model's refusal, waiting longer each time, and in the end give up."""
    refusals, submission_id = data.get("refusals", 0), data["submission"]
    if refusals < len(_WAITS_WHEN_BUSY):
        job = SECOND_OPINION_JOB({"submission": submission_id, "refusals": refusals + 1})
        at = max(earliest, now + _WAITS_WHEN_BUSY[refusals])
        key = f"second-opinion:{submission_id}"
        await jobs.schedule(tx, job, "outside", at=at, key=key, keep_waiting=True)


def is_wanted(work: Work) -> bool:
    submission = work.submission
    return submission.reason is Reason.UNSURE and submission.readable


def basis(work: Work) -> str:
    """A digest of all that an opinion rests on, so that a stale one is not shown."""
    problem = work.problem
    seen = [problem.statement, problem.answer, problem.reference, work.submission.text]
    seen += [item.text for item in problem.task.rubric]
    return digest(json.dumps(seen))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


async def ask(db: Reader, worker: Worker, model: OutsideModel, work: Work) -> Opinion:
    """Get the model's opinion of the work. Raises `NoAnswer` or `WorkerFailed`."""
    examples = await labels.for_training(db, work.problem.id)
    # Labels may be inherited from a class that has not let its work leave.
    own = await opinions.written_in(db, work.klass.id, [each.solution for each in examples])
    return await worker.run(
        _ask_anonymously,
        model,
        work.problem.task,
        [each for each in examples if each.solution in own],
        work.submission.text,
        await exporting.people_of(db, work.klass.id),
        work.klass.title,
        seconds=model.timeout + PATIENCE_SECONDS,
    )


def _ask_anonymously(
    model: OutsideModel,
    task: evaluator.Problem,
    examples: Sequence[evaluator.Label],
    solution: str,
    people: Sequence[Participant],
    title: str,
) -> Opinion:
    """Ask with all names removed. Not even a pseudonym leaves, so no pupil can be followed."""
    from importers.privacy.anonymiser import SOMEONE, Anonymiser

    anonymiser = Anonymiser(secrets.token_bytes(32), people, [title])
    anonymiser.statement(task.statement)
    for text in (solution, *(example.solution for example in examples)):
        anonymiser.roster.overhear(text)

    def scrub(text: str) -> str:
        return _PSEUDONYM.sub(SOMEONE, anonymiser.text(text, statement=task.statement))

    return second_opinion(model, task, examples, solution, scrub)


async def has_earned_trust(db: Reader, work: Work, model: OutsideModel) -> bool:
    """Whether the model has agreed often enough with the teacher who set the problem."""
    if work.problem.author_id is None:
        return False
    record = await opinions.record(db, work.problem.author_id, model.model)
    return is_trusted(*record, work.klass.target_agreement)


async def decision(db: Reader, work: Work, model: OutsideModel, opinion: Opinion) -> Regrade | None:
    """The verdict that the opinion settles, if any.

    Our own grader must lean the same way, so words aimed at the model cannot win a mark.
    """
    submission, problem, own = work.submission, work.problem, work.submission.verdict
    backing = [point for point in opinion.key_points if (point.sign > 0) == opinion.correct]
    if not (own and own.score == opinion.correct and backing and submission.attempt):
        return None
    if not is_wanted(work) or problem.misses or work.klass.verdict_mode is VerdictMode.SUGGEST:
        return None
    # Its record is of whole verdicts, which says nothing of how well it ticks a rubric's items.
    if problem.task.rubric or not await has_earned_trust(db, work, model):
        return None
    verdict = replace(own, sure=True, key_points=opinion.key_points, mistake=None)
    version = f"outside:{model.model}"
    judgement = Graded(submission.text, submission.fingerprint, problem.revision, version, verdict)
    mark = Mark.CORRECT if opinion.correct else Mark.INCORRECT
    return Regrade(submission, judgement, mark, MarkedBy.BOT)
