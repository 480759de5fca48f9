"""The words of `words.toml`, with all its languages taken together."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


def table_words(kind: str) -> tuple[str, ...]:
    """One of the file's lists, such as `total`."""
    return tuple(word for language in _languages() for word in language.get(kind, ()))


def usual_headings(column: str) -> tuple[str, ...]:
    """What people call a column such as `statement`, `answer`, `solution` or `points`."""
    by_language = (language.get("headings", {}) for language in _languages())
    return tuple(heading for headings in by_language for heading in headings.get(column, ()))


@cache
def _languages() -> tuple[dict[str, Any], ...]:
    text = files("evaluator.rows").joinpath("words.toml").read_text(encoding="utf-8")
    return tuple(tomllib.loads(text).values())
