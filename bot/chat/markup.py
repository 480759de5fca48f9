"""Small pieces of messages: clipped text, quotes, highlights, buttons."""

import html
import itertools
import re
from collections.abc import Iterable, Sequence

from bot.delivery.outgoing import Button, Keyboard, units_in
from bot.locales import Html, escape, join
from evaluator import KeyPoint

NAME_LIMIT = 40


def length(text: str) -> int:
    """Measure a text as Telegram does: in UTF-16 units, without the markup."""
    if isinstance(text, Html):
        text = html.unescape(re.sub(r"<[^>]*>", "", text))
    return units_in(text)


def clip(text: str, limit: int) -> str:
    """Shorten plain text to at most `limit` units. Clip first, then escape."""
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def line(text: str, limit: int) -> str:
    return clip(" ".join(text.split()), limit)


def chunks(text: str, limit: int) -> list[str]:
    """Split plain text into as many messages as it takes."""
    pieces = []
    while length(text) > limit:
        pieces.append(clip(text, limit)[:-1])
        text = text[len(pieces[-1]) :]
    return [piece for piece in (*pieces, text) if piece.strip()]


def tagged(tag: str, text: str) -> Html:
    """Wrap a text in an HTML tag, unless the text is empty."""
    return Html(f"<{tag}>{escape(text)}</{tag.split()[0]}>" if text.strip() else escape(text))


def quote(text: str) -> Html:
    return tagged("blockquote", text)


def highlighted(text: str, points: Sequence[KeyPoint], limit: int) -> Html:
    """Embolden what spoke for a solution, and underline what spoke against it."""
    text = clip(text, limit)
    tags = [""] * len(text)
    for point in sorted(points, key=lambda point: -point.sign):
        for position in range(point.span[0], min(point.span[1], len(text))):
            tags[position] = "b" if point.sign > 0 else "u"
    runs = itertools.groupby(zip(tags, text, strict=True), key=lambda pair: pair[0])
    pieces = ((tag, "".join(character for _, character in run)) for tag, run in runs)
    return join((tagged(tag, piece) if tag else piece for tag, piece in pieces), "")


def button(text: str, action: str, *arguments: int | str) -> Button:
    """Make a button that runs the handler for `action`. Its data must fit in 64 bytes."""
    return Button(text, ":".join((action, *map(str, arguments))))


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """Lay out rows of buttons, leaving out those that are None and then the empty rows."""
    kept = (tuple(each for each in row if each) for row in rows)
    return tuple(row for row in kept if row)


def grid(buttons: Sequence[Button], width: int) -> Keyboard:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))
