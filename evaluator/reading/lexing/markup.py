"""Strip LaTeX, Markdown and look-alike characters, and remember where everything stood."""

import re
import unicodedata
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from evaluator.model import Span

_GONE = "\0"
"""Stands in for a deleted character until the very end, so that positions hold."""

_LOOK_ALIKES = {
    "-": "−–‐‑‒﹣➖",
    "—": "―",
    "×": "·⋅∙•✕✖⨯∗",
    "+": "➕",
    "÷": "➗",
    "/": "⁄∕",
    ":": "∶",
    "'": "’ʼ‘`´′",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "≈": "≃≅",
    "°": "º˚",
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": "\t\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000",
}
_COMMANDS = {
    "times": "×", "cdot": "×", "ast": "×", "div": "÷", "pm": "±", "approx": "≈", "sim": "≈",
    "le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "geqslant": "≥",
    "lt": "<", "gt": ">", "ne": "≠", "neq": "≠", "pi": "π", "infty": "∞", "cup": "∪", "in": "∈",
    "circ": "°", "degree": "°", "sqrt": "√", "frac": "⅟", "dfrac": "⅟", "tfrac": "⅟",
    "cfrac": "⅟", "binom": "binom", "dbinom": "binom", "ldots": "…", "cdots": "…", "dots": "…",
    "rightarrow": "→", "Rightarrow": "→", "implies": "→", "to": "→", "therefore": "→",
    "Leftrightarrow": "→", "iff": "→", "lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉",
    "emptyset": "∅", "varnothing": "∅", "pounds": "£", "euro": "€", "bmod": "mod", "lvert": "|",
    "rvert": "|", "alpha": "α", "beta": "β", "gamma": "γ", "theta": "θ", "over": "/",
    "choose": "choose", "imes": "×", "rac": "⅟",
    **{name: name for name in ("sin", "cos", "tan", "log", "ln", "gcd", "mod")},
}  # fmt: skip
_WRAPPERS = frozenset(
    {
        "text",
        "ext",
        "textbf",
        "textit",
        "textrm",
        "mathrm",
        "mathbf",
        "mathit",
        "mbox",
        "operatorname",
    }
)
_BOXES = frozenset({"boxed", "oxed", "fbox"})
_LONGEST_GROUP = 400
_MOST_BRACES = 24
_BRACE = re.compile("[{}]")

_KEPT = re.compile(f"[^{_GONE}]+")
_UNUSUAL = re.compile(r"[^\n -_a-~а-яА-ЯіїєґІЇЄҐё]")
_SWALLOWED_BACKSLASH = re.compile(r"\t(?=imes\b|ext\{)|\f(?=rac\{)|\x08(?=oxed\{)")
r"""Copied through JSON, `\times` turns into a tab and "imes"."""
_COMMAND = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}|\^\s?\{?\\circ\}?|\\([a-zA-Z]+) ?|\\(.)|(?<=\d)\{([,.])\}", re.S
)
_DOLLARS = re.compile(r"\$\$|\$(?<![\\\d]\$)(?=\S)((?:\\\$|[^$\n]){1,300}?)(?<=[^\s\\(])\$(?!\d)")
_PROSE = re.compile(r"(?<![\\{a-zA-Z])[a-zA-Z]{2,} |[а-я]{2,}")
_BOLD = re.compile(
    r"(\*\*|__)(?<![\w)*]..)(?=\S)((?:[^\n*_]|[*_](?![*_])){1,200}+)(?<=\S)\1(?![\d(])"
)
_ITALIC = re.compile(r"([*_])(?<![\w)*].)(?=[^\s*_])([^\n*_]{1,80}?)(?<=\S)\1(?![\w(*])")
_STRUCK = re.compile(r"~~[^~\n]{1,200}~~|<<[^<>\n]{1,200}>>|</?(?:b|i|u|p|em|strong|br|code)/?>")
_BARS = re.compile(r"\|(?=\S)([^|\n]{1,60})(?<=\S)\|")
_INITIALS = re.compile(
    r"\.(?:(?<=\b[apAP]\.)(?=[mM]\b)|(?<=d\.)(?=p\b)|(?<=s\.)(?=f\b)|(?<=\bт\.)(?=к\b))"
)
"""The inner dot of "a.m.", "d.p.", "s.f." and "т.к."."""
_SMALL_FRACTION = re.compile(r"[⁰¹²³⁴-⁹]{1,9}/[₀-₉]{1,9}")
_BARE_FRACTION = re.compile(r"\\[dt]?frac ?(\d) ?(\d)")
_LETTER_FOR_ZERO = re.compile(r"[OО](?<=\d.)(?![^\W\d])")
_UNION = re.compile(r"([)\]] ?)[Uu](?= ?[(\[])")
_ANSWER_TAG = re.compile(
    r"<answer>(.{1,200}?)</answer>|^#### ?(?=[-$]?\d)([^\n]{1,30})$", re.S | re.M
)


