"""Logging that holds no token and no pupil's text."""

import logging
import re
import sqlite3
import traceback
from collections.abc import Iterable
from typing import Any

from bot.config import Config
from bot.delivery.turn import Refused, Unreachable

# These log request addresses, which hold the token, or whole updates.
_TALKATIVE = ("aiohttp", "aiosqlite", "httpcore", "httpx", "telegram")
# Any other exception's message may quote what a pupil wrote.
_SAFE_TO_QUOTE = (sqlite3.Error, Refused, Unreachable, ImportError)


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the full text there
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "<hidden>")
        return line

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        if record.name == "asyncio":
            # It goes on to print tasks and callbacks, with their arguments and exceptions.
            record.message = re.split(r"[\n(<]", record.message, maxsplit=1)[0]
        return super().formatMessage(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        lines: list[str] = []
        error = ei[1]
        while error is not None:
            message = f": {error}" if isinstance(error, _SAFE_TO_QUOTE) else ""
            lines += [
                *traceback.format_tb(error.__traceback__),
                f"{type(error).__name__}{message}\n",
            ]
            error = error.__cause__
        return "".join(lines).rstrip()


def configure_logging(config: Config) -> None:
    token = config.telegram.token
    secrets = [
        token,
        token.replace(":", "%3A"),
        config.telegram.webhook.secret if config.telegram.webhook else None,
        config.outside_model.api_key if config.outside_model else None,
    ]
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)
