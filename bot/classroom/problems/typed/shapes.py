"""What a stretch of a teacher's text looks like: a task, a bare value, a finished sum."""

import re

from bot.classroom.problems import deadline_text
from bot.classroom.problems.vocabulary import finder, has, is_only, opens, pattern

NUMBER = r"[-−–+]?\d+(?:[.,]\d+)?"
_UNKNOWN = r"[^\W\d_][\d₀-₉]?"
_FUNCTIONS = re.compile(r"\\[a-z]+|(?:arc)?(?:sin|cos|tan|ctg|cot)|sqrt|log|abs")
_LONG_WORD = re.compile(r"[^\W\d_]{3,}")
_VALUE_START = re.compile(
    rf"""[*_\s]*(?: [-−–+±≈~$£€₴(\[{{|]*\s?[\d√π∅∞½¼¾\\] | {_UNKNOWN}\s*[=<>≤≥∈≈^²³+]
        | \(?[^\W\d_]\) | \([^\W\d_][-+−] | {pattern("yes_no")}(?=\s*(?:$|[.,!)])) )""",
    re.IGNORECASE | re.VERBOSE,
)
_AMOUNT = rf"[$£€₴]?{NUMBER}(?:[ ]?[/:\s][ ]?\d+)*[%°π]?(?:[ ]?[^\W\d_]+[²³./]?){{0,2}}"
_ASSIGNED = rf"{_UNKNOWN}\s*[=<>≤≥≈]\s*{_AMOUNT}"
_BARE_VALUE = re.compile(
    rf"\W*(?:{_AMOUNT}|{_ASSIGNED}(?:\W+(?:\w+[ ])?{_ASSIGNED}){{0,3}}|{pattern('yes_no')})\W*",
    re.IGNORECASE,
)
_FINISHED_SUM = re.compile(r"\d[\s)%]*[-+−–*×·:/÷xх^][\s(]*\d[\d.,\s)]*=\s*[-−]?\d")
_HOMEWORK_FOR = re.compile(
    rf"{pattern('homework', 'statement')}\W+{pattern('by')}(?! {pattern('today')})", re.IGNORECASE
)
_BLANK_TO_FILL = re.compile(r"(?:^|[-+−*×·:/÷,])\s?\?")


def is_mathematics(text: str) -> bool:
    """Whether it has digits or signs, and no words."""
    return has_mathematics(text) and not _LONG_WORD.search(_FUNCTIONS.sub(" ", text))


def has_mathematics(text: str) -> bool:
    return re.search(r"[\d=+^²³√π<>≤≥]", text) is not None


def starts_with_value(text: str) -> bool:
    return _VALUE_START.match(text) is not None


def is_bare_value(text: str) -> bool:
    """Whether it is no more than "56", "56 apples", "x = 2 or x = 3" or "yes"."""
    return len(text) < 80 and _BARE_VALUE.fullmatch(text.strip()) is not None


def has_finished_sum(text: str) -> bool:
    return _FINISHED_SUM.search(text) is not None


def unknowns(text: str) -> set[str]:
    """The single letters of a text."""
    return set(re.findall(r"(?<![^\W\d_])[^\W\d_](?![^\W\d_])", text))


def is_manner(text: str) -> bool:
    """Whether it says how to answer: "Show your working", "Round to 2 decimal places"."""
    return "?" not in text and has(text, "manner")


def is_task(text: str) -> bool:
    """Whether it asks a question or sets a task."""
    if "?" in text or opens(text, "question"):
        return True
    return has(finder("manner").sub(" ", text), "task", "computing")


def is_relation(text: str) -> bool:
    return re.search("[=<>≤≥]", text) is not None


def is_due_day(text: str) -> bool:
    """Whether it is no more than "by Friday 18:00"."""
    return opens(text, "by") and deadline_text.is_moment(text) and deadline_text.names_a_day(text)


def is_about_deadline(text: str) -> bool:
    """Whether it names a day and speaks of handing in, or ends in a clause like "for Friday"."""
    last_clause = text.rpartition(",")[2]
    is_cued = has(text, "handing_in") or _HOMEWORK_FOR.search(text) or is_due_day(last_clause)
    return "?" not in text and bool(is_cued) and deadline_text.names_a_day(text)


def is_list_of_marks(text: str) -> bool:
    """Whether it only names options: "b) and c)"."""
    return is_only(re.sub(r"(?<!\w)\w\)", "", text), "or")


def is_chatter(text: str) -> bool:
    """Whether it is no more than "thanks", "ok" or an emoji."""
    return is_only(text, "chatter") and not re.search(r"[∅∞<>=≤≥]", text)


def sentences(line: str) -> list[tuple[int, int]]:
    """Where each sentence of a line starts and ends, with the space before it."""
    blanks = {blank.end() for blank in _BLANK_TO_FILL.finditer(line)}
    stops = re.finditer(r"\?[?!»\"”)]*|(?<!\b[^\W\d_])[.!…](?=\s)(?!\s+[+*·×=,])", line)
    ends = [stop.end() for stop in stops if stop.start() + 1 not in blanks]
    ends = [*(end for end in ends if line[end:].strip()), len(line)]
    return list(zip([0, *ends], ends, strict=False))
