"""Cutting a teacher's text into pieces, line by line, and giving each piece its role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.classroom.problems import deadline_text
from bot.classroom.problems.typed import headings, numbering, shapes, suspects
from bot.classroom.problems.typed.headings import Heading, Surroundings
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText, shown_text
from bot.classroom.problems.vocabulary import has, is_only, opens, pattern
from bot.classroom.refusal import Refusal
from evaluator.rules import Rule, first_rule

MOST_LINES = 100
MOST_MARKS = 200
"""Brackets and possible headings in one problem. Reading time grows with the square of these."""

_PROSE = (PieceRole.SOLUTION, PieceRole.HINT, PieceRole.RUBRIC, PieceRole.WRONG, PieceRole.LEFT_OUT)
"""Roles that run on over several lines."""
_ONE_LINE = (
    PieceRole.DEADLINE,
    PieceRole.POINTS,
    PieceRole.TOPIC,
    PieceRole.TITLE,
    PieceRole.POST_AT,
)
_STATEMENT_HEADING = re.compile(rf"\W*{pattern('statement')}\s*[:：]", re.IGNORECASE)
_IF_ANSWER = re.compile(rf"\W*{pattern('if')}\s+(?=\S.{{0,30}}?(?::\s|\s[-–—]\s))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Line:
    """A line with no heading, that follows a hidden one."""

    text: str
    field: Sequence[Piece]
    """The hidden line before it, with its own further lines."""
    statement: str
    next_line: str

    @property
    def role(self) -> PieceRole:
        return self.field[0].role

    @property
    def is_next_part(self) -> bool:
        """Whether it starts the statement's next part, and is not the next step or answer."""
        mark = numbering.opening_mark(self.text)
        shown = [m.label for m in numbering.marks_in(self.statement) if m.starts_line]
        if not (mark and shown and numbering.follows(mark.label, shown[-1])):
            return False
        own = numbering.marks_in("\n".join(piece.value for piece in self.field))
        if own and numbering.follows(mark.label, own[-1].label):
            is_keyed = opens(self.next_line, "answer") and self.role is PieceRole.ANSWER
            return is_keyed or "?" in self.text
        return not shapes.is_bare_value(self.text[mark.end :])

    @property
    def continues_answer(self) -> bool:
        last = self.field[-1].value
        if last.endswith((",", ";")) or opens(self.text, "or"):
            return shapes.has_mathematics(self.text)
        first = "".join(piece.value for piece in self.field)
        if numbering.opening_mark(numbering.with_brackets(self.text)):
            return numbering.opening_mark(numbering.with_brackets(first)) is not None
        names = [re.fullmatch(r"(\w{1,3})\s*=[^=]+", text) for text in (last, self.text)]
        return bool(names[0] and names[1] and names[0][1] != names[1][1])


@dataclass(frozen=True, slots=True)
class _Reading:
    role: PieceRole | None
    """None for more of the line before."""
    doubtful: bool = False


