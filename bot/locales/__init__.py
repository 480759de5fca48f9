"""Every text the bot says: one Fluent file per feature in each language's folder.

A text is Telegram HTML. Whatever is put into it is escaped, unless it is already `Html`.
"""

import html
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "uk", "ru")


class Html(str):
    """Markup that is safe to send as it is."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(pieces: Iterable[str | None], separator: str = "\n") -> Html:
    """Join the pieces that are not empty, escaping those that are plain text."""
    return Html(separator.join(escape(piece) for piece in pieces if piece))


@dataclass(frozen=True, slots=True)
class Words:
    """The texts of one language: `words("verdict-correct", name="Ann")`."""

    language: str

    def __call__(self, key: str, /, **values: str | float) -> Html:
        safe = {name: escape(v) if isinstance(v, str) else v for name, v in values.items()}
        return Html(self.plain(key, **safe))

    def plain(self, key: str, /, **values: str | float) -> str:
        """A text for where there is no markup: a button, a pop-up, a menu, a file."""
        bundle = _bundle(self.language)
        pattern = bundle.get_message(key).value
        if pattern is None:
            raise LookupError(f"The text {key} is empty.")
        text, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)

    def moment(self, seconds: float, time_zone: str) -> str:
        """A day and time as it is said in this language and zone."""
        local = datetime.fromtimestamp(seconds, ZoneInfo(time_zone))
        return format_datetime(local, "d MMM, HH:mm", locale=self.language)


def words_for(telegram_language: str | None, fallback: str) -> Words:
    """The texts for a Telegram setting such as `uk` or `en-GB`, if we have that language."""
    language = (telegram_language or "").partition("-")[0].lower()
    return Words(language if language in LANGUAGES else fallback)


def sources(language: str) -> dict[str, str]:
    """The Fluent files of a language, by name."""
    folder = files(__name__) / language
    return {f.name: f.read_text("utf-8") for f in folder.iterdir() if f.name.endswith(".ftl")}


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language).values():
        bundle.add_resource(FluentResource(source))
    return bundle
