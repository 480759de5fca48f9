"""`mathmark report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.config_option import ConfigOption
from bot.cli.row_output import check_output

if TYPE_CHECKING:
    from bot.report.record import ClassRecord


def command(
    rows: Annotated[
        str | None, typer.Argument(help="JSON Lines, CSV, YAML or xlsx rows; - is standard input.")
    ] = None,
    output: Annotated[
        str, typer.Option("--output", "-o", help="The page to write; - is standard output.")
    ] = "report.html",
    class_name: Annotated[
        str | None, typer.Option("--class", help="A class in the database, by title or id.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(help="en, uk or ru.", show_default="the class's, or en")
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Write one self-contained HTML page about a file of rows, or about a class."""
    import asyncio
    import sys

    from bot.cli import row_checks
    from bot.cli.console import printable, progress
    from bot.config import load_config
    from bot.locales import LANGUAGES, Words
    from bot.report.from_rows import rows_record
    from bot.report.page import render
    from bot.store.engine.migrate import existing_version
    from evaluator import InputError
    from evaluator.rows import atomic_write, read_rows

    if (rows is None) == (class_name is None):
        raise InputError("Give either a file of rows or --class.")
    if language not in (None, *LANGUAGES):
        raise InputError(f"There are no texts in {language!r}; choose from {', '.join(LANGUAGES)}.")
    with progress() as bar:
        bar.add_task("Reading", total=None)
        if rows is None:
            database = load_config(config, need_token=False).database
            existing_version(database)
            check_output(output, [database, config])
            record, usual = asyncio.run(_read_class(database, class_name or ""))
        else:
            check_output(output, [Path(rows)])
            given = read_rows(rows, row_checks.warn_each)
            row_checks.check_training_rows(given)
            record, usual = rows_record("Mathmark" if rows == "-" else Path(rows).name, given), "en"
        page = render(record, Words(language or usual))
    if output == "-":
        sys.stdout.buffer.write(page)
        return
    with atomic_write(Path(output)) as file:
        file.write(page)
    typer.echo(printable(f"Wrote {output}."), err=True)


async def _read_class(database: Path, name: str) -> "tuple[ClassRecord, str]":
    """Read a class's record, and its language."""
    from bot.cli.named_class import find_class
    from bot.report.from_class import class_record
    from bot.store.engine.database import open_database

    async with open_database(database) as db:
        klass = await find_class(db, name)
        return await class_record(db, klass), klass.language
