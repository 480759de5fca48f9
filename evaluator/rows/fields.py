"""What a row's columns are called, and what people write in them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from evaluator.model import Problem
from evaluator.rows.cells import INVISIBLE
from evaluator.rows.marks import max_points_of, rubric_of, with_marks
from evaluator.rows.record import Columns, RawRow
from evaluator.rows.row import Row, completed, problem_id_for, problems_by_id
from evaluator.rows.words import usual_headings

COLUMNS: Columns = {
    name: usual_headings(name)
    for name in (
        *("problem", "statement", "answer", "reference", "max_points", "rubric"),
        *("solution", "result", "mark", "points", "met", "author", "image"),
    )
}


def rows_from(records: Sequence[RawRow], folder: Path) -> list[Row]:
    """Rows in which what describes a problem need be given only once."""
    rows: list[Row] = []
    for record in records:
        image = _trimmed(record, "image")
        rows.append(
            Row(
                problem=_problem(record, rows[-1].problem if rows else None),
                solution=record.text("solution"),
                author=_trimmed(record, "author"),
                image=folder / image.replace("\\", "/") if image else None,
                extra={key: value for key, value in record.fields.items() if key not in COLUMNS},
                place=record.place,
                max_points=max_points_of(record),
            )
        )
    problems = problems_by_id(rows)
    worths = {row.problem.id: row.max_points for row in reversed(rows) if row.max_points}
    for index, (row, record) in enumerate(zip(rows, records, strict=True)):
        problem = completed(row.problem, problems[row.problem.id])
        worth = row.max_points or worths.get(problem.id)
        rows[index] = with_marks(replace(row, problem=problem, max_points=worth), record)
    return rows


def _problem(record: RawRow, above: Problem | None) -> Problem:
    typed = Problem(
        _trimmed(record, "statement") or "",
        _trimmed(record, "answer"),
        _trimmed(record, "reference"),
        rubric=rubric_of(record),
    )
    if given := _trimmed(record, "problem"):
        problem_id = unicodedata.normalize("NFC", INVISIBLE.sub("", given)).replace("\xa0", " ")
        return replace(typed, id=problem_id)
    # Merged cells, and problems typed once above their solutions, are saved as blanks.
    if record.in_grid and above and _adds_nothing(typed, above):
        return above
    if text := typed.statement or typed.reference or typed.answer:
        return replace(typed, id=problem_id_for(text))
    raise record.error("the row does not say which problem it is; add `problem` or `statement`")


def _adds_nothing(typed: Problem, above: Problem) -> bool:
    return completed(replace(typed, id=above.id), above) == above


def _trimmed(record: RawRow, column: str) -> str | None:
    text = record.text(column)
    return text and text.strip()
