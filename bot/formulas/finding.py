"""Finding the LaTeX formulas in a text, and telling them from prices in dollars."""

import re
from dataclasses import dataclass

_DELIMITED = re.compile(
    r"""\$\$(?P<display>.+?)\$\$ | \\\[(?P<bracketed>.+?)\\\] | \\\((?P<round>.+?)\\\)
      | (?P<environment>\\begin\{(?P<name>\w+\*?)\}.+?\\end\{(?P=name)\})
      | (?<!\\)\$(?P<inline>(?:[^$\\\n]|\\.)+)\$""",
    re.DOTALL | re.VERBOSE,
)
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_BARE = re.compile(
    rf"(?<!\d)\d*(?:\\[a-zA-Z]{{2,}}(?:\[\w+\])?(?:[_^]?{_GROUP}|[_^]\w)*|[_^]{_GROUP})+(?:[a-z]\b)?"
)


@dataclass(frozen=True, slots=True)
class Formula:
    start: int
    end: int
    latex: str
    """Without its dollar signs."""


def formulas_in(text: str) -> list[Formula]:
    """Find formulas between delimiters, and commands such as `\\frac{1}{2}` that have none."""
    found: list[Formula] = []
    position = 0
    while match := _DELIMITED.search(text, position):
        if match["inline"] and _is_between_prices(match):
            position = match.start() + 1
            continue
        latex = next(
            match[n] for n in ("display", "bracketed", "round", "environment", "inline") if match[n]
        )
        found.append(Formula(*match.span(), latex.strip()))
        position = match.end()
    starts, ends = [0, *(f.end for f in found)], [*(f.start for f in found), len(text)]
    bare = (m for gap in zip(starts, ends, strict=True) for m in _BARE.finditer(text, *gap))
    return sorted([*found, *(Formula(*m.span(), m[0]) for m in bare)], key=lambda f: f.start)


def _is_between_prices(match: re.Match[str]) -> bool:
    """Whether the signs are those of "$5 and $10", "$5+$3" or "5$ and 10$"."""
    inside, text = match["inline"], match.string
    if text[match.end() : match.end() + 1].isdigit():
        return True
    if re.search(r"[\\^_]", inside):
        return False
    follows_amount = text[match.start() - 1 : match.start()].isdigit()
    has_words = re.search(r"(?<![^\W\d_])(?!sin|cos|tan|log)[a-zа-яіїє]{3,}\s", inside)
    return follows_amount or bool(has_words) or not inside.strip()
