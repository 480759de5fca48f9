"""What pupils sent, the messages it came in, and the evaluator's verdicts on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, TypedDict, Unpack

from pydantic import Json, TypeAdapter

from bot.events import Attachment
from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions import credit
from evaluator import Verdict


class Mark(StrEnum):
    CORRECT = "correct"
    INCORRECT = "incorrect"
    WAITING = "waiting"
    BARE = "bare"
    """An answer alone, where working is required."""
    UNFINISHED = "unfinished"
    CAPPED = "capped"
    """Sent after the hour's last attempt, and not graded."""
    LATE = "late"
    QUESTION = "question"
    IGNORED = "ignored"
    """Not a solution."""


DECIDED = frozenset({Mark.CORRECT, Mark.INCORRECT})
UNDECIDED = frozenset({Mark.WAITING, Mark.BARE, Mark.UNFINISHED})
SOLUTIONS = DECIDED | UNDECIDED


class MarkedBy(StrEnum):
    BOT = "bot"
    TWIN = "twin"
    """It repeats a solution that a teacher labelled."""
    TEACHER = "teacher"


class Reason(IntEnum):
    """Why a submission awaits a teacher, most urgent first. The numbers are stored."""

    APPEAL = 10
    UNSURE = 20
    QUESTION = 30
    DOUBT = 40
    NEW_ITEM = 43
    PART_CREDIT = 46
    SAME_MISTAKE = 50
    SPOT_CHECK = 60
    INCOMPLETE = 70
    ARCHIVE = 80


@dataclass(frozen=True, slots=True)
class Submission:
    id: int
    problem_id: int
    person_id: int | None
    name: str
    """The pupil's, or an archive row's pseudonym."""
    language: str | None
    reachable: bool
    text: str
    fingerprint: str
    files: Json[tuple[Attachment, ...]]
    album_id: str | None
    readable: bool
    attempt: bool
    edition: int
    chat_id: int | None
    message_id: int | None
    topic_id: int | None
    sent_at: float
    mark: Mark
    marked_by: MarkedBy
    private: bool
    held: bool
    verdict: Json[Verdict] | None
    verdict_revision: int | None
    label_id: int | None
    reason: Reason | None
    concluded: bool
    """It marks an answer, or the pupil has said that it is done."""
    meant: bool
    """It is known to be meant as a solution. Only what an older release stored may not be."""
    thread_id: int | None
    share: float | None = None
    ticks: Json[credit.Ticks] | None = None


@dataclass(frozen=True, slots=True)
class SentPiece:
    """One of the messages that a submission came in."""

    chat_id: int
    message_id: int
    text: str
    sent_at: float


class SubmissionColumns(TypedDict, total=False):
    """What `add` and `update` may set."""

    problem_id: int
    person_id: int | None
    pseudonym: str | None
    text: str
    fingerprint: str
    files: tuple[Attachment, ...]
    album_id: str | None
    readable: bool
    attempt: bool
    edition: int
    chat_id: int | None
    message_id: int | None
    topic_id: int | None
    sent_at: float
    mark: Mark
    marked_by: MarkedBy
    private: bool
    held: bool
    concluded: bool
    thread_id: int | None


_SUBMISSIONS = records.Records(Submission)
_PIECES = records.Records(SentPiece)
_FILES = TypeAdapter(tuple[Attachment, ...])
_VERDICT = TypeAdapter(Verdict)
_SELECT = f"""
    SELECT s.*, coalesce(people.name, s.pseudonym, '') AS name, people.language,
        coalesce(people.reachable, 0) AS reachable, queue.reason,
        verdicts.details AS verdict, verdicts.revision AS verdict_revision, {credit.COLUMNS},
        (SELECT max(id) FROM labels WHERE submission_id = s.id AND undone_at IS NULL) AS label_id
    FROM submissions AS s
    LEFT JOIN people ON people.id = s.person_id
    LEFT JOIN queue ON queue.submission_id = s.id
    LEFT JOIN verdicts ON verdicts.id = (SELECT max(id) FROM verdicts WHERE submission_id = s.id)
    {credit.JOIN}
"""  # noqa: S608


async def where(db: Reader, condition: str, *parameters: Any) -> list[Submission]:
    """Select submissions. `condition` is SQL from the code, over `submissions AS s` and `queue`."""
    return _SUBMISSIONS.all(await db.rows(f"{_SELECT} WHERE {condition}", parameters))


async def get(db: Reader, submission_id: int) -> Submission | None:
    return next(iter(await where(db, "s.id = ?", submission_id)), None)


async def of_problem(db: Reader, problem_id: int) -> list[Submission]:
    return await where(db, "s.problem_id = ? ORDER BY s.id", problem_id)


