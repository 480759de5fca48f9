from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.config_option import ConfigOption
from bot.cli.console import printable
from evaluator.errors import InputError

if TYPE_CHECKING:
    from bot.config import Config
    from bot.doctor import CheckResult

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


def command(
    config: ConfigOption = None,
    retry: Annotated[
        bool, typer.Option("--retry", help="First put set-aside messages back in the inbox.")
    ] = False,
) -> None:
    """Check the config, token, rights in each class, database and extras. Exits 1 on a fault."""
    import asyncio

    from bot.config import DEFAULT_PATH, load_config
    from bot.doctor import CheckResult

    source = (config or DEFAULT_PATH).absolute()
    try:
        settings = load_config(config)
        if source.exists():
            findings = [CheckResult("ok", f"The config {source} is valid.")]
        else:
            findings = [CheckResult("note", f"There is no {source}, so the defaults hold.")]
    except InputError as error:
        # With only the token amiss, the rest can still be checked.
        settings = load_config(config, need_token=False).with_token("")
        findings = [CheckResult("fault", str(error))]
    if retry:
        asyncio.run(_retry(settings))
    findings += asyncio.run(_examine(settings, source))
    for finding in findings:
        level = typer.style(f"{finding.level:5}", _COLOURS[finding.level])
        typer.echo(f"{level}  {printable(finding.text)}")
    if any(finding.level == "fault" for finding in findings):
        raise typer.Exit(1)


async def _examine(settings: "Config", source: Path) -> list["CheckResult"]:
    from bot.doctor import examine

    return [finding async for finding in examine(settings, source)]


async def _retry(settings: "Config") -> None:
    from bot.delivery.inbox import retry_set_aside
    from bot.store.engine.database import open_database
    from bot.store.engine.migrate import existing_version, migrations

    # Opening it would upgrade it, perhaps under a bot of the older release.
    if existing_version(settings.database) < max(migrations()):
        raise InputError(f"{settings.database} has an older format; restart the bot first.")
    async with open_database(settings.database) as db, db.transaction() as tx:
        typer.echo(f"Put back in the inbox: {await retry_set_aside(tx)}.")
