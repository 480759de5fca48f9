"""An edit of a posted problem: what it changes, and storing it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from bot.classroom.points import rubrics
from bot.classroom.problems import cards, head_starts, posting, scheduling
from bot.classroom.problems.assignment import Part, check_statement
from bot.classroom.refusal import Refusal
from bot.classroom.solutions import showing
from bot.store import homework, problems, problems_typed
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from bot.store.problems_typed import TypedProblem

GRADED_ON = frozenset({"statement", "answer", "reference"})
Changes = Mapping[str, Any]
"""New values as JSON, by the name of a `Part`'s field, or `picture`, `deadline` or `title`."""

_PART = TypeAdapter(Part)
_LISTS = ("hints", "wrong_answers", "styles")


@dataclass(frozen=True, slots=True)
class Edit:
    problem_id: int
    changes: Changes
    typed: TypedProblem | None = None
    """The edited message that it comes from, to be remembered once the edit is made."""


def as_json(part: Part) -> dict[str, Any]:
    found: dict[str, Any] = _PART.dump_python(part, mode="json", exclude={"letter"})
    return found


def edited(problem: StoredProblem, changes: Changes) -> Part:
    """The problem as it would be."""
    return _PART.validate_python({**as_json(Part.like(problem)), **changes, "letter": problem.part})


def real_changes(problem: StoredProblem, changes: Changes) -> dict[str, Any]:
    """Leave out the changes to what is so already."""
    now = as_json(Part.like(problem)) | {"picture": problem.picture, "deadline": problem.deadline}
    wanted = dict(changes)
    if "statement" in wanted:
        wanted.setdefault("styles", [])
    if "points" in wanted:
        wanted["points"] = wanted["points"] or 1
    return {name: new for name, new in wanted.items() if name not in now or new != now[name]}


def check(problem: StoredProblem, changes: Changes) -> None:
    """Refuse changes that would leave the problem unsound."""
    new = edited(problem, changes)
    check_statement(new.statement)
    rubrics.check(new.rubric)
    if new.rubric and "points" in changes and "rubric" not in changes:
        raise Refusal("edit-points-of-rubric")


async def store_key(tx: Transaction, problem: StoredProblem, changes: Changes) -> None:
    """Store the new statement, answer or solution, and have the solutions graded again."""
    if graded := {name: changes[name] for name in GRADED_ON & changes.keys()}:
        await posting.change_key(tx, problem.id, own_answer=None, **graded)
        await head_starts.schedule(tx, problem.id)


async def apply(tx: Transaction, problem: StoredProblem, edit: Edit, now: float) -> None:
    changes, new = edit.changes, edited(problem, edit.changes)
    await store_key(tx, problem, changes)
    plain: Any = {name: json.dumps(changes[name]) for name in _LISTS if name in changes}
    await problems.update(tx, problem.id, topic=new.topic, **plain)
    if changes.keys() & {"rubric", "points"}:
        await rubrics.replace(tx, problem, new.rubric, now, None if new.rubric else new.points)
    if "picture" in changes:
        # A picture belongs to all of a problem's parts, and changes no verdict.
        for part in await posting.parts_of(tx, problem):
            await problems.update(tx, part.id, picture=changes["picture"])
            await posting.part_ways(tx, part.id)
    if "deadline" in changes:
        await scheduling.set_deadline(tx, problem, changes["deadline"], now)
    if changes.get("title") and problem.homework_id:
        await homework.update(tx, problem.homework_id, title=changes["title"])
    if edit.typed:
        await problems_typed.save(tx, edit.typed)
    await showing.redraw(tx, problem.id)
    await cards.outdate(tx, problem.id)
