"""Writing a LaTeX formula in plain Unicode, with every bracket that its meaning needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec  # type: ignore[import-untyped]

MOST_CHARACTERS = 600
"""A longer formula is left as it was typed."""

_RAISED = dict(zip("0123456789+−=()nixyabkmt", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱˣʸᵃᵇᵏᵐᵗ", strict=True))
_LOWERED = dict(zip("0123456789+−=()nixakm", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢₓₐₖₘ", strict=True))
_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac")
_TEXTS = ("text", "textrm", "textbf", "textit", "mbox", "mathrm", "mathbf", "operatorname")
_ACCENTS = {"vec": "\u20d7", "overrightarrow": "\u20d7", "overline": "\u0305", "bar": "\u0305"}
_FUNCTIONS = re.compile(r"(?:arc)?(?:sin|cos|tan|cot|c?tg)h?|l[ng]|log|exp|lim|min|max|gcd|det|mod")
_SIGNS = {
    **dict.fromkeys(
        ("left", "right", "big", "Big", "bigl", "bigr", "displaystyle", "limits", "!"), ""
    ),
    **dict.fromkeys((",", ";", ":", " ", "quad", "qquad"), " "),
    **dict.fromkeys(("le", "leq", "leqslant"), "≤"),
    **dict.fromkeys(("ge", "geq", "geqslant"), "≥"),
    **{"ne": "≠", "neq": "≠", "circ": "∘", "degree": "°", "triangle": "△", "to": "→", "\\": "\n"},
    **{"{": "{", "}": "}", "%": "%", "$": "$", "lt": "<", "gt": ">", "cdot": "·", "|": "‖"},
}
_WITH_LIMITS = ("∫", "∑", "∏", "lim")
_ATOM = re.compile(r"[√∛∜]?(?:\d+(?:[.,]\d+)?|[^\W\d_])[⁰¹²³⁴-⁹ⁿ₀-₉ₙ!]*")
_MATRIX_BRACKETS = {"pmatrix": "()", "bmatrix": "[]", "vmatrix": "||", "matrix": "()"}


@dataclass(frozen=True, slots=True)
class PlainFormula:
    text: str
    is_clear: bool
    """False for stacked fractions, limits and the like, which a picture shows better."""


@lru_cache(maxsize=512)
def write(latex: str) -> PlainFormula:
    """A formula that cannot be parsed, or has an unknown command, keeps its LaTeX."""
    if len(latex) > MOST_CHARACTERS:
        return PlainFormula(latex, False)
    # A bare per cent sign would start a comment, and swallow the rest of the formula.
    source = re.sub(r"(?<!\\)%", r"\\%", re.sub(r"\\(?:left|right)\.", "", latex))
    writer = _Writer()
    try:
        walker = latexwalker.LatexWalker(source, _commands(), tolerant_parsing=False)
        text = writer.run(walker.get_latex_nodes()[0])
    except (latexwalker.LatexWalkerError, LookupError, RecursionError):
        return PlainFormula(latex, False)
    return PlainFormula(re.sub(r" +", " ", text).replace("( ", "(").strip(" "), writer.is_clear)


def is_fraction(text: str) -> bool:
    """Whether a written formula has a fraction's stroke outside all brackets."""
    return "/" in _outside_brackets(text)


