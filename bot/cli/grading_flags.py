"""The options that `train`, `grade` and `bench` share."""

from dataclasses import replace
from typing import Annotated

import typer

from evaluator import EMBEDDING_MODEL, Options

DEFAULT_METHOD = "hybrid"

Rows = Annotated[
    str, typer.Argument(help="JSON Lines, CSV, YAML or xlsx rows; - is standard input.")
]
MethodName = Annotated[
    str | None, typer.Option("--method", help="How to grade.", show_default=DEFAULT_METHOD)
]
TargetAgreement = Annotated[
    float | None,
    typer.Option(
        help="The share of sure verdicts that the teacher should agree with.",
        show_default=str(Options().target_agreement),
    ),
]
Embeddings = Annotated[
    bool, typer.Option("--embeddings", help="Match paraphrases; needs the embeddings extra.")
]
EmbeddingModel = Annotated[
    str | None,
    typer.Option(help="Another embedding model's name or folder; implies --embeddings."),
]


def with_flags(
    options: Options, target_agreement: float | None, embeddings: bool, model: str | None
) -> Options:
    """Change the options, only where a flag was given."""
    if target_agreement is not None:
        options = replace(options, target_agreement=target_agreement)
    if model or embeddings:
        options = replace(options, embeddings=model or options.embeddings or EMBEDDING_MODEL)
    return options
