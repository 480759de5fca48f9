"""Check a stored evaluator's JSON before anything is built from it."""

import json

from pydantic import BaseModel, ValidationError

from evaluator.errors import InputError
from evaluator.model import Label, Options, Problem


class Stored(BaseModel):
    method: str
    problem: Problem
    options: Options
    labels: list[Label]


def read_stored(text: str | bytes, format_name: str, newest_version: int) -> Stored:
    try:
        document = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise InputError("The evaluator is not valid JSON; train it again.") from error
    if not isinstance(document, dict) or document.get("format") != format_name:
        raise InputError("This is not a Mathmark evaluator; `mathmark train` writes one.")
    version = document.get("format_version")
    if not isinstance(version, int) or version < 1:
        raise InputError("The evaluator's `format_version` is damaged; train it again.")
    if version > newest_version:
        raise InputError(
            f"The evaluator has format {version}, from a newer Mathmark; upgrade or train again."
        )
    try:
        return Stored.model_validate(document)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise InputError(f"The evaluator's `{field}` is damaged; train it again.") from error
