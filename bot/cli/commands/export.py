"""`mathmark export`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.config_option import ConfigOption
from bot.cli.console import printable
from bot.cli.row_output import HideOption, KeyFileOption, OutputOption, check_output

if TYPE_CHECKING:
    from evaluator.rows import Row


def command(
    output: OutputOption = "-",
    class_name: Annotated[
        str | None, typer.Option("--class", help="One class, by title or id.", show_default="all")
    ] = None,
    hide: HideOption = None,
    key_file: KeyFileOption = None,
    config: ConfigOption = None,
) -> None:
    """Write the database as anonymised rows, with teachers' labels as results."""
    import asyncio

    from bot.config import load_config
    from bot.store.engine.migrate import existing_version
    from evaluator.rows import write_rows
    from importers import load_key
    from importers.report import leftover_lines

    settings = load_config(config, need_token=False)
    existing_version(settings.database)
    key_file = key_file or settings.imports.key_file
    check_output(output, [settings.database, key_file, config])
    rows, leftovers = asyncio.run(
        _read(settings.database, load_key(key_file), class_name, hide or [])
    )
    write_rows(rows, output)
    solutions = sum(row.solution is not None for row in rows)
    labelled = sum(row.result is not None for row in rows)
    lines = [f"Exported {solutions} solutions, {labelled} labelled.", *leftover_lines(leftovers)]
    typer.echo(printable("\n".join(lines)), err=True)


async def _read(
    database: Path, key: bytes, class_name: str | None, hide: list[str]
) -> "tuple[list[Row], Counter[str]]":
    from bot.classroom.records.exporting import export_rows
    from bot.cli.named_class import find_class
    from bot.store import classes
    from bot.store.engine.database import open_database

    async with open_database(database) as db:
        chosen = (
            await classes.every(db) if class_name is None else [await find_class(db, class_name)]
        )
        return await export_rows(db, key, chosen, hide)
