"""What every command prints through: data to standard output, the rest to standard error."""

import io
import json
import sys
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress


def warn(text: str) -> None:
    typer.echo(f"mathmark: warning: {printable(text)}", err=True)


def print_json(value: object) -> None:
    """One line of UTF-8, whatever the locale."""
    line = json.dumps(value, ensure_ascii=False)
    # Some readers split lines at these too.
    for mark in "\x85\u2028\u2029":
        line = line.replace(mark, f"\\u{ord(mark):04x}")
    sys.stdout.buffer.write(line.encode(errors="backslashreplace") + b"\n")


def printable(text: str) -> str:
    """The text at its own length, without the control characters that steer a terminal."""
    return "".join(" " if c != "\n" and (c < " " or "\x7f" <= c <= "\x9f") else c for c in text)


def terminal() -> "Console":
    """Standard output, where brackets and colons in users' text are never taken for markup."""
    from rich.console import Console

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False)


def progress() -> "Progress":
    """Progress bars that show only on a terminal, and vanish when done."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    return Progress(
        BarColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    )
