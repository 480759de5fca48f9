from enum import StrEnum
from typing import Annotated

import typer


class DemoLanguage(StrEnum):
    EN = "en"
    UK = "uk"
    RU = "ru"


def command(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The page's port; by default 8765, or any free one."),
    ] = None,
    language: Annotated[
        DemoLanguage, typer.Option(help="Of the class and the page.")
    ] = DemoLanguage.EN,
) -> None:
    """Try the bot in your browser, on a made-up class. It needs no token and no network."""
    import asyncio

    from bot.app import until_stopped
    from bot.logs import configure_logging
    from bot.sandbox.demo.launch import running_demo

    async def serve() -> None:
        with until_stopped():
            async with running_demo(port, language.value) as demo:
                configure_logging(demo.app.services.config)
                typer.echo(f"Open {demo.url} in a browser. Ctrl+C stops the demo.")
                await demo.app.wait_for_failure()

    asyncio.run(serve())
