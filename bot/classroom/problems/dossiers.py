"""Stored problems as the insights library takes them."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.classroom.points import earning
from bot.store import bank
from bot.store.classes import Class
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions import labels, submissions
from bot.store.solutions.submissions import DECIDED, Mark, MarkedBy, Submission
from evaluator import HeadStart, Label, Options, insights
from evaluator.insights import Bank, Dossier, HandedIn, Insight

MOST_PROBLEMS = 1000
"""Of a teacher's problems, only this many of the latest are compared."""

_TITLE_LIMIT = 24


@dataclass(frozen=True, slots=True)
class Shelf:
    """The problems of some classes, indexed."""

    bank: Bank
    problems: Mapping[str, StoredProblem]
    classes: Mapping[int, Class]

    def name(self, problem_id: str, seen_from: int) -> str:
        """Give a problem's tag, and its class unless that is the class `seen_from`."""
        problem = self.problems[problem_id]
        if problem.class_id == seen_from:
            return problem.tag
        return f"{problem.tag} ({self.classes[problem.class_id].title[:_TITLE_LIMIT]})"


async def shelf_of(db: Reader, classes: Sequence[Class], wanted: Dossier | None = None) -> Shelf:
    """Index the problems of some classes. `wanted` is taken as given, with all its labels."""
    stored = await bank.newest(db, [klass.id for klass in classes], MOST_PROBLEMS)
    ids = [each.id for each in stored]
    labelled = await bank.accepted(db, ids, insights.MOST_SOLUTIONS, by_teacher=True)
    graded = await bank.accepted(db, ids, insights.MOST_SOLUTIONS, by_teacher=False)
    dossiers = [
        Dossier(each.task, tuple(labelled.get(each.id, ())), tuple(graded.get(each.id, ())))
        for each in stored
    ]
    by_id = {each.problem.id: each for each in (*dossiers, wanted) if each}
    indexed = await asyncio.to_thread(insights.bank_of, by_id.values())
    return Shelf(indexed, {str(p.id): p for p in stored}, {klass.id: klass for klass in classes})


async def dossier_of(
    db: Reader, problem: StoredProblem, sent: Sequence[Submission] | None = None
) -> Dossier:
    """Gather a problem's labels and its marked solutions, or only those in `sent`."""
    sent = await submissions.of_problem(db, problem.id) if sent is None else sent
    handed_in = (
        HandedIn(
            str(problem.id),
            each.id,
            each.person_id or each.name or None,
            each.text if each.readable else "",
            each.mark is Mark.CORRECT,
            (earning.earned(each, problem) or 0) / problem.points,
        )
        for each in sent
        if each.mark in DECIDED
    )
    verdicts = (
        Label(each.text, each.mark is Mark.CORRECT)
        for each in sent
        if each.readable and each.mark in DECIDED and each.marked_by is not MarkedBy.TEACHER
    )
    options = Options(
        muted_phrases=problem.muted_phrases, head_start=problem.head_start or HeadStart()
    )
    given = await labels.for_training(db, problem.id)
    return Dossier(problem.task, tuple(given), tuple(verdicts), options, tuple(handed_in))


async def insight_into(
    db: Reader, problem: StoredProblem, classes: Sequence[Class]
) -> tuple[Insight, Shelf]:
    """Work out a problem's insights, comparing it with the problems of those classes alone."""
    dossier = await dossier_of(db, problem)
    shelf = await shelf_of(db, classes, dossier)
    return await asyncio.to_thread(insights.insight_into, dossier, shelf.bank), shelf
