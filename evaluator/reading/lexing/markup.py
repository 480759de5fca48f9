"""Strip LaTeX, Markdown and look-alike characters, and remember where everything stood."""

import re
import unicodedata
from functools import cache
from itertools import chain
from typing import NamedTuple

from evaluator.model import Span
from evaluator.reading.lexing.latex import GONE, without_latex

_LOOK_ALIKES = {
    "-": "−–‐‑‒﹣➖",
    "—": "―",
    "×": "·⋅∙•✕✖⨯∗",
    "+": "➕",
    "÷": "➗",
    "/": "⁄∕",
    ":": "∶",
    "∪": "⋃",
    "∅": "Øø⌀",
    "∠": "∡∢",
    "Δ": "∆",
    "'": "’ʼ‘`´′",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "≈": "≃≅",
    "°": "º˚",
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": "\t\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000",
}

_KEPT = re.compile(f"[^{GONE}]+")
_UNUSUAL = re.compile(r"[^\n -_a-~а-яА-ЯіїєґІЇЄҐё]")
_SWALLOWED_BACKSLASH = re.compile(r"\t(?=imes\b|ext\{)|\f(?=rac\{)|\x08(?=oxed\{)")
r"""Copied through JSON, `\times` turns into a tab and "imes"."""
_DOLLARS = re.compile(r"\$\$|\$(?<![\\\d]\$)(?=\S)((?:\\\$|[^$\n]){1,300}?)(?<=[^\s\\(])\$(?!\d)")
_BETWEEN_FORMULAS = re.compile(r"(\\[\])]|[^\s$]\$|\$\$) (?= {0,3}(?:\\[\[(]|\$\$|\$[^\d\s]))")
_PROSE = re.compile(r"(?<![\\{a-zA-Z\d])(?:[a-zA-Z]{3,} |[a-zA-Z]{2} (?![-+=<>]))|[а-я]{2,}")
_BOLD = re.compile(
    r"(\*\*|__)(?<![\w)*]..)(?=\S)((?:[^\n*_]|[*_](?![*_])){1,200}+)(?<=\S)\1(?![\d(])"
)
_ITALIC = re.compile(r"([*_])(?<![\w)*].)(?=[^\s*_])([^\n*_]{1,80}?)(?<=\S)\1(?![\w({*])")
_STRUCK = re.compile(r"~~[^~\n]{1,200}~~|<<[^<>\n]{1,200}>>|</?(?:b|i|u|p|em|strong|br|code)/?>")
_BAR = re.compile(r"\|(?![_₀-₉])|\n|[=<>≤≥]")
_LONGEST_MODULUS = 80
_SPACED_MODULUS = re.compile(r"\| (?:[-\w]{1,4} ?[-+] ?\w{1,4}|[a-zх]) \|")
"""`| x - 1 |`, but not the cells of a table."""
_SET_MINUS = re.compile(r"(?:(?<=R)|(?<=R ))\\(?= ?\{)")
_INITIALS = re.compile(
    r"\.(?:(?<=\b[apAP]\.)(?=[mM]\b)|(?<=d\.)(?=p\b)|(?<=s\.)(?=f\b)|(?<=\bт\.)(?=к\b))"
)
"""The inner dot of "a.m.", "d.p.", "s.f." and "т.к."."""
_SMALL_FRACTION = re.compile(r"[⁰¹²³⁴-⁹]{1,9}/[₀-₉]{1,9}")
_LETTER_FOR_ZERO = re.compile(r"[OО](?<=\d.)(?![^\W\d])")
_TYPED_MEMBERSHIP = re.compile(r"(?<=\b[a-zкпх])[€єЄэ](?= ?[ZR]\b)|(?<=\b[a-zкпх] )€(?= ?[ZR]\b)")
_UNION = re.compile(r"([)\]}] ?)[Uu](?= ?[(\[{][^()\n]{0,20}[;,}])")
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
    """Give the plain text. Its `boxed` and `bold` are spans of the text as given."""
    boxed: list[Span] = []
    bold: list[Span] = []
    if "\t" in text or "\f" in text or "\b" in text:
        text = _SWALLOWED_BACKSLASH.sub(r"\\", text)
    text = _without_markup(_UNUSUAL.sub(lambda found: _usual(found[0]), text), boxed, bold)
    if "|" in text:
        text = _with_paired_bars(text)
    if not text.isascii():
        text = _SMALL_FRACTION.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _TYPED_MEMBERSHIP.sub("∈", text) if "Z" in text or "R" in text else text
    text = _UNION.sub(r"\1∪", _INITIALS.sub(GONE, _LETTER_FOR_ZERO.sub("0", text)))
    if GONE not in text:
        return Plain(text, None, boxed, bold)
    origins = list(chain.from_iterable(range(*kept.span()) for kept in _KEPT.finditer(text)))
    return Plain(text.replace(GONE, ""), origins, boxed, bold)


def _without_markup(text: str, boxed: list[Span], bold: list[Span]) -> str:
    if "**" in text or "__" in text:
        bold += [found.span(2) for found in _BOLD.finditer(text)]
        text = _BOLD.sub(_without_stars, text)
    if "$" in text or "\\" in text:
        text = _BETWEEN_FORMULAS.sub("\\1\n", text)
    if "$" in text:
        text = _DOLLARS.sub(_without_dollars, text)
    if "\\" in text or "{" in text:
        text = without_latex(_SET_MINUS.sub("∖", text), boxed, bold)
    if "<" in text or "#" in text or "~" in text:
        boxed += [found.span(found.lastindex or 0) for found in _ANSWER_TAG.finditer(text)]
        text = _STRUCK.sub(lambda found: GONE * len(found[0]), text)
        text = text.replace("<answer>", " " * 8).replace("</answer>", " " * 9)
    return _ITALIC.sub(_without_stars, text) if "*" in text or "_" in text else text


def _with_paired_bars(text: str) -> str:
    """Turn the bars of each modulus into brackets. A bar after an operand closes one."""
    characters = list(text)
    opened: list[int] = []
    for found in _BAR.finditer(text):
        place = found.start()
        if found[0] != "|" or (opened and place - opened[-1] > _LONGEST_MODULUS):
            opened.clear()
        if found[0] != "|":
            continue
        before = "".join(characters[max(place - 8, 0) : place]).rstrip(" " + GONE)[-1:]
        if opened and (before.isalnum() or before in ")]}⟧!'°"):
            characters[opened.pop()], characters[place] = "⟦", "⟧"
        elif text[place + 1 : place + 2] != " " or _SPACED_MODULUS.match(text, place):
            opened.append(place)
    return "".join(characters)


@cache
def _look_alikes() -> dict[str, str]:
    return {other: usual for usual, others in _LOOK_ALIKES.items() for other in others}


def _usual(character: str) -> str:
    """Give a character's everyday twin, or `GONE` if it is invisible."""
    if character in _look_alikes():
        return _look_alikes()[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Cc", "Cs", "Mn", "Me"):
        return GONE
    if category == "Nd":
        return str(unicodedata.digit(character))
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>")):
        return unicodedata.normalize("NFKC", character)[0]
    return character


def _without_stars(found: re.Match[str]) -> str:
    return GONE * len(found[1]) + found[2] + GONE * len(found[1])


def _without_dollars(found: re.Match[str]) -> str:
    """Drop the dollar signs around a formula, but keep those of two prices in one sentence."""
    if found[1] is None:
        return "  "
    if "\\" not in found[1] and _PROSE.search(found[1]):
        return found[0]
    return f" {found[1]}" + (GONE if found.string.startswith(":", found.end()) else " ")
