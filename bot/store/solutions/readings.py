"""How a submission's pictures were read, and what has been drawn on them."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import TypeAdapter

from bot.store.engine.database import Reader, Transaction
from evaluator.model import Span
from evaluator.photos.transcript import Transcript


class ReadingState(StrEnum):
    PENDING = "pending"
    OFFERED = "offered"
    """The pupil has been shown the text, and has not answered."""
    CORRECTING = "correcting"
    """The pupil has been asked to type it."""
    CONFIRMED = "confirmed"
    CORRECTED = "corrected"
    AS_IT_IS = "as-it-is"
    """The pupil has left the pictures to the teacher."""
    UNREAD = "unread"
    """So has the bot, through no fault of theirs."""
    REFUSED = "refused"
    REPLACED = "replaced"
    """Another submission of the pupil's stands in its place."""


@dataclass(frozen=True, slots=True)
class Drawing:
    """Spans of the submission's text, marked on these pages and sent to that chat."""

    chat_id: int
    correct: bool
    spans: tuple[Span, ...]
    pages: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PictureReading:
    state: ReadingState
    transcript: Transcript
    """As the bot read it, whatever the pupil made of it."""
    refusal: str | None = None
    drawing: Drawing | None = None


NOTHING = Transcript("", ())
UNREAD = PictureReading(ReadingState.UNREAD, NOTHING)
REPLACED = PictureReading(ReadingState.REPLACED, NOTHING)
_DRAWING = TypeAdapter(Drawing)


async def get(db: Reader, submission_id: int) -> PictureReading | None:
    row = await db.row("SELECT * FROM readings WHERE submission_id = ?", (submission_id,))
    if row is None:
        return None
    transcript = Transcript.from_json(row["transcript"]) if row["transcript"] else NOTHING
    drawing = _DRAWING.validate_json(row["drawing"]) if row["drawing"] else None
    return PictureReading(ReadingState(row["state"]), transcript, row["refusal"], drawing)


async def awaiting_answer(db: Reader, person_id: int) -> int | None:
    """Find the last submission whose reading this pupil was asked to confirm or to type out."""
    found: int | None = await db.value(
        """SELECT max(id) FROM submissions JOIN readings ON submission_id = id
           WHERE person_id = ? AND state IN (?, ?) AND mark = 'waiting'""",
        (person_id, ReadingState.OFFERED, ReadingState.CORRECTING),
    )
    return found


async def put(tx: Transaction, submission_id: int, reading: PictureReading) -> None:
    transcript = reading.transcript.to_json() if reading.transcript.text else None
    await tx.execute(
        "INSERT OR REPLACE INTO readings VALUES (?, ?, ?, ?, NULL)",
        (submission_id, reading.state, transcript, reading.refusal),
    )


async def move(tx: Transaction, submission_id: int, state: ReadingState) -> None:
    await tx.execute(
        "UPDATE readings SET state = ? WHERE submission_id = ?", (state, submission_id)
    )


async def note_drawing(tx: Transaction, submission_id: int, drawing: Drawing | None) -> None:
    stored = _DRAWING.dump_json(drawing).decode() if drawing else None
    await tx.execute(
        "UPDATE readings SET drawing = ? WHERE submission_id = ?", (stored, submission_id)
    )
