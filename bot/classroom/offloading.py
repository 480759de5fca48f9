"""Reading a pupil's text without holding up the event loop for long."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

Result = TypeVar("Result")
Rest = TypeVarTuple("Rest")

# Characters. Such a text takes about a millisecond, and the worst of them a few dozen.
LONGEST_READ_ON_THE_LOOP = 200


async def read_aside(read: Callable[[str, *Rest], Result], text: str, *rest: *Rest) -> Result:
    """Run a reader in a thread, unless the text is too short to be worth the trip."""
    if len(text) <= LONGEST_READ_ON_THE_LOOP:
        return read(text, *rest)
    return await asyncio.to_thread(read, text, *rest)
