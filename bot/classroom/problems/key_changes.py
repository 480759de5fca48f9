"""What a new key would do: to the verdicts, and against the solution and the teachers' marks."""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

import evaluator
from bot.classroom.grading import refitting
from bot.classroom.grading.evaluators import Evaluators, Fitted
from bot.classroom.grading.refitting import Regrade
from bot.classroom.problems import edits
from bot.classroom.problems.edits import Changes
from bot.store import problems
from bot.store.classes import Class
from bot.store.engine.database import Database
from bot.store.problems import StoredProblem
from bot.store.solutions import labels, submissions
from bot.store.solutions.submissions import DECIDED, Mark, MarkedBy, Submission
from evaluator.reading import Match, compare, read_key, read_solution, read_statement


@dataclass(frozen=True, slots=True)
class Forecast:
    changes: Sequence[Regrade]
    labels: int
    """How many teachers' labels there are, all of which stand."""
    contradicted: Sequence[Submission]
    """Those whose label the new key speaks against."""

    @property
    def outline(self) -> set[str]:
        return {f"{change.submission.id}:{change.mark}" for change in self.changes}


class _Rehearsed(Exception):
    """Undoes the transaction that it ends."""


def solution_disagrees(task: evaluator.Problem) -> bool:
    """Whether the teacher's own solution ends in another value than the key."""
    return task.reference is not None and _match(task.reference, task) is Match.WRONG_VALUE


async def forecast(
    db: Database, evaluators: Evaluators, problem: StoredProblem, klass: Class, changes: Changes
) -> Forecast | None:
    """Work out which verdicts an edit would change. None if it can touch none.

    The edit is made and undone, so that the forecast rests on just what the real refit will.
    """
    sent, _, _ = await problems.turnout(db, problem.id)
    if not (sent and edits.GRADED_ON & changes.keys()):
        return None
    with contextlib.suppress(_Rehearsed):
        async with db.transaction() as tx:
            await edits.store_key(tx, problem, changes)
            edited = await problems.get(tx, problem.id) or problem
            given = await labels.for_training(tx, problem.id)
            labelled = await labels.by_fingerprint(tx, problem.id)
            raise _Rehearsed
    options = evaluators.options(edited, klass)
    trial = await asyncio.to_thread(evaluator.fit, edited.task, given, options=options)
    regrades = await refitting.regrade(db, Fitted(trial, edited.revision, labelled), edited, klass)
    changed = [each for each in regrades if each.mark is not each.submission.mark]
    stored = await submissions.of_problem(db, problem.id)
    contradicted = await asyncio.to_thread(_contradicted, stored, problem.task, edited.task)
    return Forecast(changed, await labels.count(db, problem.id), contradicted)


def _contradicted(
    stored: Sequence[Submission], old: evaluator.Problem, new: evaluator.Problem
) -> list[Submission]:
    """The ✅ that now have a wrong answer, and the ❌ that only now have the right one."""

    def is_contradicted(submission: Submission) -> bool:
        now = _match(submission.text, new)
        if submission.mark is Mark.CORRECT:
            return now is Match.WRONG_VALUE
        return now is Match.EQUAL and _match(submission.text, old) is not Match.EQUAL

    labelled = (s for s in stored if s.marked_by is MarkedBy.TEACHER and s.mark in DECIDED)
    is_new_key = old.answer != new.answer
    return [s for s in labelled if is_new_key and s.readable and is_contradicted(s)]


def _match(solution: str, task: evaluator.Problem) -> Match:
    statement = read_statement(task.statement)
    key = read_key(task.answer, statement) if task.answer else None
    if key is None:
        return Match.UNKNOWN
    return compare(read_solution(solution, statement, key).answer, key, statement)
