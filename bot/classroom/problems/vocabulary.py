"""Finding, in any of the bot's languages, the words that `languages/*.toml` list by name."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from bot.locales import LANGUAGES

_LETTER = r"[^\W\d_]"


@cache
def entries(name: str) -> tuple[str, ...]:
    """The list of that name in all languages, with the longest entry first."""
    listed = {entry.strip() for lists in _languages() for entry in lists[name].split(",")}
    return tuple(sorted(listed - {""}, key=lambda entry: (-len(entry), entry)))


def pattern(*names: str) -> str:
    """A regular expression for any whole entry of those lists. Compile it to ignore case."""
    every = sorted((entry for name in names for entry in entries(name)), key=len, reverse=True)
    return rf"(?<!{_LETTER})(?:{'|'.join(map(_as_pattern, every))})(?!{_LETTER})"


@cache
def finder(*names: str) -> re.Pattern[str]:
    return re.compile(pattern(*names), re.IGNORECASE)


def has(text: str, *names: str) -> bool:
    return finder(*names).search(text) is not None


def opens(text: str, *names: str) -> bool:
    """Whether the text's first word starts an entry."""
    return finder(*names).match(re.sub(r"^[\W_]+", "", text)) is not None


def is_only(text: str, *names: str) -> bool:
    """Whether the text has no letters or digits but those of the entries."""
    return not re.search(r"[^\W_]", finder(*names).sub("", text))


def _as_pattern(entry: str) -> str:
    # A keyboard without the Ukrainian letter gives the Latin one.
    special = {"і": "[іi]", "*": f"{_LETTER}*", " ": r"[ \t]+", "'": "['’ʼ`‘\"]?"}
    return "".join(special.get(sign) or re.escape(sign) for sign in entry)


@cache
def _languages() -> list[dict[str, str]]:
    folder = files(__package__) / "languages"
    return [tomllib.loads((folder / f"{name}.toml").read_text("utf-8")) for name in LANGUAGES]
