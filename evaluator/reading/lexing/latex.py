"""Rewrite LaTeX as plain signs, with every character that stays in its own place."""

import re
from itertools import islice

from evaluator.model import Span

GONE = "\0"
"""Stands in for a deleted character until the very end, so that positions hold."""
UNKNOWN = "⍰"
"""Stands in for a command that is not read, so that it is not passed over in silence."""

_FUNCTIONS = (
    "sin", "cos", "tan", "cot", "sec", "csc", "tg", "ctg", "arcsin", "arccos", "arctan",
    "arccot", "log", "lg", "ln", "exp", "gcd", "lcm", "min", "max", "det", "lim", "mod",
    "choose", "binom",
)  # fmt: skip
_LAYOUT = (
    "quad", "qquad", "displaystyle", "textstyle", "limits", "nolimits", "big", "Big", "bigg",
    "Bigg", "bigl", "bigr", "Bigl", "Bigr", "hline", "newline", "noindent", "item", "because",
    "rm", "bf", "it", "nonumber", "checkmark", "square", "blacksquare",
)  # fmt: skip
_COMMANDS = {
    "times": "×", "cdot": "×", "ast": "×", "div": "÷", "pm": "±", "approx": "≈", "sim": "≈",
    "fallingdotseq": "≈",
    "le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "geqslant": "≥",
    "leqq": "≤", "geqq": "≥", "lt": "<", "gt": ">", "ne": "≠", "neq": "≠", "infty": "∞",
    "cup": "∪", "cap": "∩", "setminus": "∖", "backslash": "∖", "in": "∈", "notin": "∉",
    "circ": "°", "degree": "°", "sqrt": "√", "frac": "⅟", "dfrac": "⅟", "tfrac": "⅟",
    "cfrac": "⅟", "dbinom": "binom", "tbinom": "binom", "ldots": "…", "cdots": "…", "dots": "…",
    "rightarrow": "→", "Rightarrow": "→", "implies": "→", "to": "→", "therefore": "→",
    "Leftrightarrow": "→", "iff": "→", "Longrightarrow": "→", "longrightarrow": "→",
    "lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "langle": "(", "rangle": ")",
    "emptyset": "∅", "varnothing": "∅", "pounds": "£", "euro": "€", "bmod": "mod",
    "lvert": "⟦", "rvert": "⟧", "vert": "|", "mid": "|", "over": "/", "imes": "×", "rac": "⅟",
    "int": "∫", "angle": "∠", "triangle": "△", "prime": "'", "colon": ":", "lor": "∨", "vee": "∨",
    "left": "", "right": "",
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "varepsilon": "ε",
    "theta": "θ", "lambda": "λ", "mu": "μ", "rho": "ρ", "sigma": "σ", "tau": "τ", "phi": "φ",
    "varphi": "φ", "psi": "ψ", "omega": "ω", "Delta": "Δ", "pi": "π", "ell": "l",
    "chi": "χ", "eta": "η", "xi": "ξ", "nu": "ν", "dotsm": "…", "dotsb": "…", "dotsc": "…",
    **{name: name for name in _FUNCTIONS},
    **dict.fromkeys(_LAYOUT, " "),
}  # fmt: skip
_WRAPPERS = (
    "text", "ext", "textbf", "textit", "textrm", "mathrm", "mathbf", "mathit", "mathbb",
    "boldsymbol", "mbox", "operatorname", "vec", "overrightarrow", "underline", "emph",
)  # fmt: skip
_BOXES = frozenset({"boxed", "oxed", "fbox"})
_BARS = ("overline", "bar", "dot")
_LONGEST_GROUP = 400
_MOST_BRACES = 24
_BRACE = re.compile("[{}]")
_COMMAND = re.compile(
    r"""\\(?:begin|end)\{\w+\*?\}(?:(?<=array\})\{[lcr| ]{1,20}\})?
    | \^\s?(?:\{\\circ\}|\\circ) | \^\{(?:\\prime[ ]?){1,2}\} | \\(?:left|right)[ ]?[|.]
    | \\([a-zA-Z]+)[ ]? | \\(.) | (?<=\d)\{([,.])\}""",
    re.S | re.X,
)
_SPECIAL = {r"\left|": "⟦", r"\right|": "⟧", r"\begin{cases}": "{", r"\end{cases}": "}"}
_MATRIX = re.compile(r"\\begin\{([pbv]?)matrix\}(.{1,400}?)\\end\{\1matrix\}", re.S)
_ROW_END = re.compile(r"\\\\(?!\s*$)")
_BARE_FRACTION = re.compile(r"(\\[dt]?frac) ?(?:(\w) ?(\w)|(\w)(?=\{))(?<![a-z]{6})")


