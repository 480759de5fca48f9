"""Reading a sheet of problems, from a YAML, CSV or xlsx file, into a draft."""

import csv
import datetime as dt
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from bot.classroom.problems import vocabulary
from bot.classroom.problems.assignment import MOST_PROBLEMS, STATEMENT_LIMIT
from bot.classroom.problems.drafts import Draft, DraftEntry
from bot.classroom.problems.typed import numbering, sets, splitting
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText, shown_text
from bot.classroom.refusal import Refusal
from bot.delivery.outgoing import units_in
from evaluator import MAX_TEXT_LENGTH, InputError
from evaluator.rows import (
    Columns,
    LeftOut,
    Omission,
    RawRow,
    RowPlace,
    TableError,
    parse_table,
    usual_headings,
)
from evaluator.rows.cells import SHORT_DATE, GuardedText

ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".yaml", ".yml")
MOST_BYTES = 2**20
_MOST_UNPACKED_BYTES = 8 * MOST_BYTES

_CELL_ROLES = (
    *(PieceRole.ANSWER, PieceRole.SOLUTION, PieceRole.HINT, PieceRole.WRONG, PieceRole.RUBRIC),
    *(PieceRole.POINTS, PieceRole.TOPIC, PieceRole.DEADLINE, PieceRole.POST_AT, PieceRole.TITLE),
)
_FURTHER_HINTS = ("hint 1", "hint 2", "hint 3")
_NUMBER = re.compile(r"[#№]?\s*(\d+)(?:\.0+)?\s*[.(]?\s*([^\W\d_])?[).]?")
_FULL_DATE = re.compile(r"\d\d?([./-])\d\d?\1\d{4}|\d{4}-\d\d-\d\d")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\u200e\u200f\u2060\ufeff]")


@dataclass(frozen=True, slots=True)
class _Row:
    place: RowPlace
    number: str
    letter: str
    statement: str
    cells: tuple[Piece, ...]

    @property
    def has_key(self) -> bool:
        return any(cell.role in (PieceRole.ANSWER, PieceRole.SOLUTION) for cell in self.cells)


def read(data: bytes, name: str, caption: str, now: float) -> Draft:
    """Read a file and its caption. It blocks, and refuses the whole for one bad row, by name."""
    try:
        table = parse_table(data, name, _columns(), most_bytes=_MOST_UNPACKED_BYTES)
        rows = [row for record in table if (row := _row(record))]
    except TableError as error:
        key = f"sheet-fault-{error.fault.replace('_', '-')}"
        raise _refusal(key, error.place or RowPlace(name, 1)) from None
    except InputError:
        raise Refusal("sheet-unreadable") from None
    if not rows:
        raise Refusal("sheet-empty")
    if sum(not row.letter for row in rows) > MOST_PROBLEMS or len(rows) > 2 * MOST_PROBLEMS:
        raise Refusal("sheet-too-long", limit=MOST_PROBLEMS)
    entries = [entry for group in _by_number(rows) for entry in _entries(group)]
    head, left_out = _head(name, caption, rows, table.left_out)
    deadlines = {tuple(p.value for p in e.pieces if p.role is PieceRole.DEADLINE) for e in entries}
    is_set = len(deadlines) == 1 and (len(entries) > 1 or len(head) > 1)
    is_scheduled = any(p.role is PieceRole.POST_AT for entry in entries for p in entry.pieces)
    return Draft(
        (DraftEntry(tuple(head)), *entries),
        now,
        is_homework=is_set or is_scheduled,
        left_out=left_out,
        must_confirm=True,
    )


def may_be_spoilt(answer: str | None) -> bool:
    """Whether a key is a whole date, which may be what a spreadsheet saved for 1/2."""
    return bool(answer and _FULL_DATE.fullmatch(answer))