class Plain(NamedTuple):
    text: str
    origins: list[int] | None
    """Where each character stood in the text as given; None if nothing has moved."""
    boxed: list[Span]
    bold: list[Span]


def strip_markup(text: str) -> Plain:
    """`boxed` and `bold` are spans of the text as given."""
    boxed: list[Span] = []
    bold: list[Span] = []
    if "\t" in text or "\f" in text or "\b" in text:
        text = _SWALLOWED_BACKSLASH.sub(r"\\", text)
    text = _UNUSUAL.sub(lambda found: _usual(found[0]), text)
    if "**" in text or "__" in text:
        bold += [found.span(2) for found in _BOLD.finditer(text)]
        text = _BOLD.sub(_without_stars, text)
    if "$" in text:
        text = _DOLLARS.sub(_without_dollars, text)
    if "\\" in text or "{" in text:
        text = _BARE_FRACTION.sub(_with_braces, text)
        text = _without_latex(text, boxed, bold)
    if "<" in text or "#" in text or "~" in text:
        boxed += [found.span(found.lastindex or 0) for found in _ANSWER_TAG.finditer(text)]
        text = _STRUCK.sub(lambda found: _GONE * len(found[0]), text)
        text = text.replace("<answer>", " " * 8).replace("</answer>", " " * 9)
    if "*" in text or "_" in text:
        text = _ITALIC.sub(_without_stars, text)
    if "|" in text:
        text = _BARS.sub(r"⟦\1⟧", text)
    if not text.isascii():
        text = _SMALL_FRACTION.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _UNION.sub(r"\1∪", _INITIALS.sub(_GONE, _LETTER_FOR_ZERO.sub("0", text)))
    if _GONE not in text:
        return Plain(text, None, boxed, bold)
    origins = list(chain.from_iterable(range(*kept.span()) for kept in _KEPT.finditer(text)))
    return Plain(text.replace(_GONE, ""), origins, boxed, bold)


@cache
def _look_alikes() -> dict[str, str]:
    return {other: usual for usual, others in _LOOK_ALIKES.items() for other in others}


def _usual(character: str) -> str:
    """One character for one: its everyday twin, or nothing if it is invisible."""
    if character in _look_alikes():
        return _look_alikes()[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Cc", "Cs", "Mn", "Me"):
        return _GONE
    if category == "Nd":
        return str(unicodedata.digit(character))
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>")):
        return unicodedata.normalize("NFKC", character)[0]
    return character


def _without_stars(found: re.Match[str]) -> str:
    return _GONE * len(found[1]) + found[2] + _GONE * len(found[1])


def _with_braces(found: re.Match[str]) -> str:
    return "⅟" + f"{{{found[1]}}}{{{found[2]}}}".rjust(len(found[0]) - 1, _GONE)


def _without_dollars(found: re.Match[str]) -> str:
    """Dollar signs around a formula go; those of two prices in one sentence stay."""
    if found[1] is None:
        return "  "
    return found[0] if "\\" not in found[1] and _PROSE.search(found[1]) else f" {found[1]} "


def _without_latex(text: str, boxed: list[Span], bold: list[Span]) -> str:
    characters = list(text.replace("&", " "))
    for found in _COMMAND.finditer(text):
        start, end = found.span()
        name = found[1]
        close = _closing_brace(text, end) if name and name not in _COMMANDS else None
        if close is not None and (name in _WRAPPERS or name in _BOXES):
            characters[end] = characters[close] = _GONE
            replacement = " "
            if name in _BOXES:
                boxed.append((end + 1, close))
            elif name.endswith("bf"):
                bold.append((end + 1, close))
        elif close is not None and name in ("overline", "bar", "dot") and text[end + 1].isdigit():
            characters[end], characters[close] = "(", ")"
            replacement = ""
        else:
            replacement = _replacement(found)
        characters[start:end] = replacement.ljust(end - start, _GONE)
    return "".join(characters)


def _replacement(found: re.Match[str]) -> str:
    name, escaped, separator = found.groups()
    if name:
        gap = " " if found[0].endswith(" ") else ""
        return _COMMANDS.get(name, "" if name in ("left", "right") else " ") + gap
    if escaped and escaped.isdigit():  # Pupils type 3\4 for 3/4.
        return "/" * found.string[found.start() - 1 : found.start()].isdigit() + escaped
    if escaped:
        return {"\\": "\n", "!": ""}.get(escaped, escaped if escaped in "$%{}*+-=.\n" else " ")
    return separator or ("°" if found[0].startswith("^") else " ")


def _closing_brace(text: str, start: int) -> int | None:
    if not text.startswith("{", start):
        return None
    depth = 0
    for brace in islice(_BRACE.finditer(text, start, start + _LONGEST_GROUP), _MOST_BRACES):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None
