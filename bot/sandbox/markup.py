"""Telegram's HTML mode, and the entities that it finds in plain text by itself."""

import re
from dataclasses import dataclass
from typing import Any

from bot.sandbox.errors import ApiError, bad_request

Entity = dict[str, Any]

_ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));")
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_SELF_EVIDENT = re.compile(
    r"(?P<url>\bhttps?://[^\s<>]*[^\s<>.,;:!?)])"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<hashtag>#(?!\d+\b)\w+)"  # digits alone, as in #3, make no hashtag
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})\b"
)


@dataclass(frozen=True)
class _OpenTag:
    name: str
    offset: int
    attributes: dict[str, str]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def utf16_slice(text: str, offset: int, length: int) -> str:
    return text.encode("utf-16-le")[2 * offset : 2 * (offset + length)].decode("utf-16-le")


def find_entities(text: str) -> list[Entity]:
    """The commands, links, hashtags and mentions in a text."""
    return [
        {
            "type": found.lastgroup,
            "offset": utf16_length(text[: found.start()]),
            "length": utf16_length(found.group()),
        }
        for found in _SELF_EVIDENT.finditer(text)
    ]


def trim(text: str, entities: list[Entity]) -> tuple[str, list[Entity]]:
    """Drop the white space round a text, as Telegram does, and keep its entities in place."""
    cut = utf16_length(text) - utf16_length(text.lstrip())
    text = text.strip()
    size = utf16_length(text)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    return text, sorted(kept, key=lambda entity: (entity["offset"], -entity["length"]))


def parse_html(source: str) -> tuple[str, list[Entity]]:
    """The text that readers see, and its entities. Raises what Telegram answers to bad markup."""
    text = ""
    entities: list[Entity] = []
    open_tags: list[_OpenTag] = []
    position = 0
    for tag in _TAG.finditer(source):
        text += _unescape(source[position : tag.start()])
        position = tag.end()
        closes, name, attributes, ended = tag.groups()
        name = name.lower()
        where = f"at byte offset {len(source[: tag.start()].encode())}"
        if not ended:
            raise _unparsable(f"Unclosed {'end' if closes else 'start'} tag {where}")
        if not closes:
            open_tags.append(_open(name, utf16_length(text), attributes, where))
            continue
        if not open_tags:
            raise _unparsable(f"Unexpected end tag {where}")
        opened = open_tags.pop()
        if name not in (opened.name, ""):
            raise _unparsable(
                f'Unmatched end tag {where}, expected "</{opened.name}>", found "</{name}>"'
            )
        if _may_nest(opened, open_tags):
            entities.append(_entity(opened, utf16_length(text)))
    if open_tags:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1].name}"')
    return text + _unescape(source[position:]), entities


def _open(name: str, offset: int, source: str, where: str) -> _OpenTag:
    if name not in _ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{name}" {where}')
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(source)}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {where}')
    return _OpenTag(name, offset, attributes)


def _may_nest(tag: _OpenTag, parents: list[_OpenTag]) -> bool:
    """Whether the tag counts inside these others.

    Telegram silently drops a quote in a quote, and any formatting in code.
    """
    names = {parent.name for parent in parents}
    return not (names & {"code", "pre"} or (tag.name == "blockquote" and tag.name in names))


def _entity(tag: _OpenTag, end: int) -> Entity:
    entity = {"type": _ENTITY_OF_TAG[tag.name], "offset": tag.offset, "length": end - tag.offset}
    if tag.name == "a":
        entity["url"] = tag.attributes.get("href", "")
    elif tag.name == "blockquote" and "expandable" in tag.attributes:
        entity["type"] = "expandable_blockquote"
    return entity


def _unescape(source: str) -> str:
    def character(found: re.Match[str]) -> str:
        name, decimal, hexadecimal = found.groups()
        if name:
            return _NAMED_CHARACTERS[name]
        code = int(decimal) if decimal else int(hexadecimal, 16)
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else found.group()

    return _CHARACTER.sub(character, source)


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
