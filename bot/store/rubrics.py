"""The stored ticks on a problem's rubric, which must follow when its items change."""

import json
from dataclasses import dataclass

from pydantic import Json

from bot.store.engine import records
from bot.store.engine.database import Reader, Transaction
from bot.store.solutions.credit import Ticks
from bot.store.solutions.submissions import Mark


@dataclass(frozen=True, slots=True)
class TickedRow:
    """A label or a card."""

    id: int
    ticks: Json[Ticks]


_TICKED = records.Records(TickedRow)
_OF_PROBLEM = "submission_id IN (SELECT id FROM submissions WHERE problem_id = ?)"


def to_json(ticks: Ticks | None) -> str | None:
    return None if ticks is None else json.dumps(ticks)


async def ticked_labels(db: Reader, problem_id: int) -> list[TickedRow]:
    """Return the earlier ones too, since an undo may bring one back."""
    query = f"SELECT id, ticks FROM labels WHERE ticks IS NOT NULL AND {_OF_PROBLEM}"  # noqa: S608
    return _TICKED.all(await db.rows(query, (problem_id,)))


async def ticked_cards(db: Reader, problem_id: int) -> list[TickedRow]:
    query = f"SELECT id, ticks FROM cards WHERE ticks IS NOT NULL AND {_OF_PROBLEM}"  # noqa: S608
    return _TICKED.all(await db.rows(query, (problem_id,)))


async def rewrite_label(
    tx: Transaction, label_id: int, mark: Mark, share: float | None, ticks: Ticks | None
) -> None:
    """Change what a label gives, and with it the mark of a submission on which it stands."""
    values = {"mark": mark, "share": share, "ticks": to_json(ticks)}
    await records.update(tx, "labels", label_id, values)
    await tx.execute(
        """UPDATE submissions SET mark = :mark
           WHERE id = (SELECT submission_id FROM labels WHERE id = :label)
               AND marked_by = 'teacher' AND :label = (
                   SELECT max(id) FROM labels
                   WHERE submission_id = submissions.id AND undone_at IS NULL)""",
        {"mark": mark, "label": label_id},
    )


async def rewrite_card(tx: Transaction, card_id: int, ticks: Ticks) -> None:
    await records.update(tx, "cards", card_id, {"ticks": to_json(ticks)})


async def forget_guesses(tx: Transaction, problem_id: int) -> None:
    """Take the items out of the problem's verdicts, which judged another rubric."""
    await tx.execute(
        f"""UPDATE verdicts SET details = json_remove(details, '$.items', '$.points')
            WHERE {_OF_PROBLEM}""",  # noqa: S608
        (problem_id,),
    )
