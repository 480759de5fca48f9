"""The `mathmark` command.

Each module in `commands/` is one subcommand: its function `command`, named after the module.
Commands import heavy libraries inside that function, so that start-up stays quick.
"""

import gc
import importlib
import os
import pkgutil
import sys

import typer

from bot.cli import commands
from evaluator.errors import InputError

BAD_INPUT = 2
# Commands hold rows and messages by the ten thousand, which the default searches for cycles often.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Grade pupils' worked maths solutions, in Telegram or from files.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    # With a callback, Typer keeps subcommands however few there are.
    app.callback()(lambda: None)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        app.command(found.name.rstrip("_"))(module.command)
    return app


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        build_app()(prog_name="mathmark")
    except InputError as error:
        typer.echo(f"mathmark: {error}", err=True)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        # The reader left, as `head` does; Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
