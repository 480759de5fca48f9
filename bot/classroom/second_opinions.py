"""The outside model's part in marking: a suggestion, until a teacher's labels have earned more."""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlsplit

import evaluator
from bot.classroom.evaluators import Judgement
from bot.classroom.learning import Regrade
from bot.classroom.work import Work
from bot.config import Config
from bot.store import opinions
from bot.store.classes import VerdictMode
from bot.store.database import Reader
from bot.store.submissions import Mark, MarkedBy, Reason
from evaluator.outside.client import OutsideModel
from evaluator.outside.opinion import Opinion, second_opinion
from evaluator.outside.trust import is_trusted
from importers.message import Person

_PSEUDONYM = re.compile(r"\bP-[0-9a-f]{6,}\b")


def server_of(config: Config) -> str | None:
    """The configured model's host and port, without any password in its address."""
    outside = config.outside_model
    return urlsplit(outside.url).netloc.rpartition("@")[2] if outside else None


async def model_for(db: Reader, config: Config, class_id: int) -> OutsideModel | None:
    """None unless the owner has configured a model and a teacher has allowed it here."""
    outside = config.outside_model
    if outside is None or await opinions.allowed_server(db, class_id) != server_of(config):
        return None
    return OutsideModel(outside.url, outside.model, outside.api_key, outside.timeout)


def is_wanted(work: Work) -> bool:
    submission = work.submission
    return submission.reason is Reason.UNSURE and submission.readable


def basis(work: Work) -> str:
    problem = work.problem
    seen = [problem.statement, problem.answer, problem.reference, work.submission.text]
    return hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:16]


def ask_anonymously(
    model: OutsideModel,
    task: evaluator.Problem,
    labels: Sequence[evaluator.Label],
    solution: str,
    people: Sequence[Person],
    title: str,
) -> Opinion:
    """Blocks. Not even a pseudonym leaves, so that the server cannot follow one pupil."""
    from importers.privacy.anonymiser import SOMEONE, Anonymiser

    anonymiser = Anonymiser(secrets.token_bytes(32), people, [title])
    anonymiser.statement(task.statement)

    def scrub(text: str) -> str:
        return _PSEUDONYM.sub(SOMEONE, anonymiser.text(text, statement=task.statement))

    return second_opinion(model, task, labels, solution, scrub)


async def decision(db: Reader, work: Work, model: OutsideModel, opinion: Opinion) -> Regrade | None:
    """The verdict that the opinion settles, if any.

    Our own grader must lean the same way, so words aimed at the model cannot win a mark.
    """
    submission, problem, own = work.submission, work.problem, work.submission.verdict
    backing = [point for point in opinion.key_points if (point.sign > 0) == opinion.correct]
    if not (own and own.score == opinion.correct and backing and submission.attempt):
        return None
    if not is_wanted(work) or problem.author_id is None or problem.misses:
        return None
    if work.klass.verdict_mode is VerdictMode.SUGGEST:
        return None
    record = await opinions.record(db, problem.author_id, model.model)
    if not is_trusted(*record, work.klass.target_agreement):
        return None
    verdict = replace(own, sure=True, key_points=opinion.key_points, mistake=None)
    version = f"outside:{model.model}"
    judgement = Judgement(
        submission.text, submission.fingerprint, problem.revision, version, verdict
    )
    mark = Mark.CORRECT if opinion.correct else Mark.INCORRECT
    return Regrade(submission, judgement, mark, MarkedBy.BOT)
