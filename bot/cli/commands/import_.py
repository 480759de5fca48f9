"""`mathmark import`."""

import json
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.config_option import ConfigOption
from bot.cli.console import print_json, printable, progress, warn
from bot.cli.row_output import HideOption, KeyFileOption, OutputOption, check_output
from evaluator.errors import InputError


class Order(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


def command(
    exports: Annotated[list[Path], typer.Argument(help="Chat exports: files, folders or zips.")],
    teacher: Annotated[
        list[str] | None,
        typer.Option(help="A teacher's name, handle or id; repeat it. Inferred if left out."),
    ] = None,
    output: OutputOption = "-",
    chat: Annotated[str | None, typer.Option(help="The title or id of one chat.")] = None,
    date_order: Annotated[
        Order | None, typer.Option(help="How dates are written, if the file cannot tell.")
    ] = None,
    messages: Annotated[
        bool, typer.Option("--messages", help="Give every message, anonymised, instead of rows.")
    ] = False,
    into: Annotated[
        str | None, typer.Option(help="Load the rows into this class, by its title or id.")
    ] = None,
    photos: Annotated[
        bool, typer.Option("--photos", help="Read photographed solutions (needs the photos extra).")
    ] = False,
    hide: HideOption = None,
    key_file: KeyFileOption = None,
    config: ConfigOption = None,
) -> None:
    """Turn exported chat history into anonymised, labelled rows."""
    import asyncio

    from bot.cli.import_photos import photo_reader
    from bot.config import load_config
    from evaluator.rows import write_rows
    from importers import ChatImport, ImportOptions, load_key

    loaded = load_config(config, need_token=False)
    settings = loaded.imports
    if into is not None and key_file and load_key(key_file) != load_key(settings.key_file):
        raise InputError(
            "--into needs the bot's own key, or pupils could not erase their rows; "
            "leave out --key-file, or name that file as imports.key_file in the config."
        )
    key_file = key_file or settings.key_file
    check_output(output, [*exports, key_file, config, loaded.database])
    if messages and into is not None:
        raise InputError("--into loads rows, and --messages gives none; leave one of them out.")
    if messages and output != "-" and Path(output).suffix.lower() not in (".jsonl", ".json", ""):
        raise InputError(f"--messages writes JSON Lines; end the name {output} in .jsonl.")
    if into is not None:
        from bot.cli.import_into import load_into, target_class

        klass = asyncio.run(target_class(loaded, into))
    outcome = []
    with progress() as bar:
        task = bar.add_task("Importing", total=1)
        options = ImportOptions(
            teachers=teacher or (),
            hide=hide or (),
            chat=chat,
            date_order=date_order.value if date_order else None,
            correct=settings.correct,
            incorrect=settings.incorrect,
            read_photo=photo_reader(loaded.photos.models) if photos else None,
            progress=lambda done: bar.update(task, completed=done),
        )
        with ChatImport(exports, load_key(key_file), options) as found:
            if messages:
                _write_messages(found.messages(), output)
            elif into is None:
                write_rows(found.rows(), output)
            else:
                rows = list(found.rows())
                if output != "-":
                    write_rows(rows, output)
                outcome.append(asyncio.run(load_into(loaded, klass, rows)))
    for warning in found.report.warnings:
        warn(warning)
    lines = found.report.lines(threaded=not messages) + outcome
    typer.echo(printable("\n".join(lines)), err=True)


def _write_messages(messages: Iterable[object], output: str) -> None:
    from evaluator.rows import atomic_write

    if output == "-":
        for message in messages:
            print_json(message)
        return
    with atomic_write(Path(output)) as file:
        for message in messages:
            file.write(json.dumps(message, ensure_ascii=False).encode(errors="replace") + b"\n")
