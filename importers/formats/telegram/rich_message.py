"""The `rich_message` that newer exports write in place of `text`, as plain text."""

from typing import Any

_DEEPEST = 30
_PARTS = ("title", "header", "text", "blocks", "items", "rows", "cells", "caption")
_JOINED_BY = {"text": "", "cells": " | "}
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def rich_text(node: Any, separator: str = "\n", depth: int = 0) -> str:
    """Write out a block or an inline node. Powers, indices and formulas keep their meaning."""
    if isinstance(node, str):
        return node
    if depth > _DEEPEST:
        raise ValueError("the message is nested too deeply")
    if isinstance(node, list):
        return separator.join(filter(None, (rich_text(each, "\n", depth + 1) for each in node)))
    if not isinstance(node, dict):
        return ""
    if isinstance(formula := node.get("source") or node.get("formula"), str):
        return f"${formula}$"
    parts = (rich_text(node.get(name), _JOINED_BY.get(name, "\n"), depth + 1) for name in _PARTS)
    return _styled("\n".join(filter(None, parts)), node)


def _styled(text: str, node: dict[str, Any]) -> str:
    match node.get("type"):
        case "strike" | "strikethrough":
            return ""
        case "superscript":
            return text.translate(_RAISED) if text.removeprefix("-").isdecimal() else f"^({text})"
        case "subscript":
            return text.translate(_LOWERED) if text.isdecimal() else f"_({text})"
    number = node.get("num") or node.get("number")
    return f"{str(number).rstrip('.)')}) {text}" if number and text else text