def without_latex(text: str, boxed: list[Span], bold: list[Span]) -> str:
    """Replace the commands, and add the spans of boxes and of bold type to the two lists."""
    text = _MATRIX.sub(_matrix, _BARE_FRACTION.sub(_with_braces, text))
    characters = list(text.replace("&", " "))
    for found in _COMMAND.finditer(text):
        start, end = found.span()
        name = found[1]
        close = _closing_brace(text, end) if name and name not in _COMMANDS else None
        if close is not None and (name in _WRAPPERS or name in _BOXES):
            characters[end] = characters[close] = GONE
            replacement = " "
            if name in _BOXES:
                boxed.append((end + 1, close))
            elif name.endswith("bf"):
                bold.append((end + 1, close))
        elif close is not None and name in _BARS:
            replacement, characters[end], characters[close] = _overlined(text[end + 1 : close])
        else:
            replacement = _replacement(found)
        characters[start:end] = replacement.ljust(end - start, GONE)
    return "".join(characters)


def _overlined(inside: str) -> tuple[str, str, str]:
    """Give what replaces a bar and its two braces: over a period, a segment or a conjugate."""
    if inside[:1].isdigit() and "i" not in inside:
        return "", "(", ")"
    if inside.isupper():
        return "", GONE, GONE
    return "conj" if set(inside) & set("zwi") else UNKNOWN, "(", ")"


def _matrix(found: re.Match[str]) -> str:
    rows = _ROW_END.sub("⫽ ", found[2]).replace("&", ";").replace("\n", " ").replace("\\\\", "  ")
    opening = ("det⦅" if found[1] == "v" else "⦅").ljust(found.start(2) - found.start(), GONE)
    return opening + rows + "⦆".rjust(found.end() - found.end(2), GONE)


def _with_braces(found: re.Match[str]) -> str:
    braced = "".join(f"{{{one}}}" for one in found.groups()[1:] if one)
    return "⅟" + braced.rjust(len(found[0]) - 1, GONE)


def _replacement(found: re.Match[str]) -> str:
    name, escaped, separator = found.groups()
    if name:
        sign = _COMMANDS.get(name, UNKNOWN + GONE * (len(name) - 1) + UNKNOWN)
        # The backslash of `x\sin x` keeps two words apart.
        is_joined = name in _FUNCTIONS and found.string[found.start() - 1].isalpha()
        return " " * is_joined + sign + " " * found[0].endswith(" ")
    if escaped and escaped.isdigit():  # Pupils type 3\4 for 3/4.
        return "/" * found.string[found.start() - 1 : found.start()].isdigit() + escaped
    if escaped in (")", "]") and found.string.startswith(":", found.end()):
        return ""  # The colon stays tight, as punctuation does.
    if escaped:
        return {"\\": "\n", "!": ""}.get(escaped, escaped if escaped in "$%{}*+-=.|\n" else " ")
    if found[0].startswith("^"):
        return "'" * found[0].count("prime") or "°"
    return separator or _SPECIAL.get(found[0].replace(" ", ""), " ")


def _closing_brace(text: str, start: int) -> int | None:
    if not text.startswith("{", start):
        return None
    depth = 0
    for brace in islice(_BRACE.finditer(text, start, start + _LONGEST_GROUP), _MOST_BRACES):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None