def _outside_brackets(text: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", "□", text)) != text:
        text = shorter
    return text


def _as_one(text: str) -> str:
    """In brackets, unless it is one number, letter or bracket already."""
    text = text.strip()
    is_one = _ATOM.fullmatch(_outside_brackets(text).replace("□", "x"))
    return text if is_one else f"({text})"


class _Fraction(str):
    """A written fraction, which needs brackets next to a factor."""

    __slots__ = ()


class _Writer:
    def __init__(self) -> None:
        self.is_clear = True

    def run(self, nodes: Sequence[Any]) -> str:
        items: list[str] = []
        for node in filter(None, nodes):
            items += self._items(node, is_spaced=items[-1:] == [" "])
        written: list[str] = []
        while items:
            item = items.pop(0)
            if item in ("^", "_"):
                while items[0] == " ":
                    items.pop(0)
                self.is_clear &= not "".join(written).rstrip().endswith(_WITH_LIMITS)
                item = self._script(item, items.pop(0))
            written.append(item)
        return "".join(self._placed(written, n) for n in range(len(written)))

    def _placed(self, written: Sequence[str], n: int) -> str:
        """An item, with the brackets or the space that its neighbours call for."""
        item = written[n]
        before, after = "".join(written[:n]).rstrip(), "".join(written[n + 1 :]).lstrip()
        if not isinstance(item, _Fraction):
            touches_root = re.search(r"[√∛∜][\w.,]+$", item) and re.match(r"[\w(]", after)
            return f"{item}·" if touches_root else item
        if before[-1:].isdigit() and re.fullmatch(r"\d+/\d+", item):
            return f" {item}"
        is_factor = re.search(r"[\w)/:÷]$", before) or re.match(r"[\w(√^]", after)
        return f"({item})" if is_factor else item

    def _script(self, sign: str, text: str) -> str:
        compact = text.replace(" ", "")
        if sign == "^" and compact in ("∘", "°", "′"):
            return compact.replace("∘", "°")
        small = _RAISED if sign == "^" else _LOWERED
        if all(letter in small for letter in compact):
            return "".join(small[letter] for letter in compact)
        self.is_clear = False
        return sign + _as_one(text)

    def _items(self, node: Any, is_spaced: bool) -> list[str]:
        if isinstance(node, latexwalker.LatexCharsNode):
            return [*re.sub(r"\s", " ", node.chars).replace("-", "−")]
        if isinstance(node, latexwalker.LatexMacroNode):
            # The space that ends a command's name is no space, unless one stands before it too.
            keeps_space = node.macro_post_space and (
                is_spaced or _FUNCTIONS.fullmatch(node.macroname)
            )
            return [self._command(node), *([" "] if keeps_space else [])]
        if isinstance(node, latexwalker.LatexEnvironmentNode):
            return [self._environment(node)]
        if isinstance(node, latexwalker.LatexSpecialsNode):
            return [{"&": "\t", "~": " "}.get(node.specials_chars, node.specials_chars)]
        return [self.run(node.nodelist)]

    def _command(self, node: Any) -> str:
        name = node.macroname
        given = node.nodeargd.argnlist if node.nodeargd else []
        arguments = [self.run([each]) for each in given]
        if name in _FRACTIONS:
            self.is_clear &= "/" not in "".join(arguments)
            return _Fraction("/".join(map(_as_one, arguments)))
        if name == "sqrt":
            return self._root(*arguments)
        if name == "binom":
            self.is_clear = False
            return f"C({arguments[0]}, {arguments[1]})"
        if name == "pmod":
            return f" (mod {arguments[0]})"
        if name in _TEXTS:
            return arguments[0].replace("−", "-")
        if name in _ACCENTS:
            self.is_clear &= len(arguments[0]) == 1
            return "".join(letter + _ACCENTS[name] for letter in arguments[0])
        return _symbol(node)

    def _root(self, degree: str, under: str) -> str:
        self.is_clear &= not re.search(r"[√∛∜/]", under)
        sign = {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(degree) or self._script(
            "^", degree
        ) + "√"
        is_plain = re.fullmatch(r"\d+(?:[.,]\d+)?|[^\W\d_]", under.strip())
        return sign + (under.strip() if is_plain else f"({under.strip()})")

    def _environment(self, node: Any) -> str:
        lines = (line.strip() for line in self.run(node.nodelist).split("\n"))
        rows = [[cell.strip() for cell in line.split("\t")] for line in lines if line]
        if brackets := _MATRIX_BRACKETS.get(node.environmentname):
            return "".join(f"\n{brackets[0]}{'; '.join(row)}{brackets[1]}" for row in rows) + "\n"
        brace = "{ " if node.environmentname == "cases" else ""
        return "".join(f"\n{brace}{' '.join(row)}" for row in rows) + "\n"


def _symbol(node: Any) -> str:
    name = node.macroname
    if name in _SIGNS:
        return _SIGNS[name]
    if _FUNCTIONS.fullmatch(name):
        return f" {name}"
    text = str(_symbols().node_to_text(node)).strip()
    if not text:
        raise LookupError(name)
    return text


@cache
def _symbols() -> Any:
    return latex2text.LatexNodes2Text()


@cache
def _commands() -> Any:
    """The library's commands, with the arguments of those that it does not know."""
    commands = latexwalker.get_default_latex_context_db()
    specs = [
        *(macrospec.MacroSpec(name, "{{") for name in (*_FRACTIONS, "binom")),
        *(macrospec.MacroSpec(name, "{") for name in (*_TEXTS, *_ACCENTS, "pmod")),
        macrospec.MacroSpec("\\", ""),
    ]
    commands.add_context_category("school", macros=specs, prepend=True)
    return commands
