"""Flood control. Telegram's true limits are unpublished; these are the figures its FAQ gives."""

import math
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox.errors import too_many_requests
from bot.sandbox.model import SandboxChat


@dataclass(frozen=True)
class _Window:
    messages: int
    seconds: float


_PER_CHAT = _Window(5, 5)
_PER_GROUP = _Window(20, 60)
_OVERALL = _Window(30, 1)


class Flood:
    def __init__(self, now: Callable[[], float]) -> None:
        self.enabled = False
        self._now = now
        self._sent: defaultdict[tuple[_Window, int], deque[float]] = defaultdict(deque)

    def spend(self, chat: SandboxChat) -> None:
        """Count one send or edit, or refuse it with 429. A refused call costs nothing."""
        if not self.enabled:
            return
        now = self._now()
        keys = [(_PER_CHAT, chat.id), (_OVERALL, 0)]
        if not chat.is_private:
            keys.append((_PER_GROUP, chat.id))
        wait = max(self._wait(key, now) for key in keys)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for key in keys:
            self._sent[key].append(now)

    def _wait(self, key: tuple[_Window, int], now: float) -> float:
        window, sent = key[0], self._sent[key]
        while sent and sent[0] <= now - window.seconds:
            sent.popleft()
        return sent[0] + window.seconds - now if len(sent) >= window.messages else 0
