"""What Telegram's apps do to a text between the keyboard and the chat, as read in their source."""

import re
from typing import Literal

from bot.sandbox.markup import Entity, utf16_length

App = Literal["desktop", "android"]

_DESKTOP_REPLACEMENTS = {
    "<3": "❤️",
    "3(": "😔",
    ">(": "😠",
    "8|": "😳",
    ":-(": "😞",
    ":100:": "💯",
    "--": "—",
}
_REPLACED = re.compile("|".join(map(re.escape, _DESKTOP_REPLACEMENTS)))
_ENTITY_OF_SIGNS = {"**": "bold", "__": "italic", "||": "spoiler", "~~": "strikethrough"}
_ANYWHERE = r"(?P<signs>\*\*|__|\|\||~~)(?P<inside>.+?)(?P=signs)"
_MARKDOWN = {
    "android": re.compile(_ANYWHERE),
    "desktop": re.compile(rf"(?<!\w){_ANYWHERE}(?!\w)"),
}


def as_sent_by(app: App, text: str) -> tuple[str, list[Entity]]:
    """The text and the formatting that arrive when `text` is typed into the app."""
    if app == "desktop":
        text = _REPLACED.sub(lambda found: _DESKTOP_REPLACEMENTS[found[0]], text)
    return _without_markdown(text, _MARKDOWN[app], offset=0)


def _without_markdown(text: str, pairs: re.Pattern[str], offset: int) -> tuple[str, list[Entity]]:
    shown, position = "", 0
    entities: list[Entity] = []
    for found in pairs.finditer(text):
        shown += text[position : found.start()]
        start = offset + utf16_length(shown)
        inside, nested = _without_markdown(found["inside"], pairs, start)
        kind = _ENTITY_OF_SIGNS[found["signs"]]
        entities += [{"type": kind, "offset": start, "length": utf16_length(inside)}, *nested]
        shown, position = shown + inside, found.end()
    return shown + text[position:], entities
