"""How a submission's pictures were read."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.database import Reader, Transaction
from evaluator.photos.transcript import Transcript


class State(StrEnum):
    PENDING = "pending"
    OFFERED = "offered"
    """The pupil has been shown the text, and has not answered."""
    CONFIRMED = "confirmed"
    CORRECTED = "corrected"
    AS_IT_IS = "as-it-is"
    """The teacher gets the pictures: the pupil chose so, or reading failed."""
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Reading:
    state: State
    transcript: Transcript
    refusal: str | None
    drawn: str


async def get(db: Reader, submission_id: int) -> Reading | None:
    row = await db.row("SELECT * FROM readings WHERE submission_id = ?", (submission_id,))
    if row is None:
        return None
    stored = row["transcript"]
    transcript = Transcript.from_json(stored) if stored else Transcript("", ())
    return Reading(State(row["state"]), transcript, row["refusal"], row["drawn"])


async def put(
    tx: Transaction,
    submission_id: int,
    state: State,
    transcript: Transcript | None = None,
    refusal: str | None = None,
) -> None:
    await tx.execute(
        """INSERT OR REPLACE INTO readings (submission_id, state, transcript, refusal)
           VALUES (?, ?, ?, ?)""",
        (submission_id, state, transcript.to_json() if transcript else None, refusal),
    )


async def note_drawn(tx: Transaction, submission_id: int, drawn: str) -> None:
    await tx.execute(
        "UPDATE readings SET drawn = ? WHERE submission_id = ?", (drawn, submission_id)
    )
