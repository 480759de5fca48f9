from pathlib import Path
from typing import Annotated

import typer

from bot.cli.config_option import ConfigOption
from evaluator.errors import InputError


def command(
    backup: Annotated[Path, typer.Argument(help="A file that `mathmark backup` wrote.")],
    config: ConfigOption = None,
) -> None:
    """Put a backup in the database's place, keeping the database that it replaces."""
    from bot.config import load_config
    from bot.store.backup import damage, restore
    from bot.store.lock import sole_use
    from bot.store.migrate import existing_version

    database = load_config(config, need_token=False).database
    existing_version(backup)
    if fault := damage(backup):
        raise InputError(f"{backup} is damaged ({fault}); choose another backup.")
    with sole_use(database):
        kept = restore(backup, database)
    typer.echo(f"Restored {database}." + (f" The one it replaces is {kept}." if kept else ""))
