"""A class's mistakes in one problem, a homework or the past week."""

import asyncio
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.classroom.problems import dossiers
from bot.store import homework, problems
from bot.store.engine.database import Reader
from bot.store.problems import StoredProblem
from bot.store.solutions import submissions
from evaluator.insights import Mistake, Struggle, common_mistakes, needing_help, slips_in

WEEK_SECONDS = 7 * 24 * 3600


class Period(StrEnum):
    """What a look at the mistakes covers. The values stand in buttons."""

    PROBLEM = "p"
    HOMEWORK = "h"
    WEEK = "w"


class Scope(NamedTuple):
    period: Period
    id: int
    """The problem's, the homework's or, for a week, the class's."""


@dataclass(frozen=True, slots=True)
class Reteaching:
    mistakes: Sequence[Mistake]
    struggles: Sequence[Struggle]
    names: Mapping[Hashable, str]
    """By pupil."""
    tags: Mapping[str, str]
    """By problem."""


async def class_of(db: Reader, scope: Scope) -> int | None:
    """Find the id of the class that a scope belongs to, if it still exists."""
    if scope.period is Period.WEEK:
        return scope.id
    found = await (problems.get if scope.period is Period.PROBLEM else homework.get)(db, scope.id)
    return found.class_id if found else None


async def of_scope(db: Reader, scope: Scope, now: float) -> Reteaching:
    if scope.period is Period.WEEK:
        return await of_problems(db, await problems.of_class(db, scope.id), now - WEEK_SECONDS)
    if scope.period is Period.HOMEWORK:
        return await of_problems(db, await homework.problems_of(db, scope.id))
    problem = await problems.get(db, scope.id)
    return await of_problems(db, [problem] if problem else [])


async def of_problems(
    db: Reader, chosen: Sequence[StoredProblem], since: float = float("-inf")
) -> Reteaching:
    """Gather the mistakes in solutions sent since a moment. Call it outside a transaction."""
    gathered, names, tags = [], dict[Hashable, str](), {}
    for problem in chosen:
        condition = "s.problem_id = ? AND s.sent_at >= ? ORDER BY s.id"
        if sent := await submissions.where(db, condition, problem.id, since):
            gathered.append(await dossiers.dossier_of(db, problem, sent))
            names |= {each.person_id or each.name: each.name for each in sent if each.name}
            tags[str(problem.id)] = problem.tag
    slips = await asyncio.to_thread(lambda: [slip for d in gathered for slip in slips_in(d)])
    solutions = (each for dossier in gathered for each in dossier.handed_in or ())
    return Reteaching(common_mistakes(slips), needing_help(solutions, slips), names, tags)
