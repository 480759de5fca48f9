"""What a person must confirm by button. It is theirs alone, and can be confirmed once."""

import json
from typing import Any

from bot.chat.feature import Arguments
from bot.chat.markup import button
from bot.chat.scene import Visit
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import Button
from bot.store import people
from bot.store.engine.database import Transaction

_DRAFT = "confirmation"


async def save(
    visit: Visit,
    tx: Transaction,
    action: str,
    details: Any,
    lifetime: float = people.DRAFT_LIFETIME,
) -> int:
    """Store a draft, and return its id for the button. `details` must be JSON."""
    body = json.dumps([action, visit.now + lifetime, details])
    return await people.save_draft(tx, visit.person.id, _DRAFT, body, visit.now)


async def load(visit: Visit, action: str, draft_id: int) -> Any:
    """Load a draft's details. Drop it in the transaction that acts on them."""
    body = await people.draft(visit.db, draft_id, visit.person.id, _DRAFT)
    saved_for, expires_at, details = json.loads(body) if body else (None, 0, None)
    if saved_for != action or visit.now > expires_at:
        raise Refusal("stale-button")
    return details


def cancel_button(visit: Visit, draft_id: int) -> Button:
    return button(visit.words.plain("button-cancel"), "unconfirm", draft_id)


async def cancel(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    if await people.draft(visit.db, draft_id, visit.person.id, _DRAFT) is None:
        raise Refusal("stale-button")
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        await visit.respond(tx, visit.words("cancelled"))
