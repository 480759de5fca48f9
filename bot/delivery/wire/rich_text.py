"""The content of a rich message (Bot API 10.1), which python-telegram-bot leaves as raw JSON."""

from typing import Any

_INLINE = ("text", "expression", "alternative_text", "summary")
_STACKED = ("blocks", "items", "cells", "caption")


def plain_text(node: Any, separator: str = "\n") -> str:
    if isinstance(node, str):
        return node
    if isinstance(node, list):
        return separator.join(filter(None, (plain_text(item, separator) for item in node)))
    if not isinstance(node, dict):
        return ""
    parts = [plain_text(node.get(name), "") for name in _INLINE]
    parts += [plain_text(node.get(name)) for name in _STACKED]
    text = "\n".join(filter(None, parts))
    return f"^({text})" if node.get("type") == "superscript" else text


def first_photo(node: Any) -> list[dict[str, Any]]:
    """The sizes of the first picture; none if there is no picture."""
    if isinstance(node, dict):
        return node.get("photo") or first_photo(node.get("blocks") or node.get("items"))
    return next(filter(None, map(first_photo, node)), []) if isinstance(node, list) else []
