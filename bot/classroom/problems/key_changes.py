"""What an edit of a problem would do to its verdicts, and making that edit."""

import asyncio
import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import evaluator
from bot.classroom.grading import refitting
from bot.classroom.grading.evaluators import Evaluators, Fitted
from bot.classroom.grading.refitting import Regrade
from bot.classroom.problems import head_starts, posting
from bot.store import problems
from bot.store.classes import Class
from bot.store.engine.database import Database, Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions import labels


@dataclass(frozen=True, slots=True)
class Forecast:
    changes: Sequence[Regrade]
    labels: int
    """How many teachers' labels there are, all of which stand."""

    @property
    def outline(self) -> set[str]:
        return {f"{change.submission.id}:{change.mark}" for change in self.changes}


class _Rehearsed(Exception):
    """Undoes the transaction that it ends."""


async def apply(tx: Transaction, problem: StoredProblem, changes: Mapping[str, Any]) -> None:
    """A picture belongs to all of a problem's parts, and changes no verdict."""
    if "picture" in changes:
        for part in await posting.parts_of(tx, problem):
            await problems.update(tx, part.id, picture=changes["picture"])
            await posting.part_ways(tx, part.id)
    else:
        await posting.change_key(tx, problem.id, **changes)
        await head_starts.schedule(tx, problem.id)


async def forecast(
    db: Database,
    evaluators: Evaluators,
    problem: StoredProblem,
    klass: Class,
    changes: Mapping[str, Any],
) -> Forecast | None:
    """None if nobody has sent a solution.

    The edit is made and undone, so that the forecast rests on just what the real refit will.
    """
    sent, _, _ = await problems.turnout(db, problem.id)
    if not sent:
        return None
    with contextlib.suppress(_Rehearsed):
        async with db.transaction() as tx:
            await apply(tx, problem, changes)
            edited = await problems.get(tx, problem.id) or problem
            given = await labels.for_training(tx, problem.id)
            labelled = await labels.by_fingerprint(tx, problem.id)
            raise _Rehearsed
    options = evaluators.options(edited, klass)
    trial = await asyncio.to_thread(evaluator.fit, edited.task, given, options=options)
    regrades = await refitting.regrade(db, Fitted(trial, edited.revision, labelled), edited, klass)
    changed = [each for each in regrades if each.mark is not each.submission.mark]
    return Forecast(changed, await labels.count(db, problem.id))
