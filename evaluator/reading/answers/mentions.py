"""Every value that a stretch of text mentions, and the lists and unions that they form."""

import copy
from dataclasses import dataclass, replace
from fractions import Fraction

from evaluator.reading.answers import intervals
from evaluator.reading.answers.values import (
    collection,
    ratio_of,
    time_of_day,
    value_of_run,
    value_of_side,
)
from evaluator.reading.lexing.amounts import is_noun
from evaluator.reading.lexing.lexemes import (
    CLOSE,
    COMMA,
    FUNCTION,
    NUMBER,
    OPEN,
    STOP,
    VARIABLE,
    WORD,
    Lexeme,
    at,
)
from evaluator.reading.model import Form, Value
from evaluator.reading.parsing.parser import parse
from evaluator.reading.parsing.passage import Passage
from evaluator.reading.parsing.runs import Run, Side

MAX_MENTIONS = 60
"""Only the last so many of a stretch are read."""

STRUCTURED = (Form.LIST, Form.TUPLE, Form.INTERVAL)
_LONGEST_BRACKET = 120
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
    special = _special_mentions(lexemes, indices, wanted)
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
    """The numbers of `3/5 < 2/3`, if the run is nothing but a comparison."""
    if len(run.sides) < 2 or any(
        one.relation and one.relation.text not in "<>" for one in run.sides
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
    """How two mentions are joined: `or`, `and`, `to`, or not at all."""
    gap = lexemes[first.end : second.first]
    if len(gap) > _LONGEST_GAP:
        return ""
    link, words = "", 0
    for lexeme in gap:
        roles = lexeme.roles
        if "or" in roles or "maybe" in roles or lexeme.text in ("∪", "u", "|"):
            link = "or"
        elif (
            lexeme.kind == COMMA
            or "and" in roles
            or lexeme.text == "&"
            or (lexeme.kind == STOP and (second.value.name or link))
        ):
            link = link or "and"
        elif "to" in roles and len(gap) == 1:
            return "to"
        elif "with" in roles and len(gap) == 1:
            return "and"
        elif lexeme.kind == WORD and (
            is_noun(lexeme)
            or len(lexeme.text) == 1
            or (link and roles & {"about", "filler", "subject", "copula"})
        ):
            words += 1
        elif lexeme.kind not in (OPEN, CLOSE, STOP, VARIABLE) and lexeme.text not in (
            ":",
            "∈",
            "-",
            "=",
        ):
            return ""
    if not link and (not gap or second.value.name):
        return "and"
    return link if words <= 3 else ""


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
    """A list ends with its "and": the 5 of "2 and 3, their sum 5" is no part of it."""
    if len(members) < 2 or following.value.name:
        return False
    joint, gap = at(lexemes, members[-1].first - 1), lexemes[members[-1].end : following.first]
    return (
        "and" in joint.roles and len(gap) > 1 and gap[0].kind == COMMA and "and" not in gap[1].roles
    )


def _is_unsolved(mention: Mention) -> bool:
    """The 0 of `(x-2)(x-3) = 0` is none of the roots that follow it."""
    left = mention.run.sides[0].expression if mention.run else None
    return mention.value.form is Form.NUMBER and bool(left and left.args and left.variables())


def _belong_together(first: Value, second: Value, link: str, wanted: Form | None) -> bool:
    if Form.INTERVAL in (first.form, second.form):
        return first.form is second.form
    if first.name.lower() in _DISCRIMINANT and second.name.startswith("x"):
        return False
    if link == "to":
        return wanted is Form.RATIO and first.number is not None and second.number is not None
    if wanted is None:
        return link == "and" or bool(first.name and second.name)
    return wanted in (Form.LIST, Form.TUPLE)


def _joined(members: list[Mention], links: set[str]) -> Mention:
    if len(members) == 1:
        return members[0]
    values = [member.value for member in members]
    if values[0].form is Form.INTERVAL:
        value = intervals.combine(values, either="or" in links)
    elif "to" in links:
        value = ratio_of(
            [one.number or Fraction(0) for one in values], (values[0].span[0], values[-1].span[1])
        )
    else:
        value = collection(
            Form.LIST,
            [item for one in values for item in (one.items if one.form is Form.LIST else (one,))],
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


def _special_mentions(lexemes: list[Lexeme], indices: range, wanted: Form | None) -> list[Mention]:
    """Values that are no single run: brackets with several items, and times said in words."""
    found: list[Mention] = []
    if wanted not in (*STRUCTURED, Form.TIME, None):
        return found
    for index in indices:
        if (found and index < found[-1].end) or len(found) == MAX_MENTIONS:
            continue
        if wanted is Form.TIME:
            mention = _spoken_time(lexemes, index)
        else:
            # Where a point is wanted, A(2; 3) is one.
            is_call = lexemes[index].glued and at(lexemes, index - 1).kind == FUNCTION
            is_call = is_call and not (wanted is Form.TUPLE and lexemes[index - 1].text in "AC")
            mention = (
                _bracketed(lexemes, index, wanted)
                if lexemes[index].kind == OPEN and not is_call
                else None
            )
        if mention:
            found.append(mention)
    return found


def _spoken_time(lexemes: list[Lexeme], index: int) -> Mention | None:
    """ "noon", "half past ten", "twenty to 4", "пів на третю"."""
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
    """ "at 10 15", with no sign on either side."""
    before, hours, minutes, after = (at(lexemes, index + step) for step in range(-1, 3))
    if not {before.kind, after.kind} <= {WORD, STOP, COMMA} or hours.unit or minutes.unit:
        return False
    if not (hours.text.isdecimal() and minutes.text.isdecimal()) or minutes.notation:
        return False
    return (
        len(hours.text) <= len(minutes.text) == 2 and int(hours.text) < 24 and minutes.text < "60"
    )


def _bracketed(lexemes: list[Lexeme], index: int, wanted: Form | None) -> Mention | None:
    """`(2, 3)`, `[0; 1)`, `{1, 2}`."""
    chunks: list[list[Lexeme]] = [[]]
    depth, end = 0, index + 1
    for lexeme in lexemes[index + 1 : index + _LONGEST_BRACKET]:
        end += 1
        depth += (lexeme.kind == OPEN) - (lexeme.kind == CLOSE)
        if depth < 0:
            break
        if lexeme.kind == STOP or depth > 4:
            return None
        if lexeme.kind == COMMA and not depth:
            chunks.append([])
        else:
            chunks[-1].append(lexeme)
    else:
        return None
    is_argument = lexemes[index].text == "{" and lexemes[index].glued and not wanted
    if len(chunks) == 1 and not is_argument:
        chunks = _halves(chunks[0]) or chunks
    sides = [Side(chunk, expression=parse(chunk) if chunk else None) for chunk in chunks]
    items = [value for side in sides if (value := value_of_side(side, Form.NUMBER))]
    if len(items) < max(len(chunks), 2):
        return None
    opening, closing = lexemes[index].text, lexeme.text
    span = lexemes[index].start, lexeme.end
    if opening == "{":
        return Mention(collection(Form.LIST, items, span), index, end)
    ends = [side.expression for side in sides if side.expression]
    interval = intervals.from_brackets(opening, ends, closing, span) if len(ends) == 2 else None
    beside = {at(lexemes, index - 1).text, at(lexemes, end).text}
    is_point = (
        opening + closing == "()"
        and all(item.text not in "-∞" for item in items)
        and not beside & {"∈", "∪", "u"}
    )
    if interval and (wanted is Form.INTERVAL or not is_point):
        return Mention(interval, index, end)
    point = collection(Form.TUPLE, items, span)
    return Mention(replace(point, twins=(interval,) if interval else ()), index, end)


def _halves(items: list[Lexeme]) -> list[list[Lexeme]] | None:
    """Take the one comma in `2,5` for a separator rather than a decimal mark."""
    places = [index for index, item in enumerate(items) if item.kind == NUMBER and "," in item.text]
    if len(places) != 1:
        return None
    (index,) = places
    texts = items[index].text.split(",")
    if len(texts) != 2 or not all(text.isdecimal() for text in texts) or items[index].value is None:
        return None
    first, second = copy.copy(items[index]), copy.copy(items[index])
    for half, text in zip((first, second), texts, strict=True):
        half.text, half.value, half.places, half.twins = text, Fraction(text), 0, ()
    return [[*items[:index], first], [second, *items[index + 1 :]]]


def _split_at_comma(run: Run) -> Value | None:
    """`x = 2,3` as a decimal, with the two numbers as its twin."""
    halves = _halves(run.sides[-1].items)
    whole = value_of_run(run, Form.NUMBER)
    if halves is None or whole is None or whole.form is not Form.NUMBER:
        return None
    items = [
        value for half in halves if (value := value_of_side(Side(half, expression=parse(half))))
    ]
    return replace(whole, twins=(collection(Form.LIST, items),)) if len(items) == 2 else None