def _columns() -> Columns:
    """A sheet's headings are those of row files, and those that a typed problem may have."""
    typed = {role.value: vocabulary.entries(role.value) for role in _CELL_ROLES}
    hints = vocabulary.entries("hint")
    return typed | {
        "number": vocabulary.entries("number_column"),
        "part": vocabulary.entries("part_column"),
        "problem": (*usual_headings("problem"), *vocabulary.entries("problem_column")),
        "statement": [h for h in usual_headings("statement") if not _is_problem_column(h)],
        "answer": (*typed["answer"], *usual_headings("answer")),
        "solution": (*typed["solution"], *usual_headings("reference")),
        "points": (*typed["points"], *usual_headings("points"), *usual_headings("max_points")),
        "deadline": vocabulary.entries("deadline") + vocabulary.entries("maybe_deadline"),
        "title": typed["title"] + vocabulary.entries("homework"),
        **{name: [f"{hint} {name[-1]}" for hint in hints] for name in _FURTHER_HINTS},
        "result": vocabulary.entries("result_column"),
        "parts": (),
    }


def _is_problem_column(heading: str) -> bool:
    return heading in vocabulary.entries("problem_column")


def _head(
    name: str, caption: str, rows: Sequence[_Row], left_out: Sequence[LeftOut]
) -> tuple[list[Piece], tuple[LeftOut, ...]]:
    """What holds for all the rows. The title is the caption's, the sheet's or the file's name."""
    above = next((each for each in left_out if each.kind is Omission.TITLE), None)
    in_column = [cell.value for row in rows for cell in row.cells if cell.role is PieceRole.TITLE]
    title = in_column[0] if in_column else above.text if above else PurePath(name).stem
    head = [
        Piece.of(PieceRole.TITLE, title.replace("_", " ").strip(" ,;")),
        *sets.read_head(StyledText(caption)),
    ]
    unread = tuple(each for each in left_out if each is not above or in_column)
    return [
        piece for piece in head if piece.role is not PieceRole.LEFT_OUT or piece.doubtful
    ], unread


def _refusal(key: str, place: RowPlace, **values: str | float) -> Refusal:
    file = " › ".join(filter(None, (place.file, place.sheet)))
    return Refusal(key, file=file, line=str(place.line), **values)


def _row(record: RawRow) -> _Row | None:
    if record.fields.get("result") is not None:
        raise Refusal("sheet-of-solutions")
    if "parts" in record.fields:
        raise _refusal("sheet-nested", record.at)
    statement, problem = _text(record, "statement"), _text(record, "problem")
    # "Problem" heads the numbers in some sheets, and the statements in others.
    if not statement and not _NUMBER.fullmatch(problem):
        statement, problem = problem, ""
    row = _Row(record.at, *_number_and_letter(record, problem), statement, _cells(record))
    if not statement and row.has_key:
        raise _refusal("sheet-no-statement", record.at)
    if len(statement) > MAX_TEXT_LENGTH or any(len(c.value) > STATEMENT_LIMIT for c in row.cells):
        raise _refusal("sheet-statement", record.at, limit=STATEMENT_LIMIT)
    return row if statement else None


def _number_and_letter(record: RawRow, problem: str) -> tuple[str, str]:
    # Numbers only tie parts together, so one that became a date does no harm.
    number = str(record.fields.get("number") or "").strip() or problem
    letter = _text(record, "part").strip("(). ")
    if found := _NUMBER.fullmatch(number):
        number, letter = found[1], letter or found[2] or ""
    if letter and numbering.place_of(letter.lower()) is None:
        raise _refusal("sheet-part", record.at)
    return number, letter.lower()


def _cells(record: RawRow) -> tuple[Piece, ...]:
    columns = {role.value: role for role in _CELL_ROLES} | dict.fromkeys(
        _FURTHER_HINTS, PieceRole.HINT
    )
    cells = []
    for column, role in columns.items():
        is_time = role in (PieceRole.DEADLINE, PieceRole.POST_AT)
        other = record.other_reading(column) if role is PieceRole.ANSWER else None
        values = [_moment(record, column)] if is_time else _texts(record, column, role)
        cells += [replace(Piece.of(role, value), other=other) for value in values if value]
    return tuple(cells)


