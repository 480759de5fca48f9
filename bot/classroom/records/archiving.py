"""Load imported rows into a class's archive. Loading the same rows again adds nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import evaluator
from bot.classroom.grading import refitting
from bot.classroom.grading.evaluators import Evaluators
from bot.classroom.problems import archive_labels
from bot.classroom.records import erasing
from bot.classroom.review import labelling
from bot.classroom.work import Work
from bot.store import archive, problems
from bot.store.classes import Class
from bot.store.engine.database import Database, Transaction
from bot.store.problems import ProblemState, StoredProblem
from bot.store.solutions import submissions
from bot.store.solutions.labels import LabelSource
from bot.store.solutions.submissions import Mark, Submission
from evaluator.rows import Row
from importers.overlaps import identity

LANE = "archive"
"""Archived problems are fitted one at a time, so that live work does not queue behind them."""


@dataclass(slots=True)
class Loaded:
    problems: int = 0
    labelled: int = 0
    unlabelled: int = 0
    known: int = 0
    """Solutions that the archive had already."""


async def load(
    db: Database, klass: Class, rows: Iterable[Row], now: float
) -> tuple[Loaded, list[int]]:
    """Load rows, and list the problems that changed. Each takes one short transaction."""
    by_problem: dict[evaluator.Problem, list[Row]] = defaultdict(list)
    for row in rows:
        by_problem[row.problem].append(row)
    loaded, changed = Loaded(), []
    posted = defaultdict(list)
    for problem in await archive.open_problems(db, klass.id):
        posted[archive_labels.gist(problem.statement)].append(problem)
    for task, its_rows in by_problem.items():
        async with db.transaction() as tx:
            before = loaded.problems + loaded.labelled + loaded.unlabelled
            problem = await _archived(tx, klass, task, now, loaded)
            await _add_solutions(tx, problem, klass, its_rows, now, loaded)
            if loaded.problems + loaded.labelled + loaded.unlabelled == before:
                continue
            for heir in posted[archive_labels.gist(task.statement)]:
                if archive_labels.is_heir(heir, problem) and await problems.get(tx, heir.id):
                    await archive.bequeath(tx, problem.id, heir.id)
            await refitting.relearn(tx, problem.id, lane=LANE)
            changed.append(problem.id)
    return loaded, changed


async def remove(
    tx: Transaction, evaluators: Evaluators, imported: Sequence[StoredProblem], now: float
) -> None:
    """Delete imported problems with their solutions. What learnt from them forgets it."""
    work = [each.id for p in imported for each in await submissions.of_problem(tx, p.id)]
    await erasing.erase_work(tx, evaluators, work, now)
    for problem in imported:
        heirs = await archive.heirs(tx, problem.id)
        await problems.delete(tx, problem.id)
        evaluators.forget(problem.id)
        for heir_id in heirs:
            await refitting.relearn(tx, heir_id, lane=LANE)


async def _archived(
    tx: Transaction, klass: Class, task: evaluator.Problem, now: float, loaded: Loaded
) -> StoredProblem:
    gist = archive_labels.gist(task.statement)
    for known in await archive.with_gist(tx, klass.id, gist):
        if known.class_id == klass.id and archive_labels.same_task(known.task, task):
            return await _with_key(tx, known, task)
    problem = await problems.add(tx, klass.id, task, now, state=ProblemState.ARCHIVED)
    await archive.add(tx, problem.id, gist)
    loaded.problems += 1
    return problem


async def _with_key(
    tx: Transaction, known: StoredProblem, task: evaluator.Problem
) -> StoredProblem:
    """Add the answer or worked solution that a later export has and an earlier one lacked."""
    answer, reference = known.answer or task.answer, known.reference or task.reference
    keyed = replace(known, answer=answer, reference=reference)
    if keyed != known:
        await problems.update(tx, known.id, answer=answer, reference=reference)
        await refitting.relearn(tx, known.id, lane=LANE)
        for heir_id in await archive.heirs(tx, known.id):
            heir = await problems.get(tx, heir_id)
            if heir and not archive_labels.is_heir(heir, keyed):
                await problems.unlink(tx, known.id, heir_id)
    return keyed


async def _add_solutions(
    tx: Transaction,
    problem: StoredProblem,
    klass: Class,
    rows: Sequence[Row],
    now: float,
    loaded: Loaded,
) -> None:
    stored: dict[str, list[Submission]] = defaultdict(list)
    for submission in await submissions.of_problem(tx, problem.id):
        stored[identity(submission.text)].append(submission)
    for row in rows:
        if not row.solution:
            continue
        # The teacher marked the picture, and nobody has checked this reading of it.
        result = None if row.extra.get("transcribed") else row.result
        twins = stored[identity(row.solution)]
        if not twins:
            await labelling.add_to_archive(tx, problem, row.solution, result, row.author, now)
            loaded.labelled += result is not None
            loaded.unlabelled += result is None
            continue
        known = next((twin for twin in twins if twin.name == row.author), twins[0])
        twins.remove(known)
        if result is None or known.label_id is not None:
            loaded.known += 1
        else:  # a later export has the verdict that an earlier one lacked
            mark = Mark.CORRECT if result else Mark.INCORRECT
            await labelling.give(
                tx, Work(known, problem, klass), mark, None, LabelSource.ARCHIVE, now
            )
            loaded.labelled += 1