_MORE = _Reading(None)
_SHOWN = _Reading(PieceRole.STATEMENT)
_LINE_RULES: tuple[Rule[_Line, _Reading], ...] = (
    Rule("headed as the statement", lambda e: _STATEMENT_HEADING.match(e.text), _SHOWN),
    Rule("the next part", lambda e: e.is_next_part, _SHOWN),
    Rule("under an empty heading", lambda e: not e.field[-1].value, _MORE),
    Rule("the statement, after its key", lambda e: not e.statement and "?" in e.text, _SHOWN),
    Rule("a wish", lambda e: is_only(e.text, "wish", "chatter") and has(e.text, "wish"), _SHOWN),
    Rule("thanks", lambda e: shapes.is_chatter(e.text), _Reading(PieceRole.LEFT_OUT)),
    Rule("by a day", lambda e: shapes.is_due_day(e.text), _Reading(PieceRole.DEADLINE)),
    Rule(
        "handing in", lambda e: shapes.is_about_deadline(e.text), _Reading(PieceRole.DEADLINE, True)
    ),
    Rule(
        "a day or a time",
        lambda e: (
            deadline_text.is_moment(e.text)
            and deadline_text.names_a_day(e.text)
            and not shapes.is_mathematics(e.text)
        ),
        _Reading(PieceRole.DEADLINE, True),
    ),
    Rule(
        "an expected mistake",
        lambda e: (
            e.role in (PieceRole.ANSWER, PieceRole.WRONG, PieceRole.HINT) and _expected(e.text)
        ),
        _Reading(PieceRole.WRONG),
    ),
    Rule(
        "the only question",
        lambda e: (
            e.role in _PROSE
            and e.text.endswith("?")
            and not shapes.is_task(e.statement)
            and not shapes.has_mathematics(e.statement[-1:])
        ),
        _Reading(PieceRole.STATEMENT, True),
    ),
    Rule(
        "a value under a hint",
        lambda e: (
            e.role is PieceRole.HINT
            and not numbering.opening_mark(e.text)
            and shapes.is_bare_value(re.sub(r"^\w+[:.]\s", "", e.text))
        ),
        _Reading(PieceRole.ANSWER, True),
    ),
    Rule("more prose", lambda e: e.role in _PROSE, _MORE),
    Rule("more of the answer", lambda e: e.role is PieceRole.ANSWER and e.continues_answer, _MORE),
    Rule(
        "how to answer",
        lambda e: opens(e.text, "manner") and not shapes.has_mathematics(e.text),
        _SHOWN,
    ),
    Rule("a task", lambda e: shapes.is_task(e.text), _Reading(PieceRole.STATEMENT, True)),
    Rule("a nudge", lambda e: opens(e.text, "nudge"), _Reading(PieceRole.HINT, True)),
    Rule("a value", lambda e: shapes.is_bare_value(e.text), _Reading(PieceRole.ANSWER, True)),
    Rule("anything else", lambda e: True, _Reading(PieceRole.SOLUTION, True)),
)


def split(
    typed: StyledText, role: PieceRole = PieceRole.STATEMENT, given: Sequence[Piece] = ()
) -> list[Piece]:
    """Cut a text into pieces, and add the `given` ones, such as a sheet's other cells.

    `role` is that of the text's first words, if they have no heading.
    """
    splitter = _Splitter(role)
    lines = [found.span() for found in re.finditer(r"\s*\S[^\n]*", typed.text)]
    marks = len(headings.words_in(typed.text)) + typed.text.count(")")
    if len(lines) > MOST_LINES or marks > MOST_MARKS:
        raise Refusal("problem-too-dense", limit=MOST_LINES)
    for (start, end), following in zip(lines, [*lines[1:], (0, 0)], strict=False):
        splitter.take(typed.cut(start, end), typed.text[slice(*following)].strip())
    return suspects.set_apart([*splitter.pieces, *given])


def _expected(line: str) -> str | None:
    """What follows the "If" of "If 34: you added the pies"."""
    found = _IF_ANSWER.match(line)
    rest = line[found.end() :] if found else ""
    return rest if shapes.is_bare_value(re.split(r":\s|\s[-–—]\s", rest)[0]) else None


