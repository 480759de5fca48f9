"""Problems, their personal deadlines and their stored evaluators."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypedDict, Unpack

from pydantic import Json
from pydantic_core import to_json

import evaluator
from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction

_TITLE_LENGTH = 24


class ProblemState(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    ARCHIVED = "archived"
    WITHDRAWN = "withdrawn"
    """Taken back after pupils had answered. It keeps its number and their work, and counts for
    nothing."""


@dataclass(frozen=True, slots=True)
class WrongAnswer:
    """A wrong answer that the teacher expects, and what to tell a pupil who gives it."""

    answer: str
    message: str


@dataclass(frozen=True, slots=True)
class StyledSpan:
    """A stretch of a statement, in code points, that is a link to `url`, or else a spoiler."""

    start: int
    end: int
    url: str | None = None


@dataclass(frozen=True, slots=True)
class StoredProblem:
    id: int
    class_id: int
    number: int | None
    part: str
    statement: str
    answer: str | None
    reference: str | None
    picture: str | None
    state: ProblemState
    deadline: float | None
    closed_at: float | None
    author_id: int | None
    created_at: float
    revision: int
    redo_from: int | None
    strictness: float
    muted_phrases: Json[tuple[str, ...]]
    head_start: Json[evaluator.HeadStart] | None
    misses: int
    keyed_from: int = 0
    homework_id: int | None = None
    points: float = 1
    """What it is worth."""
    topic: str | None = None
    hints: Json[tuple[str, ...]] = ()
    wrong_answers: Json[tuple[WrongAnswer, ...]] = ()
    rubric: Json[tuple[evaluator.RubricItem, ...]] = ()
    styles: Json[tuple[StyledSpan, ...]] = ()
    own_answer: str | None = None
    """What the bot makes of a formal statement, where the key is missing or disagrees."""

    @property
    def tag(self) -> str:
        """Its number, such as "#3a". An archived problem has none, and goes by its first words."""
        if self.number is not None:
            return f"#{self.number}{self.part}"
        words = " ".join(self.statement.split())
        return f"🗄 {words[:_TITLE_LENGTH].rstrip()}{'…' * (len(words) > _TITLE_LENGTH)}"

    @property
    def question(self) -> str:
        """What sets a lettered part apart: its statement without the shared opening."""
        return self.statement.rpartition(f"\n{self.part}) ")[2]

    @property
    def task(self) -> evaluator.Problem:
        return evaluator.Problem(
            self.statement, self.answer, self.reference, str(self.id), self.rubric
        )


class ProblemColumns(TypedDict, total=False):
    """What `add` and `update` may set."""

    number: int | None
    part: str
    statement: str
    answer: str | None
    reference: str | None
    picture: str | None
    state: ProblemState
    deadline: float | None
    closed_at: float | None
    author_id: int | None
    redo_from: int | None
    keyed_from: int
    strictness: float
    muted_phrases: str
    head_start: str | None
    misses: int
    homework_id: int | None
    points: float
    topic: str | None
    hints: str
    wrong_answers: str
    rubric: str
    styles: str
    own_answer: str | None


PROBLEMS = records.Records(StoredProblem)


async def get(db: Reader, problem_id: int) -> StoredProblem | None:
    return PROBLEMS.one(await db.row("SELECT * FROM problems WHERE id = ?", (problem_id,)))


async def numbered(db: Reader, class_id: int, number: int) -> list[StoredProblem]:
    """The problem with that number, or its lettered parts in order. Withdrawn ones too."""
    rows = await db.rows(
        "SELECT * FROM problems WHERE class_id = ? AND number = ? ORDER BY id", (class_id, number)
    )
    return PROBLEMS.all(rows)


async def of_class(db: Reader, class_id: int, *, archive: bool = False) -> list[StoredProblem]:
    """In the order of their numbers, without the withdrawn ones."""
    rows = await db.rows(
        """SELECT * FROM problems WHERE class_id = ? AND (? OR number IS NOT NULL)
           AND state != 'withdrawn' ORDER BY number, id""",
        (class_id, archive),
    )
    return PROBLEMS.all(rows)


async def of_author(db: Reader, author_id: int, limit: int) -> list[StoredProblem]:
    """Newest first."""
    rows = await db.rows(
        "SELECT * FROM problems WHERE author_id = ? ORDER BY id DESC LIMIT ?", (author_id, limit)
    )
    return PROBLEMS.all(rows)


async def next_number(db: Reader, class_id: int) -> int:
    last = await db.value("SELECT max(number) FROM problems WHERE class_id = ?", (class_id,))
    return int(last or 0) + 1


async def add(
    tx: Transaction,
    class_id: int,
    task: evaluator.Problem,
    now: float,
    **columns: Unpack[ProblemColumns],
) -> StoredProblem:
    values = {"statement": task.statement, "answer": task.answer, "reference": task.reference}
    values["rubric"] = to_json(task.rubric).decode()
    added = await records.insert(
        tx, "problems", {"class_id": class_id, "created_at": now, **values, **columns}
    )
    [row] = await tx.rows("SELECT * FROM problems WHERE id = ?", (added,))
    return PROBLEMS.of(row)


async def update(tx: Transaction, problem_id: int, **columns: Unpack[ProblemColumns]) -> None:
    await records.update(tx, "problems", problem_id, columns)


async def revision(db: Reader, problem_id: int) -> int | None:
    found: int | None = await db.value("SELECT revision FROM problems WHERE id = ?", (problem_id,))
    return found


async def revise(tx: Transaction, problem_id: int, redo_from: int | None) -> int:
    """Outdate its evaluator, and return the new revision."""
    new: int = await tx.value(
        """UPDATE problems SET revision = revision + 1,
               redo_from = coalesce(min(redo_from, :from), redo_from, :from)
           WHERE id = :id RETURNING revision""",
        {"from": redo_from, "id": problem_id},
    )
    return new


async def extension(db: Reader, problem_id: int, person_id: int) -> float | None:
    deadline: float | None = await db.value(
        "SELECT deadline FROM extensions WHERE problem_id = ? AND person_id = ?",
        (problem_id, person_id),
    )
    return deadline


async def extensions(db: Reader, problem_id: int) -> dict[int, float]:
    """Personal deadlines, by person."""
    rows = await db.rows("SELECT * FROM extensions WHERE problem_id = ?", (problem_id,))
    return {row["person_id"]: row["deadline"] for row in rows}


async def extensions_of(db: Reader, person_id: int) -> dict[int, float]:
    """Personal deadlines, by problem."""
    rows = await db.rows("SELECT * FROM extensions WHERE person_id = ?", (person_id,))
    return {row["problem_id"]: row["deadline"] for row in rows}


async def extend(tx: Transaction, problem_id: int, person_id: int, deadline: float) -> None:
    await tx.execute(
        "INSERT OR REPLACE INTO extensions VALUES (?, ?, ?)", (problem_id, person_id, deadline)
    )


async def stored_evaluator(db: Reader, problem: StoredProblem) -> bytes | None:
    """Its JSON, unless it is behind. As bytes, since a damaged one may not even be text."""
    body: bytes | None = await db.value(
        "SELECT CAST(body AS BLOB) FROM evaluators WHERE problem_id = ? AND revision = ?",
        (problem.id, problem.revision),
    )
    return body


async def store_evaluator(tx: Transaction, problem: StoredProblem, version: str, body: str) -> None:
    """Skipped if the problem has moved on meanwhile: the body may hold erased texts."""
    await tx.execute(
        """INSERT OR REPLACE INTO evaluators
           SELECT id, revision, ?, ? FROM problems WHERE id = ? AND revision = ?""",
        (version, body, problem.id, problem.revision),
    )


async def end_extension(tx: Transaction, problem_id: int, person_id: int) -> None:
    await tx.execute(
        "DELETE FROM extensions WHERE problem_id = ? AND person_id = ?", (problem_id, person_id)
    )


async def sources(db: Reader, problem_id: int) -> list[int]:
    """The other problems whose labels it learns from."""
    rows = await db.rows("SELECT archived_id FROM inheritances WHERE problem_id = ?", (problem_id,))
    return [row["archived_id"] for row in rows]


async def unlink(tx: Transaction, source_id: int, heir_id: int) -> None:
    await tx.execute(
        "DELETE FROM inheritances WHERE archived_id = ? AND problem_id = ?", (source_id, heir_id)
    )


async def copy_tuning(tx: Transaction, original_id: int, copy_id: int) -> None:
    await tx.execute(
        """UPDATE problems SET (strictness, muted_phrases) =
               (SELECT strictness, muted_phrases FROM problems WHERE id = ?) WHERE id = ?""",
        (original_id, copy_id),
    )


async def turnout(db: Reader, problem_id: int) -> tuple[int, int, int]:
    """How many pupils sent a solution, how many solved it, and how many solutions wait."""
    [row] = await db.rows(
        """SELECT count(DISTINCT person_id), count(DISTINCT iif(mark = 'correct', person_id, NULL)),
               count(*) FILTER (WHERE mark = 'waiting')
           FROM submissions WHERE problem_id = ? AND mark NOT IN ('question', 'ignored')""",
        (problem_id,),
    )
    return row[0], row[1], row[2]


async def has_work(db: Reader, problem_id: int) -> bool:
    return bool(
        await db.value("SELECT 1 FROM submissions WHERE problem_id = ? LIMIT 1", (problem_id,))
    )


async def delete(tx: Transaction, problem_id: int) -> None:
    await tx.execute("DELETE FROM problems WHERE id = ?", (problem_id,))


async def withdraw(tx: Transaction, problem_id: int) -> None:
    """Take it back: nothing is in time for it any more, and nothing of it awaits a teacher."""
    await update(tx, problem_id, state=ProblemState.WITHDRAWN, closed_at=0)
    await tx.execute("DELETE FROM extensions WHERE problem_id = ?", (problem_id,))
    await tx.execute(
        """DELETE FROM queue
           WHERE submission_id IN (SELECT id FROM submissions WHERE problem_id = ?)""",
        (problem_id,),
    )
