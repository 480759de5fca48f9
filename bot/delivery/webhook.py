"""The webhook: it answers 200 only once the update is on disk, so Telegram retries the rest."""

import asyncio
import hmac
import logging
import secrets
from functools import partial

from aiohttp import web

from bot.config import WebhookConfig
from bot.delivery import inbox
from bot.delivery.alarm import Alarm
from bot.delivery.turn import Refused, Services
from bot.delivery.wire.connection import Connection
from bot.delivery.wire.failures import until_answered
from bot.store.engine.database import CannotWrite
from evaluator.errors import InputError

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"  # noqa: S105
RENEW_SECONDS = 600


async def listen(
    config: WebhookConfig, services: Services, connection: Connection, alarm: Alarm
) -> None:
    secret = config.secret or secrets.token_urlsafe(32)

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, secret.encode()):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except ValueError:
            raise web.HTTPBadRequest from None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest
        try:
            await inbox.receive(services.db, [update], services.clock.now())
        except CannotWrite as error:
            alarm.note(error)
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    app = web.Application()
    # Proxies strip and re-encode paths, and it is the secret that proves a call.
    app.router.add_post("/{path:.*}", receive)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, config.listen, config.port).start()
        register = partial(connection.set_webhook, config.url, secret)
        await until_answered(register, services.clock)
        log.info("Waiting for Telegram's calls on %s:%s.", config.listen, config.port)
        while True:
            # A copy that polls even once removes the webhook, and a revoked token ends the
            # calls. Telegram announces neither.
            await services.clock.wait(asyncio.Event(), RENEW_SECONDS)
            try:
                await until_answered(register, services.clock)
            except Refused as refusal:
                log.warning("Telegram refused to renew the webhook (%s); trying again.", refusal)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {config.listen}:{config.port} ({error.strerror}); "
            "change telegram.webhook.listen or telegram.webhook.port."
        ) from None
    except Refused as refusal:
        raise InputError(
            f"Telegram refused the webhook ({refusal}); telegram.webhook.url must be a public "
            "https address on port 443, 80, 88 or 8443."
        ) from None
    finally:
        await runner.cleanup()
