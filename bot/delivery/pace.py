"""Staying under Telegram's flood limits, which sends and edits share."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from bot.clock import Clock
from bot.telegram_ids import is_group

# Each limit is a count within a span of seconds. The spans carry a margin for network jitter.
CHAT_COUNT, CHAT_SPAN = 5, 5.2
GROUP_COUNT, GROUP_SPAN = 20, 60.5
OVERALL_COUNT, OVERALL_SPAN = 30, 1.15

_LONGEST_BACKOFF = 30.0
_SWEEP_EVERY = 1000


@dataclass(slots=True)
class _Chat:
    sent: deque[float] = field(default_factory=lambda: deque(maxlen=GROUP_COUNT))
    held_until: float = float("-inf")
    throttled_until: float = float("-inf")
    backoff: float = 0

    def sent_since(self, moment: float) -> list[float]:
        return [at for at in self.sent if at > moment]


class Pace:
    def __init__(self, clock: Clock, *, limited: bool) -> None:
        self._clock = clock
        self._limited = limited
        self._chats: dict[int, _Chat] = {}
        self._overall: deque[float] = deque(maxlen=OVERALL_COUNT)
        self._spent = 0

    def held_for(self, chat_id: int) -> float:
        """Seconds until the chat may be called at all, after a 429 or a failure."""
        chat = self._chats.get(chat_id)
        return max(0, chat.held_until - self._clock.monotonic()) if chat else 0

    def delay(self, chat_id: int) -> float:
        """Seconds until the chat may be sent another message."""
        if not self._limited or chat_id not in self._chats:
            return 0
        now, chat = self._clock.monotonic(), self._chats[chat_id]
        ready = chat.sent[-CHAT_COUNT] + CHAT_SPAN if len(chat.sent) >= CHAT_COUNT else now
        minute = chat.sent_since(now - GROUP_SPAN)
        if is_group(chat_id) and len(minute) >= GROUP_COUNT // 2:
            # Spread what is left over the rest of the minute; spending it all now
            # would leave the next pupil waiting for most of one.
            renewal, left = minute[0] + GROUP_SPAN, GROUP_COUNT - len(minute)
            ready = max(ready, minute[-1] + (renewal - minute[-1]) / (left + 1))
        return max(0, ready - now)

    def would_delay(self, chat_id: int, count: int) -> bool:
        """Whether sending `count` messages one by one would make the last of them wait."""
        now, chat = self._clock.monotonic(), self._chats.get(chat_id, _Chat())
        if not self._limited:
            return now - chat.throttled_until < CHAT_SPAN
        return (
            len(chat.sent_since(now - CHAT_SPAN)) + count > CHAT_COUNT
            or len(chat.sent_since(now - GROUP_SPAN)) + count > GROUP_COUNT // 2
        )

    async def take_overall_turn(self) -> None:
        if not self._limited:
            return
        turn = now = self._clock.monotonic()
        if len(self._overall) == OVERALL_COUNT:
            turn = max(now, self._overall[0] + OVERALL_SPAN)
        self._overall.append(turn)
        if turn > now:
            await self._clock.wait(asyncio.Event(), turn - now)

    def spend(self, chat_id: int) -> None:
        now = self._clock.monotonic()
        self._chats.setdefault(chat_id, _Chat()).sent.append(now)
        self._spent += 1
        if self._spent % _SWEEP_EVERY == 0:
            self._chats = {
                id_: chat
                for id_, chat in self._chats.items()
                if chat.held_until > now or chat.sent_since(now - GROUP_SPAN)
            }

    def throttle(self, chat_id: int, seconds: float) -> None:
        chat = self._chats.setdefault(chat_id, _Chat())
        chat.held_until = chat.throttled_until = self._clock.monotonic() + seconds

    def back_off(self, chat_id: int) -> None:
        chat = self._chats.setdefault(chat_id, _Chat())
        chat.backoff = longer_backoff(chat.backoff)
        chat.held_until = self._clock.monotonic() + chat.backoff

    def recover(self, chat_id: int) -> None:
        if chat_id in self._chats:
            self._chats[chat_id].backoff = 0


def longer_backoff(previous: float) -> float:
    return min(max(0.25, 2 * previous), _LONGEST_BACKOFF)
