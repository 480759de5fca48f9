"""Tell an emoji or a long dash that was meant from one that Desktop made out of mathematics."""

import re
from collections.abc import Callable, Iterator

from evaluator.reading.solutions import read_solution
from evaluator.reading.telegram_apps.model import Repair, Typed, repair_for

_CONTEXT = 120
"""How many characters on each side of a sign are looked at."""
_MOST_CALCULATED = 6
"""How many dashes of a message are tried by calculating, which is slow."""

_LETTER = r"[^\W\d_]"
# "I", "я" and their like are words. Ukrainian and Russian pupils type a Cyrillic х or у.
_VARIABLE = rf"(?<!{_LETTER})[a-zA-HJ-Zα-ωху](?!{_LETTER})"
_FUNCTION = r"(?:sin|cos|tan|tg|ctg|cot|log|ln|lg|sqrt|abs)"
_PRODUCT = rf"(?<!{_LETTER})(?:{_FUNCTION}[a-z]?|[A-Z]{{2}}|ab|xy)(?!{_LETTER})"
_ENDS_OPERAND = re.compile(rf"(?:[\d)\]|²³°😳]|{_VARIABLE}|{_PRODUCT}) ?$")
_STARTS_OPERAND = re.compile(rf"[-−]?(?:[\d(|√]|{_VARIABLE}|{_PRODUCT})")
_GOES_ON = re.compile(rf"[\d(√²³]|[.,]\d|{_VARIABLE}| ?[-−+*/^·×] ?[\w(]")
_LAST_FORMULA = re.compile(
    rf"(?:[-−+*/^·×=<>≤≥()|√²³😳\d ]|(?<=\d)[.,:](?=\d)|{_VARIABLE}|{_PRODUCT})*+$"
)
_NUMBER = re.compile(r"[-−]?\d+(?:[.,]\d+)?")
_WITH_UNIT = re.compile(r"\d [a-z]$")
_HAS_LETTER = re.compile(_LETTER)
_OPERATOR = re.compile(r"[-−+*/^·×:=<>]")


def _less_than_three(before: str, after: str) -> Typed:
    """`x❤️` makes sense only as `x<3`, and `221-101=120❤️` only with a heart."""
    if not _ENDS_OPERAND.search(before) or after.startswith("❤"):
        return Typed.NO
    if _GOES_ON.match(after):
        return Typed.YES
    formula = found[0].strip() if (found := _LAST_FORMULA.search(before)) else ""
    *earlier, side = (part.strip() for part in re.split(r"<=|>=|[=<>≤≥]", formula))
    if _NUMBER.fullmatch(side):
        is_less = float(side.replace(",", ".").replace("−", "-")) < 3
        return Typed.PERHAPS if is_less and not earlier else Typed.NO
    if side in ("", "u") or _WITH_UNIT.search(side) or re.search("[>≥]", formula):
        return Typed.NO
    is_equation = re.search(r"(?<!<)=", formula)
    if is_equation and not _HAS_LETTER.search(side):
        return Typed.NO
    return Typed.YES if _HAS_LETTER.search(side) and not is_equation else Typed.PERHAPS


def _opens_bracket(before: str, after: str) -> Typed:
    """A sign that ends in `(` was typed if a bracket is closed that nothing else opens."""
    inside = after.partition(")")[0]
    is_spaced_sum = _STARTS_OPERAND.match(inside.lstrip()) and _OPERATOR.search(inside)
    if not (_STARTS_OPERAND.match(after) or is_spaced_sum):
        return Typed.NO
    if _unmatched(after, "(", ")") > _unmatched(before[::-1], ")", "("):
        return Typed.YES
    return Typed.PROBABLY if re.search(r"[-−+*/=] ?$", before) else Typed.NO


def _unmatched(text: str, opening: str, closing: str) -> int:
    """How many closing brackets of the text have no opening one before them."""
    depth = lowest = 0
    for character in text:
        depth += (character == opening) - (character == closing)
        lowest = min(lowest, depth)
    return -lowest


def _eight_and_bar(before: str, after: str) -> Typed:
    """`8|` was typed if its bar closes a modulus, or opens one that is closed later."""
    closes = (before.count("|") + before.count("😳")) % 2 and "|" in before + after
    opens = after.count("|") % 2 and _STARTS_OPERAND.match(after)
    return Typed.YES if closes or opens else Typed.NO


def _divided_by_hundred(before: str, after: str) -> Typed:
    if not (_ENDS_OPERAND.search(before) and _STARTS_OPERAND.match(after.removeprefix(" "))):
        return Typed.NO
    return Typed.PERHAPS if after.startswith(" ") else Typed.YES


def _two_minuses(before: str, after: str, *, calculate: bool) -> Typed:
    """A dash between operands is one minus or two. Where it can, arithmetic says which."""
    if not (_ENDS_OPERAND.search(before) and _STARTS_OPERAND.match(after.removeprefix(" "))):
        return Typed.NO
    if calculate and "=" in before + after:
        as_one, as_two = (_holds(before + signs + after) for signs in ("-", "- -"))
        if as_one is not None:
            return Typed.PROBABLY if as_two and not as_one else Typed.NO
    return Typed.NO if after.startswith(" ") or _is_range(before, after) else Typed.PERHAPS


def _is_range(before: str, after: str) -> bool:
    """Whether the dash joins two rising numbers before a word, as in "5—7 years"."""
    low, high = re.search(r"\d+$", before), re.match(rf"(\d+) {_LETTER}{{2}}", after)
    return bool(low and high and int(low[0]) < int(high[1])) and "=" not in before + after


def _holds(line: str) -> bool | None:
    """Whether the line's sums are right. None if it has none that can be checked."""
    checked = [step.holds for step in read_solution(line).steps if step.holds is not None]
    return all(checked) if checked else None


_EMOTICONS: dict[str, tuple[str, Callable[[str, str], Typed]]] = {
    "❤": ("<3", _less_than_three),
    "😔": ("3(", _opens_bracket),
    "😠": (">(", _opens_bracket),
    "😞": (":-(", _opens_bracket),
    "😳": ("8|", _eight_and_bar),
    "💯": (":100:", _divided_by_hundred),
}
_EMOTICON = re.compile(f"([{''.join(_EMOTICONS)}])\ufe0f?")


def emoticon_repairs(text: str) -> Iterator[Repair]:
    """A repair for each emoji and long dash in the text."""
    # Going backwards, each sign is judged with the brackets and bars after it already restored.
    after, position = "", len(text)
    for found in reversed(list(_EMOTICON.finditer(text))):
        after = (text[found.end() : position] + after)[:_CONTEXT].partition("\n")[0]
        signs, judge = _EMOTICONS[found[1]]
        typed = judge(_line_before(text, found.start()), after)
        yield repair_for(typed, ((*found.span(), signs),))
        after = (signs if typed in (Typed.YES, Typed.PROBABLY) else found[0]) + after
        position = found.start()
    for count, found in enumerate(re.finditer("—", text)):
        after = text[found.end() : found.end() + _CONTEXT].partition("\n")[0]
        before = _line_before(text, found.start())
        typed = _two_minuses(before, after, calculate=count < _MOST_CALCULATED)
        yield repair_for(typed, ((*found.span(), "--"),))


def _line_before(text: str, position: int) -> str:
    return text[max(0, position - _CONTEXT) : position].rpartition("\n")[2]
