"""The options that `import` and `export` share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from evaluator.errors import InputError

OutputOption = Annotated[
    str,
    typer.Option("--output", "-o", help="A .jsonl, .csv or .yaml file; - is standard output."),
]
KeyFileOption = Annotated[
    Path | None, typer.Option(help="The secret that keys the pseudonyms; made on first use.")
]
HideOption = Annotated[
    list[str] | None, typer.Option(help="One more name to take out, in all its forms; repeat it.")
]


def check_output(output: str, inputs: Iterable[Path | None]) -> None:
    if any(path and path.resolve() == Path(output).resolve() for path in inputs):
        raise InputError(f"{output} is also an input, and would be lost; give -o another name.")
