"""A list too long for one keyboard."""

from collections.abc import Sequence
from typing import TypeVar

from bot.chat.markup import button
from bot.delivery.outgoing import Button

Item = TypeVar("Item")


def page_of(
    items: Sequence[Item], page: int, size: int, action: str, owner_id: int, *rest: str
) -> tuple[Sequence[Item], list[Button]]:
    """One page, and the arrows to its neighbours, which send `owner_id`, the page and `rest`."""
    last = max(len(items) - 1, 0) // size
    page = min(max(page, 0), last)
    turns = {"◀️": page - 1, "▶️": page + 1}
    arrows = [
        button(sign, action, owner_id, to, *rest) for sign, to in turns.items() if 0 <= to <= last
    ]
    return items[page * size : (page + 1) * size], arrows
