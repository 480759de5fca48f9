"""Finding an answer that is tacked on to the end of a task: in brackets, after an arrow, or so."""

import re

from bot.classroom.problems.typed import numbering, shapes
from bot.classroom.problems.typed.sentences import Sentence
from bot.classroom.problems.vocabulary import has, opens, pattern

_BRACKET_TAIL = re.compile(
    r"(?<=[^-+−*×·:/÷=^,;)\s])\s+[(\[{]([^()\[\]{}]+)[)\]}](?:\W+\w+){0,2}\W*$"
)
_ARROW_TAIL = re.compile(r"\s*(?:=>|-+>|[→⇒➡👉🔑]|//|(?<=\s)\|(?=\s[^|]*$))\W*?([-−(]?\w[^?→⇒>]*)$")
_EQUALS_TAIL = re.compile(r"\s*[=≈]\s*([^=?_…]+?)\.?\s*$")
_ROOT_TAIL = re.compile(
    rf"(?<=[\d)])[,;]?\s+([^\W\d_]\d?\s*[=<>≤≥]\s*{shapes.NUMBER}[^?]{{0,20}})$"
)
_DASH_TAIL = re.compile(r"(?:(?<=[^\W\d_]{3})\s+[-–]|\s+—)\s+(\w[^?]{0,20})$")
_CUED_TAIL = re.compile(
    rf"[\s,;(]*{pattern('outcome')}:?\s+((?:\w\s?=\s?)?[-−]?\d[^?)]*)[^?]*$", re.IGNORECASE
)
_TICK = re.compile(r"\s*[✅✔✓☑]\ufe0f?\s*$")


def find(text: str, sentence: Sentence) -> tuple[int, str] | None:
    """Where an answer that is tacked on to a task starts, and its value."""
    if tick := _TICK.search(text):
        mark = numbering.opening_mark(text)
        return (tick.start(), mark.label) if mark else None
    tails = (
        (_CUED_TAIL, _is_outcome),
        (_BRACKET_TAIL, _is_bracketed_key),
        (_ARROW_TAIL, _is_last_arrow),
        (_ROOT_TAIL, _is_root),
        (_EQUALS_TAIL, _is_result),
        (_DASH_TAIL, _is_value_after_task),
    )
    for shape, is_answer in tails:
        found = shape.search(text) if sentence.is_last or shape is _EQUALS_TAIL else None
        if found and sentence.may_be_key(found[1]) and is_answer(found, sentence):
            return found.start(), found[1]
    return None


def _is_outcome(found: re.Match[str], sentence: Sentence) -> bool:
    """Whether "should be 12" follows the task, and is no part of "if you add 5 you get 12"."""
    before = found.string[: found.start()]
    is_in_condition = has(before, "if") and not found[0].lstrip().startswith("(")
    return (sentence.is_afterword or shapes.is_task(before)) and not is_in_condition


def _is_bracketed_key(found: re.Match[str], sentence: Sentence) -> bool:
    inside = found[1]
    is_point_or_interval = re.search(r"\d\s*[;,]\s", inside) and "=" not in inside
    if is_point_or_interval or shapes.is_manner(inside) or opens(inside, "condition"):
        return False
    is_at_end = not re.search(r"[\w=?]", found.string[found.end(1) :])
    is_value = shapes.is_bare_value(inside) and "?" not in found.string[found.end(1) :]
    return is_value or (is_at_end and shapes.is_mathematics(inside))


def _is_last_arrow(found: re.Match[str], sentence: Sentence) -> bool:
    before = found.string[: found.start()]
    is_limit = re.search(r"(?<![\w+*^-])[^\W\d_]$", before) and not before.endswith("= x")
    return not is_limit and not re.search("->|→", before)


def _is_root(found: re.Match[str], sentence: Sentence) -> bool:
    before = found.string[: found.start()]
    is_about_it = found[1][0] in shapes.unknowns(before) and shapes.is_relation(before)
    return bool(is_about_it) and not has(before, "condition")


def _is_result(found: re.Match[str], sentence: Sentence) -> bool:
    """Whether the task is to work out the left side, and the right side does that."""
    before = found.string[: found.start()]
    task = sentence.earlier + before
    if has(task, "claiming") or "?" in before or has(before, "condition") or not sentence.is_last:
        return False
    left = re.split(r"[^\W\d_]{3,}:?|\s\(?\w\)\s", before)[-1]
    is_named = re.fullmatch(r"\s*\w{1,2}(?:\(\w\))?", left) and not left.strip()[0].isdigit()
    # An x between two numbers is a times sign.
    sides = re.sub(r"(?<=\d)\s?[xх]\s?(?=\d)", "*", f"{left} = {found[1]}")
    is_sum = re.search(r"\d", left) and not shapes.unknowns(sides) and not re.search("[_□☐]", sides)
    return not is_named and "=" not in left and bool(is_sum or has(task, "computing"))


def _is_value_after_task(found: re.Match[str], sentence: Sentence) -> bool:
    """Whether the dash follows a whole task, and is not the "—" of "a side — 5 cm"."""
    is_in_list = re.search(r"\s[-–—]\s|,", found.string[: found.start()])
    is_word = found[1].isalpha() and len(found[1]) > 2 and opens(found.string, "question")
    is_value = is_word or shapes.is_bare_value(found[1])
    return shapes.is_task(found.string) and is_value and not is_in_list
