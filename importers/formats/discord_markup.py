"""Discord's raw Markdown, as the plain text that its readers saw."""

import re

from importers.formats.struck_text import without_struck

_LITERAL = re.compile(
    r"```(?:[a-z]{0,12}\n)?(.{1,4000}?)\n?```|`([^`\n]{1,2000})`|\\([^\w\s]|_)", re.DOTALL
)
_SPOILER = re.compile(r"\|\|(.{1,2000}?)\|\|", re.DOTALL)
# Inside a token the signs are mathematics, as in `3**2+4**2` and `2*3*4`.
_EMPHASIS = re.compile(
    r"(?<![\w)*])(\*{1,3}|_{1,2})(?=[^\s*_])([^\n]{1,2000}?)(?<=[^\s*_])\1(?![\w(*])"
)
_LINE_MARK = re.compile(r"^(?:>>> |#{1,3} |-# |> (?=\D))", re.MULTILINE)
_CLOSES_MODULUS = re.compile(r"[^|]*[\w)]\|")
_HELD = "\ue000"


def plain_text(markdown: str) -> str:
    """Drop spoiler bars, emphasis and escapes. A modulus keeps its bars, and code stays whole."""
    literals: list[str] = []

    def hold(found: re.Match[str]) -> str:
        literals.append(found[found.lastindex or 0])
        return _HELD

    text = _LITERAL.sub(hold, markdown.replace(_HELD, ""))
    text = _SPOILER.sub(_without_spoiler_bars, text)
    text = _LINE_MARK.sub("", _EMPHASIS.sub(r"\2", text))
    restored = iter(literals)
    return without_struck(re.sub(_HELD, lambda _: next(restored), text), double=True)


def _without_spoiler_bars(found: re.Match[str]) -> str:
    """Drop a spoiler's bars, unless they belong to moduli, as in `||x-1|-|x||`."""
    return found[0] if _CLOSES_MODULUS.match(found[1]) else found[1]
