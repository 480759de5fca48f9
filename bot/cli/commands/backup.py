import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.config_option import ConfigOption
from bot.cli.console import warn
from evaluator.errors import InputError


def command(
    target: Annotated[
        str | None,
        typer.Argument(help="A new file, or a folder.", show_default="beside the database"),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Copy the database and the pseudonym key into one file, even while the bot runs."""
    from bot.config import load_config
    from bot.store.engine.backup import back_up, damage
    from bot.store.engine.lock import root_trespass
    from bot.store.engine.migrate import existing_version

    settings = load_config(config, need_token=False)
    database = settings.database
    existing_version(database)
    file = _new_file(target or str(database.parent), database)
    # A copy would be as damaged, and would be trusted until the day that it is needed.
    if fault := damage(database):
        raise InputError(
            f"{database} is damaged ({fault}), so no backup was made; "
            "use `mathmark restore` with an earlier one."
        )
    if not settings.imports.key_file and (advice := root_trespass(database)):
        warn(f"the bot's pseudonym key is left out. {advice}")
        key = None
    else:
        key = _key(settings.imports.key_path)
    back_up(database, file, key)
    typer.echo(file)


def _new_file(typed: str, database: Path) -> Path:
    from bot.store.engine.backup import SQLITE_FILES, dated

    target = Path(typed)
    # Unlike Path's own tests, these do not raise in a folder that is closed to this user.
    if os.path.isdir(target):  # noqa: PTH112
        return dated(target / database.name, "backup")
    folder = target if typed.endswith(("/", os.sep)) else target.parent
    if not os.path.isdir(folder):  # noqa: PTH112
        raise InputError(f"Cannot find the folder {folder}; make it, or plug its drive in.")
    if os.path.lexists(target):
        raise InputError(f"{target} already exists; name a new file or a folder.")
    if str(target.resolve()) in (f"{database.resolve()}{suffix}" for suffix in SQLITE_FILES):
        raise InputError(f"{target} is a name that the database itself uses; choose another.")
    return target


def _key(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        warn(f"the pseudonym key {path} is left out ({error.strerror}).")
        return None
