"""Slack's markup and emoji shortcodes, as plain text."""

import re
from collections.abc import Callable
from functools import lru_cache

import emoji

from importers.formats.reading import plain_emoji
from importers.formats.struck_text import without_struck
from importers.message import ExportedMessage, Participant

_TAG = re.compile(r"<([^<>|\s]+)(?:\|([^<>]*))?>")
# Not after a letter or digit, or the ratios 1:100:3 and a:x:b would turn into pictures.
_SHORTCODES = re.compile(r"(?<![\w:)])(?::[a-z0-9_+-]+:)+(?![\w(])")
_SHORTCODE = re.compile(r":([a-z0-9_+-]+):")


@lru_cache(maxsize=1024)
def emoji_for(shortcode: str) -> str:
    """A workspace's own emoji stays ":name:". Skin tones are dropped."""
    name = shortcode.partition("::")[0]
    if name.startswith("skin-tone-"):
        return ""
    return plain_emoji(emoji.emojize(f":{name}:", language="alias"))


def set_text(message: ExportedMessage, markup: str, person: Callable[[str], Participant]) -> None:
    def untag(tag: re.Match[str]) -> str:
        target, label = tag[1], tag[2]
        if target.startswith("@"):
            known = person(target[1:])
            named = known if known.name else Participant(known.id, label or target[1:])
            message.mentions += (named,)
            return f"@{named.name}"
        if target.startswith("#"):
            return f"#{label or 'channel'}"
        if target.startswith("!"):
            return label or f"@{target[1:]}"
        shown = label or target.removeprefix("mailto:")
        if shown in target:
            message.private += (_unescape(shown),)
        return shown

    text = _SHORTCODES.sub(
        lambda run: _SHORTCODE.sub(lambda code: emoji_for(code[1]), run[0]), _TAG.sub(untag, markup)
    )
    message.text = without_struck(_unescape(text))


def _unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
