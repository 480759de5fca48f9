"""Several verdicts in one message, for when a group's flood limit would delay them."""

from collections.abc import Collection, Sequence

from bot.delivery.ledger import Owed
from bot.delivery.outgoing import BUTTON_LIMIT, Brief, Message, Show

_MOST_BRIEFS = 20
# Markup is counted too, which leaves the briefs room to grow when they are edited.
_MOST_CHARACTERS = 3500


def can_share(owed: Sequence[Owed]) -> list[Owed]:
    """The first row, if it is a new verdict, with those that fit in one message with it."""
    if not _is_new_verdict(owed[0]):
        return []
    chosen: list[Owed] = []
    characters = buttons = 0
    for row in owed:
        if row.brief and _is_new_verdict(row) and _place(row) == _place(owed[0]):
            characters += len(row.brief.html)
            buttons += len(row.brief.buttons)
            if characters > _MOST_CHARACTERS or buttons > BUTTON_LIMIT * 0.8:
                break
            chosen.append(row)
    return chosen[:_MOST_BRIEFS]


def shared_message(briefs: Collection[Brief], first: Owed) -> Message:
    """One message for the briefs, in the topic or comment thread of the `first` of them."""
    topic_id, thread_id = _place(first)
    return Message(
        "\n\n".join(brief.html for brief in briefs),
        tuple(brief.buttons for brief in briefs),
        topic_id=topic_id,
        thread_id=thread_id,
    )


def _place(row: Owed) -> tuple[int | None, int | None]:
    """The forum topic and the comment thread that the row's message belongs in."""
    if not isinstance(row.action, Show):
        return None, None
    return row.action.message.topic_id, row.action.message.thread_id


def _is_new_verdict(row: Owed) -> bool:
    is_new = row.message_id is None and isinstance(row.action, Show) and not row.action.edit_only
    return is_new and bool(row.key and row.brief)
