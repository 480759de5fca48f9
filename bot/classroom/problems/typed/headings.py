"""Finding the headings in a line, such as "Answer:", and how sure each one is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from bot.classroom.problems import deadline_text
from bot.classroom.problems.typed import numbering, shapes
from bot.classroom.problems.typed.pieces import PieceRole
from bot.classroom.problems.vocabulary import finder, opens, pattern
from evaluator.rules import Rule, first_rule

_SURE_LISTS = {
    role.value: role
    for role in PieceRole
    if role is not PieceRole.LEFT_OUT and role is not PieceRole.STATEMENT
}
_WEAK_LISTS = {
    "maybe_answer": PieceRole.ANSWER,
    "maybe_solution": PieceRole.SOLUTION,
    "maybe_hint": PieceRole.HINT,
    "maybe_deadline": PieceRole.DEADLINE,
    "maybe_wrong": PieceRole.WRONG,
    "private": PieceRole.LEFT_OUT,
}
_LISTS = _SURE_LISTS | _WEAK_LISTS
_LABEL = r"[^\W\d_]|\d\d?"
_HEADING = re.compile(
    rf"""(?:{pattern("before_heading")}[ ]+){{0,2}}(?P<word>{pattern(*_LISTS)})
        (?:[ ]+(?:{pattern("before_part")}[ ]+)?[(#№]?(?P<label>{_LABEL})\)?
           (?=[*_]*[ ]?[:：](?!\d)))?
        [*_]*(?: (?P<colon>\.?[ \t]*[:：][*_]*(?:[ ]?[-–—](?=[ ]\D))?)
               | (?P<sign>\.?[ \t]*(?:=>|-+>|[=→⇒➡—]|[-–](?=\s)) | \.(?!\d))
               | (?P<hyphen>[ \t]*[-–](?=\S))
               | (?P<copula>[ ]+{pattern("copula")}[ ]?[:–—]?) )?""",
    re.IGNORECASE | re.VERBOSE,
)
_WORTH = re.compile(
    rf"""(?P<word>)(?:(?<![^\s.,;?!])[(\[]|^\W*|(?<=[.?!,;)][ ]))
        (?P<number>\d+(?:[.,]\d+)?[ ]?{pattern("point_units")}\.?(?:[ ]{pattern("each")})?)
        (?:[)\]]|[.!](?=\s)|[.!]?\s*$)""",
    re.IGNORECASE | re.VERBOSE,
)
_POINTS = re.compile(
    rf"""(?:(?:\(?(?:{_LABEL})\)[ ]?)?{shapes.NUMBER}(?:[ ]?{pattern("point_units")})?
         (?:[;, ]+(?=\(?(?:{_LABEL})\)))?)+(?:[ ]{pattern("each")})?[.,;]?""",
    re.IGNORECASE | re.VERBOSE,
)
_END_OF_VALUE = re.compile(
    rf"(?<=\w{{2}})[.!]\s+[^\W\d_]{{3}}|[,;]\s*\d+\s?{pattern('point_units')}", re.IGNORECASE
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Certainty(Enum):
    SURE = auto()
    DOUBTFUL = auto()
    PLAIN_TEXT = auto()


@dataclass(frozen=True, slots=True)
class Heading:
    role: PieceRole
    start: int
    """Of its piece, with any bracket or emoji before the word."""
    value_start: int
    closed_at: int | None
    """Where the bracket closes, if it stands in brackets."""
    label: str = ""
    doubtful: bool = False


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What stands around a line."""

    role: PieceRole
    """Of what it would continue."""
    has_statement: bool
    statement: str
    """As far as it has come."""
    next_line: str


@dataclass(frozen=True, slots=True)
class _Candidate:
    """A word that may be a heading."""

    found: re.Match[str]
    role: PieceRole
    weak: bool
    before: str
    rest: str
    """What follows it, up to its closing bracket or the next heading."""
    bracketed: bool
    around: Surroundings

    @property
    def opens_line(self) -> bool:
        mark = numbering.opening_mark(self.before)
        return not re.search(r"[^\W_]", self.before[mark.end if mark else 0 :])

    @property
    def stands_apart(self) -> bool:
        """Whether it opens a line, a clause or a bracket, or has a capital letter."""
        if self.opens_line or self.bracketed or re.search(r"[.?!;|]\W*$", self.before):
            return True
        # After a number it is a noun: "those 15 answers", "has 2 solutions".
        runs_on = re.search(r"[\w)$][ *_]*$", self.before)
        return self.found[0][0].isupper() or not runs_on

    @property
    def has_separator(self) -> bool:
        return bool(self.found["colon"] or self.found["sign"])

    @property
    def is_in_hidden_prose(self) -> bool:
        return self.around.role in (
            PieceRole.SOLUTION,
            PieceRole.HINT,
            PieceRole.WRONG,
            PieceRole.RUBRIC,
        )

    @property
    def task_follows(self) -> bool:
        following = self.around.next_line
        return shapes.is_task(self.rest) or (
            shapes.is_task(following)
            and not numbering.opening_mark(following)
            and not opens(following, *_SURE_LISTS)
        )


_Rules = tuple[Rule[_Candidate, Certainty], ...]
_SURE, _DOUBTFUL, _TEXT = Certainty

_INSIDE_HIDDEN_PROSE: Rule[_Candidate, Certainty] = Rule(
    "a word inside a solution or a hint",
    lambda c: c.is_in_hidden_prose and not c.opens_line and not c.found["colon"],
    _TEXT,
)
_WEAK_RULES: _Rules = (
    Rule("already hidden", lambda c: _is_already_hidden(c), _TEXT),
    Rule(
        "one of the options A, B, C",
        lambda c: len(c.found["word"]) == 1 and re.search(r"\w:", c.rest + c.around.next_line[:2]),
        _TEXT,
    ),
    Rule("a word and a colon, under the task", lambda c: _is_under_task(c), _SURE),
    Rule(
        "may be a heading",
        lambda c: c.stands_apart and c.has_separator and c.around.has_statement,
        _DOUBTFUL,
    ),
)
_ANSWER_RULES: _Rules = (
    Rule("a blank to fill in", lambda c: re.fullmatch(r"[_.…? ]{3,}.{0,6}|\?", c.rest), _TEXT),
    Rule(
        "an instruction after a colon",
        lambda c: c.has_separator and c.stands_apart and _is_instruction(c.rest),
        _DOUBTFUL,
    ),
    Rule("the guide's form", lambda c: c.found["colon"] and c.stands_apart, _SURE),
    Rule("an item of a rubric", lambda c: c.around.role is PieceRole.RUBRIC, _TEXT),
    _INSIDE_HIDDEN_PROSE,
    Rule("part of the story", lambda c: not c.around.has_statement or _is_in_story(c), _TEXT),
    Rule(
        "inside a sentence, before a value",
        lambda c: not c.stands_apart and _leads_to_value(c),
        _DOUBTFUL,
    ),
    Rule("inside a sentence", lambda c: not c.stands_apart, _TEXT),
    Rule("a dash or a minus", lambda c: c.found["hyphen"], _DOUBTFUL),
    Rule("a dash, a dot or nothing more", lambda c: c.found["sign"] or not c.rest, _SURE),
    Rule("before a short value", lambda c: _is_short_value(c.rest), _SURE),
    Rule(
        "says how to answer",
        lambda c: not c.found["copula"] and shapes.is_manner(f"{c.found['word']} {c.rest}"),
        _TEXT,
    ),
    Rule("before anything else", lambda c: True, _DOUBTFUL),
)
_SOLUTION_RULES: _Rules = (
    Rule("the guide's form", lambda c: c.found["colon"] and c.stands_apart, _SURE),
    Rule("an item of a rubric", lambda c: c.around.role is PieceRole.RUBRIC, _TEXT),
    _INSIDE_HIDDEN_PROSE,
    Rule("part of the story", lambda c: not c.around.has_statement or _is_in_story(c), _TEXT),
    Rule(
        "opens its own line",
        lambda c: c.stands_apart and (c.found["sign"] or (c.opens_line and not c.rest)),
        _SURE,
    ),
    Rule(
        "before a sum",
        lambda c: c.stands_apart and not c.found["copula"] and shapes.has_finished_sum(c.rest),
        _SURE,
    ),
    Rule(
        "before a value",
        lambda c: _leads_to_value(c) and (c.stands_apart or c.found["colon"]),
        _DOUBTFUL,
    ),
)
_HINT_RULES: _Rules = (
    Rule("a heading", lambda c: c.stands_apart and c.has_separator, _SURE),
    _INSIDE_HIDDEN_PROSE,
    Rule("opens a line or a bracket", lambda c: c.opens_line or c.bracketed, _SURE),
    Rule("inside a sentence", lambda c: c.stands_apart or c.has_separator, _DOUBTFUL),
)
_DEADLINE_RULES: _Rules = (
    Rule(
        "before a day or time", lambda c: c.stands_apart and deadline_text.is_moment(c.rest), _SURE
    ),
    Rule("before anything", lambda c: c.found["colon"] and c.stands_apart and not c.weak, _SURE),
)
_POINTS_RULES: _Rules = (
    Rule(
        "an item of a rubric",
        lambda c: c.around.role is PieceRole.RUBRIC and not c.opens_line,
        _TEXT,
    ),
    Rule("before a number", lambda c: c.stands_apart and _POINTS.fullmatch(c.rest), _SURE),
)
_PLAIN_RULES: _Rules = (
    Rule("the guide's form", lambda c: c.found["colon"] and c.stands_apart, _SURE),
    Rule("opens its own line", lambda c: c.opens_line and (c.found["sign"] or not c.rest), _SURE),
)
_RULES: dict[PieceRole, _Rules] = {
    PieceRole.ANSWER: _ANSWER_RULES,
    PieceRole.SOLUTION: _SOLUTION_RULES,
    PieceRole.HINT: _HINT_RULES,
    PieceRole.DEADLINE: _DEADLINE_RULES,
    PieceRole.POINTS: _POINTS_RULES,
    PieceRole.POST_AT: _DEADLINE_RULES[:1],
    PieceRole.WRONG: (
        *_PLAIN_RULES,
        Rule(
            "before a value",
            lambda c: c.opens_line and c.around.has_statement and shapes.starts_with_value(c.rest),
            _SURE,
        ),
    ),
}


@lru_cache(maxsize=16)
def words_in(line: str) -> tuple[re.Match[str], ...]:
    """Find the words that may be headings. A single letter needs a colon."""
    return tuple(f for f in _HEADING.finditer(line) if f["colon"] or len(f["word"]) > 1)


def first_in(line: str, start: int, around: Surroundings) -> Heading | None:
    """Find the first heading of a line from `start` on."""
    found = (next(_worded(line, start, around), None), _worth(line, start, around))
    return min(filter(None, found), key=lambda heading: heading.start, default=None)


def _worded(line: str, start: int, around: Surroundings) -> Iterator[Heading]:
    for found in (each for each in words_in(line) if each.start() >= start):
        name = _list_of(found["word"])
        role, before = _LISTS[name], line[: found.start()]
        opened = re.search(r"[(\[{][^\w()]*$", before[start:])
        closed_at = _closing(line, start + opened.start()) if opened else None
        rest = _up_to_next_heading(line, found.end(), closed_at or len(line), role)
        weak = name in _WEAK_LISTS
        candidate = _Candidate(found, role, weak, before, rest, closed_at is not None, around)
        is_weak = weak and role is not PieceRole.DEADLINE
        rule = first_rule(_WEAK_RULES if is_weak else _RULES.get(role, _PLAIN_RULES), candidate)
        if rule and rule.outcome is not _TEXT:
            # A hyphen that may be a minus stays with the value, for the teacher to see.
            value_start = found.end() - bool(found["hyphen"] and found["hyphen"][0].isspace())
            first = start + (opened.start() if opened else _decoration_start(before[start:]))
            label = (found["label"] or "").lower()
            if role is PieceRole.LEFT_OUT and shapes.starts_with_value(rest):
                role = PieceRole.ANSWER
            yield Heading(role, first, value_start, closed_at, label, rule.outcome is _DOUBTFUL)


def _worth(line: str, start: int, around: Surroundings) -> Heading | None:
    """Points with no heading: "(3 marks)" after a task, or "2 points" as a sentence."""
    found = _WORTH.search(line, start)
    if found is None or around.role not in (
        PieceRole.STATEMENT,
        PieceRole.ANSWER,
        PieceRole.DEADLINE,
    ):
        return None
    before, after = line[start : found.start()], line[found.end() :]
    is_the_key = not before.strip() and any(h.end() == start for h in words_in(line))
    is_in_story = (
        around.role is PieceRole.STATEMENT
        and before.strip(" ,")
        and after.strip(" .")
        and not opens(after, *_SURE_LISTS)
    )
    bracketed = found[0][-1] in ")]"
    if is_the_key or is_in_story or not (bracketed or start or around.has_statement):
        return None
    closed_at = found.end() - 1 if bracketed else None
    return Heading(PieceRole.POINTS, found.start(), found.start("number"), closed_at)


def _is_already_hidden(candidate: _Candidate) -> bool:
    """Whether a weak heading can stay in the prose around it. Pupils read hints and messages."""
    reaches_pupils = candidate.around.role in (PieceRole.HINT, PieceRole.WRONG)
    may_leak = reaches_pupils and candidate.role in (PieceRole.ANSWER, PieceRole.LEFT_OUT)
    return candidate.is_in_hidden_prose and candidate.role is not PieceRole.HINT and not may_leak


def _is_in_story(candidate: _Candidate) -> bool:
    """Whether it is a sentence such as "The answer is 17. What was my number?"."""
    is_heading = candidate.bracketed or (candidate.opens_line and not candidate.found["copula"])
    is_heading = is_heading or (candidate.stands_apart and candidate.found["sign"] is not None)
    return not is_heading and candidate.task_follows


def _leads_to_value(candidate: _Candidate) -> bool:
    """Whether a word inside a sentence is followed as a heading would be."""
    is_instruction = shapes.is_manner(candidate.before[-20:] + candidate.found["word"])
    has_colon = candidate.found["colon"] and candidate.rest and not is_instruction
    return bool(has_colon or candidate.found["hyphen"]) or shapes.starts_with_value(candidate.rest)


def _is_under_task(candidate: _Candidate) -> bool:
    """Whether a weak heading is plain from its place: "Key: 48" or "Tip: …" after the question."""
    statement = candidate.around.statement
    is_placed = shapes.is_task(statement) and candidate.opens_line and candidate.has_separator
    # "A:" is an option's letter unless it answers a "Q:".
    is_letter = len(candidate.found["word"]) == 1 and not re.match(r"\W*\w:", statement)
    if not is_placed or is_letter or candidate.task_follows:
        return False
    if candidate.role is PieceRole.SOLUTION:
        return shapes.has_finished_sum(candidate.rest)
    is_value = shapes.is_bare_value(candidate.rest)
    return (
        is_value
        if candidate.role is PieceRole.ANSWER
        else candidate.role is PieceRole.HINT and not is_value
    )


def _is_instruction(text: str) -> bool:
    return opens(text, "task") and shapes.is_manner(text)


def _is_short_value(text: str) -> bool:
    """Whether the text's first sentence is a value, or one for each part, and no more."""
    if numbering.opening_mark(text) and numbering.run_in(text):
        return True
    text = text[: shapes.sentences(text)[0][1]]
    is_short = shapes.is_bare_value(text) or shapes.is_mathematics(finder("or").sub("", text))
    return is_short and shapes.starts_with_value(text) and not shapes.is_manner(text)


def _up_to_next_heading(line: str, start: int, end: int, role: PieceRole) -> str:
    is_short = role in (PieceRole.DEADLINE, PieceRole.POINTS)
    later = (
        found.start()
        for found in words_in(line)
        if start <= found.start() < end
        and (
            found["colon"]
            or found[0][0].isupper()
            or (is_short and line.endswith((", ", "; "), 0, found.start()))
        )
        and _SURE_LISTS.get(_list_of(found["word"]), role) is not role
    )
    end = next(later, end)
    if is_short and (stop := _END_OF_VALUE.search(line, start + 1, end)):
        end = stop.start()
    return line[start:end].strip()


@lru_cache(maxsize=256)
def _list_of(word: str) -> str:
    return next(name for name in _LISTS if finder(name).fullmatch(word))


def _closing(line: str, opened_at: int) -> int | None:
    """Where a bracket closes. An interval's or a part's unpaired bracket is passed over."""
    opener, depth = line[opened_at], 0
    closer = _CLOSERS[opener]
    closings = []
    for position in range(opened_at, len(line)):
        depth += (line[position] == opener) - (line[position] == closer)
        if line[position] == closer and depth <= 0:
            closings.append(position)
    is_lettered = len(closings) > 1 and numbering.opening_mark(line[closings[0] - 1 :])
    return closings[-1 if is_lettered and line[closings[0] - 2] == " " else 0] if closings else None


def _decoration_start(before: str) -> int:
    """Where the emoji, bullets and stars before a heading begin."""
    if not re.search(r"[^\W_]", before):
        return 0
    found = re.search(r"(?:[,;]?\s[^\w.?!)\]%°]*)?[*_]*$", before)
    return found.start() if found else len(before)
