"""Packing the sections of a long text into as few messages as hold them."""

import re
from collections.abc import Iterable

from bot.chat.markup import length
from bot.delivery.outgoing import TEXT_LIMIT
from bot.locales import Html, join

_MOST_TAGS = 90
"""Telegram drops the formatting of a message after its first hundred pieces."""


def packed(sections: Iterable[Html | None], separator: str = "\n\n") -> list[Html]:
    """No section is cut, so each must fit in one message."""
    pages: list[Html] = []
    for section in filter(None, sections):
        longer = join([*pages[-1:], section], separator)
        if pages and length(longer) <= TEXT_LIMIT and len(re.findall("</", longer)) <= _MOST_TAGS:
            pages[-1] = longer
        else:
            pages.append(section)
    return pages
