"""`mathmark import`."""

import json
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.config_option import ConfigOption
from bot.cli.console import print_json, printable, progress, warn
from bot.cli.row_output import KeyFileOption, OutputOption, check_output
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
    key_file: KeyFileOption = None,
    config: ConfigOption = None,
) -> None:
    """Turn exported chat history into anonymised, labelled rows."""
    from bot.config import load_config
    from evaluator.rows import write_rows
    from importers import ChatImport, ImportOptions, load_key

    settings = load_config(config, need_token=False).imports
    key_file = key_file or settings.key_file
    check_output(output, [*exports, key_file])
    if messages and output != "-" and Path(output).suffix.lower() not in (".jsonl", ".json", ""):
        raise InputError(f"--messages writes JSON Lines; end the name {output} in .jsonl.")
    with progress() as bar:
        task = bar.add_task("Importing", total=1)
        options = ImportOptions(
            teachers=teacher or (),
            chat=chat,
            date_order=date_order.value if date_order else None,
            correct=settings.correct,
            incorrect=settings.incorrect,
            progress=lambda done: bar.update(task, completed=done),
        )
        with ChatImport(exports, load_key(key_file), options) as found:
            if messages:
                _write_messages(found.messages(), output)
            else:
                write_rows(found.rows(), output)
    for warning in found.report.warnings:
        warn(warning)
    typer.echo(printable("\n".join(found.report.lines(threaded=not messages))), err=True)


def _write_messages(messages: Iterable[object], output: str) -> None:
    from evaluator.rows import atomic_write

    if output == "-":
        for message in messages:
            print_json(message)
        return
    with atomic_write(Path(output)) as file:
        for message in messages:
            file.write(json.dumps(message, ensure_ascii=False).encode(errors="replace") + b"\n")
