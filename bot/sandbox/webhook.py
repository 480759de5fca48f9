"""Pushing updates to the bot's webhook, until it answers each with 2xx."""

import asyncio
import contextlib
import re
from urllib.parse import urlsplit

import aiohttp

from bot.sandbox.errors import bad_request
from bot.sandbox.model import Json
from bot.sandbox.updates import Updates

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"  # noqa: S105
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")
_RETRY_SECONDS = 0.05


class Webhook:
    """Delivers updates to the bot's webhook.

    Calls loopback addresses only, and so takes plain HTTP where Telegram demands HTTPS.
    """

    def __init__(self, updates: Updates) -> None:
        self.url = ""
        self.last_error = ""
        self.proxies: dict[str, str] = {}  # public address -> the loopback one behind it
        self._updates = updates
        self._pusher: asyncio.Task[None] | None = None

    async def open(self, url: str, secret: str | None) -> None:
        target = self.proxies.get(url, url)
        if urlsplit(target).hostname not in ("127.0.0.1", "::1", "localhost"):
            raise bad_request("bad webhook: the sandbox calls loopback addresses only")
        if secret is not None and not _SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")
        await self.close()
        self._updates.interrupt("setWebhook request")
        self.url = url
        self._pusher = asyncio.create_task(self._push_all(target, secret))

    async def close(self) -> None:
        self.url = ""
        if pusher := self._pusher:
            self._pusher = None
            pusher.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await pusher

    async def _push_all(self, target: str, secret: str | None) -> None:
        headers = {SECRET_HEADER: secret} if secret else {}
        async with aiohttp.ClientSession(headers=headers) as session:
            while True:
                await self._updates.wait()
                for update in self._updates.pending():
                    if not await self._push(session, target, update):
                        await asyncio.sleep(_RETRY_SECONDS)
                        break
                    self._updates.confirm_below(update["update_id"] + 1)

    async def _push(self, session: aiohttp.ClientSession, target: str, update: Json) -> bool:
        try:
            async with session.post(target, json=update, allow_redirects=False) as response:
                if 200 <= response.status < 300:
                    return True
                self.last_error = f"Wrong response from the webhook: {response.status}"
        except (aiohttp.ClientError, TimeoutError):
            self.last_error = "Connection refused"
        return False
