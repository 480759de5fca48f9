"""Failures that can be scheduled for the bot's next calls."""

import asyncio
import math
from dataclasses import dataclass, field
from typing import Literal

from bot.sandbox.errors import ApiError, too_many_requests
from bot.sandbox.model import Json


@dataclass(eq=False)
class InjectedFault:
    """What befalls the next `times` calls of a method, to one chat or to any.

    flood: 429 with `retry_after`. error: the HTTP `status`. timeout: no answer until the caller
    gives up. cut: the connection breaks. slow: the call waits until `release()`, then proceeds.
    With `delivered`, the call takes effect first, and the caller never learns of it.
    """

    kind: Literal["flood", "error", "timeout", "cut", "slow"]
    method: str = "sendMessage"
    chat_id: int | None = None
    times: float = 1
    delivered: bool = False
    retry_after: int = 3
    status: int = 502
    hits: int = field(default=0, init=False)
    _released: asyncio.Event = field(default_factory=asyncio.Event, init=False, repr=False)

    def release(self) -> None:
        """End the fault, and let the calls that it holds go on."""
        self.times = -math.inf
        self._released.set()

    def applies(self, method: str, params: Json) -> bool:
        return (
            self.hits < self.times
            and self.method.lower() in ("*", method.lower())
            and self.chat_id in (None, params.get("chat_id"))
        )

    async def strike(self) -> None:
        match self.kind:
            case "flood":
                raise too_many_requests(self.retry_after)
            case "error":
                raise ApiError(self.status, "Bad Gateway")
            case "slow":
                await self._released.wait()
            case "timeout":
                await self._released.wait()
                raise ConnectionResetError
            case "cut":
                raise ConnectionResetError
