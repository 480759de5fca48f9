"""The one place where the bot is put together, for `run`, the demo and the tests alike."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass

from bot.chat.router import Router
from bot.classroom.records import uploads
from bot.clock import Clock
from bot.config import TOKEN_VARIABLE, Config
from bot.delivery import ledger
from bot.delivery.alarm import Alarm
from bot.delivery.courier import Courier
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.polling import poll
from bot.delivery.turn import Handler, Services
from bot.delivery.webhook import listen
from bot.delivery.wire.connection import connect
from bot.delivery.wire.failures import TokenRejected, until_answered
from bot.store.engine.backup import clear_unfinished
from bot.store.engine.database import open_database
from bot.store.engine.lock import sole_use
from evaluator.errors import InputError

log = logging.getLogger(__name__)

_SECONDS_A_THREADS_TURN = 0.0003
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
WRONG_TOKEN = (
    "Telegram rejected the bot token; copy it again from @BotFather "
    f"into telegram.token or {TOKEN_VARIABLE}."
)


@dataclass(frozen=True)
class App:
    services: Services
    _dispatcher: Dispatcher
    _courier: Courier
    _alarm: Alarm
    _loops: list[asyncio.Task[None]]

    async def is_idle(self) -> bool:
        """Whether nothing is due, owed or under way."""
        if self._is_busy():
            return False
        await self._dispatcher.start_due_lanes()
        return not (self._is_busy() or await ledger.owed_chats(self.services.db) or self._is_busy())

    async def wait_for_failure(self) -> None:
        """Wait until the intake ends, and raise what ended it, such as a revoked token."""
        ended, _ = await asyncio.wait(self._loops, return_when=asyncio.FIRST_COMPLETED)
        with _explaining_the_token():
            ended.pop().result()

    def _is_busy(self) -> bool:
        return self._dispatcher.lanes.busy or self._courier.lanes.busy or self._alarm.busy


@contextlib.asynccontextmanager
async def running(
    config: Config,
    clock: Clock | None = None,
    build_handler: Callable[[Services], Handler] = Router,
) -> AsyncIterator[App]:
    """Runs the bot until the block ends. What is unfinished by then stays on disk."""
    clock = clock or Clock()
    async with contextlib.AsyncExitStack() as stack:
        stack.enter_context(sole_use(config.database))
        clear_unfinished(config.database)
        uploads.clear_leftovers()
        stack.push_async_callback(uploads.close)
        db = await stack.enter_async_context(open_database(config.database, holds_lock=True))
        connection = await stack.enter_async_context(connect(config.telegram))
        with _explaining_the_token():
            await until_answered(connection.sign_in, clock)

        services = Services(config, db, clock, connection)
        handler = build_handler(services)
        stack.push_async_callback(handler.close)
        alarm = Alarm(connection, clock, handler.alerts)
        stack.push_async_callback(alarm.close)
        courier = Courier(services, connection, alarm)
        stack.push_async_callback(courier.lanes.stop)
        dispatcher = Dispatcher(services, connection, handler, alarm)
        stack.push_async_callback(dispatcher.lanes.stop)

        await dispatcher.resume()
        await handler.start()
        await courier.resume()
        if webhook := config.telegram.webhook:
            intake = listen(webhook, services, connection, alarm)
        else:
            intake = poll(services, connection, alarm)
        loops = [
            asyncio.create_task(intake, name="intake"),
            asyncio.create_task(dispatcher.keep_time(), name="timer"),
        ]
        stack.push_async_callback(_cancel, loops)
        yield App(services, dispatcher, courier, alarm, loops)


async def serve(config: Config) -> None:
    """Runs the bot until Ctrl+C or SIGTERM."""
    with until_stopped():
        async with running(config) as app:
            _tune_interpreter()
            log.info("@%s is running. Ctrl+C stops it.", app.services.messenger.me.username)
            try:
                await app.wait_for_failure()
            finally:
                log.info("Stopping; what is unfinished stays on disk.")
    log.info("Stopped.")


@contextlib.contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl+C, SIGTERM or a closed terminal cancels the block, which then ends quietly."""
    task = asyncio.current_task()
    if task is not None:
        # Windows has no such handlers; there, asyncio turns Ctrl+C into the same cancellation.
        with contextlib.suppress(NotImplementedError):
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGTERM, task.cancel)
            if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as `nohup` leaves it
                loop.add_signal_handler(signal.SIGHUP, task.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        yield


def _tune_interpreter() -> None:
    # Each SQL statement hands the interpreter to any thread that is grading or fitting,
    # and by default waits 5 ms to get it back.
    sys.setswitchinterval(_SECONDS_A_THREADS_TURN)
    # By default, cycles are sought many times in each solution, and now and then through
    # all that start-up loaded, which holds up every reply.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@contextlib.contextmanager
def _explaining_the_token() -> Iterator[None]:
    try:
        yield
    except TokenRejected:
        raise InputError(WRONG_TOKEN) from None


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
