"""Starting the sandbox, the bot and the page together."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

from bot.app import App, running
from bot.config import Config
from bot.sandbox.demo.page import Page
from bot.sandbox.demo.seed import DemoClass
from bot.sandbox.server import Server
from bot.sandbox.world import TOKEN, World
from bot.store.engine.scratch import clear_abandoned, scratch_folder
from evaluator.errors import InputError

USUAL_PORT = 8765
_FOLDERS = "mathmark-demo-class-"


@dataclass(frozen=True)
class Demo:
    url: str
    app: App


@contextlib.asynccontextmanager
async def running_demo(port: int | None, language: str) -> AsyncIterator[Demo]:
    """Run the demo. Its class lives in a temporary folder, and is gone when the block ends."""
    demo_class = DemoClass(World(), language)
    server = _server(demo_class.world, port)
    Page(demo_class).attach(server.app)
    clear_abandoned(_FOLDERS)
    with scratch_folder(_FOLDERS) as folder:
        config = Config.model_validate(
            {
                "telegram": {"token": TOKEN, "api_url": server.url, "flood_limits": False},
                "owners": [demo_class.teacher.user.id],
                "database": Path(folder, "demo.db"),
                "language": language,
                "imports": {"key_file": Path(folder, "demo.key")},
            }
        )
        async with server, running(config) as app:
            await demo_class.play(app)
            yield Demo(server.url, app)


def _server(world: World, port: int | None) -> Server:
    try:
        return Server(world, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return Server(world)
        raise InputError(
            f"Cannot listen on port {port} ({error.strerror}); choose another with --port."
        ) from None
