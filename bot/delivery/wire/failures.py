"""python-telegram-bot's errors, sorted by what to do about them."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta

import aiohttp
from telegram import error as ptb

from bot.clock import Clock
from bot.delivery.pace import longer_backoff
from bot.delivery.turn import Refused, Unreachable

log = logging.getLogger(__name__)

_UNANSWERED = (aiohttp.ClientError, TimeoutError)
_PROXY_FAILED = (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError)
_NEVER_LEFT = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)


class Throttled(Unreachable):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"asked to wait {seconds:.0f} s")
        self.seconds = seconds


class PerhapsDelivered(Unreachable):
    """The request left and no answer came. Telegram has no idempotency key to settle it."""


class TokenRejected(Unreachable):
    pass


class SecondInstance(Unreachable):
    """Something else is fetching this bot's updates."""


class Moved(Refused):
    def __init__(self, new_chat_id: int) -> None:
        super().__init__("the group became a supergroup")
        self.new_chat_id = new_chat_id


def says(refusal: Refused, *phrases: str) -> bool:
    """Whether the refusal has one of the phrases.

    Telegram tells its refusals apart by their wording alone.
    """
    return any(phrase in str(refusal).lower() for phrase in phrases)


@contextlib.contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except ptb.RetryAfter as error:
        wait = error.retry_after
        raise Throttled(wait.total_seconds() if isinstance(wait, timedelta) else wait) from None
    except ptb.ChatMigrated as error:
        raise Moved(error.new_chat_id) from None
    except ptb.InvalidToken:
        raise TokenRejected("the token was rejected") from None
    except ptb.Conflict as error:
        raise SecondInstance(error.message) from None
    except (ptb.BadRequest, ptb.Forbidden) as error:
        raise Refused(error.message) from None
    except ptb.TelegramError as error:
        cause = error.__cause__
        if isinstance(cause, _PROXY_FAILED):
            raise Unreachable("the proxy in HTTPS_PROXY or the system's settings failed") from None
        if isinstance(cause, _UNANSWERED) and not isinstance(cause, _NEVER_LEFT):
            raise PerhapsDelivered(type(cause).__name__) from None
        raise Unreachable(type(cause).__name__ if cause else error.message) from None


def pause_after(error: Exception, previous: float) -> float:
    """How long to wait: as long as Telegram asked for, or else longer each time."""
    return error.seconds if isinstance(error, Throttled) else longer_backoff(previous)


async def until_answered(call: Callable[[], Awaitable[None]], clock: Clock) -> None:
    """Repeat the call until Telegram answers.

    After a power cut, the network often comes back later than the machine.
    """
    pause = 0.0
    while True:
        try:
            return await call()
        except TokenRejected:
            raise
        except Unreachable as error:
            if not pause:
                log.warning("Telegram does not answer (%s); waiting for the network.", error)
            pause = pause_after(error, pause)
        await clock.wait(asyncio.Event(), pause)
