"""A sheet of problems, from a YAML, CSV or xlsx file."""

import datetime as dt
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import evaluator
from bot.classroom.problems import deadline_text, problem_text
from bot.classroom.problems.problem_text import Assignment
from bot.classroom.refusal import Refusal
from evaluator import InputError
from evaluator.rows import Columns, RawRow, RowPlace, TableError, parse_table
from evaluator.rows.cells import SHORT_DATE, GuardedText

ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".yaml", ".yml")
MOST_BYTES = 2**20
MOST_PROBLEMS = 60
"""Parts included. A group takes 20 messages a minute, and verdicts would wait behind more."""

_COLUMNS: Columns = {
    "number": ("no", "nr", "id", "№", "номер", "№ з/п", "№ п/п"),
    "part": ("letter", "пункт", "частина", "часть"),
    "problem": ("task", "exercise", "задача", "завдання", "задание"),
    "statement": ("problem statement", "question", "text", "умова", "условие", "текст"),
    "answer": ("answers", "correct answer", "key", "відповідь", "ответ"),
    "reference": (
        *("solution", "reference solution", "worked solution", "working"),
        *("розв'язання", "розв'язок", "решение", "зразок", "образец"),
    ),
    "deadline": ("due", "due date", "дедлайн", "термін", "строк", "срок"),
    "result": ("результат",),
    "parts": (),
}
_NUMBER = re.compile(r"[#№]?\s*(\d+)(?:\.0+)?\s*[.(]?\s*([^\W\d_])?[).]?")
_FULL_DATE = re.compile(r"\d\d?([./-])\d\d?\1\d{4}|\d{4}-\d\d-\d\d")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\u200e\u200f\u2060\ufeff]")


@dataclass(frozen=True, slots=True)
class _Row:
    place: RowPlace
    number: str
    letter: str
    task: evaluator.Problem
    due: str | None


def read(data: bytes, name: str) -> list[Assignment]:
    """Blocks. It refuses the whole sheet for one bad row, naming that row."""
    try:
        rows = [row for record in parse_table(data, name, _COLUMNS) if (row := _row(record))]
    except TableError as error:
        fault = error.fault.replace("_", "-")
        key = f"sheet-fault-{fault}"
        raise _refusal(key, error.place or RowPlace(name, 1)) from None
    except InputError:
        raise Refusal("sheet-unreadable") from None
    if not rows:
        raise Refusal("sheet-empty")
    sheet = [assignment for group in _by_number(rows) for assignment in _assignments(group)]
    if sum(len(assignment.parts) for assignment in sheet) > MOST_PROBLEMS:
        raise Refusal("sheet-too-long", limit=MOST_PROBLEMS)
    return sheet


def may_be_spoilt(answer: str | None) -> bool:
    """A whole date may be the true answer, or what a spreadsheet saved for 1/2."""
    return bool(answer and _FULL_DATE.fullmatch(answer))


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
    typed = problem_text.split_keys(statement)
    answer = _text(record, "answer") or typed.answer
    reference = _text(record, "reference") or typed.reference
    if not typed.statement and (answer or reference):
        raise _refusal("sheet-no-statement", record.at)
    # Numbers only tie parts together, so one that became a date does no harm.
    number = str(record.fields.get("number") or "").strip() or problem
    letter = _text(record, "part").strip("(). ")
    if found := _NUMBER.fullmatch(number):
        number, letter = found[1], letter or found[2] or ""
    if letter and not (len(letter) == 1 and letter.isalpha()):
        raise _refusal("sheet-part", record.at)
    task = evaluator.Problem(typed.statement, answer, reference)
    return _Row(record.at, number, letter.lower(), task, _due(record)) if statement else None


def _text(record: RawRow, column: str) -> str:
    value = record.fields.get(column)
    typed = record.in_grid and isinstance(value, str) and not isinstance(value, GuardedText)
    if isinstance(value, dt.date) or (typed and SHORT_DATE.fullmatch(str(value).strip())):
        raise _refusal("sheet-date", record.at, date=str(value).removesuffix(" 00:00:00"))
    text = _INVISIBLE.sub("", record.text(column) or "").replace("\xa0", " ")
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).strip()


def _due(record: RawRow) -> str | None:
    value = record.fields.get("deadline")
    due = str(value or "").strip()
    if isinstance(value, dt.datetime):
        due = f"{value:%Y-%m-%d %H:%M}"
    # A spreadsheet keeps a day as its first moment.
    due = re.sub(r"(?<=\d)[T ]0?0:00(?::00)?$", "", due)
    if due and not deadline_text.is_moment(due):
        raise _refusal("sheet-deadline", record.at, text=due[:60])
    return due or None


def _by_number(rows: Sequence[_Row]) -> list[list[_Row]]:
    """A part whose number is blank, as under a merged cell, belongs to the row above."""
    groups: list[list[_Row]] = []
    for row in rows:
        group = groups[-1] if groups else []
        above = group[-1] if group else None
        if above and row.letter and row.number in ("", group[0].number):
            starts_over = not row.number and (
                row.letter == next((each.letter for each in group if each.letter), None)
                or (not above.letter and bool(above.task.answer))
            )
            if not starts_over:
                group.append(row)
                continue
        groups.append([row])
    return groups


def _assignments(group: Sequence[_Row]) -> list[Assignment]:
    first = group[0]
    lettered = [row for row in group if row.letter]
    if not lettered:
        parts = problem_text.in_parts(first.task)
    elif len({row.letter for row in lettered}) < len(lettered):
        raise _refusal("sheet-part", lettered[-1].place)
    elif not first.letter and (first.task.answer or first.task.reference):
        return [*_assignments(group[:1]), *_assignments(lettered)]
    else:
        opening = "" if first.letter else first.task.statement
        parts = tuple(
            problem_text.part(
                opening,
                row.letter,
                row.task.statement.removeprefix(f"{row.letter})").strip(),
                row.task.answer,
                row.task.reference,
            )
            for row in lettered
        )
    try:
        for _, task in parts:
            problem_text.check(task)
    except Refusal:
        limit = problem_text.STATEMENT_LIMIT
        raise _refusal("sheet-statement", first.place, limit=limit) from None
    return [Assignment(parts, next((row.due for row in group if row.due), None))]