class _Splitter:
    """Takes the lines in order, and remembers which field is open."""

    def __init__(self, role: PieceRole) -> None:
        self.pieces: list[Piece] = []
        self._is_edit = role is not PieceRole.STATEMENT
        self._field: list[Piece] = [Piece(role, StyledText(), "")] if self._is_edit else []
        """The hidden field that the next line may continue. Empty within the statement."""

    def take(self, line: StyledText, next_line: str) -> None:
        position = 0
        while line.text[position:].strip():
            role = self._field[0].role if self._field else PieceRole.STATEMENT
            heading = self._heading(line.text, position, role, next_line)
            end = heading.start if heading else len(line.text)
            if re.search(r"\S", line.text[position:end]):
                self._take_plain(line.cut(position, end), next_line)
                position = end
            if heading is None:
                return
            position = self._take_headed(line, position, heading, next_line)

    def _heading(self, line: str, start: int, role: PieceRole, next_line: str) -> Heading | None:
        shown = shown_text(self.pieces).text
        around = Surroundings(role, True, shown, next_line)
        found = headings.first_in(line, start, around)
        if found and not (self._is_edit or shown or line[start : found.start].strip()):
            # The very first words are a heading only if they can be nothing else.
            first = headings.first_in(line, start, replace(around, has_statement=False))
            is_same = first and first.start == found.start
            return first if is_same else headings.first_in(line, found.value_start, around)
        return found

    def _take_headed(self, line: StyledText, start: int, heading: Heading, next_line: str) -> int:
        """Add the piece that a heading starts. Returns where it ends."""
        if heading.closed_at is None:
            end = value_end = self._value_end(line.text, heading, next_line)
        else:
            value_end = heading.closed_at
            end = value_end + 1 + line.text.startswith(".", value_end + 1)
        value = line.text[heading.value_start : value_end].strip()
        if heading.role is not PieceRole.SOLUTION:
            value = re.sub(r"^\*\*|\*\*$", "", value).strip()
        piece = Piece(heading.role, line.cut(start, end), value, heading.label)
        self.pieces.append(replace(piece, doubtful=heading.doubtful))
        is_aside = heading.closed_at is not None or (heading.role in _ONE_LINE and value)
        if self._field or not is_aside:
            self._field = self._field if heading.closed_at is not None else [self.pieces[-1]]
        return end

    def _value_end(self, line: str, heading: Heading, next_line: str) -> int:
        around = Surroundings(heading.role, True, "", next_line)
        start = heading.value_start
        following = headings.first_in(line, start, around)
        while (
            following
            and not line[start : following.start].strip()
            and following.role is heading.role
        ):
            following = headings.first_in(line, following.value_start + 1, around)
        end = following.start if following else len(line)
        if heading.role not in _PROSE:
            for begins, _ in shapes.sentences(line[start:end])[1:]:
                if _starts_anew(line[start + begins : end], heading.role):
                    return start + begins
        return end

    def _take_plain(self, typed: StyledText, next_line: str) -> None:
        text = typed.text.strip()
        if not self._field:
            self.pieces.append(Piece(PieceRole.STATEMENT, typed, text))
            return
        statement = "?" if self._is_edit else shown_text(self.pieces).text
        rule = first_rule(_LINE_RULES, _Line(text, self._field, statement, next_line))
        reading = rule.outcome if rule else _MORE
        misspelt = suspects.guess_heading(text) if self._field[-1].value else None
        if misspelt:
            self._open(Piece(misspelt[0], typed, misspelt[1], doubtful=True))
        elif reading.role is None:
            self._continue(typed)
        else:
            value = _expected(text) if reading.role is PieceRole.WRONG else None
            value = deadline_text.moment_in(text) if reading.role is PieceRole.DEADLINE else value
            self._open(Piece(reading.role, typed, value or text, doubtful=reading.doubtful))

    def _open(self, piece: Piece) -> None:
        self.pieces.append(piece)
        if piece.role is not PieceRole.LEFT_OUT:
            is_shown = piece.role is PieceRole.STATEMENT and shapes.is_task(piece.value)
            is_part = piece.role is PieceRole.STATEMENT and numbering.opening_mark(piece.value)
            resumes = (
                is_shown or is_part or _STATEMENT_HEADING.match(piece.value)
            ) and not piece.doubtful
            self._field = (
                [] if resumes else self._field if piece.role is PieceRole.STATEMENT else [piece]
            )

    def _continue(self, typed: StyledText) -> None:
        first = self._field[0]
        if first.doubtful and self.pieces[-1] is first:
            value = (first.value + typed.text).strip()
            self.pieces[-1] = self._field[0] = replace(
                first, typed=first.typed + typed, value=value
            )
        else:
            is_first = not first.typed.text and len(self._field) == 1
            piece = Piece(first.role, typed, typed.text.strip(), continues=not is_first)
            self.pieces.append(piece)
            self._field.append(piece)
            if first.role in _ONE_LINE and not any(p.role is PieceRole.ANSWER for p in self.pieces):
                self._field = []


def _starts_anew(sentence: str, role: PieceRole) -> bool:
    """Whether a sentence after a short value, such as a key or a deadline, is something else."""
    if role in (PieceRole.TOPIC, PieceRole.TITLE):
        return shapes.is_about_deadline(sentence)
    if role is not PieceRole.ANSWER:
        return not deadline_text.is_moment(sentence)
    is_for_pupils = opens(sentence, "wish", "manner", "nudge") or "?" in sentence
    return is_for_pupils or shapes.is_about_deadline(sentence) or shapes.is_chatter(sentence)
