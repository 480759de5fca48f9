from pathlib import Path
from typing import Annotated

import typer

from bot.cli.config_option import ConfigOption
from evaluator.errors import InputError


def command(
    target: Annotated[
        Path | None,
        typer.Argument(help="A new file, or a folder.", show_default="beside the database"),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Copy the database, even while the bot runs."""
    from bot.config import load_config
    from bot.store.backup import back_up, dated_name
    from bot.store.migrate import existing_version

    database = load_config(config, need_token=False).database
    existing_version(database)
    target = target or database.parent
    if target.is_dir():
        target /= dated_name(database, "backup")
    if target.exists():
        raise InputError(f"{target} already exists; name a new file or a folder.")
    back_up(database, target)
    typer.echo(target)
