"""Teachers' labels: who gave each and when, and what it replaced."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import TypedDict, Unpack

from pydantic import Json

import evaluator
from bot.store import archive
from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import credit
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import Mark, MarkedBy, Reason

NOTICE = "marked"
"""Begins the key of a message that tells a teacher about a label."""


class LabelSource(StrEnum):
    BUTTON = "button"
    CARD = "card"
    GROUP = "group"
    """Came along with the one on a card, for no tap of its own."""
    REPLY = "reply"
    REACTION = "reaction"
    ARCHIVE = "archive"


@dataclass(frozen=True, slots=True)
class StoredLabel:
    id: int
    submission_id: int
    teacher_id: int | None
    mark: Mark
    source: LabelSource
    checked: Mark | None
    was_mark: Mark
    was_marked_by: MarkedBy
    was_reason: Reason | None
    revision: int
    undone_at: float | None
    share: float | None
    """The part of the problem's worth that was given, if neither all nor none."""
    ticks: Json[Ticks] | None


class LabelColumns(TypedDict, total=False):
    """What `add` may set."""

    submission_id: int
    teacher_id: int | None
    mark: Mark
    source: LabelSource
    checked: Mark | None
    was_mark: Mark
    was_marked_by: MarkedBy
    was_reason: Reason | None
    revision: int
    given_at: float
    share: float | None
    ticks: str | None
    flipped: bool


_LABELS = records.Records(StoredLabel)
_LABELLED = f"""
    SELECT text, fingerprint, s.mark, credit.ticks,
        (SELECT rubric FROM problems WHERE id = s.problem_id) AS rubric
    FROM submissions AS s {credit.JOIN}
    WHERE problem_id IN {archive.WITH_INHERITED} AND marked_by = 'teacher' AND readable
    ORDER BY problem_id = ?1, credit.id
"""  # noqa: S608


async def get(db: Reader, label_id: int | None) -> StoredLabel | None:
    return _LABELS.one(await db.row("SELECT * FROM labels WHERE id = ?", (label_id,)))


async def add(tx: Transaction, **columns: Unpack[LabelColumns]) -> int:
    return await records.insert(tx, "labels", columns)


async def undo(tx: Transaction, label_id: int, now: float) -> None:
    await records.update(tx, "labels", label_id, {"undone_at": now})


async def for_training(db: Reader, problem_id: int) -> list[evaluator.Label]:
    """Return a problem's labels, oldest first, with those that it inherits.

    A label on a picture says nothing about its caption, and is left out. So are ticks on another
    problem's rubric, unless it has the same items.
    """
    own = _items(await db.value("SELECT rubric FROM problems WHERE id = ?", (problem_id,)) or "[]")
    found = []
    for row in await db.rows(_LABELLED, (problem_id,)):
        correct, met = row["mark"] == Mark.CORRECT, None
        if correct and own:
            met = (True,) * len(own)
        elif row["ticks"] and _items(row["rubric"]) == own:
            met = tuple(json.loads(row["ticks"]))
        if row["mark"] != Mark.IGNORED:
            found.append(evaluator.Label(row["text"], correct, met))
    return found


def _items(rubric: str) -> list[str]:
    return [item["text"] for item in json.loads(rubric)]


async def any_share(db: Reader, problem_id: int) -> bool:
    """Whether a teacher has given part of the problem's points to any solution."""
    query = f"""SELECT 1 FROM submissions AS s INDEXED BY labelled_submissions {credit.JOIN}
                WHERE problem_id = ? AND marked_by = 'teacher' AND s.mark = 'incorrect'
                    AND credit.share IS NOT NULL LIMIT 1"""  # noqa: S608
    return bool(await db.value(query, (problem_id,)))


def notice_key(submission_id: int, *more: int | str) -> str:
    return ":".join(map(str, (NOTICE, submission_id, *more)))


async def by_fingerprint(db: Reader, problem_id: int) -> dict[str, Mark]:
    """Return the latest label on each text."""
    return {
        row["fingerprint"]: Mark(row["mark"]) for row in await db.rows(_LABELLED, (problem_id,))
    }


async def agreements(db: Reader, problem_id: int) -> list[bool]:
    """Say whether each sure verdict that a teacher has looked at stood, oldest first."""
    rows = await db.rows(
        """SELECT checked = s.mark AND NOT flipped
           FROM submissions AS s JOIN labels ON submission_id = s.id
           WHERE problem_id = ? AND marked_by = 'teacher' AND s.mark != 'ignored'
               AND checked IS NOT NULL AND undone_at IS NULL ORDER BY labels.id""",
        (problem_id,),
    )
    return [bool(row[0]) for row in rows]


async def count(db: Reader, problem_id: int) -> int:
    found: int = await db.value(
        "SELECT count(*) FROM submissions WHERE problem_id = ? AND marked_by = 'teacher'",
        (problem_id,),
    )
    return found