def _texts(record: RawRow, column: str, role: PieceRole) -> list[str]:
    """A cell's text. In YAML, hints, wrong answers and a rubric may also be lists."""
    value = record.fields.get(column)
    is_bracketed = isinstance(value, str) and re.fullmatch(r"\[.+\]", value)
    if role is PieceRole.HINT and is_bracketed and not record.in_grid:
        # The table reader keeps a list in brackets as text, since it may be an interval.
        value = next(csv.reader([str(value)[1:-1]], skipinitialspace=True))
    if value == [] and role is PieceRole.WRONG:
        raise _refusal("sheet-fault-value", record.at)
    if not (
        isinstance(value, list) and role in (PieceRole.HINT, PieceRole.WRONG, PieceRole.RUBRIC)
    ):
        return [_text(record, column)]
    return [
        " — ".join(map(str, item.values())) if isinstance(item, dict) else str(item)
        for item in value
    ]


def _text(record: RawRow, column: str) -> str:
    value = record.fields.get(column)
    typed = record.in_grid and isinstance(value, str) and not isinstance(value, GuardedText)
    if isinstance(value, dt.date) or (typed and SHORT_DATE.fullmatch(str(value).strip())):
        raise _refusal("sheet-date", record.at, date=str(value).removesuffix(" 00:00:00"))
    text = _INVISIBLE.sub("", record.text(column) or "").replace("\xa0", " ")
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).strip()


def _moment(record: RawRow, column: str) -> str:
    value = record.fields.get(column)
    text = f"{value:%Y-%m-%d %H:%M}" if isinstance(value, dt.datetime) else str(value or "").strip()
    # A spreadsheet keeps a day as its first moment.
    return re.sub(r"(?<=\d)T(?=\d)", " ", re.sub(r"(?<=\d)[T ]0?0:00(?::00)?$", "", text))


def _by_number(rows: Sequence[_Row]) -> list[list[_Row]]:
    """Group the rows of each problem. A part with a blank number belongs to the row above."""
    groups: list[list[_Row]] = []
    for row in rows:
        group = groups[-1] if groups else []
        above = group[-1] if group else None
        if above and row.letter and row.number in ("", group[0].number):
            starts_over = not row.number and (
                row.letter == next((each.letter for each in group if each.letter), None)
                or (not above.letter and above.has_key)
            )
            if not starts_over:
                group.append(row)
                continue
        groups.append([row])
    return groups


def _entries(group: Sequence[_Row]) -> list[DraftEntry]:
    first, lettered = group[0], [row for row in group if row.letter]
    if not first.letter and first.has_key and lettered:
        return [*_entries(group[:1]), *_entries(lettered)]
    if len(lettered) < 2:
        statement = "\n".join(row.statement for row in group)
        pieces = splitting.split(StyledText(statement), given=[c for r in group for c in r.cells])
    else:
        pieces = _lettered_pieces(group, lettered)
    if units_in(shown_text(pieces).text) > STATEMENT_LIMIT * max(1, len(lettered)):
        raise _refusal("sheet-statement", first.place, limit=STATEMENT_LIMIT)
    if not shown_text(pieces).text and not any(piece.doubtful for piece in pieces):
        raise _refusal("sheet-no-statement", first.place)
    return [DraftEntry(tuple(pieces), row=first.place.line)]


def _lettered_pieces(group: Sequence[_Row], lettered: Sequence[_Row]) -> list[Piece]:
    """The rows as one typed problem, in which each row's cells name their part."""
    lines = [
        f"{row.letter}) {row.statement.removeprefix(f'{row.letter})').strip()}"
        if row.letter
        else row.statement
        for row in group
    ]
    marks = "\n".join(f"{row.letter}) …" for row in lettered)
    if len(numbering.run_in(marks)) != len(lettered):
        raise _refusal("sheet-part", lettered[-1].place)
    cells = [replace(cell, label=row.letter) for row in group for cell in row.cells]
    return splitting.split(StyledText("\n".join(lines)), given=cells)
