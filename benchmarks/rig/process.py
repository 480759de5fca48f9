"""A bot in a process of its own, talking to this process's sandbox."""

import asyncio
import contextlib
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Any

import psutil
import yaml
from aiohttp.test_utils import unused_port

from bot.config import TOKEN_VARIABLE
from bot.sandbox.server import Call, Server
from bot.sandbox.world import TOKEN, World
from bot.store.engine.backup import read_only

OWNER_ID = 111
# A real token would override the config's, and an installed bot does not compile at every start.
_ENVIRONMENT = {TOKEN_VARIABLE: "", "PYTHONDONTWRITEBYTECODE": ""}
_PATIENCE_SECONDS = 150
_GLANCE_SECONDS = 0.005


class BotProcess:
    """`mathmark run`, unless `command` names another module that takes the same config."""

    def __init__(self, server: Server, folder: Path) -> None:
        self.server = server
        self.world = server.world
        self.command = ["bot", "run"]
        self.telegram: dict[str, Any] = {"flood_limits": False}
        self.database = folder / "mathmark.db"
        self.log = folder / "log.txt"
        self.config = folder / "config.yaml"
        self._process: asyncio.subprocess.Process | None = None
        self._is_listening = False
        server.listeners.append(self._note_call)

    def use_webhook(self) -> None:
        port = unused_port()
        self.telegram["webhook"] = {"url": f"http://127.0.0.1:{port}/hook", "port": port}

    async def launch(self) -> None:
        telegram = self.telegram | {"token": TOKEN, "api_url": self.server.url}
        self.config.write_text(yaml.safe_dump({"telegram": telegram, "owners": [OWNER_ID]}))
        self._is_listening = False
        with self.log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", *self.command, "--config", str(self.config)),
                env=os.environ | _ENVIRONMENT,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> float:
        """Returns the seconds that the bot took to start listening."""
        began = time.perf_counter()
        await self.launch()
        await self.until(lambda: self._is_listening)
        return time.perf_counter() - began

    async def stop(self, *, kill: bool = False) -> int | None:
        """Send SIGTERM or SIGKILL, and return the exit code."""
        process, self._process = self._process, None
        if process is None:
            return None
        with contextlib.suppress(ProcessLookupError):
            (process.kill if kill else process.terminate)()
        return await process.wait()

    async def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            has_exited = self._process is not None and self._process.returncode is not None
            if has_exited or time.monotonic() > deadline:
                raise RuntimeError(f"The bot is stuck or dead. Its log:\n{self.log.read_text()}")
            await asyncio.sleep(_GLANCE_SECONDS)

    async def settle(self) -> None:
        """Wait until every update is handled, and all that is owed is sent."""
        busy = """SELECT 1 FROM outbox UNION ALL
                  SELECT 1 FROM inbox WHERE set_aside_at IS NULL AND due_at <= ? LIMIT 1"""
        await self.until(lambda: not self.world.updates.pending())
        with read_only(self.database) as db:
            await self.until(lambda: not db.execute(busy, [time.time()]).fetchall())

    def rows(self, sql: str) -> list[Any]:
        with read_only(self.database) as db:
            return db.execute(sql).fetchall()

    def cpu_seconds(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self.family()))

    def megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in self.family())) / 1e6

    def family(self) -> list[psutil.Process]:
        if self._process is None:
            return []
        parent = psutil.Process(self._process.pid)
        return [parent, *parent.children(recursive=True)]

    def _note_call(self, call: Call) -> None:
        if call.method in ("deleteWebhook", "setWebhook"):
            self._is_listening = True


@contextlib.asynccontextmanager
async def bot_process() -> AsyncIterator[BotProcess]:
    """A fresh sandbox and an empty folder, with a bot that is not started yet."""
    with tempfile.TemporaryDirectory(prefix="mathmark-bench-") as folder:
        async with Server(World()) as server:
            bot = BotProcess(server, Path(folder))
            try:
                yield bot
            finally:
                await bot.stop(kill=True)
