"""Slow work in processes of its own, where it can hang or crash and delay no typed solution."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, TypeVarTuple

import psutil

from bot.classroom.refusal import Refusal
from evaluator import InputError
from evaluator.outside.client import NoAnswer

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

PATIENCE_SECONDS = 180
NICENESS = 5
_SECONDS_BETWEEN_LOOKS = 0.05


class WorkerFailed(Exception):
    """The work crashed, or ran out of time or memory. The message holds nothing of a user's."""


class Worker:
    """One process, started when first needed and again after a failure. Calls take turns."""

    def __init__(self, most_memory: int | None = None) -> None:
        """The process is killed if it ever holds more than `most_memory` bytes."""
        self._most_memory = most_memory
        # Not asyncio's shared threads: typed solutions are graded in those.
        self._turns = ThreadPoolExecutor(max_workers=1)
        self._lock = threading.Lock()
        self._closing = False
        self._running: tuple[BaseProcess, Connection] | None = None

    async def run(
        self,
        function: Callable[[*Arguments], Result],
        *arguments: *Arguments,
        seconds: float = PATIENCE_SECONDS,
        then_exit: bool = False,
    ) -> Result:
        """Call the function in the process, and with `then_exit` end the process afterwards.

        `InputError`, `Refusal` and `NoAnswer` come through; any other failure is `WorkerFailed`.
        """
        call = self._turns.submit(self._call, function, arguments, seconds, then_exit)
        result: Result = await asyncio.wrap_future(call)
        return result

    async def close(self) -> None:
        """Kill the process.

        Work in hand and work that waits both fail. Later calls start a new process.
        """
        with self._lock:
            self._closing = True
            if self._running:
                self._running[0].kill()
        try:
            await asyncio.wrap_future(self._turns.submit(self._stop))
        finally:
            self._closing = False

    def _call(
        self, function: Callable[..., Any], arguments: Any, seconds: float, then_exit: bool
    ) -> Any:
        try:
            pipe = self._pipe()
            pipe.send((function, arguments))
            self._wait_for_result(pipe, time.monotonic() + seconds)
            result = pipe.recv()
        except (OSError, EOFError, MemoryError, psutil.Error) as error:
            self._stop()
            raise WorkerFailed(type(error).__name__) from None
        if then_exit:
            self._stop()
        if isinstance(result, Exception):
            raise result
        return result

    def _wait_for_result(self, pipe: Connection, deadline: float) -> None:
        # Memory is watched from outside, because only Linux enforces a limit on it.
        while not pipe.poll(_SECONDS_BETWEEN_LOOKS):
            if time.monotonic() > deadline:
                raise TimeoutError
            if self._most_memory and self._memory_held() > self._most_memory:
                raise MemoryError

    def _memory_held(self) -> int:
        return psutil.Process(self._running[0].pid).memory_info().rss if self._running else 0

    def _pipe(self) -> Connection:
        if self._running and not self._running[0].is_alive():
            self._stop()
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, NICENESS), daemon=True)
            with theirs:
                process.start()
            self._running = process, ours
        with self._lock:
            if self._closing:
                raise BrokenPipeError
            return self._running[1]

    def _stop(self) -> None:
        with self._lock:
            running, self._running = self._running, None
        if running:
            process, pipe = running
            process.kill()
            process.join()
            process.close()
            pipe.close()


def _serve(pipe: Connection, niceness: int) -> None:
    """Answer calls from the pipe until the bot ends."""
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with contextlib.suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                result = function(*arguments)
            except (InputError, Refusal, NoAnswer) as expected:
                result = expected
            except Exception as error:
                result = WorkerFailed(type(error).__name__)
            pipe.send(result)


def _exit_with_the_bot() -> None:
    """End this process when the bot's ends.

    A killed bot cannot stop its workers, and a busy one would never see the pipe close.
    """
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(1)
