"""Every value that a stretch of text mentions, and the lists and unions that they form."""

from dataclasses import dataclass, replace
from fractions import Fraction

from evaluator.reading.answers import intervals
from evaluator.reading.answers.times import time_of_day
from evaluator.reading.answers.values import (
    STRUCTURED,
    collection,
    flattened,
    paired,
    ratio_of,
    value_of_run,
    value_of_side,
)
from evaluator.reading.lexing.amounts import is_noun
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    OPEN,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.model import Form, Value
from evaluator.reading.notation.brackets import split_at_comma
from evaluator.reading.parsing.parser import parse
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.sides import Run, Side

MAX_MENTIONS = 60
"""Only the last so many of a stretch are read."""

_LINKING_SIGNS = (":", "∈", "-", "=")
_LONGEST_GAP = 6
_MINUTES_SHORT = {"half_before": 30, "quarter_into": 45}
_DISCRIMINANT = ("d", "δ")
_PART_LETTERS = {"а": "a", "б": "b", "в": "c", "г": "d", "д": "e"}


@dataclass(slots=True)
class Mention:
    """A value, read from lexeme `first` up to lexeme `end`."""

    value: Value
    first: int
    end: int
    run: Run | None = None


def find_mentions(passage: Passage, indices: range, wanted: Form | None) -> list[Mention]:
    lexemes = passage.lexemes
    runs = passage.runs_in(indices)[-MAX_MENTIONS:]
    if len(runs) == MAX_MENTIONS:
        indices = range(runs[0].first, indices.stop)
    special = _spoken_times(lexemes, indices) if wanted is Form.TIME else []
    mentions = list(special)
    for run in runs:
        if any(one.first < run.end and run.first < one.end for one in special):
            continue
        if compared := _compared(run):
            mentions += _comparison_mentions(passage, run, compared, wanted)
        elif wanted in STRUCTURED and (split := _split_at_comma(run)):
            mentions.append(Mention(split, run.first, run.end, run))
        elif value := value_of_run(run, wanted):
            value = _with_part_letter(_with_month(value, lexemes, run), lexemes, run.first)
            mentions.append(Mention(_with_name_after(value, lexemes, run), run.first, run.end, run))
    return sorted(mentions, key=lambda mention: mention.first)


def _compared(run: Run) -> list[Value]:
    """Give the numbers of `3/5 < 2/3`, if the run is nothing but a comparison."""
    if len(run.sides) < 2 or any(
        one.relation and one.relation.text not in ("<", ">") for one in run.sides
    ):
        return []
    values = [value_of_side(side, Form.NUMBER) for side in run.sides[:MAX_MENTIONS]]
    numbers = [value for value in values if value and value.number is not None]
    return numbers if len(numbers) == len(values) else []


def _comparison_mentions(
    passage: Passage, run: Run, values: list[Value], wanted: Form | None
) -> list[Mention]:
    if wanted in (Form.LIST, Form.TUPLE, None):
        sign = run.sides[1].relation
        ordering = replace(collection(Form.TUPLE, values), notation=sign.text if sign else "")
        return [Mention(ordering, run.first, run.end, run)]
    places = (passage.lexemes_in(value.span) for value in values)
    return [
        Mention(value, place.start, place.stop, Run(place.start, place.stop, [side]))
        for value, place, side in zip(values, places, run.sides, strict=False)
    ]


def link_between(lexemes: list[Lexeme], first: Mention, second: Mention) -> str:
    """Tell how two mentions are joined: `or`, `and`, `to`, or not at all."""
    gap = _without_side_condition(lexemes[first.end : second.first])
    if len(gap) > _LONGEST_GAP:
        return ""
    link, words = "", 0
    for lexeme in gap:
        if _says_or(lexeme):
            link = "or"
        elif _says_and(lexeme) or (lexeme.kind == STOP and (second.value.name or link)):
            link = link or "and"
        elif len(gap) == 1 and lexeme.roles & {"to", "with"}:
            return "to" if "to" in lexeme.roles else "and"
        elif _is_small_word(lexeme, link):
            words += 1
        elif lexeme.kind not in (OPEN, CLOSE, STOP, VARIABLE) and lexeme.text not in _LINKING_SIGNS:
            return ""
    if not link and (not gap or second.value.name):
        return "and"
    return link if words <= 3 else ""