async def of_pupil(db: Reader, problem_id: int, person_id: int | None) -> list[Submission]:
    condition = "s.problem_id = ? AND s.person_id = ? ORDER BY s.id"
    return await where(db, condition, problem_id, person_id)


async def attempt_times(db: Reader, problem_id: int, person_id: int | None) -> list[float]:
    """List when the pupil used an attempt: with a solution, or with a guess added to one."""
    query = """
        SELECT sent_at, mark FROM submissions WHERE problem_id = ?1 AND person_id = ?2 AND attempt
        UNION ALL
        SELECT m.sent_at, mark FROM submissions JOIN submission_messages AS m ON submission_id = id
        WHERE problem_id = ?1 AND person_id = ?2 AND m.attempt"""
    rows = await db.rows(query, (problem_id, person_id))
    return [row["sent_at"] for row in rows if row["mark"] in SOLUTIONS]


async def of_person(db: Reader, person_id: int, since: float = 0) -> list[Submission]:
    return await where(db, "s.person_id = ? AND s.sent_at > ? ORDER BY s.id", person_id, since)


async def of_message(db: Reader, chat_id: int, message_id: int) -> list[Submission]:
    """List a message's submissions, oldest first. An edit or a second problem adds one."""
    condition = """s.id IN (SELECT submission_id FROM submission_messages
                            WHERE chat_id = ? AND message_id = ?) ORDER BY s.id"""
    return await where(db, condition, chat_id, message_id)


async def add(tx: Transaction, **columns: Unpack[SubmissionColumns]) -> int:
    return await records.insert(tx, "submissions", _stored(columns))


async def update(tx: Transaction, submission_id: int, **columns: Unpack[SubmissionColumns]) -> None:
    await records.update(tx, "submissions", submission_id, _stored(columns))


async def make_private(tx: Transaction, class_id: int) -> None:
    """Make a class's solutions private, but for those whose author has no private chat."""
    await tx.execute(
        """UPDATE submissions SET private = 1 WHERE person_id > 0 AND mark != 'question'
           AND problem_id IN (SELECT id FROM problems WHERE class_id = ?)""",
        (class_id,),
    )


async def remove(tx: Transaction, submission_id: int) -> None:
    await tx.execute("DELETE FROM submissions WHERE id = ?", (submission_id,))


def _stored(columns: SubmissionColumns) -> Mapping[str, object]:
    if "files" not in columns:
        return columns
    return {**columns, "files": _FILES.dump_json(columns["files"]).decode()}


async def note_drawn(tx: Transaction, submission_id: int, digest: str) -> bool:
    """Store the digest of what the chats now show. Returns whether it differs from the last."""
    query = "UPDATE submissions SET drawn = ?1 WHERE id = ?2 AND drawn IS NOT ?1 RETURNING id"
    return await tx.value(query, (digest, submission_id)) is not None


async def messages_under(db: Reader, key: str) -> list[tuple[int, str]]:
    """Find the chat and key of each message, shown or still owed, under `key` or `key:more`."""
    rows = await db.rows(
        """SELECT chat_id, key FROM shown WHERE key = ?1 OR (key > ?1 || ':' AND key < ?1 || ';')
           UNION
           SELECT chat_id, key FROM outbox WHERE key = ?1 OR (key > ?1 || ':' AND key < ?1 || ';')
        """,
        (key,),
    )
    return [(row["chat_id"], row["key"]) for row in rows]


async def rename_message(tx: Transaction, chat_id: int, key: str, new_key: str) -> None:
    """Free `key` for a new message, by giving the one that stands under it another."""
    query = "UPDATE OR REPLACE shown SET key = ? WHERE key = ? AND chat_id = ?"
    await tx.execute(query, (new_key, key, chat_id))


async def add_pieces(
    tx: Transaction, submission_id: int, pieces: Iterable[SentPiece], *, attempt: bool = False
) -> None:
    await tx.execute_many(
        "INSERT OR REPLACE INTO submission_messages VALUES (?, ?, ?, ?, ?, ?)",
        [(submission_id, p.chat_id, p.message_id, p.text, p.sent_at, attempt) for p in pieces],
    )


async def pieces(db: Reader, submission_id: int) -> list[SentPiece]:
    rows = await db.rows(
        "SELECT * FROM submission_messages WHERE submission_id = ? ORDER BY message_id",
        (submission_id,),
    )
    return _PIECES.all(rows)


async def add_verdict(
    tx: Transaction, submission_id: int, verdict: Verdict, version: str, revision: int, now: float
) -> None:
    values = {
        "submission_id": submission_id,
        "evaluator_version": version,
        "revision": revision,
        "score": verdict.score,
        "p_correct": verdict.p_correct,
        "sure": verdict.sure,
        "details": _VERDICT.dump_json(verdict, exclude_defaults=True).decode(),
        "given_at": now,
    }
    await records.insert(tx, "verdicts", values)
