import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.config_option import ConfigOption
from bot.cli.console import printable, warn
from evaluator.errors import InputError


def command(
    backup: Annotated[Path, typer.Argument(help="A file that `mathmark backup` wrote.")],
    config: ConfigOption = None,
) -> None:
    """Put a backup in the database's place, keeping the database that it replaces."""
    from bot.config import load_config
    from bot.store.engine.backup import key_in, restore
    from bot.store.engine.lock import root_trespass, sole_use

    settings = load_config(config, need_token=False)
    database = settings.database
    _check(backup, database)
    if advice := root_trespass(database):
        raise InputError(advice)
    with sole_use(database):
        key = key_in(backup)
        kept = restore(backup, database)
    typer.echo(f"Restored {database.absolute()}.")
    if kept:
        typer.echo(f"The one it replaces is {kept}.")
    if key:
        _restore_key(key, settings.imports.key_path)
    for title, number in _last_problems(database):
        typer.echo(printable(f"{title}: the last problem that it knows is #{number}."))
    typer.echo(
        "Post any later problems again, in their order, so that they keep their numbers. "
        "Solutions, labels and erasures since the backup must be repeated too."
    )


def _check(backup: Path, database: Path) -> None:
    from bot.store.engine.backup import damage
    from bot.store.engine.migrate import stored_version

    if not os.path.isfile(backup) or not os.access(backup, os.R_OK):  # noqa: PTH113
        raise InputError(f"{backup} is no file that this user can read; name a backup file.")
    if os.path.realpath(backup) == os.path.realpath(database):
        raise InputError(f"{backup} is the database itself; name a backup file.")
    if fault := damage(backup):
        raise InputError(f"{backup} is damaged or is no backup ({fault}); choose another file.")
    if not stored_version(backup):
        raise InputError(f"{backup} is empty; choose another file.")


def _restore_key(key: bytes, path: Path) -> None:
    """Put the backup's pseudonym key in place.

    A key that is already there stays: exports may have been made with it.
    """
    from bot.store.engine.backup import dated

    try:
        if path.exists() and path.read_bytes().strip() == key.strip():
            return
        target = dated(path, "restored") if path.exists() else path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.touch(mode=0o600)
        with target.open("wb") as file:
            file.write(key)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        warn(f"the pseudonym key could not be written to {path} ({error.strerror}).")
        return
    if target == path:
        typer.echo(f"Restored the pseudonym key {path}.")
    else:
        warn(f"the backup has another pseudonym key; to use it, move {target} over {path}.")


def _last_problems(database: Path) -> list[tuple[str, int]]:
    from bot.store.engine.backup import read_only
    from bot.store.engine.migrate import migrations, stored_version

    if stored_version(database) < max(migrations()):
        return []
    with read_only(database) as db:
        return db.execute(
            """SELECT title, max(number) FROM classes JOIN problems ON class_id = classes.id
               WHERE active AND number IS NOT NULL GROUP BY classes.id"""
        ).fetchall()