def _without_side_condition(gap: list[Lexeme]) -> list[Lexeme]:
    """Leave out the `k ∈ Z` that may stand between two families of roots."""
    place = next((index for index, one in enumerate(gap[:5]) if one.text == "number_set"), 0)
    return gap[place + 1 :] if place else gap


def _says_or(lexeme: Lexeme) -> bool:
    return bool(lexeme.roles & {"or", "maybe"}) or lexeme.text in ("∪", "∨", "u", "|")


def _says_and(lexeme: Lexeme) -> bool:
    return lexeme.kind == COMMA or "and" in lexeme.roles or lexeme.text == "&"


def _is_small_word(word: Lexeme, link: str) -> bool:
    is_filler = bool(link and word.roles & {"about", "filler", "subject", "copula"})
    return word.kind == WORD and (is_noun(word) or len(word.text) == 1 or is_filler)


def group(lexemes: list[Lexeme], mentions: list[Mention], wanted: Form | None) -> list[Mention]:
    """Join neighbours into the lists, unions and ratios that `wanted` calls for."""
    groups: list[list[Mention]] = []
    links: list[set[str]] = []
    for mention in mentions:
        link = link_between(lexemes, groups[-1][-1], mention) if groups else ""
        if link and (_is_unsolved(groups[-1][-1]) or _is_closed(lexemes, groups[-1], mention)):
            link = ""
        if link and _belong_together(groups[-1][-1].value, mention.value, link, wanted):
            groups[-1].append(mention)
            links[-1].add(link)
        else:
            groups.append([mention])
            links.append(set())
    return [_joined(members, used) for members, used in zip(groups, links, strict=True)]


def _is_closed(lexemes: list[Lexeme], members: list[Mention], following: Mention) -> bool:
    """Tell whether a list has ended with its "and", as in "2 and 3, their sum 5"."""
    if len(members) < 2 or following.value.name:
        return False
    joint, gap = at(lexemes, members[-1].first - 1), lexemes[members[-1].end : following.first]
    return (
        "and" in joint.roles and len(gap) > 1 and gap[0].kind == COMMA and "and" not in gap[1].roles
    )


def _is_unsolved(mention: Mention) -> bool:
    """Tell whether it is the 0 of `(x-2)(x-3) = 0`, which is none of the roots after it."""
    left = mention.run.sides[0].expression if mention.run else None
    return mention.value.form is Form.NUMBER and bool(left and left.args and left.variables())


def _belong_together(first: Value, second: Value, link: str, wanted: Form | None) -> bool:
    if Form.INTERVAL in (first.form, second.form):
        return _make_one_set(first, second, link)
    is_discriminant = first.name.lower() in _DISCRIMINANT and second.name.startswith("x")
    if is_discriminant or _is_matrix(first) or _is_matrix(second):
        return False
    if link == "to":
        return wanted is Form.RATIO and first.number is not None and second.number is not None
    if wanted is None:
        return link == "and" or bool(first.name and second.name)
    return wanted in (Form.LIST, Form.TUPLE)


def _make_one_set(first: Value, second: Value, link: str) -> bool:
    """Tell whether an interval goes with another, or with the point of `x < 1 or x = 3`."""
    if any(one.form is Form.INTERVAL and one.expression for one in (first, second)):
        return False
    has_point = any(one.name and one.number is not None for one in (first, second))
    return first.form is second.form or (link == "or" and has_point)


def _is_matrix(value: Value) -> bool:
    return value.form is Form.TUPLE and value.items[0].form is Form.TUPLE


def _joined(members: list[Mention], links: set[str]) -> Mention:
    if len(members) == 1:
        return members[0]
    values = [member.value for member in members]
    if any(value.form is Form.INTERVAL for value in values):
        value = intervals.combine(values, either="or" in links)
    elif "to" in links:
        value = ratio_of(
            [one.number or Fraction(0) for one in values], (values[0].span[0], values[-1].span[1])
        )
    else:
        value = collection(
            Form.LIST,
            paired(flattened(values)),
        )
    return Mention(value, members[0].first, members[-1].end)


def _with_month(value: Value, lexemes: list[Lexeme], run: Run) -> Value:
    """Name the 5 of "March 5" and "5th of March" after its month."""
    after = run.end + ("of" in at(lexemes, run.end).roles)
    for word in (at(lexemes, after), at(lexemes, run.first - 1)):
        if word.meaning.term and word.meaning.term[0] == "month":
            return replace(value, month=word.meaning.term[1])
    return value


def _with_name_after(value: Value, lexemes: list[Lexeme], run: Run) -> Value:
    """Name the 11 of "22 : 2 = 11 is x"."""
    letter = at(lexemes, run.end + 1)
    if letter.kind != VARIABLE or value.name or "copula" not in at(lexemes, run.end).roles:
        return value
    is_alone = at(lexemes, run.end + 2).kind in (STOP, COMMA, WORD)
    return replace(value, name=letter.text) if is_alone else value


def _with_part_letter(value: Value, lexemes: list[Lexeme], index: int) -> Value:
    """Name the 5 of `a) 5` after its part."""
    letter = at(lexemes, index - 2).text
    if at(lexemes, index - 1).text == ")" and len(letter) == 1 and letter.isalpha():
        return replace(value, name=_PART_LETTERS.get(letter, letter))
    return value


def _spoken_times(lexemes: list[Lexeme], indices: range) -> list[Mention]:
    """Find the times said in words, which are no single run."""
    found: list[Mention] = []
    for index in indices:
        is_free = (not found or index >= found[-1].end) and len(found) < MAX_MENTIONS
        if is_free and (mention := _spoken_time(lexemes, index)):
            found.append(mention)
    return found


def _spoken_time(lexemes: list[Lexeme], index: int) -> Mention | None:
    """Read a time said in words: "noon", "half past ten", "twenty to 4", "пів на третю"."""
    first = lexemes[index]
    if first.meaning.term and first.meaning.term[0] in _MINUTES_SHORT:
        family, coming = first.meaning.term
        minutes = Fraction(int(coming) * 60 - _MINUTES_SHORT[family])
        return Mention(time_of_day(minutes, (first.start, first.end), True), index, index + 1)
    if first.roles & {"noon", "midnight"}:
        minutes = Fraction(720 * ("noon" in first.roles))
        return Mention(time_of_day(minutes, (first.start, first.end), False), index, index + 1)
    link, hour = at(lexemes, index + 1), at(lexemes, index + 2)
    if _is_spaced_time(lexemes, index):
        minutes = (first.value or Fraction(0)) * 60 + (link.value or 0)
        is_either = (first.value or 0) <= 12
        return Mention(time_of_day(minutes, (first.start, link.end), is_either), index, index + 2)
    offset = 1 / first.meaning.denominator if first.meaning.denominator else first.value
    if (
        offset is None
        or hour.value is None
        or not link.roles & {"past", "to"}
        or not 1 <= hour.value <= 12
    ):
        return None
    if at(lexemes, index - 1).text == ":" or at(lexemes, index + 3).text == ":" or offset > 30:
        return None
    offset *= (60 if offset < 1 else 1) * (1 if "past" in link.roles else -1)
    return Mention(
        time_of_day(hour.value * 60 + offset, (first.start, hour.end), True), index, index + 3
    )


def _is_spaced_time(lexemes: list[Lexeme], index: int) -> bool:
    """Tell whether it is a time such as "at 10 15", with no sign on either side."""
    before, hours, minutes, after = (at(lexemes, index + step) for step in range(-1, 3))
    if not {before.kind, after.kind} <= {WORD, STOP, COMMA} or hours.unit or minutes.unit:
        return False
    if not (hours.text.isdecimal() and minutes.text.isdecimal()) or minutes.notation:
        return False
    return (
        len(hours.text) <= len(minutes.text) == 2 and int(hours.text) < 24 and minutes.text < "60"
    )


def _split_at_comma(run: Run) -> Value | None:
    """Read `x = 2,3` as a decimal, with the two numbers as its twin."""
    items = split_at_comma(run.sides[-1].items)
    whole = value_of_run(run, Form.NUMBER) if items and items[0].kind != OPEN else None
    if items is None or whole is None or whole.form is not Form.NUMBER:
        return None
    comma = next(index for index, item in enumerate(items) if item.kind == COMMA)
    sides = (Side(half, expression=parse(half)) for half in (items[:comma], items[comma + 1 :]))
    values = [value for side in sides if (value := value_of_side(side))]
    if len(values) < 2:
        return None
    return replace(whole, twins=(collection(Form.LIST, values), *whole.twins))
